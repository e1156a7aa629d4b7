"""All that is found in one hand."""

from collections import defaultdict
from collections.abc import Iterator

from referee.base.text import Json
from referee.core.match import Result
from referee.core.record import Record
from referee.core.review import Finding, Review
from referee.games.standoff.entries import Verb
from referee.games.standoff.review import missed_wins, turning_points, wording
from referee.games.standoff.review.turning_points import TurningPoint
from referee.games.standoff.rules import Rules
from referee.games.standoff.state import State


class _Mistake:
    """One kind of mistake by one player. Its worst case is told, and the others only numbered."""

    def __init__(self) -> None:
        self.numbers: list[int] = []
        self.cases: dict[object, TurningPoint] = {}

    def add(self, point: TurningPoint) -> None:
        """To miss the very same move at the very same odds is no new case."""
        self.numbers.append(point.number)
        self.cases.setdefault((point.better, point.reason), point)

    @property
    def worst(self) -> TurningPoint:
        return max(self.cases.values(), key=lambda point: round(point.cost, 9))


def review(rules: Rules, record: Record[State, Verb], result: Result) -> Review:
    by_kind: dict[object, _Mistake] = defaultdict(_Mistake)
    for point in turning_points.find(rules.scorer, record):
        by_kind[point.seat, point.reason.sort].add(point)
    mistakes = sorted(by_kind.values(), key=lambda mistake: mistake.worst.number)
    missed = list(missed_wins.find(rules.scorer, record, result.winner))

    findings = [_finding(rules, mistake) for mistake in mistakes]
    caveat = [wording.RACE_ONLY] if mistakes and rules.card_values else []
    findings += map(Finding, caveat)
    findings += [Finding(wording.missed_win(rules, m), (m.number,), "missed win") for m in missed]
    biggest = max((mistake.worst for mistake in mistakes), key=lambda p: p.cost, default=None)
    cases = [case for mistake in mistakes for case in _cases_json(rules, mistake)]
    json = {
        "missed_wins": [{"player": rules.players[m.seat], "entry": m.number} for m in missed],
        "turning_points": sorted(cases, key=lambda case: case["entry"]),
    }
    lesson = " ".join([wording.turning_point(rules, biggest), *caveat]) if biggest else ""
    return Review(tuple(findings), json, lesson)


def _finding(rules: Rules, mistake: _Mistake) -> Finding:
    worst = mistake.worst
    others = [number for number in mistake.numbers if number != worst.number]
    return Finding(
        wording.turning_point(rules, worst, others), tuple(mistake.numbers), "turning point"
    )


def _cases_json(rules: Rules, mistake: _Mistake) -> Iterator[Json]:
    told_at = mistake.worst.number
    for point in mistake.cases.values():
        yield {
            "entry": point.number,
            "player": rules.players[point.seat],
            "better": {"verb": point.better.verb, "cards": [c.name for c in point.better.cards]},
            "told_at": told_at,
        }
