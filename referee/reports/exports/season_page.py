"""Many matches as a web page: the standings, head to head, and the results, the newest first."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import partial
from html import escape
from itertools import accumulate
from typing import NamedTuple

from referee.base.text import listed, printable
from referee.reports.exports.web_page import render
from referee.reports.season import ranking
from referee.reports.season.league import League
from referee.reports.season.listing import who_beat_whom
from referee.reports.season.stats import Matches
from referee.session.dates import in_words
from referee.session.match_record import MatchRecord

# A screen folds away the days after this many results. Paper has them all.
_MOST_RESULTS_UNFOLDED = 42
# A name of more characters would run into the next column of results, so it may wrap.
_WIDEST_UNBROKEN = 26


class _Day(NamedTuple):
    """The matches of one day, under the title of each game."""

    heading: str
    matches_by_game: dict[str, list[MatchRecord]]


def season_html(league: League) -> Iterator[str]:
    """Yields the season's page, piece by piece."""
    days = _days_newest_first(league.matches)
    so_far = accumulate(sum(map(len, day.matches_by_game.values())) for day in days)
    unfolded = max(sum(count <= _MOST_RESULTS_UNFOLDED for count in so_far), 1)
    games = sorted({match.game.title for match in league.matches}, reverse=True)
    return render(
        "season.html",
        title=league.title,
        headline=listed(games),
        about=filter(None, [league.size, league.period]),
        cautions=list(filter(None, [league.skipped_note])),
        tables=[table for table in league.tables() if table.places],
        rank_by=league.rank_by,
        ranking=ranking,
        result_as_html=partial(who_beat_whom, keep_whole=_unbroken_html),
        has_several_games=len(games) > 1,
        latest=days[:unfolded],
        earlier=days[unfolded:],
    )


def _days_newest_first(matches: Matches) -> list[_Day]:
    days: dict[date | None, dict[str, list[MatchRecord]]] = defaultdict(lambda: defaultdict(list))
    for match in filter(lambda match: match.participants, matches):
        days[match.evening][match.game.title].append(match)
    newest_first = sorted(days, key=lambda day: day or date.min, reverse=True)
    return [_Day(in_words(day) if day else "Undated", days[day]) for day in newest_first]


def _unbroken_html(text: str) -> str:
    """Escapes a name or a score, and wraps it so that no line breaks inside it."""
    tag = "<bdi>" if len(text) <= _WIDEST_UNBROKEN else '<bdi class="long">'
    return f"{tag}{escape(printable(text))}</bdi>"
