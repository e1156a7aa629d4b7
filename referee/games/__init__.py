"""The registry of games. Each is imported on first use, to keep start-up quick."""

from functools import lru_cache
from importlib import import_module

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed, quoted
from referee.core.game import AnyGame

GAMES = {
    "standoff": "referee.games.standoff.game:StandOff",
    "crossfire": "referee.games.crossfire.game:Crossfire",
}


@lru_cache(maxsize=64)
def find_game(name: str) -> type[AnyGame]:
    """Returns the game of this name, ignoring case and spacing. Raises Refusal if there is none."""
    key = "".join(filter(str.isalnum, fold(name)))
    if key not in GAMES:
        raise Refusal(Code.BAD_CALL, f"No game is called {quoted(name)}: {listed(GAMES, 'or')}?")
    module, _, class_name = GAMES[key].partition(":")
    game: type[AnyGame] = getattr(import_module(module), class_name)
    return game


def all_games() -> list[type[AnyGame]]:
    return [find_game(key) for key in GAMES]
