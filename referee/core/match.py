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
    """The outcome of one hand. Each tuple is indexed by seat, and `winner` is None for a draw.

    `rounds_won` counts the rounds that were typed or, if `by_piles`, the cards that each player
    counted at the end. It is complete only if `rounds_known`. The `absent` seats did not play.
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
        """Returns the result extended with a seat for a player who joined the match later."""
        return self._replace(
            points=(*self.points, 0),
            rounds_won=self.rounds_won and (*self.rounds_won, 0),
            absent=self.absent | {len(self.points)},
        )


class Void(Enum):
    """Marks a hand that was cancelled ("thrown in"), and so counts for nothing."""

    VOID = auto()


VOID = Void.VOID


@cache
def point_for(winner: int | None, seats: int) -> tuple[int, ...]:
    """Returns the points by seat for one hand: 1 for the winner and 0 for the others."""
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
    """Each seat's total, the number of hands played, and whether the match is over.

    It is `stopped` if the players ended it early, and `awarded_to` a seat if the opponent resigned.
    An `abandoned` match counts for nothing.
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
    """Whether a match counts wins or card values, and when it ends.

    `length` is the number of hands or the target score, according to the `ending`. An `ending` of
    None means that the match goes on until the players finish it.
    """

    points: Points = Points.WINS
    ending: Ending | None = None
    length: int = 0

    def lengths(self) -> dict[str, int]:
        """Returns the length as keyword arguments for `choose_format`, such as {"best_of": 3}."""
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
        """Returns each seat's points or rounds in a hand, or None if only the winner is known."""
        return result.points if self.points is Points.CARDS else result.known_rounds

    def is_level_on_target(self, score: MatchScore) -> bool:
        return self.ending is Ending.TARGET and max(score.totals) >= self.length and not score.over

    def describe(self, hand: str) -> str:
        """Returns a phrase such as "best of 3" or "5 hands".

        `hand` is the game's word for a hand.
        """
        ending = {
            None: "running tally",
            Ending.HANDS: counted(self.length, hand),
            Ending.BEST_OF: f"best of {self.length}",
            Ending.TARGET: f"first to {self.length}",
        }[self.ending]
        return f"{ending} by card values" if self.points is Points.CARDS else ending


def choose_format(points: str, **lengths: int | None) -> MatchFormat:
    """Builds a match format from at most one of `hands`, `best_of` and `target`.

    Raises Refusal if the values are invalid or conflict.
    """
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
