"""Many matches as a web page: the standings, head to head, and the results by date."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from referee.base.text import counted, listed
from referee.core.players import name_key
from referee.games import find_game
from referee.reports.exports.web_page import in_words, render
from referee.reports.season import listing
from referee.reports.season.ranking import RankBy, footnotes, ranked, rating_of
from referee.reports.season.stats import Matches, PlayerStats, facts_of, stats_by_game
from referee.session.dates import day_of
from referee.storage.search.search import Found

_LATEST_RESULTS_SHOWN = 12
_MOST_RESULTS_UNFOLDED = 42


class _Standing(NamedTuple):
    """A player's line of the standings. `form` has their latest results, the newest last."""

    rank: int
    record: PlayerStats
    rating: str
    form: list[str]


class _Table(NamedTuple):
    title: str
    hand_word: str
    standings: list[_Standing]
    footnotes: list[str]


def season_html(matches: Matches, rank_by: RankBy, title: str = "") -> Iterator[str]:
    found = []
    by_day: dict[date | None, list[tuple[str, str]]] = defaultdict(list)
    form: dict[tuple[str, str], list[str]] = defaultdict(list)
    for path, session in matches:
        started, game = session.settings.started, session.game
        found.append(Found(path, started, facts_of(session)))
        if session.participants():
            by_day[started and day_of(started)].append((game.title, listing.who_beat_whom(session)))
        for seat in session.participants() if session.score.over else ():
            form[game.key, name_key(session.players[seat])].append(
                listing.result_for(session, seat)
            )

    tables = []
    for key, records in stats_by_game(found).items():
        kind = find_game(key)
        standings = [
            _Standing(
                rank,
                r,
                rating_of(r, rank_by),
                form[key, name_key(r.name)][-_LATEST_RESULTS_SHOWN:],
            )
            for rank, r in ranked(records, rank_by)
        ]
        tables.append(
            _Table(kind.title, kind.hand_word, standings, footnotes(kind, records, rank_by))
        )
    days = sorted(filter(None, by_day))
    played = counted(sum(map(len, by_day.values())), "match", "matches")
    span = " to ".join(map(in_words, dict.fromkeys(days[:1] + days[-1:])))
    games = listed(table.title for table in tables)
    results = [(in_words(day) if day else "Undated", by_day[day]) for day in by_day]
    shown = accumulate(len(of_the_day) for _, of_the_day in reversed(results))
    folded = min(sum(count > _MOST_RESULTS_UNFOLDED for count in shown), len(results) - 1)
    return render(
        "season.html",
        title=title,
        headline=games,
        about=filter(None, [played, span]),
        tables=[table for table in tables if table.standings],
        by_points=rank_by is RankBy.WINS,
        earlier=results[:folded],
        latest=results[folded:],
    )
