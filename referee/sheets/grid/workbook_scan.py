"""A quick first pass over the XML of a workbook, before openpyxl loads it.

It enforces the limits, since openpyxl builds a whole row, or all of the styles, in memory. It also
collects what openpyxl's read-only mode leaves out, such as merged cells and which values are
formulas'. An element's name says little by itself: a drop-down has an <f> too. So each is known by
the path that leads to it.
"""

import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple
from xml.parsers import expat

from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

from referee.base import limits
from referee.base.refusal import Refusal, bad_file
from referee.sheets.grid.grid import CellAddress

# The root elements of the parts that openpyxl loads.
_LOADED = frozenset({"worksheet", "sst", "styleSheet", "workbook", "Types", "Relationships"})
_ROWS = ["worksheet", "sheetData"]
_ROW, _CELL = [*_ROWS, "row"], [*_ROWS, "row", "c"]
_RUN = [*_CELL, "is", "r"]
_FALSE = ("0", "false")
# The format has no more rows and columns than these. Formatting alone often reaches them all.
_LAST_ROW, _WIDEST_ROW = 1_048_576, 16_384

_Attributes = dict[str, str]


class Run(NamedTuple):
    """A piece of a cell's text. `is_struck` is None if it has the cell's own font."""

    text: str = ""
    is_struck: bool | None = None


@dataclass
class FormatRule:
    """A conditional format: the `ranges` that it covers, and its `formula` if it goes by one.

    It strikes text through if `has_strike`, or if its `style` is one of the scan's `strike_styles`.
    """

    ranges: str
    style: int | None
    is_by_formula: bool
    formula: str = ""
    has_strike: bool = False


@dataclass
class TabMarkup:
    """What one tab holds besides its values. `runs` are those of texts that the tab keeps itself.

    `last_row` is the last with a value. `has_results` says that a formula's value is other than 0.
    """

    formulas: set[CellAddress] = field(default_factory=set)
    runs: dict[CellAddress, list[Run]] = field(default_factory=dict)
    merged: list[str] = field(default_factory=list)
    rules: list[FormatRule] = field(default_factory=list)
    last_row: int = 0
    has_results: bool = False


class _SkipPartError(Exception):
    """Stops the scan of a part that is never loaded."""


class Scan:
    """Scans a workbook. Raises Refusal as soon as it passes a limit.

    `tabs` has the markup of each part, by its name in the archive. `recalculates` says that the
    program which wrote it did not work out its formulas.
    """

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.tabs: dict[str, TabMarkup] = {}
        self.strike_styles: set[int] = set()
        self.recalculates = self.has_strikes = False
        self._cells = self._formatting = self._texts = self._styles = 0
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise _past_limit(
                f"Unpacked, it is larger than the limit of {limits.WORKBOOK_BYTES >> 20} MB."
            )
        for name in archive.namelist():
            if name.endswith((".xml", ".rels")):
                self._scan(archive, name)

    def _scan(self, archive: zipfile.ZipFile, name: str) -> None:
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler, self._parser.EndElementHandler = self._start, self._end
        self._tab = self.tabs[name] = TabMarkup()
        self._path: list[str] = []
        self._row = self._cells_in_row = self._since_coordinate = 0
        self._coordinate = self._ranges = ""
        self._is_formula = False
        with archive.open(name) as part, suppress(_SkipPartError):
            self._parser.ParseFile(part)

    def _start(self, tag: str, attributes: _Attributes) -> None:
        name, path = tag.rpartition(":")[2], self._path
        if name == "c" and path == _ROW:
            self._start_cell(attributes.get("r", ""))
        elif name in ("v", "is", "f") and path == _CELL:
            self._start_value(name, attributes)
        elif name == "row" and path == _ROWS:
            self._start_row(attributes)
        elif name == "si":
            self._count_text()
        elif not path and name not in _LOADED:
            raise _SkipPartError
        elif name != "t" or path[-1] == "r":
            self._start_formatting(name, attributes)
        path.append(name)

    def _end(self, tag: str) -> None:
        self._path.pop()
        self._parser.CharacterDataHandler = None

    def _on_text(self, take: Callable[[str], None]) -> None:
        """Has the text of the element that has just begun passed to this function."""
        self._parser.CharacterDataHandler = take

    def _start_row(self, attributes: _Attributes) -> None:
        self._row = int(float(attributes.get("r", self._row + 1)))
        self._coordinate, self._cells_in_row, self._since_coordinate = "", 0, 0
        if self._row > _LAST_ROW:
            raise _past_limit(f"It has more than the limit of {limits.SHEET_ROWS:,} rows.")

    def _start_cell(self, coordinate: str) -> None:
        if coordinate:
            self._coordinate, self._since_coordinate = coordinate, 0
        else:
            self._since_coordinate += 1
        self._is_formula = False
        self._cells += 1
        self._cells_in_row += 1
        if self._cells_in_row > _WIDEST_ROW:
            raise _past_limit(f"It has more than the limit of {limits.SHEET_COLUMNS} columns.")
        if self._cells > limits.WORKBOOK_CELLS:
            raise too_many_cells()

    def _position(self) -> CellAddress:
        """Returns where the latest cell is. One without a coordinate follows the one before."""
        column = coordinate_to_tuple(self._coordinate)[1] if self._coordinate else 0
        return self._row, column + self._since_coordinate - 1

    def _start_value(self, name: str, attributes: _Attributes) -> None:
        tab = self._tab
        tab.last_row = self._row
        if name == "f":
            self._is_formula = True
            tab.formulas.add(self._position())
            if attributes.get("t") == "array":
                self._add_array(attributes["ref"])
        elif self._is_formula and not tab.has_results:
            self._on_text(self._note_result)

    def _note_result(self, value: str) -> None:
        self._tab.has_results = value.strip() not in ("", "0")

    def _add_array(self, cells: str) -> None:
        """Notes the cells of an array formula, which the file gives only in the first of them."""
        left, top, right, bottom = range_boundaries(cells)
        if left and top and right and bottom:
            rows = range(top, min(bottom, top + limits.SHEET_ROWS) + 1)
            self._count_formatting(len(rows) * (right - left + 1) - 1)
            self._tab.formulas.update(product(rows, range(left - 1, right)))

    def _count_text(self) -> None:
        self._texts += 1
        if self._texts > limits.WORKBOOK_TEXTS:
            raise _past_limit(
                f"It has more than the limit of {limits.WORKBOOK_TEXTS:,} different texts."
            )

    def _count_formatting(self, pieces: int) -> None:
        self._formatting += pieces
        if self._formatting > limits.WORKBOOK_FORMATTING:
            raise _past_limit(
                f"It has more than the limit of {limits.WORKBOOK_FORMATTING:,} styles and other "
                "pieces of formatting."
            )

    def _start_formatting(self, name: str, attributes: _Attributes) -> None:
        self._count_formatting(name != "t")
        path = [*self._path, name] if len(self._path) <= limits.NESTING else []
        is_strike = name == "strike" and attributes.get("val") not in _FALSE
        if path[: len(_RUN)] == _RUN:
            self._start_in_run(path[len(_RUN) :], is_strike=is_strike)
        elif "conditionalFormatting" in path:
            self._start_in_rule(name, attributes, is_strike=is_strike)
        match path:
            case ["worksheet", "mergeCells", "mergeCell"]:
                self._tab.merged.append(attributes["ref"])
            case ["workbook", "calcPr"]:
                self.recalculates = attributes.get("fullCalcOnLoad", "0") not in _FALSE
            case ["styleSheet", "dxfs", "dxf"]:
                self._styles += 1
            case ["styleSheet", "dxfs", "dxf", "font", _] if is_strike:
                self.strike_styles.add(self._styles - 1)
            case ["styleSheet", "fonts", *_] | ["sst", "si", "r", *_] if is_strike:
                self.has_strikes = True

    def _start_in_run(self, path: list[str], *, is_strike: bool) -> None:
        """Notes an element of a run of text, by its path within that run."""
        runs = self._tab.runs.setdefault(self._position(), [])

        def add_text(text: str) -> None:
            runs[-1] = runs[-1]._replace(text=runs[-1].text + text)

        if not path:
            runs.append(Run())
        elif path == ["t"]:
            self._on_text(add_text)
        elif path == ["rPr"] or is_strike:
            runs[-1] = runs[-1]._replace(is_struck=is_strike)
            self.has_strikes |= is_strike

    def _start_in_rule(self, name: str, attributes: _Attributes, *, is_strike: bool) -> None:
        """Notes an element of a conditional format.

        One that refers to another tab stands in an <extLst>. It has its style inside it, and its
        ranges after it.
        """
        rules = self._tab.rules

        def add_formula(text: str) -> None:
            rules[-1].formula += text

        def add_ranges(text: str) -> None:
            for rule in rules[self._first_rule :]:
                rule.ranges += text

        if name == "conditionalFormatting":
            self._ranges, self._first_rule = attributes.get("sqref", ""), len(rules)
        elif name == "cfRule":
            style = int(attributes["dxfId"]) if "dxfId" in attributes else None
            rules.append(FormatRule(self._ranges, style, attributes.get("type") == "expression"))
        elif name in ("formula", "f") and self._path[-1] == "cfRule":
            self._on_text(add_formula)
        elif name == "sqref":
            self._on_text(add_ranges)
        elif is_strike and "cfRule" in self._path:
            rules[-1].has_strike = True


def too_many_cells() -> Refusal:
    return _past_limit(f"It spans more than the limit of {limits.WORKBOOK_CELLS:,} cells.")


def _past_limit(cause: str) -> Refusal:
    return bad_file(f"{cause} Copy the results into a new workbook, or save them as CSV.")
