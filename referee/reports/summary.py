"""A match in a sentence, and as the JSON that scripts rely on."""

from referee.base.refusal import Refusal
from referee.base.tomlfile import Document
from referee.core.game import Review
from referee.core.match import Result
from referee.session.replay import Session


def score_line(session: Session) -> str:
    """As in "Ann 2, Bob 1"."""
    return _by_name(session, session.standing.totals)


def _by_name(session: Session, figures: tuple[int, ...]) -> str:
    named = zip(session.settings.players, figures, strict=True)
    return ", ".join(f"{name} {figure}" for name, figure in named)


def outcome(session: Session) -> str:
    """How the match ended, or why it has not. Empty where there is nothing to say."""
    standing, match_format = session.standing, session.settings.format
    if standing.winner is not None:
        early = match_format.ending == "best_of" and standing.played < match_format.length
        reason = "cannot be caught, and " if early else ""
        return f"{session.settings.players[standing.winner]} {reason}wins the match."
    if standing.over:
        return "The match is drawn."
    if match_format.is_level_on_target(standing):
        return "The target is reached but the lead is shared, so play goes on (ruling)."
    return ""


def name_of(session: Session, seat: int | None) -> str | None:
    return None if seat is None else session.settings.players[seat]


def status_json(path: str, session: Session) -> Document:
    return {
        "file": path,
        "game": session.settings.game.key,
        "players": list(session.settings.players),
        "entries": len(session.entries),
        "totals": list(session.standing.totals),
        "over": session.standing.over,
        "winner": name_of(session, session.standing.winner),
        "results": [result_json(session, result) for result in session.results],
        **session.view().json,
        "error": session.fault and _error_json(session.fault),
    }


def unusable_json(path: str, refusal: Refusal) -> Document:
    return {"file": path, "error": _error_json(refusal)}


def _error_json(refusal: Refusal) -> Document:
    return {"code": refusal.code.value, "entry": refusal.entry, "message": refusal.message}


def result_json(session: Session, result: Result) -> Document:
    rounds = {} if result.rounds_won is None else {"rounds_won": list(result.rounds_won)}
    return {"winner": name_of(session, result.winner), "points": list(result.points), **rounds}


def review_json(session: Session, review: Review) -> Document:
    declare = review.declare and {
        "player": name_of(session, review.declare.seat),
        "verdict": review.declare.verdict,
        "chance": review.declare.chance,
    }
    return {"declare": declare, **review.json}


def result_line(session: Session, result: Result) -> str:
    """As in "Ann won (Ann 25, Bob 3)"."""
    winner = name_of(session, result.winner)
    figures = session.settings.format.figures(result)
    verdict = f"{winner} won" if winner else "Drawn"
    if not figures or not any(figures):
        return verdict
    return f"{verdict} ({_by_name(session, figures)})"
