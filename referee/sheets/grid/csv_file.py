"""Reads the cells of a CSV file, with commas, semicolons or tabs between them."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from referee.base import disk, limits, paths
from referee.base.refusal import bad_file
from referee.sheets.cells.dates import looks_like_a_date
from referee.sheets.cells.values import totals_in
from referee.sheets.grid.grid import Grid, rows_of

_DELIMITERS = ",;\t"
_LINES_SAMPLED = 200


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
