"""The hands of a match: as little as replay keeps of each, and each in full."""

from enum import StrEnum
from typing import Any, NamedTuple

from referee.core.entry import Entry, MatchVerb
from referee.core.match import Result, Void
from referee.core.record import Record


class HandStart(NamedTuple):
    """Where a hand starts, and how it ended. Its `result` is None while it is in play."""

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
    """One hand, with the totals after it and its entries by number, up to the next hand.

    Only a hand that counts has a `number`.
    """

    number: int | None
    result: Result | Void | None
    totals: tuple[int, ...]
    entries: dict[int, Entry[StrEnum]]
    record: Record[Any, Any]

    @property
    def settled(self) -> Result:
        """The result of a hand that counts."""
        assert isinstance(self.result, Result)
        return self.result

    @property
    def remarks(self) -> list[Entry[StrEnum]]:
        """The entries that are no part of the play, such as notes."""
        return [entry for entry in self.entries.values() if isinstance(entry.verb, MatchVerb)]

    @property
    def allowed(self) -> dict[int, Entry[StrEnum]]:
        return {number: entry for number, entry in self.entries.items() if entry.allow}
