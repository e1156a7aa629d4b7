"""A sheet as columns, and how one is chosen among several that fit."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import islice, pairwise
from typing import TypeVar

from referee.base.cells import unguarded
from referee.base.refusal import Refusal, bad_file
from referee.base.text import listed, quoted
from referee.storage.sheets.cells import TWO_TOTALS, is_number, totals_in
from referee.storage.sheets.grid import Grid, Row
from referee.storage.sheets.headings import MANUALS_HEADINGS, WINNER, Heading, heading_of

T = TypeVar("T")

MOST, NEARLY_ALL = 0.6, 0.9
ROWS_THAT_SHOW_A_PATTERN = 4
# Columns are compared in pairs, and by a sample of their cells.
MOST_COMPARED, _ROWS_SAMPLED = 30, 400
_SCORE = rf"\(?(?P<score>{TWO_TOTALS})\)?"
_FIRST, _SECOND, _THEN_A_SCORE = "(?P<player1>.+?)", "(?P<player2>.+?)", f"(?:[,:]? {_SCORE})?"
# Cells that hold several things. Each group becomes a column, headed by the group's name.
_SEVERAL_IN_ONE = (
    rf"(?P<{WINNER}>{_FIRST}) (?:beats?|d\.|def\.?|defeated) {_SECOND}{_THEN_A_SCORE}",
    rf"{_FIRST} lost to (?P<{WINNER}>{_SECOND}){_THEN_A_SCORE}",
    rf"{_FIRST} (?:vs?\.?|versus|against|[-–&/x]|and) {_SECOND}"
    rf"(?: (?P<{WINNER}>drew))?{_THEN_A_SCORE}",
    r"(?P<player1>[^\d,/]+)[,/] ?(?P<player2>[^\d,/]+)",
    rf"(?P<player1>\D+?) {_SCORE} (?P<player2>\D+)",
    r"(?P<player1>\D+?) (?P<score1>\d+)(?:,| [-–])? (?P<player2>\D+?) (?P<score2>\d+)",
    rf"(?P<result>\D+?)[,:]? {_SCORE}",
)


class Column:
    """The cells under one heading, by row. `label` is what a message calls it."""

    def __init__(self, place: int, heading: Heading, cells: dict[int, str], label: str) -> None:
        self.place, self.heading, self.cells, self.label = place, heading, cells, label
        self.sample = dict(islice(cells.items(), _ROWS_SAMPLED))

    def __getitem__(self, row: int) -> str:
        return self.cells.get(row, "")

    def name_in(self, row: int) -> str:
        return unguarded(self[row])

    def mostly(self, test: Callable[[str], object]) -> bool:
        return most(map(test, self.sample.values()))

    @cached_property
    def parts(self) -> list["Column"]:
        """The columns that are packed into it, as in "Ann vs Bob" or "W 5-3". Else just itself."""
        if self.mostly(totals_in) or not self.mostly(_parts_of):
            return [self]
        parts: dict[str, dict[int, str]] = defaultdict(dict)
        for row, cell in self.cells.items():
            for name, part in _parts_of(cell).items():
                parts[name][row] = part
        return [Column(self.place, heading_of(n), cells, self.label) for n, cells in parts.items()]

    def counts_up(self, by_at_most: float = math.inf) -> bool:
        """Whether it numbers the rows or the weeks, or is a running total."""
        numbers = [totals_in(cell)[0] for cell in self.sample.values() if is_number(cell)]
        steps = [later - earlier for earlier, later in pairwise(numbers)]
        return len(steps) > 1 and any(steps) and 0 <= min(steps) <= max(steps) <= by_at_most


def most(findings: Iterable[object], share: float = MOST) -> bool:
    found = list(map(bool, findings))
    return bool(found) and sum(found) >= share * len(found)


def totals_by_row(scores: Sequence[Column]) -> dict[int, list[int]]:
    """The numbers in these columns, in the sampled rows that have two or more."""
    rows = sorted({row for column in scores for row in column.sample})
    found = {row: [n for column in scores for n in totals_in(column[row])] for row in rows}
    return {row: totals for row, totals in found.items() if len(totals) > 1}


def has_a_fixed_length(scores: Sequence[Column]) -> bool:
    """Whether most rows reach one target, or add up to one number of hands."""
    rows = totals_by_row(scores).values()
    lengths = [list(map(max, rows)), list(map(sum, rows))]
    return any(most(n == usual for n in each) for each in lengths for usual in set(each))


def columns_of(headings: Row, body: Grid) -> list[Column]:
    cells: dict[int, dict[int, str]] = defaultdict(dict)
    for number, row in body.items():
        for place, cell in row.items():
            cells[place][number] = cell
    return [
        Column(place, heading_of(headings.get(place, "")), cells[place], _label(headings, place))
        for place in sorted({*headings, *cells})
    ]


def _label(headings: Row, place: int) -> str:
    return quoted(headings[place]) if place in headings else f"column {place + 1}"


def _parts_of(cell: str) -> dict[str, str]:
    shapes = (re.fullmatch(shape, cell[:200], re.IGNORECASE) for shape in _SEVERAL_IN_ONE)
    found = next(filter(None, shapes), None)
    return {name: part for name, part in found.groupdict().items() if part} if found else {}


def narrowed(options: Iterable[T], *tests: Callable[[T], object]) -> list[T]:
    """The options that pass each test in turn. A test that none passes is skipped."""
    left = list(options)
    for test in tests:
        if len(left) > 1:
            left = list(filter(test, left)) or left
    return left


def named(columns: Iterable[Column]) -> str:
    return listed(dict.fromkeys(column.label for column in columns))


def two_readings(what: str, one: Sequence[Column], other: Sequence[Column]) -> Refusal:
    return unclear(f"The {what} may be in {named(one)}, or in {named(other)}.")


def unclear(reason: str) -> Refusal:
    return bad_file(f"{reason} Give it a row for each match, and the headings {MANUALS_HEADINGS}.")
