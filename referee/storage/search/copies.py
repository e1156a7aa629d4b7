"""Decides which of several files of one match counts.

Files with the same game, start and players are versions of one match. A version is a mere copy if
a file that was saved later can reach it by `undo` or `redo`. If more than one version remains, the
files have diverged, and none of them counts.
"""

import os
from collections import defaultdict
from collections.abc import Hashable, Iterator
from datetime import datetime
from itertools import accumulate
from typing import NamedTuple

from referee.base import paths
from referee.core.players import Players, name_key
from referee.session import replay
from referee.session.match_record import MatchRecord, record_of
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
    """One file of a match, with a key that sorts it by when it was saved."""

    path: str
    session: Session
    saved: tuple[float, ...]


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
    """Yields keys that only files of the same match share. It yields none without a start time."""
    settings = session.settings
    if not isinstance(started := settings.started, datetime):
        return
    renamings = (step.players for step in session.history.undo if step.players)
    first_names = next(renamings, settings.players)[: len(settings.players)]
    # A start in whole seconds was written by hand, perhaps for every table of the evening.
    if not started.microsecond:
        yield settings.kind, started, frozenset(map(name_key, first_names))
        return
    yield from ((settings.kind, started, name_key(name)) for name in first_names)
    # A hand edit drops the history, and with it the first names.
    yield settings.kind, started, settings.players


def _read(path: str, session: Session | None) -> _Version:
    from referee.storage.file import SessionFile

    session = session or SessionFile(path).read()
    history, modified = session.history, os.path.getmtime(path)
    if session.saved:
        return _Version(path, session, (session.saved.timestamp(), modified))
    # Formats 1 to 4 do not say when they were saved, and copying resets a file's own time.
    steps = len(history.undo), session.written + len(history.redo)
    return _Version(path, session, (0, *steps, modified))


def _compare(versions: list[_Version]) -> tuple[list[_Version], dict[str, str]]:
    """Separates the versions that count from their copies.

    Returns the versions that no later one can reach by undo or redo, and a mapping from each copy's
    path to the path of the file that supersedes it.
    """
    versions.sort(key=lambda version: version.saved, reverse=True)
    by_state: dict[int, list[_Version]] = defaultdict(list)
    for version in versions:
        by_state[_fingerprints(version.session)[-1]].append(version)
    all_states, all_names = set(by_state), {version.session.players for version in versions}
    latest: list[_Version] = []
    successors: dict[str, str] = {}
    for version in versions:
        if version.path in successors:
            continue
        states, names = _reachable(version.session, all_states, all_names)
        reached = [
            other
            for state in states & all_states
            for other in by_state[state]
            if other.session.players in names
            and other.path not in successors
            and other.saved <= version.saved
        ]
        # Of identical files, the one with the shortest name is the likeliest original.
        identical = (other for other in reached if _are_identical(other.session, version.session))
        kept = min(identical, key=lambda other: (len(other.path), other.path))
        successors |= {other.path: kept.path for other in reached}
        latest.append(kept)
    return latest, {path: kept for path, kept in sorted(successors.items()) if path != kept}


def _are_identical(one: Session, other: Session) -> bool:
    return (one.players, one.history, one.texts) == (other.players, other.history, other.texts)


def _reachable(
    session: Session, wanted_states: set[int], wanted_names: set[Players]
) -> tuple[set[int], set[Players]]:
    """Returns the fingerprints of the states in a match's history, and its lists of names.

    They are kept apart, so that a renaming at any point of the history makes no difference. The
    search stops once it has all that is wanted, because each step of it replays the match.
    """
    from referee.session.undo import walk_history

    states: set[int] = set()
    names: set[Players] = set()
    for state, fewest_entries in walk_history(session):
        states.update(_fingerprints(state)[fewest_entries:])
        # With fewer entries, those who joined last may not have a seat yet.
        names.update(state.players[:seats] for seats in range(1, len(state.players) + 1))
        if wanted_states <= states and wanted_names <= names:
            break
    return states, names


def _fingerprints(session: Session) -> list[int]:
    """Returns a hash of the match after each number of its entries, from 0. Names are ignored."""
    seats = tuple(f"p{seat}" for seat in range(len(session.players)))
    settings = session.settings
    rules = settings.match_format, *settings.chosen_options()
    texts = replay.renamed(session, seats, session.texts)
    return list(accumulate(texts, lambda so_far, text: hash((so_far, text)), initial=hash(rules)))
