"""From the bytes of a sheet to its cells. A stray quote swallows no row."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from statistics import median_low

from referee.base import disk, limits, paths
from referee.base.refusal import bad_file
from referee.base.text import tidy

# The cells that hold something: by the row's number, as a spreadsheet shows it, and then by place.
Row = dict[int, str]
Grid = dict[int, Row]

_DELIMITERS = ",;\t"
_LINES_SAMPLED = 200
_MOST_LINES_IN_A_ROW = 100
_EMPTY = ("", "-", "–", "—")
_DITTO_MARKS = ('"', "''", "“", "”", "″", "〃")


def read_grid(path: str) -> Grid:
    lines = io.StringIO(_text(path), newline=None).readlines()
    grid: Grid = {}
    above: Row = {}
    try:
        for number, cells in enumerate(_records(lines), 1):
            if row := _filled(cells, above):
                grid[number], above = row, above | row
            if len(grid) > limits.SHEET_ROWS + 1:
                raise bad_file(
                    f"It has more than the limit of {limits.SHEET_ROWS:,} rows. Split it in two."
                )
    except csv.Error as error:
        raise bad_file(f"It cannot be read as CSV: {error}. Save it again as CSV.") from error
    return grid


def _text(path: str) -> str:
    try:
        return disk.read_bytes(paths.resolve(path), limits.SHEET_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise bad_file('It is not UTF-8 text. Save it again as "CSV UTF-8".') from error


def _filled(cells: list[str], above: Row) -> Row:
    tidied = ((place, tidy(cell)) for place, cell in enumerate(cells) if cell)
    return {
        place: above.get(place, cell) if cell in _DITTO_MARKS else cell
        for place, cell in tidied
        if cell not in _EMPTY
    }


def _records(lines: list[str]) -> Iterator[list[str]]:
    """The cells of each row. A quoted cell may run over lines, but not over other rows."""
    sample = list(islice(filter(str.strip, lines), _LINES_SAMPLED)) or [""]
    delimiter = max(_DELIMITERS, key=lambda each: _parted_by(each, sample))
    if any(line.count(delimiter) >= limits.SHEET_COLUMNS for line in lines):
        raise bad_file(
            f"It has more than the limit of {limits.SHEET_COLUMNS} columns. Copy the results to a "
            "new sheet."
        )
    in_a_row = max(median_low(line.count(delimiter) for line in sample) - 1, 1)
    start = 0
    while start < len(lines):
        cells, taken = lines[start].split(delimiter), 1
        if any('"' in cell and cell.strip() != '"' for cell in cells):
            # Only a quote that is never closed reaches the blank line at the end.
            ahead = [*lines[start : start + _MOST_LINES_IN_A_ROW], "\n"]
            reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True)
            quoted, spanned = next(reader), reader.line_num
            rows = sum(line.count(delimiter) >= in_a_row for line in ahead[:spanned])
            if spanned < len(ahead) and rows < 2:
                cells, taken = quoted, spanned
        yield cells
        start += taken


def _parted_by(delimiter: str, lines: list[str]) -> tuple[int, int]:
    """How many lines, and then how many cells, the delimiter parts outside quotes."""
    counts = ["".join(line.split('"')[::2]).count(delimiter) for line in lines]
    return sum(map(bool, counts)), sum(counts)
