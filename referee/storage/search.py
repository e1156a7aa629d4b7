"""The one way to find and filter matches, for `stats`, `list`, `export` and `play`."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date, datetime
from typing import Generic, NamedTuple, TypeVar

from referee.base import disk, paths, tomlfile
from referee.base.refusal import Refusal, bad_file
from referee.core.players import name_key, seat_players
from referee.session import dates
from referee.session.session import Session
from referee.storage import document
from referee.storage.look_alikes import Spellings, Starts

T = TypeVar("T")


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


class Filter(NamedTuple):
    """Which matches are wanted, both days included, and the `aliases` of folded old names."""

    since: date | None = None
    until: date | None = None
    aliases: Mapping[str, str] = {}

    @property
    def goes_by_date(self) -> bool:
        return bool(self.since or self.until)

    def admits(self, started: date) -> bool:
        return (self.since or date.min) <= dates.day_of(started) <= (self.until or date.max)

    def name_for(self, name: str) -> str:
        """The name after any aliases, of which one may lead to another."""
        unused = dict(self.aliases)
        while name_key(name) in unused:
            name = unused.pop(name_key(name))
        return name

    def renamed(self, session: Session) -> Session:
        """The session with the aliases for names. It is for reports, and is never saved."""
        if (players := seat_players(map(self.name_for, session.players))) == session.players:
            return session
        return session._replace(game=session.settings.make_game(players))


class Found(NamedTuple, Generic[T]):
    """A match, of which only a `digest` is kept: a season may be too large to hold."""

    path: str
    started: date | None
    digest: T

    @property
    def order(self) -> tuple[datetime, str]:
        """A key that sorts by start, and then by file name with game9 before game10."""
        padded = re.sub("[0-9]+", lambda number: number[0].zfill(20), self.path)
        return dates.order_of(self.started), padded


class Search(Generic[T]):
    """Reads the candidates. `found` has each match once, and the rest is what needs a notice."""

    def __init__(
        self,
        candidates: Iterable[Candidate],
        digest: Callable[[Session], T],
        wanted: Filter,
        *,
        sound_only: bool = True,
    ) -> None:
        self.skipped: list[tuple[str, Refusal]] = []
        self.undated = 0
        self._wanted, self._sound_only = wanted, sound_only
        found: list[Found[T]] = []
        starts, self.spellings = Starts(), Spellings()
        for path, session in self._sessions(candidates):
            found.append(Found(path, session.settings.started, digest(session)))
            starts.add(path, session)
            self.spellings.add(session.players)
        self.copies, self.perhaps_copies = starts.copies()
        self.found = [match for match in found if match.path not in self.copies]

    def _sessions(self, candidates: Iterable[Candidate]) -> Iterator[tuple[str, Session]]:
        for candidate in candidates:
            try:
                session = candidate.read()
                if session and self._is_wanted(session):
                    if session.fault and self._sound_only:
                        raise session.fault
                    yield candidate.path, self._wanted.renamed(session)
            except Refusal as refusal:
                # A traceback would keep every skipped file in memory.
                bare = Refusal(refusal.code, refusal.message, entry=refusal.entry)
                self.skipped.append((candidate.path, bare))

    def _is_wanted(self, session: Session) -> bool:
        if started := session.settings.started:
            return self._wanted.admits(started)
        self.undated += self._wanted.goes_by_date
        return not self._wanted.goes_by_date
