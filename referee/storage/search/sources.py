"""Where matches are read from: files, the files in folders, and the rows of sheets."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, NoReturn

from referee.base import disk, paths, tomlfile
from referee.base.refusal import Refusal, bad_file
from referee.session.session import Session
from referee.storage import file_format

_SHEETS, _WORKBOOKS = (".csv", ".tsv"), (".xlsx", ".xls", ".xlsm", ".ods", ".numbers")


class Candidate(NamedTuple):
    """A file that may hold a match. It was either `named`, or lay in a folder that was."""

    path: str
    named: bool

    def read(self) -> Session | None:
        """Its match, or None for other TOML that merely lay in a folder."""
        if not self.named and paths.is_stream(self.path):
            raise bad_file("It is not a plain file.")
        parsed = tomlfile.parse(disk.read_bytes(paths.resolve(self.path)))
        if self.named or file_format.looks_like_session(parsed):
            return file_format.from_document(parsed)
        return None


class SheetRow(NamedTuple):
    """A row of a sheet of results. Its `path` is like results.csv:12."""

    path: str
    read: Callable[[], Session]


class SheetNotice(NamedTuple):
    """What the reader of a sheet has to say of it."""

    path: str
    text: str


Source = Candidate | SheetRow


def is_sheet(path: str) -> bool:
    """Whether the file is named like a sheet, and is no match that `new` was given such a name."""
    if not path.lower().endswith(_SHEETS + _WORKBOOKS) or os.path.isdir(path):
        return False
    with suppress(OSError), open(path, "rb") as file:
        return not file.readline(20).startswith(b"format = ")
    return True


def sheets_in(folder: str) -> list[str]:
    """The sheets that lie in a folder. A search leaves them alone, unless they are named."""
    with suppress(OSError):
        files = (os.path.join(folder, name) for name in sorted(os.listdir(folder)))
        return [paths.shortened(f) for f in files if not paths.is_stream(f) and is_sheet(f)]
    return []


def sources(given: Iterable[str]) -> Iterator[Source | SheetNotice]:
    """The candidates, with its rows and notices in the place of each sheet."""
    for candidate in candidates(given):
        if candidate.named and is_sheet(candidate.path):
            yield from _rows(candidate.path)
        else:
            yield candidate


def _rows(path: str) -> Iterator[SheetRow | SheetNotice]:
    from referee.storage.sheets.reader import Sheet

    try:
        if path.lower().endswith(_WORKBOOKS):
            raise bad_file('It is a workbook. Save its sheet as "CSV UTF-8", and name that file.')
        sheet = Sheet(path)
    except Refusal as refusal:
        yield SheetRow(path, partial(_refuse, refusal))
    else:
        yield from (SheetNotice(path, text) for text in sheet.notices())
        yield from (SheetRow(f"{path}:{row}", partial(sheet.match, row)) for row in sheet.rows)


def _refuse(refusal: Refusal) -> NoReturn:
    """Stands in for reading a sheet that is unusable, so that it is named like any bad file."""
    raise refusal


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
