"""A card, and the ways in which it may be typed."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.base.text import fold

_LOOKALIKES = {"♠": "♤", "♥": "♡❤", "♦": "♢", "♣": "♧"}

# No card may be spelled like one of these, the verbs and commands of format 1. The list never
# grows, since a stored pack must go on opening. Newer words need none: older readings come first.
_RESERVED = """
    ! ? allow amend d dd deal declare discard down end exchange exit extend f fix flip help log
    note q quit redo rematch rename round rules show showdown status swap sync u undo void was
    wins x
"""
RESERVED_WORDS = frozenset(_RESERVED.split())


class Suit(NamedTuple):
    letter: str
    name: str
    colour: str
    symbol: str


class Card:
    """One card of one pack. A pack makes each card once, so cards compare by identity.

    `name` is the written form (10H) and `face` the drawn one (10♥). `height` is the rank's place
    in the pack, from 0. A joker has no suit, no height and two colours. `caption` names the
    colour where the suit does not tell it.
    """

    __slots__ = ("caption", "colours", "face", "height", "name", "rank", "suit", "value")

    def __init__(
        self,
        rank: str,
        suit: Suit | None,
        colours: tuple[str, ...],
        *,
        height: int = -1,
        value: int = 0,
        suit_tells_colour: bool = False,
    ) -> None:
        self.rank = rank
        self.suit = suit
        self.colours = colours
        self.height = height
        self.value = value
        self.name = rank + suit.letter if suit else rank
        self.face = rank + suit.symbol if suit and suit.symbol else self.name
        self.caption = "" if suit_tells_colour else "/".join(colours)

    def __repr__(self) -> str:
        return self.name

    @property
    def label(self) -> str:
        """The card as a sentence names it."""
        return f"{self.face} ({self.caption})" if self.caption else self.face

    def proper_spellings(self) -> set[str]:
        """The spellings that no other card of the pack may share."""
        return {fold(self.name), fold(self.face)}

    def rank_spellings(self) -> tuple[str, ...]:
        return ("10", "t") if self.rank == "10" else (fold(self.rank),)

    def loose_spellings(self) -> Iterator[tuple[str, str]]:
        """Each way to type the rank and the suit, which may come in either order."""
        if self.suit:
            symbol = self.suit.symbol
            marks = [fold(self.suit.letter), fold(symbol), *_LOOKALIKES.get(symbol, "")]
            for rank in self.rank_spellings():
                yield from ((rank, mark) for mark in marks if mark)


Cards = tuple[Card, ...]


def repeated(cards: Cards) -> Card | None:
    """The first card that comes twice."""
    if len(set(cards)) == len(cards):
        return None
    return next(card for place, card in enumerate(cards) if card in cards[:place])
