"""Results to paste into a chat: narrow, and with nothing that has to line up."""

from collections.abc import Iterable, Iterator

from referee.base.text import counted, printable
from referee.base.width import line_ranges
from referee.games import find_game
from referee.reports import summary
from referee.session import dates
from referee.session.hands import Hand
from referee.session.session import Session
from referee.storage.search import Found

WIDTH = 40


def match_text(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    return _wrapped(_pad(session, hands))


def season_text(matches: Iterable[tuple[str, Session]]) -> Iterator[str]:
    return _wrapped(_standings(matches))


def _pad(session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    settings = session.settings
    yield settings.describe()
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


def _standings(matches: Iterable[tuple[str, Session]]) -> Iterator[str]:
    from referee.reports import standings, stats

    found = [Found(path, s.settings.started, stats.facts_of(s)) for path, s in matches]
    days = sorted({dates.day_of(match.started).isoformat() for match in found if match.started})
    yield f"Standings after {counted(len(found), 'match', 'matches')}"
    if days:
        yield " to ".join(dict.fromkeys([days[0], days[-1]]))
    for key, records in stats.stats_by_game(found).items():
        yield from ("", find_game(key).title)
        for place, record in enumerate(standings.ranked(records), 1):
            rating = standings.rating_of(record)
            yield f"{place}. {record.name}" + (f", rated {rating}" if rating else "")
            for what, won, played in (
                ("Matches", record.matches_won, record.matches),
                (f"{find_game(key).hand_word.capitalize()}s", record.hands_won, record.hands),
            ):
                if played:
                    yield f"    {what} won: {won} of {played} ({standings.percentage(won, played)})"
        if any(standings.rating_of(record).endswith("?") for record in records):
            yield standings.FEW_HANDS_NOTE


def _wrapped(lines: Iterable[str]) -> Iterator[str]:
    for text in map(printable, lines):
        yield from (text[part] + "\n" for part in line_ranges(text, WIDTH))
