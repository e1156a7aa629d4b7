"""Applies what a workbook shows of its matches, where that depends on the columns' roles.

A match may be two rows high, and a conditional format may strike it through.
"""

import re
from collections import defaultdict
from collections.abc import Callable

from referee.base.refusal import bad_file
from referee.base.text import fold, quoted
from referee.sheets.cells import called_off
from referee.sheets.cells.values import is_words
from referee.sheets.grid.grid import Grid, Rows, StrikeRule
from referee.sheets.roles.roles import Layout, Role
from referee.sheets.table.table import Table, table_in

_CELL_OF_THE_ROW = r"\$(?P<column>[A-Z]{1,2})(?P<row>\d+)"
_SIMPLE_RULE = (
    rf'{_CELL_OF_THE_ROW}(?: ?(?P<sign>=|<>) ?(?P<value>"[^"]*"|\d+|TRUE|FALSE)(?:\(\))?)?'
)
# A reference such as A2, whose column moves with the cell that is being formatted.
_MOVING_CELL = r'(?<![$\w"])[A-Z]{1,2}\$?\d+(?![\w("])'


def as_it_looks(table: Table, layout: Layout) -> tuple[Table, Layout]:
    """Returns the table with one row for each match, and with the lines that rules draw through it.

    Raises Refusal for a rule that may strike matches through, but cannot be worked out.
    """
    grid = table.grid
    if not (grid.continued or grid.strike_rules):
        return table, layout
    names = {column.place for column in layout.names or layout.scores_or_places}
    scores = {column.place for column in layout.scores_or_places + layout[Role.RESULT]}
    sides = {column.place for column in layout[Role.WINNER] + layout[Role.LOSER]}
    key_places = names | scores | sides
    struck = set(grid.struck)
    for rule in grid.strike_rules:
        for number in _rows_struck(rule, table, [each for each in (names, scores) if each]):
            struck.update((number, place) for place in key_places)
    rows = _folded(grid, table.top, key_places)
    if len(rows) == len(grid.rows):
        return table._replace(grid=grid._replace(struck=struck)), layout
    table = table_in(grid._replace(rows=rows, struck=struck))
    return table, Layout(table.columns, layout.roles)


def _folded(grid: Grid, top: int, key_places: set[int]) -> Rows:
    """Joins each row whose names and scores are all merged with the row above onto that row."""
    rows: Rows = {}
    first = 0
    for number, row in grid.rows.items():
        own = {place: cell for place, cell in row.items() if (number, place) not in grid.continued}
        if first > top and key_places & row.keys() and not key_places & own.keys():
            for place, cell in own.items():
                above = rows[first].get(place)
                rows[first][place] = (
                    f"{above}; {cell}" if above and is_words(cell) else above or cell
                )
        else:
            first, rows[number] = number, dict(row)
    return rows


def _rows_struck(rule: StrikeRule, table: Table, wholes: list[set[int]]) -> list[int]:
    """Returns the rows in which the rule strikes one of these whole sets of columns."""
    if re.search(_MOVING_CELL, rule.formula):
        return []  # A rule that tells a row's cells apart marks a loser, or the like.
    reached: dict[int, set[int]] = defaultdict(set)
    wanted, end = set[int]().union(*wholes), max(table.rows, default=0) + 1
    for rows, columns in rule.areas:
        if places := {place for place in wanted if place in columns}:
            for number in range(rows.start, min(rows.stop, end)):
                reached[number] |= places
    covered = [n for n in reached if n in table.rows and any(w <= reached[n] for w in wholes)]
    if not covered:
        return []
    if is_true := _as_a_test(rule, table.grid):
        return list(filter(is_true, covered))
    # Rows with such a word are set aside in any case.
    if any(map(called_off.is_just_that, re.findall(r'"([^"]+)"', rule.formula))):
        return []
    raise bad_file(
        f"A conditional format strikes whole matches through if {quoted(rule.formula)}, which the "
        'referee cannot work out. Write "void" in those rows, and remove that format.'
    )


def _as_a_test(rule: StrikeRule, grid: Grid) -> Callable[[int], bool] | None:
    """Returns a test of a row's number for a formula such as $E2="x", or None for a harder one."""
    from openpyxl.utils.cell import column_index_from_string

    if not (found := re.fullmatch(_SIMPLE_RULE, rule.formula.strip())):
        return None
    # The formula is written for the first row that it covers.
    rows_down = int(found["row"]) - min(rows.start for rows, _ in rule.areas)
    place = column_index_from_string(found["column"]) - 1
    value = fold((found["value"] or "").strip('"'))

    def is_true(number: int) -> bool:
        cell = fold(grid.rows.get(number + rows_down, {}).get(place, ""))
        if not found["sign"]:
            return cell not in ("", "0", "false")
        # An empty cell equals 0 and FALSE too.
        is_equal = cell == value or (not cell and found["value"] in ("0", "FALSE"))
        return is_equal == (found["sign"] == "=")

    return is_true
