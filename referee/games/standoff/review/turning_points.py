"""The moves that cost a player most, judged by what had been seen when they were made."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from referee.core.entry import Entry
from referee.core.record import Record
from referee.games.standoff.entries import Verb, is_move
from referee.games.standoff.review.lookahead import (
    Action,
    Lookahead,
    Move,
    Position,
    distance,
    moves,
)
from referee.games.standoff.review.reasons import Reason, reason_for
from referee.games.standoff.review.situation import FaceDownCards, Play, Situation, legal_plays
from referee.games.standoff.scoring import Scorer
from referee.games.standoff.state import Declared, InPlay, State

# The move, the reply, the next move and the reply to that. docs/review.md has the trade-off.
PLIES = 4
# Values run from -1 to 1, so this is eight points of winning chance.
_WORTH_TELLING = 0.16
_MOST_REMEMBERED = 4_096


class TurningPoint(NamedTuple):
    seat: int
    played: Play
    better: Play
    reason: Reason
    cost: float
    number: int = 0


def find(scorer: Scorer, record: Record[State, Verb]) -> Iterator[TurningPoint]:
    ending = record.ending
    if isinstance(ending, Declared) and any(map(ending.contradicts_record, (0, 1))):
        return  # Some entry was wrong, and nobody knows which.
    judged: dict[object, TurningPoint | None] = {}  # A hand that drags on repeats itself.
    for before, (number, entry, after) in pairwise(record.steps):
        if entry.verb is Verb.SYNC:
            return  # The players remember cards that the record has forgotten.
        table = before.after
        if not (isinstance(table, InPlay) and isinstance(after, InPlay) and is_move(entry.verb)):
            continue
        situation = Situation(scorer, table)
        key = situation.identity, entry
        if key not in judged:
            if len(judged) > _MOST_REMEMBERED:
                judged.clear()
            judged[key] = None if entry.allow else _judge(situation, entry, after)
        if point := judged[key]:
            yield point._replace(number=number)


def _judge(situation: Situation, entry: Entry[Verb], after: InPlay) -> TurningPoint | None:
    """Only what holds in every position that the table may have been in, for every move meant."""
    table = situation.table
    cases: list[tuple[Position, Play]] = []
    costs: dict[Play, float] = {}
    for face_down, position in situation.positions():
        if not distance(position.mover) or not distance(position.other):
            return None  # That is a missed win, not a matter of which move.
        for played in _plays_meant(entry, table, face_down):
            values = _values(position)
            open_plays = legal_plays(table, face_down)
            gains = {
                p: values[situation.move_of(p)] - values[situation.move_of(played)]
                for p in open_plays
            }
            if cases:
                gains = {
                    play: min(cost, gains[play]) for play, cost in costs.items() if play in gains
                }
            costs = {play: gain for play, gain in gains.items() if gain >= _WORTH_TELLING}
            if not costs:
                return None
            cases.append((position, played))
    if not cases:
        return None
    better = max(costs, key=lambda play: round(costs[play], 9))
    reasons = {reason_for(situation, position, played, better, after) for position, played in cases}
    if len(reasons) > 1 or not (reason := reasons.pop()):
        return None
    return TurningPoint(table.to_move, cases[0][1], better, reason, costs[better])


def _plays_meant(entry: Entry[Verb], table: InPlay, face_down: FaceDownCards) -> Iterator[Play]:
    """What the entry may have been, as the player chose it: before any new card was seen."""
    known = [card if card in table.seen else None for card in entry.cards]
    for play in legal_plays(table, face_down):
        if play.action is Action.DISCARD_DOWN:
            if entry.verb is Verb.DISCARD_DOWN or (
                entry.verb is Verb.DISCARD_SEEN and [play.old] == known
            ):
                yield play
        elif (play.verb, [play.old, play.new]) == (entry.verb, known):
            yield play


@lru_cache(maxsize=4096)
def _values(position: Position) -> dict[Move, float]:
    lookahead = Lookahead()
    return {move: lookahead.of_move(position, move, PLIES) for move in moves(position)}
