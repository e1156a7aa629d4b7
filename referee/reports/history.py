"""Matches in a line each, for `list` and for choosing one to resume."""

from typing import NamedTuple

from referee.base.tomlfile import Document
from referee.reports import summary
from referee.session import dates
from referee.session.search import Found
from referee.session.session import Session


class Brief(NamedTuple):
    over: bool
    sentence: str
    json: Document


def brief_of(session: Session) -> Brief:
    standing = session.standing
    json = {
        "game": session.game.key,
        "players": list(session.players),
        "totals": list(standing.totals),
        "over": standing.over,
        "winner": summary.name_of(session, standing.winner),
    }
    sentence = f"{session.settings.describe()}: {summary.score_line(session)}"
    return Brief(standing.over, sentence, json)


def history_line(match: Found[Brief]) -> str:
    path, started, brief = match
    winner = brief.json["winner"]
    ending = "Unfinished" if not brief.over else f"{winner} won" if winner else "Drawn"
    day = dates.day_of(started).isoformat() if started else "undated"
    return f"{day:<10}  {path}  {brief.sentence}. {ending}."


def history_json(match: Found[Brief]) -> Document:
    path, started, brief = match
    return {"file": path, "started": started and dates.in_iso_form(started), **brief.json}
