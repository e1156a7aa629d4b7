"""One row of a sheet: a result, no match, or a Refusal that gives the cause."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from referee.base.cells import unguarded
from referee.base.refusal import bad_file
from referee.base.text import counted, fold, quoted
from referee.core.match import leaders
from referee.core.players import Players, seat_players
from referee.session.match_record import EndedBy
from referee.storage.sheets import cells
from referee.storage.sheets.cells import Verdict
from referee.storage.sheets.claims import DRAW, Claim, Sides, first_place
from referee.storage.sheets.grid import Row
from referee.storage.sheets.layout import DOUBLES, Layout, Role

Totals = tuple[int, ...]

_SAT_OUT = ("", "x", "n/a", "dnp", "out", "absent", "away")


class Result(NamedTuple):
    """A match as a row gives it. It has no `totals` if only the winner is known."""

    names: Players
    first_place: list[int]
    totals: Totals
    hands: int
    ended_by: EndedBy


class RowReader:
    """With `winner_first`, the first figure of a score is the winner's, wherever they sit."""

    def __init__(self, layout: Layout, *, winner_first: bool) -> None:
        self._layout, self._winner_first = layout, winner_first
        self._figures = layout[Role.SCORE] or layout[Role.PLACE]
        self._names = layout.names() or ([] if self._figures else layout[Role.RESULT][:1])
        results = [column for column in layout[Role.RESULT] if column not in self._names]
        verdicts = [column for column in results if not column.mostly(cells.is_whole_score)]
        own = verdicts if len(verdicts) == max(len(self._names), 2) else []
        self._results = [(c.place, own.index(c) if c in own else 0) for c in results]

    def read(self, row: Row) -> Result | None:
        seated, said = self._seated(row)
        seats = [
            seat for seat, name in enumerate(seated) if name and not cells.is_placeholder(name)
        ]
        scores = self._cells(row, Role.SCORE)
        told = [(said, 0), *((row.get(place, ""), seat) for place, seat in self._results)]
        if len(seats) < 2:
            numbers = sum(
                len(cells.totals_in(cell)) for cell in scores + [cell for cell, _ in told]
            )
            if numbers > 1 and len(seats) == len(list(filter(None, seated))):
                raise bad_file("It has a score, but not two players.")
            return None
        names = seat_players(unguarded(seated[seat]) for seat in seats)
        sides = Sides(names, [c.heading for seat, c in enumerate(self._names) if seat in seats])
        claims, all_totals = list(self._by_name(row, sides, seats)), {_each(scores, seated, seats)}
        for cell, seat in told:
            totals, claim = _in_result(cell, seats.index(seat) if seat in seats else 0, sides)
            claims += filter(None, [claim])
            all_totals.add(totals)
        claims += _in_scores([cell for s, cell in enumerate(scores) if s in seats], bool(claims))
        if len(all_totals - {()}) > 1:
            raise bad_file("It has two scores, and they differ.")
        hands = max(map(cells.hands_played_in, scores), default=0)
        totals = max(all_totals) if hands or any(max(all_totals)) else ()
        if self._winner_first and {Claim(Verdict.WON, 1), Claim(Verdict.LOST, 0)} & {*claims}:
            totals = totals[::-1]
        for cell in self._cells(row, Role.RESIGNATION):
            if cell in names or not (cells.gives_no_score(cell) or cells.yes_or_no(cell) is False):
                claims += [] if cells.yes_or_no(cell) else [sides.claim_by_name(cell, Verdict.WON)]
                first = first_place(names, () if claims else totals, claims)
                return Result(names, first, totals, hands, EndedBy.RESIGNATION)
        places = _each(self._cells(row, Role.PLACE), seated, seats)
        first = first_place(names, tuple(-place for place in places) or totals, claims)
        if totals and first != leaders(totals):
            raise bad_file("Its places and its scores do not agree.")
        if not totals and any(map(cells.says_walkover, row.values())):
            if len(first) != 1:
                raise bad_file("It is a walkover, but not who won it. Say that in a column Winner.")
            return Result(names, first, (), 0, EndedBy.WALKOVER)
        # Such numbers are no places but points, of which the fewest win.
        points = places if max(places, default=0) > cells.MOST_HANDS_WON else ()
        return Result(names, first, totals or points, hands, EndedBy.FINISH) if first else None

    def _cells(self, row: Row, role: Role) -> list[str]:
        return [row.get(column.place, "") for column in self._layout[role]]

    def _seated(self, row: Row) -> tuple[list[str], str]:
        """The name in each seat, and what a cell that holds them all says of the first."""
        if len(self._names) == 1:
            return cells.fixture_in(row.get(self._names[0].place, ""))
        if self._names:
            return [row.get(column.place, "") for column in self._names], ""
        figures = ((column.heading, fold(row.get(column.place, ""))) for column in self._figures)
        return ["" if cell in _SAT_OUT else heading.name for heading, cell in figures], ""

    def _by_name(self, row: Row, sides: Sides, seats: list[int]) -> Iterator[Claim]:
        """Who is named as having won, lost or given up. A note can make Winner and Loser draw."""
        for name in filter(None, map(cells.who_gave_up, row.values())):
            yield from (Claim(Verdict.LOST, seat) for seat in sides.named_by(name))
        for role, verdict in (Role.WINNER, Verdict.WON), (Role.LOSER, Verdict.LOST):
            for column, cell in zip(self._layout[role], self._cells(row, role), strict=True):
                if column not in self._names:
                    if sides.named_by(cell) or not cells.gives_no_score(cell):
                        yield sides.claim_by_name(cell, verdict)
                elif any(cells.bare(each) in ("draw", "drawn", "tie") for each in row.values()):
                    yield DRAW
                elif (seat := self._names.index(column)) in seats:
                    yield Claim(verdict, seats.index(seat))


def _in_result(cell: str, seat: int, sides: Sides) -> tuple[Totals, Claim | None]:
    """Reads a cell like 5-3, W or "Ann won 5-3". A verdict is on the player in this seat."""
    totals, players = cells.totals_in(cell), len(sides.names)
    if len(totals) < 2 and cell and (claim := sides.claim_in(cell, seat)):
        return (), claim
    if cells.was_made_into_a_date(cell):
        raise bad_file(
            f"The score {quoted(cell)} looks like a date: the spreadsheet may have changed it. "
            'Type it as "5 to 3", or give each player a column of scores.'
        )
    if len(totals) == players or cells.gives_no_score(cell):
        return totals, None
    score = re.search(cells.TWO_TOTALS, cell) if players == 2 else None
    if score and (claim := sides.claim_in(cell.replace(score[0], "").strip(" ,:()"), seat)):
        is_first_ahead = (claim.verdict is Verdict.WON) == (claim.seat == 0)
        return tuple(sorted(cells.totals_in(score[0]), reverse=is_first_ahead)), claim
    names, said = cells.fixture_in(cell)
    if tuple(names) in (sides.names, sides.names[::-1]) and (totals := cells.totals_in(said)):
        return totals if tuple(names) == sides.names else totals[::-1], None
    fault = f'The score {quoted(cell)} is not {counted(players, "whole number")}, such as "5 to 3".'
    raise bad_file(DOUBLES if (len(totals), players) == (2, 4) else fault)


def _in_scores(scores: list[str], is_told: bool) -> list[Claim]:
    """What stands in the place of a player's score: W, L or ½, or the winner's w/o."""
    walkovers = [
        seat for seat, cell in enumerate(scores) if cells.bare(cell) in ("w/o", "walkover")
    ]
    verdicts = enumerate(map(cells.verdict_in, scores))
    claims = [Claim(verdict, seat) for seat, verdict in verdicts if verdict]
    return (
        [Claim(Verdict.WON, *walkovers), *claims] if len(walkovers) == 1 and not is_told else claims
    )


def _each(figures: list[str], seated: list[str], seats: list[int]) -> Totals:
    """The numbers of those who played, or none if the row gives none."""
    is_blank = all(cells.gives_no_score(cell) or cells.verdict_in(cell) for cell in figures)
    if is_blank or any(map(cells.says_walkover, figures)):
        return ()
    if len(figures) != len(seated):
        raise bad_file(f"It has {len(seated)} players, but {len(figures)} scores.")
    for seat, (name, cell) in enumerate(zip(seated, figures, strict=True)):
        if seat in seats and len(cells.totals_in(cell)) != 1:
            fault = f"{name}'s score, {quoted(cell)}, is not a whole number."
            raise bad_file(fault if cell else f"{name} has no score.")
        if seat not in seats and any(cells.totals_in(cell)):
            raise bad_file(f"The score {quoted(cell)} has no player.")
    return tuple(cells.totals_in(figures[seat])[0] for seat in seats)
