"""Writers of one match take turns, whichever users they are."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from referee.base.paths import hidden_beside
from referee.base.refusal import bad_file

LOCK_SECONDS = 10.0
_POLL_SECONDS = 0.01
_NO_LOCKS_ON_THIS_DISK = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP)


@contextmanager
def locked(path: str) -> Iterator[None]:
    """Holds the lock of the match at this path.

    The lock is a file of its own, because saving replaces the session file. It stays behind: were
    it removed, two writers could each lock a different file of that name.
    """
    lock = hidden_beside(path, "lock")
    with ExitStack() as held:
        try:
            try:
                _take(lock, held)
            except OSError as error:
                if error.errno not in _NO_LOCKS_ON_THIS_DISK:
                    raise
                lock = hidden_beside(path, "busy")
                _take_by_creating(lock, held)
        except TimeoutError as error:
            name = os.path.basename(lock)
            # Only a marker outlives a program that was killed.
            stale = f" If no referee is running, delete {name}." if name.endswith(".busy") else ""
            raise bad_file(
                f"Another program has held its lock, {name}, for {LOCK_SECONDS:g} seconds. "
                f"Nothing was saved: try again.{stale}"
            ) from error
        except OSError as error:
            raise bad_file(
                f"Its lock file, {os.path.basename(lock)}, cannot be used: "
                f"{error.strerror or error}. Nothing was saved."
            ) from error
        yield


def _take(lock: str, held: ExitStack) -> None:
    descriptor = _open(lock)
    held.callback(os.close, descriptor)
    deadline = time.monotonic() + LOCK_SECONDS
    while not _try_to_lock(descriptor, held):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(_POLL_SECONDS)


def _try_to_lock(descriptor: int, held: ExitStack) -> bool:
    """Takes the lock if it is free. filelock is slow to import, so flock serves where it can."""
    if sys.platform == "win32":
        import filelock

        if taken := filelock.lock_descriptor(descriptor, blocking=False):
            held.callback(filelock.unlock_descriptor, descriptor)
        return taken
    import fcntl

    with suppress(BlockingIOError, PermissionError):
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        held.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)
        return True
    return False


def _open(lock: str) -> int:
    """Opens the lock. One that another user made may be readable only, which mostly does."""
    plain_file = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)
    with suppress(FileExistsError):
        descriptor = os.open(lock, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o666)
        with suppress(OSError):
            os.chmod(lock, 0o666)  # It stays empty, and whoever may write the match needs it.
        return descriptor
    try:
        return os.open(lock, os.O_RDWR | plain_file)
    except PermissionError:
        return os.open(lock, os.O_RDONLY | plain_file)


def _take_by_creating(marker: str, held: ExitStack) -> None:
    import filelock

    held.enter_context(filelock.SoftFileLock(marker, timeout=LOCK_SECONDS))
