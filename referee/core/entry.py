"""Entries, which each record one event of a match, and the grammar that a game gives them."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

from referee.cards.card import Cards
from referee.cards.deck import Deck

V = TypeVar("V", bound=StrEnum, covariant=True)
W = TypeVar("W", bound=StrEnum)


class MatchVerb(StrEnum):
    """The verbs that concern the match as a whole. They are handled without asking the game."""

    NOTE = "note"
    JOINS = "joins"
    LEAVES = "leaves"
    SEATS = "seats"
    RESIGNS = "resigns"
    FINISH = "finish"
    ABANDON = "abandon"
    SCORE = "score"


class Entry(NamedTuple, Generic[V]):
    """One recorded event, such as a move or a result. `seat` is the index of its player, or None.

    `newcomer` names a player who is joining and has no seat yet. `after` is the number of hands
    behind a score brought forward from paper. An entry that lists several players has their
    `seats`, with any `scores` in the same order. `allow` marks a rule waived by agreement.
    """

    verb: V
    seat: int | None = None
    cards: Cards = ()
    allow: bool = False
    scores: tuple[int, ...] = ()
    text: str = ""
    newcomer: str = ""
    after: int | None = None
    seats: tuple[int, ...] = ()

    @property
    def named(self) -> int:
        """The entry's seat, for use where the verb requires a name and so it cannot be None."""
        assert self.seat is not None
        return self.seat


# One interpretation of a typed line: the entries that it makes, which are saved together.
Reading = tuple[Entry[V], ...]


class Takes(Enum):
    """The kind of arguments that follow a verb."""

    NOTHING = auto()
    CARDS = auto()
    SCORES = auto()
    TEXT = auto()
    TOTALS = auto()
    NAMES = auto()
    COUNTS = auto()
    POINTS = auto()


class Form(NamedTuple, Generic[V]):
    """The syntax and the help text of one verb.

    The verb may be typed as it is, as one of the `short` spellings, or as anything that matches the
    regular expression `plain`. `usage` and `meaning` make its line of help. A verb that
    `ends_secrets` ends the hand, so that earlier cards need no longer be hidden. One that
    `turns_over` reveals a player's cards, and the prompt asks for those if they were left out.
    """

    verb: V
    usage: str = ""
    meaning: str = ""
    takes: Takes = Takes.CARDS
    short: tuple[str, ...] = ()
    plain: str = ""
    needs_name: bool = False
    takes_no_name: bool = False
    ends_secrets: bool = False
    turns_over: bool = False


class Unit(NamedTuple):
    """Something that can be won, such as a round or a hand, with the verbs for its result."""

    word: str
    wins: StrEnum
    tie: StrEnum | None = None


class Grammar(NamedTuple, Generic[V]):
    """A game's verbs, and how to parse their arguments.

    `read_cards` takes a verb (None if the line is only cards) and the words after it. `units` are
    the things whose result can be typed without any cards, the smallest first. `void` is the verb
    that cancels a hand, and `counts` the verb that ends one by giving a count for each player.
    """

    forms: tuple[Form[V], ...]
    read_cards: Callable[[V | None, list[str], Deck], tuple[V, Cards]]
    units: tuple[Unit, ...] = ()
    players_come_and_go: bool = False
    void: V | None = None
    counts: V | None = None

    @property
    def has_rounds(self) -> bool:
        """Whether a hand is made of rounds that each have a winner, as in Crossfire."""
        return len(self.units) > 1

    @property
    def smallest_unit(self) -> Unit:
        """The round if the game has rounds, and otherwise the hand. The game must have `units`."""
        return self.units[0]

    @property
    def hand_unit(self) -> Unit:
        """The unit that counts towards the match: Stand Off's hand, or Crossfire's game."""
        return self.units[-1]

    @property
    def result_verbs(self) -> list[StrEnum]:
        return [verb for unit in self.units for verb in (unit.wins, unit.tie) if verb]

    def all_forms(self) -> list[Form[StrEnum]]:
        """Returns the game's own verbs, followed by those that every match has."""
        seating = _SEATING if self.players_come_and_go else ()
        return [*self.forms, *seating, *_STOPPING, _SCORE, NOTE]


def bare_form(verb: W, meaning: str, plain: str, *, named: bool) -> Form[W]:
    """Returns the Form of a verb without arguments. `named` is whether a name must precede it."""
    return Form(
        verb,
        f"NAME {verb}" if named else verb,
        meaning,
        Takes.NOTHING,
        plain=plain,
        needs_name=named,
        takes_no_name=not named,
        ends_secrets=True,
    )


WINNING = "(?:wins?|won)"
_SEATING = (
    bare_form(
        MatchVerb.JOINS,
        "take a seat, new or again",
        "(?:re)?join(?:s|ed)?(?: the game)?",
        named=True,
    ),
    bare_form(MatchVerb.LEAVES, "give up a seat, and keep the points", "leave|left", named=True),
    Form(
        MatchVerb.SEATS,
        "seats NAMES",
        "the order in which you now sit",
        Takes.NAMES,
    ),
)
_STOPPING = (
    bare_form(
        MatchVerb.RESIGNS,
        "give the match to the other player",
        "(?:resign|forfeit)(?:s|ed)?(?: the match)?",
        named=True,
    ),
    bare_form(
        MatchVerb.FINISH, "end the match as it stands", "finish(?:ed)?(?: the match)?", named=False
    ),
    bare_form(MatchVerb.ABANDON, "end the match with no result", "", named=False),
)
_SCORE = Form(
    MatchVerb.SCORE,
    "score TOTALS",
    "before play: a score from paper, by seat or by name",
    Takes.TOTALS,
)
NOTE = Form(MatchVerb.NOTE, "note TEXT", "free text, kept in the record", Takes.TEXT)
