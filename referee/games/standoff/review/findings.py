"""All that is found in one hand, the most telling first."""

from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter

from referee.base.text import Json
from referee.core.match import Result
from referee.core.record import Record
from referee.core.review import Finding, Habit, Review, Verdict
from referee.games.standoff import declares
from referee.games.standoff.entries import Verb
from referee.games.standoff.review import deciding, missed_wins, turning_points
from referee.games.standoff.review.deciding import Decider, Evidence, Kind
from referee.games.standoff.review.turning_points import TurningPoint
from referee.games.standoff.review.wording import Teller
from referee.games.standoff.rules import Rules
from referee.games.standoff.state import State

_RACE_ONLY = "That judges the race to five, not the card values."

_ALLOWING = Habit(
    "leaving the other player a way to five",
    "count the cards that they have shown, and break up their hand with a swap",
)
_PASSING_UP = Habit(
    "passing up a chance of five", "keep count of your own face-down cards, and go for the last one"
)
_MISSING = Habit("not declaring with five", "declare as soon as you have seen five that match")
_SLIPPING = Habit("declaring with a card that had been seen not to match", "flip it up to check")
_GAMBLING = Habit("losing a gamble on unseen cards", "see all five before you declare")


class _Mistake:
    """One kind of mistake by one player. Its worst case is told, and the others only counted."""

    def __init__(self) -> None:
        self.numbers: list[int] = []
        self.cases: dict[object, TurningPoint] = {}

    def add(self, point: TurningPoint) -> None:
        """Counts the point. To miss the very same move at the very same odds is no new case."""
        self.numbers.append(point.number)
        self.cases.setdefault((point.better, point.reason), point)

    @property
    def worst(self) -> TurningPoint:
        return max(self.cases.values(), key=lambda point: round(point.cost, 9))


def review(rules: Rules, record: Record[State, Verb], result: Result) -> Review:
    assert result.winner is not None
    found = Evidence(
        rules,
        record,
        loser=1 - result.winner,
        judgement=declares.judge(rules, record),
        points=list(turning_points.find(rules.scorer, record)),
        missed=list(missed_wins.find(rules.scorer, record, result.winner)),
        teller=Teller(rules, record),
    )
    by_kind: dict[object, _Mistake] = defaultdict(_Mistake)
    for point in found.points:
        by_kind[point.seat, point.reason.sort].add(point)
    mistakes = sorted(by_kind.values(), key=lambda mistake: -round(mistake.worst.cost, 9))

    decider = deciding.decider(found)
    was_typed = decider.sentence != deciding.NOT_TYPED
    findings = [
        finding._replace(text="") if finding.text in decider.sentence else finding
        for finding in _findings(found, mistakes)
    ]
    return Review(
        Finding(decider.sentence, (decider.number,) if decider.number else (), "decided it"),
        is_news=was_typed,
        findings=tuple(findings),
        mistakes=tuple(_habits(found)) if was_typed else None,
        caveat=_RACE_ONLY if found.points and rules.card_values else "",
        json=_json(found, mistakes, decider),
    )


def _findings(found: Evidence, mistakes: list[_Mistake]) -> Iterator[Finding]:
    teller, (verdict, declare) = found.teller, found.judgement
    is_certain = declare and declare.verdict is Verdict.CERTAIN
    yield Finding("", more=verdict) if is_certain else Finding(verdict)
    yield Finding(deciding.beaten_to_it(found))
    for five in found.missed:
        yield Finding(teller.missed_win(five), (five.number,), "missed win")
    for mistake in mistakes:
        worst = mistake.worst
        again = teller.repeats(worst.seat, [n for n in mistake.numbers if n != worst.number])
        yield Finding(teller.turning_point(worst), tuple(mistake.numbers), "turning point", again)


def _habits(found: Evidence) -> Iterator[tuple[int, Habit]]:
    declare = found.judgement.declare
    if declare and declare.verdict and not declare.right:
        yield declare.seat, _SLIPPING if declare.verdict is Verdict.SLIP else _GAMBLING
    yield from ((five.seat, _MISSING) for five in found.missed)
    for point in found.points:
        yield point.seat, _PASSING_UP if point.reason.is_own_chance else _ALLOWING


def _json(found: Evidence, mistakes: list[_Mistake], decider: Decider) -> Json:
    players = found.rules.players
    cases = [
        {
            "entry": point.number,
            "player": players[point.seat],
            "better": {"verb": point.better.verb, "cards": [c.name for c in point.better.cards]},
            "told_at": mistake.worst.number,
        }
        for mistake in mistakes
        for point in mistake.cases.values()
    ]
    blamed = None if decider.kind in (Kind.LUCK, Kind.NOT_KNOWN) else players[found.loser]
    return {
        "decided_by": {"kind": decider.kind, "entry": decider.number, "player": blamed},
        "missed_wins": [{"player": players[m.seat], "entry": m.number} for m in found.missed],
        "turning_points": sorted(cases, key=itemgetter("entry")),
    }
