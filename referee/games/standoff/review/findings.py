"""Assembles the review of one hand: what decided it, and the remarks on single moves."""

from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter

from referee.base.text import Json
from referee.core.match import Result
from referee.core.record import Record
from referee.core.review import Finding, Lesson, Review, Verdict
from referee.games.standoff import declares
from referee.games.standoff.entries import Verb
from referee.games.standoff.review import deciding, missed_wins, turning_points
from referee.games.standoff.review.advice import Purpose
from referee.games.standoff.review.deciding import Decider, Evidence, Kind
from referee.games.standoff.review.lookahead import DECIMALS
from referee.games.standoff.review.turning_points import TurningPoint
from referee.games.standoff.review.wording import Teller
from referee.games.standoff.rules import Rules
from referee.games.standoff.state import State

_RACE_ONLY = "The review judges the race to five, not the card values."
_LESSONS = {
    Purpose.OWN_FIVE: "after passing up a better chance of five",
    Purpose.TAKE: "by not taking one of {other}'s cards when {other} was close to five",
    **dict.fromkeys(
        (Purpose.BLOCK, Purpose.HIDE, Purpose.THROW, Purpose.KEEP),
        "by leaving a card that {other} needed within reach",
    ),
}


class _Mistake:
    """The turning points in which one player made the same kind of mistake."""

    def __init__(self) -> None:
        self.cases: dict[object, TurningPoint] = {}

    def add(self, point: TurningPoint) -> None:
        """Adds a turning point, unless one with the same better move and odds is there already."""
        self.cases.setdefault((point.better, point.reason), point)

    @property
    def worst(self) -> TurningPoint:
        return max(self.cases.values(), key=lambda point: round(point.cost, DECIMALS))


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
    mistakes = sorted(by_kind.values(), key=lambda mistake: -round(mistake.worst.cost, DECIMALS))

    decider = deciding.decider(found)
    is_followed = deciding.was_followed(record)
    return Review(
        Finding(decider.story, decider.number, "decided it"),
        is_news=is_followed or decider.kind is Kind.DECLARE,
        findings=tuple(
            each._replace(text="") if each.text == decider.story else each
            for each in _findings(found, decider)
        ),
        lesson=_lesson(found, decider),
        caveat=_RACE_ONLY if decider.kind is Kind.MOVE and rules.card_values else "",
        json=_json(found, mistakes, decider),
    )


def _findings(found: Evidence, decider: Decider) -> Iterator[Finding]:
    teller, entries = found.teller, found.record.entries
    for number in (n for n, entry in entries.items() if entry.verb is Verb.DECLARE):
        yield Finding(found.judgement.sentence, number)
        yield Finding(deciding.beaten_to_it(found), number)
    for five in found.missed:
        anyway = (
            "" if five.seat == found.loser else f" {found.rules.players[five.seat]} won anyway."
        )
        if (five.seat, five.number) != (found.loser, decider.number):
            yield Finding(teller.missed_win(five) + anyway, five.number, "missed win")
    first_cases: dict[object, int] = {}
    for point in found.points:
        first = first_cases.setdefault(
            (point.seat, point.played, point.better, point.reason), point.number
        )
        if decider.point and point.number == decider.number:
            yield Finding(teller.price(decider.point), point.number)
        elif first != point.number:
            yield Finding(f"That is the same mistake as at {first}.", point.number, "turning point")
        else:
            told = f"{teller.turning_point(point)} {teller.price(point)}".rstrip()
            yield Finding(told, point.number, "turning point")


def _lesson(found: Evidence, decider: Decider) -> Lesson | None:
    """Returns how the loser lost, in general words, or None if it was no mistake of theirs."""
    declare, other = found.judgement.declare, found.rules.players[1 - found.loser]
    if decider.kind is Kind.DECLARE and declare and declare.verdict is Verdict.SLIP:
        how = "by forgetting a card that did not match, and declaring"
    elif decider.kind is Kind.DECLARE and declare and declare.verdict is Verdict.GAMBLE:
        how = "by declaring before all five cards had been seen"
    elif decider.kind is Kind.MISSED_WIN:
        how = "by playing on with five that matched"
    elif decider.point:
        how = _LESSONS.get(found.teller.purpose(decider.point), "").format(other=other)
    else:
        return None
    return Lesson(found.loser, how) if how else None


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
