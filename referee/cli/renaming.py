"""Changing a player's name in every match of a folder."""

import click

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, printable, quoted
from referee.cli import printing, terminal
from referee.core.players import name_key, seat_players
from referee.reports.replies.receipts import receipt_for
from referee.session.corrections.edits import Correction, Renaming
from referee.storage.file import SessionFile
from referee.storage.search.sources import candidates


def rename_in_folder(folder: str, old: str, new: str, *, allow: bool) -> int:
    """Renames in each match by itself, so that one which refuses spoils no other.

    It returns the exit status.
    """
    seat_players([new])
    tables: dict[str, dict[str, str]] = {}
    statuses = []
    for candidate in candidates([folder]):
        try:
            if session := candidate.read():
                tables[candidate.path] = {name_key(name): name for name in session.players[::-1]}
        except Refusal as refusal:
            statuses.append(_not_renamed(candidate.path, refusal))
    spellings = {
        path: seated[name_key(old)] for path, seated in tables.items() if name_key(old) in seated
    }
    if not (spellings or statuses):
        raise Refusal(Code.NOTHING_TO_CHANGE, f"No match in {folder} has a player {quoted(old)}.")
    with_new = [path for path, seated in tables.items() if name_key(new) in seated]
    if spellings and with_new and name_key(old) != name_key(new):
        terminal.say(
            f"That merges {old} with {new}: their matches count as one player's.", err=True
        )
        if not allow and any(path in spellings for path in with_new):
            _confirm(f"{old} and {new} have met, so they may be two. Go on? [y/N] ")
    return max(statuses + [_rename(path, name, new) for path, name in spellings.items()])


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
