"""One change to a match, held so that it can be taken back, and the file form of a list of them.

A step holds only what changed, and fits only the match that it left.
"""

import hashlib
import json
from contextlib import suppress
from typing import NamedTuple, get_origin, get_type_hints

from referee.base import tomlfile
from referee.base.refusal import Code, Refusal
from referee.base.text import alike_at_the_ends
from referee.core.match import choose_format
from referee.session import replay
from referee.session.session import Session
from referee.storage import file_format

_FIRST_LINE = "# For `referee revert`, with the checksum {}\n"
_FIRST_LINE_OF_1_1 = "# For `referee revert`, from {}\n"


class Outline(NamedTuple):
    """All of a match that a correction can change. `length` is as in `{"best_of": 3}`."""

    players: list[str]
    length: dict[str, int]
    texts: list[str]

    def first(self, entries: int) -> "Outline":
        return self._replace(texts=self.texts[:entries])


class Rewind(NamedTuple):
    """One step of the history: what turns the match after a change into the match before it."""

    # The match just after the change: its checksum, and its number of entries.
    checksum: str
    entries: int
    # The first `kept` entries stayed. Then `added` new ones took the place of those `removed`.
    kept: int
    added: int
    removed: list[str]
    # The match before the change.
    players: list[str]
    length: dict[str, int]
    had_uncounted: bool
    had_fault: bool
    # The checksum with the undone entries too, if there were any. It tells a redo from a new entry.
    checksum_with_undone: str = ""

    def taken_back(self, after: Outline) -> Outline:
        texts = after.texts[: self.kept] + self.removed + after.texts[self.kept + self.added :]
        return Outline(self.players, self.length, texts)

    def restored(self, session: Session, texts: list[str]) -> Session:
        """The session with these entries, and the players and length from before the change."""
        match_format = choose_format(session.settings.match_format.points, **self.length)
        settings = session.settings._replace(players=tuple(self.players), match_format=match_format)
        restored = replay.replayed(session, texts, settings, past_end=self.had_uncounted)
        if restored.fault and not self.had_fault:
            raise replay.would_be_impossible(restored.fault)
        return restored


# The keys in the side files. Every later release must read them.
_KEYS = [field.replace("checksum", "mark") for field in Rewind._fields]


def outline_of(session: Session, texts: list[str]) -> Outline:
    _, ending, length = session.settings.match_format
    return Outline(list(session.settings.players), {ending: length} if ending else {}, texts)


def step_between(earlier: Session, before: Outline, after: Outline) -> Rewind:
    old, new = before.texts, after.texts
    kept, kept_at_the_end = alike_at_the_ends(old, new)
    return Rewind(
        checksum=checksum_of(earlier, after),
        entries=len(new),
        kept=kept,
        added=len(new) - kept - kept_at_the_end,
        removed=old[kept : len(old) - kept_at_the_end],
        players=before.players,
        length=before.length,
        had_uncounted=bool(earlier.uncounted),
        had_fault=bool(earlier.fault),
    )


def checksum_of(session: Session, outline: Outline) -> str:
    return _digest(json.dumps([session.game.key, str(session.settings.started), *outline]))


def checksum_with_undone(session: Session) -> str:
    return checksum_of(session, outline_of(session, session.timeline()))


def to_bytes(steps: list[Rewind]) -> bytes:
    """The list as a file. A key that version 1.2 does not know is written only where needed."""
    tables = [{k: v for k, v in zip(_KEYS, step, strict=True) if v != ""} for step in steps]
    body = json.dumps(tables, indent=1)
    return (_FIRST_LINE.format(_digest(body)) + body).encode() if steps else b""


def from_bytes(data: bytes, session: Session) -> list[Rewind]:
    """The steps, the latest last, or a Refusal if they are damaged."""
    if not data:
        return []
    data = data.replace(b"\r\n", b"\n")
    first_line, _, body = data.decode(errors="replace").partition("\n")
    if f"{first_line}\n" == _FIRST_LINE.format(_digest(body)):
        with suppress(ValueError, TypeError):
            return list(map(_read_step, json.loads(body)))
    if first_line.startswith(_FIRST_LINE_OF_1_1.partition("{")[0]):
        return _from_version_1_1(data, session)
    raise _damaged()


def _read_step(table: dict[str, object]) -> Rewind:
    """Reads the keys that this version knows. A later one may add more."""
    step = Rewind._make(map({_KEYS[-1]: "", **table}.get, _KEYS))
    kinds = (get_origin(kind) or kind for kind in get_type_hints(Rewind).values())
    if not all(isinstance(value, kind) for value, kind in zip(step, kinds, strict=True)):
        raise TypeError
    return step


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _from_version_1_1(data: bytes, session: Session) -> list[Rewind]:
    """Reads the one step that version 1.1 kept: a checksum, and then the file as it was."""
    settings, timeline = session.settings, session.timeline()
    match_format = repr(settings.match_format).removeprefix("Match")
    marked = f"({settings.players!r}, {match_format}){settings.started}"
    first_line = _FIRST_LINE_OF_1_1.format(_digest(marked + "".join(map(repr, timeline)))).encode()
    if not data.startswith(first_line):
        return []
    try:
        kept = tomlfile.parse(data.removeprefix(first_line))
        before = file_format.from_document(kept)
    except Refusal as refusal:
        raise _damaged() from refusal
    if "entries" not in kept.get("log", {}):
        raise _damaged()
    after = outline_of(session, timeline[: len(timeline) - len(before.undone)])
    step = step_between(before, outline_of(before, before.texts), after)
    return [step._replace(checksum_with_undone=checksum_with_undone(session))]


def _damaged() -> Refusal:
    message = "The record of corrections is damaged, so none can be taken back."
    return Refusal(Code.NOTHING_TO_CHANGE, message)
