"""The kinds of correction that can be requested. `apply.corrected` carries one out."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from referee.core.entry import Entry
from referee.core.match import Points, choose_format
from referee.core.mending import Mend

# Typed in the place of a card that nobody remembers.
FORGOTTEN = "?"


class HandResult(NamedTuple):
    """Changes the result of a finished hand. A `result` of None cancels the hand."""

    hand: int
    result: Entry[StrEnum] | None


class HandByCards(NamedTuple):
    """Replaces a hand with these entries for its final cards, or inserts one if it `is_new`."""

    hand: int
    entries: tuple[Entry[StrEnum], ...]
    is_new: bool


class RoundResult(NamedTuple):
    """Changes the winner or the cards of a round. A `hand` of None means the latest."""

    round: int
    result: Entry[StrEnum]
    hand: int | None = None


class Missed(NamedTuple):
    """Inserts a result that was left out, as hand number `hand` or as round number `round`.

    For a round, `hand` says which hand it belongs to, and None means the latest.
    """

    hand: int | None
    result: Entry[StrEnum]
    round: int | None = None


class CardChanged(NamedTuple):
    """Changes the `wrong` card to the `right` one.

    The cards are text, since a faulty file may name a card that does not exist.
    """

    wrong: str
    right: str
    hand: int | None = None
    round: int | None = None


class CardsMended(NamedTuple):
    """Corrects the latest hand and enters a refused line, by the answers to "Which card"."""

    mend: Mend[StrEnum]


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
    """Sets a new match length, such as `{"best_of": 5}`. An empty mapping removes the limit."""

    lengths: Mapping[str, int | None]

    def describe(self, hand_word: str) -> str:
        return choose_format(Points.WINS, **self.lengths).describe(hand_word)


Fix = HandResult | HandByCards | RoundResult | Missed | CardChanged | CardForgotten
Amending = Replacing | Inserting | Deleting
Edit = Fix | CardsMended | Amending | Renaming | Extending


class Correction(NamedTuple):
    """An edit, and whether the players `allow` its side effects on later entries."""

    edit: Edit
    allow: bool = False
