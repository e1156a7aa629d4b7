"""Finds turning points: moves much worse than another, given what the player had seen."""

from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from referee.cards.card import Card
from referee.core.entry import Entry
from referee.core.record import Record
from referee.games.standoff.entries import Verb, is_move
from referee.games.standoff.review.lookahead import (
    DECIMALS,
    Action,
    Lookahead,
    Move,
    Position,
    distance,
    moves,
)
from referee.games.standoff.review.reasons import Price, Reason, reason_for
from referee.games.standoff.review.situation import FaceDownCards, Play, Situation, legal_plays
from referee.games.standoff.scoring import Scorer
from referee.games.standoff.state import Declared, InPlay, State

# Two moves for each player. docs/reference/methods.md has the trade-off.
PLIES = 4
# A move's value runs from -1 to 1, so this is 8 percentage points of winning chance.
_WORTH_TELLING = 0.16
_ABOUT_AS_GOOD = 0.08
_MOST_REMEMBERED = 4_096


class TurningPoint(NamedTuple):
    """The move `played` at entry `number`, and a `better` one that was worth `cost` more."""

    seat: int
    played: Play
    better: Play
    reason: Reason
    price: Price | None
    cost: float
    number: int = 0


class _Case(NamedTuple):
    """One possibility for the hidden cards and the move played, with each better move's gain."""

    position: Position
    played: Play
    gains: dict[Play, float]


def find(scorer: Scorer, record: Record[State, Verb]) -> Iterator[TurningPoint]:
    if is_contradicted(record):
        return  # Some entry was wrong, and nobody knows which.
    judged: dict[object, TurningPoint | None] = {}  # A hand that drags on repeats itself.
    for number, table, entry, after in _moves(record):
        situation = Situation(scorer, table)
        key = situation.identity, entry
        if key not in judged:
            if len(judged) > _MOST_REMEMBERED:
                judged.clear()
            judged[key] = None if entry.allow else _judge(situation, entry, after)
        if point := judged[key]:
            yield point._replace(number=number)


def by_putting_away(
    scorer: Scorer, record: Record[State, Verb], point: TurningPoint, card: Card
) -> TurningPoint | None:
    """Returns the turning point with simpler advice: to hide or discard this card.

    Returns None if that is not nearly as good as the best move.
    """
    _, table, entry, after = next(move for move in _moves(record) if move[0] == point.number)
    simpler = _judge(Situation(scorer, table), entry, after, putting_away=card)
    is_as_good = simpler and simpler.cost >= point.cost - _ABOUT_AS_GOOD
    return simpler._replace(number=point.number) if simpler and is_as_good else None


def is_contradicted(record: Record[State, Verb]) -> bool:
    ending = record.ending
    return isinstance(ending, Declared) and any(map(ending.contradicts_record, (0, 1)))


def is_in_doubt(scorer: Scorer, record: Record[State, Verb], numbers: Container[int]) -> bool:
    """Returns whether too little is known to say if any of these moves was a mistake."""
    for number, table, entry, _ in _moves(record):
        if number in numbers:
            situation = Situation(scorer, table)
            if entry.allow or not all(situation.face_down):
                return True
            cases = list(_cases(situation, entry))
            if len(cases) > 1 and any(case.gains for case in cases):
                return True
    return False


def _moves(record: Record[State, Verb]) -> Iterator[tuple[int, InPlay, Entry[Verb], InPlay]]:
    """Yields (number, table before, entry, table after) for each move, up to any `sync`."""
    for before, (number, entry, after) in pairwise(record.steps):
        if entry.verb is Verb.SYNC:
            return  # The players remember cards that the record has forgotten.
        if isinstance(before.after, InPlay) and isinstance(after, InPlay) and is_move(entry.verb):
            yield number, before.after, entry, after


def _judge(
    situation: Situation, entry: Entry[Verb], after: InPlay, putting_away: Card | None = None
) -> TurningPoint | None:
    """Returns the move as a turning point, or None if it was not one.

    The same better move and reason must hold however the hidden cards lay. With `putting_away`,
    only moves that hide or discard that card are considered.
    """
    cases: list[_Case] = []
    gains: dict[Play, float] = {}
    for case in _cases(situation, entry):
        so_far = gains if cases else case.gains
        gains = {p: min(gain, case.gains[p]) for p, gain in so_far.items() if p in case.gains}
        if not gains:
            return None
        cases.append(case)
    if putting_away:
        gains = {
            p: g for p, g in gains.items() if p.old is putting_away and p.verb is not Verb.SWAP
        }
    if not gains:
        return None

    better = max(gains, key=lambda play: round(gains[play], DECIMALS))
    whys = {reason_for(situation, case.position, case.played, better, after) for case in cases}
    reasons, prices = {why and why[0] for why in whys}, {why and why[1] for why in whys}
    if len(reasons) > 1 or not (reason := reasons.pop()):
        return None
    price = prices.pop() if len(prices) == 1 else None
    seat = situation.table.to_move
    return TurningPoint(seat, cases[0].played, better, reason, price, gains[better])


def _cases(situation: Situation, entry: Entry[Verb]) -> Iterator[_Case]:
    """Yields a _Case for each way that the hidden cards may have lain before this move."""
    table = situation.table
    for face_down, position in situation.positions():
        # Where somebody has five already, what matters is declaring and not which move.
        is_decided = not (distance(position.mover) and distance(position.other))
        others = [] if is_decided else legal_plays(table, face_down)
        for played in _plays_meant(entry, table, face_down):
            gains = {play: _gain(situation, position, played, play) for play in others}
            yield _Case(position, played, {p: g for p, g in gains.items() if g >= _WORTH_TELLING})


def _gain(situation: Situation, position: Position, played: Play, instead: Play) -> float:
    values = _values(position)
    return values[situation.move_of(instead)] - values[situation.move_of(played)]


def _plays_meant(entry: Entry[Verb], table: InPlay, face_down: FaceDownCards) -> Iterator[Play]:
    """Yields each move that the entry could be, as the player chose it before seeing its result."""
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
