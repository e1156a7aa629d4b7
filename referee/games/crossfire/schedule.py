"""How the deck runs down. That depends on no card's face, so it is known before the game."""

from functools import cache

_DECK = 52
_HAND = 5


@cache
def neutral_sources(seats: int, *, refill: bool) -> tuple[int | None, ...]:
    """For each round of a game, the seat that gives the neutral card, or None for the deck."""
    hands = [_HAND] * seats
    deck = _DECK - sum(hands)
    sources: list[int | None] = []
    while min(hands) > 0 and deck + sum(hands) > seats:
        if deck:
            deck -= 1
            sources.append(None)
        else:
            giver = hands.index(max(hands))
            hands[giver] -= 1
            sources.append(giver)
        for seat in range(seats):
            hands[seat] -= 1
            if refill and deck:
                deck -= 1
                hands[seat] += 1
    return tuple(sources)
