"""Results to paste into a chat: narrow, and with nothing that has to line up."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from referee.base.text import counted, nth, printable
from referee.base.width import line_ranges
from referee.games import find_game
from referee.reports import summary
from referee.reports.season import listing, stats
from referee.reports.season.ranking import RankBy, footnotes, ranked, rating_of
from referee.reports.season.stats import Matches
from referee.session import dates
from referee.session.hands import Hand
from referee.session.session import Session

WIDTH = 40
_NO_BREAK = "\xa0"


def match_text(
    path: str, session: Session, hands: Iterable[Hand], title: str = ""
) -> Iterator[str]:
    return _wrapped(chain(filter(None, [title]), _pad(session, hands)), session.players)


def standings_text(matches: Matches, rank_by: RankBy, title: str = "") -> Iterator[str]:
    return _wrapped(chain(filter(None, [title]), _standings(matches, rank_by)))


def matches_text(matches: Matches, rank_by: RankBy, title: str = "") -> Iterator[str]:
    """Who beat whom, match by match."""
    yield from _wrapped(filter(None, [title]))
    for match in matches:
        day = f"{match.day} " if match.day else ""
        text = f"{day}{match.game.title}: {listing.who_beat_whom(match)}"
        yield from _wrapped([text], match.players)


def _pad(session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    settings = session.settings
    yield session.settings.describe()
    if settings.started:
        yield dates.day_of(settings.started).isoformat()
    yield ""
    yield from summary.events(session, session.opening_remarks())
    for hand in hands:
        if hand.number:
            yield f"{hand.number}. {summary.result_line(session, hand.settled)}"
            yield f"    Score: {summary.by_name(session, hand.totals, hand.settled.absent)}"
        yield from summary.events(session, hand.remarks)
    yield ""
    yield "Final score" if session.score.over else "Score so far"
    yield from map("{}: {}".format, session.players, session.score.totals)
    yield from filter(None, [summary.outcome(session), summary.uncounted(session)])


def _standings(matches: Matches, rank_by: RankBy) -> Iterator[str]:
    """A line for each player. A chat would number "1. 1. 3." afresh, so a rank is "1st"."""
    days = sorted({match.day.isoformat() for match in matches if match.day})
    played = sum(map(stats.is_counted, matches))
    yield f"Standings after {counted(played, 'match', 'matches')}"
    if days:
        yield " to ".join(dict.fromkeys([days[0], days[-1]]))
    for key, records in stats.stats_by_game(matches).items():
        game = find_game(key)
        yield from ("", f"{game.title}: Won, Drawn, Lost")
        for place, record in ranked(records, rank_by):
            figures = [f"W{record.matches_won} D{record.matches_drawn} L{record.matches_lost}"]
            if rank_by is RankBy.WINS:
                figures.append(f"{record.match_points:g} pt{'s' * (record.match_points != 1)}")
            elif rating := rating_of(record):
                figures.append(f"rated {rating}")
            yield f"{nth(place)} {record.name}: {', '.join(figures)}"
        yield from footnotes(game, records, rank_by, shows_ratings=rank_by is RankBy.RATING)


def _wrapped(lines: Iterable[str], names: Iterable[str] = ()) -> Iterator[str]:
    """The lines within the width. None is broken between one of the names and its score."""
    with_a_score = "|".join(rf"{re.escape(name)} -?\d+" for name in names)
    for text in map(printable, lines):
        held = re.sub(with_a_score, lambda pair: pair[0].replace(" ", _NO_BREAK), text)
        yield from (text[part] + "\n" for part in line_ranges(held, WIDTH))
