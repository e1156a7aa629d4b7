"""Works out how a sheet's matches usually end, to tell a short score or a likely typo."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from referee.sheets.rows.outcomes import Totals

# A total is doubted if it is over four times the usual best score of a row, and over ten.
_OUTLIER_FACTOR, _LEAST_OUTLIER = 4, 10
_FEWEST_ROWS_TO_COMPARE = 3


class UsualEnd(NamedTuple):
    """How one game's matches usually end in a sheet: at a `target` score, or after `hands`.

    Each is 0 unless at least half of the rows agree on it. `best` is the median winning score.
    """

    target: int = 0
    hands: int = 0
    best: int = 0
    rows: int = 0

    def is_short(self, totals: Totals) -> bool:
        """Returns whether a score plainly falls short of a whole match."""
        if not totals:
            return False
        if self.target or self.hands:
            reaches = 0 < self.target <= max(totals) or 0 < self.hands <= sum(totals)
            return not reaches
        return 2 * max(totals) < self.best

    def is_outlier(self, totals: Totals) -> bool:
        """Returns whether a score is so far above the others that it may be a typo."""
        limit = max(_OUTLIER_FACTOR * self.best, _LEAST_OUTLIER)
        return self.rows >= _FEWEST_ROWS_TO_COMPARE and max(totals, default=0) > limit


def usual_end(scores: Sequence[Totals]) -> UsualEnd:
    if not scores:
        return UsualEnd()

    def shared(values: Counter[int]) -> int:
        value = max(values, key=lambda each: (values[each], each))
        return value if 2 * values[value] >= len(scores) else 0

    bests = list(map(max, scores))
    target, hands = shared(Counter(bests)), shared(Counter(map(sum, scores)))
    return UsualEnd(target, hands, median_low(bests), len(scores))
