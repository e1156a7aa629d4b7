"""Turning points and missed wins as sentences."""

from collections.abc import Sequence
from typing import assert_never

from referee.base.text import listed
from referee.games.standoff.declares import percent
from referee.games.standoff.review.lookahead import Action
from referee.games.standoff.review.missed_wins import MissedWin
from referee.games.standoff.review.reasons import Odds, Reason, draws_a_card
from referee.games.standoff.review.situation import Play
from referee.games.standoff.review.turning_points import TurningPoint
from referee.games.standoff.rules import Rules
from referee.games.standoff.scoring import HAND_SIZE

RACE_ONLY = "That judges the race to five, not the card values."
_MOST_REPEATS_LISTED = 5


def missed_win(rules: Rules, miss: MissedWin) -> str:
    cards = [card.label for card in miss.cards]
    if unsure := HAND_SIZE - len(cards):
        cards.append(f"{unsure} more that an unseen discard left")
    return (
        f"{rules.players[miss.seat]} missed a win: five matching cards, all seen, after entry "
        f"{miss.number} ({listed(cards)}), and {'played on' if miss.played_on else 'lost'}."
    )


def turning_point(rules: Rules, point: TurningPoint, others: Sequence[int] = ()) -> str:
    """`others` number the entries at which the player made the same kind of mistake."""
    reason, mover, other = point.reason, rules.players[point.seat], rules.players[1 - point.seat]
    scorer = rules.scorer
    five = f"five {scorer.plural(reason.group)}" if reason.group else f"five of a {scorer.by}"
    move = "discard" if point.played.action is Action.DISCARD_DOWN else point.played.verb
    if reason.is_own_chance:
        error, remedy = _passed_up(reason, five, other)
    else:
        error, remedy = _allowed(point, five, mover, other)
    better = _doing(point.better)
    told = (
        f"Entry {point.number}: {mover}'s {move} {error}. {better[0].upper()}{better[1:]} {remedy}."
    )
    if not others:
        return told
    entries: list[object] = [*others[:_MOST_REPEATS_LISTED]]
    entries += [f"{more} more"] if (more := len(others) - len(entries)) else []
    noun = "entries" if len(entries) > 1 else "entry"
    return f"{told} {mover} made the same kind of mistake at {noun} {listed(entries)}."


def _passed_up(reason: Reason, five: str, other: str) -> tuple[str, str]:
    had, could = reason.if_played, reason.if_better
    is_sure = could.ways == could.total
    instead = f", against {_chance(had)}" if had.ways else ""
    if reason.plies == 1:
        if is_sure:
            gamble = f" for a chance of {_chance(had)}" if had.ways else ""
            return f"passed up {five}{gamble}", "would have made them"
        return (
            f"passed up a draw at {five}",
            f"would have had a chance of {_chance(could)}{instead}",
        )
    outcome = "made sure of them" if is_sure else f"given at least {_chance(could)}"
    return (
        f"passed up a way to {five} in two moves",
        f"would have {outcome}, whatever {other} replied{instead}",
    )


def _allowed(point: TurningPoint, five: str, mover: str, other: str) -> tuple[str, str]:
    reason = point.reason
    risk, left = reason.if_played, reason.if_better
    is_sure = risk.ways == risk.total
    how = f" by {_doing(reason.reply)}" if reason.reply else ""
    if reason.plies > 2:
        chance = five if is_sure else f"a chance at {five}, at least {_chance(risk)},"
        start = f", starting{how}" if how else ""
        error = f"let {other} force {chance} in two moves{start}"
    elif is_sure:
        error = f"let {other} make {five}{how}"
    elif draws_a_card(point.played):
        error = f"left {other} a chance at {five}, {_chance(risk)}"
    else:
        error = f"left {other} a draw at {five}, {_chance(risk)}"
    if draws_a_card(point.played) and not is_sure:
        error += f", as it stood before {mover}'s card came up"
    return (
        error,
        f"would have cut that to {_chance(left)}" if left.ways else "would have stopped it",
    )


def _chance(odds: Odds) -> str:
    return f"{odds.ways:,} in {odds.total:,} ({percent(odds.ways / odds.total)})"


def _doing(play: Play) -> str:
    old, new = (card.label if card else "an unseen card" for card in (play.old, play.new))
    match play.action:
        case Action.SWAP:
            return f"swapping {old} for {new}"
        case Action.DISCARD:
            return f"discarding {old}"
        case Action.FLIP:
            return f"turning {old} down and {new} up"
        case Action.DISCARD_DOWN:
            return f"discarding the face-down {old}" if play.old else f"discarding {old}"
        case _:
            assert_never(play.action)
