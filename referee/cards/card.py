"""A card, and the ways in which it may be typed."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.base.text import fold

_LOOKALIKES = {"♠": "♤", "♥": "♡❤", "♦": "♢", "♣": "♧"}

# No card may be spelled like one of these, the verbs and commands of file format 1. Never add to
# the list, or a stored pack could stop opening. Newer verbs need no protection, because the older
# readings of a line are tried first.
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
    """One playing card. A pack creates each card once, so cards compare by identity.

    `name` is how it is written in a file (10H), and `face` how it is shown (10♥). `height` is the
    position of its rank in the pack, from 0 for the lowest. A joker has no suit, no height and two
    colours. `caption` names the colour if the suit does not imply it.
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
    def is_a_rank_alone(self) -> bool:
        """Whether this only stands in for a card that was typed without its suit."""
        return not self.colours

    @property
    def label(self) -> str:
        """The card as it is shown in a sentence, such as "10♥" or "J♦ (green)".

        The colour is given only if the suit does not imply it.
        """
        return f"{self.face} ({self.caption})" if self.caption else self.face

    def proper_spellings(self) -> set[str]:
        """Returns the card's standard spellings, such as "10h" and "10♥", which must be unique."""
        return {fold(self.name), fold(self.face)}

    def rank_spellings(self) -> tuple[str, ...]:
        return ("10", "t") if self.rank == "10" else (fold(self.rank),)

    def loose_spellings(self) -> Iterator[tuple[str, str]]:
        """Yields each (rank, suit) pair of spellings that a player may type, such as ("t", "h")."""
        if self.suit:
            symbol = self.suit.symbol
            marks = [fold(self.suit.letter), fold(symbol), *_LOOKALIKES.get(symbol, "")]
            for rank in self.rank_spellings():
                yield from ((rank, mark) for mark in marks if mark)


Cards = tuple[Card, ...]


def repeated(cards: Cards) -> Card | None:
    """Returns the first card that appears twice, or None."""
    if len(set(cards)) == len(cards):
        return None
    return next(card for place, card in enumerate(cards) if card in cards[:place])
