"""The lock that lets only one program at a time change a session file."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager

import filelock

from referee.base import disk, paths
from referee.base.refusal import bad_file

LOCK_SECONDS = 10.0
# How systems say that a disk has no locks. ENOTSUP and EOPNOTSUPP differ on macOS.
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)


@contextmanager
def locked(path: str) -> Iterator[None]:
    """Holds the lock for the file at `path`. Raises Refusal if the lock cannot be taken.

    The lock is a separate file, because saving replaces the session file.
    """
    disk.check_folder_is_writable(path)
    name = paths.hidden_sibling(path, "lock")
    try:
        lock = _acquire(name)
    except OSError as error:
        name = getattr(error, "lock_file", name)
        held = f"Another program has held it for {LOCK_SECONDS:g} seconds"
        why = held if isinstance(error, filelock.Timeout) else error.strerror or error
        advice = ": try again, or if no referee is running, delete the lock"
        raise bad_file(
            f"Its lock, {os.path.basename(name)}, cannot be taken. {why}. Nothing was saved"
            f"{advice if os.path.lexists(name) else ''}."
        ) from error
    try:
        yield
    finally:
        lock.release()


def _acquire(name: str) -> filelock.BaseFileLock:
    # The lock stays empty, and whoever may write the match needs it. filelock's automatic fallback
    # is turned off, since it knows only ENOSYS, and prints a warning at every save.
    lock: filelock.BaseFileLock = filelock.FileLock(
        name, LOCK_SECONDS, mode=0o666, fallback_to_soft=False
    )
    try:
        lock.acquire(poll_interval=0.01)
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise
        (lock := filelock.SoftFileLock(f"{name}-busy", LOCK_SECONDS)).acquire()
    return lock
