"""What a line means at this table. Only the prompt reads so: the notation itself needs no state."""

from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed
from referee.cli.live import commands
from referee.core.entry import Entry, MatchVerb
from referee.core.players import seats_meant
from referee.session.session import Session

NOBODY = "0"


def in_full(session: Session, typed: str) -> str:
    """The entry that the line stands for, or the line itself if the table adds nothing to it."""
    entry = session.notation.try_read(typed, session.absent)
    if entry and isinstance(entry.verb, MatchVerb):
        return typed
    # Verbs come first. Cards do not: `da` is an ace too, but one card alone is no entry.
    names = [] if session.notation.has_verb([typed]) else _name_alone(session, typed)
    readings = names or session.game.readings(session.state, typed, entry)
    texts = [session.notation.write(reading) for reading in readings]
    if len(texts) > 1:
        either = listed((f"`{text}`" for text in texts), "or")
        raise Refusal(Code.UNREADABLE, f"That could be {either}. Type the one you mean.")
    return texts[0] if texts and readings != [entry] else typed


def _name_alone(session: Session, typed: str) -> list[Entry[StrEnum]]:
    if not (quick := session.view().quick_result):
        return []
    seats = seats_meant(session.players, typed)
    if typed.isdecimal() and not seats_meant(session.players, typed, whole=True):
        seats = seats_meant(session.players, f"p{fold(typed)}", whole=True)
    if typed == NOBODY and quick.nobody and not seats:
        return [Entry(quick.nobody)]
    return [
        Entry(quick.winner, seat) for seat in [s for s in seats if s not in session.absent] or seats
    ]


def name_keys(session: Session) -> list[str]:
    """For each player present, the one key that gives them a result: an initial, or the seat."""

    def key(seat: int) -> str:
        initial = fold(session.players[seat])[0]
        is_taken = commands.named_by(initial) or session.notation.has_verb([initial])
        is_theirs = [entry.seat for entry in _name_alone(session, initial)] == [seat]
        return initial if is_theirs and initial.isascii() and not is_taken else str(seat + 1)

    return [key(seat) for seat in range(len(session.players)) if seat not in session.absent]
