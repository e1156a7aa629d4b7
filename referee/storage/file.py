"""Reads and saves a session file. Every change is read, checked and saved under one lock."""

import os
from collections.abc import Callable
from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple

from referee.base import disk, paths, tomlfile
from referee.base.disk import refusing_os_errors
from referee.base.paths import FilePath
from referee.base.refusal import bad_file
from referee.base.text import counted
from referee.session import dates, replay, undo
from referee.session.corrections.edits import Correction, Edit
from referee.session.session import Session
from referee.storage import migrations
from referee.storage.file_format import FORMAT, from_document, parse, to_checked_bytes
from referee.storage.lock import locked


class ChangeKind(Enum):
    ENTER = auto()
    UNDO = auto()
    REDO = auto()


class Change(NamedTuple):
    """The session before and after a save, with `notices` such as that a backup was made."""

    before: Session
    after: Session
    kind: ChangeKind | Edit = ChangeKind.ENTER
    notices: tuple[str, ...] = ()


class Version(NamedTuple):
    """A snapshot of the file's bytes and their session.

    `document` is the parsed TOML, or None if this program wrote the bytes itself.
    """

    data: bytes
    session: Session
    document: tomlfile.Document | None = None
    side_files: migrations.SideFiles = migrations.SideFiles()


class SessionFile:
    """A session file. Each read checks the disk, but replays only if the bytes have changed.

    `path` is the name as typed, for messages. All reading and writing uses `target`, its real path.
    """

    def __init__(self, path: FilePath) -> None:
        self.path = os.fspath(path)
        self.target = paths.resolve(path)
        self.known: Version | None = None

    def read(self) -> Session:
        return self.version().session

    def version(self) -> Version:
        data = disk.read_bytes(self.target)
        if self.known is None or self.known.data != data:
            document = parse(self.target, data)
            session, side_files = from_document(document), migrations.SideFiles()
            if document["format"] < FORMAT:
                session, side_files = migrations.with_side_files(session, self.target)
            self.known = Version(data, session, document, side_files)
        return self.known

    def create(self, session: Session) -> Session:
        data = to_checked_bytes(_stamped(session))
        self.check_can_be_created()
        with refusing_os_errors("created"):
            os.stat(os.path.dirname(self.target))  # A missing folder is not the lock's fault.
            with locked(self.target):
                self.check_can_be_created()
                disk.write_locked(self.target, data)
        return session

    def check_can_be_created(self) -> None:
        paths.check_names_a_file(self.path)
        if os.path.lexists(self.target) or os.path.islink(self.path):
            raise bad_file("It exists already, and is never overwritten. Choose another name.")

    def enter(self, *texts: str) -> Change:
        return self.change(lambda session: replay.enter(session, *texts))

    def correct(self, correction: Correction) -> Change:
        return self.change(lambda session: undo.correct(session, correction), correction.edit)

    def undo(self) -> Change:
        return self.change(undo.undo, ChangeKind.UNDO)

    def redo(self) -> Change:
        return self.change(undo.redo, ChangeKind.REDO)

    def change(
        self, alter: Callable[[Session], Session], kind: ChangeKind | Edit = ChangeKind.ENTER
    ) -> Change:
        if self.known is None:
            self.version()  # Fail now if it is no session, before a lock file is left beside it.
        with refusing_os_errors("saved, and is as it was"):
            disk.check_writable(self.target)
            with locked(self.target):
                old = self.version()
                after = alter(old.session)
                after = after._replace(history=after.history._replace(dropped=0))
                # The latest of a match's files counts, and a renaming must not change which.
                if not _is_only_renamed(old.session, after):
                    after = _stamped(after)
                return Change(old.session, after, kind, self._save(old, after))

    def _save(self, old: Version, after: Session) -> tuple[str, ...]:
        data, copy = to_checked_bytes(after, since=old.session), None
        if _was_edited(old):
            copy = disk.keep_copy(f"{self.target}.edited-", ".bak", old.data, like=self.target)
        try:
            disk.write_locked(self.target, data)
        except OSError:
            if copy:
                disk.remove(copy)
            raise
        self.known = Version(data, after)
        notices = old.side_files.retire()
        if copy:
            name = os.path.basename(copy)
            notices.append(f"The file had been edited by hand. That version is kept as {name}.")
        if dropped := old.session.history.dropped:
            steps = counted(dropped, "earlier step no longer fits", "earlier steps no longer fit")
            notices.append(f"After an edit by hand, {steps}, and so that history is dropped.")
        return tuple(notices)


def _stamped(session: Session) -> Session:
    """Returns the session with its `saved` time set, always later than the previous save."""
    saved = dates.now()
    if session.saved and session.saved.timestamp() >= saved.timestamp():
        saved = session.saved + timedelta(microseconds=1)
    return session._replace(saved=saved)


def _is_only_renamed(before: Session, after: Session) -> bool:
    was, now = ((s.written, s.settings.match_format, s.entries) for s in (before, after))
    return before.players != after.players and was == now


def _was_edited(version: Version) -> bool:
    """Returns whether the file has hand edits, such as comments, that saving would overwrite."""
    if version.document is None:
        return False
    entries = version.document.get("log", {}).get("entries", [])
    return entries != version.session.texts or tomlfile.has_own_layout(
        version.data, version.document
    )
