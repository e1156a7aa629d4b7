"""A match of which only the final score, or only the winner, is known."""

import re

from referee.core.entry import Entry, MatchVerb
from referee.core.match import Ending, Points
from referee.session.replay import enter, with_entries
from referee.session.session import Session


def with_result(session: Session, totals: str) -> Session:
    """The match finished at these typed totals. A slash or any dash may part them."""
    points, ending, length = session.settings.match_format
    is_whole_length = points is Points.CARDS and ending is Ending.HANDS and "after" not in totals
    totals = re.sub(r"(?<=\d)\s*(?:[/—‒]|\bto\b)\s*", " ", totals)
    after = f" after {length}" if is_whole_length else ""
    return finished(enter(session, f"score {totals}{after}"))


def with_totals(session: Session, totals: tuple[int, ...], hands: int | None) -> Session:
    return with_entries(session, Entry(MatchVerb.SCORE, scores=totals, after=hands))


def finished(session: Session) -> Session:
    return session if session.score.over else with_entries(session, Entry(MatchVerb.FINISH))


def resigned_to(session: Session, winner: int) -> Session:
    """The match given to this seat. Only one of two can resign, so any others leave first."""
    *others, last = (seat for seat in session.seats if seat != winner)
    leaving = (Entry(MatchVerb.LEAVES, seat) for seat in others)
    return with_entries(session, *leaving, Entry(MatchVerb.RESIGNS, last))


def with_only_a_winner(session: Session, winner: int | None) -> Session:
    """The match won by this seat, or with None drawn. No entry says that, so it is never saved."""
    return session._replace(score=session.score._replace(over=True, awarded_to=winner))
