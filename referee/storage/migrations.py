"""Converts the undo history of file formats 1 to 4, the only way they differ from format 5.

Those formats list `undone` entries in the file, and keep corrections in two hidden side files:
`.revert` for corrections that can be undone, and `.redo` for those that were. Each step there is a
splice of the entries, with the checksum of the match that it applies to.
"""

import os
from collections.abc import Iterator
from typing import NamedTuple

from referee.base import disk, paths, tomlfile
from referee.base.refusal import Refusal
from referee.base.tomlfile import Document, TomlTable
from referee.core.match import choose_format
from referee.session import replay
from referee.session.history import History, HistoryStep
from referee.session.session import Session

LOG_KEYS = ("undone",)

_FIRST_LINE = "# For `referee revert`, with the checksum {}"
_FIRST_LINE_OF_1_1 = "# For `referee revert`, from {}"


class _SpentError(Exception):
    """Raised for a side file that is intact, but whose steps no longer fit the match."""


class SideFiles(NamedTuple):
    """The old side files whose steps were imported (`taken_in`), and those that are damaged."""

    taken_in: tuple[str, ...] = ()
    unusable: tuple[str, ...] = ()

    def retire(self) -> list[str]:
        """Deletes the imported side files, and returns a notice for each damaged one.

        Call it only after the match has been saved with their steps.
        """
        for path in self.taken_in:
            disk.remove(path)
        return [
            f"{os.path.basename(path)} is damaged, so its corrections cannot be retraced. "
            "It is left where it is."
            for path in self.unusable
        ]


class _Outline(NamedTuple):
    """The parts of a match that a correction can change."""

    players: list[str]
    length: dict[str, int]
    texts: list[str]

    def first(self, entries: int) -> "_Outline":
        return self._replace(texts=self.texts[:entries])

    def after(self, step: Document) -> "_Outline":
        kept = step["kept"]
        texts = self.texts[:kept] + step["removed"] + self.texts[kept + step["added"] :]
        return _Outline(step["players"], step["length"], texts)


def history_in(log: TomlTable, entries: int) -> History:
    undone = list(filter(str.strip, log.texts("undone", [])))
    last = entries + len(undone) - 1
    steps = (
        HistoryStep(last - n, insert=(text,), runs_past_end=True) for n, text in enumerate(undone)
    )
    return History(redo=tuple(steps))


def with_side_files(session: Session, target: str) -> tuple[Session, SideFiles]:
    """Returns the session with its old side files imported into its history, and those files.

    A damaged side file is skipped.
    """
    timeline = [*session.texts, *(step.insert[0] for step in reversed(session.history.redo))]
    undo, redo, taken_in, unusable = session.history.undo, session.history.redo, [], []
    back, forward = (paths.hidden_sibling(target, ending) for ending in ("revert", "redo"))
    for path in filter(os.path.isfile, (back, forward)):
        try:
            steps = _old_steps(disk.read_bytes(path), session, timeline)
            if path == back:
                undo = tuple(_way_back(session, timeline, steps))[::-1]
            else:
                redo = tuple(_way_forward(session, timeline, steps))[::-1]
        except _SpentError:
            continue
        except (Refusal, ValueError, TypeError, LookupError):
            unusable.append(path)
        else:
            taken_in.append(path)
    return session._replace(history=History(undo, redo)), SideFiles(
        tuple(taken_in), tuple(unusable)
    )


def _way_back(
    session: Session, timeline: list[str], steps: list[Document]
) -> Iterator[HistoryStep]:
    """Yields an undo step for each correction in a `.revert` file, the latest first.

    The steps are adjusted to leave out entries that have been undone since.
    """
    outline = start = _outline(session, timeline)
    remaining = len(session.texts)
    for step in reversed(steps):
        if _checksum(session, after := outline.first(step["entries"])) != step["mark"]:
            continue
        outline, undone = after.after(step), max(step["entries"] - remaining, 0)
        after = after.first(remaining)
        # A deletion still stands when the entries after it are undone.
        if remaining > step["kept"] or (remaining == step["kept"] and not step["added"]):
            remaining = max(step["kept"], len(outline.texts) - undone)
        if (before := outline.first(remaining)) != after:
            yield _step(session, after, before, is_back=True)
    if outline is start:
        raise _SpentError


def _way_forward(
    session: Session, timeline: list[str], steps: list[Document]
) -> Iterator[HistoryStep]:
    """Yields a redo step for each undone entry and correction, in the order of redoing them."""
    now, ahead = _outline(session, session.texts), timeline[len(session.texts) :]
    while True:
        # A step here holds the undone entries too, after a blank one.
        whole = now._replace(texts=[*now.texts, "", *ahead])
        marks, here = [step["mark"] for step in steps], _checksum(session, whole)
        if here in marks:
            *steps, step = steps[: len(marks) - marks[::-1].index(here)]
            whole = whole.after(step)
            blank = whole.texts.index("")
            yield _step(session, now, whole.first(blank), is_back=False)
            now, ahead = whole.first(blank), whole.texts[blank + 1 :]
        elif ahead:
            yield HistoryStep(len(now.texts), insert=(ahead[0],), runs_past_end=True)
            now, ahead = now._replace(texts=[*now.texts, ahead[0]]), ahead[1:]
        else:
            return


def _step(session: Session, start: _Outline, goal: _Outline, *, is_back: bool) -> HistoryStep:
    from referee.session.corrections.consequences import correction_between
    from referee.session.undo import step_between

    def replayed(outline: _Outline) -> Session:
        match_format = choose_format(session.settings.match_format.points, **outline.length)
        players = tuple(outline.players)
        settings = session.settings._replace(players=players, match_format=match_format)
        return replay.replayed(session, outline.texts, settings, past_end=True)

    one, other = replayed(start), replayed(goal)
    correction = correction_between(other, one) if is_back else correction_between(one, other)
    return step_between(one, other, correction)


def _old_steps(data: bytes, session: Session, timeline: list[str]) -> list[Document]:
    """Reads the steps of a side file. Raises Refusal if it is damaged."""
    import json

    first_line, _, body = data.decode("utf-8-sig").replace("\r\n", "\n").partition("\n")
    if first_line == _FIRST_LINE.format(_digest(body)):
        return list(json.loads(body))
    # Version 1.1 kept one step: a checksum of the match, and then its file as it had been.
    old = tomlfile.parse(body.encode())
    entries = len(timeline) - len(old["log"]["undone"])
    if first_line != _FIRST_LINE_OF_1_1.format(_checksum_of_1_1(session, timeline)):
        raise _SpentError
    step = {
        "mark": _checksum(session, _outline(session, timeline[:entries])),
        "entries": entries,
        "kept": 0,
        "added": entries,
        "removed": old["log"]["entries"],
        "players": old["players"],
        "length": {key: value for key, value in old["match"].items() if key != "points"},
    }
    return [step]


def _outline(session: Session, texts: list[str]) -> _Outline:
    return _Outline(list(session.settings.players), session.settings.match_format.lengths(), texts)


def _checksum(session: Session, outline: _Outline) -> str:
    import json

    return _digest(json.dumps([session.game.key, str(session.settings.started), *outline]))


def _checksum_of_1_1(session: Session, timeline: list[str]) -> str:
    """Returns the digest of the match as version 1.1's classes printed it."""
    settings, match_format = session.settings, session.settings.match_format
    points, ending = (
        f"<{kind}.{value.upper()}: '{value}'>" if value else "None"
        for kind, value in (("Points", match_format.points), ("Ending", match_format.ending))
    )
    printed = f"Format(points={points}, ending={ending}, length={match_format.length})"
    entries = "".join(map(repr, timeline))
    return _digest(f"({settings.players!r}, {printed}){settings.started}{entries}")


def _digest(text: str) -> str:
    import hashlib

    return hashlib.sha256(text.encode()).hexdigest()
