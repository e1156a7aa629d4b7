"""The cells of a sheet, and how they are read from a CSV file."""

import csv
import io
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from referee.base import disk, limits, paths
from referee.base.refusal import bad_file
from referee.base.text import tidy
from referee.sheets.cells.dates import looks_like_a_date
from referee.sheets.cells.values import Outcome, is_error, outcome_in, totals_in

# The cells that hold something, by their column's place, counted from 0.
Row = dict[int, str]
# Rows by their number, as a spreadsheet shows it.
Rows = dict[int, Row]
# A row's number and a column's place.
CellAddress = tuple[int, int]

_DELIMITERS = ",;\t"
_LINES_SAMPLED = 200
_EMPTY = ("", "-", "–", "—")
_DITTO_MARKS = ('"', "''", "“", "”", "″", "〃")


class Grid(NamedTuple):
    """A sheet's cells, with what only a workbook can tell, such as which hold formulas.

    `formulas` is None for CSV, which hides them. `unsaved` are the formulas that have no value.
    """

    rows: Rows
    formulas: Collection[CellAddress] | None = None
    unsaved: Collection[CellAddress] = ()
    struck: Collection[CellAddress] = ()


def rows_of(records: Iterable[list[str]]) -> Rows:
    """Returns the rows that hold something, with ditto marks filled in.

    Raises Refusal if there are more rows or columns than the limits allow.
    """
    rows: Rows = {}
    above: Row = {}
    for number, cells in enumerate(records, 1):
        if len(cells) > limits.SHEET_COLUMNS and any(cells[limits.SHEET_COLUMNS :]):
            raise bad_file(f"It has more than the limit of {limits.SHEET_COLUMNS} columns.")
        tidied = ((place, _tidied(cell)) for place, cell in enumerate(cells) if cell)
        row = {p: above.get(p, c) if c in _DITTO_MARKS else c for p, c in tidied if c not in _EMPTY}
        if not all(map(_is_idle_formula, row.values())):
            rows[number] = row
            above |= row
        if len(rows) > limits.SHEET_ROWS + 1:
            raise bad_file(f"It has more than the limit of {limits.SHEET_ROWS:,} rows. Split it.")
    return rows


@lru_cache(maxsize=4096)  # Cells that repeat then share one string, too.
def _tidied(cell: str) -> str:
    return tidy(" ".join(cell.split()))


def _is_idle_formula(cell: str) -> bool:
    """Returns whether the cell is what a formula shows when it is filled down over empty rows."""
    return cell == "0" or is_error(cell) or outcome_in(cell) is Outcome.DREW


def read_csv(path: str) -> Grid:
    try:
        text = disk.read_bytes(paths.resolve(path), limits.SHEET_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        advice = 'Name the workbook itself (.xlsx), or save it again as "CSV UTF-8".'
        raise bad_file(f"It is not UTF-8 text. {advice}") from error
    return Grid(rows_of(_records(io.StringIO(text, newline=None).readlines())))


def _records(lines: list[str]) -> Iterator[list[str]]:
    """Yields each row's cells. Refuses a stray quote, since it may swallow the rows below it."""
    sample = list(islice(filter(str.strip, lines), _LINES_SAMPLED))
    delimiter = max(_DELIMITERS, key=lambda each: _parted_by(each, sample))
    number, seen = 1, set[str]()
    try:
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            for cell in cells:
                parts = cell.replace("\n", delimiter).split(delimiter) if "\n" in cell else []
                if len(parts) > len(cells) and _may_be_rows(parts, seen):
                    raise csv.Error("its cell seems to hold other rows")
            yield cells
            number += 1
            seen.update(cells)
    except csv.Error as error:
        raise bad_file(
            f"A quotation mark in row {number} is out of place ({error}). Remove it, or save the "
            "sheet again from a spreadsheet."
        ) from error


def _may_be_rows(parts: list[str], cells_above: set[str]) -> bool:
    """Returns whether the parts of a quoted cell of several lines look like the cells above."""
    if any(map(_is_figure, cells_above)):
        return any(map(_is_figure, parts))
    return sum(part in cells_above for part in parts if part) > 1


def _is_figure(cell: str) -> bool:
    return bool(totals_in(cell)) or looks_like_a_date(cell)


def _parted_by(delimiter: str, lines: list[str]) -> tuple[int, int]:
    """Counts the lines that contain this delimiter outside quotes, and its occurrences in them."""
    counts = ["".join(line.split('"')[::2]).count(delimiter) for line in lines]
    return sum(map(bool, counts)), sum(counts)
