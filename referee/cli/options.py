"""Arguments and options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from referee.base.text import fold
from referee.cli import terminal
from referee.games import GAMES

F = TypeVar("F", bound=Callable[..., Any])

# The file is checked when it is opened, so that every fault in it is reported the same way.
PATH = click.Path(readable=False)
TEXT = terminal.as_utf8
# Lets a score of -4 through as a word.
TAKES_WORDS = {"ignore_unknown_options": True}

session_file = click.argument("file", type=PATH)
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


def complete_game(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return [game for game in GAMES if game.startswith(typed)]


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


lengths = _together(
    click.option("--hands", type=int, metavar="N", help="End after N hands."),
    click.option("--best-of", type=int, metavar="N", help="End once a leader cannot be caught."),
    click.option("--target", type=int, metavar="N", help="End when a sole leader has N points."),
)
card_rules = _together(
    click.option(
        "--pack",
        metavar="NAME-OR-FILE",
        type=PATH,
        help="A built-in pack (see `referee packs`) or a pack file.",
    ),
    click.option(
        "--by",
        type=click.Choice(["suit", "colour", "color"], case_sensitive=False),
        help="What five cards must share.  [default: suit]",
    ),
    click.option("--jokers", is_flag=True, help="Play with the jokers; needs --by colour."),
    click.option("--no-ace-low", is_flag=True, help="A-2-3-4-5 is not a straight."),
    click.option("--no-undeclared-bonus", is_flag=True, help="Only a declared hand gets bonuses."),
)


def chosen_rules(by: str | None, jokers: bool, **turned_off: bool) -> dict[str, Any]:
    """The rules that the flags choose, by their names in the session file."""
    rules: dict[str, Any] = {
        flag.removeprefix("no_"): False for flag, given in turned_off.items() if given
    }
    if by:
        rules["by"] = "suit" if fold(by) == "suit" else "colour"
    if jokers:
        rules["jokers"] = True
    return rules
