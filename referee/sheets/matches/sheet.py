"""Turns a table into matches, and accounts for every row that gives none."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from referee.base.refusal import Refusal, bad_file
from referee.base.text import rows_named
from referee.core.match import MatchFormat, MatchScore, Points
from referee.games import find_game
from referee.session import dates
from referee.session.match_record import MatchRecord
from referee.sheets.cells.dates import date_in
from referee.sheets.headings.words import Word
from referee.sheets.matches.conventions import Conventions, settle
from referee.sheets.roles.roles import Layout, Role
from referee.sheets.rows.all_rows import read_rows
from referee.sheets.rows.appearance import as_it_looks
from referee.sheets.rows.checks import judged
from referee.sheets.rows.outcomes import Bad, LeftOut, NoMatch, Result, WrittenRow
from referee.sheets.table.table import Table

_FEWEST_ROWS_TO_MIRROR = 4
_MOST_ROWS_NAMED = 12


class Sheet(NamedTuple):
    """The outcome of reading a sheet. Each row is counted in `matches`, `left_out` or `bad`.

    All three go by the row's number. The `notices` name the rows left out, and any doubts.
    """

    name: str
    conventions: Conventions
    matches: dict[int, MatchRecord]
    left_out: dict[int, str]
    bad: dict[int, str]
    notices: list[str]

    @property
    def size(self) -> int:
        return len(self.matches) + len(self.left_out) + len(self.bad)

    @property
    def bad_rows(self) -> list[tuple[str, Refusal]]:
        return [(f"{self.name}:{n}", bad_file(why)) for n, why in sorted(self.bad.items())]

    def why_mostly_bad(self, repeats: Collection[int]) -> str:
        """Returns an example of the fault if most rows are bad, leaving aside the `repeats`."""
        unread = [number for number in self.bad if number not in repeats]
        if len(unread) <= max(len(self.matches), 2):
            return ""
        return f"Most rows cannot be read, such as row {min(unread)}. {self.bad[min(unread)]}"

    def has_both_sides(self) -> bool:
        """Returns whether the matches seem to be there twice, once from each player's side."""

        def key(number: int, step: int) -> int:
            match, day = self.matches[number], self.conventions.dates[number].written
            winners = frozenset(match.players[seat] for seat in match.first_place)
            return hash((match.players[::step], match.totals[::step], winners, day))

        numbers = list(self.matches)
        if len(numbers) < _FEWEST_ROWS_TO_MIRROR:
            return False
        as_written, mirrored = (Counter(key(n, step) for n in numbers) for step in (1, -1))
        paired = (as_written & mirrored).total()
        if paired == len(numbers) or 2 * paired <= len(numbers):
            return paired == len(numbers)
        # If a player forgot to report a match, the other pairs still stand next to each other.
        adjacent = sum(key(one, 1) == key(other, -1) for one, other in pairwise(numbers))
        pairs = len(numbers) / 2
        return adjacent > pairs / 2


def read_sheet(name: str, table: Table, layout: Layout, *, columns_are_given: bool) -> Sheet:
    """Judges every row of the table. Raises Refusal if most results are struck through.

    If `columns_are_given` by `--columns`, any status and any name is accepted.
    """
    table, layout = as_it_looks(table, layout)
    rows = dict(read_rows(table, layout, columns_are_given=columns_are_given))
    written = {number: row for number, row in rows.items() if isinstance(row, WrittenRow)}
    conventions = settle(written, table, layout)
    matches = {}
    left_out = {number: row.reason for number, row in rows.items() if isinstance(row, LeftOut)}
    bad = {number: row.reason for number, row in rows.items() if isinstance(row, Bad)}
    doubts: dict[str, list[int]] = defaultdict(list)
    del rows  # Each row is let go once it is judged, so that a large sheet needs less memory.
    for number in list(written):
        outcome = _judge(name, number, row := written.pop(number), conventions)
        if isinstance(outcome, MatchRecord):
            matches[number] = outcome
            for doubt in _doubts(number, row, conventions):
                doubts[doubt].append(number)
        elif isinstance(outcome, LeftOut):
            left_out[number] = outcome.reason
        else:
            bad[number] = outcome.reason
    sheet = Sheet(name, conventions, matches, left_out, bad, [])
    _check_is_not_ticked_off(sheet)
    return sheet._replace(notices=list(_notices(sheet, doubts, table, layout)))


def _judge(
    name: str, number: int, row: WrittenRow, conventions: Conventions
) -> MatchRecord | LeftOut | Bad:
    """Returns the row's match, or why it does not count."""
    is_short = conventions.end_for(row).is_short(row.totals)
    result = judged(row, winner_first=conventions.winner_first, is_short=is_short)
    if not isinstance(result, Result):
        return result
    game, points = find_game(conventions.kind_of(row)[0]), conventions.points_for(row)
    start, totals, seats = conventions.dates[number].start, result.totals, range(len(row.names))
    hands = row.hands or (0 if points else sum(totals))
    return MatchRecord(
        path=f"{name}:{number}",
        game=game,
        match_format=MatchFormat(points or Points.WINS),
        description=game.title + (" by card values" if points and game.has_card_values else ""),
        started=start and dates.from_paper(start),
        players=row.names,
        totals=totals,
        ended_by=row.ended_by,
        first_place=result.first_place,
        participants=seats,
        opening=MatchScore(totals or (0,) * len(seats), hands),
        opening_seats=seats if totals else (),
        row_order=-number if conventions.newest_first else number,
    )


def _check_is_not_ticked_off(sheet: Sheet) -> None:
    if list(sheet.left_out.values()).count(NoMatch.STRUCK_THROUGH) > len(sheet.matches):
        raise bad_file(
            "Most of its results are struck through. They may be called off, or just ticked "
            'off, so nothing is counted. Remove the lines, and write "void" where it applies.'
        )


def _notices(
    sheet: Sheet, doubts: Mapping[str, list[int]], table: Table, layout: Layout
) -> Iterator[str]:
    """Yields a line for each reason to leave rows out, and for each doubt about others."""
    above = {number: "above the headings" for number, row in table.above.items() if len(row) > 2}
    by_reason: dict[str, list[int]] = defaultdict(list)
    for number, reason in sorted((above | sheet.left_out).items()):
        by_reason[reason].append(number)
    for reason, numbers in by_reason.items():
        yield f"{sheet.name}: No match in {rows_named(numbers)}: {reason}."
    for doubt, numbers in doubts.items():
        if len(numbers) > _MOST_ROWS_NAMED:
            which = f"{len(numbers):,} rows from row {numbers[0]} on"
        else:
            which = rows_named(numbers)
        yield f"{sheet.name}: {which.capitalize()}: {doubt}"
    is_undated = sheet.matches and not any(match.started for match in sheet.matches.values())
    if is_undated and not layout[Role.DATE] and _speaks_of_dates(table):
        yield f'{sheet.name}: Its matches are undated. To date them, add a column "Date".'


def _doubts(number: int, row: WrittenRow, conventions: Conventions) -> Iterator[str]:
    """Yields what is odd about a row that counts."""
    if (end := conventions.end_for(row)).is_outlier(row.totals):
        yield f"Counted, but most matches reach only {end.best}. Is it a typo?"
    if doubt := conventions.dates[number].doubt:
        yield doubt


def _speaks_of_dates(table: Table) -> bool:
    """Returns whether the title has a date, or a heading is one such as Day."""
    in_title = any(date_in(cell) for row in table.above.values() for cell in row.values())
    headings = (column.heading for column in table.columns[: table.width])
    return in_title or any(h.says(Word.DATE, Word.DAY, Word.MONTH, Word.WHEN) for h in headings)
