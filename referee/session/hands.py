"""The types for one hand of a match: a compact form for replay, and a full one for reports."""

from enum import StrEnum
from typing import Any, NamedTuple

from referee.core.entry import Entry, MatchVerb
from referee.core.match import Result, Void
from referee.core.record import Record


class HandStart(NamedTuple):
    """A hand's first entry number, the game's state before it, and its result (None in play)."""

    first_entry: int
    opening: object
    result: Result | Void | None = None

    def with_one_more_seat(self) -> "HandStart":
        if isinstance(self.result, Result):
            return self._replace(result=self.result.with_one_more_seat())
        return self


class RunningScore(NamedTuple):
    """The match's score after one hand: how many hands have counted so far, and the totals."""

    played: int
    totals: tuple[int, ...]
    result: Result | Void | None


class Hand(NamedTuple):
    """One hand in full, with the match's totals after it.

    `entries` runs up to the next hand, and is keyed by entry number. `number` is None for a hand
    that was cancelled or is still in play.
    """

    number: int | None
    result: Result | Void | None
    totals: tuple[int, ...]
    entries: dict[int, Entry[StrEnum]]
    record: Record[Any, Any]

    @property
    def settled(self) -> Result:
        """The hand's result. Use it only on a hand that has a `number`."""
        assert isinstance(self.result, Result)
        return self.result

    @property
    def remarks(self) -> list[Entry[StrEnum]]:
        """The hand's entries that are not moves or results, such as notes and joins."""
        return [entry for entry in self.entries.values() if isinstance(entry.verb, MatchVerb)]

    @property
    def allowed(self) -> dict[int, Entry[StrEnum]]:
        return {number: entry for number, entry in self.entries.items() if entry.allow}
