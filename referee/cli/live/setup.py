"""Finding a match to resume, or setting one up in a few questions."""

import itertools
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

import click

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed, printable
from referee.cli import refusals, terminal
from referee.core.game import AnyGame
from referee.core.match import Format, Points, choose_format
from referee.games import GAMES
from referee.reports.summary import score_line
from referee.session.dates import now
from referee.session.file import SessionFile
from referee.session.session import Session
from referee.session.settings import Settings, set_up

T = TypeVar("T")

_LENGTHS = {
    "hands": r"(?:hands?|games?)\s*(\d{1,9})|(\d{1,9})\s*(?:hands?|games?)?",
    "best_of": r"(?:best[\s_-]*of|bo)\s*(\d{1,9})",
    "target": r"(?:target|(?:first\s+)?to)\s*(\d{1,9})(?:\s*points?)?|(\d{1,9})\s*points?",
}
LENGTH_FORMS = '"9 hands", "best of 3" or "to 50"'


def choose_file(path: str | None, typed: Iterator[str]) -> str:
    if path and os.path.lexists(path):
        return path
    if path:
        terminal.say(f"There is no {path} yet. A few questions will start it.")
    elif unfinished := _newest_unfinished():
        name, session = unfinished
        offer = f"Resume {name} ({session.settings.describe()}: {score_line(session)})?"
        if _ask(typed, f"{offer} [Y/n]", partial(_one_of, ("yes", "no"))) == "yes":
            return name
    settings = _ask_for_settings(typed)
    path = path or dated_name(settings)
    with refusals.exit_on_refusal(path):
        SessionFile(path).create(settings)
    return path


def dated_name(settings: Settings, folder: str = "") -> str:
    stem = os.path.join(folder, f"{settings.kind.key}-{now():%Y-%m-%d}")
    names = (f"{stem}{f'-{n}' if n > 1 else ''}.toml" for n in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))


def read_length(text: str) -> dict[str, int]:
    """A match's length in words. No words mean a running tally."""
    words = fold(text).strip(" -")
    if words in ("", "none", "no-end", "tally"):
        return {}
    for ending, pattern in _LENGTHS.items():
        if found := re.fullmatch(pattern, words):
            return {ending: int(next(filter(None, found.groups())))}
    raise Refusal(Code.BAD_CALL, f"Give the length as {LENGTH_FORMS}.")


def _newest_unfinished() -> tuple[str, Session] | None:
    files = [file for file in os.scandir() if file.name.endswith(".toml") and file.is_file()]
    for file in sorted(files, key=lambda file: file.stat().st_mtime_ns, reverse=True):
        with suppress(Refusal):
            session = SessionFile(file.name).read()
            if not session.standing.over:
                return file.name, session
    return None


def _ask_for_settings(typed: Iterator[str]) -> Settings:
    games = listed((f"{n} {game.title}" for n, game in enumerate(GAMES.values(), 1)), "or")
    game = GAMES[_ask(typed, f"Game: {games}? [1]", partial(_one_of, tuple(GAMES)))]
    settings = _ask(typed, "Players, in seat order, with commas between:", partial(_seat, game))
    points = "wins"
    if game.has_card_values:
        points = _ask(typed, "Scoring: 1 wins or 2 cards? [1]", partial(_one_of, tuple(Points)))
    match_format = _ask(
        typed,
        f"Length: {LENGTH_FORMS}? [a running tally]",
        lambda answer: choose_format(points, **read_length(answer)),
    )
    return set_up(game.key, settings.players, match_format, {}, None, now())


def _seat(game: type[AnyGame], answer: str) -> Settings:
    names = re.split("[,，、]" if re.search("[,，、]", answer) else r"\s+(?:and\s+)?", answer)
    return set_up(game.key, filter(str.strip, names), Format(), {}, None, None)


def _one_of(choices: tuple[str, ...], answer: str) -> str:
    """A choice by its number or its start. No answer means the first."""
    start = fold(answer).replace(" ", "").replace("-", "")
    for number, choice in enumerate(choices, 1):
        if start == str(number) or choice.startswith(start[:4]):
            return choice
    raise Refusal(Code.BAD_CALL, f"Answer {listed(choices, 'or')}.")


def _ask(typed: Iterator[str], question: str, read: Callable[[str], T]) -> T:
    while True:
        click.echo(f"{printable(question)} ", nl=False)
        answer = next(typed, None)
        if answer is None or fold(answer) == "quit":
            raise EOFError
        if not terminal.is_typed():
            click.echo()
        try:
            return read(answer)
        except Refusal as refusal:
            terminal.say(refusal.message, err=True)
