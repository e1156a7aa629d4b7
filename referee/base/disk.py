"""Reads and writes files so that a crash, a full disk or a busy file loses no data."""

import itertools
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from referee.base import limits
from referee.base.paths import FilePath, hidden_sibling
from referee.base.refusal import bad_file

T = TypeVar("T")

_WINDOWS_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


@contextmanager
def refusing_os_errors(doing: str) -> Iterator[None]:
    """Turns an OSError into a Refusal such as "It cannot be read: ...", given `doing="read"`."""
    try:
        yield
    except OSError as error:
        raise bad_file(f"It cannot be {doing}: {error.strerror or error}.") from error


def read_bytes(path: FilePath, limit: int | None = None) -> bytes:
    limit = limit or limits.FILE_BYTES

    def read() -> bytes:
        with open(path, "rb") as file:
            return file.read(limit + 1)

    if os.path.isdir(path):
        raise bad_file("That is a folder. Name a match in it, or another file.")
    with refusing_os_errors("read"):
        data = _with_retries(read) if os.name == "nt" else read()
    if len(data) > limit:
        raise bad_file(f"It is larger than the limit of {limit >> 20} MB.")
    return data


def check_writable(path: str) -> None:
    """Raises Refusal if the file is read-only.

    Saving replaces the file by a rename, which the system would allow even then.
    """
    if not (os.stat(path).st_mode & 0o222 and os.access(path, os.W_OK)):
        raise bad_file("It is read-only, so nothing was saved.")


def check_folder_is_writable(path: str) -> None:
    """Raises Refusal if the folder that holds `path` exists and is read-only."""
    folder = os.path.dirname(path)
    if os.path.isdir(folder) and not os.access(folder, os.W_OK):
        raise bad_file("Its folder is read-only, so nothing was saved.")


def write_atomically(
    path: str, pieces: Iterable[bytes], *, like: str | None = None, temporary: str | None = None
) -> None:
    """Writes the whole file or nothing, by writing a temporary file and renaming it.

    The new file takes the permissions and owner of the file `like`. A caller that holds a lock
    should give a fixed `temporary` name, so that crashes cannot leave many such files behind.
    """
    temporary = temporary or hidden_sibling(path, f"{os.urandom(4).hex()}.tmp")
    remove(temporary)
    try:
        with open(temporary, "xb") as file:
            if like:
                _copy_permissions(like, temporary)
            file.writelines(pieces)
            file.flush()
            _sync(file.fileno())
        _with_retries(lambda: os.replace(temporary, path))
    except BaseException:
        remove(temporary)
        raise
    _sync_folder(os.path.dirname(path))


def write_locked(path: str, data: bytes) -> None:
    """Replaces a match's file atomically. The caller must hold the file's lock."""
    write_atomically(path, [data], like=path, temporary=hidden_sibling(path, "tmp"))


def keep_copy(before: str, after: str, data: bytes, *, like: str) -> str:
    """Saves the data under the first free name of the form `before` + number + `after`.

    Returns that name. The copy takes the permissions of the file `like`.
    """
    for number in itertools.count(1):
        copy = f"{before}{number}{after}"
        with suppress(FileExistsError):
            open(copy, "xb").close()
            break
    try:
        write_atomically(copy, [data], like=like)
    except BaseException:
        remove(copy)
        raise
    return copy


def remove(path: str) -> None:
    with suppress(OSError):
        os.unlink(path)


def _copy_permissions(source: str, target: str) -> None:
    """Copies the owner, attributes and mode to the target, as far as the system allows."""
    import shutil

    with suppress(OSError, AttributeError):
        status = os.stat(source)
        os.chown(target, -1 if os.geteuid() else status.st_uid, status.st_gid)
    with suppress(OSError, AttributeError):  # A new file inherits its folder's access list.
        os.removexattr(target, "system.posix_acl_access")
    with suppress(OSError):
        shutil.copystat(source, target)


def _with_retries(act: Callable[[], T]) -> T:
    """Calls `act`, and retries for up to a second if it raises PermissionError.

    On Windows, reading a file and renaming over it block each other.
    """
    for pause in _WINDOWS_PAUSES:
        with suppress(PermissionError):
            return act()
        time.sleep(pause)
    return act()


def _sync(descriptor: int) -> None:
    """Flushes an open file to the disk, so that it survives a power cut.

    On macOS, fsync alone would leave the data in the drive's cache.
    """
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Network disks do not take this.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: str) -> None:
    """Flushes a folder to the disk, where the system can, so that a rename survives a power cut."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
