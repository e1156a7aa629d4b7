"""One column of a sheet, and tests of what most of its cells hold."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import islice

from referee.base.text import listed, quoted
from referee.core.players import name_key
from referee.sheets.cells import values
from referee.sheets.grid.grid import Row, Rows
from referee.sheets.headings.heading import heading_of

# The share of a column's cells that says what it holds. The others may be slips or remarks.
_MOST = 0.6
_MOST_COLUMNS_NAMED = 8


class Column:
    """A column: its `place`, counted from 0, its heading, and its filled `cells` by row number."""

    def __init__(self, place: int, heading: str, filled: dict[int, str]) -> None:
        self.place = place
        self.heading = heading_of(heading)
        self.cells = filled

    @property
    def label(self) -> str:
        """The column as a message names it."""
        return quoted(self.heading.text) if self.heading.text else f"column {self.place + 1}"

    @cached_property
    def values(self) -> Counter[str]:
        """A count of each distinct cell, leaving out placeholders such as "TBD" and "postponed".

        Blank cells are left out too.
        """
        counts = Counter(self.cells.values())
        return Counter({cell: n for cell, n in counts.items() if not values.gives_no_score(cell)})

    @cached_property
    def texts(self) -> set[str]:
        """The distinct cells that have a letter in them."""
        return {cell for cell in set(self.cells.values()) if any(map(str.isalpha, cell))}

    @property
    def is_blank(self) -> bool:
        return not self.values

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Returns whether the test holds for most of the `values`. A blank column fails."""
        spare = self.values.total() * (1 - _MOST)
        for cell, count in self.values.items():
            if not test(cell) and (spare := spare - count) < 0:
                return False
        return not self.is_blank

    @cached_property
    def holds_numbers(self) -> bool:
        has_any = any(map(values.is_number, self.values))
        return has_any and self.mostly(lambda c: values.is_number(c) or values.says_absent(c))

    @cached_property
    def holds_whole_scores(self) -> bool:
        """Whether most cells hold both players' scores, as "5-3" does.

        Such a column gives the result by itself.
        """
        return self.mostly(values.is_whole_score)

    @cached_property
    def holds_names(self) -> bool:
        return self.mostly(lambda cell: values.may_be_a_name(cell) or values.is_placeholder(cell))

    @cached_property
    def names(self) -> set[str]:
        """The set of distinct cells, normalised as players' names."""
        return set(map(name_key, self.values))

    @cached_property
    def numbers(self) -> list[int]:
        return [number for cell in self.cells.values() for number in values.totals_in(cell)]


def columns_of(headings: Row, rows: Rows) -> list[Column]:
    """Returns the columns of these rows. A row of one cell is a title, and is left out."""
    filled: dict[int, dict[int, str]] = defaultdict(dict)
    for number, row in rows.items():
        if len(row) > 1 or len(headings) < 2:
            for place, cell in row.items():
                filled[place][number] = cell
    places = range(1 + max([*headings, *filled], default=-1))
    return [Column(place, headings.get(place, ""), filled[place]) for place in places]


def headed_alike(columns: Iterable[Column]) -> list[list[Column]]:
    """Groups the columns whose headings have the same words, such as "Team A" and "Team B"."""
    groups: dict[frozenset[str], list[Column]] = defaultdict(list)
    for column in columns:
        groups[column.heading.words].append(column)
    return list(groups.values())


def numbers_by_row(columns: Sequence[Column]) -> dict[int, list[int]]:
    """Returns the numbers in these columns, for each row that has at least two."""
    rows: dict[int, list[int]] = defaultdict(list)
    for column in columns:
        for number, cell in column.cells.items():
            rows[number] += values.totals_in(cell)
    return {number: row for number, row in rows.items() if len(row) > 1}


def most(findings: Iterable[object]) -> bool:
    """Returns whether there are any findings, and most of them are true."""
    found = list(map(bool, findings))
    return bool(found) and sum(found) >= _MOST * len(found)


def named(columns: Iterable[Column]) -> str:
    """Names the columns for a message, as in '"Home" and column 3'."""
    labels = dict.fromkeys(column.label for column in columns)
    return listed(islice(labels, _MOST_COLUMNS_NAMED))
