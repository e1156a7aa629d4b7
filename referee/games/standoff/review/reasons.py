"""Why one move was better than another: the difference in one chance."""

from typing import NamedTuple

from referee.games.standoff.review.lookahead import (
    Action,
    Lookahead,
    Move,
    Position,
    distance,
    groups_within,
    outcomes,
)
from referee.games.standoff.review.situation import Play, Situation, legal_plays
from referee.games.standoff.state import InPlay

_LEAST_DIFFERENCE = 0.05
_LEAST_PRICE = 0.01
# A chance that is further off is told only if it makes this much more of the difference.
_FOR_EACH_MOVE_FURTHER = 0.02


class Reason(NamedTuple):
    """One player's chance of five within `plies` moves of both, after each of the two moves.

    With an odd number it is the mover's own. `group` is None if more than one was within reach.
    `reply` is how the other player takes their chance, where one move does it whatever was drawn.
    They need none if the move played itself `gives_five`.
    """

    plies: int
    group: str | None
    if_played: float
    if_better: float
    reply: Play | None = None
    gives_five: bool = False

    @property
    def is_own_chance(self) -> bool:
        return self.plies % 2 == 1

    @property
    def sort(self) -> tuple[int, str | None]:
        return self.plies, self.group


class Price(NamedTuple):
    """The chance that goes against the better move, after each of the two moves.

    It is the other player's if the reason is the mover's own chance, and else the mover's.
    """

    if_played: float
    if_better: float


def draws_a_card(play: Play) -> bool:
    return play.new is None and play.action is not Action.DISCARD_DOWN


def reason_for(
    situation: Situation, position: Position, played: Play, better: Play, after: InPlay
) -> tuple[Reason, Price | None] | None:
    """The chance in which the two moves differ most, and any price of the better one."""
    lookahead, moves = Lookahead(), [situation.move_of(play) for play in (played, better)]
    chances = {
        plies: [_chance(lookahead, position, move, plies) for move in moves]
        for plies in (1, 2, 3, 4)
    }

    def gain(plies: int) -> float:
        if_played, if_better = chances[plies]
        return if_better - if_played if plies % 2 else if_played - if_better

    wins_outright = chances[1][1] == 1
    plies = 1 if wins_outright else max(chances, key=lambda n: gain(n) - n * _FOR_EACH_MOVE_FURTHER)
    if gain(plies) < _LEAST_DIFFERENCE:
        return None

    if_played, if_better = chances[plies]
    reason = Reason(plies, _group_at_stake(situation, position, moves, plies), if_played, if_better)
    if not (reason.is_own_chance or draws_a_card(played)):
        ((_, replying),) = outcomes(position, moves[0])
        if distance(replying.mover):
            reason = reason._replace(reply=_best_reply(situation, replying, after, plies - 1))
        else:
            reason = reason._replace(gives_five=True)
    opposite = plies + 1 if reason.is_own_chance else plies - 1
    return reason, Price(*chances[opposite]) if gain(opposite) <= -_LEAST_PRICE else None


def _chance(lookahead: Lookahead, position: Position, move: Move, plies: int) -> float:
    """The chance of five that whoever has the last of these plies can make sure of."""
    stake = plies % 2
    return round(abs(lookahead.of_move(position, move, plies, stake, 1 - stake)), 9)


def _group_at_stake(
    situation: Situation, position: Position, moves: list[Move], plies: int
) -> str | None:
    """The suit or colour in which that player could make five, if there is only one."""
    hands = [position.mover] if plies % 2 else [outcomes(position, m)[0][1].mover for m in moves]
    bits = {bit for hand in hands for bit in groups_within(hand, (plies + 1) // 2)}
    return situation.groups[bits.pop().bit_length() - 1] if len(bits) == 1 else None


def _best_reply(situation: Situation, position: Position, table: InPlay, plies: int) -> Play | None:
    """The other player's best move, or None if it depends on which cards lie face-down."""
    if len(situation.face_down[1]) > 1:
        return None
    lookahead = Lookahead()
    return max(
        legal_plays(table, situation.face_down[1][0]),
        key=lambda play: round(
            lookahead.of_move(position, situation.move_of(play), plies, 1, 0), 9
        ),
    )
