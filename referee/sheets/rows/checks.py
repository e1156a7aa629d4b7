"""Checks each result against its notes and the other rows.

A check can reject a row, never alter it.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from statistics import median_low
from typing import NamedTuple

from referee.base.refusal import bad_file
from referee.base.text import quoted
from referee.core.players import name_key
from referee.sheets.cells import called_off, values
from referee.sheets.cells.values import Outcome
from referee.sheets.headings.words import Word
from referee.sheets.roles.roles import DOUBLES
from referee.sheets.rows import notes
from referee.sheets.rows.claims import Sides
from referee.sheets.rows.reading import RowResult, Totals
from referee.sheets.table.columns import Column

# A total is doubted if it is over four times the usual best score of a row, and over ten.
_OUTLIER_FACTOR, _LEAST_OUTLIER = 4, 10
_FEWEST_ROWS_TO_COMPARE = 3


class UsualEnd(NamedTuple):
    """How one game's matches usually end in a sheet: at a `target` score, or after `hands`.

    Each is 0 unless at least half of the rows agree on it. `best` is the median winning score.
    """

    target: int = 0
    hands: int = 0
    best: int = 0
    rows: int = 0

    def is_short(self, totals: Totals) -> bool:
        """Returns whether a score plainly falls short of a whole match."""
        if not totals:
            return False
        if self.target or self.hands:
            reaches = 0 < self.target <= max(totals) or 0 < self.hands <= sum(totals)
            return not reaches
        return 2 * max(totals) < self.best

    def is_outlier(self, totals: Totals) -> bool:
        """Returns whether a score is so far above the others that it may be a typo."""
        limit = max(_OUTLIER_FACTOR * self.best, _LEAST_OUTLIER)
        return self.rows >= _FEWEST_ROWS_TO_COMPARE and max(totals, default=0) > limit


def usual_end(scores: Sequence[Totals]) -> UsualEnd:
    if not scores:
        return UsualEnd()

    def shared(values: Counter[int]) -> int:
        value = max(values, key=lambda each: (values[each], each))
        return value if 2 * values[value] >= len(scores) else 0

    bests = list(map(max, scores))
    target, hands = shared(Counter(bests)), shared(Counter(map(sum, scores)))
    return UsualEnd(target, hands, median_low(bests), len(scores))


def is_called_off(result: RowResult | None, row_notes: Sequence[str], end: UsualEnd) -> bool:
    """Returns whether a note such as "cancelled by the committee" calls the row off.

    Raises Refusal if such a note stands beside a finished result.
    """
    for note in row_notes:
        if called_off.starts_so(note):
            if result and not end.is_short(result.totals):
                raise bad_file(_may_be_called_off(note))
            return True
    return False


def check_notes(result: RowResult, row_notes: Sequence[str], end: UsualEnd) -> None:
    """Raises Refusal if a note gives the match to somebody else, or may mean it is unfinished."""
    sides = Sides(result.names, ())
    for note in row_notes:
        if called_off.ends_so(note):
            raise bad_file(_may_be_called_off(note))
        for outcome, seat in notes.hints_in(note, sides):
            if (outcome is Outcome.WON) != (result.first_place == [seat]) or len(
                result.first_place
            ) > 1:
                raise bad_file(f"Its result and the note {quoted(note)} do not agree.")
        if any(notes.awards_in(note, sides)) or note in result.names:
            continue
        names_a_player = sides.mentioned_in(note)
        if len(result.first_place) > 1 and names_a_player and notes.speaks_of_deciding(note):
            raise bad_file(f"It is level, but the note {quoted(note)} may give it a winner.")
        if end.is_short(result.totals) and (names_a_player or notes.speaks_of_stopping(note)):
            raise bad_file(
                f"Its score is short of a whole match, and the note {quoted(note)} may say why. If "
                'it counts as it stands, remove the note. If it does not, write "void".'
            )


def _may_be_called_off(note: str) -> str:
    return (
        f"It has a result, but the note {quoted(note)} may call it off. If it counts, reword the "
        'note. If it does not, write just "void".'
    )


class Statuses:
    """The sheet's Status columns. A row is rejected if its status may mean "unfinished".

    So nothing is counted that may still be in play.
    """

    def __init__(self, columns: Sequence[Column]) -> None:
        headed = (
            column for column in columns if column.heading.words - {Word.GAME} == {Word.STATUS}
        )
        # Where no cell says "final" or the like, the column is about something else, such as fees.
        self._columns = {column: any(map(notes.says_finished, column.values)) for column in headed}

    def check(self, number: int, result: RowResult, end: UsualEnd) -> None:
        for column, is_about_play in self._columns.items():
            if not (status := column.cells.get(number)) or notes.says_finished(status):
                continue
            if is_about_play or notes.says_unsettled(status) or end.is_short(result.totals):
                raise bad_file(f'Its status is {quoted(status)}. If it counts, make that "final".')


def check_names(result: RowResult, known: Collection[str]) -> None:
    """Raises Refusal for a name that is a number or two people. `known` has the sheet's names."""
    for name in result.names:
        if values.totals_in(name) and not name.startswith("0"):
            raise bad_file(f"{quoted(name)} stands where a name should.")
        # "Smith, Ann" is one person, but "Bob, Ann" is two if either plays elsewhere.
        is_a_list = "," in name and any(name_key(part) in known for part in name.split(","))
        if is_a_list or re.search(r"(?i)\w ?[&+/] ?\w|\w and \w", name):
            raise bad_file(f"{quoted(name)} is two people. {DOUBLES}")
