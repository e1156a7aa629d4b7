"""Turns a table into matches, and accounts for every row that gives none."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from referee.base.refusal import Refusal, bad_file
from referee.base.text import in_ranges, quoted
from referee.core.match import MatchFormat, MatchScore, Points
from referee.core.players import name_key
from referee.games import find_game
from referee.session import dates
from referee.session.match_record import MatchRecord
from referee.sheets.cells import values
from referee.sheets.cells.dates import SheetDates, date_in
from referee.sheets.headings.words import Word
from referee.sheets.roles.roles import Layout, Role, kind_of_match
from referee.sheets.rows import checks
from referee.sheets.rows.checks import UsualEnd
from referee.sheets.rows.reading import NoMatch, RowReader, RowResult
from referee.sheets.table.columns import most
from referee.sheets.table.table import Table

# A game's key, and any way of scoring that its cell names.
_Kind = tuple[str, Points | None]

_FEWEST_ROWS_TO_MIRROR = 4
_MOST_ROWS_NAMED = 12


class Sheet:
    """The outcome of reading a sheet. Each row ends up in `matches`, `bad_rows` or `notices`.

    If `is_wary`, a row is also rejected for an unusual status, or for a name that looks like a
    number or two people. `--columns` turns that off.
    """

    def __init__(self, path: str, table: Table, layout: Layout, *, is_wary: bool) -> None:
        self._path, self._table, self._layout = path, table, layout
        self._is_wary = is_wary
        self._remarks: dict[str, list[int]] = defaultdict(list)
        self._read_rows(winner_first=False)
        if self._puts_the_winner_first():
            self._read_rows(winner_first=True)
        self._check_is_not_ticked_off()
        self._kinds = self._find_kinds()
        self._ends = {kind: checks.usual_end(scores) for kind, scores in self._scores().items()}
        self._apply_notes()
        self._written_dates = table.dates_by_row(layout[Role.DATE])
        self.matches = self._in_order_of_time(list(self._records()))
        self.name, self.size = path, len(self.matches) + len(self._left_out) + len(self._bad)
        self.bad_rows = [(f"{path}:{n}", bad_file(why)) for n, why in sorted(self._bad.items())]

    def notices(self) -> Iterator[str]:
        """Yields a line for each reason to leave rows out, and for each doubt about others."""
        above = {n: "above the headings" for n, row in self._table.above.items() if len(row) > 2}
        by_reason: dict[str, list[int]] = defaultdict(list)
        for number, reason in sorted((above | self._left_out).items()):
            by_reason[reason].append(number)
        for reason, numbers in by_reason.items():
            yield f"{self._path}: No match in {_rows(numbers)}: {reason}."
        for remark, numbers in self._remarks.items():
            is_many = len(numbers) > _MOST_ROWS_NAMED
            which = f"{len(numbers):,} rows from row {numbers[0]} on" if is_many else _rows(numbers)
            yield f"{self._path}: {which.capitalize()}: {remark}"
        if self.matches and not self._layout[Role.DATE] and self._may_have_dates():
            yield f'{self._path}: Its matches are undated. To date them, add a column "Date".'

    def why_mostly_bad(self) -> str:
        """Returns an example of the fault if most rows are bad, and otherwise ""."""
        if len(self._bad) <= max(len(self.matches), 2):
            return ""
        return "Most rows cannot be read, such as row {}. {}".format(*min(self._bad.items()))

    def has_both_sides(self) -> bool:
        """Returns whether the matches seem to be there twice, once from each player's side."""

        def key(number: int, step: int) -> int:
            names, first, totals, *_ = self._results[number]
            winners = frozenset(names[seat] for seat in first)
            return hash((names[::step], totals[::step], winners, self._written_dates[number]))

        numbers = list(self._results)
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

    def _read_rows(self, *, winner_first: bool) -> None:
        self._reader = RowReader(self._layout, self._table, winner_first=winner_first)
        self._results: dict[int, RowResult] = {}
        self._left_out, self._bad = dict(self._table.left_out), dict(self._table.bad)
        known = set().union(*(column.names for column in self._layout.names))
        for number in self._table.rows:
            try:
                result = self._reader.read(number)
                if isinstance(result, RowResult):
                    if self._is_wary:
                        checks.check_names(result, known)
                    self._results[number] = result
                    continue
                if result in (NoMatch.NO_PLAYERS, NoMatch.NO_RESULT):
                    self._check_holds_no_result(number, known)
                if not self._reader.is_empty(number):
                    self._left_out[number] = result
            except Refusal as refusal:
                self._bad[number] = refusal.message

    def _check_holds_no_result(self, number: int, known_names: set[str]) -> None:
        """Raises Refusal if the row's result stands in the wrong cell, such as the notes."""
        for cell in filter(values.is_words, self._table.rows[number].values()):
            names, said = values.fixture_in(cell)
            if said and len(names) > 1 and known_names.intersection(map(name_key, names)):
                raise bad_file(
                    f"{quoted(cell)} may be a result, but is not in the columns for one."
                )

    def _puts_the_winner_first(self) -> bool:
        """Returns whether scores such as 5-3 start with the winner's, and not the first player's.

        They do if the heading says so, or if the larger comes first whichever player won.
        """
        layout = self._layout
        if scores := layout[Role.SCORE]:
            return scores[0].heading.is_marked(Word.WINNER) and len(layout[Role.PLAYER]) == 2
        pairs = [values.totals_in(cell) for column in layout[Role.RESULT] for cell in column.values]
        never_rise = any(pairs) and all(pair[0] >= pair[-1] for pair in pairs if pair)
        is_headed = any(
            column.heading.is_marked(Word.WINNER, Word.W) for column in layout[Role.RESULT]
        )
        is_needed = len(self._bad) > 1 or layout[Role.LOSER] == layout.names[:1]
        return never_rise and (is_headed or is_needed)

    def _check_is_not_ticked_off(self) -> None:
        struck = sum(reason == NoMatch.STRUCK_THROUGH for reason in self._left_out.values())
        if struck > len(self._results):
            raise bad_file(
                "Most of its results are struck through. They may be called off, or just ticked "
                'off, so nothing is counted. Remove the lines, and write "void" where it applies.'
            )

    def _find_kinds(self) -> dict[int, _Kind]:
        """Returns the game of each result, and rejects the rows that name an unknown game."""
        is_for_more = most(len(result.names) > 2 for result in self._results.values())
        titles = next((column.cells for column in self._layout[Role.GAME]), {})
        kinds, by_title = {}, dict[str, _Kind]()
        for number, result in list(self._results.items()):
            players = len(result.names)
            title = titles.get(number) or (
                "crossfire" if is_for_more or players > 2 else "standoff"
            )
            try:
                kinds[number] = by_title[title] = by_title.get(title) or kind_of_match(title)
                if players not in (game := find_game(kinds[number][0])).seats:
                    raise bad_file(f"{game.title} is not for {players} players.")
            except Refusal as refusal:
                self._make_bad(number, refusal)
        return kinds

    def _scores(self) -> dict[_Kind, list[tuple[int, ...]]]:
        """Returns the scores of each game, leaving out those that give their number of hands."""
        scores = defaultdict(list)
        for number, result in self._results.items():
            if result.totals and not result.hands:
                scores[self._kinds[number]].append(result.totals)
        return scores

    def _end_for(self, number: int) -> UsualEnd:
        return self._ends.get(self._kinds[number], UsualEnd())

    def _apply_notes(self) -> None:
        """Calls off, or makes bad, the rows whose notes or status say that they may not count."""
        statuses = checks.Statuses(
            self._table.columns[: self._table.width] if self._is_wary else ()
        )
        for number, reason in self._left_out.items():
            notes = self._reader.notes_in(number) if reason == NoMatch.NO_RESULT else []
            if checks.is_called_off(None, notes, UsualEnd()):
                self._left_out[number] = NoMatch.CALLED_OFF
        for number, result in list(self._results.items()):
            notes, end = self._reader.notes_in(number), self._end_for(number)
            try:
                if checks.is_called_off(result, notes, end):
                    self._left_out[number] = NoMatch.CALLED_OFF
                    del self._results[number]
                else:
                    statuses.check(number, result, end)
                    checks.check_notes(result, notes, end)
            except Refusal as refusal:
                self._make_bad(number, refusal)

    def _make_bad(self, number: int, refusal: Refusal) -> None:
        self._bad[number] = refusal.message
        del self._results[number]

    def _records(self) -> Iterator[MatchRecord]:
        read_date = cache(SheetDates(self._written_dates.values()).read)
        in_points = {
            kind
            for kind, scores in self._scores().items()
            if any(_are_points(totals, self._ends[kind]) for totals in scores)
        }
        for number, result in self._results.items():
            kind, end = self._kinds[number], self._end_for(number)
            if end.is_outlier(result.totals):
                doubt = f"Counted, but most matches reach only {end.best}. Is it a typo?"
                self._remarks[doubt].append(number)
            written = self._written_dates[number]
            day, remark = read_date(written) if written else (None, "")
            if remark := remark or (day and dates.doubt_about(day)) or "":
                self._remarks[remark].append(number)
            points = kind[1] or (Points.CARDS if kind in in_points and not result.hands else None)
            match = _record(f"{self._path}:{number}", kind[0], points, result)
            yield match._replace(started=day and dates.from_paper(day), row_order=number)

    @staticmethod
    def _in_order_of_time(matches: list[MatchRecord]) -> list[MatchRecord]:
        """Returns the matches, marked to sort oldest first even if the newest rows are on top."""
        starts = [dates.order_of(match.started) for match in matches if match.started]
        trend = sum((later > earlier) - (later < earlier) for earlier, later in pairwise(starts))
        return matches if trend >= 0 else [m._replace(row_order=-m.row_order) for m in matches]

    def _may_have_dates(self) -> bool:
        """Returns whether all matches are undated, though the title or a heading has a date."""
        if any(match.started for match in self.matches):
            return False
        in_title = any(date_in(cell) for row in self._table.above.values() for cell in row.values())
        headings = (column.heading for column in self._table.columns[: self._table.width])
        return in_title or any(h.says(Word.DATE, Word.DAY, Word.MONTH, Word.WHEN) for h in headings)


def _are_points(totals: tuple[int, ...], end: UsualEnd) -> bool:
    """Returns whether a score is too high or low to be hands won, and is not a likely typo."""
    return min(totals) < 0 or (max(totals) > values.MOST_HANDS_WON and not end.is_outlier(totals))


def _record(path: str, game_key: str, points: Points | None, result: RowResult) -> MatchRecord:
    names, first, totals, hands, ended_by = result
    game, seats = find_game(game_key), range(len(names))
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
