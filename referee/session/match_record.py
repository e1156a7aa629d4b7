"""A summary of one match for statistics, made from a session file or a row of a sheet."""

import re
from collections.abc import Collection, Sequence
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from referee.core.game import AnyGame
from referee.core.match import MatchFormat, MatchScore, Points, Result
from referee.core.players import Players
from referee.core.review import Declare
from referee.session import dates
from referee.session.session import Session


class EndedBy(StrEnum):
    NOTHING_YET = ""
    PLAY = "play"
    FINISH = "finish"
    RESIGNATION = "resignation"
    WALKOVER = "walkover"
    ABANDONED = "abandoned"


class MatchRecord(NamedTuple):
    """The summary of one match. `totals` is empty if only the winner is known.

    `first_place` lists the winner's seat, or the seats that drew. `opening` is the score from hands
    that were not typed one by one, which the `opening_seats` played. Only a session file has
    `results`. `missed_wins` has a seat for each missed win. `row_order` sorts a sheet's rows by
    time: it is the row's number, negated if the newest rows come first.
    """

    path: str
    game: type[AnyGame]
    match_format: MatchFormat
    description: str
    started: date | None
    players: Players
    totals: tuple[int, ...]
    ended_by: EndedBy
    first_place: Sequence[int]
    participants: Collection[int]
    opening: MatchScore
    opening_seats: Collection[int]
    at_the_table: Collection[int] = ()
    results: Sequence[Result] = ()
    declares: Sequence[Declare] = ()
    missed_wins: Sequence[int] = ()
    row_order: int = 0

    @property
    def counts_wins(self) -> bool:
        return self.match_format.points is Points.WINS

    @property
    def day(self) -> date | None:
        return self.started and dates.day_of(self.started)

    @property
    def evening(self) -> date | None:
        """The day of play, which is the day before for a match that began before 5 am."""
        return self.started and dates.evening_of(self.started)

    @property
    def winner(self) -> str | None:
        return self.players[self.first_place[0]] if len(self.first_place) == 1 else None

    @property
    def order(self) -> tuple[datetime, str, int]:
        """A sort key: by start, then by file name (game9 before game10), then by row."""
        file = self.path.rpartition(":")[0] if self.row_order else self.path
        padded = re.sub("[0-9]+", lambda number: number[0].zfill(20), file)
        return dates.order_of(self.started), padded, self.row_order

    @property
    def seats(self) -> list[int]:
        """The seats that played in the match or, while it is unfinished, are at the table."""
        waiting = () if self.participants and self.ended_by else self.at_the_table
        return sorted({*self.participants, *waiting})

    def total(self, seat: int) -> int:
        return self.totals[seat] if self.totals else 0

    def best_first(self) -> list[int]:
        """Returns the seats from the highest total down, but always with the winner first."""
        return sorted(
            self.seats, key=lambda seat: (seat not in self.first_place, -self.total(seat))
        )

    def result_for(self, seat: int) -> str:
        if not self.first_place:
            return self.ended_by or "unfinished"
        return "lost" if seat not in self.first_place else "won" if self.winner else "drawn"


def record_of(path: str, session: Session) -> MatchRecord:
    settings, ended_by = session.settings, _ended_by(session)
    return MatchRecord(
        path=path,
        game=settings.kind,
        match_format=settings.match_format,
        description=settings.describe(),
        started=settings.started,
        players=session.players,
        totals=() if ended_by is EndedBy.WALKOVER else session.score.totals,
        ended_by=ended_by,
        first_place=session.first_place(),
        participants=session.participants(),
        opening=session.opening_score,
        opening_seats=session.seats_brought_forward(),
        at_the_table=session.seats,
        results=session.results,
    )


def _ended_by(session: Session) -> EndedBy:
    score = session.score
    if score.abandoned:
        return EndedBy.ABANDONED
    if session.was_resigned and not (session.hand_starts or session.brought_forward):
        return EndedBy.WALKOVER
    if score.stopped:
        return EndedBy.FINISH if score.awarded_to is None else EndedBy.RESIGNATION
    return EndedBy.PLAY if score.over else EndedBy.NOTHING_YET
