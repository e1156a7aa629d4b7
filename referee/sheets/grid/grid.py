"""The cells of a sheet, whether they come from a CSV file or from a workbook."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from referee.base import limits
from referee.base.refusal import bad_file
from referee.base.text import tidy
from referee.sheets.cells.values import Outcome, is_error, outcome_in

# The cells that hold something, by their column's place, counted from 0.
Row = dict[int, str]
# Rows by their number, as a spreadsheet shows it.
Rows = dict[int, Row]
# A row's number and a column's place.
CellAddress = tuple[int, int]

_EMPTY = ("", "-", "–", "—")
_DITTO_MARKS = ('"', "''", "“", "”", "″", "〃")


class StrikeRule(NamedTuple):
    """A conditional format that strikes text through, with the rows and columns of each area."""

    formula: str
    areas: list[tuple[range, range]]


class Grid(NamedTuple):
    """A sheet's cells, with what only a workbook can tell, such as which hold formulas.

    `formulas` is None for CSV, which hides them. `unsaved` are the formulas that have no value.
    `as_shown` has the dates that look like a score, as 5-3. The `continued` cells are the lower
    parts of merged ones.
    """

    rows: Rows
    formulas: Collection[CellAddress] | None = None
    unsaved: Collection[CellAddress] = ()
    struck: Collection[CellAddress] = ()
    as_shown: Mapping[CellAddress, str] = {}
    continued: Collection[CellAddress] = ()
    strike_rules: Sequence[StrikeRule] = ()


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
    # A workbook writes a line break or a tab as _x000D_, and some exports pass that on.
    return tidy(" ".join(re.sub("_x00(?:0[9AD]|20|A0)_", " ", cell).split()))


def _is_idle_formula(cell: str) -> bool:
    """Returns whether the cell is what a formula shows when it is filled down over empty rows."""
    return cell == "0" or is_error(cell) or outcome_in(cell) is Outcome.DREW
