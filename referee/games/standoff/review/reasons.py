"""Explains why one move was better than another, by the chance that it changes most."""

from typing import NamedTuple

from referee.games.standoff.review.lookahead import (
    DECIMALS,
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
# A nearer chance is easier to explain, so each further move must add this much difference.
_FOR_EACH_MOVE_FURTHER = 0.02


class Reason(NamedTuple):
    """One player's chance of five within `plies` moves, after the played and the better move.

    If `plies` is odd it is the mover's chance, and otherwise the opponent's. `group` is the suit or
    colour at stake, or None if there were several. `reply` is the opponent's best answer, if that
    does not depend on a draw. `gives_five` means that the played move itself completed their five.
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
    """The drawback of the better move, as a chance of five after each of the two moves.

    If the Reason is about the mover's chance, this is the opponent's, and the other way round.
    """

    if_played: float
    if_better: float


def draws_a_card(play: Play) -> bool:
    return play.new is None and play.action is not Action.DISCARD_DOWN


def reason_for(
    situation: Situation, position: Position, played: Play, better: Play, after: InPlay
) -> tuple[Reason, Price | None] | None:
    """Returns the main reason that `better` beats `played`, with any drawback that it has.

    Returns None if no single chance differs enough to be worth telling.
    """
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
    """Returns the chance of five within `plies` moves, for the player who makes the last one."""
    stake = plies % 2
    return round(abs(lookahead.of_move(position, move, plies, stake, 1 - stake)), DECIMALS)


def _group_at_stake(
    situation: Situation, position: Position, moves: list[Move], plies: int
) -> str | None:
    """Returns the suit or colour in which five is within reach, or None unless just one is."""
    hands = [position.mover] if plies % 2 else [outcomes(position, m)[0][1].mover for m in moves]
    bits = {bit for hand in hands for bit in groups_within(hand, (plies + 1) // 2)}
    return situation.groups[bits.pop().bit_length() - 1] if len(bits) == 1 else None


def _best_reply(situation: Situation, position: Position, table: InPlay, plies: int) -> Play | None:
    """Returns the opponent's best move, or None if their face-down cards are not known."""
    if len(situation.face_down[1]) > 1:
        return None
    lookahead = Lookahead()
    return max(
        legal_plays(table, situation.face_down[1][0]),
        key=lambda play: round(
            lookahead.of_move(position, situation.move_of(play), plies, 1, 0), DECIMALS
        ),
    )
