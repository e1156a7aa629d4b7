"""Computes the coordinates of the running-score chart."""

import math
from typing import NamedTuple

from referee.session.session import Session

WIDTH, HEIGHT = 360, 180
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 12, 20, 38
_MOST_TICKS = 5


class Chart(NamedTuple):
    """A polyline of (x, y) points for each player, and the position of each axis label."""

    lines: list[list[tuple[float, float]]]
    x_ticks: dict[int, float]
    y_ticks: dict[int, float]
    width: int = WIDTH
    height: int = HEIGHT
    left: int = _LEFT
    right: int = WIDTH - _RIGHT


def plot(session: Session) -> Chart:
    """Returns the chart of each player's total, from the opening score to the latest hand."""
    start = session.opening_score
    first, hands = start.played, session.score.played - start.played
    every = math.ceil(hands / WIDTH)  # More points than that would not show.
    points = {first: start.totals} | {
        played: totals
        for played, totals, _ in session.running_scores()
        if (played - first) % every == 0 or played == first + hands
    }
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
    """Returns the axis step (1, 2, 5, 10, 20...) that covers the span in few enough ticks."""
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * _MOST_TICKS))
