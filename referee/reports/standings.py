"""Statistics as tables for people."""

from collections.abc import Callable, Iterator
from dataclasses import astuple

from referee.core.game import AnyGame
from referee.games import find_game
from referee.reports.blocks import Block, Grid, Heading, IfItFits
from referee.reports.stats import HeadToHead, PlayerStats, StatsByGame

FEW_HANDS = 20
FEW_HANDS_NOTE = f"? marks a rating from fewer than {FEW_HANDS} hands."
_MOST_IN_A_GRID = 20

Column = Callable[[PlayerStats], object]


def standings(games: StatsByGame, *, with_months: bool = False) -> Iterator[Block]:
    for key, unranked in games.items():
        game, records = find_game(key), ranked(unranked)
        hand = game.hand_word
        yield Heading(game.title)
        yield _grid(records, _results(game))
        if any(rating_of(record).endswith("?") for record in records):
            yield from (FEW_HANDS_NOTE, "")
        yield Heading(f"{game.title}: bests")
        yield _grid(records, _bests(hand, scored=any(record.card_points for record in records)))
        if any(record.declares for record in records):
            yield Heading(f"{game.title}: declares")
            yield _grid(records, _DECLARES)
        yield from _head_to_head(game, records)
        if with_months:
            yield Heading(f"{game.title}: month by month")
            yield _months(game, records[0])


def ranked(records: list[PlayerStats]) -> list[PlayerStats]:
    """By rating or, in a game without one, by the share of matches and then of hands won."""

    def merit(record: PlayerStats) -> tuple[float, ...]:
        shares = record.matches_won / (record.matches or 1), record.hands_won / (record.hands or 1)
        return record.rating or 0, *shares

    return sorted(records, key=merit, reverse=True)


def rating_of(record: PlayerStats) -> str:
    if record.rating is None:
        return ""
    return f"{record.rating:.0f}{'?' if record.hands < FEW_HANDS else ''}"


def percentage(won: int, played: int) -> str:
    return f"{won / played:.0%}" if played else "-"


def _grid(records: list[PlayerStats], columns: dict[str, Column]) -> Grid:
    rows = [[r.name, *(str(column(r)) for column in columns.values())] for r in records]
    return Grid(["Player", *columns], rows)


def _results(game: type[AnyGame]) -> dict[str, Column]:
    hands = f"{game.hand_word.capitalize()}s"
    columns: dict[str, Column] = {"Rating": rating_of} if game.is_rated else {}
    return columns | {
        "Matches": lambda r: r.matches,
        "Won": lambda r: r.matches_won,
        "Won %": lambda r: percentage(r.matches_won, r.matches),
        f"{hands} won": lambda r: f"{r.hands_won} of {r.hands}",
        f"{hands} %": lambda r: percentage(r.hands_won, r.hands),
    }


def _bests(hand: str, *, scored: bool) -> dict[str, Column]:
    columns: dict[str, Column] = {
        "Match streak": lambda r: r.match_streak,
        f"{hand.capitalize()} streak": lambda r: r.longest_streak,
        f"Best {hand}": lambda r: "-" if r.best_hand is None else r.best_hand,
    }
    if scored:
        columns["Card points"] = lambda r: "-" if r.best_hand is None else r.card_points
    return columns


_DECLARES: dict[str, Column] = {
    "Declares right": lambda r: f"{r.declares_right} of {r.declares}",
    "Slips": lambda r: r.slips,
    "Gambles won": lambda r: f"{r.gambles_won} of {r.gambles}",
    "Expected": lambda r: f"{r.gambles_expected:.1f}",
}


def _head_to_head(game: type[AnyGame], records: list[PlayerStats]) -> Iterator[Block]:
    title, hands = f"{game.title}: head to head", f"{game.hand_word}s"
    rank = {record.name: place for place, record in enumerate(records)}
    pairs = [
        (f"{record.name} v {other}", _matches(against), _hands(against))
        for record in records
        for other, against in sorted(record.head_to_head.items(), key=lambda o: rank.get(o[0], 0))
        if any(astuple(against)) and rank.get(other, len(rank)) > rank[record.name]
    ]
    if not pairs:
        return
    headings = "Players", "Matches won-lost-drawn", f"{hands.capitalize()} won-lost"
    by_pairs: list[Block] = [Heading(title), Grid(headings, pairs)]
    if not 2 < len(records) <= _MOST_IN_A_GRID:
        yield from by_pairs
        return
    squares: list[Block] = [
        Heading(f"{title}, matches won-lost-drawn"),
        _square(records, _matches),
        Heading(f"{title}, {hands} won-lost"),
        _square(records, _hands),
    ]
    yield IfItFits(squares, otherwise=by_pairs)


def _square(records: list[PlayerStats], cell: Callable[[HeadToHead], str]) -> Grid:
    def row(record: PlayerStats) -> list[str]:
        meetings = (record.head_to_head.get(other.name, HeadToHead()) for other in records)
        return [record.name, *(cell(each) if any(astuple(each)) else "." for each in meetings)]

    return Grid(["", *(record.name for record in records)], list(map(row, records)))


def _matches(against: HeadToHead) -> str:
    return f"{against.matches_won}-{against.matches_lost}-{against.matches_drawn}"


def _hands(against: HeadToHead) -> str:
    return f"{against.hands_won}-{against.hands_lost}"


def _months(game: type[AnyGame], record: PlayerStats) -> Grid:
    headings = ["Month", f"{game.hand_word.capitalize()}s won", "Won %", "Slips", "Missed wins"]
    rows = [
        [
            name,
            f"{m.hands_won} of {m.hands}",
            percentage(m.hands_won, m.hands),
            f"{m.slips}",
            f"{m.missed_wins}",
        ]
        for name, m in sorted(record.months.items())
    ]
    # Only where there is something to remember can one slip, or miss a win.
    shown = slice(None if game.has_secrets else 3)
    return Grid(headings[shown], [row[shown] for row in rows])
