"""Tells the tabs of a workbook that may hold results from those that hold none."""

import re

from referee.base.refusal import Refusal
from referee.sheets.cells import values
from referee.sheets.grid.grid import Grid
from referee.sheets.roles.finding import find_roles, why_no_result
from referee.sheets.roles.questions import Findings
from referee.sheets.roles.roles import DOUBLES, Layout
from referee.sheets.roles.shapes import Shape
from referee.sheets.rows.outcomes import WrittenRow
from referee.sheets.rows.reading import RowReader
from referee.sheets.table.table import Table, table_in

_MOST_WORDS_IN_A_NAME = 3


def may_hold_results(grid: Grid) -> bool:
    """Returns False only for a tab that surely has no results, such as standings or a list."""
    try:
        return bool(grid.rows) and _may_hold_results(table_in(grid))
    except Refusal:
        return True


def _may_hold_results(table: Table) -> bool:
    findings, grid = find_roles(table, {}), table.grid
    match findings:
        case Shape.STANDINGS:
            return False
        case Shape.LIST:
            return _has_a_stray_result(table)
        case Shape.NO_PLAYERS | Shape.ONLY_WINNERS | Shape.ONLY_LOSERS:
            return bool(grid.unsaved) or _has_a_stray_result(table) or _has_rows_of_numbers(table)
        case Shape():
            return not _is_worked_out(table)
        case Findings(layout, question):
            return bool(question or table.bad or grid.unsaved) or _has_a_result(table, layout)


def _has_a_result(table: Table, layout: Layout) -> bool:
    """Returns whether any row has a result. A list of fixtures has none."""
    if fault := why_no_result(layout):
        return fault == DOUBLES or _has_a_stray_result(table)
    reader = RowReader(layout, table)
    has_results = any(isinstance(reader.read(number), WrittenRow) for number in table.rows)
    return has_results or bool(table.grid.struck) or _has_a_stray_result(table)


def _is_worked_out(table: Table) -> bool:
    """Returns whether all the tab's numbers are formulas, and so are derived from another tab."""
    formulas = table.grid.formulas or ()
    return all(
        (number, place) in formulas
        for number, row in table.rows.items()
        for place, cell in row.items()
        if place and (values.totals_in(cell) or values.outcome_in(cell))
    ) and bool(formulas)


def _has_rows_of_numbers(table: Table) -> bool:
    """Returns whether several columns hold typed numbers, which may be players' IDs and scores."""
    numbers = [c for c in table.columns if c.holds_numbers and not c.heading.is_a_label]
    return len(numbers) > 1 and not _is_worked_out(table)


def _has_a_stray_result(table: Table) -> bool:
    """Returns whether any cell reads like a result, as 5-3, "Ann won" and "Ann beat Bob" do."""
    for cell in {cell for row in table.rows.values() for cell in row.values()}:
        names, said = values.fixture_in(cell) if values.is_words(cell) else ([], "")
        are_names = len(names) > 1 and all(len(n.split()) <= _MOST_WORDS_IN_A_NAME for n in names)
        if (said and are_names) or values.is_whole_score(cell) or re.fullmatch(r"\w+ won\W*", cell):
            return True
    return False
