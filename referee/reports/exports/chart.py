"""The geometry of the running-score chart."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from referee.core.match import Result, added

WIDTH, HEIGHT = 480, 220
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 14, 12, 40
_MOST_TICKS = 7


class Chart(NamedTuple):
    """A line of (x, y) for each player, and the place of each labelled value on the two axes."""

    lines: list[list[tuple[float, float]]]
    x_ticks: dict[int, float]
    y_ticks: dict[int, float]
    width: int = WIDTH
    height: int = HEIGHT
    left: int = _LEFT
    right: int = WIDTH - _RIGHT


def plot(results: Sequence[Result]) -> Chart | None:
    if not results:
        return None
    hands = len(results)
    every = math.ceil(hands / WIDTH)  # More points than that would not show.
    running = enumerate(accumulate((result.points for result in results), added), 1)
    points = {0: (0,) * len(results[0].points)}
    points |= {hand: totals for hand, totals in running if hand % every == 0 or hand == hands}
    lowest, highest = min(map(min, points.values())), max(1, *map(max, points.values()))
    step = _round_step(highest - lowest)
    lowest, highest = math.floor(lowest / step) * step, math.ceil(highest / step) * step

    def x(hand: int) -> float:
        return round(_LEFT + (WIDTH - _LEFT - _RIGHT) * hand / hands, 1)

    def y(total: int) -> float:
        return round(_TOP + (HEIGHT - _TOP - _BOTTOM) * (highest - total) / (highest - lowest), 1)

    return Chart(
        lines=[
            [(x(hand), y(totals[seat])) for hand, totals in points.items()]
            for seat in range(len(points[0]))
        ],
        x_ticks={hand: x(hand) for hand in range(0, hands + 1, _round_step(hands // 2))},
        y_ticks={total: y(total) for total in range(lowest, highest + 1, step)},
    )


def _round_step(span: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that covers the span in few enough ticks."""
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * _MOST_TICKS))
