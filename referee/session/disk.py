"""Writing so that a kill, a full disk or a second writer costs nothing."""

import itertools
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from referee.base.tomlfile import bad_file

LOCK_SECONDS = 10.0
_WINDOWS_PAUSES = (0.05, 0.1, 0.2, 0.4)


def _beside(path: str, suffix: str) -> str:
    folder, name = os.path.split(path)
    return os.path.join(folder, f".{name}.{suffix}")


@contextmanager
def locked(path: str) -> Iterator[None]:
    """The lock is a file of its own, because saving replaces the session file.

    It stays behind: were it removed, two writers could each lock a different file of that name.
    """
    import filelock

    # filelock would make a missing folder, which is more likely a typo.
    os.stat(os.path.dirname(path))
    lock = filelock.FileLock(_beside(path, "lock"))
    try:
        lock.acquire(timeout=LOCK_SECONDS, poll_interval=0.01)
    except filelock.Timeout as error:
        raise bad_file(
            f"Another program has held its lock for {LOCK_SECONDS:g} seconds. Nothing was saved: "
            "try again."
        ) from error
    try:
        yield
    finally:
        lock.release()


def check_writable(path: str) -> None:
    """Replacing a file needs only the folder's consent, so the file's own is asked here."""
    if not (os.stat(path).st_mode & 0o222 and os.access(path, os.W_OK)):
        raise bad_file("It is read-only, so nothing was saved.")


def write_whole(path: str, data: bytes, *, like: str | None = None) -> None:
    """Puts all of `data` at `path` or none of it, with the mode and owner of the file `like`.

    The caller holds the lock, so one temporary name is enough, and kills cannot pile them up.
    """
    temporary = _beside(like or path, "tmp")
    _remove(temporary)
    try:
        with open(temporary, "xb") as file:
            if like:
                _copy_permissions(like, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    except BaseException:
        _remove(temporary)
        raise
    _sync_folder(os.path.dirname(path))


def keep_copy(path: str, data: bytes) -> str:
    """Keeps `data` beside `path`, under a name that is free."""
    names = (f"{path}.edited-{number}.bak" for number in itertools.count(1))
    copy = next(name for name in names if not os.path.lexists(name))
    write_whole(copy, data, like=path)
    return copy


def _remove(path: str) -> None:
    with suppress(OSError):
        os.unlink(path)


def _copy_permissions(source: str, target: str) -> None:
    """As far as the system lets us: only root gives files away, and some disks have no modes."""
    status = os.stat(source)
    if hasattr(os, "chown"):
        for owner in status.st_uid, -1:
            with suppress(OSError):
                os.chown(target, owner, status.st_gid)
    with suppress(PermissionError):
        os.chmod(target, stat.S_IMODE(status.st_mode))


def _replace(source: str, target: str) -> None:
    """On Windows a reader, such as a virus scanner, briefly blocks the rename."""
    for pause in _WINDOWS_PAUSES:
        try:
            return os.replace(source, target)
        except PermissionError:
            time.sleep(pause)
    return os.replace(source, target)


def _sync_folder(folder: str) -> None:
    """Makes the new name survive a power cut, on systems that can sync a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
