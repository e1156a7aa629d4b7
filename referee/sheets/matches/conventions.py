"""Settles what holds for a whole sheet, such as whether 5-3 starts with the winner's score.

It is done once, before any row is judged. It goes by the good rows, so that one row never changes
how another is read by being bad.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from referee.core.match import Points
from referee.session import dates
from referee.sheets.cells import values
from referee.sheets.headings.words import Word
from referee.sheets.matches.row_dates import RowDate, dates_by_row
from referee.sheets.matches.usual_end import UsualEnd, usual_end
from referee.sheets.roles.roles import Layout, Role
from referee.sheets.rows.checks import judged
from referee.sheets.rows.outcomes import KindOfMatch, Result, Totals, WrittenRow
from referee.sheets.table.columns import most
from referee.sheets.table.table import Table

# One row may have its score the wrong way round by mistake.
_FEWEST_ROWS_TO_PUT_THE_WINNER_FIRST = 2


class Conventions(NamedTuple):
    """How one sheet is kept.

    With `winner_first`, a score such as 5-3 starts with the winner's. `usual_kind` is the game of
    two players' rows that name none. The games `in_points` have totals that are not hands won.
    """

    winner_first: bool
    usual_kind: KindOfMatch
    ends: Mapping[KindOfMatch, UsualEnd]
    in_points: frozenset[KindOfMatch]
    dates: Mapping[int, RowDate]
    newest_first: bool

    def kind_of(self, row: WrittenRow) -> KindOfMatch:
        return row.kind or self.usual_kind

    def end_for(self, row: WrittenRow) -> UsualEnd:
        return self.ends.get(self.kind_of(row), UsualEnd())

    def points_for(self, row: WrittenRow) -> Points | None:
        """Returns CARDS if the row's totals are points, and None if they are hands won."""
        kind = self.kind_of(row)
        return kind[1] or (Points.CARDS if kind in self.in_points and not row.hands else None)


def settle(rows: Mapping[int, WrittenRow], table: Table, layout: Layout) -> Conventions:
    """Returns the conventions of a sheet with these rows."""
    winner_first = _puts_the_winner_first(rows, layout)
    good = {
        number: result.totals
        for number, row in rows.items()
        if isinstance(result := judged(row, winner_first=winner_first, is_short=False), Result)
    }
    is_for_more = most(len(rows[number].names) > 2 for number in good)
    usual_kind = ("crossfire" if is_for_more else "standoff", None)

    scores: dict[KindOfMatch, list[Totals]] = defaultdict(list)
    for number, totals in good.items():
        # A score that gives its number of hands is one of hands, however high it is.
        if totals and not rows[number].hands:
            scores[rows[number].kind or usual_kind].append(totals)
    ends = {kind: usual_end(each) for kind, each in scores.items()}
    in_points = frozenset(
        kind for kind in scores if any(_are_points(each, ends[kind]) for each in scores[kind])
    )

    row_dates = dates_by_row(table, layout[Role.DATE])
    starts = [dates.order_of(start) for number in good if (start := row_dates[number].start)]
    trend = sum((later > earlier) - (later < earlier) for earlier, later in pairwise(starts))
    return Conventions(winner_first, usual_kind, ends, in_points, row_dates, trend < 0)


def _puts_the_winner_first(rows: Mapping[int, WrittenRow], layout: Layout) -> bool:
    """Returns whether scores such as 5-3 start with the winner's, and not the first player's.

    They do if the heading says so, or if the larger comes first whichever player won.
    """
    if scores := layout[Role.SCORE]:
        return scores[0].heading.is_marked(Word.WINNER) and len(layout[Role.PLAYER]) == 2
    only_with_the_winner_first = 0
    for row in rows.values():
        if row.totals and row.claims:
            by_seat, by_winner = (_counts(row, winner_first=way) for way in (False, True))
            only_with_the_winner_first += by_winner and not by_seat
        else:
            by_seat = bool(row.totals)
        if by_seat and row.totals[0] < row.totals[-1]:
            return False
    is_headed = any(column.heading.is_marked(Word.WINNER, Word.W) for column in layout[Role.RESULT])
    starts_with_the_loser = layout[Role.LOSER] == layout.names[:1]
    is_needed = only_with_the_winner_first >= _FEWEST_ROWS_TO_PUT_THE_WINNER_FIRST
    return is_headed or starts_with_the_loser or is_needed


def _counts(row: WrittenRow, *, winner_first: bool) -> bool:
    return isinstance(judged(row, winner_first=winner_first, is_short=False), Result)


def _are_points(totals: Totals, end: UsualEnd) -> bool:
    """Returns whether a score is too high or low to be hands won, and is not a likely typo."""
    return min(totals) < 0 or (max(totals) > values.MOST_HANDS_WON and not end.is_outlier(totals))
