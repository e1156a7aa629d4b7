"""What a correction asks for. `apply.corrected` makes the change."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from referee.core.entry import Entry
from referee.core.match import Points, choose_format

# Typed in the place of a card that nobody remembers.
FORGOTTEN = "?"


class HandResult(NamedTuple):
    """Another result for a finished hand. With none, the hand is thrown in."""

    hand: int
    result: Entry[StrEnum] | None


class HandByCards(NamedTuple):
    """A hand typed by the cards that it ended with: again, or for the first time if it `is_new`."""

    hand: int
    entries: tuple[Entry[StrEnum], ...]
    is_new: bool


class RoundResult(NamedTuple):
    """Another result, or another row, for a round. With no `hand`, it is of the latest."""

    round: int
    result: Entry[StrEnum]
    hand: int | None = None


class Missed(NamedTuple):
    """A result that was left out: of this `hand`, or of this `round` in that or the latest one."""

    hand: int | None
    result: Entry[StrEnum]
    round: int | None = None


class CardChanged(NamedTuple):
    """Changes the `wrong` card to the `right` one, and `then` adds any entries.

    The cards are text, since a faulty file may name a card that does not exist.
    """

    wrong: str
    right: str
    hand: int | None = None
    round: int | None = None
    then: tuple[Entry[StrEnum], ...] = ()


class CardForgotten(NamedTuple):
    wrong: str
    hand: int | None = None
    round: int | None = None


class Replacing(NamedTuple):
    number: int
    text: str


class Inserting(NamedTuple):
    number: int
    text: str


class Deleting(NamedTuple):
    number: int


class Renaming(NamedTuple):
    old: str
    new: str


class Extending(NamedTuple):
    """A new length, such as `{"best_of": 5}`. With none, the match is a running tally."""

    lengths: Mapping[str, int | None]

    def describe(self, hand_word: str) -> str:
        return choose_format(Points.WINS, **self.lengths).describe(hand_word)


Fix = HandResult | HandByCards | RoundResult | Missed | CardChanged | CardForgotten
Amending = Replacing | Inserting | Deleting
Edit = Fix | Amending | Renaming | Extending


class Correction(NamedTuple):
    """An edit, and whether the players `allow` what it does to later entries."""

    edit: Edit
    allow: bool = False
