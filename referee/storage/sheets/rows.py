"""One row of a sheet: a result, no match, or a Refusal that gives the cause."""

import re
from contextlib import suppress
from typing import NamedTuple

from referee.base.refusal import Refusal, bad_file
from referee.base.text import counted, fold, listed, quoted
from referee.core.match import leaders
from referee.core.notation.figures import read_totals
from referee.core.players import find_seat, name_key
from referee.storage.sheets import cells
from referee.storage.sheets.columns import Column
from referee.storage.sheets.grid import Row
from referee.storage.sheets.layout import Layout
from referee.storage.sheets.winners import DRAW, Draw

_NO = ("no", "n", "false", "0", "none", "n/a")


class Result(NamedTuple):
    """A match as a row gives it. With no `totals` there is only a `winner`, or it was drawn."""

    names: tuple[str, ...]
    totals: tuple[int, ...] = ()
    hands: int | None = None
    winner: int | None = None
    by_resignation: bool = False
    doubt: str = ""


class Rows:
    """Reads the rows of one sheet."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._known = {name_key(c) for each in layout.players for c in each.cells.values()}
        self._has_numbers_for_names = all(c.mostly(cells.is_number) for c in layout.players[:2])

    def result_in(self, number: int, row: Row) -> Result | None:
        """The row's result, or None if it is no match."""
        layout = self._layout
        seated = [column.name_in(number) for column in layout.players]
        scores = [column[number] for column in layout.scores]
        names = tuple(filter(None, seated))
        if self._is_a_total(number, row, names) or any(map(cells.says_nobody, names)):
            return None
        if len(names) < 2 and not any(map(cells.totals_in, scores)):
            self._check_holds_no_result(row)
            return None
        self._check_names(names)
        told = self._told_winner(number, seated)
        if walkover := [n for n, score in enumerate(scores) if cells.says_walkover(score)]:
            return self._walkover(seated, told, walkover)
        totals = self._totals(seated, scores)
        hands = max(filter(None, map(cells.hands_played_in, scores)), default=None)
        resigned = layout.by_resignation.name_in(number) if layout.by_resignation else ""
        if resigned and fold(resigned) not in set(_NO).difference(map(fold, names)):
            return Result(names, totals, hands, _won_by(resigned, names, told), by_resignation=True)
        if any(totals) or hands:
            return self._checked(Result(names, totals, hands), told)
        return self._without_a_score(names, told, scores, row)

    def _is_a_total(self, number: int, row: Row, names: tuple[str, ...]) -> bool:
        """Whether it sums up the rows above: it says so, or is last and its scores are the sums."""
        players, scores = self._layout.players, self._layout.scores
        is_on_a_pad = bool(scores) and scores[0].place == players[0].place
        if len(names) > 1 and not is_on_a_pad:
            return cells.says_total(names[0])
        if is_on_a_pad and len(names) == len(players) and self._is_a_label(number):
            return True
        is_last = bool(scores) and number == next(reversed(scores[0].cells), 0)
        return any(map(cells.says_total, row.values())) or (
            is_last and all(_ends_in_its_sum(column) for column in scores)
        )

    def _is_a_label(self, number: int) -> bool:
        """Whether a word such as "Wins" stands in the place of the date, below all the dates."""
        date = self._layout.date
        below = (cell for row, cell in date.cells.items() if row >= number) if date else ()
        return bool(date and date[number]) and all(map(cells.is_words, below))

    def _check_holds_no_result(self, row: Row) -> None:
        """Refuses a row whose result stands in the wrong cells, such as the notes."""
        text = " ".join(filter(cells.is_words, row.values()))
        words = set(re.findall(r"[^\s,;.]+", name_key(text))) | set(map(name_key, row.values()))
        has_a_score = re.search(rf"(?<![\d/-]){cells.TWO_TOTALS}(?![\d/-])", text)
        is_shifted = any(cells.is_whole_score(row.get(c.place, "")) for c in self._layout.players)
        if has_a_score or is_shifted or len(words & self._known) > 1:
            raise bad_file(f"{quoted(text)} may be a result, but is not in the columns for one.")

    def _check_names(self, names: tuple[str, ...]) -> None:
        if len(names) < 2:
            raise bad_file("It has a score, but not two players.")
        for name in names:
            if cells.totals_in(name) and not (self._has_numbers_for_names or name[0] == "0"):
                raise bad_file(f"{quoted(name)} stands where a name should.")

    def _told_winner(self, number: int, seated: list[str]) -> int | Draw | None:
        """The winner's place among those who played, as the column of winners gives it."""
        if not (won := self._layout.won):
            return None
        verdict, cell = won.verdict(number), won.column[number]
        if isinstance(verdict, int):
            return sum(map(bool, seated[:verdict]))
        if verdict is None and cells.may_be_a_name(cell):
            players = listed(filter(None, seated), "or")
            raise bad_file(f"{quoted(cell)} is given as the winner, but is not {players}.")
        return verdict

    def _walkover(self, seated: list[str], told: int | Draw | None, marked: list[int]) -> Result:
        """A match won without play. With no winner given, "w/o" stands for the winner's score."""
        if told is None and len(self._layout.scores) > 1 and len(marked) == 1:
            told = sum(map(bool, seated[: marked[0]]))
        if not isinstance(told, int):
            raise bad_file("It is a walkover, but not who won it. Say that in a column Winner.")
        return Result(tuple(filter(None, seated)), winner=told)

    def _totals(self, seated: list[str], scores: list[str]) -> tuple[int, ...]:
        """The totals of those who played, or none if the row gives no score."""
        if all(_gives_no_score(score) for score in scores):
            return ()
        if len(scores) == 1:
            return _totals_in_one_cell(tuple(filter(None, seated)), scores[0])
        for name, score in zip(seated, scores, strict=True):
            if name and not score:
                raise bad_file(f"{name} has no score.")
            if score and not name:
                raise bad_file(f"The score {quoted(score)} has no player.")
            if score and not cells.is_number(score):
                raise bad_file(f"{name}'s score, {quoted(score)}, is not a whole number.")
        return tuple(cells.totals_in(score)[0] for score in scores if score)

    def _checked(self, result: Result, told: int | Draw | None) -> Result:
        """The result, if its score agrees with the winner that is given."""
        names, first = result.names, leaders(result.totals)
        if told is None or first == [told] or (told is DRAW and len(first) > 1):
            return result
        if told is DRAW:
            raise bad_file("It is given as a draw, but the scores are not level.")
        if first == [0] and len(names) == 2 and self._layout.winner_first:
            return result._replace(names=names[::-1])
        assert self._layout.won
        if told in first and self._layout.won.column in self._layout.players:
            # Under Winner and Loser, there is no other way to write a draw.
            return result._replace(doubt="The scores are level, so it counts as a draw.")
        has = "the scores are level" if told in first else "has a lower score"
        raise bad_file(f"{names[told]} is given as the winner, but {has}.")

    def _without_a_score(
        self, names: tuple[str, ...], told: int | Draw | None, scores: list[str], row: Row
    ) -> Result | None:
        if told is DRAW or any(map(cells.says_draw, scores)):
            return Result(names)
        if any(map(cells.says_not_played, scores)):
            return None
        if told is not None:
            is_meant = any(scores) or not scores or any(map(cells.says_walkover, row.values()))
            doubt = "" if is_meant else "With no score, it counts as a match won."
            return Result(names, winner=told, doubt=doubt)
        self._check_holds_no_result({p: cell for p, cell in row.items() if cell not in names})
        return None


def _ends_in_its_sum(column: Column) -> bool:
    *above, last = [sum(cells.totals_in(cell)) for cell in column.cells.values()] or [0]
    return len(above) > 1 and sum(above) == last


def _gives_no_score(cell: str) -> bool:
    return cell in ("", cells.UNKNOWN_SCORE) or cells.says_not_played(cell) or cells.says_draw(cell)


def _totals_in_one_cell(names: tuple[str, ...], cell: str) -> tuple[int, ...]:
    totals = cells.totals_in(cell)
    if cells.was_made_into_a_date(cell) or (len(totals) == len(names) + 1 and "/" in cell):
        raise bad_file(
            f"The score {quoted(cell)} looks like a date: the spreadsheet may have changed it. "
            'Type it as "5 to 3", or give each player a column of scores.'
        )
    with suppress(Refusal):
        totals = totals or read_totals(names, cell).scores
    if len(totals) != len(names):
        wanted = counted(len(names), "whole number")
        raise bad_file(f'The score {quoted(cell)} is not {wanted}, such as "5 to 3".')
    return totals


def _won_by(cell: str, names: tuple[str, ...], told: int | Draw | None) -> int:
    """Who won by resignation: the cell has their name, or says yes."""
    if fold(cell) in ("yes", "y", "true", "x") and isinstance(told, int):
        return told
    return find_seat(names, cell)
