"""One hand's entries, and the states that they lead through."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from referee.core.entry import Entry, V
from referee.core.match import Result, Void

# Each game has its own immutable kind of state. Nothing outside that game looks inside one.
S = TypeVar("S")


class Ruling(NamedTuple, Generic[S, V]):
    """The outcome of an accepted entry: its canonical form, the new state, and any result.

    `result` is None unless the entry ends the hand.
    """

    entry: Entry[V]
    state: S
    result: Result | Void | None = None


class Step(NamedTuple, Generic[S, V]):
    """An accepted entry, its number in the match (from 1), and the game's state after it."""

    number: int
    entry: Entry[V]
    after: S


class Record(Generic[S, V]):
    """One hand's entries, by number, and the state after each. The states are computed lazily.

    Entries that the game does not rule on, such as notes, are left out.
    """

    def __init__(
        self,
        rule: Callable[[S, Entry[V]], Ruling[S, V]],
        opening: S,
        entries: Mapping[int, Entry[V]],
    ) -> None:
        self.entries = entries
        self.opening = opening
        self._rule = rule

    @cached_property
    def steps(self) -> list[Step[S, V]]:
        steps, state = [], self.opening
        for number, entry in self.entries.items():
            state = self._rule(state, entry).state
            steps.append(Step(number, entry, state))
        return steps

    @property
    def ending(self) -> S:
        return self.steps[-1].after
