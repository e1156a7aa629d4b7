"""A history as the `[history]` table of a session file.

Its checksum covers the steps, and as much of the match as they reach. After an edit by hand to
either, they are dropped, so that none of them can overwrite that edit.
"""

from collections.abc import Sequence
from contextlib import suppress

from referee.base.tomlfile import Document
from referee.session.history import History, Step
from referee.session.settings import Settings

_STACKS = ("undo", "redo")


def write(history: History, settings: Settings, texts: Sequence[str]) -> Document | None:
    stacks = {name: list(map(_table, getattr(history, name))) for name in _STACKS}
    stacks = {name: steps for name, steps in stacks.items() if steps}
    return {"checksum": _checksum(stacks, settings, texts), **stacks} if stacks else None


def read(table: Document, settings: Settings, texts: Sequence[str]) -> History:
    stacks = {name: steps for name in _STACKS if (steps := table.get(name))}
    with suppress(TypeError, KeyError):
        if not stacks or table["checksum"] == _checksum(stacks, settings, texts):
            undo, redo = (tuple(Step(**step) for step in stacks.get(name, ())) for name in _STACKS)
            return History(undo, redo)
    return History(dropped=sum(len(s) if isinstance(s, list) else 1 for s in stacks.values()))


def _table(step: Step) -> Document:
    fields = step._asdict().items()
    return {key: value for key, value in fields if value or key == "entries" or value == {}}


def _checksum(stacks: Document, settings: Settings, texts: Sequence[str]) -> str:
    import json
    import zlib

    reached = texts if "redo" in stacks else texts[: stacks["undo"][-1]["entries"]]
    covered = [stacks, settings.players, settings.match_format, reached]
    return f"{zlib.crc32(json.dumps(covered, sort_keys=True).encode()):08x}"
