"""The cells of an .xlsx workbook, with the values that the spreadsheet last showed."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

import openpyxl
from openpyxl.cell.read_only import EMPTY_CELL

from referee.base import disk, limits, paths
from referee.base.refusal import Refusal, bad_file
from referee.base.text import fold, listed, quoted, tidy
from referee.storage.sheets.grid import Grid, grid_of


def read_workbook(path: str, tabs: Sequence[str]) -> dict[str, Grid]:
    """The tabs of these names, or else the only one that is filled."""
    data = io.BytesIO(disk.read_bytes(paths.resolve(path)))
    try:
        with zipfile.ZipFile(data) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
                limit = limits.WORKBOOK_BYTES >> 20
                raise bad_file(f"Unpacked, it is larger than the limit of {limit} MB.")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(data, read_only=True, data_only=only)
                for only in (True, False)
            )
            return {
                name: grid_of(_records(values[name], formulas[name]))
                for name in _chosen(formulas.worksheets, tabs)
            }
    except Refusal:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part raises.
        raise bad_file(
            "It is damaged, has a password, or is no .xlsx workbook. Open it in your spreadsheet, "
            "and save it as .xlsx without a password."
        ) from error


def _chosen(sheets: Sequence[Any], tabs: Sequence[str]) -> list[str]:
    names = {fold(tidy(sheet.title)): sheet.title for sheet in sheets}
    if missing := [tab for tab in tabs if fold(tidy(tab)) not in names]:
        there = listed(map(quoted, names.values()))
        raise bad_file(f"It has no tab {quoted(missing[0])}, only {there}.")
    if tabs:
        return [names[fold(tidy(tab))] for tab in tabs]
    filled = [s.title for s in sheets if any(c.value is not None for row in _rows(s) for c in row)]
    if len(filled) > 1:
        there = listed(map(quoted, filled))
        raise bad_file(f"Several tabs are filled: {there}. Say which to read with --tab NAME.")
    return filled or [sheets[0].title]


def _rows(sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()  # What a workbook says of its size may be far too much, or too little.
    cells = 0
    for row in sheet.iter_rows():
        if (cells := cells + len(row) + 1) > limits.WORKBOOK_CELLS:
            raise bad_file(f"It spans more than the limit of {limits.WORKBOOK_CELLS:,} cells.")
        yield row


def _records(values: Any, formulas: Any) -> Iterator[list[str]]:
    blank: set[tuple[int, int]] = set()
    for row in _rows(values):
        # A formula whose saved value is empty text has the type "str".
        unset = (c for c in row if c.value is None and c.data_type != "str" and c is not EMPTY_CELL)
        blank.update((cell.row, cell.column) for cell in unset)
        yield [_text(cell.value) for cell in row]
    for cell in (cell for row in _rows(formulas) for cell in row) if blank else ():
        if cell.data_type == "f" and (cell.row, cell.column) in blank:
            raise bad_file(
                f"The formula in {cell.coordinate} of {quoted(formulas.title)} has no saved value. "
                "Open the workbook in your spreadsheet, and save it again."
            )


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return "" if value is None else str(value)
