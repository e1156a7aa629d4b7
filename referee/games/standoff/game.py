"""Stand Off's implementation of the Game interface. Rarely used parts are imported lazily."""

from collections.abc import Mapping
from enum import Enum
from typing import TYPE_CHECKING

from referee.base.refusal import Code
from referee.cards.card import Cards
from referee.core.entry import Entry, Reading
from referee.core.game import Game, Setup
from referee.core.match import Result
from referee.core.record import Record, Ruling, Step
from referee.core.view import Revealed, View
from referee.games.standoff import views
from referee.games.standoff.entries import GRAMMAR, Verb
from referee.games.standoff.rules import Rules, answers_declare
from referee.games.standoff.scoring import OPTIONS, Scorer
from referee.games.standoff.state import Declared, InPlay, State, Waiting

if TYPE_CHECKING:
    from referee.core.clues import Clues, Guess
    from referee.core.mending import CardQuestion, Mend
    from referee.core.review import Judgement, Review

_REASONS_WITHOUT_CARDS = {
    Code.OUT_OF_ORDER: "It is out of order: is a deal, declare or show missing before it?",
    Code.OUT_OF_TURN: (
        "It is out of turn. Insert a missed move, or let it stand: `amend {entry} allow`."
    ),
    Code.TWO_FACE_UP: "It does not leave two cards face-up in each hand.",
    Code.NOT_FACE_UP: "It needs a card that is not face-up in that hand.",
    Code.BLOCKED_CARD: "It takes the blocked card. To let it stand: `amend {entry} allow`.",
    Code.EMPTY_PILE: "It draws a card, and the draw pile is empty.",
}


class StandOff(Game[State, Verb]):
    key = "standoff"
    title = "Stand Off"
    tagline = "for two: a memory game, racing to five cards of one suit"
    seats = range(2, 3)
    grammar = GRAMMAR
    options = OPTIONS
    takes_pack = True
    has_card_values = True
    is_rated = True
    has_secrets = True
    reasons_without_cards = _REASONS_WITHOUT_CARDS
    shorthand_help = (
        "In a move no space is needed, and a face-up card may go by its rank alone.",
        "With no hand in play, NAME ! and five cards is a showdown, and ten show both hands.",
        "Between hands a name alone is enough to say who won, if the match counts wins.",
    )

    def __init__(self, setup: Setup) -> None:
        scorer = Scorer(setup.pack, setup.choices)
        super().__init__(setup, scorer.deck)
        self._rules = Rules(self.notation, scorer, card_values=setup.card_values)

    def opening(self, seats: tuple[int, ...]) -> State:
        return Waiting()

    def rule(self, state: State, entry: Entry[Verb]) -> Ruling[State, Verb]:
        return self._rules.rule(state, entry)

    def follows_up(self, state: State, entry: Entry[Verb]) -> bool:
        return isinstance(state, Declared) and answers_declare(state, entry)

    def cleared(self, state: State) -> State:
        return Waiting(state.winner) if isinstance(state, Declared) else state

    def view(self, state: State) -> View:
        return views.view(self._rules, state)

    def reveal(self, state: State, *, final: bool) -> Revealed:
        return views.reveal(self._rules, state, final=final)

    def tell(self, step: Step[State, Verb], *, spoil: bool = False) -> str:
        from referee.games.standoff import telling

        return telling.tell(self._rules, step.entry, spoil=spoil)

    def primer(self) -> tuple[str, ...]:
        return views.primer(self._rules)

    def readings(self, state: State, typed: str, entry: Entry[Verb] | None) -> list[Reading[Verb]]:
        from referee.games.standoff.shorthand import readings

        return readings(self._rules, state, typed, entry)

    @classmethod
    def cue_words(cls) -> Mapping[Enum, str]:
        from referee.games.standoff.guessing import CUE_WORDS

        return CUE_WORDS

    def guess(self, state: State, clues: "Clues") -> "Guess[Verb] | None":
        from referee.games.standoff.guessing import guess

        return guess(self._rules, state, clues)

    def how_to_type(self, state: State, clues: "Clues") -> str:
        from referee.games.standoff.guessing import how_to_type

        return how_to_type(self._rules, state, clues)

    def in_sight(self, state: State) -> State:
        if isinstance(state, Declared) and state.table:
            return state._replace(table=state.table.in_sight())
        return state.in_sight() if isinstance(state, InPlay) else state

    def read_back(self, state: State, entry: Entry[Verb]) -> str:
        from referee.games.standoff import telling

        return telling.read_back(self._rules, state, entry)

    def read_loosely(self, state: State, typed: str) -> Reading[Verb]:
        from referee.games.standoff.shorthand import read_loosely

        return read_loosely(self.notation, state, typed) if isinstance(state, InPlay) else ()

    def mend_cards(
        self, record: Record[State, Verb], line: Reading[Verb], answers: Cards
    ) -> "CardQuestion | Mend[Verb] | None":
        from referee.games.standoff.typos.mending import mend

        return mend(self._rules, record, line, answers)

    def doubt_about_scores(self, entry: Entry[Verb]) -> str:
        from referee.games.standoff import telling

        return telling.doubt_about_scores(self._rules, entry)

    def card_value_bounds(self) -> tuple[int, int]:
        return self._rules.scorer.reach.bounds

    def judge(self, record: Record[State, Verb]) -> "Judgement":
        from referee.games.standoff import declares

        return declares.judge(self._rules, record)

    def review(self, record: Record[State, Verb], result: Result) -> "Review":
        from referee.games.standoff.review.findings import review

        return review(self._rules, record, result)

    def who_missed_a_win(self, record: Record[State, Verb], result: Result) -> list[int]:
        from referee.games.standoff.review.missed_wins import find

        return [miss.seat for miss in find(self._rules.scorer, record, result.winner)]
