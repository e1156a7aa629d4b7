"""Why one move was better than another: the difference in one chance, stated exactly."""

import math
from typing import NamedTuple

from referee.games.standoff.review.lookahead import (
    Action,
    Lookahead,
    Position,
    groups_within,
    outcomes,
)
from referee.games.standoff.review.situation import Play, Situation, legal_plays
from referee.games.standoff.state import InPlay

_LEAST_DIFFERENCE = 0.05
# A chance that is further off is told only if it makes this much more of the difference.
_FOR_EACH_MOVE_FURTHER = 0.02


class Odds(NamedTuple):
    """Out of all the orders in which the next few unseen cards could come."""

    ways: int
    total: int


class Reason(NamedTuple):
    """One player's chance of five within `plies` moves of both, after each of the two moves.

    With an odd number it is the mover's own. `group` is None if more than one was within reach.
    `reply` is how the other player takes their chance, where one move does it whatever was drawn.
    """

    plies: int
    group: str | None
    if_played: Odds
    if_better: Odds
    reply: Play | None = None

    @property
    def is_own_chance(self) -> bool:
        return self.plies % 2 == 1

    @property
    def sort(self) -> tuple[int, str | None]:
        return self.plies, self.group


def draws_a_card(play: Play) -> bool:
    return play.new is None and play.action is not Action.DISCARD_DOWN


def reason_for(
    situation: Situation, position: Position, played: Play, better: Play, after: InPlay
) -> Reason | None:
    lookahead, two_moves = Lookahead(), [situation.move_of(play) for play in (played, better)]
    values = {
        plies: [
            lookahead.of_move(position, move, plies, plies % 2, 1 - plies % 2) for move in two_moves
        ]
        for plies in (1, 2, 3, 4)
    }
    gains = {plies: if_better - if_played for plies, (if_played, if_better) in values.items()}
    wins_outright = values[1][1] == 1
    plies = 1 if wins_outright else max(gains, key=lambda n: gains[n] - n * _FOR_EACH_MOVE_FURTHER)
    if gains[plies] < _LEAST_DIFFERENCE:
        return None

    unseen = sum(count for _, count in position.unseen)
    if_played, if_better = (_as_odds(abs(value), unseen) for value in values[plies])
    replies = [[each for _, each in outcomes(position, move)] for move in two_moves]
    hands = [position.mover] if plies % 2 else [each[0].mover for each in replies]
    within_reach = {bit for hand in hands for bit in groups_within(hand, (plies + 1) // 2)}
    group = (
        situation.groups[within_reach.pop().bit_length() - 1] if len(within_reach) == 1 else None
    )
    reason = Reason(plies, group, if_played, if_better)
    if reason.is_own_chance or draws_a_card(played):
        return reason
    return reason._replace(reply=_best_reply(situation, replies[0][0], after, plies - 1))


def _best_reply(situation: Situation, position: Position, table: InPlay, plies: int) -> Play | None:
    """None if it would depend on which cards lie face-down."""
    if len(situation.face_down[1]) > 1:
        return None
    lookahead = Lookahead()
    return max(
        legal_plays(table, situation.face_down[1][0]),
        key=lambda play: round(
            lookahead.of_move(position, situation.move_of(play), plies, 1, 0), 9
        ),
    )


def _as_odds(chance: float, unseen: int) -> Odds:
    """At most four cards are drawn, and no more are counted than it takes to give whole numbers."""
    total = math.perm(unseen, min(unseen, 4))
    ways = round(chance * total)
    fewer = (math.perm(unseen, drawn) for drawn in range(5))
    least = next(orders for orders in fewer if ways * orders % total == 0)
    return Odds(ways * least // total, least)
