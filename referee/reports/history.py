"""Matches in a line each, for `list` and for choosing one to resume."""

from typing import NamedTuple

from referee.base.text import Json
from referee.reports import summary
from referee.session import dates
from referee.session.session import Session
from referee.storage.search import Found


class Brief(NamedTuple):
    over: bool
    sentence: str
    json: Json


def brief_of(session: Session) -> Brief:
    score = session.score
    json = {
        "game": session.game.key,
        "players": list(session.players),
        "totals": list(score.totals),
        "over": score.over,
        "winner": summary.name_of(session, score.winner),
    }
    sentence = f"{session.settings.describe()}: {summary.score_line(session)}"
    return Brief(score.over, sentence, json)


def history_line(match: Found[Brief]) -> str:
    path, started, brief = match
    winner = brief.json["winner"]
    ending = "Unfinished" if not brief.over else f"{winner} won" if winner else "Drawn"
    day = dates.day_of(started).isoformat() if started else "undated"
    return f"{day:<10}  {path}  {brief.sentence}. {ending}."


def history_json(match: Found[Brief]) -> Json:
    path, started, brief = match
    return {"file": path, "started": started and dates.in_iso_form(started), **brief.json}
