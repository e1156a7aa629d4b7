"""Says how easily one card is typed in the place of another."""

from collections.abc import Iterable
from enum import IntEnum

from referee.cards.card import Card
from referee.cards.deck import Deck


class Likeness(IntEnum):
    """For 7♥: 7♦ and 8♥ are NEAR, Q♥ is FAR, and Q♦ is UNLIKE."""

    UNLIKE = 0
    FAR = 1
    NEAR = 2


def likeness(deck: Deck, typed: Card, other: Card) -> Likeness:
    """Compares two cards. The `typed` one may be a rank alone, which has every suit."""
    if typed.rank == other.rank:
        return Likeness.NEAR
    if typed.suit != other.suit and not typed.is_a_rank_alone:
        return Likeness.UNLIKE
    # The ace is next to the lowest rank too.
    is_next = abs(typed.height - other.height) in (1, len(deck.pack.ranks) - 1)
    return Likeness.NEAR if is_next else Likeness.FAR


def most_alike(deck: Deck, typed: Card, others: Iterable[Card]) -> list[Card]:
    """Returns the cards that are most like the typed one, or [] if all are unlike it."""
    likenesses = {other: likeness(deck, typed, other) for other in others}
    best = max([*likenesses.values(), Likeness.FAR])
    return [other for other in likenesses if likenesses[other] is best]
