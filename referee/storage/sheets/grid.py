"""The cells of a sheet, and reading them from CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import islice

from referee.base import disk, limits, paths
from referee.base.refusal import bad_file
from referee.base.text import tidy
from referee.storage.sheets.cells import totals_in

# The cells that hold something: by the row's number, as a spreadsheet shows it, and then by place.
Row = dict[int, str]
Grid = dict[int, Row]

_DELIMITERS = ",;\t"
_LINES_SAMPLED = 200
_EMPTY = ("", "-", "–", "—")
_DITTO_MARKS = ('"', "''", "“", "”", "″", "〃")


def grid_of(records: Iterable[list[str]]) -> Grid:
    grid: Grid = {}
    above: Row = {}
    for number, cells in enumerate(records, 1):
        if len(cells) > limits.SHEET_COLUMNS and any(cells[limits.SHEET_COLUMNS :]):
            raise bad_file(f"It has more than the limit of {limits.SHEET_COLUMNS} columns.")
        tidied = ((place, tidy(" ".join(cell.split()))) for place, cell in enumerate(cells) if cell)
        row = {p: above.get(p, c) if c in _DITTO_MARKS else c for p, c in tidied if c not in _EMPTY}
        if row:
            grid[number] = row
            above |= row
        if len(grid) > limits.SHEET_ROWS + 1:
            raise bad_file(f"It has more than the limit of {limits.SHEET_ROWS:,} rows. Split it.")
    return grid


def read_csv(path: str) -> Grid:
    try:
        text = disk.read_bytes(paths.resolve(path), limits.SHEET_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        advice = 'Name the workbook itself (.xlsx), or save it again as "CSV UTF-8".'
        raise bad_file(f"It is not UTF-8 text. {advice}") from error
    return grid_of(_records(io.StringIO(text, newline=None).readlines()))


def _records(lines: list[str]) -> Iterator[list[str]]:
    """The cells of each row. A stray quote is refused, since it may swallow the rows below it."""
    sample = list(islice(filter(str.strip, lines), _LINES_SAMPLED))
    delimiter = max(_DELIMITERS, key=lambda each: _parted_by(each, sample))
    number, seen = 1, set[str]()
    try:
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            for cell in cells:
                parts = cell.replace("\n", delimiter).split(delimiter) if "\n" in cell else []
                if len(parts) > len(cells) and any(totals_in(p) or p in seen for p in parts if p):
                    raise csv.Error("its cell seems to hold other rows")
            yield cells
            number += 1
            seen.update(cells)
    except csv.Error as error:
        raise bad_file(
            f"A quotation mark in row {number} is out of place ({error}). Remove it, or save the "
            "sheet again from a spreadsheet."
        ) from error


def _parted_by(delimiter: str, lines: list[str]) -> tuple[int, int]:
    """How many lines, and then how many cells, the delimiter parts outside quotes."""
    counts = ["".join(line.split('"')[::2]).count(delimiter) for line in lines]
    return sum(map(bool, counts)), sum(counts)
