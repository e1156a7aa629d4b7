"""What a game makes of entries: a ruling on each, and a review of a finished hand."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from referee.core.match import Result
from referee.core.notation import Entry

# Each game has its own immutable kind of state. Nothing outside that game looks inside one.
State = Any

# The entry as it is to be written, the state after it, and the result if it ends a hand.
Ruling = tuple[Entry, State, Result | None]


class Step(NamedTuple):
    """An accepted entry, numbered from 1, and the state that it leaves."""

    number: int
    entry: Entry
    after: State


class Declare(NamedTuple):
    """A declare, judged. `verdict` and `chance` are None where the record cannot tell."""

    seat: int
    right: bool
    verdict: str | None = None
    chance: float | None = None


class Review(NamedTuple):
    """What decided a hand: in one line, in further `findings`, and as `json` for scripts."""

    verdict: str
    findings: tuple[str, ...] = ()
    declare: Declare | None = None
    json: Mapping[str, object] = {}
