"""Reads a sheet, and accounts for each row: it is a match, or is no match, or is bad."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import median_low

from referee.base.refusal import Refusal, bad_file
from referee.base.text import in_ranges, quoted
from referee.core.match import MatchFormat, MatchScore, Points
from referee.core.players import name_key
from referee.games import find_game
from referee.session import dates
from referee.session.match_record import MatchRecord
from referee.storage.sheets import cells
from referee.storage.sheets.dates import SheetDates
from referee.storage.sheets.grid import Grid, Row, read_csv
from referee.storage.sheets.layout import DOUBLES, Role, kind_of_match, read_layout
from referee.storage.sheets.roles import find_layout, not_certain
from referee.storage.sheets.rows import Result, RowReader
from referee.storage.sheets.table import most, table_in

# A total is doubted if it is this many times the usual best of a row.
_OUTLIER = 4
_FEWEST_ROWS_TO_COMPARE = 3
_MOST_ROWS_NAMED = 12


def read_sheets(path: str, columns: str, tabs: Sequence[str]) -> list["Sheet"]:
    """The sheet in a CSV file, or those in the tabs of a workbook."""
    if path.lower().endswith((".csv", ".tsv")):
        return [Sheet(path, read_csv(path), columns)]
    from referee.storage.sheets.workbook import read_workbook

    grids, sheets = read_workbook(path, tabs), []
    for tab, grid in grids.items():
        try:
            sheets.append(Sheet(f"{path}[{tab}]" if len(grids) > 1 else path, grid, columns))
        except Refusal as refusal:
            raise Refusal(refusal.code, f"In the tab {quoted(tab)}: {refusal.message}") from None
    return sheets


class Sheet:
    """Each row is among the `matches` or the `bad_rows`, or is named in the `notices`."""

    def __init__(self, path: str, grid: Grid, columns: str) -> None:
        self._path, self._table, self._is_unaided = path, (table := table_in(grid)), not columns
        self._layout = read_layout(columns, table.columns) if columns else find_layout(table)
        self._known = {name_key(c) for each in self._layout.names() for c in each.sample.values()}
        self._statuses = [
            c.place for c in table.columns if c.heading.words - {"game"} == {"status"}
        ]
        self._remarks: dict[str, list[int]] = defaultdict(list)
        self._read(winner_first=False)
        if self._puts_the_winner_first():
            self._read(winner_first=True)
        if self._is_unaided:
            self._check_is_certain()
        self.matches = list(self._records())
        self.bad_rows = [(f"{path}:{n}", bad_file(why)) for n, why in sorted(self._bad.items())]

    def notices(self) -> Iterator[str]:
        grid, top = self._table.grid, self._table.top
        below_the_title = {n for n, row in grid.items() if n > top or (n < top and len(row) > 2)}
        if no_match := sorted(below_the_title - self._results.keys() - self._bad.keys()):
            yield f"{self._path}: No match in {_rows(no_match)}."
        for remark, numbers in self._remarks.items():
            is_many = len(numbers) > _MOST_ROWS_NAMED
            which = f"{len(numbers):,} rows from row {numbers[0]} on" if is_many else _rows(numbers)
            yield f"{self._path}: {which.capitalize()}: {remark}"

    def _read(self, *, winner_first: bool) -> None:
        reader = RowReader(self._layout, winner_first=winner_first)
        self._results: dict[int, Result] = {}
        self._bad: dict[int, str] = {}
        for number, row in self._table.rows.items():
            try:
                if self._sums_up(number):
                    continue
                if result := reader.read(row):
                    if self._is_unaided:
                        self._check_is_sound(result, row)
                    self._results[number] = result
                else:
                    self._check_holds_no_result(row)
            except Refusal as refusal:
                self._bad[number] = refusal.message

    def _sums_up(self, number: int) -> bool:
        """Whether it is the foot of a pad: a word stands for its date, or it has each sum."""
        layout, rows = self._layout, self._table.rows
        if number != next(reversed(rows)) or any(c.place in rows[number] for c in layout.names()):
            return False
        scores = [column.numbers() or [0] for column in layout[Role.SCORE]]
        are_sums = len(rows) > 2 and scores and all(2 * each[-1] == sum(each) for each in scores)
        return bool(are_sums) or self._cell(number, Role.DATE).isalpha()

    def _check_is_sound(self, result: Result, row: Row) -> None:
        """Refuses a result whose names may be no players, or whose match may not be over."""
        for status in filter(None, map(row.get, self._statuses)):
            if not cells.says_finished(status):
                raise bad_file(f'Its status is {quoted(status)}. If it counts, make that "final".')
        for name in result.names:
            if cells.totals_in(name) and not name.startswith("0"):
                raise bad_file(f"{quoted(name)} stands where a name should.")
            if re.search(r"(?i)\w ?[&+/] ?\w|\w and \w", name):
                raise bad_file(f"{quoted(name)} is two people. {DOUBLES}")

    def _check_holds_no_result(self, row: Row) -> None:
        """Refuses a row whose result stands in the wrong cell, such as the notes."""
        for cell in filter(cells.is_words, row.values()):
            names, said = cells.fixture_in(cell)
            if said and len(names) > 1 and self._known.intersection(map(name_key, names)):
                raise bad_file(
                    f"{quoted(cell)} may be a result, but is not in the columns for one."
                )

    def _puts_the_winner_first(self) -> bool:
        """Whether scores go by who won: they are headed so, or are 5-3 whichever player did."""
        layout = self._layout
        if scores := layout[Role.SCORE]:
            return "winner" in scores[0].heading.marks and len(layout[Role.PLAYER]) == 2
        pairs = [cells.totals_in(c) for each in layout[Role.RESULT] for c in each.sample.values()]
        never_rise = any(pairs) and all(pair[0] >= pair[-1] for pair in pairs if pair)
        return never_rise and (len(self._bad) > 1 or layout[Role.LOSER] == layout.names()[:1])

    def _check_is_certain(self) -> None:
        if len(self._bad) > max(len(self._results), 2):
            cause = "Most rows cannot be read, such as row {}. {}".format(*min(self._bad.items()))
            raise not_certain(cause, self._layout)
        scored = [result for result in self._results.values() if result.totals]
        seen = Counter((result.names, result.totals) for result in scored)
        mirrored = Counter((result.names[::-1], result.totals[::-1]) for result in scored)
        if len(scored) > _FEWEST_ROWS_TO_COMPARE and seen == mirrored:
            cause = "Each row may be a match, or each match may be there from both sides."
            raise not_certain(cause, self._layout)

    def _cell(self, number: int, role: Role) -> str:
        row = self._table.grid[number]
        return next((row.get(column.place, "") for column in self._layout[role]), "")

    def _records(self) -> Iterator[MatchRecord]:
        is_for_more = most(len(result.names) > 2 for result in self._results.values())
        bests: dict[str, list[int]] = defaultdict(list)
        for number, result in self._results.items():
            bests[self._cell(number, Role.GAME)] += [max(result.totals)] if result.totals else []
        usual = {g: median_low(b) for g, b in bests.items() if len(b) >= _FEWEST_ROWS_TO_COMPARE}
        written = self._table.dates_by_row(self._layout[Role.DATE])
        days = SheetDates(written.values())
        for number, result in self._results.items():
            title, path = self._cell(number, Role.GAME), f"{self._path}:{number}"
            game = title or ("crossfire" if is_for_more or len(result.names) > 2 else "standoff")
            try:
                match = _record(path, game, result, usual.get(title, 0))
            except Refusal as refusal:
                self._bad[number] = refusal.message
                continue
            if title in usual and max(result.totals, default=0) > max(_OUTLIER * usual[title], 10):
                doubt = f"Counted, but most matches reach only {usual[title]}. Is it a typo?"
                self._remarks[doubt].append(number)
            day, remark = days.read(written[number]) if written[number] else (None, "")
            if remark := remark or (day and dates.doubt_about(day)) or "":
                self._remarks[remark].append(number)
            yield match._replace(started=day and dates.from_paper(day))


def _record(path: str, title: str, result: Result, usual_best: int) -> MatchRecord:
    """The row as a match. Totals that cannot be counts of hands are points."""
    (key, points), (names, first, totals, hands, ended_by) = kind_of_match(title), result
    game, seats = find_game(key), range(len(names))
    if len(names) not in game.seats:
        raise bad_file(f"{game.title} is not for {len(names)} players.")
    are_too_many = max([usual_best, *totals]) > cells.MOST_HANDS_WON
    if totals and (min(totals) < 0 or (are_too_many and not hands)):
        points = Points.CARDS
    return MatchRecord(
        path=path,
        game=game,
        match_format=MatchFormat(points or Points.WINS),
        description=game.title + (" by card values" if points and game.has_card_values else ""),
        started=None,
        players=names,
        totals=totals,
        ended_by=ended_by,
        first_place=first,
        participants=seats,
        opening=MatchScore(totals or (0,) * len(names), hands or (0 if points else sum(totals))),
        opening_seats=seats if totals else (),
    )


def _rows(numbers: list[int]) -> str:
    return f"row{'s' if len(numbers) > 1 else ''} {in_ranges(numbers)}"
