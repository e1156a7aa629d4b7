"""Counts each match once, where sheets repeat each other or the matches' own files.

It runs after every source has been read, and aliases applied. `copies.py` does the same for two
files of one match.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, time
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from referee.core.players import name_key
from referee.session import dates
from referee.session.match_record import MatchRecord
from referee.storage.search.undated_runs import repeated_runs


@dataclass(eq=False)
class SheetSource:
    """A CSV file or a tab. `rows` counts its `matches` and the rows that gave none, as void ones.

    `modified` is when its file was last changed.
    """

    name: str
    matches: list[MatchRecord]
    rows: int
    modified: float

    @cached_property
    def days(self) -> tuple[date, date]:
        """The first and last day of its matches. The range is empty if none has a date."""
        days = [day for match in self.matches if (day := match.day)]
        return min(days, default=date.max), max(days, default=date.min)

    def may_be_later_than(self, other: "SheetSource") -> bool:
        """Returns whether this sheet is longer or newer than the other, or nothing tells."""
        mine, theirs = (self.days[1], self.modified), (other.days[1], other.modified)
        return self.rows > other.rows or mine > theirs or (self.rows, mine) == (other.rows, theirs)


class Counted(NamedTuple):
    """The sheets' `matches` that count, and the rows and sheets that do not.

    `in_files` gives each sheet the files that hold its matches. The other keys are pairs of a sheet
    and the one that it repeats. `in_sheets` has their rows that count once, and `outdated` the rows
    that the second sheet lacks. `repeated` has the pairs whose undated rows run alike.
    """

    matches: list[MatchRecord]
    in_files: dict[str, list[str]]
    in_sheets: dict[tuple[str, str], list[int]]
    outdated: dict[tuple[str, str], list[int]]
    repeated: list[tuple[str, str]]


class _Match:
    """One real match: its record in a `file`, if it has one, and its `rows`, by their sheets."""

    __slots__ = ("file", "rows", "scores", "time")

    def __init__(self, file: MatchRecord | None = None) -> None:
        self.file = file
        self.rows: dict[SheetSource, MatchRecord] = {}
        self.scores = _scores(file) if file else ()
        # A file's start is not compared, since a sheet may give when the result was handed in.
        self.time: time | None = None

    def add(self, sheet: SheetSource, row: MatchRecord) -> None:
        self.rows[sheet] = row
        self.scores, self.time = self.scores or _scores(row), self.time or _time(row)

    def may_be(self, row: MatchRecord) -> bool:
        """Returns whether the row has the same scores and time of day, where both have any."""
        pairs = (self.scores, _scores(row)), (self.time, _time(row))
        return all(mine == theirs for mine, theirs in pairs if mine and theirs)


def count_once(files: Sequence[MatchRecord], sheets: Sequence[SheetSource]) -> Counted:
    """Returns the sheets' matches that no file or fuller sheet holds too, and what was left out."""
    if len(sheets) + bool(files) < 2:
        return Counted([match for sheet in sheets for match in sheet.matches], {}, {}, {}, [])
    # Of two copies, the one with the shorter name is the likelier original.
    fullest_first = sorted(sheets, key=lambda sheet: (-sheet.rows, len(sheet.name), sheet.name))
    repeats = repeated_runs([sheet.matches for sheet in fullest_first])
    repeated = [(fullest_first[n].name, fullest_first[of].name) for n, of in repeats.items()]
    counting = [sheet for place, sheet in enumerate(fullest_first) if place not in repeats]

    alike: dict[Hashable, list[_Match]] = defaultdict(list)
    for file in files:
        if file.day and file.first_place:
            alike[_key(file)].append(_Match(file))
    for sheet in counting:
        _pair_off(sheet, [row for row in sheet.matches if row.day], alike)
    dated = [match for matches in alike.values() for match in matches if match.rows]
    versions = _later_versions(dated)

    counted = Counted([], defaultdict(list), defaultdict(list), defaultdict(list), repeated)
    outdated = _outdated(dated, versions, counted)
    for match in (*dated, *_undated(counting, versions)):
        if match not in outdated:
            _count(match, counted)
    return counted


def _key(match: MatchRecord) -> Hashable:
    """Returns what alike records must share: the game, the day, the players and the winners."""
    players = sorted((name_key(match.players[s]), s in match.first_place) for s in match.seats)
    return match.game, match.day, *(part for player in players for part in player)


def _scores(match: MatchRecord) -> tuple[int, ...]:
    """Returns the totals in the order of the players' names, or () if there are none."""
    seats = sorted(match.seats, key=lambda seat: name_key(match.players[seat]))
    return tuple(map(match.total, seats)) if match.totals else ()


def _time(match: MatchRecord) -> time | None:
    # A copy as CSV may have lost the seconds.
    clock = dates.time_of(match.started)
    return clock and time(clock.hour, clock.minute)


def _pair_off(
    sheet: SheetSource, rows: list[MatchRecord], alike: dict[Hashable, list[_Match]]
) -> None:
    """Adds each row to an alike match that has no row of this sheet yet, or else to a new one."""
    by_key: dict[Hashable, list[MatchRecord]] = defaultdict(list)
    for row in rows:
        by_key[_key(row)].append(row)
    for key, own in by_key.items():
        matches = alike[key]
        # The very same rows pair first, or one without scores could take another's partner.
        same: dict[Hashable, list[_Match]] = defaultdict(list)
        for match in reversed(matches):
            same[match.scores, match.time].append(match)
        unpaired = []
        for row in own:
            if same and (partners := same.get((_scores(row), _time(row)))):
                partners.pop().add(sheet, row)
            else:
                unpaired.append(row)
        for row in sorted(unpaired, key=lambda row: not row.totals):
            fitting = (each for each in same.values() if each and each[-1].may_be(row))
            if partners := next(fitting, None):
                partners.pop().add(sheet, row)
            else:
                matches.append(_Match())
                matches[-1].add(sheet, row)


def _later_versions(matches: list[_Match]) -> dict[SheetSource, list[SheetSource]]:
    """Returns, for each sheet, the longer or newer ones that hold most of its matches."""
    shared: Counter[tuple[SheetSource, SheetSource]] = Counter()
    for sheets, count in Counter(tuple(match.rows) for match in matches).items():
        for pair in permutations(sheets, 2):
            shared[pair] += count
    versions = defaultdict(list)
    for (sheet, other), count in shared.items():
        if 2 * count > len(sheet.matches) and other.may_be_later_than(sheet):
            versions[sheet].append(other)
    return dict(versions)


def _outdated(
    matches: list[_Match], versions: dict[SheetSource, list[SheetSource]], counted: Counted
) -> set[_Match]:
    """Returns the matches that a later version of their sheet lacks, and notes their rows."""
    outdated = set()
    for sheet, later_ones in versions.items():
        own = [match for match in matches if sheet in match.rows]
        for later in later_ones:
            first_day, last_day = later.days
            last_shared = max(m.rows[sheet].order for m in own if later in m.rows)
            for match in own:
                row = match.rows[sheet]
                if match.file or later in match.rows or match in outdated:
                    continue
                # A shorter sheet may be a backup that was made in the middle of its last day.
                is_added_since = later.rows < sheet.rows and row.order > last_shared
                if first_day <= (row.day or date.min) <= last_day and not is_added_since:
                    outdated.add(match)
                    for holder, its_row in match.rows.items():
                        counted.outdated[holder.name, later.name].append(abs(its_row.row_order))
    return outdated


def _undated(
    sheets: list[SheetSource], versions: dict[SheetSource, list[SheetSource]]
) -> Iterator[_Match]:
    """Yields the undated matches. They pair off only where dated ones show a sheet to be a copy."""
    families: dict[SheetSource, dict[Hashable, list[_Match]]] = {}
    for sheet in sheets:
        kin = (o for o in families if o in versions.get(sheet, ()) or sheet in versions.get(o, ()))
        families[sheet] = next(map(families.__getitem__, kin), defaultdict(list))
        _pair_off(sheet, [row for row in sheet.matches if not row.day], families[sheet])
    for sheet in sheets:
        for matches in families[sheet].values():
            yield from (match for match in matches if next(iter(match.rows)) is sheet)


def _count(match: _Match, counted: Counted) -> None:
    """Counts the match's file, or else its first row with scores, and notes the other rows."""
    if match.file:
        for sheet in match.rows:
            counted.in_files[sheet.name].append(match.file.path)
        return
    kept = min(match.rows, key=lambda sheet: not match.rows[sheet].totals)
    counted.matches.append(match.rows[kept])
    for sheet, row in match.rows.items():
        if sheet is not kept:
            counted.in_sheets[sheet.name, kept.name].append(abs(row.row_order))
