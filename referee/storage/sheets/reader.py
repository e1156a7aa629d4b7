"""Reads a sheet, and accounts for each row: it is a match, or is no match, or is bad."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from statistics import median_low

from referee.base.refusal import Refusal, bad_file
from referee.base.text import in_ranges, quoted
from referee.core.match import MatchFormat, MatchScore, Points
from referee.core.players import name_key
from referee.games import find_game
from referee.session import dates
from referee.session.match_record import MatchRecord
from referee.storage.sheets import cells
from referee.storage.sheets.dates import SheetDates, date_in
from referee.storage.sheets.grid import Grid, Row, read_csv
from referee.storage.sheets.layout import Role, kind_of_match, read_layout
from referee.storage.sheets.roles import find_layout, not_certain
from referee.storage.sheets.rows import Result, RowReader
from referee.storage.sheets.table import most, table_in

# A total is doubted if it is this many times the usual best of a row.
_OUTLIER = 4
_FEWEST_ROWS_TO_COMPARE = 3
_MOST_ROWS_NAMED = 12
_OF_PLAYING = {"played", "completed", "complete", "finished", "valid", "counts", "counted"}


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
            raise bad_file(f"In the tab {quoted(tab)}: {refusal.message}") from None
    return sheets


class Sheet:
    """Each row, by the number that a spreadsheet shows, is in `matches` or `bad_rows`, or is told of."""

    def __init__(self, path: str, grid: Grid, columns: str) -> None:
        self._path, self._grid, self._table = path, grid, table_in(grid)
        table, self._is_given = self._table, bool(columns)
        self._layout = read_layout(columns, table.columns) if columns else find_layout(table)
        self._remarks: dict[str, list[int]] = defaultdict(list)
        self._known = {name_key(c) for each in self._layout.names() for c in each.sample.values()}
        self._flags = {
            c.place: c.heading.text
            for c in table.columns
            if c.heading.words & _OF_PLAYING or cells.says_called_off(c.heading.text)
        }
        results, self._bad = self._read(winner_first=False)
        if self._may_put_the_winner_first():
            results, self._bad = self._read(winner_first=True)
        if not columns:
            self._check_is_certain(results)
        self.matches = list(self._records(results))
        self.bad_rows = [(f"{path}:{n}", bad_file(why)) for n, why in sorted(self._bad.items())]
        is_title = {
            n for n, row in grid.items() if n == table.top or (n < table.top and len(row) < 3)
        }
        self._no_match = sorted(grid.keys() - results.keys() - self._bad.keys() - is_title)

    def notices(self) -> Iterator[str]:
        if self._no_match:
            yield f"{self._path}: No match in {_rows(self._no_match)}."
        for remark, numbers in self._remarks.items():
            is_many = len(numbers) > _MOST_ROWS_NAMED
            which = f"{len(numbers):,} rows from row {numbers[0]} on" if is_many else _rows(numbers)
            yield f"{self._path}: {which.capitalize()}: {remark}"

    def _read(self, *, winner_first: bool) -> tuple[dict[int, Result], dict[int, str]]:
        reader = RowReader(self._layout, is_given=self._is_given, winner_first=winner_first)
        results, bad, sums = {}, {}, Counter[int]()
        last = max(self._table.rows, default=0)
        for number, row in self._table.rows.items():
            if self._is_no_match(row) or (
                number == last and len(results) > 1 and self._adds_up(row, sums)
            ):
                continue
            try:
                self._check_width(row)
                if result := reader.read(row):
                    results[number] = result
                    sums.update(
                        {
                            c.place: sum(cells.totals_in(row.get(c.place, "")))
                            for c in self._layout[Role.SCORE]
                        }
                    )
                else:
                    self._check_holds_no_result(row)
            except Refusal as refusal:
                bad[number] = refusal.message
        return results, bad

    def _is_no_match(self, row: Row) -> bool:
        """Whether it sums up the others, or a cell or a tick says that it does not count."""
        ticks = (
            (cells.yes_or_no(row[p].replace("x", "y")), text)
            for p, text in self._flags.items()
            if p in row
        )
        if any(tick is cells.says_called_off(heading) for tick, heading in ticks):
            return True
        names = [row.get(column.place, "") for column in self._layout.names()]
        labels = names[:1] if sum(map(cells.is_words, names)) > 1 else row.values()
        return any(map(cells.says_called_off, row.values())) or any(map(cells.says_total, labels))

    def _adds_up(self, row: Row, sums: Counter[int]) -> bool:
        has_names = any(column.place in row for column in self._layout.names())
        return (
            bool(sums)
            and not has_names
            and all(cells.totals_in(row.get(p, "")) == (n,) for p, n in sums.items())
        )

    def _check_width(self, row: Row) -> None:
        headings, last = self._grid.get(self._table.top), max(self._layout.places())
        if (
            headings
            and last == max(headings)
            and last in row
            and cells.totals_in(row.get(last + 1, ""))
        ):
            if not most(last + 1 in other for other in list(self._table.rows.values())[:20]):
                raise bad_file(
                    "It has more cells than there are headings. Is a comma not in quotes?"
                )

    def _check_holds_no_result(self, row: Row) -> None:
        """Refuses a row whose result stands in the wrong cells, such as the notes."""
        text = " ".join(filter(cells.is_words, row.values()))
        for cell in filter(cells.is_words, row.values()):
            names, said = cells.fixture_in(cell)
            if said and len(names) > 1 and self._known.intersection(map(name_key, names)):
                raise bad_file(
                    f"{quoted(text)} may be a result, but is not in the columns for one."
                )

    def _may_put_the_winner_first(self) -> bool:
        """Whether scores such as 5-3 go by who won, and not by who is named first."""
        layout = self._layout
        headed = [c for c in layout[Role.SCORE][:1] if "winner" in c.heading.marks]
        if headed:
            return (
                headed[0].heading.marks.isdisjoint(layout.names()[0].heading.marks)
                and not layout[Role.LOSER] == layout.names()[:1]
            )
        pairs = [
            cells.totals_in(cell)
            for column in layout[Role.RESULT]
            for cell in column.sample.values()
        ]
        never_rise = all(pair[0] >= pair[-1] for pair in pairs if pair)
        needed = 1 if layout[Role.LOSER] == layout.names()[:1] else 2
        return any(pairs) and never_rise and not layout[Role.SCORE] and len(self._bad) >= needed

    def _check_is_certain(self, results: dict[int, Result]) -> None:
        if len(self._bad) > max(len(results), 2):
            number, why = min(self._bad.items())
            raise not_certain(
                f"Most rows cannot be read so, such as row {number}. {why}", self._layout
            )
        scored = [result for result in results.values() if result.totals]
        seen = Counter((result.names, result.totals) for result in scored)
        mirrored = Counter((result.names[::-1], result.totals[::-1]) for result in scored)
        if len(scored) > _FEWEST_ROWS_TO_COMPARE and seen == mirrored:
            cause = "Each row may be a match, or each match may be there from both sides."
            raise not_certain(cause, self._layout)

    def _records(self, results: dict[int, Result]) -> Iterator[MatchRecord]:
        days = dict(self._days(results))
        usual_game = "crossfire" if most(len(r.names) > 2 for r in results.values()) else "standoff"
        games = {n: self._cell(n, Role.GAME) for n in results}
        bests = defaultdict(list)
        for number, result in results.items():
            bests[games[number]] += [max(result.totals)] if result.totals else []
        usual = {game: median_low(each) for game, each in bests.items() if each}
        for number, (names, first, totals, hands, ended_by) in results.items():
            try:
                key, points = kind_of_match(
                    games[number] or ("crossfire" if len(names) > 2 else usual_game)
                )
                game, best, typical = (
                    find_game(key),
                    max(totals, default=0),
                    usual.get(games[number], 0),
                )
                if len(names) not in game.seats:
                    raise bad_file(f"{game.title} is not for {len(names)} players.")
            except Refusal as refusal:
                self._bad[number] = refusal.message
                continue
            if (
                len(bests[games[number]]) >= _FEWEST_ROWS_TO_COMPARE
                and best > max(_OUTLIER * typical, 10)
                and not hands
            ):
                self._remarks[
                    f"Counted, but most matches reach only {typical}. Is it a typo?"
                ].append(number)
            are_points = max(best, typical) > cells.MOST_HANDS_WON and not hands
            if (
                are_points
                or min(totals, default=0) < 0
                or (totals and totals[first[0]] < best and ended_by == "finish")
            ):
                points = Points.CARDS
            seats = range(len(names))
            yield MatchRecord(
                path=f"{self._path}:{number}",
                game=game,
                match_format=MatchFormat(points or Points.WINS),
                description=game.title
                + (" by card values" if points and game.has_card_values else ""),
                started=days.get(number),
                players=names,
                totals=totals,
                ended_by=ended_by,
                first_place=first,
                participants=seats,
                opening=MatchScore(
                    totals or (0,) * len(names), hands or (0 if points else sum(totals))
                ),
                opening_seats=seats if totals else (),
            )

    def _cell(self, number: int, role: Role) -> str:
        return next((self._grid[number].get(column.place, "") for column in self._layout[role]), "")

    def _days(self, results: dict[int, Result]) -> Iterator[tuple[int, datetime]]:
        """Each result's date. One that is written once, or in a title, holds until the next."""
        top, written = self._table.top, {}
        # That is how `--table results` starts. It leaves a date out only if there is none.
        is_an_export = list(self._grid.get(top, {}).values())[:3] == ["Date", "Game", "Player 1"]
        for number, row in self._grid.items():
            if len(row) == 1 and number not in results:
                written[number] = date_in(*row.values())
            elif number in self._table.rows and (self._cell(number, Role.DATE) or is_an_export):
                written[number] = self._cell(number, Role.DATE)
        if self._layout[Role.DATE] or not any(
            day for n, day in written.items() if top < n < max(results, default=0)
        ):
            written = {number: day for number, day in written.items() if number > top}
        reader, held, first_of_its_kind = SheetDates(written.values()), "", {}
        for number in self._grid:
            if (held := written.get(number, held)) and number in results:
                try:
                    day = reader.read(held)
                except Refusal as refusal:
                    example = quoted(first_of_its_kind.setdefault(refusal.message, held))
                    self._remarks[f"Counted, but undated: {example}. {refusal.message}"].append(
                        number
                    )
                    continue
                if doubt := dates.doubt_about(day):
                    self._remarks[doubt].append(number)
                yield number, day.replace(microsecond=1)


def _rows(numbers: list[int]) -> str:
    return f"row{'s' if len(numbers) > 1 else ''} {in_ranges(numbers)}"
