"""An entry, and how a game declares the entries that it takes."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

from referee.cards.card import Cards
from referee.cards.deck import Deck

V = TypeVar("V", bound=StrEnum, covariant=True)


class MatchVerb(StrEnum):
    """What the match rules on itself. No game ever sees these."""

    NOTE = "note"


class Entry(NamedTuple, Generic[V]):
    """What happened. `seat` counts from 0, and is None where nobody is named."""

    verb: V
    seat: int | None = None
    cards: Cards = ()
    allow: bool = False
    scores: tuple[int, ...] = ()
    text: str = ""

    @property
    def named(self) -> int:
        """The seat, for a verb whose form needs a name."""
        assert self.seat is not None
        return self.seat


class Takes(Enum):
    """What follows a verb."""

    NOTHING = auto()
    CARDS = auto()
    SCORES = auto()
    TEXT = auto()


class Form(NamedTuple, Generic[V]):
    """All that the rest of the program knows about one verb.

    It is typed as its own value or as one of `short`. `usage` and `meaning` are its line of help.
    After a verb that `ends_secrets`, earlier entries hide nothing. The live table asks for the
    cards of one that `turns_over`, if they are left out.
    """

    verb: V
    usage: str = ""
    meaning: str = ""
    takes: Takes = Takes.CARDS
    short: tuple[str, ...] = ()
    needs_name: bool = False
    ends_secrets: bool = False
    turns_over: bool = False


class Grammar(NamedTuple, Generic[V]):
    """`read_cards` is given a verb that takes cards, or None for cards alone, and the words."""

    forms: tuple[Form[V], ...]
    read_cards: Callable[[V | None, list[str], Deck], tuple[V, Cards]]


NOTE = Form(MatchVerb.NOTE, "note TEXT", "free text, kept in the record", Takes.TEXT)
