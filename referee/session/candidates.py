"""Finding the session files among files and folders."""

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee.base import disk, paths, tomlfile
from referee.base.refusal import bad_file
from referee.session import document
from referee.session.session import Session


class Candidate(NamedTuple):
    """A file that may hold a match. It was either `named`, or lay in a folder that was."""

    path: str
    named: bool

    def read(self) -> Session | None:
        """Its match, or None for other TOML that merely lay in a folder."""
        if not self.named and paths.is_stream(self.path):
            raise bad_file("It is not a plain file.")
        parsed = tomlfile.parse(disk.read_bytes(paths.resolve(self.path)))
        if self.named or document.looks_like_session(parsed):
            return document.from_document(parsed)
        return None


def candidates(given: Iterable[str], *, deep: bool = True) -> list[Candidate]:
    """Each file once, however many links or paths lead to it."""
    found: dict[object, Candidate] = {}
    visited: set[object] = set()
    for path in given:
        if os.path.isdir(path):
            for file in _toml_files(path, visited, deep=deep):
                found.setdefault(_identity(file), Candidate(file, named=False))
        else:
            found[_identity(path)] = Candidate(path, named=True)
    return list(found.values())


def _toml_files(top: str, visited: set[object], *, deep: bool) -> Iterator[str]:
    unreadable: list[OSError] = []
    for folder, subfolders, names in os.walk(top, onerror=unreadable.append, followlinks=True):
        if _identity(folder) in visited:
            subfolders.clear()
            continue
        visited.add(_identity(folder))
        subfolders[:] = sorted(name for name in subfolders if deep and not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(".toml") and not name.startswith("."):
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
