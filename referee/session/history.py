"""The steps that `undo` and `redo` can take. `undo.py` makes and applies them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class HistoryStep(NamedTuple):
    """What turns a match of so many `entries` into the one a step before it, or a step after.

    The seats get any new names of `players`, and the match any new `length`, as in
    `{"best_of": 3}`. Then `remove` entries give way to those to `insert`, and `keep` follow them.
    A `correction` says in words what it changes.
    """

    entries: int
    remove: int = 0
    insert: Sequence[str] = ()
    keep: int = 0
    correction: str = ""
    players: Sequence[str] = ()
    length: Mapping[str, int] | None = None
    runs_past_end: bool = False

    def spliced(self, texts: Sequence[str]) -> list[str]:
        end = self.entries - self.keep
        return [*texts[: end - self.remove], *self.insert, *texts[end : self.entries]]


class History(NamedTuple):
    """Two stacks, each with its next step last.

    A single new entry needs no step, so most evenings have none. `dropped` counts the steps that
    the file held, but that an edit by hand has made unfit.
    """

    undo: tuple[HistoryStep, ...] = ()
    redo: tuple[HistoryStep, ...] = ()
    dropped: int = 0

    def next_undo(self, entries: int) -> HistoryStep | None:
        """The step back from a match of so many entries."""
        if self.undo and self.undo[-1].entries == entries:
            return self.undo[-1]
        return HistoryStep(entries, remove=1) if entries else None

    def after(self, way_back: HistoryStep, redo: tuple[HistoryStep, ...] = ()) -> "History":
        """The history after a step forward, with only these left to `redo`."""
        is_one_entry = way_back == HistoryStep(way_back.entries, remove=1)
        return History(self.undo if is_one_entry else (*self.undo, way_back), redo)
