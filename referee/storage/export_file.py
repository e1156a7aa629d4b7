"""Putting an export in a file: whole or not at all, and never at the cost of what was typed there.

A spreadsheet or a chat text has no place for a checksum, so an export carries one in the fraction
of a second of its modification time. An edit breaks that seal. So does a disk with a coarse clock,
which costs only a spare copy.
"""

import hashlib
import os
import re
from collections.abc import Iterable
from contextlib import suppress

from referee.base import disk, limits, paths
from referee.base.refusal import Refusal, bad_file

_SESSION_KEY = rb"""(?m)^(\xef\xbb\xbf)?[ \t]*+["']?(game|players|entries)["']?[ \t]*+="""
# In nanoseconds: a second, and the finest step that Windows keeps.
_SECOND, _TICK = 10**9, 100


def write_export(path: str, pieces: Iterable[str]) -> list[str]:
    """Writes the file, and returns the notice of where an earlier one was kept, if it was."""
    paths.check_names_a_file(path)
    target, data = paths.resolve(path), map(str.encode, pieces)
    with disk.refusing_os_errors("written"):
        if paths.is_stream(target):
            with open(target, "wb") as stream:
                stream.writelines(data)
            return []
        copy = _keep_what_was_typed(target) if os.path.exists(target) else None
        try:
            disk.write_whole(target, data, like=target)
        except (OSError, Refusal):
            if copy:
                disk.remove(copy)
            raise
    _seal(target)
    return [f"What {path} held before is kept in {paths.shortened(copy)}."] if copy else []


def _keep_what_was_typed(path: str) -> str | None:
    """Copies the file, unless it is empty or an export that nobody has edited."""
    if _may_be_session(path):
        raise bad_file("It may be a session file, and is never overwritten.")
    disk.check_writable(path)
    status = os.stat(path)
    if not status.st_size or status.st_mtime_ns % _SECOND == _seal_for(path):
        return None
    stem, ending = os.path.splitext(path)
    with open(path, "rb") as file:
        return disk.keep_copy(f"{stem}-kept-", ending, file.read(), like=path)


def _seal(path: str) -> None:
    with suppress(OSError):
        status = os.stat(path)
        since_the_seal = (status.st_mtime_ns - _seal_for(path)) % _SECOND
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns - since_the_seal))


def _seal_for(path: str) -> int:
    with open(path, "rb") as file:
        return int.from_bytes(hashlib.file_digest(file, "sha256").digest()) * _TICK % _SECOND


def _may_be_session(path: str) -> bool:
    """Whether the file looks like a session. One that cannot be read needs the most care."""
    with open(path, "rb") as file:
        # Without its zero bytes, a match saved as UTF-16 looks like any other.
        start = file.read(limits.FILE_BYTES).replace(b"\0", b"")
    return path.lower().endswith(".toml") or bool(re.search(_SESSION_KEY, start))
