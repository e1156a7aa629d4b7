"""Many matches as a web page: the standings, head to head, and the results, the newest first."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from referee.base.text import counted, listed
from referee.core.game import AnyGame
from referee.games import find_game
from referee.reports.exports.web_page import in_words, render
from referee.reports.season.listing import who_beat_whom
from referee.reports.season.ranking import RankBy, footnotes, ranked, rating_of
from referee.reports.season.stats import Matches, PlayerStats, is_counted, stats_by_game

_MOST_RESULTS_UNFOLDED = 42


class _Table(NamedTuple):
    game: type[AnyGame]
    places: list[tuple[int, PlayerStats]]
    footnotes: list[str]


def season_html(matches: Matches, rank_by: RankBy, title: str = "") -> Iterator[str]:
    tables = [
        _Table(game := find_game(key), ranked(records, rank_by), footnotes(game, records, rank_by))
        for key, records in stats_by_game(matches).items()
    ]
    by_day = defaultdict(list)
    for match in filter(lambda match: match.participants, matches):
        day = in_words(match.day) if match.day else "Undated"
        by_day[day].append((match.game.title, who_beat_whom(match)))
    evenings = list(by_day.items())[::-1]
    so_far = accumulate(len(results) for _, results in evenings)
    unfolded = max(sum(count <= _MOST_RESULTS_UNFOLDED for count in so_far), 1)
    days = [day for day in by_day if day != "Undated"]
    played = counted(sum(map(is_counted, matches)), "match", "matches")
    return render(
        "season.html",
        title=title,
        headline=listed(dict.fromkeys(sorted((m.game.title for m in matches), reverse=True))),
        about=filter(None, [played, " to ".join(dict.fromkeys(days[:1] + days[-1:]))]),
        tables=[table for table in tables if table.places],
        rating_of=rating_of,
        by_points=rank_by is RankBy.WINS,
        latest=evenings[:unfolded],
        earlier=evenings[unfolded:],
    )
