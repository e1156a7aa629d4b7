"""Reads and filters many matches, for `stats`, `list`, `export` and `play`."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from referee.base.refusal import Refusal
from referee.core.players import Players, name_key, seat_players
from referee.session.dates import day_of
from referee.session.match_record import MatchRecord, record_of
from referee.session.session import Session
from referee.sheets.options import SheetOptions
from referee.storage.search.copies import Copies
from referee.storage.search.counting import SheetSource, count_once
from referee.storage.search.sources import Candidate, is_sheet
from referee.storage.search.spellings import Spellings


class Filter(NamedTuple):
    """Which matches are wanted, from `since` to `until` inclusive, and how to read them.

    `aliases` maps the `name_key` of an old name to the name that it counts as.
    """

    since: date | None = None
    until: date | None = None
    aliases: Mapping[str, str] = {}
    sheets: SheetOptions = SheetOptions()

    @property
    def goes_by_date(self) -> bool:
        return bool(self.since or self.until)

    def name_for(self, name: str) -> str:
        """Returns the name after applying the aliases, following any chain of them."""
        unused = dict(self.aliases)
        while name_key(name) in unused:
            name = unused.pop(name_key(name))
        return name

    def names_for(self, players: Players) -> Players:
        return seat_players(map(self.name_for, players)) if self.aliases else players


class Search:
    """Reads the files when it is created, and holds the outcome.

    `found` has each wanted match once. The other attributes record what was left out, and why.
    """

    def __init__(
        self,
        files: Iterable[Candidate],
        wanted: Filter,
        summarize: Callable[[str, Session], MatchRecord] = record_of,
        *,
        sound_only: bool = True,
    ) -> None:
        self.found: list[MatchRecord] = []
        self.skipped: list[tuple[str, Refusal]] = []
        self.notices: list[str] = []
        self.unread_sheets: list[str] = []
        self.undated = 0
        self._skipped_rows = 0
        self.answers = wanted.sheets.answers
        self.options_made: list[tuple[str, str, str]] = []
        self.spellings = Spellings()
        self._wanted, self._summarize, self._sound_only = wanted, summarize, sound_only
        self._copies = Copies()
        self._sheets: list[SheetSource] = []
        for file in files:
            try:
                if file.named and is_sheet(file.path):
                    self._read_sheet(file.path)
                elif is_sheet(file.path):
                    self.unread_sheets.append(file.path)
                elif session := file.read():
                    self._read_match(file.path, session)
            except Refusal as refusal:
                self._skip(file.path, refusal)
        left_out = self._copies.left_out()
        self.copies, self.diverged, uncounted = *left_out, left_out.paths()
        self.found = [match for match in self.found if match.path not in uncounted]
        self.counted = count_once(self.found, self._sheets)
        self.found += (match for match in self.counted.matches if self._is_wanted(match.started))
        for match in self.found:
            self.spellings.add(match.players)

    @property
    def exit_status(self) -> int:
        """The highest status among the files and rows that could not be counted, or 0."""
        statuses = [fault.exit_status for _, fault in self.skipped]
        is_in_doubt = self.diverged or self.counted.outdated or self.counted.repeated
        return 2 if is_in_doubt else max(statuses, default=0)

    @property
    def bad_rows(self) -> int:
        """How many rows could not be counted, because they are faulty or may be outdated."""
        return self._skipped_rows + sum(map(len, self.counted.outdated.values()))

    @property
    def bad_files(self) -> int:
        """How many files could not be counted, because they are faulty or may repeat another."""
        in_doubt = sum(map(len, self.diverged)) + len(self.counted.repeated)
        return len(self.skipped) - self._skipped_rows + in_doubt

    def in_order(self) -> Iterator[MatchRecord]:
        """Yields the matches by date, with each name in its usual spelling."""
        for match in sorted(self.found, key=lambda match: match.order):
            players = tuple(map(self.spellings.usual, match.players))
            yield match._replace(players=players) if len(set(players)) == len(players) else match

    def _read_match(self, path: str, session: Session) -> None:
        if self._is_wanted(session.settings.started):
            self._copies.add(path, session)
            if session.fault and self._sound_only:
                raise session.fault
            renamed = session.with_names(self._wanted.names_for(session.players))
            self.found.append(self._summarize(path, renamed))

    def _read_sheet(self, path: str) -> None:
        from referee.sheets.reader import SheetReader

        reader = SheetReader(self._wanted.sheets._replace(answers=self.answers))
        sheets = reader.read(path)
        self.answers = reader.answers
        self.options_made += reader.options_made
        self.notices += reader.notices
        for sheet in sheets:
            self.notices += sheet.notices
            self.skipped += sheet.bad_rows
            self._skipped_rows += len(sheet.bad)
            matches = list(self._with_aliases(sheet.matches.values()))
            self._sheets.append(
                SheetSource(sheet.name, matches, sheet.size, os.path.getmtime(path))
            )

    def _with_aliases(self, rows: Iterable[MatchRecord]) -> Iterator[MatchRecord]:
        """Yields the rows with their names changed, and skips any that then has a player twice."""
        for row in rows:
            try:
                players = self._wanted.names_for(row.players)
                yield row if players == row.players else row._replace(players=players)
            except Refusal as refusal:
                if self._is_wanted(row.started):
                    self._skip(row.path, refusal)
                    self._skipped_rows += 1

    def _skip(self, path: str, refusal: Refusal) -> None:
        # A traceback would keep every skipped file in memory.
        self.skipped.append((path, Refusal(refusal.code, refusal.message, entry=refusal.entry)))

    def _is_wanted(self, started: date | None) -> bool:
        since, until, *_ = self._wanted
        if started:
            return (since or date.min) <= day_of(started) <= (until or date.max)
        self.undated += self._wanted.goes_by_date
        return not self._wanted.goes_by_date
