"""The table of results within a grid: its headings, its columns and its rows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from referee.base.text import quoted
from referee.sheets.cells import called_off, values
from referee.sheets.cells.dates import looks_like_a_date
from referee.sheets.cells.text import bare
from referee.sheets.grid.grid import Grid, Row, Rows
from referee.sheets.headings.heading import heading_of
from referee.sheets.headings.words import Word
from referee.sheets.table.columns import Column, columns_of
from referee.sheets.table.heading_rows import find_headings, rows_below
from referee.sheets.table.totals import Summary, summary_rows

# A Week or Table number is shared by many matches, and so is no ID.
_AN_ID = r"(?:(?:match|game|result|row|entry)[ _]?)?(?:id|no|nr|num|number|#)|match|ref|reference"
_SUMMARIES = {Summary.TOTAL: "a total", Summary.UNDER_A_TOTAL: "a summary under a total"}


class Table(NamedTuple):
    """A sheet's table. `heading_rows` are the numbers of its rows of headings.

    Each row below those is in `rows`, which may be matches, or has its reason in `left_out` or in
    `bad`. Of those, the `repeats` only repeat an earlier row. The first `width` columns are the
    table's own, and any others a table beside it.
    """

    grid: Grid
    heading_rows: list[int]
    rows: Rows
    columns: list[Column]
    width: int
    left_out: dict[int, str]
    bad: dict[int, str]
    repeats: set[int]

    @property
    def top(self) -> int:
        """The number of the last row of headings, or 0."""
        return max(self.heading_rows, default=0)

    @property
    def above(self) -> Rows:
        """The rows above the headings."""
        first = min(self.heading_rows, default=0)
        return {number: row for number, row in self.grid.rows.items() if number < first}

    @property
    def title(self) -> str:
        return " ".join(cell for row in self.above.values() for cell in row.values())


def table_in(grid: Grid) -> Table:
    """Finds the table in a grid. Raises Refusal if a second table of results follows it."""
    heading_rows, headings = find_headings(grid.rows)
    grid = _with_scores_as_shown(grid, headings)
    below = dict(rows_below(heading_rows, grid.rows))
    rows = {number: grid.rows[number] for number, in_standings in below.items() if not in_standings}
    columns = columns_of(headings, rows)
    width = _own_width(columns)
    own = columns[:width]
    left_out = {number: reason for column in own for number, reason in _rows_called_off(column)}
    bad = {number: reason for column in own for number, reason in _unclear_ticks(column)}
    own_rows = rows if width == len(columns) else _cut(rows, width)
    repeats = _repeats(own_rows, own)
    bad |= repeats
    for number, kind in summary_rows(own_rows, _labels(own), {*left_out}, grid.formulas or ()):
        if kind is Summary.MAY_BE_A_TOTAL:
            bad[number] = (
                'It holds the sums of the rows above. Write "Total" in it, or if it is a match, '
                "give it a date."
            )
        else:
            left_out[number] = _SUMMARIES[kind]
    left_out |= {number: "part of a table of standings" for number in below if below[number]}
    bad = {number: reason for number, reason in bad.items() if number not in left_out}
    if left_out or bad:
        rows = {n: row for n, row in rows.items() if n not in left_out and n not in bad}
        columns = [
            Column(c.place, c.heading.text, {n: c.cells[n] for n in c.cells if n in rows})
            for c in columns
        ]
    return Table(grid, heading_rows, rows, columns, width, left_out, bad, repeats.keys() & bad)


def _with_scores_as_shown(grid: Grid, headings: Row) -> Grid:
    """Returns the grid in which a score that the spreadsheet made a date is 5-3 again."""
    if not grid.as_shown:
        return grid
    # Elsewhere, 5-3 may be a real date in a short format.
    places = {place for place, text in headings.items() if heading_of(text).speaks_of_scores}
    for row in grid.rows.values():
        places.update(place for place, cell in row.items() if values.is_whole_score(cell))
    rows = {number: dict(row) for number, row in grid.rows.items()}
    for (number, place), shown in grid.as_shown.items():
        if place in places and not heading_of(headings.get(place, "")).says(Word.DATE):
            rows[number][place] = shown
    return grid._replace(rows=rows, as_shown={})


def date_column(columns: list[Column]) -> Column | None:
    """Returns the column of dates, or None. A day that was chosen beats a form's timestamp."""

    def merit(column: Column) -> tuple[bool, ...]:
        has_times = column.mostly(lambda cell: re.search(r"\d:\d\d", cell))
        return (
            bool(column.cells),
            column.heading.says_only(Word.DATE, Word.PLAYED, Word.ON),
            not has_times,
        )

    headed = [c for c in columns if c.heading.says_exactly(Word.DATE)]
    filled = [c for c in columns if c.mostly(looks_like_a_date) and not c.heading.names_a_score]
    return max(headed + filled, key=merit, default=None)


def _labels(columns: list[Column]) -> Column | None:
    """Returns the column that dates the matches, or a first column that numbers them, or None."""
    numbering = (
        column
        for column in columns[:1]
        if (column.heading.is_a_label or not column.heading.words)
        and column.mostly(lambda cell: any(map(str.isdigit, cell)))
    )
    return date_column(columns) or next(numbering, None)


def _repeats(rows: Rows, columns: list[Column]) -> dict[int, str]:
    """Returns the rows that repeat an earlier one whole, with its ID, and why each is bad."""
    ids = next((c for c in columns if re.fullmatch(_AN_ID, bare(c.heading.text))), None)
    if not ids:
        return {}
    first_with: dict[frozenset[tuple[int, str]], int] = {}
    repeats = {}
    for number in ids.cells:
        first = first_with.setdefault(frozenset(rows[number].items()), number)
        if first != number:
            repeats[number] = (
                f"It repeats row {first}, with the same {ids.label}. Delete it or, if it is "
                "another match, give it a number of its own."
            )
    return repeats


def _cut(rows: Rows, width: int) -> Rows:
    return {n: {p: cell for p, cell in row.items() if p < width} for n, row in rows.items()}


def _own_width(columns: list[Column]) -> int:
    """Returns how many columns the table has, leaving out any second table beside it."""
    gap = next((c.place for c in columns[2:] if not (c.cells or c.heading.text)), len(columns))
    left, right = columns[:gap], columns[gap + 1 :]
    aside = [c for c in right[:2] if c.holds_names and not (c.heading.marks or c.heading.side)]
    if not aside or right[0].heading.names_a_score:
        return len(columns)
    names = [c for c in left if c.holds_names and not c.heading.is_a_label]
    headed_by_players = [c for c in left if c.holds_numbers and not c.heading.is_known]
    has_fixtures = any(column.mostly(values.is_surely_a_fixture) for column in names)
    is_whole = len(names) > 1 or has_fixtures or len(headed_by_players) > 1
    return gap if is_whole else len(columns)


def _rows_called_off(column: Column) -> Iterator[tuple[int, str]]:
    """Yields each row that a word or a tick in this column calls off, with the reason."""
    different = set(column.cells.values())
    reasons = {cell: called_off.CALLED_OFF for cell in different if called_off.is_just_that(cell)}
    if called_off.by_a_tick_under(column.heading.text) and _holds_no_counts(column):
        reasons |= dict.fromkeys(
            filter(values.is_a_tick, different), f"ticked under {column.label}"
        )
    elif called_off.by_a_no_under(column.heading.text) and _holds_no_counts(column):
        noes = (cell for cell in different if values.yes_or_no(cell) is False)
        reasons |= dict.fromkeys(noes, f"marked no under {column.label}")
    if reasons:
        yield from ((n, reasons[cell]) for n, cell in column.cells.items() if cell in reasons)


def _unclear_ticks(column: Column) -> Iterator[tuple[int, str]]:
    if called_off.by_a_tick_under(column.heading.text) and _holds_no_counts(column):
        for number, cell in column.cells.items():
            if not values.is_a_tick(cell) and values.yes_or_no(cell) is None:
                yield number, f"{quoted(cell)} under {column.label} is neither yes nor no."


def _holds_no_counts(column: Column) -> bool:
    """Returns False for a column such as "Void" with 2 in it, which counts void hands."""
    return max(column.numbers, default=0) <= 1
