"""The interface that each game implements."""

import inspect
import os
from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from referee.base.refusal import Code
from referee.cards.card import Cards
from referee.cards.deck import Deck, deck_of
from referee.cards.pack import Pack
from referee.core.entry import Entry, Grammar, Reading, V
from referee.core.match import Result
from referee.core.notation.notation import Notation
from referee.core.options import Choices, Option
from referee.core.players import Players
from referee.core.record import Record, Ruling, S, Step
from referee.core.view import Revealed, View

if TYPE_CHECKING:
    from referee.core.clues import Clues, Guess
    from referee.core.mending import CardQuestion, Mend
    from referee.core.review import Judgement, Review


class Setup(NamedTuple):
    """The settings that a game is created with. They have been validated already."""

    players: Players
    card_values: bool
    choices: Choices
    pack: Pack


class Game(ABC, Generic[S, V]):
    """The rules of one game, set up for one match. S is its type of state, and V its verbs."""

    key: ClassVar[str]
    title: ClassVar[str]
    # A one-line description, shown when choosing a game.
    tagline: ClassVar[str] = ""
    hand_word: ClassVar[str] = "hand"
    seats: ClassVar[range]
    grammar: ClassVar[Grammar[Any]]
    options: ClassVar[tuple[Option[Any], ...]] = ()
    takes_pack: ClassVar[bool] = False
    has_card_values: ClassVar[bool] = False
    # Whether skill affects the result, so that `stats` should give ratings.
    is_rated: ClassVar[bool] = False
    # Whether players must remember hidden cards, so that a hand's entries must not be shown until
    # it ends.
    has_secrets: ClassVar[bool] = False
    # Messages for a faulty stored entry that give away no card. {entry} stands for its number.
    reasons_without_cards: ClassVar[Mapping[Code, str]] = {}
    # Sentences for the help page, which describe the shortcuts that `readings` accepts.
    shorthand_help: ClassVar[tuple[str, ...]] = ()

    def __init__(self, setup: Setup, deck: Deck | None = None) -> None:
        self.players = setup.players
        self.notation = Notation(
            self.grammar, setup.players, deck or deck_of(setup.pack), scored=setup.card_values
        )

    @classmethod
    def rules_text(cls) -> str:
        folder = os.path.dirname(inspect.getfile(cls))
        with open(os.path.join(folder, "rules.txt"), encoding="utf-8") as file:
            return file.read()

    @abstractmethod
    def opening(self, seats: tuple[int, ...]) -> S:
        """Returns the state before the first hand. `seats` are in the order of sitting."""

    @abstractmethod
    def rule(self, state: S, entry: Entry[V]) -> Ruling[S, V]:
        """Applies an entry to the state, without side effects.

        Raises Refusal if it breaks a rule.
        """

    @abstractmethod
    def view(self, state: S) -> View:
        """Returns the state as it may be shown to both players, without hidden cards."""

    @abstractmethod
    def tell(self, step: Step[S, V], *, spoil: bool = False) -> str:
        """Describes an entry in a sentence, or returns "" if the view already shows all of it.

        Only with `spoil` may the sentence name hidden cards.
        """

    @abstractmethod
    def judge(self, record: Record[S, V]) -> "Judgement":
        """Returns a quick summary of a finished hand, such as whether its declare was a gamble."""

    def review(self, record: Record[S, V], result: Result) -> "Review":
        """Returns the full analysis of a finished hand. It may be slow."""
        from referee.core.review import Review

        return Review()

    def who_missed_a_win(self, record: Record[S, V], result: Result) -> list[int]:
        """Returns the seats of the players who held a winning hand but did not claim it."""
        return []

    def reveal(self, state: S, *, final: bool) -> Revealed:
        """Returns the table at one moment of a finished hand, showing every card seen so far."""
        view = self.view(state)
        return Revealed(view.cards, view.whole_story)

    def follows_up(self, state: S, entry: Entry[V]) -> bool:
        """Returns whether the entry adds to the hand that has just ended, and starts no new one."""
        return False

    def primer(self) -> tuple[str, ...]:
        """Returns short instructions for a first hand.

        In them, {keys} stands for the keys that give each player a win.
        """
        return ()

    def readings(self, state: S, typed: str, entry: Entry[V] | None) -> list[Reading[V]]:
        """Returns the possible meanings of a line in the game's shorthand, if it has any.

        `entry` is what the ordinary notation made of the line, if anything.
        """
        return []

    @classmethod
    def cue_words(cls) -> Mapping[Enum, str]:
        """Returns the game's own keywords, in the format of `language/clues/cues.py`."""
        return {}

    def guess(self, state: S, clues: "Clues") -> "Guess[V] | None":
        """Returns the move that a free-text line most likely describes, or None.

        It may use only the cards that are face-up.
        """
        return None

    def how_to_type(self, state: S, clues: "Clues") -> str:
        """Returns advice on typing the move that a line mentions too vaguely to guess, or ""."""
        return ""

    def in_sight(self, state: S) -> S:
        """Returns the state with everything about hidden cards removed.

        An entry can be checked against it while it is being typed, without giving a hidden card
        away.
        """
        return state

    def read_loosely(self, state: S, typed: str) -> Reading[V]:
        """Reads a line in shorthand that names a card by a rank that fits no single card in sight.

        A rank alone stands in for that card, so the entry is fit only for `mend_cards`. Returns ()
        for any other line.
        """
        return ()

    def mend_cards(
        self, record: Record[S, V], line: Reading[V], answers: Cards
    ) -> "CardQuestion | Mend[V] | None":
        """Looks for the mistyped card that keeps this line from following the hand's `record`.

        Returns the next question to ask or, once the players' `answers` are enough, the correction.
        Returns None if no mistyped card explains the refusal. Raises Refusal if the answers show
        that the line breaks a rule.
        """
        return None

    def doubt_about_scores(self, entry: Entry[V]) -> str:
        """Returns why no real hand could have the scores in this entry, or "" if one could."""
        return ""

    def card_value_bounds(self) -> tuple[int, int]:
        """Returns the lowest and highest score of one hand.

        It is only for games with card values.
        """
        raise NotImplementedError

    def ways_to_stop(self, state: S) -> str:
        """Returns a sentence on how to end the current hand early, and who would score."""
        return ""

    def welcome(self, state: S, seat: int) -> str:
        """Returns what to tell a player who has just joined, such as where their card goes."""
        return ""

    def rounds(self, record: Record[S, V]) -> dict[int, Revealed]:
        """Returns the explanation of each round of a hand, keyed by the number of its entry."""
        return {}

    def read_back(self, state: S, entry: Entry[V]) -> str:
        """Describes an entry that is still being typed. It must not name a hidden card."""
        return self.notation.write(entry)

    def without_cards(self, step: Step[S, V]) -> Entry[V] | None:
        """Returns an entry that records only the result of this step, or None if there is none."""
        return None

    def cleared(self, state: S) -> S:
        """Returns a state between hands, reduced to what the next hand needs, to save memory."""
        return state


AnyGame = Game[Any, Any]
