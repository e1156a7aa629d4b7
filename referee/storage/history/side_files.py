"""Keeping a match's history of corrections in step with its file. The caller holds the lock.

Most matches have no corrections, so the modules that work on them are loaded late.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

from referee.base import disk, paths
from referee.base.refusal import Refusal
from referee.session.session import Session

if TYPE_CHECKING:
    from referee.storage.history.steps import Step


class SideFile:
    """A hidden file of steps beside the match at `target`."""

    def __init__(self, target: str, ending: str) -> None:
        self._target = target
        self._path = paths.hidden_beside(target, ending)

    def exists(self) -> bool:
        return os.path.lexists(self._path)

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

    def steps(self, session: Session) -> list["Step"]:
        from referee.storage.history.steps import from_bytes

        return from_bytes(self.read(), session)

    def sound_steps(self, session: Session) -> list["Step"]:
        """The steps. A damaged file is begun afresh."""
        with suppress(Refusal):
            return self.steps(session)
        return []

    @contextmanager
    def holding(self, steps: list["Step"]) -> Iterator[None]:
        """Writes the steps of a change that is about to be saved, and undoes that if it fails."""
        from referee.storage.history.steps import to_bytes

        old = b""
        with suppress(Refusal):
            old = self.read()
        if (new := to_bytes(steps)) != old:
            self.write(new)
        try:
            yield
        except OSError:
            with suppress(OSError):
                self.write(old)
            raise


class History:
    """The corrections that can be taken `back`, and those that `u` took back and lie `ahead`."""

    def __init__(self, target: str) -> None:
        self.back = SideFile(target, "revert")
        self.ahead = SideFile(target, "redo")

    def before_the_last(self, session: Session) -> Session | None:
        """The match before its last change, if that was a correction. A Refusal if `u` must ask."""
        from referee.storage.history import revert

        steps = self.back.steps(session)
        if not revert.ends_in_correction(steps, session):
            return None
        return revert.reverted(revert.settled(steps, session), session)[0]

    def after_the_next(self, session: Session) -> Session | None:
        """The match after the next thing to redo, if that is a correction."""
        from referee.storage.history import redo

        steps = self.ahead.sound_steps(session)
        with suppress(Refusal):
            if redo.starts_here(steps, session):
                return redo.retraced(steps[-1], session)
        return None

    @contextmanager
    def moving_on(self, before: Session, after: Session, *, is_correction: bool) -> Iterator[None]:
        """Records a change that is about to be saved. Anything new ends the way ahead."""
        if not (is_correction or self.back.exists() or self.ahead.exists()):
            yield
            return
        from referee.storage.history import redo, revert

        back, ahead = self.back.sound_steps(before), self.ahead.sound_steps(before)
        is_new = after.timeline() != before.timeline() or after.settings != before.settings
        is_longer = len(after.texts) > len(before.texts)
        if is_correction and ahead and _is_same(self.after_the_next(before), after):
            ahead.pop()
        elif is_new or (is_longer and redo.starts_here(ahead, before)):
            ahead = []
        with ExitStack() as held:
            held.enter_context(self.ahead.holding(ahead))
            if is_correction:
                held.enter_context(self.back.holding(revert.with_correction(back, before, after)))
            elif is_new:
                held.enter_context(self.back.holding(revert.settled(back, before)))
            yield

    @contextmanager
    def going_back(self, session: Session, *, as_u: bool) -> Iterator[Session]:
        """Gives the match before the latest correction. `u` leaves undone entries undone."""
        from referee.storage.history import redo, revert
        from referee.storage.history.steps import to_bytes

        steps = self.back.steps(session)
        earlier, steps = revert.reverted(revert.settled(steps, session) if as_u else steps, session)
        ahead = []
        if as_u:
            ahead = redo.with_step_back(self.ahead.sound_steps(session), session, earlier)
        with self.ahead.holding(ahead):
            yield earlier
        with suppress(OSError):  # A step that is left behind no longer fits the match.
            self.back.write(to_bytes(steps))


def _is_same(one: Session | None, other: Session) -> bool:
    return one is not None and (one.settings, one.timeline()) == (other.settings, other.timeline())
