"""Keeping a match's history of corrections in step with its file. The caller holds the lock."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from referee.base import disk, paths
from referee.base.refusal import Refusal
from referee.session.session import Session


class HistoryFile:
    """The hidden file beside the match at `target`."""

    def __init__(self, target: str) -> None:
        self._target = target
        self._path = paths.hidden_beside(target, "revert")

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

    def ends_in_correction(self, session: Session) -> bool:
        from referee.storage import history

        return history.ends_in_correction(history.from_bytes(self.read(), session), session)

    def before_the_last(self, session: Session) -> Session:
        """The match as `u` would leave it, if it `ends_in_correction`."""
        from referee.storage import history

        steps = history.from_bytes(self.read(), session)
        return history.reverted(history.settled(steps, session), session)[0]

    @contextmanager
    def moving_on(self, before: Session, after: Session, *, is_correction: bool) -> Iterator[None]:
        """Records a change that is about to be saved, and forgets it if the saving fails."""
        if not (is_correction or os.path.lexists(self._path)):
            yield  # Most matches have no corrections, and are spared loading the history.
            return
        from referee.storage import history

        old, steps = b"", []
        with suppress(Refusal):  # A damaged history is begun afresh.
            old = self.read()
            steps = history.from_bytes(old, before)
        new = old
        if is_correction:
            new = history.to_bytes(history.with_correction(steps, before, after))
        elif old and after.timeline() != before.timeline():
            new = history.to_bytes(history.settled(steps, before))
        if new != old:
            self.write(new)
        try:
            yield
        except OSError:
            with suppress(OSError):
                self.write(old)
            raise

    @contextmanager
    def going_back(self, session: Session, *, keep_undone: bool) -> Iterator[Session]:
        """Gives the match before the latest correction, and forgets that one once it is saved."""
        from referee.storage import history

        steps = history.from_bytes(self.read(), session)
        earlier, steps = history.reverted(
            history.settled(steps, session) if keep_undone else steps, session
        )
        yield earlier
        with suppress(OSError):  # A step that is left behind no longer fits the match.
            self.write(history.to_bytes(steps))
