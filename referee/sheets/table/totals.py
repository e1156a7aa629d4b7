"""Finds the rows of a sheet that sum up other rows, and so are no matches."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from enum import Enum, auto

from referee.sheets.cells import values
from referee.sheets.cells.dates import looks_like_a_date
from referee.sheets.cells.text import bare
from referee.sheets.grid.grid import CellAddress, Row, Rows
from referee.sheets.table.columns import Column

_TOTAL = r"(?:grand |sub-?|season )?totals?:?"
_SUMMARY_WORD = (
    r"sum|averages?|avg|mean|count|no|number|of|matches|games|hands|points|scores?|played|wins|won"
    r"|losses|lost|draws|drawn|overall|so far|to date"
)
_SUMMARY = rf".*\b(?:sub)?totals?\b.*|(?:(?:{_SUMMARY_WORD})\b\W*)+"
# One match can repeat the score of another, and a third can equal the sum of two.
_FEWEST_ROWS_TO_SUM = 2
_FEWEST_ROWS_TO_BE_SURE = 3


class Summary(Enum):
    """The kinds of row that seem to sum up other rows, and so are not matches."""

    TOTAL = auto()
    UNDER_A_TOTAL = auto()
    MAY_BE_A_TOTAL = auto()


class _Sums:
    """Running sums of some rows' numbers, by column and by position within a cell such as 5-3."""

    def __init__(self) -> None:
        self.rows = 0
        self._sums: Counter[tuple[int, int]] = Counter()

    def add(self, numbers: dict[tuple[int, int], int]) -> None:
        self.rows += 1
        for key, number in numbers.items():
            self._sums[key] += number

    def equal(self, numbers: dict[tuple[int, int], int]) -> bool:
        enough = self.rows >= _FEWEST_ROWS_TO_SUM and len(numbers) > 1 and any(numbers.values())
        return enough and all(self._sums[key] == number for key, number in numbers.items())


def summary_rows(
    rows: Rows,
    labels: Column | None,
    called_off: Collection[int],
    formulas: Collection[CellAddress],
) -> Iterator[tuple[int, Summary]]:
    """Yields the number and kind of each row that sums up others.

    `labels` is the column that dates or numbers the matches, if there is one. A row with its own
    date or number is always a match.
    """
    label_of = labels.cells if labels else {}
    if all(_is_own(label_of.get(number, "")) for number in rows):
        return
    # A row of one cell is a title, unless its other cells are formulas without a value.
    with_formulas = {number for number, _ in formulas}
    # A keeper's sums may start at the top or at the last total, and may take in void matches.
    season, season_with_void, block = _Sums(), _Sums(), _Sums()
    is_under_a_total, all_have_labels, all_have_names = False, bool(labels), True
    for number, row in rows.items():
        if len(row) < 2 and number not in with_formulas:
            continue
        label = row.get(labels.place, "") if labels else ""
        rest = {place: cell for place, cell in row.items() if not labels or place != labels.place}
        numbers, has_names = _numbers(rest), _has_names(rest)
        summed = max(sums.rows * sums.equal(numbers) for sums in (season, season_with_void, block))
        if _is_own(label):
            kind = None
        elif _is_called_a_total(label, rest, has_names=has_names) or (summed and label):
            kind = Summary.TOTAL
        elif has_names:
            kind = None
        elif summed:
            is_sure = all_have_names or (all_have_labels and summed >= _FEWEST_ROWS_TO_BE_SURE)
            by_formula = all((number, place) in formulas for place, _ in numbers)
            kind = Summary.TOTAL if is_sure or by_formula else Summary.MAY_BE_A_TOTAL
        else:
            kind = Summary.UNDER_A_TOTAL if is_under_a_total and label else None
        if kind:
            yield number, kind
            is_under_a_total, block = kind is not Summary.MAY_BE_A_TOTAL, _Sums()
            continue
        is_under_a_total = False
        all_have_labels, all_have_names = (
            all_have_labels and bool(label),
            all_have_names and has_names,
        )
        for sums in (
            [season_with_void] if number in called_off else [season, season_with_void, block]
        ):
            sums.add(numbers)


def _is_own(label: str) -> bool:
    """Returns whether the label is a match's own date or number, such as "14 March" or "Game 3"."""
    is_numbered = any(map(str.isdigit, label)) and not re.fullmatch(_SUMMARY, bare(label))
    return looks_like_a_date(label) or is_numbered


def _is_called_a_total(label: str, rest: Row, *, has_names: bool) -> bool:
    others = [] if has_names else list(rest.values())
    first = label or next(iter(others), "")
    return bool(re.fullmatch(_SUMMARY, bare(first))) or any(
        re.fullmatch(_TOTAL, bare(cell)) for cell in others
    )


def _has_names(row: Row) -> bool:
    words = [cell for cell in row.values() if values.is_words(cell)]
    return len(words) > 1 or any(map(values.is_surely_a_fixture, words))


def _numbers(row: Row) -> dict[tuple[int, int], int]:
    return {
        (place, order): number
        for place, cell in row.items()
        for order, number in enumerate(values.totals_in(cell))
    }
