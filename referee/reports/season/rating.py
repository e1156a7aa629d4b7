"""Computes ratings that allow for the strength of opponents (Bradley-Terry, on the Elo scale)."""

import math
from collections.abc import Mapping

AVERAGE = 1500
_POINTS_FOR_TENFOLD_ODDS = 400
# Everybody is taken to have won and lost this many hands against an average player. That keeps
# the unbeaten and the unconnected finite.
_PRIOR_HANDS = 1.0
_SETTLED = 1e-7
_MOST_SWEEPS = 2_000


def ratings(hands_won: Mapping[str, Mapping[str, int]]) -> dict[str, float]:
    """Returns each player's rating, given how many hands each won against each other player."""
    meetings = {
        name: [
            (other, won, hands_won[other][name]) for other, won in sorted(hands_won[name].items())
        ]
        for name in sorted(hands_won)
    }
    strength = dict.fromkeys(meetings, 1.0)
    for _ in range(_MOST_SWEEPS):
        before = strength.copy()
        for name, opponents in meetings.items():
            results = [(strength[other], won, lost) for other, won, lost in opponents]
            strength[name] = _improved(
                strength[name], [*results, (1.0, _PRIOR_HANDS, _PRIOR_HANDS)]
            )
        # Only the prior holds the whole club's level, so weakly that it gets a step of its own.
        level = _improved(1.0, [(1 / own, _PRIOR_HANDS, _PRIOR_HANDS) for own in strength.values()])
        strength = {name: own * level for name, own in strength.items()}
        if all(abs(strength[name] / before[name] - 1) < _SETTLED for name in strength):
            break
    return {
        name: round(AVERAGE + _POINTS_FOR_TENFOLD_ODDS * math.log10(own), 1)
        for name, own in strength.items()
    }


def _improved(own: float, results: list[tuple[float, float, float]]) -> float:
    """Returns a better estimate of one strength, by one step of Newman's iteration.

    Each of the `results` is (opponent's strength, hands won, hands lost).
    """
    gains = sum(won * theirs / (own + theirs) for theirs, won, _ in results)
    return gains / sum(lost / (own + theirs) for theirs, _, lost in results)
