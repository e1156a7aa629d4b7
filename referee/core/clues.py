"""The parts recognised in a line of free text: names, cards, numbers and keywords."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum, StrEnum, auto
from typing import Generic, NamedTuple

from referee.cards.card import Card, Cards, Suit
from referee.core.entry import Reading, V


class Cue(Enum):
    """A kind of word in free text, such as a player's name or a word for winning.

    `language/clues/cues.py` lists the words of each kind. A game may add kinds of its own.
    """

    # Recognised from the match's players and cards, and not from a list of words.
    NAME = auto()
    CARD = auto()
    RANK = auto()
    SUIT = auto()
    NUMBER = auto()
    UNIT = auto()
    UNITS = auto()
    PLACE = auto()
    UNKNOWN = auto()
    # Linking words.
    TO = auto()
    BY = auto()
    AGAINST = auto()
    IT = auto()
    WAS = auto()
    NOT = auto()
    BUT = auto()
    # Who won.
    WON = auto()
    GOT = auto()
    POINT = auto()
    BEAT = auto()
    LOST = auto()
    CLAIMED = auto()
    FAILED = auto()
    NOBODY = auto()
    VOID = auto()
    CONCEDES = auto()
    # Corrections.
    MEND = auto()
    MISSED = auto()
    LAST = auto()
    REVERSED = auto()
    UNDO = auto()
    REDO = auto()
    RENAME = auto()
    # The match.
    MATCH = auto()
    JOINS = auto()
    LEAVES = auto()
    SEATS = auto()
    PILES = auto()
    TARGET = auto()
    BEST_OF = auto()
    LONGER = auto()
    MORE = auto()
    FINISH = auto()
    GOODNIGHT = auto()
    REMATCH = auto()
    # Questions, requests and wishes.
    HEDGE = auto()
    ASKING = auto()
    REQUEST = auto()
    STANDING = auto()
    TABLE = auto()
    HELP = auto()
    RULES = auto()
    PRINT = auto()


class Clue(NamedTuple):
    """A recognised word or phrase at `text[start:end]`, with every `Cue` that it may be.

    It is `denied` if it follows a "not", and `is_weak` if the word is common in idle talk too. A
    phrase such as "round 3" has both a `unit` and a `number`.
    """

    start: int
    end: int
    clause: int
    cues: frozenset[Enum]
    seat: int | None = None
    card: Card | None = None
    rank: str = ""
    suit: Suit | None = None
    number: int = 0
    unit: str = ""
    is_possessive: bool = False
    is_slip: bool = False
    is_misspelt: bool = False
    is_weak: bool = False
    denied: bool = False

    def tells(self, *cues: Enum) -> bool:
        """Returns whether the clue is of any of these kinds."""
        return not self.cues.isdisjoint(cues)

    @property
    def is_a_move(self) -> bool:
        """Whether the clue is one of the game's own verbs, such as "swap" or "flip".

        Those are the cues that are strings.
        """
        return any(isinstance(cue, StrEnum) for cue in self.cues)

    def one_of(self, cards: Iterable[Card]) -> Card | None:
        """Returns the one card among these that the clue names, in full or by rank or suit alone.

        Returns None if it names none of them, or could name several.
        """
        if self.card:
            return self.card if self.card in cards else None
        fitting = {c for c in cards if self.rank == c.rank or (self.suit and self.suit == c.suit)}
        return fitting.pop() if len(fitting) == 1 else None


class Guess(NamedTuple, Generic[V]):
    """A game's best reading of a free-text line, with an optional `remark` about an alternative."""

    entries: Reading[V]
    remark: str = ""


class Clues:
    """The clues found in one line, in order. Negated ones ("not Bob") are only in `denied`."""

    def __init__(self, text: str, found: Sequence[Clue]) -> None:
        self.text = text
        self.denied = [clue for clue in found if clue.denied]
        self._all = found
        self._said = [clue for clue in found if not clue.denied]

    def __iter__(self) -> Iterator[Clue]:
        return iter(self._said)

    def of(self, *cues: Enum) -> list[Clue]:
        return [clue for clue in self._said if clue.tells(*cues)]

    def has(self, *cues: Enum) -> bool:
        return bool(self.of(*cues))

    def has_only(self, *cues: Enum) -> bool:
        return len(self.of(*cues)) == len(self._said)

    @property
    def cards(self) -> Cards:
        return tuple(dict.fromkeys(clue.card for clue in self._said if clue.card))

    @property
    def seats(self) -> list[int]:
        return list(dict.fromkeys(clue.seat for clue in self._said if clue.seat is not None))

    @property
    def numbers(self) -> list[int]:
        return [clue.number for clue in self.of(Cue.NUMBER)]

    def words_of(self, clue: Clue) -> str:
        return self.text[clue.start : clue.end]

    def in_clause(self, clause: int) -> "Clues":
        return Clues(self.text, [clue for clue in self._all if clue.clause == clause])

    def before(self, clue: Clue) -> list[Clue]:
        """Returns the earlier clues in the same clause, the nearest first."""
        return [c for c in self._all[::-1] if c.clause == clue.clause and c.start < clue.start]

    def after(self, clue: Clue) -> list[Clue]:
        return [c for c in self._all if c.clause == clue.clause and c.start > clue.start]

    def subject_of(self, verb: Clue) -> Clue | None:
        """Returns the name, or "nobody", that is the verb's subject, or None if the line has none.

        The nearest one in the verb's clause wins, and one before the verb is preferred.
        """
        earlier = [clue for clue in self._said[::-1] if clue.start < verb.start]
        near = (*self.before(verb), *self.after(verb), *earlier, *self._said)
        return next((c for c in near if c.tells(Cue.NAME, Cue.NOBODY) and not c.denied), None)

    def shared_out(
        self, things: Sequence[Clue], owners: Sequence[int | None], but: Collection[Clue] = ()
    ) -> list[Sequence[Clue]]:
        """Splits the cards or numbers in `things` into equal groups, and returns one per owner.

        An owner is a seat, or None for Crossfire's neutral card. A group goes to the name beside it
        in the line, ignoring the names in `but`. The remaining groups go to the remaining owners in
        order.
        """
        size = len(things) // len(owners)
        shares = [things[start : start + size] for start in range(0, len(things), size)]
        names = [c for c in self.of(Cue.NAME, Cue.NOBODY) if c.seat in owners and c not in but]
        ends = [-1, *(share[-1].start for share in shares)]
        starts = [*(share[0].start for share in shares), len(self.text)]
        gaps = [[c for c in names if a < c.start < b] for a, b in zip(ends, starts, strict=True)]
        ends_in_a_name = any(name.clause == things[-1].clause for name in gaps[-1])

        owned: dict[int | None, Sequence[Clue]] = {}
        for share, before, after in zip(shares, gaps, gaps[1:], strict=False):
            owner = next((name for name in before[::-1] if name.seat not in owned), None)
            if after and after[0].clause == share[-1].clause and after[0].seat not in owned:
                is_spare = ends_in_a_name or len(after) > 1
                is_free = is_spare or not set(things).intersection(self.after(after[0]))
                if is_free and (not owner or self.before(after[0])[0].tells(Cue.TO)):
                    owner = after[0]
            if owner:
                owned[owner.seat] = share
        left_over = (s for s in shares if not any(s is taken for taken in owned.values()))
        return [owned.get(owner) or next(left_over) for owner in owners]
