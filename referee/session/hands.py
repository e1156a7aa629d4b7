"""The hands of a match: as little as replay keeps of each, and each in full."""

from enum import StrEnum
from typing import Any, NamedTuple

from referee.core.entry import Entry, MatchVerb
from referee.core.match import VOID, Result, with_one_more_seat
from referee.core.record import Record


class HandStart(NamedTuple):
    """Where a hand starts, and its result: None while it is in play, VOID if thrown in."""

    first_entry: int
    opening: object
    result: Result | None = None

    @property
    def counts(self) -> bool:
        return self.result is not None and self.result is not VOID

    def with_one_more_seat(self) -> "HandStart":
        if self.result and self.counts:
            return HandStart(self.first_entry, self.opening, with_one_more_seat(self.result))
        return self


class Hand(NamedTuple):
    """`entries` run up to the next hand, by number. Only a hand that counts has a `number`."""

    number: int | None
    result: Result | None
    totals: tuple[int, ...]
    entries: dict[int, Entry[StrEnum]]
    record: Record[Any, Any]

    @property
    def settled(self) -> Result:
        assert self.result is not None
        return self.result

    @property
    def remarks(self) -> list[Entry[StrEnum]]:
        """The entries that are no part of the play, such as notes."""
        return [entry for entry in self.entries.values() if isinstance(entry.verb, MatchVerb)]

    @property
    def allowed(self) -> dict[int, Entry[StrEnum]]:
        return {number: entry for number, entry in self.entries.items() if entry.allow}
