"""What a game declares about itself, and what it must do."""

import inspect
import os
from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from referee.base.refusal import Code
from referee.cards.card import Card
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
    from referee.core.review import Judgement, Review


class Setup(NamedTuple):
    """What a game is told about its match. All of it suits what the game declares."""

    players: Players
    card_values: bool
    choices: Choices
    pack: Pack


class Game(ABC, Generic[S, V]):
    """One game, set up for one match, with its own kinds of state and of verb."""

    key: ClassVar[str]
    title: ClassVar[str]
    # What the game is, in a line, for those who are choosing one.
    tagline: ClassVar[str] = ""
    hand_word: ClassVar[str] = "hand"
    seats: ClassVar[range]
    grammar: ClassVar[Grammar[Any]]
    options: ClassVar[tuple[Option[Any], ...]] = ()
    takes_pack: ClassVar[bool] = False
    has_card_values: ClassVar[bool] = False
    # Players have choices to be good at, so `stats` rates them.
    is_rated: ClassVar[bool] = False
    # The entries of a hand in play name cards that the players have to remember.
    has_secrets: ClassVar[bool] = False
    # Why a stored entry is refused, in words that name no card. {entry} is its number.
    reasons_without_cards: ClassVar[Mapping[Code, str]] = {}
    # What `readings` lets players leave out, in sentences for the help page.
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
        """The state before any hand, for those who are present, as they sit."""

    @abstractmethod
    def rule(self, state: S, entry: Entry[V]) -> Ruling[S, V]:
        """Rules on an entry, or raises a Refusal. It changes nothing."""

    @abstractmethod
    def view(self, state: S) -> View:
        """The table as anybody may see it."""

    @abstractmethod
    def tell(self, step: Step[S, V], *, spoil: bool = False) -> str:
        """An entry as a sentence, or "" if the view says it all."""

    @abstractmethod
    def judge(self, record: Record[S, V]) -> "Judgement":
        """What decided a finished hand."""

    def review(self, record: Record[S, V], result: Result) -> "Review":
        from referee.core.review import Review

        return Review()

    def who_missed_a_win(self, record: Record[S, V], result: Result) -> list[int]:
        """The seats that missed a win: the one part of a review that statistics count."""
        return []

    def reveal(self, state: S, *, final: bool) -> Revealed:
        """A moment of a finished hand, with all that had been seen face-up."""
        view = self.view(state)
        return Revealed(view.cards, view.whole_story)

    def follows_up(self, state: S, entry: Entry[V]) -> bool:
        """Whether the entry belongs to the hand that has just been settled."""
        return False

    def primer(self) -> tuple[str, ...]:
        """How to play a first hand, in short sentences. {keys} stands for the players' keys."""
        return ()

    def readings(self, state: S, typed: str, entry: Entry[V] | None) -> list[Reading[V]]:
        """What a line at the prompt may mean here, if not just the `entry` that it was read as."""
        return []

    @classmethod
    def cue_words(cls) -> Mapping[Enum, str]:
        """The game's own words for `guess` to go by, written as in `language/clues/cues.py`."""
        return {}

    def guess(self, state: S, clues: "Clues") -> "Guess[V] | None":
        """What the cards of a person's line can be at this table, by those that are face-up."""
        return None

    def how_to_type(self, state: S, clues: "Clues") -> str:
        """How to type the play that a line is about, if it says too little for a guess."""
        return ""

    def in_sight(self, state: S) -> S:
        """The state with all hidden cards forgotten. What it refuses, anybody could foretell."""
        return state

    def possible_slips(self, state: S, entry: Entry[V]) -> list[tuple[Card, Card]]:
        """Returns the earlier cards that may be why this entry is refused, as (wrong, right).

        It may name hidden cards, so it is only for an entry that turns a hand over.
        """
        return []

    def doubt_about_scores(self, entry: Entry[V]) -> str:
        """Why play could not have given the scores typed in this entry, or ""."""
        return ""

    def card_value_bounds(self) -> tuple[int, int]:
        """The least and the most that one hand scores, in a game that `has_card_values`."""
        raise NotImplementedError

    def ways_to_stop(self, state: S) -> str:
        """What to type to end the hand in play at once, and what that does to the score."""
        return ""

    def welcome(self, state: S, seat: int) -> str:
        """What a player who has just joined needs to know."""
        return ""

    def rounds(self, record: Record[S, V]) -> dict[int, Revealed]:
        """Each round of a hand explained, by its entry's number. A round holds no secret."""
        return {}

    def read_back(self, state: S, entry: Entry[V]) -> str:
        """An entry that is still being typed, in words, from nothing but cards in sight."""
        return self.notation.write(entry)

    def without_cards(self, step: Step[S, V]) -> Entry[V] | None:
        """An entry with the same result and no cards, if the game has one."""
        return None

    def cleared(self, state: S) -> S:
        """Only as much of a state between hands as the next hand depends on."""
        return state


AnyGame = Game[Any, Any]
