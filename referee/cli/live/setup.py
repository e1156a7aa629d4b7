"""Asks the questions that set up a new match."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

import click

from referee.base import paths
from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed, printable
from referee.cards.pack import Pack
from referee.cli import terminal
from referee.core.game import AnyGame
from referee.core.match import MatchFormat, Points, choose_format
from referee.games import all_games, find_game
from referee.language.commands import read_length
from referee.language.typing_habits import without_full_stop
from referee.session.dates import now
from referee.session.session import begin
from referee.session.settings import Settings, set_up

T = TypeVar("T")

# Only the start of an answer is compared, so that "card values" is taken for "cards".
_LETTERS_COMPARED = 4


class Presets(NamedTuple):
    """The pack and rule options that were given on the command line."""

    options: Mapping[str, object]
    pack: Pack | None

    def settings(
        self, game: type[AnyGame], names: list[str], match_format: MatchFormat
    ) -> Settings:
        settings = set_up(game.key, names, match_format, self.options, self.pack, now())
        return begin(settings).settings  # Only the game itself knows which options clash.

    def games(self) -> list[type[AnyGame]]:
        """Returns the games that support these presets. Raises Refusal if none does."""
        suited, refusals = [], []
        for game in all_games():
            try:
                self.settings(game, [f"p{seat}" for seat in range(game.seats[0])], MatchFormat())
                suited.append(game)
            except Refusal as refusal:
                refusals.append(refusal)
        if not suited:
            raise refusals[0]
        return suited


def ask(typed: Iterator[str], question: str, read: Callable[[str], T]) -> T:
    while True:
        click.echo(f"{printable(question)} ", nl=False)
        answer = next(typed, None)
        answer = answer and without_full_stop(answer)
        if answer is None or fold(answer) == "quit":
            raise EOFError
        if not terminal.stdin_is_terminal():
            click.echo()
        try:
            return read(answer)
        except Refusal as refusal:
            terminal.say(refusal.message, err=True)


def one_of(choices: Sequence[str], answer: str) -> str:
    """Returns the choice that the answer means, by number or by its first letters.

    An empty answer means the first. Raises Refusal if none fits.
    """
    start = fold(answer).replace(" ", "").replace("-", "")
    for number, choice in enumerate(choices, 1):
        if start == str(number) or choice.startswith(start[:_LETTERS_COMPARED]):
            return choice
    raise Refusal(Code.BAD_CALL, f"Answer {listed(choices, 'or')}.")


def ask_for_settings(typed: Iterator[str], given: Presets) -> Settings:
    game = _ask_for_game(typed, given.games())
    players = ask(
        typed, "Players, in seat order, with commas between:", partial(_seat, game, given)
    )
    points = _ask_for_points(typed, game)
    hand = game.hand_word
    others = ' or "first to 50"' if points == Points.CARDS else ', "best of 3" or "first to 5"'
    terminal.say("A running tally has no end. It counts as a match once you `finish` it.")

    def read(answer: str) -> MatchFormat:
        is_a_target = answer.isdecimal() and points == Points.CARDS
        return choose_format(points, **read_length(f"to {answer}" if is_a_target else answer, hand))

    match_format = ask(typed, f'Length: "5 {hand}s"{others}? [a running tally]', read)
    return given.settings(game, players, match_format)


def _ask_for_game(typed: Iterator[str], games: list[type[AnyGame]]) -> type[AnyGame]:
    if len(games) == 1:
        return games[0]
    terminal.say(*(f"{game.title}, {game.tagline}." for game in games))
    titles = listed((f"({n}) {game.title}" for n, game in enumerate(games, 1)), "or")
    return find_game(
        ask(typed, f"Game: {titles}? [1]", partial(one_of, [game.key for game in games]))
    )


def _seat(game: type[AnyGame], given: Presets, answer: str) -> list[str]:
    names = re.split("[,，、]" if re.search("[,，、]", answer) else r"\s+(?:and\s+)?", answer)
    return list(given.settings(game, list(filter(str.strip, names)), MatchFormat()).players)


def _ask_for_points(typed: Iterator[str], game: type[AnyGame]) -> str:
    if not game.has_card_values:
        return Points.WINS
    choices = f"(1) a point for each {game.hand_word} won, or (2) card values"
    return ask(typed, f"Scoring: {choices}? [1]", partial(one_of, list(Points)))


def dated_name(settings: Settings, folder: str) -> str:
    return paths.unused_name(os.path.join(folder, f"{settings.kind.key}-{now():%Y-%m-%d}"), ".toml")
