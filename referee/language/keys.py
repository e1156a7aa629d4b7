"""Shortcut keys that record a win: the start of a name, a seat's number, or 0 for nobody."""

from enum import StrEnum
from itertools import accumulate, takewhile

from referee.base.text import fold
from referee.core.entry import Entry
from referee.core.players import seats_meant
from referee.language import commands
from referee.language.clues.vocabulary import vocabulary_of
from referee.session.session import Session

NOBODY = "0"


def seats_for_key(session: Session, typed: str) -> list[int]:
    """Returns the seats that a key could mean. A number counts along the table as it sits now."""
    if typed.isdecimal() and not seats_meant(session.players, typed, whole=True):
        return [seat for place, seat in enumerate(session.seats, 1) if str(place) == fold(typed)]
    return session.seats_named(typed)


def won_by_key(session: Session, typed: str) -> list[Entry[StrEnum]]:
    """Returns a winning entry for each player whom the key could mean, or [] if it is no key."""
    quick = session.view().quick_result
    # Verbs come first. Cards do not: `da` is an ace too, but one card alone is no entry.
    if not quick or session.notation.has_verb([typed]):
        return []
    seats = seats_for_key(session, typed)
    if typed == NOBODY and quick.unit.tie and not seats:
        return [Entry(quick.unit.tie)]
    return [Entry(quick.unit.wins, seat) for seat in seats]


def name_keys(session: Session) -> list[str]:
    """Returns the shortest key for each player present: a name's start, or else a number."""

    def key(place: int, seat: int) -> str:
        letters = takewhile(lambda c: c.isascii() and c.isalpha(), fold(session.players[seat]))
        for start in accumulate(letters):
            is_theirs = [entry.seat for entry in won_by_key(session, start)] == [seat]
            is_free = not commands.named_by(start) and (
                len(start) == 1 or not is_everyday(session, start)
            )
            if is_theirs and is_free:
                return start
        return str(place)

    return [key(place, seat) for place, seat in enumerate(session.seats, 1)]


def is_everyday(session: Session, word: str) -> bool:
    """Returns whether the word is ordinary English and nobody's full name: "no" is not Nora."""
    is_known = (fold(word),) in vocabulary_of(type(session.game)).cues
    return is_known and not seats_meant(session.players, word, whole=True)
