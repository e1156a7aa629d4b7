"""Reads the cells of an .xlsx workbook as the spreadsheet last showed them."""

import io
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import range_boundaries

from referee.base import disk, limits, paths
from referee.base.refusal import Refusal, bad_file
from referee.sheets.grid.grid import CellAddress, Grid, Rows, rows_of
from referee.sheets.grid.workbook_scan import Scan, too_many_cells


class Workbook:
    """An open workbook. `tabs` are the names of its tabs of cells, hidden ones included.

    Opening it, or reading a tab, raises Refusal if it is damaged or past a limit.
    """

    def __init__(self, path: str) -> None:
        data = io.BytesIO(disk.read_bytes(paths.resolve(path)))
        with _refusing_damage():
            with zipfile.ZipFile(data) as archive:
                self._scan = Scan(archive)
            reader = ExcelReader(
                data,
                read_only=True,
                data_only=True,
                keep_links=False,
                rich_text=self._scan.has_strikes,
            )
            reader.read()
            self._parts = {tab.name: link.target for tab, link in reader.parser.find_sheets()}
        self._book = reader.wb
        self.tabs: list[str] = [tab.title for tab in self._book.worksheets]

    def grid(self, tab: str) -> Grid:
        with _refusing_damage():
            formulas, struck, merged = self._scan.tabs[self._parts[tab]]
            unsaved: list[CellAddress] = []
            rows = rows_of(self._records(tab, formulas, unsaved, struck))
            _fill_merged(rows, merged, struck)
        return Grid(rows, formulas, unsaved, struck)

    def _records(
        self,
        tab: str,
        formulas: set[CellAddress],
        unsaved: list[CellAddress],
        struck: set[CellAddress],
    ) -> Iterator[list[str]]:
        """Yields the texts of each row, and adds to `unsaved` and `struck` on the way."""
        sheet: Any = self._book[tab]
        sheet.reset_dimensions()  # The size that a tab states may be far too large, or too small.
        spanned = 0
        for number, row in enumerate(sheet.iter_rows(), 1):
            if (spanned := spanned + len(row) + 1) > limits.WORKBOOK_CELLS:
                raise too_many_cells()
            texts = [_text(cell.value) for cell in row]
            for place, cell in enumerate(row) if formulas or self._scan.has_strikes else ():
                if (number, place) in formulas and self._is_unsaved(cell):
                    unsaved.append((number, place))
                    texts[place] = ""
                elif texts[place] and self._scan.has_strikes and _is_struck(cell):
                    struck.add((number, place))
            yield texts

    def _is_unsaved(self, formula: Any) -> bool:
        """Returns whether a formula has no value, or the 0 that some programs write for none."""
        # A formula whose saved value is empty text has the type "str".
        is_missing = formula.value is None and formula.data_type != "str"
        return is_missing or (self._scan.recalculates and _text(formula.value) == "0")


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Refusal:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part raises.
        raise bad_file(
            "It is damaged, has a password, or is no .xlsx workbook. Open it in your spreadsheet, "
            "and save it as .xlsx without a password."
        ) from error


def _text(value: object) -> str:
    """Returns a cell's value as text, leaving out any part of it that is struck through."""
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, CellRichText):
        return _not_struck(value) or str(value)
    return "" if value is None else str(value)


def _not_struck(text: CellRichText) -> str:
    kept = (run for run in text if not (isinstance(run, TextBlock) and run.font.strike))
    return "".join(map(str, kept)).strip()


def _is_struck(cell: Any) -> bool:
    if isinstance(cell.value, CellRichText):
        is_partly_struck = _not_struck(cell.value) != str(cell.value).strip()
        return not _not_struck(cell.value) if is_partly_struck else bool(cell.font.strike)
    return bool(cell.font.strike)


def _fill_merged(rows: Rows, merged: list[str], struck: set[CellAddress]) -> None:
    """Copies the value of each merged cell down to the other filled rows that it covers."""
    numbers, filled = list(rows), 0
    for cells in merged:
        left, top, _, bottom = range_boundaries(cells)
        if not (left and top and bottom and (value := rows.get(top, {}).get(left - 1))):
            continue
        covered = numbers[bisect_right(numbers, top) : bisect_left(numbers, bottom + 1)]
        if (filled := filled + len(covered)) > limits.WORKBOOK_CELLS:
            raise too_many_cells()
        for number in covered:
            rows[number] = dict(sorted({**rows[number], left - 1: value}.items()))
            if (top, left - 1) in struck:
                struck.add((number, left - 1))
