"""The games by name."""

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed, quoted
from referee.core.game import AnyGame
from referee.games.crossfire.game import Crossfire
from referee.games.standoff.game import StandOff

GAMES: dict[str, type[AnyGame]] = {"standoff": StandOff, "crossfire": Crossfire}


def find_game(name: str) -> type[AnyGame]:
    """A game by name, in any letter case and however it is spaced: "Stand Off" will do."""
    key = "".join(filter(str.isalnum, fold(name)))
    if key not in GAMES:
        raise Refusal(Code.BAD_CALL, f"No game is called {quoted(name)}: {listed(GAMES, 'or')}?")
    return GAMES[key]
