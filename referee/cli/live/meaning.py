"""What a line typed at the prompt means. Reading it back and entering it both start from here.

Only the prompt reads a line by the state of the table. The notation itself needs none.
"""

from enum import StrEnum
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed
from referee.cli.changes import Correction
from referee.cli.live import commands
from referee.cli.live.commands import Command
from referee.core.entry import Entry, MatchVerb
from referee.core.players import seats_meant
from referee.core.written_form import split_words
from referee.session import replay
from referee.session.session import Session

NOBODY = "0"


class Entries(NamedTuple):
    """What is to be entered, all or none, each as it was read and as a text for the notation."""

    entries: tuple[Entry[StrEnum], ...]
    texts: tuple[str, ...]


Meaning = Command | Correction | Entries | Refusal


class LeftOpen(NamedTuple):
    """What the last line left open. Every line replaces it."""

    # A declare that was typed without its cards, and now waits for them.
    asking: str = ""
    # What `allow` would do.
    waiver: Entries | Correction | None = None
    # The line of an entry that was refused. It returns if the next change makes it possible.
    refused: str = ""
    # The last change was a correction.
    corrected: bool = False


def meaning_of(session: Session, typed: str, left_open: LeftOpen) -> Meaning:
    """The first of these that fits the line. Nothing is ruled on, and nothing is changed."""
    notation = session.notation
    try:
        if gives_the_cards(session, left_open.asking, typed):
            return entries_of(session, f"{left_open.asking} {typed}")
        if not split_words(typed):
            return Command("")
        entry = notation.try_read(typed, session.absent)
        if name := _command_in(typed, entry):
            return commands.read_command(session, name, typed)
        if entry and isinstance(entry.verb, MatchVerb):
            return entries_of(session, typed)
        readings = _name_alone(session, typed) or session.game.readings(session.state, typed, entry)
        if readings and readings != [entry]:
            return _the_only(session, readings)
        return entries_of(session, typed)
    except Refusal as refusal:
        return refusal


def entries_of(session: Session, text: str) -> Entries:
    """The line as the notation reads it, or a Refusal."""
    return Entries((replay.read_next(session, text),), (text,))


def gives_the_cards(session: Session, asking: str, typed: str) -> bool:
    notation, words = session.notation, split_words(typed)
    if not (asking and words) or notation.has_verb(words):
        return False
    return notation.deck.resembles_cards(words[0]) or bool(notation.try_read(f"{asking} {typed}"))


def _command_in(typed: str, entry: Entry[StrEnum] | None) -> str | None:
    """The command that the line is, unless it is an entry: `u wins` may be Uma's."""
    name = commands.named_by(typed)
    if not name or (len(typed.split()) > 1 and not commands.COMMANDS[name].takes_words):
        return None
    # Any words could be a newcomer's name, but "amend 3 Gran" is not meant as one.
    return None if entry and " " not in entry.newcomer else name


def _the_only(session: Session, readings: list[Entry[StrEnum]]) -> Entries:
    texts = tuple(map(session.notation.write, readings))
    if len(texts) > 1:
        either = listed((f"`{text}`" for text in texts), "or")
        raise Refusal(Code.UNREADABLE, f"That could be {either}. Type the one you mean.")
    return Entries(tuple(readings), texts)


def _name_alone(session: Session, typed: str) -> list[Entry[StrEnum]]:
    """The result that a name, a seat or 0 stands for, once for each player whom it fits."""
    quick = session.view().quick_result
    # Verbs come first. Cards do not: `da` is an ace too, but one card alone is no entry.
    if not quick or session.notation.has_verb([typed]):
        return []
    seats = seats_meant(session.players, typed)
    if typed.isdecimal() and not seats_meant(session.players, typed, whole=True):
        seats = seats_meant(session.players, f"p{fold(typed)}", whole=True)
    if typed == NOBODY and quick.nobody and not seats:
        return [Entry(quick.nobody)]
    present = [seat for seat in seats if seat not in session.absent]
    return [Entry(quick.winner, seat) for seat in present or seats]


def name_keys(session: Session) -> list[str]:
    """For each player present, the one key that gives them a result: an initial, or the seat."""

    def key(seat: int) -> str:
        initial = fold(session.players[seat])[0]
        is_theirs = [entry.seat for entry in _name_alone(session, initial)] == [seat]
        is_free = initial.isascii() and not commands.named_by(initial)
        return initial if is_theirs and is_free else str(seat + 1)

    return [key(seat) for seat in range(len(session.players)) if seat not in session.absent]
