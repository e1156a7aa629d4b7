"""A session on disk. Every change, from any command, is one locked read-rule-save here."""

import codecs
import os
from collections.abc import Callable
from typing import NamedTuple

from referee.base import tomlfile
from referee.base.tomlfile import FilePath, bad_file, refusing_os_errors
from referee.session import disk, document
from referee.session.session import Session, begin
from referee.session.settings import Settings


class Change(NamedTuple):
    """`copy` is where the version that a person had edited was kept, if there was one."""

    before: Session
    after: Session
    copy: str | None = None


class _Known(NamedTuple):
    data: bytes
    session: Session
    written_here: bool


class SessionFile:
    """Reads the file afresh every time, and replays it only if its bytes have changed."""

    def __init__(self, path: FilePath) -> None:
        self.path = os.fspath(path)
        self._known: _Known | None = None

    def read(self) -> Session:
        return self._refresh().session

    def create(self, settings: Settings) -> Session:
        session = begin(settings)
        data = document.to_bytes(session)
        target = os.path.abspath(self.path)
        self._check_absent()
        with refusing_os_errors("created"), disk.locked(target):
            self._check_absent()
            disk.write_whole(target, data)
        return session

    def change(self, correct: Callable[[Session], Session]) -> Change:
        # Reading first spares a file that is no session from getting a lock beside it.
        self._refresh()
        target = os.path.realpath(self.path)
        with refusing_os_errors("saved, and is as it was"):
            disk.check_writable(target)
            with disk.locked(target):
                known = self._refresh()
                after = correct(known.session)
                data = document.to_bytes(after)
                copy = disk.keep_copy(target, known.data) if _was_edited(known) else None
                try:
                    disk.write_whole(target, data, like=target)
                except OSError:
                    if copy:
                        os.unlink(copy)
                    raise
        self._known = _Known(data, after, written_here=True)
        return Change(known.session, after, copy)

    def _refresh(self) -> _Known:
        data = tomlfile.read_bytes(self.path)
        if self._known is None or self._known.data != data:
            self._known = _Known(data, document.from_bytes(data), written_here=False)
        return self._known

    def _check_absent(self) -> None:
        if os.path.lexists(self.path):
            raise bad_file("It exists already, and is never overwritten. Choose another name.")


def _was_edited(known: _Known) -> bool:
    """Whether saving would lose something: comments, layout or a person's own spellings."""
    if known.written_here:
        return False
    plain = known.data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    return plain != document.to_bytes(known.session)
