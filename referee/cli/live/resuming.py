"""Offers to resume an unfinished match, from the current folder or a recently opened file.

Recent files are listed in the user's application folder. That list is only a convenience, so a
failure to read or write it never stops play.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import click

from referee.base import disk, paths
from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cli import terminal
from referee.cli.left_out import went_separate_ways
from referee.cli.live.setup import ask, one_of
from referee.reports.season.listing import standing
from referee.session.match_record import MatchRecord
from referee.storage.search.search import Filter, Search
from referee.storage.search.sources import Candidate, candidates

_MOST_OFFERED = 9
_MOST_REMEMBERED = 30


def choose_unfinished(folder: str, typed: Iterator[str]) -> str | None:
    offered = _unfinished(folder, elsewhere=terminal.stdin_is_terminal())
    if not offered:
        return None
    if len(offered) == 1 or not terminal.stdin_is_terminal():
        path = offered[0].path
        question = f"Resume {path} ({standing(offered[0])})? [Y/n]"
        return path if ask(typed, question, partial(one_of, ("yes", "no"))) == "yes" else None
    terminal.say(*(f"{n}  {m.path} ({standing(m)})" for n, m in enumerate(offered, 1)))
    question = "Resume which match? Type its number, or n for a new one. [1]"
    return ask(typed, question, partial(_chosen, [match.path for match in offered]))


def _unfinished(folder: str, *, elsewhere: bool) -> list[MatchRecord]:
    """Returns the unfinished matches: the folder's, newest first, then any from `elsewhere`."""
    here = [each.path for each in candidates([folder or os.curdir], deep=False)]
    given = [*sorted(here, key=_changed, reverse=True), *(_recall() if elsewhere else ())]
    files = [Candidate(paths.shortened(each.path), named=False) for each in candidates(given)]
    search = Search(files, Filter(), sound_only=False)
    # A match with several files stands where the first of them does, and goes by that one.
    places = {file.path: place for place, file in enumerate(files)}

    def place_of(match: MatchRecord) -> int:
        return places[match.path]

    matches = search.found + [min(versions, key=place_of) for versions in search.diverged]
    offered = [m.path for m in sorted(matches, key=place_of) if not m.ended_by][:_MOST_OFFERED]
    for versions in search.diverged:
        if any(version.path in offered for version in versions):
            terminal.say(went_separate_ways(versions), err=True)
    return [match for match in search.found if match.path in offered]


def _changed(path: str) -> int:
    with suppress(OSError):
        return os.stat(path).st_mtime_ns
    return 0


def _chosen(offered: list[str], answer: str) -> str | None:
    choices: dict[str, str | None] = {str(n): path for n, path in enumerate(offered, 1)}
    choices |= dict.fromkeys(("", "y", "yes"), offered[0]) | dict.fromkeys(("n", "no", "new"))
    if fold(answer) not in choices:
        raise Refusal(Code.BAD_CALL, f"Answer 1 to {len(offered)}, or n.")
    return choices[fold(answer)]


def application_folder() -> str:
    folder = click.get_app_dir("referee")
    # An empty XDG_CONFIG_HOME counts as none.
    return folder if os.path.isabs(folder) else os.path.expanduser("~/.config/referee")


def _list_file() -> str:
    return os.path.join(application_folder(), "recent.json")


def _recall() -> list[str]:
    """Returns the paths of recently opened matches that still exist, the latest first."""
    with suppress(Refusal, ValueError, TypeError, RecursionError):
        if os.path.isfile(_list_file()):
            paths = json.loads(disk.read_bytes(_list_file()))
            return [path for path in paths if isinstance(path, str) and os.path.isfile(path)]
    return []


def remember(path: str) -> None:
    known = _recall()
    if known[:1] != [path]:
        paths = list(dict.fromkeys([path, *known]))[:_MOST_REMEMBERED]
        with suppress(OSError):
            os.makedirs(os.path.dirname(_list_file()), exist_ok=True)
            disk.write_atomically(_list_file(), [json.dumps(paths, indent=2).encode()])
