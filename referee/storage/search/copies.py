"""Decides which of several files of one match counts.

Files with the same game, start and players are versions of one match. A version is a mere copy if
a file that was saved later can reach it by `undo` or `redo`. If more than one version remains, the
files have diverged, and none of them counts. A renaming makes no difference to any of this.
"""

import os
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterator
from datetime import datetime
from typing import NamedTuple

from referee.base import paths
from referee.core.match import MatchFormat
from referee.core.players import Players, name_key
from referee.session.match_record import MatchRecord, record_of
from referee.session.past_states import PastState, entries_by_seat, past_states
from referee.session.session import Session


class LeftOut(NamedTuple):
    """The files that do not count.

    `copies` maps each copy's path to the file that supersedes it. `diverged` has a list for each
    match whose files went separate ways.
    """

    copies: dict[str, str]
    diverged: list[list[MatchRecord]]

    def paths(self) -> set[str]:
        return {*self.copies, *(match.path for files in self.diverged for match in files)}


class _Version(NamedTuple):
    """One file of a match. `present` is its state, and `names` every list of players it has had."""

    path: str
    session: Session
    present: PastState
    names: set[Players]

    @property
    def recency(self) -> tuple[float, ...]:
        """A key that sorts the files by when they last changed, other than by a renaming."""
        session, history = self.session, self.session.history
        if session.saved:
            return (session.saved.timestamp(),)
        # Formats 1 to 4 do not say when they were saved, and copying resets a file's own time.
        undo, redo = (sum(s.changes_play for s in steps) for steps in (history.undo, history.redo))
        return 0, undo, session.written + redo

    def is_identical_to(self, other: "_Version") -> bool:
        """Returns whether the two files differ at most by renamings."""
        return (self.recency, self.present.entries) == (other.recency, other.present.entries)


class Copies:
    """Groups files by match as they are read, and then compares the files of each match."""

    def __init__(self) -> None:
        # A union-find forest, in which each path is joined with the keys of its match.
        self._parents: dict[Hashable, Hashable] = {}
        # Few matches have copies, so those are read again later. Only a pipe's match is kept.
        self._files: dict[str, Session | None] = {}

    def add(self, path: str, session: Session) -> None:
        self._files[path] = session if paths.is_stream(path) else None
        for key in _match_keys(session):
            self._parents[self._root(key)] = self._root(path)

    def left_out(self) -> LeftOut:
        matches: dict[Hashable, list[str]] = defaultdict(list)
        for path in self._files:
            matches[self._root(path)].append(path)
        left_out = LeftOut({}, [])
        for files in matches.values():
            if len(files) > 1:
                latest, copies = _compare([_read(path, self._files[path]) for path in files])
                left_out.copies.update(copies)
                if len(latest) > 1:
                    records = (record_of(version.path, version.session) for version in latest)
                    left_out.diverged.append(sorted(records, key=lambda match: match.order))
        return left_out

    def _root(self, node: Hashable) -> Hashable:
        while (parent := self._parents.setdefault(node, node)) != node:
            self._parents[node] = node = self._parents[parent]
        return node


def _match_keys(session: Session) -> Iterator[Hashable]:
    """Yields keys that only files of the same match share."""
    settings = session.settings
    renamings = (step.players for step in session.history.undo if step.players)
    first_names = tuple(next(renamings, settings.players)[: len(settings.players)])
    if not isinstance(started := settings.started, datetime):
        # Two matches may share a day, so only the very same entries make a copy. With no day
        # either, it takes cards to rule out chance.
        if started or any(entry.cards for entry in session.entries):
            state = _fingerprint(session, settings.match_format, entries_by_seat(session))
            yield settings.kind, started, first_names, state
    elif not started.microsecond:
        # A start in whole seconds was written by hand, perhaps for every table of the evening.
        yield settings.kind, started, frozenset(map(name_key, first_names))
    else:
        yield from ((settings.kind, started, name_key(name)) for name in first_names)
        # A hand edit drops the history, and with it the first names.
        yield settings.kind, started, settings.players


def _read(path: str, session: Session | None) -> _Version:
    from referee.storage.file import SessionFile

    session = session or SessionFile(path).read()
    present, steps = next(past_states(session)), session.history.undo + session.history.redo
    players = present.players
    earlier = (tuple(step.players[: len(players)]) for step in steps if step.players)
    return _Version(path, session, present, {players, *earlier})


def _compare(versions: list[_Version]) -> tuple[list[_Version], dict[str, str]]:
    """Separates the versions that count from their copies.

    Returns the versions that no later one can reach by undo or redo, and a mapping from each copy's
    path to the path of the file that supersedes it.
    """
    # An edit by hand leaves `saved` as it was, so the file's own time breaks a tie.
    versions.sort(key=lambda each: (each.recency, os.path.getmtime(each.path)), reverse=True)
    by_state: dict[int, list[_Version]] = defaultdict(list)
    for version in versions:
        _, match_format, entries, *_ = version.present
        by_state[_fingerprint(version.session, match_format, entries)].append(version)
    lengths = sorted({len(version.present.entries) for version in versions})
    latest: list[_Version] = []
    successors: dict[str, str] = {}
    for version in versions:
        if version.path in successors:
            continue
        reached = [o for o in _reached_from(version, by_state, lengths) if o.path not in successors]
        # Of identical files, the one with the shortest name is the likeliest original.
        identical = filter(version.is_identical_to, reached)
        kept = min(identical, key=lambda other: (len(other.path), other.path))
        successors |= {other.path: kept.path for other in reached}
        latest.append(kept)
    return latest, {path: kept for path, kept in sorted(successors.items()) if path != kept}


def _reached_from(
    version: _Version, by_state: dict[int, list[_Version]], lengths: list[int]
) -> list[_Version]:
    """Returns the versions that `undo` or `redo` can take this one to, itself included.

    `by_state` has all versions by their fingerprints, and `lengths` their numbers of entries.
    """
    reached, names = [], set[Players]()
    corrected_among: set[frozenset[str]] = set()
    for state in past_states(version.session):
        # With fewer entries, those who joined last may not have a seat yet.
        names.update(state.players[:seats] for seats in range(1, len(state.players) + 1))
        if state.was_corrected:
            corrected_among.add(frozenset(map(name_key, state.players)))
        shortest = bisect_left(lengths, state.fewest_entries)
        for length in lengths[shortest : bisect_right(lengths, len(state.entries))]:
            found = _fingerprint(version.session, state.match_format, state.entries[:length])
            for other in by_state.get(found, ()):
                theirs = {name_key(name) for players in other.names for name in players}
                # Other players, and then another score: the file was reused for a new match.
                if not any(map(theirs.isdisjoint, corrected_among)):
                    reached.append(other)
    return [other for other in reached if other.names & names]


def _fingerprint(session: Session, match_format: MatchFormat, entries: list[str]) -> int:
    """Returns a hash of a match with these entries, under the session's optional rules."""
    return hash((match_format, *session.settings.chosen_options(), *entries))
