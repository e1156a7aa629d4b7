"""A session on disk. Every change, from any command, is one locked read-rule-save here."""

import codecs
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from referee.base import disk, paths
from referee.base.disk import refusing_os_errors
from referee.base.paths import FilePath
from referee.base.refusal import bad_file
from referee.session.session import Session
from referee.session.undo import redo, undo
from referee.storage import file_format
from referee.storage.history.side_files import SideFiles
from referee.storage.lock import locked

if TYPE_CHECKING:
    from referee.storage.history.steps import Rewind


class Change(NamedTuple):
    """A saved change. `copy` is where a version that a person had edited was kept, if any."""

    before: Session
    after: Session
    copy: str | None = None
    # It made a correction, or took one back.
    is_correction: bool = False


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
        self.side_files = SideFiles(self.target)
        self.known: Version | None = None

    def read(self) -> Session:
        return self.version().session

    def create(self, session: Session) -> Session:
        data = file_format.to_checked_bytes(session)
        self.check_can_be_created()
        with refusing_os_errors("created"):
            os.stat(os.path.dirname(self.target))  # A missing folder is not the lock's fault.
            with locked(self.target):
                self.check_can_be_created()
                self.side_files.back.write(b"")
                self.side_files.ahead.write(b"")
                disk.write_locked(self.target, data, beside=self.target)
        return session

    def change(self, alter: Callable[[Session], Session], *, is_correction: bool = False) -> Change:
        """Saves what `alter` makes of the match. A correction can be taken back."""
        with self._taking_a_turn() as session:
            return self._record(session, alter(session), is_correction=is_correction)

    def revert(self) -> Change:
        """Takes back the latest correction. Entries that were undone since then return."""
        from referee.storage.history.revert import reverted

        with self._taking_a_turn() as session:
            change = self._go_back(*reverted(self.side_files.back.steps(session), session))
            self.side_files.ahead.drop_all_but([])
            return change

    def step_back(self) -> Change:
        """Takes back whichever was made last, an entry or a correction, or raises CannotTell."""
        from referee.storage.history.redo import with_step_back

        with self._taking_a_turn() as session:
            if not (way := self.side_files.way_back(session)):
                return self._record(session, undo(session))
            ahead = with_step_back(self.side_files.ahead.sound_steps(session), session, way[0])
            self.side_files.ahead.keep(ahead)
            return self._go_back(*way)

    def step_forward(self) -> Change:
        """Makes again whichever `step_back` took last."""
        with self._taking_a_turn() as session:
            way = self.side_files.way_forward(session)
            return self._record(session, way[0] if way else redo(session), is_correction=bool(way))

    def _record(self, before: Session, after: Session, *, is_correction: bool = False) -> Change:
        data = file_format.to_checked_bytes(after, since=before)
        with self.side_files.recording(before, after, is_correction=is_correction):
            return self._save(after, data)._replace(is_correction=is_correction)

    def _go_back(self, earlier: Session, steps_left: list["Rewind"]) -> Change:
        change = self._save(earlier, file_format.to_checked_bytes(earlier))
        self.side_files.back.drop_all_but(steps_left)
        return change._replace(is_correction=True)

    @contextmanager
    def _taking_a_turn(self) -> Iterator[Session]:
        """Holds the lock, and gives the match as it is now."""
        if self.known is None:
            self.version()  # That spares a file that is no session from getting a lock beside it.
        with refusing_os_errors("saved, and is as it was"):
            disk.check_writable(self.target)
            with locked(self.target):
                yield self.read()

    def _save(self, after: Session, data: bytes) -> Change:
        known, copy = self.known, None
        assert known
        if _was_edited(known):
            copy = disk.keep_copy(f"{self.target}.edited-", ".bak", known.data, like=self.target)
        try:
            disk.write_locked(self.target, data, beside=self.target)
        except OSError:
            if copy:
                disk.remove(copy)
            raise
        self.known = Version(data, after, written_here=True)
        return Change(known.session, after, copy)

    def version(self) -> Version:
        data = disk.read_bytes(self.target)
        if self.known is None or self.known.data != data:
            self.known = Version(data, file_format.from_bytes(data))
        return self.known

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
