"""What a row says by itself, and what can become of it: a result, left out, or bad."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from referee.base.refusal import bad_file
from referee.core.match import Points, leaders
from referee.core.players import Players
from referee.session.match_record import EndedBy
from referee.sheets.cells import called_off, values
from referee.sheets.cells.values import Outcome
from referee.sheets.rows.claims import Claim, first_place

Totals = tuple[int, ...]
# A game's key, and any way of scoring that its cell names.
KindOfMatch = tuple[str, Points | None]

_SECOND_PLAYER_WON = frozenset({Claim(Outcome.WON, 1), Claim(Outcome.LOST, 0)})


class NoMatch(StrEnum):
    """Why a row holds no match."""

    NO_PLAYERS = "not two players"
    NO_RESULT = "no result"
    CALLED_OFF = called_off.CALLED_OFF
    STRUCK_THROUGH = "struck through"


class LeftOut(NamedTuple):
    """A row that is no match, such as a void one or a total."""

    reason: str


class Bad(NamedTuple):
    """A row that may be a match, but cannot be counted as it stands."""

    reason: str


class Result(NamedTuple):
    """Who won a row's match. It has no `totals` if only the winner is known."""

    first_place: list[int]
    totals: Totals


class Status(NamedTuple):
    """A cell under Status that does not say "final". If `is_sure`, it is about the play."""

    text: str
    is_sure: bool


class WrittenRow(NamedTuple):
    """All that one row says of its match, before the sheet's conventions are known.

    `totals` are in the order in which they are written, and `claims` are what other cells say of
    who won. `hands` is the number played, if the row gives it.
    """

    names: Players
    totals: Totals
    claims: Sequence[Claim]
    places: Totals
    hands: int
    ended_by: EndedBy
    notes: Sequence[str]
    status: Status | None = None
    kind: KindOfMatch | None = None

    @property
    def says_the_second_player_won(self) -> bool:
        return not _SECOND_PLAYER_WON.isdisjoint(self.claims)

    def result(self, *, winner_first: bool) -> Result:
        """Returns the result, or raises Refusal if the row's cells disagree.

        With `winner_first`, a score such as 5-3 starts with the winner's.
        """
        names, totals, claims, places, *_ = self
        if winner_first and self.says_the_second_player_won:
            totals = totals[::-1]
        if self.ended_by is EndedBy.RESIGNATION:
            return Result(first_place(names, () if claims else totals, claims), totals)
        first = first_place(names, tuple(-place for place in places) or totals, claims)
        if places and totals and first != leaders(totals):
            raise bad_file("Its places and its scores do not agree.")
        if self.ended_by is EndedBy.WALKOVER:
            if len(first) != 1:
                raise bad_file("It is a walkover, but not who won it. Say that in a column Winner.")
            return Result(first, ())
        # Such numbers are no places but points, of which the fewest win.
        points = places if max(places, default=0) > values.MOST_HANDS_WON else ()
        return Result(first, totals or points)
