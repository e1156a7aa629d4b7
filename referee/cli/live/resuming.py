"""Offering the unfinished matches: this folder's and, to a person, those opened elsewhere."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from referee.base import paths
from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cli import terminal
from referee.cli.live import recent
from referee.cli.live.questions import ask, one_of
from referee.reports.history import Brief, brief_of
from referee.session.candidates import Candidate, candidates
from referee.session.search import Filter, Found, Search

_MOST_OFFERED = 9


def choose_unfinished(folder: str, typed: Iterator[str]) -> str | None:
    offered = _unfinished(folder, elsewhere=terminal.is_typed())
    if not offered:
        return None
    if len(offered) == 1 or not terminal.is_typed():
        path, _, brief = offered[0]
        question = f"Resume {path} ({brief.sentence})? [Y/n]"
        return path if ask(typed, question, partial(one_of, ("yes", "no"))) == "yes" else None
    terminal.say(*(f"{n}  {m.path} ({m.digest.sentence})" for n, m in enumerate(offered, 1)))
    question = "Resume which match? Type its number, or n for a new one. [1]"
    return ask(typed, question, partial(_chosen, [match.path for match in offered]))


def _unfinished(folder: str, *, elsewhere: bool) -> list[Found[Brief]]:
    """This folder's come first, the one changed last at their head."""
    here = [each.path for each in candidates([folder or os.curdir], deep=False)]
    given = [*sorted(here, key=_changed, reverse=True), *(recent.recall() if elsewhere else ())]
    files = [Candidate(paths.shortened(each.path), named=False) for each in candidates(given)]
    search = Search(files, brief_of, Filter(), sound_only=False)
    return [match for match in search.found if not match.digest.over][:_MOST_OFFERED]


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
