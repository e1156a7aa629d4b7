"""Builds the JSON of `status --json`, which is a documented interface for scripts."""

from collections.abc import Iterable

from referee.base.refusal import Refusal
from referee.base.text import Json
from referee.core.match import Result
from referee.reports.summary import name_of
from referee.session.session import Session


def status_json(path: str, session: Session) -> Json:
    brought = session.brought_forward
    return {
        "file": path,
        "game": session.game.key,
        "players": list(session.players),
        "absent": _names(session, session.absent),
        "seating": list(session.present),
        "entries": session.length,
        "totals": list(session.score.totals),
        "over": session.score.over,
        "abandoned": session.score.abandoned,
        "winner": name_of(session, session.score.winner),
        "brought_forward": brought
        and {"totals": list(session.opening_score.totals), "hands": brought.hands},
        "results": [result_json(session, result) for result in session.results],
        **session.view().json,
        "error": session.fault and _error_json(session.fault),
    }


def unusable_json(path: str, refusal: Refusal) -> Json:
    return {"file": path, "error": _error_json(refusal)}


def _error_json(refusal: Refusal) -> Json:
    return {"code": refusal.code.value, "entry": refusal.entry, "message": refusal.message}


def result_json(session: Session, result: Result) -> Json:
    json: Json = {"winner": name_of(session, result.winner), "points": list(result.points)}
    if result.rounds_won is not None:
        json["rounds_won"] = list(result.rounds_won)
    if session.game.grammar.players_come_and_go:
        json["absent"] = _names(session, result.absent)
    return json


def _names(session: Session, seats: Iterable[int]) -> list[str]:
    return [session.players[seat] for seat in sorted(seats)]
