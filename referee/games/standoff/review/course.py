"""Looks up the table before each move of a finished hand, and the moves around it."""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cached_property
from itertools import pairwise, takewhile

from referee.core.record import Record
from referee.games.standoff.entries import Verb, is_move
from referee.games.standoff.review import missed_wins
from referee.games.standoff.review.missed_wins import HeldFive
from referee.games.standoff.scoring import Scorer
from referee.games.standoff.state import InPlay, State


class Course:
    """An index of one hand's moves, each identified by the number of its entry.

    `before` maps a move to the table just before it.
    """

    def __init__(self, scorer: Scorer, record: Record[State, Verb]) -> None:
        self._scorer = scorer
        self._record = record
        self.before = {
            step.number: earlier.after
            for earlier, step in pairwise(record.steps)
            if is_move(step.entry.verb) and isinstance(earlier.after, InPlay)
        }
        self._moves = list(self.before)

    def move_before(self, move: int) -> int | None:
        place = bisect_left(self._moves, move)
        return self._moves[place - 1] if place else None

    def moves_after(self, move: int, most: int | None = None) -> list[int]:
        place = bisect_right(self._moves, move)
        return self._moves[place : most and place + most]

    def first_five(self, seat: int, since: int = 0) -> HeldFive | None:
        """Returns when the player first held five seen matching cards, from entry `since` on.

        Returns None if they never did.
        """
        fives = self._fives[seat]
        place = bisect_left(fives, since, key=lambda five: five.number)
        return fives[place] if place < len(fives) else None

    def winning_five(self, seat: int) -> HeldFive | None:
        """Returns when the player completed the five that they held at the end, or None."""
        held = {five.number: five for five in self._fives[seat]}
        in_play = (
            step.number for step in self._record.steps[::-1] if isinstance(step.after, InPlay)
        )
        return held.get(min(takewhile(held.__contains__, in_play), default=0))

    def held(self, seat: int, move: int) -> Counter[str]:
        """Counts the cards of each suit or colour that the player surely held before the move."""
        table = self.before[move]
        cards = filter(None, (*table.face_up[seat], *table.face_down[seat].certain_cards()))
        return Counter(group for card in cards for group in self._scorer.groups(card))

    def is_known(self, seat: int, move: int) -> bool:
        """Returns whether `held` is exact, which it may not be after a face-down discard."""
        return list(map(len, self.before[move].face_down[seat].pools)) == [1, 1]

    @cached_property
    def _fives(self) -> list[list[HeldFive]]:
        held = (missed_wins.fives_held(self._scorer, self._record, seat) for seat in (0, 1))
        return [list(fives)[::-1] for fives in held]
