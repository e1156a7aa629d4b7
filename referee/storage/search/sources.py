"""Lists the files that may hold matches, given paths to files and folders."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from referee.base import disk, paths, tomlfile
from referee.base.refusal import bad_file
from referee.session.session import Session
from referee.storage import file_format


class Candidate(NamedTuple):
    """A file that may hold a match. It is `named` if the user gave it, and not just its folder."""

    path: str
    named: bool

    def read(self) -> Session | None:
        """Returns the file's session, or None for a file of another kind that was not named.

        Raises Refusal if it cannot be read.
        """
        if not self.named and paths.is_named_like_a_sheet(self.path):
            return None
        if not self.named and paths.is_stream(self.path):
            raise bad_file("It is not a plain file.")
        parsed = tomlfile.parse(disk.read_bytes(paths.resolve(self.path)))
        if self.named or file_format.looks_like_session(parsed):
            return file_format.from_document(parsed)
        return None


def is_sheet(path: str) -> bool:
    """Returns whether the path has a spreadsheet's extension, and is not really a session file."""
    if not paths.is_named_like_a_sheet(path) or os.path.isdir(path):
        return False
    if os.path.isfile(path):
        with suppress(OSError), open(path, "rb") as file:
            return not file.readline(20).startswith(file_format.FIRST_BYTES)
    return True


def is_office_lock(path: str) -> bool:
    """Returns whether it is a file such as ~$club.xlsx, which marks a workbook as open."""
    return os.path.basename(path).startswith("~$")


def candidates(given: Iterable[str], *, deep: bool = True) -> list[Candidate]:
    """Returns the given files and those in the given folders, each once.

    Subfolders are searched only if `deep`.
    """
    found: dict[object, Candidate] = {}
    visited: set[object] = set()
    for path in given:
        if os.path.isdir(path):
            for file in _files_in(path, visited, deep=deep):
                found.setdefault(_identity(file), Candidate(file, named=False))
        else:
            found[_identity(path)] = Candidate(path, named=True)
    return list(found.values())


def _files_in(top: str, visited: set[object], *, deep: bool) -> Iterator[str]:
    unreadable: list[OSError] = []
    for folder, subfolders, names in os.walk(top, onerror=unreadable.append, followlinks=True):
        if _identity(folder) in visited:
            subfolders.clear()
            continue
        visited.add(_identity(folder))
        subfolders[:] = sorted(name for name in subfolders if deep and not name.startswith("."))
        for name in sorted(names):
            is_hidden = name.startswith(".") or is_office_lock(name)
            if (
                name.lower().endswith(".toml") or paths.is_named_like_a_sheet(name)
            ) and not is_hidden:
                yield os.path.join(folder, name)
    # Reading one of these fails in turn, so it is named like any other bad file.
    yield from (error.filename for error in unreadable)


def _identity(path: str) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return os.path.abspath(path)
    # Some network disks number no files.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
