"""Crossfire's implementation of the Game interface. Free-text support is imported lazily."""

from collections.abc import Mapping
from enum import Enum
from typing import TYPE_CHECKING

from referee.core.entry import Entry
from referee.core.game import Game, Setup
from referee.core.match import Result
from referee.core.options import Option
from referee.core.record import Record, Ruling, Step
from referee.core.review import Judgement, Review
from referee.core.view import Revealed, View
from referee.games.crossfire import review, telling, views
from referee.games.crossfire.entries import GRAMMAR, ROUND_VERBS, Verb
from referee.games.crossfire.row import SEATS
from referee.games.crossfire.rules import Rules, State

if TYPE_CHECKING:
    from referee.core.clues import Clues, Guess

REFILL = Option(
    "refill", True, "Crossfire: nobody draws after a round.", label="no drawing after a round"
)


class Crossfire(Game[State, Verb]):
    key = "crossfire"
    title = "Crossfire"
    tagline = "for two to ten: lay a card blind, and cards of a suit change places"
    hand_word = "game"
    seats = SEATS
    grammar = GRAMMAR
    options = (REFILL,)
    shorthand_help = ("A name or seat number alone wins a round, and 0 gives it to nobody.",)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._rules = Rules(setup.players, refill=REFILL.chosen_in(setup.choices))

    def opening(self, seats: tuple[int, ...]) -> State:
        return State(seats)

    def rule(self, state: State, entry: Entry[Verb]) -> Ruling[State, Verb]:
        return self._rules.rule(state, entry)

    def cleared(self, state: State) -> State:
        return State(state.seats)

    def without_cards(self, step: Step[State, Verb]) -> Entry[Verb]:
        winner = step.after.winners[-1]
        return Entry(Verb.TIE_ROUND if winner is None else Verb.WINS_ROUND, winner)

    def view(self, state: State) -> View:
        return views.view(self._rules, state)

    def tell(self, step: Step[State, Verb], *, spoil: bool = False) -> str:
        return telling.tell(self.players, step, spoil=spoil)

    def primer(self) -> tuple[str, ...]:
        return views.primer(self._rules)

    def read_back(self, state: State, entry: Entry[Verb]) -> str:
        return telling.read_back(self._rules, state, entry)

    @classmethod
    def cue_words(cls) -> Mapping[Enum, str]:
        from referee.games.crossfire.guessing import CUE_WORDS

        return CUE_WORDS

    def guess(self, state: State, clues: "Clues") -> "Guess[Verb] | None":
        from referee.games.crossfire.guessing import guess

        return guess(self._rules, state, clues)

    def how_to_type(self, state: State, clues: "Clues") -> str:
        from referee.games.crossfire.guessing import how_to_type

        return how_to_type(self._rules, state, clues)

    def ways_to_stop(self, state: State) -> str:
        return views.ways_to_stop(self._rules, state)

    def welcome(self, state: State, seat: int) -> str:
        return views.place_in_row(self._rules, state, seat)

    def rounds(self, record: Record[State, Verb]) -> dict[int, Revealed]:
        played = (step for step in record.steps if step.entry.verb in ROUND_VERBS)
        return {step.number: views.explain_round(self._rules, step.after) for step in played}

    def judge(self, record: Record[State, Verb]) -> Judgement:
        return review.judge(record)

    def review(self, record: Record[State, Verb], result: Result) -> Review:
        return review.review(self._rules, record, result)
