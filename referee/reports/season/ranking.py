"""Orders the standings, and gives the figures and footnotes that explain that order."""

from collections.abc import Callable
from enum import StrEnum
from itertools import groupby, repeat
from typing import NamedTuple

from referee.base.text import listed
from referee.core.game import AnyGame
from referee.reports.season.stats import PlayerStats

FEW_HANDS = 20
_MOST_EXTRA_DECIMALS = 6


class RankBy(StrEnum):
    RATING = "rating"
    WINS = "wins"


class Figure(NamedTuple):
    """A figure that parts players who are otherwise level, such as their share of hands won.

    `by_name` has it only for those who are level. `heading` and `short` head its column, and
    `template` puts it in a line of text. `phrase` follows "Ranked by".
    """

    heading: str
    short: str
    template: str
    phrase: str
    by_name: dict[str, str]


def ranked(records: list[PlayerStats], rank_by: RankBy) -> list[tuple[int, PlayerStats]]:
    """Returns (rank, record) for each player who has played, best first. Ties share a rank."""

    def merit(record: PlayerStats) -> tuple[float, ...]:
        return _merit(record, rank_by)

    places: list[tuple[int, PlayerStats]] = []
    for _, equals in groupby(sorted(filter(_has_played, records), key=merit, reverse=True), merit):
        places += zip(repeat(len(places) + 1), equals)
    return places


def _merit(record: PlayerStats, rank_by: RankBy) -> tuple[float, ...]:
    """Returns what the order goes by, the weightiest first. The last is the share of hands."""
    hands = record.hands_won / (record.hands or 1)
    if rank_by is RankBy.WINS:
        return record.match_points, hands
    rating = round(record.rating) if record.rating and record.hands else 0
    is_settled = bool(rating) and record.hands >= FEW_HANDS
    return is_settled, rating, record.match_points / (record.matches or 1), hands


def _has_played(record: PlayerStats) -> bool:
    return bool(record.hands or record.matches)


def parting_figures(
    game: type[AnyGame], records: list[PlayerStats], rank_by: RankBy
) -> list[Figure]:
    """Returns the figures, other than points or rating, that have decided anybody's place."""
    merits = {record.name: _merit(record, rank_by) for _, record in ranked(records, rank_by)}
    figures = []
    if rank_by is RankBy.RATING:
        by_name = _parted(merits, -2, lambda value, extra: f"{value:.{2 + extra}f}")
        phrase = "points a match (win 1, draw 0.5)"
        figures.append(Figure("Points a match", "Pts/P", "{} pts a match", phrase, by_name))
    by_name = _parted(merits, -1, lambda value, extra: percentage(value, 1, extra))
    unit = unit_of(game, records)
    if unit:
        template, phrase = f"{unit}s {{}}", f"the share of {unit}s won"
    else:
        template, phrase = "scored {}", "the share of all that was scored in their matches"
    figures.append(Figure(share_heading(unit), share_heading(unit), template, phrase, by_name))
    return [figure for figure in figures if figure.by_name]


def _parted(
    merits: dict[str, tuple[float, ...]], place: int, written: Callable[[float, int], str]
) -> dict[str, str]:
    """Returns a figure, by name, for those who are level up to this place in their merits.

    It is empty if the figure parts nobody. Each is `written` with as many extra decimals as it
    takes to differ from its neighbours.
    """
    figures: dict[str, str] = {}
    parts_anybody = False
    for _, level in groupby(merits, lambda name: merits[name][:place]):
        values = {name: merits[name][place] for name in level}
        different = set(values.values())
        for extra in range(_MOST_EXTRA_DECIMALS):
            if len({written(value, extra) for value in different}) == len(different):
                break
        if len(values) > 1:
            figures |= {name: written(value, extra) for name, value in values.items()}
        parts_anybody |= len(different) > 1
    return figures if parts_anybody else {}


def unit_of(game: type[AnyGame], records: list[PlayerStats]) -> str:
    """Returns what the players' totals count, such as "hand", or "" if a sheet left that open."""
    return "" if any(record.has_totals_without_a_unit for record in records) else game.hand_word


def won_heading(unit: str) -> str:
    """Returns the heading over figures such as "49 of 156"."""
    return f"{unit.capitalize()}s won" if unit else "Scored"


def share_heading(unit: str) -> str:
    """Returns the heading over a player's share of hands won, such as "31%"."""
    return f"{unit.capitalize()}s %" if unit else "Scored %"


def footnotes(game: type[AnyGame], records: list[PlayerStats], rank_by: RankBy) -> list[str]:
    """Returns sentences that say how the players are ranked, and who is not ranked yet."""
    notes = _order(game, records, rank_by) if sum(map(_has_played, records)) > 1 else []
    if waiting := [record.name for record in records if not _has_played(record)]:
        notes.append(f"Not ranked, with no result yet: {listed(waiting)}.")
    return notes


def rating_footnotes(records: list[PlayerStats], rank_by: RankBy) -> list[str]:
    """Returns the sentence that explains the ? after a rating, if any rating has one."""
    if not any(rating_of(record).endswith("?") for record in records):
        return []
    last = " It ranks after the others." if rank_by is RankBy.RATING else ""
    return [f"? marks a rating from fewer than {FEW_HANDS} hands.{last}"]


def _order(game: type[AnyGame], records: list[PlayerStats], rank_by: RankBy) -> list[str]:
    """Says what the order goes by. It names a tie-break only if that was used."""
    phrases = [figure.phrase for figure in parting_figures(game, records, rank_by)]
    ratings = [rating_of(record) for record in records if _has_played(record)]
    notes = []
    if rank_by is RankBy.WINS:
        phrases.insert(0, "points (win 1, draw 0.5)")
    elif any(ratings):
        phrases.insert(0, f"rating, which goes by {game.hand_word}s won, and against whom")
        notes = [] if all(ratings) else ["Those with no rating come last."]
    return [f"Ranked by {', then by '.join(phrases)}.", *notes] if phrases else []


def rating_of(record: PlayerStats) -> str:
    """Formats a rating, with ? if it rests on few hands. Returns "" if the player has none."""
    if record.rating is None or not record.hands:
        return ""
    return f"{record.rating:.0f}{'?' if record.hands < FEW_HANDS else ''}"


def share_of_matches(record: PlayerStats) -> str:
    """Returns the share of their matches that a player has won. A draw is no part of it."""
    return percentage(record.matches_won, record.matches)


def percentage(won: float, played: int, decimals: int = 0) -> str:
    """Returns a share such as "63%", never rounded to 0% or 100%. It is "-" if none were played."""
    if won in (0, played):
        return f"{won / played:.0%}" if played else "-"
    least = 0.01 / 10**decimals
    return f"{min(max(won / played, least), 1 - least):.{decimals}%}"
