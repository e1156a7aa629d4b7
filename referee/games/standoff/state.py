"""The three states of a Stand Off table. Pairs go by seat, and the other seat is `1 - seat`."""

from typing import NamedTuple

from referee.cards.card import Card, Cards
from referee.games.standoff.face_down import ALL_UNSEEN, FaceDown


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

    def in_sight(self) -> "InPlay":
        """The table as somebody would know it who had just walked in."""
        seen = frozenset(self.face_up[0] + self.face_up[1])
        return self._replace(face_down=(ALL_UNSEEN, ALL_UNSEEN), seen=seen)

    def whole_hand(self, seat: int, typed: Cards) -> Cards:
        """Returns the typed cards, with the player's face-up ones if only three were typed."""
        return self.face_up[seat] + typed if len(typed) == 3 else typed

    def may_hold(self, seat: int, cards: Cards) -> bool:
        """Returns whether these five different cards can be the player's hand."""
        hidden = [card for card in cards if card not in self.face_up[seat]]
        face_down: FaceDown | None = self.face_down[seat]
        for card in hidden:
            face_down = face_down and face_down.replacing(card if card in self.seen else None, card)
        return len(hidden) == 3 and face_down is not None


class Declared(NamedTuple):
    """A hand ended by a declare. `shown` is the other hand, once it has been turned over.

    `table` is the table just before the declare, and None after a showdown. In the place of
    its cards, the other hand's points may have been `added_up` at the table.
    """

    dealer: int | None
    table: InPlay | None
    declarer: int
    cards: Cards
    right: bool
    shown: Cards = ()
    added_up: int | None = None

    @property
    def is_answered(self) -> bool:
        return bool(self.shown) or self.added_up is not None

    @property
    def winner(self) -> int:
        return self.declarer if self.right else 1 - self.declarer

    def cards_of(self, seat: int) -> Cards:
        return self.cards if seat == self.declarer else self.shown

    def contradicts_record(self, seat: int) -> bool:
        """Whether the player's cards stand only because they were allowed."""
        cards = self.cards_of(seat)
        return bool(self.table and cards and not self.table.may_hold(seat, cards))


State = Waiting | InPlay | Declared
