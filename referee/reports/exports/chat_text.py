"""Exports results as plain text for a chat app: short lines, and no columns to align."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from referee.base.text import nth, printable
from referee.base.width import columns, line_ranges
from referee.reports import summary
from referee.reports.season import listing
from referee.reports.season.league import League, Place
from referee.reports.season.ranking import (
    Figure,
    RankBy,
    footnotes,
    rating_footnotes,
    rating_of,
    share_of_matches,
)
from referee.session import dates
from referee.session.hands import Hand
from referee.session.match_record import MatchRecord
from referee.session.session import Session

WIDTH = 40
_NO_BREAK = "\xa0"
_INDENT = "    "


def match_text(
    path: str, session: Session, hands: Iterable[Hand], title: str = ""
) -> Iterator[str]:
    return _wrapped(chain(filter(None, [title]), _pad(session, hands)), session.players)


def season_text(league: League) -> Iterator[str]:
    """Yields the week's message: the latest day's results, and then the standings."""
    title = [league.title] if league.title else []
    return _wrapped(chain(title, _latest_results(league), _standings(league), _skipped(league)))


def matches_text(league: League) -> Iterator[str]:
    """Yields who beat whom, for every match."""
    results = (
        f"{match.day or ''} {_unbroken(match.game.title)}: {_result(match)}".lstrip()
        for match in league.matches
    )
    return _wrapped(chain(filter(None, [league.title]), results, _skipped(league)))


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


def _latest_results(league: League) -> Iterator[str]:
    """Yields the results of the latest day of play, game by game, if any match has a date."""
    for day in league.days[-1:]:
        matches = [match for match in league.matches if match.evening == day and match.participants]
        for game in sorted({match.game.title for match in matches}, reverse=True):
            yield f"{game}: results of {dates.in_words(day)}"
            for match in matches:
                yield from _hanging(_result(match)) if match.game.title == game else ()
            yield ""


def _result(match: MatchRecord) -> str:
    return listing.who_beat_whom(match, keep_whole=_unbroken)


def _standings(league: League) -> Iterator[str]:
    rank_by = league.rank_by
    yield from filter(None, [f"Standings after {league.size}", league.period])
    for game, places, everybody, figures, movement_note in league.tables():
        drawn = ", Drawn" if any(record.matches_drawn for record in everybody) else ""
        yield from ("", f"{game.title}: Won{drawn}, Lost (% won)")
        lines = [(_place(place, figures, rank_by), _record(place)) for place in places]
        # If any player needs two lines, all get two, so that the eye can run down the list.
        needs_two = any(columns(f"{place} {record}") > WIDTH for place, record in lines)
        for place, record in lines:
            yield from (
                [*_hanging(place.removesuffix(",")), _INDENT + record]
                if needs_two
                else [f"{place} {record}"]
            )
        yield from footnotes(game, everybody, rank_by)
        yield from rating_footnotes(everybody, rank_by) if rank_by is RankBy.RATING else ()
        yield from filter(None, [movement_note])


def _place(place: Place, figures: list[Figure], rank_by: RankBy) -> str:
    """Returns a player's place and the figures behind it, as "2nd Ann: 3 pts, hands 56%,"."""
    record, shown = place.record, []
    if rank_by is RankBy.WINS:
        shown.append(f"{record.match_points:g} pt{'s' * (record.match_points != 1)}")
    elif rating := rating_of(record):
        shown.append(f"rated {rating}")
    parting = (figure for figure in figures if record.name in figure.by_name)
    shown += (figure.template.format(figure.by_name[record.name]) for figure in parting)
    # A chat would renumber "1. 1. 3." as a list, so a rank is written "1st".
    return " ".join([f"{nth(place.rank)} {record.name}:", *(_unbroken(f"{s},") for s in shown)])


def _record(place: Place) -> str:
    """Returns a player's matches and movement, as "W2 D1 L1 (50%) ▲1", with no D for no draws."""
    record = place.record
    drawn = f" D{record.matches_drawn}" if record.matches_drawn else ""
    share = f" ({share_of_matches(record)})" if record.matches else ""
    return f"W{record.matches_won}{drawn} L{record.matches_lost}{share} {place.movement}".rstrip()


def _skipped(league: League) -> list[str]:
    return ["", league.skipped_note] if league.skipped_note else []


def _hanging(item: str) -> list[str]:
    """Wraps an item of a list, and indents the rest so that it is not read as the next item."""
    first = item[next(line_ranges(item, WIDTH))]
    rest = item[len(first) :].lstrip()
    lines = [rest[part] for part in line_ranges(rest, WIDTH - len(_INDENT))] if rest else []
    return [first, *(_INDENT + line for line in lines)]


def _unbroken(text: str) -> str:
    return text.replace(" ", _NO_BREAK)


def _wrapped(lines: Iterable[str], names: Sequence[str] = ()) -> Iterator[str]:
    """Wraps the lines to WIDTH, never at a no-break space or between a name and its score."""
    with_a_score = "|".join(rf"{re.escape(name)} -?\d+" for name in names)
    for text in map(printable, lines):
        held = re.sub(with_a_score, lambda pair: _unbroken(pair[0]), text) if names else text
        yield from (held[part].replace(_NO_BREAK, " ") + "\n" for part in line_ranges(held, WIDTH))
