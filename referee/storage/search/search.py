"""The one way to read and filter matches, for `stats`, `list`, `export` and `play`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date, datetime
from typing import Generic, NamedTuple, TypeVar

from referee.base.refusal import Refusal
from referee.core.players import name_key, seat_players
from referee.session import dates
from referee.session.session import Session
from referee.storage.search.duplicates import Copies, Spellings
from referee.storage.search.sources import SheetNotice, SheetRow, Source

T = TypeVar("T")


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
    """Reads the sources. `found` has each match once, and the rest is what needs a notice."""

    def __init__(
        self,
        sources: Iterable[Source | SheetNotice],
        digest: Callable[[Session], T],
        wanted: Filter,
        *,
        sound_only: bool = True,
    ) -> None:
        self.skipped: list[tuple[str, Refusal]] = []
        self.about_sheets: list[SheetNotice] = []
        self.odd_dates: list[tuple[str, str]] = []
        self.undated = 0
        self._wanted, self._sound_only = wanted, sound_only
        self._sources: dict[str, Source] = {}
        found: list[Found[T]] = []
        self._copies, self.spellings = Copies(), Spellings()
        for source, session in self._sessions(sources):
            path, started = source.path, session.settings.started
            found.append(Found(path, started, digest(session)))
            self._sources[path] = source
            self.spellings.add(session.players)
            if (
                isinstance(source, SheetRow)
                and isinstance(started, datetime)
                and (doubt := dates.doubt_about(started))
            ):
                self.odd_dates.append((path, doubt))
        self.copies = self._copies.left_out()
        self.found = [match for match in found if match.path not in self.copies]

    def in_order(self) -> Iterator[tuple[str, Session]]:
        """The matches found, by date. Each is read again in its turn, so only one is held."""
        for match in sorted(self.found, key=lambda match: match.order):
            if session := self._sources[match.path].read():
                yield match.path, self._as_usually_spelled(self._wanted.renamed(session))

    def _as_usually_spelled(self, session: Session) -> Session:
        players = tuple(map(self.spellings.usual, session.players))
        if players == session.players or len(set(players)) < len(players):
            return session
        return session._replace(game=session.settings.make_game(players))

    def _sessions(
        self, sources: Iterable[Source | SheetNotice]
    ) -> Iterator[tuple[Source, Session]]:
        for source in sources:
            if isinstance(source, SheetNotice):
                self.about_sheets.append(source)
                continue
            try:
                session = source.read()
                if session and self._is_wanted(session):
                    if not isinstance(source, SheetRow):
                        self._copies.add(source.path, session)
                    if session.fault and self._sound_only:
                        raise session.fault
                    yield source, self._wanted.renamed(session)
            except Refusal as refusal:
                # A traceback would keep every skipped file in memory.
                bare = Refusal(refusal.code, refusal.message, entry=refusal.entry)
                self.skipped.append((source.path, bare))

    def _is_wanted(self, session: Session) -> bool:
        if started := session.settings.started:
            return self._wanted.admits(started)
        self.undated += self._wanted.goes_by_date
        return not self._wanted.goes_by_date
