"""The two files beside a match that hold its corrections. The caller holds the lock.

A step is written before the match is saved, and dropped only afterwards. It fits only the match
that it leads from, so a kill or a full disk may leave a step too many, but never one too few.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from referee.base import disk, paths
from referee.base.refusal import Code, Refusal
from referee.session.session import Session
from referee.storage.history import redo, revert
from referee.storage.history.steps import Rewind, from_bytes, to_bytes


class SideFile:
    """A hidden file of steps beside the match at `target`."""

    def __init__(self, path: str, target: str) -> None:
        self._path, self._target = path, target

    def read(self) -> bytes:
        if not os.path.isfile(self._path):
            return b""
        with disk.refusing_os_errors("read with its corrections"), open(self._path, "rb") as file:
            return file.read()

    def write(self, data: bytes) -> None:
        if data:
            disk.write_locked(self._path, data, beside=self._target)
        else:
            disk.remove(self._path)

    def steps(self, session: Session) -> list[Rewind]:
        return from_bytes(self.read(), session)

    def sound_steps(self, session: Session) -> list[Rewind]:
        """The steps. A damaged file is begun afresh."""
        with suppress(Refusal):
            return self.steps(session)
        return []

    def keep(self, steps: list[Rewind]) -> None:
        data = to_bytes(steps)
        with suppress(Refusal):
            if data == self.read():
                return
        self.write(data)

    def drop_all_but(self, steps: list[Rewind]) -> None:
        with suppress(OSError):
            self.keep(steps)


class CannotTell(Refusal):
    """Whether the last change was an entry or a correction is not known."""


class SideFiles:
    """The corrections that can be taken `back`, and those that `u` took back and lie `ahead`."""

    def __init__(self, target: str) -> None:
        self.back, self.ahead = (SideFile(path, target) for path in paths.side_files_of(target))

    def way_back(self, session: Session) -> tuple[Session, list[Rewind]] | None:
        """The match before its last change, if that was a correction, and the steps then left."""
        try:
            steps = self.back.steps(session)
            if not revert.ends_in_correction(steps, session):
                return None
            return revert.reverted(revert.rebased(steps, session), session)
        except Refusal as refusal:
            raise CannotTell(refusal.code, refusal.message) from refusal

    def way_forward(self, session: Session) -> tuple[Session, list[Rewind]] | None:
        """The match after the next thing to redo, if that is a correction, and the steps left."""
        try:
            return redo.retraced(self.ahead.steps(session), session)
        except Refusal as refusal:
            message = "The way forward is damaged, and cannot be retraced. Type it anew."
            raise Refusal(Code.NOTHING_TO_CHANGE, message) from refusal

    def sound_way_forward(self, session: Session) -> tuple[Session, list[Rewind]] | None:
        """The same, but a damaged file leads nowhere."""
        with suppress(Refusal):
            return self.way_forward(session)
        return None

    @contextmanager
    def recording(self, before: Session, after: Session, *, is_correction: bool) -> Iterator[None]:
        """Records a change that is saved meanwhile. Anything new ends the way forward."""
        is_new = not _is_same(before, after)
        way = self.sound_way_forward(before)
        back = self.back.sound_steps(before)
        if is_correction:
            self.back.keep(revert.with_correction(back, before, after))
        elif is_new:
            self.back.keep(revert.rebased(back, before))
        try:
            yield
        except OSError:
            self.back.drop_all_but(back)
            raise
        if way and is_correction and _is_same(way[0], after):
            self.ahead.drop_all_but(way[1])
        elif is_new or (way and after.length > before.length):
            self.ahead.drop_all_but([])

    @contextmanager
    def going_back(
        self, steps_left: list[Rewind], to_retrace: tuple[Session, Session] | None = None
    ) -> Iterator[None]:
        """Records that a correction is taken back, and any way forward to it again."""
        if to_retrace:
            self.ahead.keep(redo.with_step_back(self.ahead.sound_steps(to_retrace[0]), *to_retrace))
        yield
        self.back.drop_all_but(steps_left)
        if not to_retrace:
            self.ahead.drop_all_but([])


def _is_same(one: Session, other: Session) -> bool:
    return (one.settings, one.timeline()) == (other.settings, other.timeline())
