"""Converts a real table and its moves to the abstract positions that the search works on."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from referee.cards.card import Cards
from referee.games.standoff.entries import Verb
from referee.games.standoff.face_down import Hidden
from referee.games.standoff.review.lookahead import (
    NOT_BLOCKED,
    UNSEEN,
    Action,
    Move,
    Position,
    hand_of,
)
from referee.games.standoff.scoring import Scorer
from referee.games.standoff.state import InPlay

# If a player's face-down cards could lie in more ways than this, the move is not judged.
_MOST_POSSIBILITIES = 6

FaceDownCards = tuple[Hidden, ...]


class Play(NamedTuple):
    """A move in real cards, in which `new` takes the place of `old`. None is an unseen card."""

    action: Action
    old: Hidden
    new: Hidden

    @property
    def verb(self) -> Verb:
        return Verb[self.action.name]

    @property
    def cards(self) -> Cards:
        return tuple(card for card in (self.old, self.new) if card)


class Situation:
    """What the players had seen before one move.

    After an unseen discard the face-down cards are uncertain, so it may stand for several
    positions.
    """

    def __init__(self, scorer: Scorer, table: InPlay) -> None:
        self.table = table
        self.seats = table.to_move, 1 - table.to_move
        self._scorer = scorer
        self.face_down = [_possibilities(table, seat) for seat in self.seats]

    @property
    def identity(self) -> object:
        """A hashable key that is equal for tables with the same cards, in any order."""
        table = self.table
        hands = map(frozenset, (*table.face_up, *self.face_down))
        return *hands, table.to_move, table.blocked, table.seen, table.draw_pile

    @cached_property
    def groups(self) -> list[str]:
        """The suits or colours worth searching: those of which a hand has two cards, or a joker."""
        groups: set[str] = set()
        for seat, possibilities in zip(self.seats, self.face_down, strict=True):
            cards = set(self.table.face_up[seat]).union(*possibilities)
            held = Counter(group for card in cards if card for group in self._scorer.groups(card))
            groups.update(group for group, count in held.items() if count > 1)
            groups.update(c for card in cards if card and card.suit is None for c in card.colours)
        return sorted(groups)

    def kind_of(self, card: Hidden) -> int:
        if card is None:
            return UNSEEN
        own = self._scorer.groups(card)
        return sum(1 << bit for bit, group in enumerate(self.groups) if group in own)

    def move_of(self, play: Play) -> Move:
        return Move(play.action, self.kind_of(play.old), self.kind_of(play.new))

    def positions(self) -> Iterator[tuple[FaceDownCards, Position]]:
        """Yields (the mover's face-down cards, position) for each way that the cards may lie."""
        table, unseen = self.table, Counter[int]()
        for card, count in self._scorer.sorts_outside(table.seen):
            unseen[self.kind_of(card)] += count
        blocked = self.kind_of(table.blocked) if table.blocked else NOT_BLOCKED
        for face_down in product(*self.face_down):
            mover, other = (
                hand_of([*map(self.kind_of, table.face_up[seat])], [*map(self.kind_of, cards)])
                for seat, cards in zip(self.seats, face_down, strict=True)
            )
            yield (
                face_down[0],
                Position(mover, other, blocked, tuple(sorted(unseen.items())), table.draw_pile),
            )


def legal_plays(table: InPlay, face_down: FaceDownCards) -> list[Play]:
    """Returns the legal moves of the player to move, who has these cards face-down."""
    mine, theirs = table.face_up[table.to_move], table.face_up[1 - table.to_move]
    hidden = sorted(set(face_down), key=str)
    plays = [
        Play(Action.SWAP, old, new) for old in mine for new in theirs if new is not table.blocked
    ]
    plays += [Play(Action.FLIP, old, new) for old in mine for new in hidden]
    if table.draw_pile:
        plays += [Play(Action.DISCARD, old, None) for old in mine]
        plays += [Play(Action.DISCARD_DOWN, old, None) for old in hidden]
    return plays


def _possibilities(table: InPlay, seat: int) -> list[FaceDownCards]:
    """Returns each set of cards that the player may have face-down, or [] if too many are."""
    face_down = table.face_down[seat]
    if len(face_down.pools) > _MOST_POSSIBILITIES:
        return []
    some = list(islice(face_down.possibilities(), _MOST_POSSIBILITIES**2))
    distinct = list({tuple(sorted(cards, key=str)): None for cards in some})
    return (
        distinct
        if len(distinct) <= _MOST_POSSIBILITIES and len(some) < _MOST_POSSIBILITIES**2
        else []
    )
