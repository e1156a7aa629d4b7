"""Reads a sheet, and accounts for each row: it is a match, or is no match, or is bad.

`grid` gives the cells, `layout` says what each column is for, and `rows` reads one row by that.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from statistics import median_low

from referee.base.refusal import Refusal, bad_file
from referee.base.text import fold, in_ranges
from referee.core.match import MatchFormat
from referee.session import dates, from_paper
from referee.session.session import Session, begin
from referee.session.settings import set_up
from referee.storage.sheets import kinds
from referee.storage.sheets.cells import is_words
from referee.storage.sheets.columns import Column, columns_of, most, unclear
from referee.storage.sheets.dates import SheetDates, looks_like_a_date
from referee.storage.sheets.grid import Grid, Row, read_grid
from referee.storage.sheets.headings import has_only_words, heading_row, heads_players, other_tables
from referee.storage.sheets.layout import layout_of
from referee.storage.sheets.rows import Result, Rows

# A total is doubted if it is this many times the usual best of a row.
_OUTLIER = 4
_FEWEST_ROWS_TO_COMPARE = 3
_MOST_ROWS_NAMED = 12


class Sheet:
    """`rows` are those that are matches or bad, by the number that a spreadsheet shows.

    All others that hold something, but for the title and the headings, are `no_match`.
    """

    def __init__(self, path: str) -> None:
        grid = read_grid(path)
        top = heading_row(grid)
        self._headings = grid.get(top, {})
        below = {number: row for number, row in grid.items() if number > top}
        self._evenings = {n: cell for n, row in below.items() if (cell := _lone_date(row))}
        body = {n: r for n, r in below.items() if not (n in self._evenings or self._heads(n, r))}
        aside = other_tables(body)
        columns = columns_of(self._headings, {n: r for n, r in body.items() if n not in aside})
        # Under no heading, a cell here and there is one too many. In most rows, it is a column.
        filled = (c.place for c in columns if len(c.cells) > len(body) / 2)
        self._last = max([*self._headings, *filled], default=0)
        self._layout = layout_of([c for c in columns if c.place <= self._last])
        self.rows = dict(self._read(body))
        is_title = {n for n, row in grid.items() if n <= top and (n == top or _is_a_title(row))}
        self.no_match = sorted(grid.keys() - self.rows.keys() - is_title)
        self._results = {n: row for n, row in self.rows.items() if isinstance(row, Result)}
        self._check_has_each_match_once()
        is_for_more = most(len(result.names) > 2 for result in self._results.values())
        self._usual_game = kinds.FOR_MORE if is_for_more else kinds.FOR_TWO
        self._remarks: dict[str, list[int]] = defaultdict(list)
        self._days = dict(self._read_dates(below))
        self._note_doubts()

    def match(self, number: int) -> Session:
        """The match that `new --result` would make of the row, or a Refusal."""
        try:
            if isinstance(result := self.rows[number], Refusal):
                raise result
            game, points = kinds.kind_of_match(self._game_in(number))
            started = dates.from_paper(self._days[number]) if number in self._days else None
            settings = set_up(game, result.names, MatchFormat(points), {}, None, started)
            return _finished(begin(settings), result)._replace(is_a_row=True)
        except Refusal as refusal:
            raise bad_file(refusal.message) from None

    def notices(self) -> Iterator[str]:
        yield from self._layout.notices()
        if self._usual_game == kinds.FOR_MORE and not self._layout.game:
            yield "With more than two players in a row, the game is taken to be Crossfire."
        if self.no_match:
            yield f"No match in {_rows(self.no_match)}."
        for remark, numbers in self._remarks.items():
            is_many = len(numbers) > _MOST_ROWS_NAMED
            which = f"{len(numbers):,} rows from row {numbers[0]} on" if is_many else _rows(numbers)
            yield f"{which.capitalize()}: {remark}"

    def _heads(self, number: int, row: Row) -> bool:
        """Whether the row is the headings again. Refuses the sheet if they are in another order."""
        first, again = ({p: fold(c) for p, c in each.items()} for each in (self._headings, row))
        if first != again and sorted(first.values()) == sorted(again.values()):
            raise unclear(f"Row {number} has the headings in another order.")
        return first == again or (has_only_words(row) and heads_players(row))

    def _read(self, body: Grid) -> Iterator[tuple[int, Result | Refusal]]:
        rows = Rows(self._layout)
        used = [column.place for columns in self._layout.roles().values() for column in columns]
        for number, row in body.items():
            try:
                if self._headings and self._last in used and self._last in row:
                    _check_is_a_note(row.get(self._last + 1, ""))
                if result := rows.result_in(number, row):
                    yield number, result
            except Refusal as refusal:
                yield number, bad_file(refusal.message)

    def _check_has_each_match_once(self) -> None:
        """Refuses a sheet in which each player of a match has a row of their own."""
        results = [result for result in self._results.values() if result.totals]
        seen = Counter((result.names, result.totals) for result in results)
        mirrored = Counter((result.names[::-1], result.totals[::-1]) for result in results)
        if len(results) > _FEWEST_ROWS_TO_COMPARE and seen == mirrored:
            raise unclear("Each row may be a match, or each match may be there from both sides.")

    def _game_in(self, number: int) -> str:
        return (self._layout.game[number] if self._layout.game else "") or self._usual_game

    def _read_dates(self, below: Grid) -> Iterator[tuple[int, datetime]]:
        """Each result's date. One that is written once holds until the next, or the headings."""
        column: Column | None = self._layout.date
        written = self._evenings | (column.cells if column else {})
        reader, held = SheetDates(written.values()), ""
        # That is how `--table results` starts. It leaves a date out only if there is none.
        is_an_export = list(self._headings.values())[:3] == ["Date", "Game", "Player 1"]
        for number, row in below.items():
            if number in written or is_an_export:
                held = written.get(number, "")
            elif row == self._headings and number - 1 not in self._evenings:
                held = ""
            if not (held and number in self._results):
                continue
            try:
                yield number, reader.read(held)
            except Refusal as refusal:
                self._remarks[f"Counted, but undated. {refusal.message}"].append(number)
            else:
                if number not in written:
                    self._remarks["The date above is taken to hold."].append(number)

    def _note_doubts(self) -> None:
        bests: dict[str, list[int]] = defaultdict(list)
        for number, result in self._results.items():
            bests[self._game_in(number)] += [max(result.totals)] if result.totals else []
        usual = {
            game: median_low(b) for game, b in bests.items() if len(b) >= _FEWEST_ROWS_TO_COMPARE
        }
        for number, result in self._results.items():
            best, limit = max(result.totals, default=0), usual.get(self._game_in(number))
            if limit and best > max(_OUTLIER * limit, 10):
                doubt = f"Counted, but most matches reach only {limit}. Is it a typo?"
                self._remarks[doubt].append(number)
            elif result.doubt:
                self._remarks[result.doubt].append(number)


def _lone_date(row: Row) -> str:
    """The date of a row that holds nothing else, and so heads an evening."""
    cell, *others = row.values()
    return cell if not others and looks_like_a_date(cell) else ""


def _is_a_title(row: Row) -> bool:
    return len(row) < 3 or has_only_words(row)


def _check_is_a_note(cell: str) -> None:
    if cell and not is_words(cell):
        raise bad_file("It has more cells than there are headings. Is a comma not in quotes?")


def _rows(numbers: list[int]) -> str:
    return f"row{'s' if len(numbers) > 1 else ''} {in_ranges(numbers)}"


def _finished(session: Session, result: Result) -> Session:
    if any(result.totals) or result.hands:
        session = from_paper.with_totals(session, result.totals, result.hands)
    if result.by_resignation and result.winner is not None:
        return from_paper.resigned_to(session, result.winner)
    if session.entries:
        return from_paper.finished(session)
    return from_paper.with_only_a_winner(session, result.winner)
