"""Match formats: how hands add up, and when the match is over."""

import operator
from enum import Enum, StrEnum, auto
from functools import cache
from typing import NamedTuple

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.base.text import counted, keyword, listed, quoted


class Points(StrEnum):
    WINS = "wins"
    CARDS = "cards"


class Ending(StrEnum):
    HANDS = "hands"
    BEST_OF = "best_of"
    TARGET = "target"


class Result(NamedTuple):
    """How a hand ended. The lists go by seat, and a drawn hand has no winner.

    `rounds_won` are those that were typed, or were counted `by_piles`. They are the whole count
    only if `rounds_known`. The `absent` seats took no part.
    """

    winner: int | None
    points: tuple[int, ...]
    rounds_won: tuple[int, ...] | None = None
    rounds_known: bool = False
    absent: frozenset[int] = frozenset()
    by_piles: bool = False

    @property
    def known_rounds(self) -> tuple[int, ...] | None:
        return self.rounds_won if self.rounds_known else None

    def with_one_more_seat(self) -> "Result":
        """The same result, once somebody who took no part in it has joined the match."""
        return self._replace(
            points=(*self.points, 0),
            rounds_won=self.rounds_won and (*self.rounds_won, 0),
            absent=self.absent | {len(self.points)},
        )


class Void(Enum):
    """How a hand ends that is thrown in: it has no result, and counts for nothing."""

    VOID = auto()


VOID = Void.VOID


@cache
def point_for(winner: int | None, seats: int) -> tuple[int, ...]:
    return tuple(int(seat == winner) for seat in range(seats))


def added(totals: tuple[int, ...], points: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(operator.add, totals, points))


def leaders(totals: tuple[int, ...]) -> list[int]:
    best = max(totals)
    return [seat for seat, total in enumerate(totals) if total == best]


def sole_leader(totals: tuple[int, ...]) -> int | None:
    best = max(totals)
    return totals.index(best) if totals.count(best) == 1 else None


class MatchScore(NamedTuple):
    """The totals by seat, how many hands made them, and whether the match is over.

    A match that is `stopped` was ended by an entry, which may have `awarded_to` one seat. One
    that is `abandoned` counts for nothing.
    """

    totals: tuple[int, ...]
    played: int = 0
    over: bool = False
    stopped: bool = False
    awarded_to: int | None = None
    abandoned: bool = False

    @property
    def has_result(self) -> bool:
        return self.over and not self.abandoned

    @property
    def winner(self) -> int | None:
        if self.awarded_to is not None:
            return self.awarded_to
        return sole_leader(self.totals) if self.has_result else None


class MatchFormat(NamedTuple):
    """What a match counts, and when it ends.

    `length` is the number that goes with the `ending`, which is None for a running tally.
    """

    points: Points = Points.WINS
    ending: Ending | None = None
    length: int = 0

    def lengths(self) -> dict[str, int]:
        """The length as `choose_format` takes it, and as a file holds it."""
        return {self.ending.value: self.length} if self.ending else {}

    def after(self, score: MatchScore, result: Result) -> MatchScore:
        return self.starting_from(added(score.totals, result.points), score.played + 1)

    def starting_from(self, totals: tuple[int, ...], played: int) -> MatchScore:
        return MatchScore(totals, played, self._ends(totals, played))

    def _ends(self, totals: tuple[int, ...], played: int) -> bool:
        *_, second, first = sorted(totals)
        match self.ending:
            case Ending.HANDS:
                return played >= self.length
            case Ending.BEST_OF:
                return played >= self.length or first - second > self.length - played
            case Ending.TARGET:
                return first >= self.length and first > second
            case None:
                return False

    def figures(self, result: Result) -> tuple[int, ...] | None:
        """How well each seat did in a hand, where more is counted than who won it."""
        return result.points if self.points is Points.CARDS else result.known_rounds

    def is_level_on_target(self, score: MatchScore) -> bool:
        return self.ending is Ending.TARGET and max(score.totals) >= self.length and not score.over

    def describe(self, hand: str) -> str:
        """As in "best of 3", with the game's own word for a hand."""
        ending = {
            None: "running tally",
            Ending.HANDS: counted(self.length, hand),
            Ending.BEST_OF: f"best of {self.length}",
            Ending.TARGET: f"first to {self.length}",
        }[self.ending]
        return f"{ending} by card values" if self.points is Points.CARDS else ending


def choose_format(points: str, **lengths: int | None) -> MatchFormat:
    """A checked format, from at most one of `hands`, `best_of` and `target`."""
    if keyword(points) not in list(Points):
        raise Refusal(Code.BAD_CALL, f'Points are "wins" or "cards", not {quoted(points)}.')
    points = Points(keyword(points))
    given = [(Ending(ending), length) for ending, length in lengths.items() if length is not None]
    if not given:
        return MatchFormat(points)
    if len(given) > 1:
        endings = listed(ending for ending, _ in given)
        raise Refusal(Code.BAD_CALL, f"A match ends in one way only, but {endings} are given.")
    ending, length = given[0]
    if type(length) is not int or not 1 <= length <= limits.NUMBER:
        raise Refusal(Code.BAD_CALL, f"A match's length is from 1 to {limits.NUMBER:,}.")
    if ending is Ending.BEST_OF and points is Points.CARDS:
        raise Refusal(
            Code.BAD_CALL,
            "A best-of match counts wins. With card values, play a number of hands or to a target.",
        )
    return MatchFormat(points, ending, length)
