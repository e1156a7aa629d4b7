"""A match in a sentence, and as the JSON that scripts rely on."""

from enum import StrEnum

from referee.base.refusal import Refusal
from referee.base.tomlfile import Document
from referee.core.entry import Entry
from referee.core.match import Ending, Result
from referee.session.hands import Hand
from referee.session.session import Session


def score_line(session: Session) -> str:
    """As in "Ann 2, Bob 1"."""
    return _by_name(session, session.standing.totals)


def _by_name(session: Session, figures: tuple[int, ...]) -> str:
    named = zip(session.players, figures, strict=True)
    return ", ".join(f"{name} {figure}" for name, figure in named)


def outcome(session: Session) -> str:
    """How the match ended, or why it has not. Empty where there is nothing to say."""
    standing, match_format = session.standing, session.settings.format
    if standing.winner is not None:
        early = match_format.ending is Ending.BEST_OF and standing.played < match_format.length
        reason = "cannot be caught, and " if early else ""
        return f"{session.players[standing.winner]} {reason}wins the match."
    if standing.over:
        return "The match is drawn."
    if match_format.is_level_on_target(standing):
        return "The target is reached but the lead is shared, so play goes on (ruling)."
    return ""


def name_of(session: Session, seat: int | None) -> str | None:
    return None if seat is None else session.players[seat]


def status_json(path: str, session: Session) -> Document:
    return {
        "file": path,
        "game": session.game.key,
        "players": list(session.players),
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


def remark(session: Session, entry: Entry[StrEnum]) -> str:
    """An entry that is no part of the play, as a scoresheet gives it."""
    return entry.text if entry.seat is None else f"{session.players[entry.seat]}: {entry.text}"


def hand_title(session: Session, hand: Hand) -> str:
    word = session.game.hand_word
    if hand.result is None:
        return f"{word.capitalize()} {session.standing.played + 1}: in play"
    if hand.number is None:
        return f"Void {word}"
    return f"{word.capitalize()} {hand.number}: {result_line(session, hand.result)}"


def result_line(session: Session, result: Result) -> str:
    """As in "Ann won (Ann 25, Bob 3)"."""
    winner = name_of(session, result.winner)
    figures = session.settings.format.figures(result)
    verdict = f"{winner} won" if winner else "Drawn"
    if not figures or not any(figures):
        return verdict
    return f"{verdict} ({_by_name(session, figures)})"
