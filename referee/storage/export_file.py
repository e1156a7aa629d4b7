"""Writes an export atomically, without destroying anything that a person put in that file.

A hidden file beside each export holds its SHA-256 digest, which shows whether it has been edited
since.
"""

import glob
import hashlib
import os
import re
from collections.abc import Iterable
from contextlib import suppress

from referee.base import disk, limits, paths
from referee.base.refusal import Refusal, bad_file

_SESSION_KEY = rb"""(?m)^(\xef\xbb\xbf)?[ \t]*+["']?(game|players|entries)["']?[ \t]*+="""
_AN_OPEN_FILE = r"/dev/(?:stdout|stderr|fd/)|/proc/\w+/fd/"


def write_export(path: str, pieces: Iterable[str]) -> list[str]:
    """Writes the pieces to the file. Returns a notice if its old contents were kept as a copy.

    Raises Refusal if the file cannot be written, or may be a session file.
    """
    paths.check_names_a_file(path)
    target, data = paths.resolve(path), map(str.encode, pieces)
    with disk.refusing_os_errors("written"):
        if paths.is_stream(target) or re.match(_AN_OPEN_FILE, os.path.abspath(path)):
            with open(path, "ab") as stream:
                stream.writelines(data)
            return []
        disk.check_folder_is_writable(target)
        copy = _keep_what_was_typed(target) if os.path.exists(target) else None
        try:
            disk.write_atomically(target, data, like=target)
        finally:
            if copy and _digest(copy) == _digest(target):
                disk.remove(copy)
                copy = None
    with suppress(OSError):
        disk.write_atomically(
            paths.hidden_sibling(target, "sha256"), [_digest(target)], like=target
        )
    return notice_of_copy(path, copy)


def notice_of_copy(path: str, copy: str | None) -> list[str]:
    """Returns a list with the sentence that says where the copy is, or [] if `copy` is None."""
    return [f"What {path} held before is kept in {paths.shortened(copy)}."] if copy else []


def keep_old_version(path: str) -> str | None:
    """Copies the file to NAME-kept-N and returns that path, or None if it has such a copy."""
    stem, ending = os.path.splitext(path)
    copies = filter(os.path.isfile, glob.glob(f"{glob.escape(stem)}-kept-*"))
    if _digest(path) in map(_digest, copies):
        return None
    with open(path, "rb") as file:
        return disk.keep_copy(f"{stem}-kept-", ending, file.read(), like=path)


def _keep_what_was_typed(path: str) -> str | None:
    """Backs up a file that is about to be replaced, and returns the copy's path.

    Returns None if there is no need: the file is empty, is an unedited export, or has a copy.
    """
    if _may_be_session(path):
        raise bad_file("It may be a session file, and is never overwritten.")
    disk.check_writable(path)
    with suppress(Refusal):
        if disk.read_bytes(paths.hidden_sibling(path, "sha256")) == _digest(path):
            return None
    return keep_old_version(path) if os.path.getsize(path) else None


def _digest(path: str) -> bytes:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()


def _may_be_session(path: str) -> bool:
    """Returns whether the file may be a session file, even a damaged one."""
    with open(path, "rb") as file:
        # Without its zero bytes, a match saved as UTF-16 looks like any other.
        start = file.read(limits.FILE_BYTES).replace(b"\0", b"")
    return path.lower().endswith(".toml") or bool(re.search(_SESSION_KEY, start))
