"""Results to paste into a chat: narrow, and with nothing that has to line up."""

from collections.abc import Iterable, Iterator

from referee.base.text import counted, listed, printable
from referee.base.width import line_ranges
from referee.games import find_game
from referee.reports import listing, standings, stats, summary
from referee.session import dates
from referee.session.hands import Hand
from referee.session.session import Session

WIDTH = 40


def match_text(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    return _wrapped(_pad(session, hands))


def standings_text(matches: Iterable[tuple[str, Session]]) -> Iterator[str]:
    return _wrapped(_standings(matches))


def matches_text(matches: Iterable[tuple[str, Session]]) -> Iterator[str]:
    """Who beat whom, in a line for each match."""
    for _, session in matches:
        started = session.settings.started
        day = f"{dates.day_of(started)} " if started else ""
        yield printable(f"{day}{session.game.title}: {_who_beat_whom(session)}") + "\n"


def _who_beat_whom(session: Session) -> str:
    first, totals = session.first_place(), session.score.totals
    seats = sorted(listing.seats_listed(session), key=lambda s: (s not in first, -totals[s]))
    ahead = listed(session.players[seat] for seat in seats if seat in first) if first else ""
    behind = [session.players[seat] for seat in seats if seat not in first]
    score = (" to " if min(totals) < 0 else "-").join(str(totals[seat]) for seat in seats)
    if not first:
        return f"{listed(behind)} stand at {score}, unfinished"
    if len(first) > 1:
        return f"{ahead} drew {score}" + (f", ahead of {listed(behind)}" if behind else "")
    how = "by resignation, at " if listing.ended_by(session) == "resignation" else ""
    return f"{ahead} beat {listed(behind)} {how}{score}"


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
    found = stats.facts_of_each(matches)
    days = sorted({dates.day_of(match.started).isoformat() for match in found if match.started})
    played = sum(bool(match.digest.participants) for match in found)
    yield f"Standings after {counted(played, 'match', 'matches')}"
    if days:
        yield " to ".join(dict.fromkeys([days[0], days[-1]]))
    for key, records in stats.stats_by_game(found).items():
        yield from ("", find_game(key).title)
        for place, record in standings.ranked(records):
            rating = standings.rating_of(record)
            yield f"{place}. {record.name}" + (f", rated {rating}" if rating else "")
            for what, won, played in (
                ("Matches", record.matches_won, record.matches),
                (f"{find_game(key).hand_word.capitalize()}s", record.hands_won, record.hands),
            ):
                if played:
                    yield f"    {what} won: {won} of {played} ({standings.percentage(won, played)})"
        yield from standings.footnotes(records)


def _wrapped(lines: Iterable[str]) -> Iterator[str]:
    for text in map(printable, lines):
        yield from (text[part] + "\n" for part in line_ranges(text, WIDTH))
