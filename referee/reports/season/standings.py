"""Lays out the statistics as tables for the terminal."""

from collections.abc import Callable, Iterator
from dataclasses import astuple
from functools import partial

from referee.base.text import counted, listed, nth
from referee.core.game import AnyGame
from referee.games import find_game
from referee.reports.blocks import Block, Heading, IfItFits, TextTable
from referee.reports.season.ranking import (
    Figure,
    RankBy,
    footnotes,
    parting_figures,
    percentage,
    ranked,
    rating_footnotes,
    rating_of,
    share_heading,
    share_of_matches,
    unit_of,
    won_heading,
)
from referee.reports.season.stats import HeadToHead, PlayerStats, StatsByGame

_NOTHING = ("-", "0 of 0", "0-0", "0-0-0")
_MOST_IN_A_GRID = 20

FigureOf = Callable[[PlayerStats], object]


def standings(
    games: StatsByGame,
    rank_by: RankBy = RankBy.WINS,
    *,
    in_full: bool = True,
    with_months: bool = False,
) -> Iterator[Block]:
    """Yields each game's standings and, if `in_full`, its other tables. Empty ones are skipped."""
    for key, everybody in games.items():
        game, places = find_game(key), ranked(everybody, rank_by)
        records = [record for _, record in places]
        yield Heading(game.title)
        unit = unit_of(game, records)
        yield from _results_table(game, places, rank_by)
        if notes := [*footnotes(game, everybody, rank_by), *rating_footnotes(records, rank_by)]:
            yield from (*notes, "")
        if in_full and records:
            yield from _table(f"{game.title}: bests", records, _bests(game))
            yield from _table(f"{game.title}: declares", records, _DECLARES)
            yield from _head_to_head(game, records, unit)
        if with_months and records and records[0].hands:
            yield Heading(f"{game.title}: month by month")
            yield _months(game, records[0], unit)


def _table(title: str, records: list[PlayerStats], columns: dict[str, FigureOf]) -> Iterator[Block]:
    cells = [[column(record) for column in columns.values()] for record in records]
    rows = [
        [record.name, *("-" if cell is None else str(cell) for cell in row)]
        for record, row in zip(records, cells, strict=True)
    ]
    return _unless_empty(title, TextTable(["Player", *columns], rows))


def _unless_empty(title: str, grid: TextTable) -> Iterator[Block]:
    """Yields the title and the table without its empty columns, or nothing if all are empty."""
    filled = [
        n for n in range(1, len(grid.headings)) if any(r[n] not in _NOTHING for r in grid.rows)
    ]
    shown = [0, *filled]
    if filled:
        yield from [Heading(title)] if title else []
        yield TextTable(
            [grid.headings[n] for n in shown], [[r[n] for n in shown] for r in grid.rows]
        )


def _results_table(
    game: type[AnyGame], places: list[tuple[int, PlayerStats]], rank_by: RankBy
) -> Iterator[Block]:
    ranks = {record.name: rank for rank, record in places if len(places) > 1}
    records = [record for _, record in places]
    unit, has_draws = unit_of(game, records), any(record.matches_drawn for record in records)
    share: dict[str, FigureOf] = {"Match %": share_of_matches}
    for figure in parting_figures(game, records, rank_by):
        share[figure.heading] = partial(_figure_of, figure)
    # This is for everybody, and so takes the place of the figure for those who are level.
    share[share_heading(unit)] = lambda r: percentage(r.hands_won, r.hands)
    points: dict[str, FigureOf] = {"Points": lambda r: f"{r.match_points:g}" if r.matches else None}
    columns: dict[str, FigureOf] = {
        "Played": lambda r: r.matches or None,
        "Won": lambda r: r.matches_won if r.matches else None,
        "Drawn": lambda r: r.matches_drawn if r.matches and has_draws else None,
        "Lost": lambda r: r.matches_lost if r.matches else None,
        **(points if rank_by is RankBy.WINS else share),
        won_heading(unit): lambda r: f"{r.hands_won} of {r.hands}",
        "Rating": lambda r: rating_of(r) or None,
        "Rank": lambda r: ranks.get(r.name),
    }
    said = [_in_a_sentence(r, ranks.get(r.name), unit, rank_by) for r in records]
    for block in _table("", records, columns):
        yield block._replace(in_words=said) if isinstance(block, TextTable) else block


def _figure_of(figure: Figure, record: PlayerStats) -> str | None:
    return figure.by_name.get(record.name)


def _in_a_sentence(record: PlayerStats, rank: int | None, hand: str, rank_by: RankBy) -> str:
    who = f"{nth(rank)} is {record.name}, who" if rank else record.name
    matches = f"{record.matches_won} of {counted(record.matches, 'match', 'matches')}"
    played = counted(record.hands, hand) if hand else f"the {record.hands} scored"
    hands = f"{record.hands_won} of {played}"
    facts = [f"won {listed([matches] * bool(record.matches) + [hands] * bool(record.hands))}"]
    if record.matches_drawn:
        facts.append(f"drew {counted(record.matches_drawn, 'match', 'matches')}")
    if rank_by is RankBy.WINS and record.matches:
        facts.append(f"has {record.match_points:g} point{'s' * (record.match_points != 1)}")
    if rating := rating_of(record):
        facts.append(f"is rated {rating}")
    return f"{who} {', '.join(facts[:-1])}{', and ' * (len(facts) > 1)}{facts[-1]}."


def _bests(game: type[AnyGame]) -> dict[str, FigureOf]:
    hand, points = game.hand_word, "Card points" if game.has_card_values else "Scored in all"
    return {
        "Match streak": lambda r: r.match_streak if r.matches else None,
        f"{hand.capitalize()} streak": lambda r: r.longest_streak or None,
        f"Best {hand}": lambda r: r.best_hand,
        points: lambda r: r.card_points or None,
    }


_DECLARES: dict[str, FigureOf] = {
    "Declares right": lambda r: f"{r.declares_right} of {r.declares}",
    "Slips": lambda r: r.slips if r.declares else None,
    "Gambles won": lambda r: f"{r.gambles_won} of {r.gambles}",
    "Expected": lambda r: f"{r.gambles_expected:.1f}" if r.gambles else None,
}


def _head_to_head(game: type[AnyGame], records: list[PlayerStats], unit: str) -> Iterator[Block]:
    title, hands = f"{game.title}: head to head", f"{unit}s won-lost" if unit else "scores"
    rank = {record.name: place for place, record in enumerate(records)}
    shows_matches = all(record.head_to_head_adds_up for record in records)
    pairs = [
        (f"{record.name} v {other}", _matches(against) if shows_matches else "-", _hands(against))
        for record in records
        for other, against in sorted(record.head_to_head.items(), key=lambda o: rank.get(o[0], 0))
        if any(astuple(against)) and rank.get(other, len(rank)) > rank[record.name]
    ]
    if not pairs:
        return
    headings = "Players", "Matches won-lost-drawn", hands.capitalize()
    by_pairs: list[Block] = list(_unless_empty(title, TextTable(headings, pairs)))
    if not 2 < len(records) <= _MOST_IN_A_GRID:
        yield from by_pairs
        return
    squares: list[Block] = []
    if shows_matches and any(record.matches for record in records):
        squares += Heading(f"{title}, matches won-lost-drawn"), _square(records, _matches)
    if any(record.hands for record in records):
        squares += Heading(f"{title}, {hands}"), _square(records, _hands)
    yield IfItFits(squares, otherwise=by_pairs)


def _square(records: list[PlayerStats], cell: Callable[[HeadToHead], str]) -> TextTable:
    def row(record: PlayerStats) -> list[str]:
        meetings = (record.head_to_head.get(other.name, HeadToHead()) for other in records)
        return [record.name, *(cell(each) if any(astuple(each)) else "." for each in meetings)]

    return TextTable(["", *(record.name for record in records)], list(map(row, records)))


def _matches(against: HeadToHead) -> str:
    return f"{against.matches_won}-{against.matches_lost}-{against.matches_drawn}"


def _hands(against: HeadToHead) -> str:
    return f"{against.hands_won}-{against.hands_lost}"


def _months(game: type[AnyGame], record: PlayerStats, unit: str) -> TextTable:
    headings = ["Month", won_heading(unit), "Won %", "Slips", "Missed wins"]
    rows = [
        [
            name,
            f"{m.hands_won} of {m.hands}",
            percentage(m.hands_won, m.hands),
            f"{m.slips}",
            f"{m.missed_wins}",
        ]
        for name, m in sorted(record.months.items())
        if m.hands
    ]
    # Only where there is something to remember can one slip, or miss a win.
    shown = slice(None if game.has_secrets else 3)
    return TextTable(headings[shown], [row[shown] for row in rows])
