"""The corrections that can still be taken back.

They are kept beside the session file, not in it, so that a correction needs no newer file format.
Each is a `Step`, which holds only what the correction changed and fits only the match it left.
"""

import hashlib
import json
from collections.abc import Iterator
from typing import NamedTuple

from referee.base import tomlfile
from referee.base.refusal import Code, Refusal
from referee.base.text import counted
from referee.core.match import choose_format
from referee.session import replay
from referee.session.session import Session
from referee.storage import document

DEPTH = 25
_FIRST_LINE = "# For `referee revert`, with the checksum {}\n"
_FIRST_LINE_OF_1_1 = "# For `referee revert`, from {}\n"


class Outline(NamedTuple):
    """All of a match that a correction can change. `length` is as in `{"best_of": 3}`."""

    players: list[str]
    length: dict[str, int]
    texts: list[str]

    def first(self, entries: int) -> "Outline":
        return self._replace(texts=self.texts[:entries])


class Step(NamedTuple):
    """One correction. It left so many `entries`, in a match that has this `mark`.

    It kept the first `kept` entries, and put `added` ones in the place of those `removed`. The
    rest tells how the match was before it.
    """

    mark: str
    entries: int
    kept: int
    added: int
    removed: list[str]
    players: list[str]
    length: dict[str, int]
    had_uncounted: bool
    had_fault: bool

    def taken_back(self, after: Outline) -> Outline:
        texts = after.texts[: self.kept] + self.removed + after.texts[self.kept + self.added :]
        return Outline(self.players, self.length, texts)


def to_bytes(steps: list[Step]) -> bytes:
    body = json.dumps([step._asdict() for step in steps[-DEPTH:]], indent=1)
    return (_FIRST_LINE.format(_digest(body)) + body).encode() if steps else b""


def from_bytes(data: bytes, session: Session) -> list[Step]:
    """The steps, the latest last, or a Refusal if they are damaged."""
    if not data:
        return []
    first_line, _, body = data.decode(errors="replace").partition("\n")
    if f"{first_line}\n" == _FIRST_LINE.format(_digest(body)):
        return [Step(**step) for step in json.loads(body)]
    if first_line.startswith(_FIRST_LINE_OF_1_1.partition("{")[0]):
        return _from_version_1_1(data, session)
    raise _damaged()


def with_correction(steps: list[Step], before: Session, after: Session) -> list[Step]:
    """The steps with one more, unless the correction changed nothing."""
    outlines = _outline(before, before.texts), _outline(after, after.texts)
    step = _step(before, *outlines, bool(before.uncounted), bool(before.fault))
    return [*settled(steps, before), step] if outlines[0] != outlines[1] else steps


def settled(steps: list[Step], session: Session) -> list[Step]:
    """The steps as they would be if the entries now undone had never been made.

    Steps that fit the match no longer, or that changed only those entries, are dropped.
    """
    recut: list[Step] = []
    remaining = len(session.texts)
    for place, after in _fitting(steps, session):
        step = steps[place]
        if remaining >= step.entries:
            return [*steps[: place + 1], *reversed(recut)]
        before, undone = step.taken_back(after), step.entries - remaining
        after = after.first(remaining)
        # A deletion still stands when the entries after it are undone.
        if remaining > step.kept or (remaining == step.kept and not step.added):
            remaining = max(step.kept, len(before.texts) - undone)
        if (before := before.first(remaining)) != after:
            recut.append(_step(session, before, after, step.had_uncounted, step.had_fault))
    return recut[::-1]


def ends_in_correction(steps: list[Step], session: Session) -> bool:
    """Whether a correction was made after the last entry. A Refusal if that cannot be told."""
    entries = len(session.texts)
    if steps and entries <= steps[-1].entries and not any(_fitting(steps, session)):
        raise _stale()
    return any(step.entries == entries for step in settled(steps, session)[-1:])


def reverted(steps: list[Step], session: Session) -> tuple[Session, list[Step]]:
    """The match before the latest correction, and the steps that are left."""
    place, after = next(_fitting(steps, session), (None, None))
    if place is None or after is None:
        raise _stale() if steps else _cannot("There is no fix, amend, rename or extend to revert.")
    step = steps[place]
    if (since := len(session.texts) - step.entries) > 0:
        entries = counted(since, "entry", "entries")
        raise _cannot(f"The last correction has {entries} after it. `undo` back to it first.")

    players, length, texts = step.taken_back(after)
    match_format = choose_format(session.settings.match_format.points, **length)
    settings = session.settings._replace(players=tuple(players), match_format=match_format)
    restored = replay.replayed(session, texts, settings, past_end=step.had_uncounted)
    if restored.fault and not step.had_fault:
        raise replay.would_be_impossible(restored.fault)
    undone = session.undone[: len(session.timeline()) - step.entries]
    return restored._replace(undone=replay.with_names_of(restored, session, undone)), steps[:place]


def _fitting(steps: list[Step], session: Session) -> Iterator[tuple[int, Outline]]:
    """The place of each step that leads back from here, the latest first, and what it left."""
    outline = _outline(session, session.timeline())
    for place, step in reversed(list(enumerate(steps))):
        if _mark(session, after := outline.first(step.entries)) == step.mark:
            yield place, after
            outline = step.taken_back(after)


def _outline(session: Session, texts: list[str]) -> Outline:
    _, ending, length = session.settings.match_format
    return Outline(list(session.settings.players), {ending: length} if ending else {}, texts)


def _step(
    session: Session, before: Outline, after: Outline, had_uncounted: bool, had_fault: bool
) -> Step:
    old, new = before.texts, after.texts
    kept = _alike_at_the_start(old, new)
    kept_at_the_end = _alike_at_the_start(old[kept:][::-1], new[kept:][::-1])
    return Step(
        mark=_mark(session, after),
        entries=len(new),
        kept=kept,
        added=len(new) - kept - kept_at_the_end,
        removed=old[kept : len(old) - kept_at_the_end],
        players=before.players,
        length=before.length,
        had_uncounted=had_uncounted,
        had_fault=had_fault,
    )


def _alike_at_the_start(one: list[str], other: list[str]) -> int:
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _mark(session: Session, outline: Outline) -> str:
    return _digest(json.dumps([session.game.key, str(session.settings.started), *outline]))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _from_version_1_1(data: bytes, session: Session) -> list[Step]:
    """Reads the one step that version 1.1 kept: a mark, and then the whole file as it had been."""
    settings, timeline = session.settings, session.timeline()
    match_format = repr(settings.match_format).removeprefix("Match")
    marked = f"({settings.players!r}, {match_format}){settings.started}"
    first_line = _FIRST_LINE_OF_1_1.format(_digest(marked + "".join(map(repr, timeline)))).encode()
    if not data.startswith(first_line):
        return []
    try:
        kept = tomlfile.parse(data.removeprefix(first_line))
        before = document.from_document(kept)
    except Refusal as refusal:
        raise _damaged() from refusal
    if "entries" not in kept.get("log", {}):
        raise _damaged()
    after = _outline(session, timeline[: len(timeline) - len(before.undone)])
    flags = bool(before.uncounted), bool(before.fault)
    return [_step(session, _outline(before, before.texts), after, *flags)]


def _cannot(message: str) -> Refusal:
    return Refusal(Code.NOTHING_TO_CHANGE, message)


def _damaged() -> Refusal:
    return _cannot("The record of corrections is damaged, so none can be taken back.")


def _stale() -> Refusal:
    return _cannot(
        "The record of corrections does not fit the match as it is now, so none can be taken back."
    )
