"""A match of which only the final score is known."""

import re

from referee.core.match import Ending, Points
from referee.session.replay import enter
from referee.session.session import Session


def with_result(session: Session, totals: str) -> Session:
    """The match finished at these typed totals. A slash or any dash may part them."""
    points, ending, length = session.settings.match_format
    is_whole_length = points is Points.CARDS and ending is Ending.HANDS and "after" not in totals
    totals = re.sub(r"(?<=\d)\s*(?:[/—‒]|\bto\b)\s*", " ", totals)
    after = f" after {length}" if is_whole_length else ""
    session = enter(session, f"score {totals}{after}")
    return session if session.score.over else enter(session, "finish")
