"""The three states of a Stand Off table. Pairs go by seat, and the other seat is `1 - seat`."""

from typing import NamedTuple

from referee.cards.card import Card, Cards
from referee.games.standoff.face_down import FaceDown


class Waiting(NamedTuple):
    """No hand is in play. Before the first deal either player may be the dealer."""

    dealer: int | None = None


class InPlay(NamedTuple):
    """A hand in play."""

    dealer: int
    to_move: int
    face_up: tuple[Cards, Cards]
    face_down: tuple[FaceDown, FaceDown]
    seen: frozenset[Card]
    draw_pile: int
    blocked: Card | None = None

    def holds(self, seat: int, cards: Cards) -> FaceDown | None:
        """The player's memory given that these cards lie face-down, or None if they cannot."""
        memory: FaceDown | None = self.face_down[seat]
        for card in cards:
            memory = memory and memory.replacing(card if card in self.seen else None, card)
        return memory


class Declared(NamedTuple):
    """A hand ended by a declare. `shown` is the other hand, once it has been turned over.

    `table` is the table just before the declare, and None after a showdown.
    """

    dealer: int | None
    table: InPlay | None
    declarer: int
    cards: Cards
    right: bool
    shown: Cards = ()

    @property
    def winner(self) -> int:
        return self.declarer if self.right else 1 - self.declarer

    def cards_of(self, seat: int) -> Cards:
        return self.cards if seat == self.declarer else self.shown


State = Waiting | InPlay | Declared
