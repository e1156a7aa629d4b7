"""Handles a score "brought forward": totals from hands that were played but not typed in."""

from enum import StrEnum
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import counted
from referee.core.entry import Entry
from referee.core.game import AnyGame
from referee.core.match import Ending, MatchFormat, Points


class BroughtForward(NamedTuple):
    """The opening `totals` by seat, and the number of `hands` behind them, if that is known."""

    totals: tuple[int, ...]
    hands: int | None


def brought_by(entry: Entry[StrEnum], match_format: MatchFormat) -> BroughtForward:
    is_implied = entry.after is None and match_format.points is Points.WINS
    return BroughtForward(entry.scores, sum(entry.scores) if is_implied else entry.after)


def check_reachable(score: BroughtForward, match_format: MatchFormat, game: AnyGame) -> None:
    """Raises Refusal if no hands could add up to the score, or the match would have ended first."""
    by_wins = match_format.points is Points.WINS
    fault = _fault_in_wins if by_wins else _fault_in_card_values
    if score.hands == 0:
        raise Refusal(Code.OUT_OF_ORDER, "That is no score yet. Just start playing.")
    if reason := fault(score, match_format, game):
        raise Refusal(Code.OUT_OF_ORDER, f"The match cannot have reached that score: {reason}")


def _fault_in_wins(score: BroughtForward, match_format: MatchFormat, game: AnyGame) -> str:
    totals, hands = score.totals, score.hands or 0
    drawn = hands - sum(totals)
    if min(totals) < 0:
        return "it counts wins, so no total is below zero."
    if drawn < 0 or (drawn and not any(unit.tie for unit in game.grammar.units)):
        return f"those wins take {counted(sum(totals), game.hand_word)}, not {hands}."
    # The score is reachable only if the match was still open one hand earlier.
    earlier = [totals] if drawn else []
    earlier += [(*totals[:n], won - 1, *totals[n + 1 :]) for n, won in enumerate(totals) if won]
    for before in earlier:
        is_past_target = match_format.ending is Ending.TARGET and max(before) >= match_format.length
        if not (is_past_target or match_format.starting_from(before, hands - 1).over):
            return ""
    return _over_sooner(match_format, game)


def _fault_in_card_values(score: BroughtForward, match_format: MatchFormat, game: AnyGame) -> str:
    if not (score.hands or match_format.ending):
        return ""
    (lowest, highest), (totals, hands) = game.card_value_bounds(), score
    length, (second, first) = match_format.length, sorted(totals)[-2:]
    if hands and not all(lowest * hands <= total <= highest * hands for total in totals):
        return f"one {game.hand_word} scores from {lowest} to {highest}."
    if match_format.ending is Ending.HANDS:
        if hands is None:
            return f"it goes by {game.hand_word}s, so add how many were played: `after N`."
        return _over_sooner(match_format, game) if hands > length else ""
    # Play goes on past a target only while the lead is shared.
    was_level = second >= length + lowest and first - second <= highest - lowest
    is_too_far = match_format.ending is Ending.TARGET and first >= length + highest
    return _over_sooner(match_format, game) if is_too_far and not was_level else ""


def _over_sooner(match_format: MatchFormat, game: AnyGame) -> str:
    return (
        f"as {match_format.describe(game.hand_word)}, it would have ended sooner. Check the "
        "totals, or give the match another length."
    )
