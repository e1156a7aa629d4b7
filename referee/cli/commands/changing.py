"""The commands that change a match: entries and corrections."""

import os
from collections.abc import Iterable, Sequence

import click

from referee.base.refusal import Code, Refusal
from referee.cli import options, printing, terminal
from referee.cli.completion import complete_entry, complete_fix, complete_player
from referee.cli.printing import show_about
from referee.reports.blocks import Block
from referee.reports.replies.receipts import Receipt, receipt_for, reply
from referee.session import replay
from referee.session.corrections import edits
from referee.session.corrections.edits import Correction
from referee.session.session import Session
from referee.storage.file import Change, SessionFile

_allow = click.option(
    "--allow",
    is_flag=True,
    help="Make the change even if the wrong player then dealt, or the match ended sooner.",
)


@click.command(cls=options.TakesWords)
@options.session_file
@click.argument("words", nargs=-1, shell_complete=complete_entry)
def enter(file: str, words: tuple[str, ...]) -> None:
    """Check one move or result, and save it.

    With no WORDS, it reads one entry a line from standard input, and stops at the first refusal.

    \b
    Examples:
      referee enter friday.toml deal AC 3S 4H 7C
      referee enter friday.toml Ann: declare 2H 9H KH
    """
    with printing.exit_on_refusal(file):
        match = SessionFile(file)
        if fault := match.read().fault:
            raise fault
        if words:
            enter_and_print(match, [" ".join(words)])
            return
        for lines in terminal.arriving_lines():
            if texts := list(filter(None, lines)):
                enter_and_print(match, texts)


@click.command()
@options.session_file
def undo(file: str) -> None:
    """Take back the latest step: an entry or a correction.

    \b
    Example:
      referee undo friday.toml
    """
    with printing.exit_on_refusal(file):
        print_receipt(SessionFile(file).undo())


@click.command()
@options.session_file
def redo(file: str) -> None:
    """Do again what `undo` took back.

    \b
    Example:
      referee redo friday.toml
    """
    with printing.exit_on_refusal(file):
        print_receipt(SessionFile(file).redo())


@click.command(cls=options.TakesWords)
@options.session_file
@click.argument("words", nargs=-1, required=True, shell_complete=complete_fix)
@click.option("--hand", type=int, metavar="N", help="The number of the hand or game to change.")
@click.option(
    "--round",
    "round_",
    type=int,
    metavar="N",
    help="A round of the game given, or else of the latest game.",
)
@_allow
def fix(
    file: str, words: tuple[str, ...], hand: int | None, round_: int | None, allow: bool
) -> None:
    """Change who won a hand or round, or a mistyped card.

    Name the hand, game or round, and then give its winner, one player's score, or its ten cards.
    Put `insert` before those to add one that was left out.

    To correct a card throughout the latest hand, give the wrong card and then the right one. In
    Crossfire the right one may be ?, if nobody remembers it.

    \b
    Examples:
      referee fix friday.toml hand 2 Tom won
      referee fix friday.toml hand 3 insert Tom
      referee fix friday.toml game 1 round 3 nobody
      referee fix friday.toml 7H 7D
    """
    from referee.language.commands import read_fix_command

    with printing.exit_on_refusal(file):
        match = SessionFile(file)
        edit, is_allowed = read_fix_command(match.read(), " ".join(words), hand, round_)
        print_receipt(match.correct(Correction(edit, allow or is_allowed)))


@click.command(cls=options.TakesWords)
@options.session_file
@click.argument("number", metavar="N", type=int)
@click.argument("words", nargs=-1, shell_complete=complete_entry)
@click.option("--insert", is_flag=True, help="Put the words before entry N.")
@click.option("--delete", is_flag=True, help="Remove entry N.")
@_allow
def amend(
    file: str, number: int, words: tuple[str, ...], insert: bool, delete: bool, allow: bool
) -> None:
    """Replace, insert or delete entry N, as `log` numbers it.

    \b
    Examples:
      referee amend friday.toml 7 flip AC 9D
      referee amend friday.toml 7 insert Bob wins
      referee amend friday.toml 7 delete
    """
    from referee.language.commands import read_amend_command

    if delete == bool(words) or (delete and insert):
        raise click.UsageError("Give the entry's words, or --delete alone.")
    how = ["insert"] * insert + ["delete"] * delete
    _correct(file, read_amend_command(" ".join([str(number), *how, *words])).edit, allow=allow)


@click.command()
@click.argument("file", metavar="FILE-OR-FOLDER", type=options.PATH)
@click.argument("old", shell_complete=complete_player)
@click.argument("new")
@click.option(
    "--allow",
    is_flag=True,
    help="In a folder, merge OLD into NEW even if they have played each other.",
)
def rename(file: str, old: str, new: str, allow: bool) -> None:
    """Change a player's name in a match, or in a folder of them.

    In a folder, OLD must be the whole name.

    \b
    Example:
      referee rename friday.toml Bob Robert
    """
    from referee.storage.search.sources import is_sheet

    if is_sheet(file):
        alias = terminal.shell_quoted(f"{old}={new}")
        raise Refusal(
            Code.BAD_FILE,
            f"{file} is a sheet, and is only ever read. Change the name in your spreadsheet, or "
            f"add --alias {alias} to `stats`, `list` and `export`.",
        )
    if os.path.isdir(file):
        from referee.cli.renaming import rename_in_folder

        raise click.exceptions.Exit(rename_in_folder(file, old, new, allow=allow))

    _correct(file, edits.Renaming(old, new))


@click.command()
@options.session_file
@options.lengths
@click.option("--no-end", is_flag=True, help="Play on with no fixed end, until `finish`.")
def extend(file: str, no_end: bool, **lengths: int | None) -> None:
    """Give the match a new length, to play on.

    \b
    Example:
      referee extend friday.toml --best-of 5
    """
    if no_end == any(length is not None for length in lengths.values()):
        raise click.UsageError("Give one of --hands, --best-of, --target and --no-end.")
    _correct(file, edits.Extending(lengths))


def _correct(file: str, edit: edits.Edit, *, allow: bool = False) -> None:
    with printing.exit_on_refusal(file):
        print_receipt(SessionFile(file).correct(Correction(edit, allow)))


def print_receipt(change: Change) -> None:
    _print(reply(receipt := receipt_for(change)), receipt)


@terminal.after_saving()
def _print(blocks: Iterable[Block], receipt: Receipt) -> None:
    show_about(receipt.change.after, blocks)
    terminal.say(*receipt.notices(printing.describe), err=True)


def enter_and_print(file: SessionFile, texts: Sequence[str]) -> None:
    """Enters the lines and prints each reply. Raises Refusal at the first line that is refused.

    The lines before that one stay saved. They are saved in batches, for speed.
    """
    replies: list[Block] = []

    def enter_each(session: Session) -> Session:
        for text in texts:
            before, session = session, replay.enter(session, text)
            replies.extend(reply(receipt_for(Change(before, session))))
        return session

    try:
        change = file.change(enter_each)
    except Refusal:
        if len(texts) == 1:
            raise
        for half in texts[: len(texts) // 2], texts[len(texts) // 2 :]:
            enter_and_print(file, half)
    else:
        _print(replies, receipt_for(change))
