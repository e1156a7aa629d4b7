"""The geometry of the running-score chart."""

import math
from collections.abc import Sequence
from typing import NamedTuple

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


def plot(totals_after_each_hand: Sequence[tuple[int, ...]]) -> Chart:
    by_player = [(0, *totals) for totals in zip(*totals_after_each_hand, strict=True)]
    hands = len(totals_after_each_hand)
    lowest, highest = min(map(min, by_player)), max(1, *map(max, by_player))
    step = _round_step(highest - lowest)
    lowest, highest = math.floor(lowest / step) * step, math.ceil(highest / step) * step

    def x(hand: int) -> float:
        return round(_LEFT + (WIDTH - _LEFT - _RIGHT) * hand / hands, 1)

    def y(total: int) -> float:
        return round(_TOP + (HEIGHT - _TOP - _BOTTOM) * (highest - total) / (highest - lowest), 1)

    return Chart(
        lines=[[(x(hand), y(total)) for hand, total in enumerate(line)] for line in by_player],
        x_ticks={hand: x(hand) for hand in range(0, hands + 1, _round_step(hands // 2))},
        y_ticks={total: y(total) for total in range(lowest, highest + 1, step)},
    )


def _round_step(span: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that covers the span in few enough ticks."""
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * _MOST_TICKS))
