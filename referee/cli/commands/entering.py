"""Recording what happened, one entry at a time."""

import click

from referee.cli import options, refusals, terminal
from referee.cli.completion import complete_entry
from referee.cli.editor import MatchEditor, print_receipt
from referee.session.file import SessionFile


@click.command(context_settings=options.TAKES_WORDS)
@options.session_file
@click.argument("words", type=options.TEXT, nargs=-1, shell_complete=complete_entry)
def enter(file: str, words: tuple[str, ...]) -> None:
    """Rule on one entry and save it.

    With no WORDS, it reads one entry a line from standard input, and stops at the first refusal.

    \b
    Examples:
      referee enter friday.toml deal AC 3S 4H 7C
      referee enter friday.toml Ann: declare 2H 9H KH
    """
    editor = MatchEditor(SessionFile(file))
    with refusals.exit_on_refusal(file):
        if fault := editor.read().fault:
            raise fault
        for text in [" ".join(words)] if words else filter(None, terminal.typed_lines()):
            print_receipt(editor.enter(text))
