"""A season as it is published each week: its standings, who has moved, and what was skipped."""

from datetime import date
from typing import NamedTuple

from referee.base.text import counted, listed
from referee.core.game import AnyGame
from referee.games import find_game
from referee.reports.season.ranking import Figure, RankBy, parting_figures, ranked
from referee.reports.season.stats import Matches, PlayerStats, is_counted, stats_by_game
from referee.session import dates


class Place(NamedTuple):
    """One line of the standings. `climb` is the number of places gained, negative if lost."""

    rank: int
    record: PlayerStats
    climb: int

    @property
    def movement(self) -> str:
        """The climb as it is shown, such as "▲2" or "▼1". Empty if the player has not moved."""
        return f"{'▲' if self.climb > 0 else '▼'}{abs(self.climb)}" if self.climb else ""


class LeagueTable(NamedTuple):
    """One game's standings. `everybody` also has the players who have no result yet.

    `figures` are those that part players who are level.
    """

    game: type[AnyGame]
    places: list[Place]
    everybody: list[PlayerStats]
    figures: list[Figure]
    movement_note: str


class League(NamedTuple):
    """What a season's export is made from. The `matches` are in order of date."""

    matches: Matches
    rank_by: RankBy
    title: str = ""
    bad_rows: int = 0
    bad_files: int = 0

    @property
    def days(self) -> list[date]:
        """The days on which a match that counts was played, the earliest first."""
        return sorted({day for match in filter(is_counted, self.matches) if (day := match.evening)})

    @property
    def size(self) -> str:
        """The number of matches that have a result, in words such as "40 matches"."""
        finished = sum(is_counted(match) and bool(match.first_place) for match in self.matches)
        return counted(finished, "match", "matches")

    @property
    def period(self) -> str:
        """The first and last day of play, as "5 March 2026 to 12 March 2026", or ""."""
        days = self.days
        return " to ".join(dict.fromkeys(map(dates.in_words, days[:1] + days[-1:])))

    @property
    def skipped_note(self) -> str:
        """A sentence that says how many rows and files were bad. Empty if none was."""
        counts = {"row": self.bad_rows, "file": self.bad_files}
        parts = [counted(number, noun) for noun, number in counts.items() if number]
        verb = "was" if sum(counts.values()) == 1 else "were"
        return f"{listed(parts)} had a problem, and {verb} not counted." if parts else ""

    def tables(self) -> list[LeagueTable]:
        """Returns each game's standings, with the movement since before the latest day of play."""
        days = self.days
        return [
            self._table(find_game(key), everybody, days)
            for key, everybody in stats_by_game(self.matches).items()
        ]

    def _table(
        self, game: type[AnyGame], everybody: list[PlayerStats], days: list[date]
    ) -> LeagueTable:
        matches = [match for match in self.matches if match.game is game]
        earlier = [match for match in matches if (day := match.evening) and days and day < days[-1]]
        # An undated match may have been played before the latest day or on it.
        has_undated = any(is_counted(match) and not match.day for match in matches)
        before = {} if has_undated else self._ranks(earlier)
        places = [
            Place(rank, record, climb=before.get(record.name, rank) - rank)
            for rank, record in ranked(everybody, self.rank_by)
        ]
        note = ""
        if any(place.climb for place in places):
            note = f"▲▼ show places moved on {dates.in_words(days[-1])}."
        elif has_undated and earlier:
            note = "Who has moved is not shown, since not every match has a date."
        return LeagueTable(
            game, places, everybody, parting_figures(game, everybody, self.rank_by), note
        )

    def _ranks(self, matches: Matches) -> dict[str, int]:
        """Returns each player's rank, by name, after these matches of one game."""
        return {
            record.name: rank
            for records in stats_by_game(matches).values()
            for rank, record in ranked(records, self.rank_by)
        }
