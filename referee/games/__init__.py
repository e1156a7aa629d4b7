"""What a game must offer, and the games by name."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed, quoted
from referee.cards.pack import Pack
from referee.core.game import Review, Ruling, State, Step
from referee.core.match import Result
from referee.core.notation import Entry, Notation
from referee.core.players import Players
from referee.core.view import View
from referee.games.crossfire.game import Crossfire
from referee.games.standoff.game import StandOff


class Game(Protocol):
    """One game, set up for one match. It never sees a note."""

    key: str
    title: str
    hand_word: str
    has_card_values: bool
    default_rules: Mapping[str, Any]
    entry_help: Sequence[tuple[str, str]]
    notation: Notation
    opening: State
    # After one of these, earlier entries hold no secret. Empty for a game that has no secrets.
    revealing_verbs: frozenset[str]

    def __init__(
        self, players: Players, points: str, rules: Mapping[str, Any], pack: Pack | None
    ) -> None: ...

    @property
    def rule(self) -> Callable[[State, Entry], Ruling]:
        """Rules on an entry, or raises a Refusal. It changes nothing."""

    def follows_up(self, state: State, entry: Entry) -> bool:
        """Whether the entry belongs to the hand that has just been settled."""

    def view(self, state: State) -> View:
        """The table as anybody may see it."""

    def reveal(self, state: State) -> View:
        """The table with all that had been seen face-up, for a finished hand."""

    def tell(self, step: Step, *, spoil: bool = False) -> str:
        """One of the game's own entries as a sentence, or "" if the view says it all."""

    def review(self, steps: Sequence[Step], result: Result) -> Review:
        """What decided a finished hand."""


GAMES: Mapping[str, type[Game]] = {"standoff": StandOff, "crossfire": Crossfire}


def find_game(name: str) -> type[Game]:
    """A game by name, in any letter case and however it is spaced: "Stand Off" will do."""
    key = "".join(filter(str.isalnum, fold(name)))
    if key not in GAMES:
        raise Refusal(Code.BAD_CALL, f"No game is called {quoted(name)}: {listed(GAMES, 'or')}?")
    return GAMES[key]


def rules_text(key: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), key, "rules.txt"), encoding="utf-8") as file:
        return file.read()
