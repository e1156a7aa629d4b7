"""Reads one row of a sheet by the roles of its columns."""

import re
from collections.abc import Iterator
from functools import lru_cache

from referee.base.cells import unguarded
from referee.base.refusal import bad_file
from referee.base.text import counted, quoted
from referee.core.players import Players, seat_players
from referee.session.match_record import EndedBy
from referee.sheets.cells import called_off, values
from referee.sheets.cells.text import TWO_TOTALS, bare
from referee.sheets.cells.values import Outcome
from referee.sheets.grid.grid import Row
from referee.sheets.roles.roles import DOUBLES, NO_ROLE, Layout, Role
from referee.sheets.rows import notes
from referee.sheets.rows.claims import DRAW, Claim, Sides
from referee.sheets.rows.outcomes import NoMatch, Totals, WrittenRow
from referee.sheets.table.columns import Column
from referee.sheets.table.table import Table

_DRAWN = ("draw", "drawn", "tie", "tied")


class RowReader:
    """Reads single rows. It holds only what the layout says of the columns."""

    def __init__(self, layout: Layout, table: Table) -> None:
        self._table = table
        self._columns = {role: layout[role] for role in Role}
        self._scores_or_places = layout.scores_or_places
        self._names = layout.names or ([] if self._scores_or_places else layout[Role.RESULT][:1])
        results = [column for column in layout[Role.RESULT] if column not in self._names]
        self._whole_scores = [column for column in results if column.holds_whole_scores]
        outcomes = [column for column in results if column not in self._whole_scores]
        own = outcomes if len(outcomes) == max(len(self._names), 2) else []
        self._results = [(c.place, own.index(c) if c in own else 0) for c in results]
        self._score_columns = self._scores_or_places + self._whole_scores
        # The columns that only say who won, which a formula may work out from the scores.
        sides = [c for c in layout[Role.WINNER] + layout[Role.LOSER] if c not in self._names]
        self._derived = (sides + outcomes) if self._score_columns else []
        self._key_columns = self._names + (self._score_columns or sides + outcomes)
        width = table.width if max(layout.roles, default=0) < table.width else None
        others = [c for c in table.columns[:width] if layout.roles.get(c.place, NO_ROLE) == NO_ROLE]
        self._note_columns = [c for c in others if _may_hold_notes(c)]
        # A word for calling off may be added to any cell, as in "Bob (void)".
        self._remark_columns = [
            column
            for column in table.columns[:width]
            if column not in self._note_columns
            and any(map(called_off.is_mentioned_in, column.texts))
        ]
        self._draw_columns = [c for c in others if bare(c.heading.text).rstrip("?") in _DRAWN]
        self._width = width or len(table.columns)

    def is_empty(self, number: int) -> bool:
        """Returns whether the row is only a title, a number, or part of a table beside this one."""
        row = self._table.rows[number]
        own = {p: cell for p, cell in row.items() if p < self._width and not values.is_error(cell)}
        # Titles stand in the first column, so there a lone cell must also occur in other rows.
        is_a_name_or_score = (
            column.place in own and (column.place > 0 or own[0] in column.values)
            for column in self._key_columns
        )
        return len(own) < 2 and not any(is_a_name_or_score)

    def notes_in(self, number: int) -> list[str]:
        """Returns the row's free text."""
        found = (column.cells.get(number, "") for column in self._note_columns)
        remarks = (column.cells.get(number, "") for column in self._remark_columns)
        notes = [cell for cell in found if any(map(str.isalpha, cell))]
        return notes + list(filter(called_off.is_mentioned_in, remarks))

    def read(self, number: int) -> WrittenRow | NoMatch:
        """Returns what the row says, or why it has no result. Raises Refusal for a bad row."""
        row = self._table.rows[number]
        if self._is_struck_through(number, row):
            return NoMatch.STRUCK_THROUGH
        if any(called_off.starts_so(cell) for cell in self._key_cells(row)):
            return NoMatch.CALLED_OFF
        row = self._without_idle_formulas(number, row)
        seated, said = self._seated(row)
        seats = [
            seat for seat, name in enumerate(seated) if name and not values.is_placeholder(name)
        ]
        scores = self._cells(row, Role.SCORE)
        told = [(said, 0), *((row.get(place, ""), seat) for place, seat in self._results)]
        if len(seats) < 2:
            numbers = [
                n for cell in scores + [cell for cell, _ in told] for n in values.totals_in(cell)
            ]
            if len(numbers) > 1 and any(numbers) and len(seats) == len(list(filter(None, seated))):
                raise bad_file("It has a score, but not two players.")
            return NoMatch.NO_PLAYERS
        names = _players(*(seated[seat] for seat in seats))
        sides = Sides(names, [c.heading for seat, c in enumerate(self._names) if seat in seats])
        claims, all_totals = (
            list(self._by_name(row, sides, seats)),
            {self._each(scores, seated, seats)},
        )
        row_notes = tuple(self.notes_in(number))
        for note in row_notes:
            claims += notes.awards_in(note, sides)
        for cell, seat in told:
            totals, claim = _in_result(cell, seats.index(seat) if seat in seats else 0, sides)
            claims += filter(None, [claim])
            all_totals.add(totals)
        claims += _in_scores([cell for s, cell in enumerate(scores) if s in seats], bool(claims))
        if len(all_totals - {()}) > 1:
            raise bad_file("It has two scores, and they differ.")
        hands = max(map(values.hands_played_in, scores), default=0)
        totals = max(all_totals) if hands or any(max(all_totals)) else ()
        places = self._each(self._cells(row, Role.PLACE), seated, seats)
        if (resignation := self._resignation(row, sides)) is not None:
            claims, ended_by = claims + resignation, EndedBy.RESIGNATION
        elif not totals and any(map(values.says_walkover, row.values())):
            ended_by = EndedBy.WALKOVER
        elif totals or claims or places:
            ended_by = EndedBy.FINISH
        else:
            return NoMatch.NO_RESULT
        return WrittenRow(names, totals, tuple(claims), places, hands, ended_by, row_notes)

    def _resignation(self, row: Row, sides: Sides) -> list[Claim] | None:
        """Returns who won by resignation, which is [] for a mere yes. None if nobody did."""
        for cell in self._cells(row, Role.RESIGNATION):
            says_no = values.gives_no_score(cell) or values.yes_or_no(cell) is False
            if cell in sides.names or not says_no:
                return [] if values.yes_or_no(cell) else [sides.claim_by_name(cell, Outcome.WON)]
        return None

    def _each(self, cells: list[str], seated: list[str], seats: list[int]) -> Totals:
        """Returns a score for each player in the row, or () if none has one.

        Raises Refusal if only some have one.
        """
        is_blank = all(values.gives_no_score(cell) or values.outcome_in(cell) for cell in cells)
        if is_blank or any(map(values.says_walkover, cells)):
            return ()
        if len(cells) != len(seated):
            raise bad_file(f"It has {len(seated)} players, but {len(cells)} scores.")
        for seat, (name, cell) in enumerate(zip(seated, cells, strict=True)):
            if seat in seats and len(values.totals_in(cell)) != 1:
                fault = f"{name}'s score, {quoted(cell)}, is not a whole number."
                fault += "" if self._names else f" If {name} was absent, leave the cell blank."
                raise bad_file(fault if cell else f"{name} has no score.")
            if seat not in seats and any(values.totals_in(cell)):
                raise bad_file(f"The score {quoted(cell)} has no player.")
        return tuple(values.totals_in(cells[seat])[0] for seat in seats)

    def _cells(self, row: Row, role: Role) -> list[str]:
        return [row.get(column.place, "") for column in self._columns[role]]

    def _key_cells(self, row: Row) -> list[str]:
        return [row[c.place] for c in self._key_columns + self._derived if c.place in row]

    def _is_struck_through(self, number: int, row: Row) -> bool:
        """Returns whether its names and scores are struck through. Refuses it if only some are."""
        if not (struck := self._table.grid.struck):
            return False
        places = (column.place for column in self._key_columns)
        found = {(number, place) in struck for place in places if place in row}
        if len(found) > 1:
            raise bad_file("Only some of its names and scores are struck through.")
        return True in found

    def _without_idle_formulas(self, number: int, row: Row) -> Row:
        """Drops what formulas show in a row that has no scores yet, such as "Draw".

        CSV hides formulas, so there a draw without scores raises Refusal.
        """
        scores = [row.get(column.place, "0") for column in self._score_columns if self._derived]
        if not scores or any(values.totals_in(cell) not in ((0,), (0, 0), ()) for cell in scores):
            return row
        if (formulas := self._table.grid.formulas) is not None:
            idle = {column.place for column in self._derived if (number, column.place) in formulas}
            is_walkover = any(map(values.says_walkover, scores))
            return row if is_walkover else {p: cell for p, cell in row.items() if p not in idle}
        is_drawn = any(
            values.outcome_in(row.get(c.place, "")) is Outcome.DREW for c in self._derived
        )
        has_players = sum(map(bool, self._seated(row)[0])) > 1
        if is_drawn and has_players and all(map(values.totals_in, scores)):
            raise bad_file(
                "It is a draw with no scores, which is what a formula shows for a match that is "
                "not yet played. If it was played, give its scores, or ? for each."
            )
        return row

    def _seated(self, row: Row) -> tuple[list[str], str]:
        """Returns the name in each seat, and the rest of a cell such as "Ann beat Bob 5-3"."""
        if len(self._names) == 1:
            return values.fixture_in(row.get(self._names[0].place, ""))
        if self._names:
            return [row.get(column.place, "") for column in self._names], ""
        seated = []
        for column in self._scores_or_places:
            cell = row.get(column.place, "")
            is_zero = (
                values.totals_in(cell) == (0,) and column in self._columns[Role.SCORE_OR_ABSENT]
            )
            seated.append("" if is_zero or values.says_absent(cell) else column.heading.name)
        return seated, ""

    def _by_name(self, row: Row, sides: Sides, seats: list[int]) -> Iterator[Claim]:
        """Yields the claims of the Winner and Loser columns, or a draw if another cell says so."""
        for role, outcome in (Role.WINNER, Outcome.WON), (Role.LOSER, Outcome.LOST):
            for column, cell in zip(self._columns[role], self._cells(row, role), strict=True):
                if column not in self._names:
                    if sides.named_by(cell) or not values.gives_no_score(cell):
                        yield sides.claim_by_name(cell, outcome)
                elif self._says_draw(row):
                    yield DRAW
                elif (seat := self._names.index(column)) in seats:
                    yield Claim(outcome, seats.index(seat))

    def _says_draw(self, row: Row) -> bool:
        ticks = (row.get(column.place, "") for column in self._draw_columns)
        is_ticked = any(values.is_a_tick(cell) and cell != "1" for cell in ticks)
        return is_ticked or any(bare(cell) in _DRAWN for cell in row.values())


@lru_cache(maxsize=4096)  # A club's rows have the same few pairs of names again and again.
def _players(*cells: str) -> Players:
    return seat_players(map(unguarded, cells))


def _may_hold_notes(column: Column) -> bool:
    return column.heading.may_head_notes and any(map(values.is_words, column.texts))


def _in_result(cell: str, seat: int, sides: Sides) -> tuple[Totals, Claim | None]:
    """Reads a cell such as 5-3, W or "Ann won 5-3". A W or L is about the player in this seat."""
    totals, players = values.totals_in(cell), len(sides.names)
    if len(totals) < 2 and cell and (claim := sides.claim_in(cell, seat)):
        return (), claim
    if values.was_made_into_a_date(cell):
        raise bad_file(
            f"The score {quoted(cell)} looks like a date: the spreadsheet may have changed it. "
            'Type it as "5 to 3", or give each player a column of scores.'
        )
    if len(totals) == players or values.gives_no_score(cell):
        return totals, None
    score = re.search(TWO_TOTALS, cell) if players == 2 else None
    if score and (claim := sides.claim_in(cell.replace(score[0], "").strip(" ,:()"), seat)):
        is_first_ahead = (claim.outcome is Outcome.WON) == (claim.seat == 0)
        return tuple(sorted(values.totals_in(score[0]), reverse=is_first_ahead)), claim
    names, said = values.fixture_in(cell)
    if tuple(names) in (sides.names, sides.names[::-1]) and (totals := values.totals_in(said)):
        return totals if tuple(names) == sides.names else totals[::-1], None
    fault = f'The score {quoted(cell)} is not {counted(players, "whole number")}, such as "5 to 3".'
    raise bad_file(DOUBLES if (len(totals), players) == (2, 4) else fault)


def _in_scores(scores: list[str], is_told: bool) -> list[Claim]:
    """Returns the claims of score cells that hold W, L or ½, or the winner's w/o."""
    walkovers = [seat for seat, cell in enumerate(scores) if bare(cell) in ("w/o", "walkover")]
    outcomes = enumerate(map(values.outcome_in, scores))
    claims = [Claim(outcome, seat) for seat, outcome in outcomes if outcome]
    return (
        [Claim(Outcome.WON, *walkovers), *claims] if len(walkovers) == 1 and not is_told else claims
    )
