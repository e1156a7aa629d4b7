"""Tracks which cards may be lying face-down in one player's hand.

Players do not type which face-down card they discard, so several sets of three become possible, and
their number grows with the square of the cards turned down. They always have the same shape,
though: the card laid last, plus one card each from two different *pools*. Every operation here
preserves that shape, so the answer stays exact at the cost of a few set unions.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import NamedTuple

from referee.cards.card import Card

# None stands for any card that nobody has seen in this hand.
Hidden = Card | None


class FaceDown(NamedTuple):
    last: Hidden
    pools: tuple[frozenset[Hidden], ...]

    def replacing(self, taken: Hidden, laid: Hidden) -> "FaceDown | None":
        """Returns the possibilities after `taken` is replaced by `laid`.

        Returns None if `taken` cannot have been among the face-down cards.
        """
        if taken is self.last:
            return FaceDown(laid, self.pools)
        others = [pool for pool in self.pools if taken not in pool]
        holders = len(self.pools) - len(others)
        if not holders:
            return None
        # The third card is from another pool, so a sole holder's other cards are ruled out.
        first, *rest = others if holders == 1 else self.pools
        third = first.union(*rest) if rest else first
        return FaceDown(laid, (frozenset((self.last,)), third))

    def holding(self, seen: Iterable[Card]) -> "FaceDown | None":
        """Returns the possibilities in which all these cards are face-down, or None if none do."""
        narrowed: FaceDown | None = self
        for card in seen:
            narrowed = narrowed and narrowed.replacing(card, card)
        return narrowed

    def after_unseen_discard(self) -> "FaceDown":
        """Returns the possibilities after an unknown one of the three is replaced, unseen."""
        if self.last is None and sum(None in pool for pool in self.pools) > 1:
            return self
        return FaceDown(None, (*self.pools, frozenset((self.last,))))

    def possibilities(self) -> Iterator[tuple[Hidden, Hidden, Hidden]]:
        for first, second in combinations(self.pools, 2):
            for one, other in product(first, second):
                yield one, other, self.last

    def certain_cards(self) -> tuple[Hidden, ...]:
        """Returns three items: the cards known to be face-down, padded with None."""
        lone = [next(iter(pool)) for pool in self.pools if len(pool) == 1]
        certain = filter(None, [*(lone if len(self.pools) == 2 else []), self.last])
        return (*certain, None, None, None)[:3]


ALL_UNSEEN = FaceDown(None, (frozenset({None}), frozenset({None})))
