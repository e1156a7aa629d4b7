"""The course of one hand, for looking up what lay where before a move and what followed it."""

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
    """A move goes by the number of its entry."""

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
        """The first moment from then on at which the player had seen five that match."""
        fives = self._fives[seat]
        place = bisect_left(fives, since, key=lambda five: five.number)
        return fives[place] if place < len(fives) else None

    def winning_five(self, seat: int) -> HeldFive | None:
        """When the player made the five that they ended with. Any before it was broken up."""
        held = {five.number: five for five in self._fives[seat]}
        in_play = (
            step.number for step in self._record.steps[::-1] if isinstance(step.after, InPlay)
        )
        return held.get(min(takewhile(held.__contains__, in_play), default=0))

    def held(self, seat: int, move: int) -> Counter[str]:
        """How many seen cards of each suit or colour the player surely had, before the move."""
        table = self.before[move]
        cards = filter(None, (*table.face_up[seat], *table.face_down[seat].certain_cards()))
        return Counter(group for card in cards for group in self._scorer.groups(card))

    def is_known(self, seat: int, move: int) -> bool:
        """Whether no unseen discard leaves a doubt about that."""
        return list(map(len, self.before[move].face_down[seat].pools)) == [1, 1]

    @cached_property
    def _fives(self) -> list[list[HeldFive]]:
        held = (missed_wins.fives_held(self._scorer, self._record, seat) for seat in (0, 1))
        return [list(fives)[::-1] for fives in held]
