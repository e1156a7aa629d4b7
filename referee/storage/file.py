"""A session on disk. Every change, from any command, is one locked read-rule-save here."""

import codecs
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from referee.base import disk, paths
from referee.base.disk import refusing_os_errors
from referee.base.paths import FilePath
from referee.base.refusal import bad_file
from referee.session import replay
from referee.session.corrections.apply import corrected
from referee.session.corrections.edits import Correction, Edit
from referee.session.session import Session
from referee.session.undo import redo, undo
from referee.storage.file_format import from_bytes, to_bytes, to_checked_bytes
from referee.storage.lock import locked

if TYPE_CHECKING:
    from referee.storage.history.side_files import SideFiles


class Did(Enum):
    ENTER = auto()
    UNDO = auto()
    REDO = auto()
    # An entry was redone, though a correction that `u` took back came before it.
    REDO_PAST_A_CORRECTION = auto()
    REVERT = auto()
    STEP_BACK_A_CORRECTION = auto()
    REDO_A_CORRECTION = auto()


class Change(NamedTuple):
    """A saved change. `copy` is where a version that a person had edited was kept, if any."""

    before: Session
    after: Session
    did: Did | Edit = Did.ENTER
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
        self.known: Version | None = None

    @property
    def side_files(self) -> "SideFiles":
        """The history of corrections. Most matches have none, so its code is loaded late."""
        from referee.storage.history.side_files import SideFiles

        return SideFiles(self.target)

    def read(self) -> Session:
        return self.version().session

    def create(self, session: Session) -> Session:
        data = to_checked_bytes(session)
        self.check_can_be_created()
        with refusing_os_errors("created"):
            os.stat(os.path.dirname(self.target))  # A missing folder is not the lock's fault.
            with locked(self.target):
                self.check_can_be_created()
                for stale in paths.side_files_of(self.target):
                    disk.remove(stale)
                disk.write_locked(self.target, data, beside=self.target)
        return session

    def enter(self, *texts: str) -> Change:
        return self.change(lambda session: replay.enter(session, *texts))

    def correct(self, correction: Correction) -> Change:
        return self.change(lambda session: corrected(session, correction), correction.edit)

    def undo(self) -> Change:
        return self.change(undo, Did.UNDO)

    def change(self, alter: Callable[[Session], Session], did: Did | Edit = Did.ENTER) -> Change:
        with self._taking_a_turn() as session:
            return self._record(session, alter(session), did)

    def revert(self) -> Change:
        """Takes back the latest correction. Entries that were undone since then return."""
        from referee.storage.history.revert import reverted

        with self._taking_a_turn() as session:
            earlier, steps_left = reverted(self.side_files.back.steps(session), session)
            with self.side_files.going_back(steps_left):
                return self._save(earlier, to_checked_bytes(earlier), Did.REVERT)

    def step_back(self) -> Change:
        """Takes back whichever was made last, an entry or a correction, or raises CannotTell."""
        with self._taking_a_turn() as session:
            if not (way := self.side_files.way_back(session)):
                return self._record(session, undo(session), Did.UNDO)
            earlier, steps_left = way
            with self.side_files.going_back(steps_left, to_retrace=(session, earlier)):
                return self._save(earlier, to_checked_bytes(earlier), Did.STEP_BACK_A_CORRECTION)

    def redo(self, *, corrections_too: bool = False) -> Change:
        with self._taking_a_turn() as session:
            if corrections_too and (way := self.side_files.way_forward(session)):
                return self._record(session, way[0], Did.REDO_A_CORRECTION)
            is_past = self.side_files.sound_way_forward(session) is not None
            did = Did.REDO_PAST_A_CORRECTION if is_past else Did.REDO
            return self._record(session, redo(session), did)

    def _record(self, before: Session, after: Session, did: Did | Edit) -> Change:
        data = to_checked_bytes(after, since=before)
        is_correction = did is Did.REDO_A_CORRECTION or not isinstance(did, Did)
        if not (is_correction or any(map(os.path.lexists, paths.side_files_of(self.target)))):
            return self._save(after, data, did)
        with self.side_files.recording(before, after, is_correction=is_correction):
            return self._save(after, data, did)

    @contextmanager
    def _taking_a_turn(self) -> Iterator[Session]:
        """Holds the lock, and gives the match as it is now."""
        if self.known is None:
            self.version()  # That spares a file that is no session from getting a lock beside it.
        with refusing_os_errors("saved, and is as it was"):
            disk.check_writable(self.target)
            with locked(self.target):
                yield self.read()

    def _save(self, after: Session, data: bytes, did: Did | Edit) -> Change:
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
        return Change(known.session, after, did, copy)

    def version(self) -> Version:
        data = disk.read_bytes(self.target)
        if self.known is None or self.known.data != data:
            self.known = Version(data, from_bytes(data))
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
    return plain != to_bytes(known.session)
