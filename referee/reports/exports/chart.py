"""The geometry of the running-score chart."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from referee.core.match import MatchScore, Result, added

WIDTH, HEIGHT = 360, 180
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 12, 20, 38
_MOST_TICKS = 5


class Chart(NamedTuple):
    """A line of (x, y) for each player, and the place of each labelled value on the two axes."""

    lines: list[list[tuple[float, float]]]
    x_ticks: dict[int, float]
    y_ticks: dict[int, float]
    width: int = WIDTH
    height: int = HEIGHT
    left: int = _LEFT
    right: int = WIDTH - _RIGHT


def plot(start: MatchScore, results: Sequence[Result]) -> Chart:
    """The running score, from the `start` through each result."""
    hands, first = len(results), start.played
    every = math.ceil(hands / WIDTH)  # More points than that would not show.
    running = accumulate((result.points for result in results), added, initial=start.totals)
    points = {first + n: totals for n, totals in enumerate(running) if n % every == 0 or n == hands}
    lowest, highest = min(0, *map(min, points.values())), max(1, *map(max, points.values()))
    step = _round_step(highest - lowest)
    lowest, highest = math.floor(lowest / step) * step, math.ceil(highest / step) * step

    def x(hand: int) -> float:
        return round(_LEFT + (WIDTH - _LEFT - _RIGHT) * (hand - first) / hands, 1)

    def y(total: int) -> float:
        return round(_TOP + (HEIGHT - _TOP - _BOTTOM) * (highest - total) / (highest - lowest), 1)

    return Chart(
        lines=[
            [(x(hand), y(totals[seat])) for hand, totals in points.items()]
            for seat in range(len(start.totals))
        ],
        x_ticks={
            hand: x(hand) for hand in range(first, first + hands + 1, _round_step(hands // 2))
        },
        y_ticks={total: y(total) for total in range(lowest, highest + 1, step)},
    )


def _round_step(span: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that covers the span in few enough ticks."""
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * _MOST_TICKS))
