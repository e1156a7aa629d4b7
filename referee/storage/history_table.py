"""Reads and writes the `[history]` table of a session file.

The table's checksum covers the steps and the part of the match that they apply to. If a hand edit
changes either, the steps are dropped, so that `undo` cannot overwrite that edit.

The keys and the checksum are part of the file format. They are spelled out here, and not derived
from the classes, so that a change to a class cannot invalidate the files that players have.
"""

from collections.abc import Sequence
from contextlib import suppress

from referee.base.tomlfile import Document
from referee.session.history import History, HistoryStep
from referee.session.settings import Settings


def write(history: History, settings: Settings, texts: Sequence[str]) -> Document | None:
    """Returns the table for a match with these entries, or None if there are no steps."""
    stacks = {"undo": history.undo, "redo": history.redo}
    tables = {name: list(map(_write_step, steps)) for name, steps in stacks.items() if steps}
    return {"checksum": _checksum(tables, settings, texts), **tables} if tables else None


def read(table: Document, settings: Settings, texts: Sequence[str]) -> History:
    """Parses the table. If its checksum is wrong, returns an empty History with `dropped` set."""
    stacks = {name: steps for name in ("undo", "redo") if (steps := table.get(name))}
    with suppress(TypeError, KeyError):
        if not stacks or table["checksum"] == _checksum(stacks, settings, texts):
            return History(
                undo=tuple(map(_read_step, stacks.get("undo", ()))),
                redo=tuple(map(_read_step, stacks.get("redo", ()))),
            )
    return History(dropped=sum(len(s) if isinstance(s, list) else 1 for s in stacks.values()))


def _write_step(step: HistoryStep) -> Document:
    optional = {
        "remove": step.remove,
        "insert": step.insert,
        "keep": step.keep,
        "correction": step.correction,
        "players": step.players,
        "length": step.length,
        "runs_past_end": step.runs_past_end,
    }
    # An empty length is a value: it makes the match a running tally.
    given = {key: value for key, value in optional.items() if value or value == {}}
    return {"entries": step.entries, **given}


def _read_step(table: Document) -> HistoryStep:
    return HistoryStep(
        entries=table["entries"],
        remove=table.get("remove", 0),
        insert=tuple(table.get("insert", ())),
        keep=table.get("keep", 0),
        correction=table.get("correction", ""),
        players=tuple(table.get("players", ())),
        length=table.get("length"),
        runs_past_end=table.get("runs_past_end", False),
    )


def _checksum(stacks: Document, settings: Settings, texts: Sequence[str]) -> str:
    import json
    import zlib

    match_format = settings.match_format
    # The values of [match]: `points`, and the key and number of any length.
    match_table = [match_format.points, match_format.ending, match_format.length]
    # Entries that were added after the latest undo step are outside its reach.
    reached = texts if "redo" in stacks else texts[: stacks["undo"][-1]["entries"]]
    covered = [stacks, settings.players, match_table, reached]
    return f"{zlib.crc32(json.dumps(covered, sort_keys=True).encode()):08x}"
