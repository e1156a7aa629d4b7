"""Crossfire, as the rest of the program sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.base.refusal import Code, Refusal
from referee.cards import packs
from referee.core.game import Review, Step
from referee.core.match import Result
from referee.core.notation import Entry, Notation
from referee.core.players import Players
from referee.core.view import View
from referee.games.crossfire import display, review
from referee.games.crossfire.entries import GRAMMAR
from referee.games.crossfire.row import SEATS
from referee.games.crossfire.rules import Rules, State


class Crossfire:
    key = "crossfire"
    title = "Crossfire"
    hand_word = "game"
    has_card_values = False
    default_rules: Mapping[str, Any] = {"refill": True}
    revealing_verbs: frozenset[str] = frozenset()
    entry_help: Sequence[tuple[str, str]] = (
        ("CARDS", "a round as laid: first player, neutral, the others"),
        ("end", "stop the game early, and count it as it stands"),
    )
    opening = State()

    def __init__(
        self, players: Players, points: str, rules: Mapping[str, Any], pack: packs.Pack | None
    ) -> None:
        if len(players) not in SEATS:
            raise Refusal(
                Code.BAD_CALL,
                f"Crossfire is for {SEATS[0]} to {SEATS[-1]} players, not {len(players)}.",
            )
        if pack:
            raise Refusal(Code.BAD_CALL, "Crossfire takes no pack: it uses the standard 52 cards.")
        self._rules = Rules(players, refill=rules["refill"])
        self.notation = Notation(GRAMMAR, players, packs.Deck(packs.standard()), scored=False)
        self.rule = self._rules.rule

    def follows_up(self, state: State, entry: Entry) -> bool:
        return False

    def view(self, state: State) -> View:
        return display.view(self._rules, state)

    def reveal(self, state: State) -> View:
        return self.view(state)

    def tell(self, step: Step, *, spoil: bool = False) -> str:
        if step.entry.verb == "end":
            return "The game is stopped early."
        return f"Round {len(step.after.rounds)}." if spoil else ""

    def review(self, steps: Sequence[Step], result: Result) -> Review:
        return review.review(self._rules.players, steps)
