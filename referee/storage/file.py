"""A session on disk. Every change, from any command, is one locked read-rule-save here."""

import codecs
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from referee.base import disk, paths
from referee.base.disk import refusing_os_errors
from referee.base.paths import FilePath
from referee.base.refusal import bad_file
from referee.session.session import Session
from referee.storage import file_format
from referee.storage.history.side_files import History
from referee.storage.lock import locked


class Change(NamedTuple):
    """A saved change. `copy` is where a version that a person had edited was kept, if any."""

    before: Session
    after: Session
    copy: str | None = None


class Version(NamedTuple):
    data: bytes
    session: Session
    written_here: bool = False


class SessionFile:
    """Reads the file afresh every time, and replays it only if its bytes have changed.

    `path` is for messages. It is resolved once, to `target`, which alone is read and written.
    """

    def __init__(self, path: FilePath) -> None:
        self.path = os.fspath(path)
        self.target = paths.resolve(path)
        self._known: Version | None = None

    def read(self) -> Session:
        return self._refresh().session

    def create(self, session: Session) -> Session:
        data = file_format.to_checked_bytes(session)
        self.check_can_be_created()
        with refusing_os_errors("created"):
            os.stat(os.path.dirname(self.target))  # A missing folder is not the lock's fault.
            with locked(self.target):
                self.check_can_be_created()
                self.history.back.write(b"")
                self.history.ahead.write(b"")
                disk.write_locked(self.target, data, beside=self.target)
        return session

    def change(self, alter: Callable[[Session], Session], *, revertible: bool = False) -> Change:
        """Saves what `alter` makes of the match. If it is `revertible`, that is a correction."""
        with self._taking_a_turn() as known:
            before, after = known.session, alter(known.session)
            data = file_format.to_checked_bytes(after, since=before)
            with self.history.moving_on(before, after, is_correction=revertible):
                return self._save(known, after, data)

    def revert(self, *, as_u: bool = False) -> Change:
        """Takes back the latest correction. Entries undone since return, unless `u` asks."""
        with (
            self._taking_a_turn() as known,
            self.history.going_back(known.session, as_u=as_u) as earlier,
        ):
            return self._save(known, earlier, file_format.to_checked_bytes(earlier))

    @property
    def history(self) -> History:
        return History(self.target)

    @contextmanager
    def _taking_a_turn(self) -> Iterator[Version]:
        """Holds the lock, and gives the file as it is now."""
        if self._known is None:
            self._refresh()  # That spares a file that is no session from getting a lock beside it.
        with refusing_os_errors("saved, and is as it was"):
            disk.check_writable(self.target)
            with locked(self.target):
                yield self._refresh()

    def _save(self, known: Version, after: Session, data: bytes) -> Change:
        copy = None
        if _was_edited(known):
            copy = disk.keep_copy(f"{self.target}.edited-", ".bak", known.data, like=self.target)
        try:
            disk.write_locked(self.target, data, beside=self.target)
        except OSError:
            if copy:
                disk.remove(copy)
            raise
        self._known = Version(data, after, written_here=True)
        return Change(known.session, after, copy)

    def _refresh(self) -> Version:
        data = disk.read_bytes(self.target)
        if self._known is None or self._known.data != data:
            self._known = Version(data, file_format.from_bytes(data))
        return self._known

    def check_can_be_created(self) -> None:
        paths.check_names_a_file(self.path)
        if os.path.lexists(self.target) or os.path.islink(self.path):
            raise bad_file("It exists already, and is never overwritten. Choose another name.")


def _was_edited(known: Version) -> bool:
    """Whether saving would lose something: comments, layout or a person's own spellings."""
    if known.written_here:
        return False
    plain = known.data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    return plain != file_format.to_bytes(known.session)
