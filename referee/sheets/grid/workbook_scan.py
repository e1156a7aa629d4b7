"""A quick first pass over the XML of a workbook, before openpyxl loads it.

It enforces the limits, since openpyxl builds a whole row, or all of the styles, in memory. It also
collects what openpyxl's read-only mode leaves out: merged cells, and which values are formulas'.
"""

import zipfile
from contextlib import suppress
from typing import NamedTuple
from xml.parsers import expat

from openpyxl.utils.cell import coordinate_to_tuple

from referee.base import limits
from referee.base.refusal import Refusal, bad_file
from referee.sheets.grid.grid import CellAddress

# The root elements of the parts that openpyxl loads.
_LOADED = frozenset({"worksheet", "sst", "styleSheet", "workbook", "Types", "Relationships"})
_FALSE = ("0", "false")
# The format has no more rows and columns than these. Formatting alone often reaches them all.
_LAST_ROW, _WIDEST_ROW = 1_048_576, 16_384


class TabMarkup(NamedTuple):
    """One tab's cells with formulas, its cells with struck-through text, and its merged ranges."""

    formulas: set[CellAddress]
    struck: set[CellAddress]
    merged: list[str]


class _SkipPartError(Exception):
    """Stops the scan of a part that is never loaded."""


class Scan:
    """Scans a workbook. Raises Refusal as soon as it passes a limit.

    `tabs` has the markup of each part, by its name in the archive. `recalculates` says that the
    program which wrote it did not work out its formulas.
    """

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.tabs: dict[str, TabMarkup] = {}
        self.recalculates = self.has_strikes = False
        self._cells = self._formatting = self._texts = 0
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise _past_limit(
                f"Unpacked, it is larger than the limit of {limits.WORKBOOK_BYTES >> 20} MB."
            )
        for name in archive.namelist():
            if name.endswith((".xml", ".rels")):
                self._scan(archive, name)

    def _scan(self, archive: zipfile.ZipFile, name: str) -> None:
        parser = expat.ParserCreate()

        def start_of_part(tag: str, attributes: dict[str, str]) -> None:
            if tag.rpartition(":")[2] not in _LOADED:
                raise _SkipPartError
            parser.StartElementHandler = self._start

        parser.StartElementHandler = start_of_part
        self._markup = self.tabs[name] = TabMarkup(set(), set(), [])
        self._row, self._cells_in_row, self._coordinate = 0, 0, ""
        with archive.open(name) as part, suppress(_SkipPartError):
            parser.ParseFile(part)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self._count_cell(attributes.get("r", ""))
            case "row":
                self._row, self._cells_in_row = int(attributes.get("r", self._row + 1)), 0
                if self._row > _LAST_ROW:
                    raise _past_limit(f"It has more than the limit of {limits.SHEET_ROWS:,} rows.")
            case "f":
                self._markup.formulas.add(self._position())
            case "si":
                self._texts += 1
                if self._texts > limits.WORKBOOK_TEXTS:
                    raise _past_limit(
                        f"It has more than the limit of {limits.WORKBOOK_TEXTS:,} different texts."
                    )
            case "v" | "is" | "t":
                pass
            case name:
                self._note_formatting(name, attributes)

    def _position(self) -> CellAddress:
        """Returns where the latest cell is. One without a coordinate follows the one before."""
        column = (
            coordinate_to_tuple(self._coordinate)[1] if self._coordinate else self._cells_in_row
        )
        return self._row, column - 1

    def _count_cell(self, coordinate: str) -> None:
        self._coordinate = coordinate
        self._cells += 1
        self._cells_in_row += 1
        if self._cells_in_row > _WIDEST_ROW:
            raise _past_limit(f"It has more than the limit of {limits.SHEET_COLUMNS} columns.")
        if self._cells > limits.WORKBOOK_CELLS:
            raise too_many_cells()

    def _note_formatting(self, name: str, attributes: dict[str, str]) -> None:
        self._formatting += 1
        if self._formatting > limits.WORKBOOK_FORMATTING:
            raise _past_limit(
                f"It has more than the limit of {limits.WORKBOOK_FORMATTING:,} styles and other "
                "pieces of formatting."
            )
        if name == "mergeCell":
            self._markup.merged.append(attributes["ref"])
        elif name == "strike" and attributes.get("val") not in _FALSE:
            self.has_strikes = True
            if self._cells_in_row:
                self._markup.struck.add(self._position())
        elif name == "calcPr":
            self.recalculates = attributes.get("fullCalcOnLoad", "0") not in _FALSE


def too_many_cells() -> Refusal:
    return _past_limit(f"It spans more than the limit of {limits.WORKBOOK_CELLS:,} cells.")


def _past_limit(cause: str) -> Refusal:
    return bad_file(f"{cause} Copy the results into a new workbook, or save them as CSV.")
