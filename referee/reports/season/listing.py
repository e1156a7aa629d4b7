"""Matches in a line each, for `list` and for choosing one to resume."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.base.text import Json, listed
from referee.core.players import with_figures
from referee.reports import summary
from referee.session import dates
from referee.session.session import Session
from referee.storage.search.search import Found


class Brief(NamedTuple):
    over: bool
    sentence: str
    ending: str
    players: list[str]
    json: Json


def brief_of(session: Session) -> Brief:
    score = session.score
    json = {
        "game": session.game.key,
        "players": list(session.players),
        "totals": list(score.totals),
        "over": score.over,
        "abandoned": score.abandoned,
        "winner": summary.name_of(session, score.winner),
    }
    who = listed(session.players) if session.has_no_score else summary.score_line(session)
    sentence = f"{summary.kind_of_match(session)}: {who}"
    ending = "Abandoned" if score.abandoned else "Drawn" if score.over else "Unfinished"
    if json["winner"]:
        ending = f"{json['winner']} won{' by resignation' if session.was_resigned else ''}"
    players = [session.players[seat] for seat in seats_listed(session)]
    return Brief(score.over, sentence, ending, players, json)


def seats_listed(session: Session) -> list[int]:
    """Whose match it is: those who played in it and, until it is over, those at the table."""
    played = session.participants()
    return sorted(played if played and session.score.over else played.union(session.seats))


def best_first(session: Session, seats: Iterable[int]) -> list[int]:
    """The seats by their totals, but for a winner by resignation, who leads with any total."""
    first, totals = session.first_place(), session.score.totals
    return sorted(seats, key=lambda seat: (seat not in first, -totals[seat]))


def ended_by(session: Session) -> str:
    score = session.score
    if score.abandoned:
        return "abandoned"
    if score.stopped or session.has_no_score:
        return "resignation" if session.was_resigned else "finish"
    return "play" if score.over else ""


def result_for(session: Session, seat: int) -> str:
    first = session.first_place()
    if seat not in first:
        return "lost" if first else "abandoned" if session.score.abandoned else "unfinished"
    return "won" if len(first) == 1 else "drawn"


def who_beat_whom(session: Session) -> str:
    """The outcome, winner first. Among more than two, each score stands by its name."""
    first, totals = session.first_place(), session.score.totals
    seats = best_first(session, seats_listed(session))
    names, figures = [session.players[seat] for seat in seats], [totals[seat] for seat in seats]
    how = " by resignation" if session.was_resigned else ""
    if session.score.abandoned:
        return f"{listed(names)}: abandoned"
    if session.has_no_score:
        return (
            f"{names[0]} beat {listed(names[1:])}" if len(first) == 1 else f"{listed(names)} drew"
        )
    if len(seats) != 2:
        verb = "drew" if len(first) > 1 else f"won{how}"
        outcome = f"{listed(names[: len(first)])} {verb}" if first else "Unfinished"
        return f"{outcome} ({with_figures(names, figures)})"
    score = (" to " if min(figures) < 0 else "-").join(map(str, figures))
    if len(first) == 1:
        return f"{names[0]} beat {names[1]}{how and f'{how}, at'} {score}"
    return f"{listed(names)} {f'drew {score}' if first else f'stand at {score}, unfinished'}"


def listed_line(match: Found[Brief]) -> str:
    path, started, brief = match
    day = dates.day_of(started).isoformat() if started else "undated"
    return f"{day:<10}  {path}  {brief.sentence}. {brief.ending}."


def listed_json(match: Found[Brief]) -> Json:
    path, started, brief = match
    return {"file": path, "started": started and dates.in_iso_form(started), **brief.json}
