"""Orders the standings, and explains that order in footnotes."""

from enum import StrEnum
from itertools import groupby, repeat

from referee.base.text import listed
from referee.core.game import AnyGame
from referee.reports.season.stats import PlayerStats

FEW_HANDS = 20


class RankBy(StrEnum):
    RATING = "rating"
    WINS = "wins"


def ranked(records: list[PlayerStats], rank_by: RankBy) -> list[tuple[int, PlayerStats]]:
    """Returns (rank, record) for each player who has played, best first. Ties share a rank."""

    def merit(record: PlayerStats) -> tuple[float, ...]:
        hands = record.hands_won / (record.hands or 1)
        if rank_by is RankBy.WINS:
            return record.match_points, hands
        rating = round(record.rating) if record.rating and record.hands else 0
        is_settled = bool(rating) and record.hands >= FEW_HANDS
        return is_settled, rating, record.match_points / (record.matches or 1), hands

    places: list[tuple[int, PlayerStats]] = []
    for _, equals in groupby(sorted(filter(_has_played, records), key=merit, reverse=True), merit):
        places += zip(repeat(len(places) + 1), equals)
    return places


def _has_played(record: PlayerStats) -> bool:
    return bool(record.hands or record.matches)


def footnotes(game: type[AnyGame], records: list[PlayerStats], rank_by: RankBy) -> list[str]:
    """Returns sentences that say how the players are ranked, and who is not ranked yet."""
    notes = [_order(game, records, rank_by)] if sum(map(_has_played, records)) > 1 else []
    if waiting := [record.name for record in records if not _has_played(record)]:
        notes.append(f"Not ranked, with no result yet: {listed(waiting)}.")
    return notes


def rating_footnotes(records: list[PlayerStats], rank_by: RankBy) -> list[str]:
    """Returns the sentence that explains the ? after a rating, if any rating has one."""
    if not any(rating_of(record).endswith("?") for record in records):
        return []
    last = " It ranks after the others." if rank_by is RankBy.RATING else ""
    return [f"? marks a rating from fewer than {FEW_HANDS} hands.{last}"]


def _order(game: type[AnyGame], records: list[PlayerStats], rank_by: RankBy) -> str:
    then = f"then by the share of {game.hand_word}s won"
    if rank_by is RankBy.WINS:
        return f"Ranked by points (win 1, draw 0.5), {then}."
    if any(rating_of(record) for record in records):
        return f"Ranked by rating, which goes by {game.hand_word}s won, and against whom."
    return f"Ranked by the share of matches won, with a draw as a half, {then}."


def rating_of(record: PlayerStats) -> str:
    """Formats a rating, with ? if it rests on few hands. Returns "" if the player has none."""
    if record.rating is None or not record.hands:
        return ""
    return f"{record.rating:.0f}{'?' if record.hands < FEW_HANDS else ''}"


def percentage(won: float, played: int) -> str:
    """Returns a share such as "63%", never rounded to 0% or 100%. It is "-" if none were played."""
    if won in (0, played):
        return f"{won / played:.0%}" if played else "-"
    return f"{min(max(won / played, 0.01), 0.99):.0%}"
