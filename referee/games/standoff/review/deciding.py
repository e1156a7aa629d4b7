"""Picks the one thing that decided a hand: a wrong declare, a missed win, a move, or luck."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from referee.core.record import Record
from referee.core.review import Judgement, Verdict
from referee.games.standoff import declares
from referee.games.standoff.entries import Verb, is_move
from referee.games.standoff.review import missed_wins, turning_points
from referee.games.standoff.review.advice import Purpose
from referee.games.standoff.review.missed_wins import HeldFive
from referee.games.standoff.review.turning_points import TurningPoint
from referee.games.standoff.review.wording import Teller
from referee.games.standoff.rules import Rules
from referee.games.standoff.state import Declared, State


class Kind(StrEnum):
    DECLARE = "declare"
    MISSED_WIN = "missed_win"
    MOVE = "move"
    LUCK = "luck"
    NOT_KNOWN = "not_known"


class Decider(NamedTuple):
    """What decided a hand, told in `story`. `number` is the loser's faulty entry, if any."""

    kind: Kind
    story: str
    number: int | None = None
    point: TurningPoint | None = None


class Evidence(NamedTuple):
    """Everything that the analysis found in one hand, with the Teller that puts it in words."""

    rules: Rules
    record: Record[State, Verb]
    loser: int
    judgement: Judgement
    points: Sequence[TurningPoint]
    missed: Sequence[HeldFive]
    teller: Teller


def decider(found: Evidence) -> Decider:
    rules, record, loser, judgement, points, missed, teller = found
    if judgement.declare and not judgement.declare.right:
        number = next(
            n for n, e in record.entries.items() if e.verb in (Verb.DECLARE, Verb.SHOWDOWN)
        )
        sentence = judgement.sentence or f"{rules.players[loser]}'s wrong declare decided it."
        return Decider(Kind.DECLARE, sentence, number)
    for five in missed:
        if five.seat == loser and five.played_on:
            story = f"{teller.missed_win(five)} {rules.players[1 - loser]} won in the end."
            return Decider(Kind.MISSED_WIN, story, five.number)

    last_two = [n for n, e in record.entries.items() if e.seat == loser and is_move(e.verb)][-2:]
    late = [point for point in points if point.number in last_two]
    if late and (judgement.declare or any(missed_wins.fives_held(rules.scorer, record, 1 - loser))):
        point = _as_told(found, late[-1])
        return Decider(Kind.MOVE, teller.turning_point(point, decided_it=True), point.number, point)
    if reason := _why_not_known(found, [] if late else last_two):
        return Decider(Kind.NOT_KNOWN, reason)
    return Decider(Kind.LUCK, _luck(found))


def _as_told(found: Evidence, point: TurningPoint) -> TurningPoint:
    """Returns the turning point with the advice that is simplest to explain.

    Hiding or discarding the card that won is preferred to a swap, if it is nearly as good.
    """
    given = point.played.old if point.reason.gives_five else None
    card = given or found.teller.card_taken_to_win(point)
    is_plain = found.teller.purpose(point) is Purpose.TAKE and not point.reason.if_better
    if card and point.better.verb is Verb.SWAP and not is_plain:
        simpler = turning_points.by_putting_away(found.rules.scorer, found.record, point, card)
        if simpler and found.teller.purpose(simpler) in (Purpose.HIDE, Purpose.THROW):
            return simpler
    return point


def beaten_to_it(found: Evidence) -> str:
    """Returns a sentence if the loser also had five but was slower to declare, or else ""."""
    scorer, record = found.rules.scorer, found.record
    theirs, winners = (
        min(missed_wins.fives_held(scorer, record, seat), key=lambda f: f.number, default=None)
        for seat in (found.loser, 1 - found.loser)
    )
    if not (theirs and missed_wins.came_second(scorer, record, theirs)):
        return ""
    return found.teller.came_second(
        theirs, at_once=bool(winners and winners.number == theirs.number)
    )


def was_followed(record: Record[State, Verb]) -> bool:
    """Returns whether the hand's deal or moves were typed, and not only its ending."""
    ending, verbs = record.ending, {entry.verb for entry in record.entries.values()}
    has_table = isinstance(ending, Declared) and ending.table
    return bool(has_table) or any(is_move(verb) or verb is Verb.SYNC for verb in verbs)


def _why_not_known(found: Evidence, last_moves: list[int]) -> str:
    record = found.record
    if declares.lost_track(record):
        return "The moves cannot be judged, because track of the cards was lost."
    if not was_followed(record):
        return "The moves were not typed."
    if turning_points.is_contradicted(record):
        return "The moves cannot be judged, because the final cards do not fit them."
    if turning_points.is_in_doubt(found.rules.scorer, record, last_moves):
        cannot = f"{found.rules.players[found.loser]}'s last moves cannot be judged, because"
        if any(record.entries[number].allow for number in last_moves):
            return f"{cannot} one broke a rule."
        return found.teller.race(1 - found.loser) or f"{cannot} a card was thrown unseen."
    return ""


def _luck(found: Evidence) -> str:
    """Tells how a hand was won when the loser's last moves were not at fault."""
    declare, winner = found.judgement.declare, 1 - found.loser
    for five in found.missed:
        if five.seat == found.loser:
            return found.teller.missed_win(five)
    if declare is None:
        return "Nobody declared, so the moves do not show what decided it."
    if declare.verdict is Verdict.GAMBLE:
        return found.judgement.sentence
    first = f"{found.rules.players[winner]} got to five first."
    return beaten_to_it(found) or found.teller.race(winner) or first
