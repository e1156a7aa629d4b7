"""Renames a player in every match of a folder."""

import click

from referee.base.refusal import Code, Refusal, bad_file
from referee.base.text import fold, printable, quoted
from referee.cli import printing, terminal
from referee.cli.left_out import went_separate_ways
from referee.core.players import name_key, seat_players
from referee.reports.replies.receipts import receipt_for
from referee.session.corrections.edits import Correction, Renaming
from referee.session.match_record import MatchRecord
from referee.storage.file import SessionFile
from referee.storage.search.search import Filter, Search
from referee.storage.search.sources import candidates


def rename_in_folder(folder: str, old: str, new: str, *, allow: bool) -> int:
    """Renames a player in each match of a folder that counts, and returns the exit status.

    A match that refuses does not stop the others. Copies and diverged files are left as they are.
    """
    seat_players([new])
    search = Search(candidates([folder]), Filter(), sound_only=False)
    statuses = [_not_renamed(path, refusal) for path, refusal in search.skipped]
    statuses += [
        _not_renamed(folder, bad_file(went_separate_ways(files)))
        for files in search.diverged
        if any(_spelling_in(match, old) for match in files)
    ]
    spellings = {match.path: name for match in search.found if (name := _spelling_in(match, old))}
    if not (spellings or statuses):
        raise Refusal(Code.NOTHING_TO_CHANGE, f"No match in {folder} has a player {quoted(old)}.")
    with_new = [match.path for match in search.found if _spelling_in(match, new)]
    if spellings and with_new and name_key(old) != name_key(new):
        terminal.say(
            f"That merges {old} with {new}: their matches count as one player's.", err=True
        )
        if not allow and any(path in spellings for path in with_new):
            _confirm(f"{old} and {new} have met, so they may be two. Go on? [y/N] ")
    for copy, kept in search.copies.items():
        if kept in spellings:
            terminal.say(f"{copy} is a copy of {kept}, and is left as it is.", err=True)
    return max(statuses + [_rename(path, name, new) for path, name in spellings.items()])


def _spelling_in(match: MatchRecord, name: str) -> str | None:
    """Returns the name as this match spells it, or None if nobody there has it."""
    return next((player for player in match.players if name_key(player) == name_key(name)), None)


def _confirm(question: str) -> None:
    click.echo(printable(question), nl=not terminal.stdin_is_terminal())
    if fold(next(terminal.typed_lines(), "")).rstrip(".") not in ("y", "yes"):
        raise Refusal(Code.NOTHING_TO_CHANGE, "Nothing is renamed. To merge them, add --allow.")


def _rename(path: str, old: str, new: str) -> int:
    try:
        receipt = receipt_for(SessionFile(path).correct(Correction(Renaming(old, new))))
    except Refusal as refusal:
        return _not_renamed(path, refusal)
    with terminal.after_saving():
        terminal.say(f"Renamed in {path}.")
        terminal.say(*receipt.notices(printing.describe), err=True)
    return 0


def _not_renamed(path: str, refusal: Refusal) -> int:
    printing.complain(refusal, f"Not renamed in {path}")
    return refusal.exit_status
