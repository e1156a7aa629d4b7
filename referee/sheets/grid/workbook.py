"""Reads the cells of an .xlsx workbook as the spreadsheet last showed them."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from itertools import islice
from typing import Any

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.cell import range_boundaries
from openpyxl.worksheet._read_only import ReadOnlyWorksheet

from referee.base import disk, limits, paths
from referee.base.refusal import Refusal, bad_file
from referee.sheets.grid.grid import CellAddress, Grid, Rows, StrikeRule, rows_of
from referee.sheets.grid.workbook_scan import Run, Scan, TabMarkup, too_many_cells


class Workbook:
    """An open workbook. `tabs` are the names of its tabs of cells, hidden ones included.

    Opening it, or reading a tab, raises Refusal if it is damaged or past a limit.
    """

    def __init__(self, path: str) -> None:
        data = io.BytesIO(disk.read_bytes(paths.resolve(path)))
        with _refusing_damage():
            with zipfile.ZipFile(data) as archive:
                self._scan = Scan(archive)
            self._reader: Any = ExcelReader(
                data,
                read_only=True,
                data_only=True,
                keep_links=False,
                rich_text=self._scan.has_strikes,
            )
            # Only what cells need is loaded. openpyxl refuses some charts and print areas.
            self._reader.read_manifest()
            self._reader.read_strings()
            self._reader.read_workbook()
            apply_stylesheet(self._reader.archive, self._reader.wb)
            self._parts: dict[str, str] = {
                tab.name: link.target
                for tab, link in self._reader.parser.find_sheets()
                if link.Type.endswith("/worksheet")
            }
        self.tabs = list(self._parts)

    def grid(self, tab: str) -> Grid:
        with _refusing_damage():
            markup = self._scan.tabs[self._parts[tab]]
            found = _Found()
            rows = rows_of(self._records(tab, markup, found))
            continued = _fill_merged(rows, markup.merged, found.struck)
            rules = list(self._strike_rules(markup))
        return Grid(
            rows, markup.formulas, found.unsaved, found.struck, found.as_shown, continued, rules
        )

    def _records(self, tab: str, markup: TabMarkup, found: "_Found") -> Iterator[list[str]]:
        """Yields the texts of each row, and adds to what is `found` on the way."""
        reader, has_strikes = self._reader, self._scan.has_strikes
        sheet: Any = ReadOnlyWorksheet(reader.wb, tab, self._parts[tab], reader.shared_strings)
        sheet.reset_dimensions()  # The size that a tab states may be far too large, or too small.
        spanned = 0
        # What follows the cells is never parsed, since openpyxl refuses some filters and the like.
        for number, row in enumerate(islice(sheet.iter_rows(), markup.last_row), 1):
            if (spanned := spanned + len(row) + 1) > limits.WORKBOOK_CELLS:
                raise too_many_cells()
            texts = []
            for place, cell in enumerate(row):
                address, value = (number, place), cell.value
                text = "" if value is None else str(value)
                if isinstance(value, datetime):
                    text = value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
                    if template := _as_two_numbers(cell.number_format):
                        found.as_shown[address] = template.format(d=value.day, m=value.month)
                if address in markup.formulas and self._is_unsaved(cell, markup):
                    found.unsaved.append(address)
                    text = ""
                elif text and has_strikes:
                    left = _not_struck(cell, markup.runs.get(address) or _runs(value, text))
                    text = left or text
                    found.struck.update([] if left else [address])
                texts.append(text)
            yield texts

    def _is_unsaved(self, formula: Any, markup: TabMarkup) -> bool:
        """Returns whether a formula has no value, or the 0 that some programs write for none."""
        if formula.value is None:
            # A formula whose saved value is empty text has the type "str".
            return bool(formula.data_type != "str")
        return self._scan.recalculates and not markup.has_results and formula.value == 0

    def _strike_rules(self, markup: TabMarkup) -> Iterator[StrikeRule]:
        for rule in markup.rules:
            if rule.is_by_formula and (rule.has_strike or rule.style in self._scan.strike_styles):
                yield StrikeRule(rule.formula, list(map(_area, rule.ranges.split())))


class _Found:
    """The cells of one tab that turn out to be special. `Grid` says what each field means."""

    def __init__(self) -> None:
        self.unsaved: list[CellAddress] = []
        self.struck: set[CellAddress] = set()
        self.as_shown: dict[CellAddress, str] = {}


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


@lru_cache(maxsize=64)
def _as_two_numbers(number_format: str) -> str:
    """Returns a template such as "{m}-{d}" if this format shows a date as 5-3, or else ""."""
    plain = re.sub(r'[\\"]|;@$', "", number_format.lower())
    found = re.fullmatch(r"([md])( ?[-/] ?)(?!\1)([md])", plain)
    return "{{{}}}{}{{{}}}".format(*found.groups()) if found else ""


def _runs(value: object, text: str) -> list[Run]:
    if not isinstance(value, CellRichText):
        return [Run(text)]
    return [
        Run(run.text, bool(run.font.strike)) if isinstance(run, TextBlock) else Run(run)
        for run in value
    ]


def _not_struck(cell: Any, runs: list[Run]) -> str:
    """Returns the parts of a cell's text that are not struck through."""
    kept = (text for text, struck in runs if not (cell.font.strike if struck is None else struck))
    return "".join(kept).strip()


def _area(cells: str) -> tuple[range, range]:
    """Returns the rows' numbers and the columns' places of a range such as A2:E9, or A:E."""
    left, top, right, bottom = range_boundaries(cells)
    rows = range(top or 1, (bottom or limits.WORKBOOK_CELLS) + 1)
    return rows, range((left or 1) - 1, right or limits.SHEET_COLUMNS)


def _fill_merged(rows: Rows, merged: list[str], struck: set[CellAddress]) -> set[CellAddress]:
    """Copies each merged cell down to the other filled rows that it covers, and returns those."""
    numbers, filled, continued = list(rows), 0, set[CellAddress]()
    for cells in merged:
        left, top, _, bottom = range_boundaries(cells)
        if not (left and top and bottom and (value := rows.get(top, {}).get(left - 1))):
            continue
        covered = numbers[bisect_right(numbers, top) : bisect_left(numbers, bottom + 1)]
        if (filled := filled + len(covered)) > limits.WORKBOOK_CELLS:
            raise too_many_cells()
        for number in covered:
            rows[number] = dict(sorted({**rows[number], left - 1: value}.items()))
            continued.add((number, left - 1))
            if (top, left - 1) in struck:
                struck.add((number, left - 1))
    return continued
