"""One row of a sheet: a result, no match, or a Refusal that gives the cause."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from referee.base.cells import unguarded
from referee.base.refusal import Refusal, bad_file
from referee.base.text import counted, fold, listed, quoted
from referee.core.match import leaders
from referee.core.notation.figures import read_totals
from referee.core.players import Players, name_key, seat_players, seats_meant
from referee.session.match_record import EndedBy
from referee.storage.sheets import cells
from referee.storage.sheets.cells import Verdict
from referee.storage.sheets.figures import player_heading
from referee.storage.sheets.grid import Row
from referee.storage.sheets.headings import heading_of
from referee.storage.sheets.layout import DOUBLES, Layout, Role

Totals = tuple[int, ...]


class Result(NamedTuple):
    """A match as a row gives it. It has no `totals` if only the winner is known."""

    names: Players
    first_place: list[int]
    totals: Totals = ()
    hands: int = 0
    ended_by: EndedBy = EndedBy.FINISH


class _Claim(NamedTuple):
    """What a cell says became of one player, or with no `seat` of all."""

    verdict: Verdict
    seat: int | None = None


class RowReader:
    """With `winner_first`, the first figure of a score is the winner's, wherever they sit."""

    def __init__(self, layout: Layout, *, is_given: bool, winner_first: bool = False) -> None:
        self._layout, self._is_given, self._winner_first = layout, is_given, winner_first
        self._figures = layout[Role.SCORE] or layout[Role.PLACE]
        self._names = layout.names() or ([] if self._figures else layout[Role.RESULT][:1])
        results = [column for column in layout[Role.RESULT] if column not in self._names]
        own = [column for column in results if not column.mostly(cells.is_whole_score)]
        is_one_each = len(own) == max(len(self._names), 2)
        self._results = [(c, own.index(c) if is_one_each and c in own else 0) for c in results]

    def read(self, row: Row) -> Result | None:
        seated, said = self._seated(row)
        present = [
            seat for seat, name in enumerate(seated) if name and not cells.is_placeholder(name)
        ]
        scores = [row.get(column.place, "") for column in self._layout[Role.SCORE]]
        if len(present) < 2:
            telling = [*scores, *(row.get(column.place, "") for column, _ in self._results)]
            is_whole = sum(len(cells.totals_in(cell)) for cell in telling) > 1
            if is_whole and not any(map(cells.is_placeholder, filter(None, seated))):
                raise bad_file("It has a score, but not two players.")
            return None
        names = seat_players(self._checked(seated[seat]) for seat in present)
        seated = [name if seat in present else "" for seat, name in enumerate(seated)]
        claims, told = list(self._sides(row, seated)), [(said, 0)]
        told += [(row.get(column.place, ""), seat) for column, seat in self._results]
        all_totals = {self._one_each(scores, seated, "score")}
        for cell, seat in told:
            totals, claim = self._in_result(cell, seat, seated)
            claims += filter(None, [claim])
            all_totals.add(totals)
        claims += self._in_scores(scores, seated, is_told=bool(claims))
        claims = [
            c._replace(seat=present.index(c.seat)) if c.seat in present else c for c in claims
        ]
        if len(all_totals - {()}) > 1:
            raise bad_file("It has two scores, and they differ.")
        hands = max(map(cells.hands_played_in, scores), default=0)
        totals = max(all_totals) if hands or any(max(all_totals)) else ()
        if resigned := self._won_by_resignation(row, names, claims):
            return Result(names, resigned, totals, hands, EndedBy.RESIGNATION)
        places = [row.get(column.place, "") for column in self._layout[Role.PLACE]]
        result = self._settled(
            Result(names, [], totals, hands), self._one_each(places, seated, "place"), claims
        )
        is_walkover = not totals and any(map(cells.says_walkover, row.values()))
        if is_walkover and not result:
            raise bad_file("It is a walkover, but not who won it. Say that in a column Winner.")
        return result._replace(ended_by=EndedBy.WALKOVER) if result and is_walkover else result

    def _seated(self, row: Row) -> tuple[list[str], str]:
        """The name in each seat, and what a cell that holds them all says of the first."""
        if len(self._names) == 1:
            return cells.fixture_in(row.get(self._names[0].place, ""))
        if self._names:
            return [row.get(column.place, "") for column in self._names], ""
        sat_out = ("", "x", "n/a", "dnp", "out", "absent", "away")
        played = (fold(row.get(column.place, "")) not in sat_out for column in self._figures)
        return [player_heading(c) * p for c, p in zip(self._figures, played, strict=True)], ""

    def _checked(self, name: str) -> str:
        if not (self._is_given or cells.is_words(name) or name[0] == "'" or not name.isascii()):
            raise bad_file(f"{quoted(name)} stands where a name should.")
        if not self._is_given and re.search(r"(?i)\w ?[&+/] ?\w|\w and \w", name):
            raise bad_file(f"{quoted(name)} is two people. {DOUBLES}")
        return unguarded(name)

    def _sides(self, row: Row, seated: list[str]) -> Iterator[_Claim]:
        """What the columns of winners and losers say."""
        is_called_a_draw = any(
            cells.bare(cell) in ("draw", "drawn", "tie") for cell in row.values()
        )
        for role, verdict in (Role.WINNER, Verdict.WON), (Role.LOSER, Verdict.LOST):
            for column in self._layout[role]:
                cell = row.get(column.place, "")
                if not cell or (cells.gives_no_score(cell) and cell not in seated):
                    continue
                if column in self._names:
                    own = _Claim(verdict, self._names.index(column))
                    yield _Claim(Verdict.DREW) if is_called_a_draw else own
                    continue
                seats = self._seats_meant(cell, seated, by_start=True)
                is_a_draw = cells.verdict_in(cell) is Verdict.DREW and cell not in seated
                if len(seats) + is_a_draw != 1:
                    players = listed(filter(None, seated), "or")
                    raise bad_file(f"{quoted(cell)} is given as the {role}, but is not {players}.")
                yield _Claim(Verdict.DREW) if is_a_draw else _Claim(verdict, seats.pop())

    def _seats_meant(self, cell: str, seated: list[str], *, by_start: bool) -> set[int]:
        """Whom a cell names: by name, or by their column's heading, as in Home, H or 1."""
        name = re.sub(r"(?i) (?:wins?|won)\W*$", "", cell)
        if seats := {seat for seat, own in enumerate(seated) if name_key(own) == name_key(name)}:
            return seats
        marks = heading_of(name).marks if heading_of(name).says_only("player") else None
        for seat, column in enumerate(self._names if marks and len(self._names) > 1 else ()):
            if marks and marks <= {*column.heading.marks, *(m[0] for m in column.heading.marks)}:
                seats.add(seat)
        starts = seats_meant(tuple(seated), name) if by_start else []
        return {seat for seat in seats.union(starts) if seated[seat]}

    def _in_result(self, cell: str, seat: int, seated: list[str]) -> tuple[Totals, _Claim | None]:
        """Reads a cell like 5-3, W or "Ann won 5-3". A verdict is on the player in this seat."""
        names = tuple(filter(None, seated))
        if cells.gives_no_score(cell) and not re.search(cells.TWO_TOTALS, cell):
            named = self._seats_meant(
                re.sub(r"(?i)\W*(?:\bby )?(?:w/o|walkover)(?: to)?\W*", "", cell),
                seated,
                by_start=False,
            )
            return (), _Claim(Verdict.WON, named.pop()) if cell and len(named) == 1 else None
        if claim := self._claim_in(cell, seat, seated):
            return (), claim
        if cells.was_made_into_a_date(cell):
            raise bad_file(
                f"The score {quoted(cell)} looks like a date: the spreadsheet may have changed it. "
                'Type it as "5 to 3", or give each player a column of scores.'
            )
        if len(totals := cells.totals_in(cell)) == len(names):
            return totals, None
        if len(totals) == 2 and len(names) == 4:
            raise bad_file(DOUBLES)
        if (score := re.search(cells.TWO_TOTALS, cell)) and len(names) == 2:
            totals, words = cells.totals_in(score[0]), cell.replace(score[0], "").strip(" ,:()")
            if cells.says_walkover(words):
                return totals, None
            if claim := self._claim_in(words, seat, seated):
                is_first_ahead = (claim.verdict is Verdict.WON) == (claim.seat == 0)
                return tuple(sorted(totals, reverse=is_first_ahead)), claim
        with suppress(Refusal):
            if len(totals := read_totals(names, cell).scores) == len(names):
                return totals, None
        wanted = counted(len(names), "whole number")
        raise bad_file(f'The score {quoted(cell)} is not {wanted}, such as "5 to 3".')

    def _claim_in(self, words: str, seat: int, seated: list[str]) -> _Claim | None:
        verdict, yes = cells.verdict_in(words), cells.yes_or_no(words)
        if words not in seated and (verdict or yes is not None):
            return _Claim(verdict or (Verdict.WON if yes else Verdict.LOST), seat)
        seats = (
            set()
            if cells.totals_in(words)[1:]
            else self._seats_meant(words, seated, by_start=False)
        )
        return _Claim(Verdict.WON, seats.pop()) if len(seats) == 1 else None

    def _in_scores(
        self, scores: list[str], seated: list[str], *, is_told: bool
    ) -> Iterator[_Claim]:
        """What stands in the place of a player's score: W, L or ½, or the winner's w/o."""
        walkovers = [
            seat
            for seat, cell in enumerate(scores)
            if cells.bare(cell).startswith("w") and cells.says_walkover(cell)
        ]
        if len(walkovers) == 1 and not is_told:
            yield _Claim(Verdict.WON, walkovers[0])
        for seat, cell in enumerate(scores):
            if verdict := cells.verdict_in(cell):
                yield _Claim(verdict, seat)

    def _one_each(self, figures: list[str], seated: list[str], what: str) -> Totals:
        """The numbers of those who played, or none if the row gives none."""
        if not any(map(cells.totals_in, figures)) or any(map(cells.says_walkover, figures)):
            figures = [
                c
                for c in figures
                if not (cells.gives_no_score(c) or cells.verdict_in(c) or cells.totals_in(c))
            ]
            if figures:
                raise bad_file(f"The {what} {quoted(figures[0])} is not a whole number.")
            return ()
        if len(figures) != len(seated):
            raise bad_file(f"It has {len(seated)} players, but {len(figures)} {what}s.")
        for name, cell in zip(seated, figures, strict=True):
            if name and len(cells.totals_in(cell)) != 1:
                fault = f"{name}'s {what}, {quoted(cell)}, is not a whole number."
                raise bad_file(fault if cell else f"{name} has no {what}.")
            if not name and any(cells.totals_in(cell)):
                raise bad_file(f"The {what} {quoted(cell)} has no player.")
        return tuple(
            cells.totals_in(cell)[0] for name, cell in zip(seated, figures, strict=True) if name
        )

    def _won_by_resignation(self, row: Row, names: Players, claims: list[_Claim]) -> list[int]:
        """The winner's seat, if that column has their name, or says yes."""
        for column in self._layout[Role.RESIGNATION]:
            cell = unguarded(row.get(column.place, ""))
            if cell not in names and (cells.gives_no_score(cell) or cells.yes_or_no(cell) is False):
                continue
            told = [
                claim.seat
                for claim in claims
                if claim.verdict is Verdict.WON and claim.seat is not None
            ]
            seats = (
                told if cell not in names and cells.yes_or_no(cell) else seats_meant(names, cell)
            )
            if len({*seats, *told}) != 1 or not seats:
                raise bad_file(f"{quoted(cell)} does not say who won by resignation.")
            return seats[:1]
        return []

    def _settled(self, result: Result, places: Totals, claims: list[_Claim]) -> Result | None:
        """The result with its first place, if the row gives one and all its columns agree."""
        names, _, totals, *_ = result
        won, lost, drew = ({c.seat for c in claims if c.verdict is verdict} for verdict in Verdict)
        if self._winner_first and len(totals) == 2 and (won == {1} or lost == {0}):
            totals = totals[::-1]
        seats = range(len(names))
        if places:
            first = leaders(tuple(-place for place in places))
        elif totals:
            first = leaders(totals)
        elif claims:
            first = [seat for seat in seats if (seat in won if won else seat not in lost)]
        else:
            return None
        if totals and first != leaders(totals):
            raise bad_file("Its places and its scores do not agree.")
        if drew and len(first) < 2:
            raise bad_file(
                "It is given as a draw, but the scores are not level." if totals else _DISAGREE
            )
        for seat in (seat for seat in seats if seat in won and first != [seat] and totals):
            has = "the scores are level" if seat in first else "has a lower score"
            raise bad_file(f"{names[seat]} is given as the winner, but {has}.")
        is_open = len(first) != 1 and not (drew or totals or places)
        if is_open or lost.intersection(first) or (won and (drew or won != {*first})):
            raise bad_file(_DISAGREE)
        # Numbers beyond the last place are points, of which the fewest win.
        points = places if max(places, default=0) > len(names) else ()
        return result._replace(first_place=first, totals=totals or points)


_DISAGREE = "Its columns do not agree on one winner."
