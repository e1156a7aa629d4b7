"""An entry, and how a game declares the entries that it takes."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

from referee.cards.card import Cards
from referee.cards.deck import Deck

V = TypeVar("V", bound=StrEnum, covariant=True)
W = TypeVar("W", bound=StrEnum)


class MatchVerb(StrEnum):
    """What the match rules on itself. No game ever sees these."""

    NOTE = "note"
    JOINS = "joins"
    LEAVES = "leaves"
    SEATS = "seats"
    RESIGNS = "resigns"
    FINISH = "finish"
    ABANDON = "abandon"
    SCORE = "score"


class Entry(NamedTuple, Generic[V]):
    """What happened. `seat` counts from 0, and is None where nobody is named.

    A `newcomer` is named, but has no seat yet. A score may say `after` how many hands it stood.
    An entry that names several players has their `seats`, and any `scores` go with those.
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
        """The seat, for a verb whose form needs a name."""
        assert self.seat is not None
        return self.seat


# One way to read a line: the entries that it makes, all or none.
Reading = tuple[Entry[V], ...]


class Takes(Enum):
    """What follows a verb."""

    NOTHING = auto()
    CARDS = auto()
    SCORES = auto()
    TEXT = auto()
    TOTALS = auto()
    NAMES = auto()
    COUNTS = auto()
    POINTS = auto()


class Form(NamedTuple, Generic[V]):
    """All that the rest of the program knows about one verb.

    It is typed as its own value, as one of `short`, or in words that match the pattern `plain`.
    `usage` and `meaning` are its line of help.
    After a verb that `ends_secrets`, earlier entries hide nothing. The live table asks for the
    cards of one that `turns_over`, if they are left out.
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
    """Something that is won, such as a round: its verb for a winner, and any for a tie."""

    word: str
    wins: StrEnum
    tie: StrEnum | None = None


class Grammar(NamedTuple, Generic[V]):
    """A game's verbs, and how the cards after them are read.

    `read_cards` is given a verb that takes cards, or None for cards alone, and the words.
    `units` are what can be won by typing only a result, the smallest first. `void` is the verb
    that throws a hand in, and `counts` one that ends it with a count for each player.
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
        """The game's own forms, and the match's."""
        seating = _SEATING if self.players_come_and_go else ()
        return [*self.forms, *seating, *_STOPPING, _SCORE, NOTE]


def bare_form(verb: W, meaning: str, plain: str, *, named: bool) -> Form[W]:
    """A verb that nothing follows. It either needs a name, or takes none."""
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
