"""Putting an export in a file: whole or not at all, and never over a match."""

import os
import re
from collections.abc import Iterable

from referee.base import disk, limits, paths
from referee.base.refusal import bad_file

_SESSION_KEY = rb"""(?m)^(\xef\xbb\xbf)?[ \t]*+["']?(game|players|entries)["']?[ \t]*+="""


def write_export(path: str, pieces: Iterable[str]) -> None:
    paths.check_names_a_file(path)
    target, data = paths.resolve(path), map(str.encode, pieces)
    with disk.refusing_os_errors("written"):
        if paths.is_stream(target):
            with open(target, "wb") as stream:
                stream.writelines(data)
            return
        if os.path.exists(target):
            if _may_be_session(target):
                raise bad_file("It may be a session file, and is never overwritten.")
            disk.check_writable(target)
        disk.write_whole(target, data, like=target)


def _may_be_session(path: str) -> bool:
    """Whether the file looks like a session. One that cannot be read needs the most care."""
    with open(path, "rb") as file:
        # Without its zero bytes, a match saved as UTF-16 looks like any other.
        start = file.read(limits.FILE_BYTES).replace(b"\0", b"")
    return path.lower().endswith(".toml") or bool(re.search(_SESSION_KEY, start))
