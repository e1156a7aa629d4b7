"""The three states of a Stand Off table.

Pairs are indexed by seat, 0 or 1, so the opponent's seat is `1 - seat`.
"""

from typing import NamedTuple

from referee.cards.card import Card, Cards
from referee.games.standoff.face_down import ALL_UNSEEN, FaceDown

FACE_UP_CARDS, FACE_DOWN_CARDS = 2, 3


class Waiting(NamedTuple):
    """The state between hands. `dealer` is None before the first deal, when either may deal."""

    dealer: int | None = None


class InPlay(NamedTuple):
    """The state during a hand.

    `seen` holds every card that has been face-up in this hand, and `draw_pile` is a count. The
    `blocked` card was just taken in a swap, and cannot be taken back on this move.
    """

    dealer: int
    to_move: int
    face_up: tuple[Cards, Cards]
    face_down: tuple[FaceDown, FaceDown]
    seen: frozenset[Card]
    draw_pile: int
    blocked: Card | None = None

    def in_sight(self) -> "InPlay":
        """Returns the table with all knowledge of hidden cards removed."""
        seen = frozenset(self.face_up[0] + self.face_up[1])
        return self._replace(face_down=(ALL_UNSEEN, ALL_UNSEEN), seen=seen)

    def whole_hand(self, seat: int, typed: Cards) -> Cards:
        """Returns the typed cards, with the player's face-up ones if only three were typed."""
        return self.face_up[seat] + typed if len(typed) == FACE_DOWN_CARDS else typed

    def may_hold(self, seat: int, cards: Cards) -> bool:
        """Returns whether these five different cards can be the player's hand."""
        hidden = [card for card in cards if card not in self.face_up[seat]]
        face_down: FaceDown | None = self.face_down[seat]
        for card in hidden:
            face_down = face_down and face_down.replacing(card if card in self.seen else None, card)
        return len(hidden) == FACE_DOWN_CARDS and face_down is not None


class Declared(NamedTuple):
    """The state after a player has declared, which ends the hand. `right` is whether they won.

    `table` is the table just before, or None if the moves were not typed (a showdown). `shown`
    holds the opponent's cards once they are typed. The players may type the opponent's points
    instead, which are kept in `added_up`.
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
        """Returns whether the player's final cards conflict with the moves that were typed.

        That is possible only if the players allowed the entry.
        """
        cards = self.cards_of(seat)
        return bool(self.table and cards and not self.table.may_hold(seat, cards))


State = Waiting | InPlay | Declared
