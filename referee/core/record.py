"""One hand's entries, and the states that they lead through."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from referee.core.entry import Entry, V
from referee.core.match import Result

# Each game has its own immutable kind of state. Nothing outside that game looks inside one.
S = TypeVar("S")

_STRETCH = 1_000


class Ruling(NamedTuple, Generic[S, V]):
    """An accepted entry as it is to be written, what it leaves, and any end that it makes."""

    entry: Entry[V]
    state: S
    result: Result | None = None


class Step(NamedTuple, Generic[S, V]):
    """An accepted entry, numbered from 1, and the state that it leaves."""

    number: int
    entry: Entry[V]
    after: S


class Record(Generic[S, V]):
    """The steps of a hand, forwards or backwards. `entries` are the game's own, by number.

    States are replayed a stretch at a time, since all those of a very long hand would fill memory.
    """

    def __init__(
        self,
        rule: Callable[[S, Entry[V]], Ruling[S, V]],
        opening: S,
        entries: Mapping[int, Entry[V]],
    ) -> None:
        self.entries = entries
        self._rule = rule
        self._opening = opening

    @property
    def ending(self) -> S:
        return next(reversed(self)).after

    def __iter__(self) -> Iterator[Step[S, V]]:
        earlier, last = self._stretches
        for state, numbers in earlier:
            yield from self._replay(state, numbers)
        yield from last

    def __reversed__(self) -> Iterator[Step[S, V]]:
        earlier, last = self._stretches
        yield from reversed(last)
        for state, numbers in reversed(earlier):
            yield from reversed(self._replay(state, numbers))

    @cached_property
    def _stretches(self) -> tuple[list[tuple[S, list[int]]], list[Step[S, V]]]:
        """The opening state and entry numbers of each earlier stretch, and the last one's steps."""
        numbers, state = list(self.entries), self._opening
        stretches = []
        for start in range(0, len(numbers), _STRETCH):
            stretches.append((state, numbers[start : start + _STRETCH]))
            steps = self._replay(*stretches[-1])
            state = steps[-1].after
        return stretches[:-1], steps

    def _replay(self, state: S, numbers: list[int]) -> list[Step[S, V]]:
        steps = []
        for number in numbers:
            state = self._rule(state, self.entries[number]).state
            steps.append(Step(number, self.entries[number], state))
        return steps
