"""The table of results within a grid: its headings, its rows and its columns."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from referee.base.refusal import bad_file
from referee.base.text import fold, listed, quoted
from referee.storage.sheets import cells
from referee.storage.sheets.dates import date_in
from referee.storage.sheets.grid import Grid, Row
from referee.storage.sheets.headings import Heading, heading_of

_MOST = 0.6
_ROWS_SAMPLED = 400
_MOST_ROWS_ABOVE_THE_HEADINGS = 100


class Column(NamedTuple):
    """A column, with a `sample` of its cells by row."""

    place: int
    heading: Heading
    sample: dict[int, str]

    @property
    def label(self) -> str:
        return quoted(self.heading.text) if self.heading.text else f"column {self.place + 1}"

    @property
    def is_blank(self) -> bool:
        return all(map(cells.gives_no_score, self.sample.values()))

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether the test holds for most of the cells that tell anything."""
        return most(test(cell) for cell in self.sample.values() if not cells.gives_no_score(cell))

    def numbers(self) -> list[int]:
        return [number for cell in self.sample.values() for number in cells.totals_in(cell)]


class Table(NamedTuple):
    """`top` is the row of headings, or 0. `rows` are those below it that may be matches."""

    grid: Grid
    top: int
    rows: Grid
    columns: list[Column]

    @property
    def title(self) -> str:
        return " ".join(c for n, row in self.grid.items() if n < self.top for c in row.values())

    def dates_by_row(self, columns: list[Column]) -> dict[int, str]:
        """Each row's date. One that is written once, or in a title, holds until the next."""
        titles = {n: date_in(*row.values()) for n, row in self.grid.items() if len(row) == 1}
        if columns or not any(day and self.top < n < max(self.grid) for n, day in titles.items()):
            titles = {n: day for n, day in titles.items() if n > self.top}
        # That is how `--table results` starts. It leaves a date out only if there is none.
        is_an_export = [c.heading.text for c in self.columns[:3]] == ["Date", "Game", "Player 1"]
        held, days = "", {}
        for number, row in self.grid.items():
            own = row.get(columns[0].place, "") if columns and number > self.top else ""
            held = own if is_an_export else titles.get(number, own or held)
            days[number] = held
        return days


def most(findings: Iterable[object]) -> bool:
    found = list(map(bool, findings))
    return bool(found) and sum(found) >= _MOST * len(found)


def named(columns: Iterable[Column]) -> str:
    return listed(islice(dict.fromkeys(column.label for column in columns), 8))


def table_in(grid: Grid) -> Table:
    top = _heading_row(grid)
    headings = grid.get(top, {})
    ticks = {p: cells.says_called_off(cell) for p, cell in headings.items() if _heads_ticks(cell)}
    rows = {n: row for n, row in _rows_below(top, grid) if not _does_not_count(row, ticks)}
    samples: dict[int, Row] = defaultdict(dict)
    telling = ((n, row) for n, row in rows.items() if len(row) > 1 or len(headings) < 2)
    for number, row in islice(telling, _ROWS_SAMPLED):
        for place, cell in row.items():
            samples[place][number] = cell
    places = range(1 + max([*headings, *samples], default=-1))
    columns = [Column(p, heading_of(headings.get(p, "")), samples[p]) for p in places]
    return Table(grid, top, rows, columns)


def _heads_ticks(heading: str) -> bool:
    is_of_playing = cells.bare(heading).rstrip("?") in ("played", "completed", "finished", "counts")
    return is_of_playing or cells.says_called_off(heading)


def _does_not_count(row: Row, ticks: dict[int, bool]) -> bool:
    """Whether a cell calls it a total or void, or it has a no under Played or a yes under Void."""
    ticked = ((row.get(place, ""), voids) for place, voids in ticks.items())
    return any(
        cells.says_called_off(cell) or cells.says_total(cell) for cell in row.values()
    ) or any((cell in ("x", "X") or cells.yes_or_no(cell)) is voids for cell, voids in ticked)


def _heading_row(grid: Grid) -> int:
    """The first row that heads two players, or else the widest of only words, or 0."""
    top = dict(islice(grid.items(), _MOST_ROWS_ABOVE_THE_HEADINGS))
    wordy = [number for number, row in top.items() if _has_only_words(row)]
    if declared := next((number for number in wordy if _heads_players(top[number])), 0):
        return declared
    widest = max(wordy, key=lambda number: len(top[number]), default=0)
    others = {cell for row in top.values() if row != top.get(widest) for cell in row.values()}
    recurring = [cell for cell in top.get(widest, {}).values() if cell in others]
    has_figures_below = any(not _has_only_words(row) for n, row in top.items() if n > widest)
    is_a_result = len(recurring) > 1 and not has_figures_below
    is_a_title = widest and len(top[widest]) == 1 and most(len(row) > 2 for row in top.values())
    return 0 if is_a_result or is_a_title else widest


def _rows_below(top: int, grid: Grid) -> Iterable[tuple[int, Row]]:
    """The rows, less the headings again and any standings. Other headings refuse the sheet."""
    headings = {place: fold(cell) for place, cell in grid.get(top, {}).items()}
    figures: set[int] = set()
    in_standings = False
    for number, row in grid.items():
        if number <= top:
            continue
        if len(row) > 1 and _has_only_words(row):
            words = {place: fold(cell) for place, cell in row.items()}
            if words == headings:
                in_standings = False
                continue
            starts_a_table = len(grid.get(number - 1, ())) < 2 and sum(
                place in figures and not cells.gives_no_score(cell) for place, cell in row.items()
            )
            is_about_totals = sum(heading_of(cell).speaks_of_scores for cell in row.values())
            if starts_a_table and is_about_totals and not _heads_players(row):
                in_standings = True
            elif (
                starts_a_table > 1
                or _heads_players(row)
                or {*words.values()} == {*headings.values()}
            ):
                raise bad_file(f"Row {number} has other headings. Give each table its own sheet.")
        figures.update(place for place, cell in row.items() if cells.totals_in(cell))
        if not in_standings:
            yield number, row


def _heads_players(row: Row) -> bool:
    headings = [heading_of(cell) for cell in row.values() if len(cell) > 1]
    return sum(h.names_a_player and not h.speaks_of_scores for h in headings) > 1


def _has_only_words(row: Row) -> bool:
    return all(cells.is_words(cell) or cell == "#" for cell in row.values())
