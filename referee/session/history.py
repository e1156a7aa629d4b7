"""The data behind `undo` and `redo`. `undo.py` creates and applies these steps."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class HistoryStep(NamedTuple):
    """The change that one `undo` or `redo` makes to a match that has `entries` entries.

    It replaces `remove` entries with `insert`, leaving the last `keep` entries untouched. It may
    also set new names for the `players`, or a new `length` such as `{"best_of": 3}`. `correction`
    describes the change if it was a correction. `runs_past_end` is set if the result has uncounted
    entries.
    """

    entries: int
    remove: int = 0
    insert: Sequence[str] = ()
    keep: int = 0
    correction: str = ""
    players: Sequence[str] = ()
    length: Mapping[str, int] | None = None
    runs_past_end: bool = False

    @property
    def changes_play(self) -> bool:
        """Whether it changes the entries or the length, and so is more than a renaming."""
        return bool(self.remove or self.insert) or self.length is not None

    def spliced(self, texts: Sequence[str]) -> list[str]:
        end = self.entries - self.keep
        return [*texts[: end - self.remove], *self.insert, *texts[end : self.entries]]


class History(NamedTuple):
    """The undo and redo stacks, each with its next step last.

    Undoing one new entry needs no stored step, so both are usually empty. `dropped` counts the
    steps that were discarded because the file had been edited by hand.
    """

    undo: tuple[HistoryStep, ...] = ()
    redo: tuple[HistoryStep, ...] = ()
    dropped: int = 0

    def next_undo(self, entries: int) -> HistoryStep | None:
        """Returns the step that `undo` takes from a match of this many entries, or None."""
        if self.undo and self.undo[-1].entries == entries:
            return self.undo[-1]
        return HistoryStep(entries, remove=1) if entries else None

    def after(self, way_back: HistoryStep, redo: tuple[HistoryStep, ...] = ()) -> "History":
        """Returns the history after a new change, which the step `way_back` would undo.

        The redo stack is replaced by `redo`, and so is emptied by default.
        """
        is_one_entry = way_back == HistoryStep(way_back.entries, remove=1)
        return History(self.undo if is_one_entry else (*self.undo, way_back), redo)
