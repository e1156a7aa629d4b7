"""Computes each player's exact chance of five matching cards within the next few moves.

It assumes that nobody forgets a card. Rank does not matter here, so a card is reduced to its
*kind*: a bit mask of the suits or colours that it counts in.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

# Values are compared to this many decimals, so that rounding errors never break a tie.
DECIMALS = 9

UNSEEN = -1
NOT_BLOCKED = -2

# The two face-up kinds, then the three face-down ones. Each part is sorted.
Holding = tuple[int, ...]
# How many unseen cards there are of each kind.
Unseen = tuple[tuple[int, int], ...]


class Action(Enum):
    SWAP = auto()
    DISCARD = auto()
    FLIP = auto()
    DISCARD_DOWN = auto()


class Move(NamedTuple):
    """A move in which a card of kind `new` takes the place of one of kind `old`."""

    action: Action
    old: int
    new: int


class Position(NamedTuple):
    mover: Holding
    other: Holding
    blocked: int
    unseen: Unseen
    draw_pile: int


def hand_of(face_up: list[int], face_down: list[int]) -> Holding:
    return *sorted(face_up), *sorted(face_down)


def outcomes(position: Position, move: Move) -> list[tuple[float, Position]]:
    """Returns each (chance, position) that the move can lead to, with the opponent to move."""
    mover, other, _, unseen, pile = position
    action, old, new = move
    if action is Action.SWAP:
        given, taken = _with_face_up(other, new, old), _with_face_up(mover, old, new)
        return [(1.0, Position(given, taken, new, unseen, pile))]
    if action is not Action.FLIP:
        pile -= 1
    if action is Action.DISCARD_DOWN:
        return [(1.0, Position(other, _with_face_down(mover, old, new), NOT_BLOCKED, unseen, pile))]
    if action is Action.FLIP:
        mover = _with_face_down(mover, new, old)
    return [
        (chance, Position(other, _with_face_up(mover, old, kind), NOT_BLOCKED, left, pile))
        for chance, kind, left in (_draws(unseen) if new == UNSEEN else [(1.0, new, unseen)])
    ]


def moves(position: Position) -> Iterator[Move]:
    """Yields the legal moves. Swaps come first, since they most often cut a search short."""
    mover, other, blocked, _, pile = position
    first, second = other[:2]
    free = {second} if first == blocked else {first} if second == blocked else {first, second}
    for old in dict.fromkeys(mover[:2]):
        yield from (Move(Action.SWAP, old, new) for new in free)
    yield from _own_moves(mover, can_draw=pile > 0)


@lru_cache(maxsize=4096)
def _own_moves(hand: Holding, *, can_draw: bool) -> list[Move]:
    face_up, face_down = dict.fromkeys(hand[:2]), dict.fromkeys(hand[2:])
    found = [Move(Action.FLIP, old, new) for old in face_up for new in face_down]
    if can_draw:
        found += [Move(Action.DISCARD, old, UNSEEN) for old in face_up]
        found += [Move(Action.DISCARD_DOWN, old, UNSEEN) for old in face_down]
    return found


class Lookahead:
    """An expectimax search for the value of a move or position, to the player who is to move.

    Making five first is worth `stake`, and the opponent's doing so costs `loss`. With both at 1, a
    value is the chance of winning minus the chance of losing. With one at 0, it is the chance of
    five that one player can guarantee.
    """

    def __init__(self) -> None:
        self._known: dict[tuple[Position, int, int, int], float] = {}

    def of_move(
        self, position: Position, move: Move, plies: int, stake: int = 1, loss: int = 1
    ) -> float:
        """Returns the move's value, looking `plies` moves ahead, of which this one is the first."""
        value = 0.0
        for chance, after in outcomes(position, move):
            if not distance(after.other):
                value += chance * stake
            elif not distance(after.mover):
                value -= chance * loss
            elif plies > 1:
                value -= chance * self.of_position(after, plies - 1, loss, stake)
        return value

    def of_position(self, position: Position, plies: int, stake: int, loss: int) -> float:
        # Either player can always flip, which gives nothing away, so whoever is too far from five
        # to get there by their own moves does not get there at all.
        can_win = stake and distance(position.mover) <= (plies + 1) // 2
        can_lose = loss and distance(position.other) <= plies // 2
        if not (can_win or can_lose):
            return 0.0
        key = position, plies, stake, loss
        if key not in self._known:
            best, ceiling = (-loss if can_lose else 0.0), (stake if can_win else 0)
            for move in moves(position):
                if can_lose or _reach(position.mover, move) <= (plies - 1) // 2:
                    best = max(best, self.of_move(position, move, plies, stake, loss))
                    if best >= ceiling:
                        break
            self._known[key] = best
        return self._known[key]


@lru_cache(maxsize=65536)
def distance(hand: Holding) -> int:
    """Returns the fewest moves that could turn the hand into five matching cards, all seen."""
    return min((steps for steps, _ in _distances(hand)), default=len(hand))


def groups_within(hand: Holding, moves_left: int) -> list[int]:
    """Returns the bit of each suit or colour in which five can be made within so many moves."""
    return [group for steps, group in _distances(hand) if steps <= moves_left]


def _distances(hand: Holding) -> Iterator[tuple[int, int]]:
    held = reduce(or_, (kind for kind in hand if kind != UNSEEN))
    for group in (1 << bit for bit in range(held.bit_length()) if held >> bit & 1):
        # A wrong face-down card has to come up, or be thrown, before its successor can be seen.
        face_down = (1 if kind == UNSEEN else 0 if kind & group else 2 for kind in hand[2:])
        yield sum(not kind & group for kind in hand[:2]) + sum(face_down), group


@lru_cache(maxsize=65536)
def _reach(hand: Holding, move: Move) -> int:
    """Returns the hand's `distance` after the move, assuming the luckiest possible new card."""
    action, old, new = move
    if action is Action.DISCARD_DOWN:
        return distance(_with_face_down(hand, old, new))
    if action is Action.FLIP:
        hand = _with_face_down(hand, new, old)
    wild = reduce(or_, (kind for kind in hand if kind != UNSEEN))
    return distance(_with_face_up(hand, old, wild if new == UNSEEN else new))


@lru_cache(maxsize=65536)
def _with_face_up(hand: Holding, old: int, new: int) -> Holding:
    return hand_of([hand[1] if hand[0] == old else hand[0], new], list(hand[2:]))


@lru_cache(maxsize=65536)
def _with_face_down(hand: Holding, old: int, new: int) -> Holding:
    face_down = list(hand[2:])
    face_down[face_down.index(old)] = new
    return hand_of(list(hand[:2]), face_down)


@lru_cache(maxsize=4096)
def _draws(unseen: Unseen) -> list[tuple[float, int, Unseen]]:
    """Returns (chance, kind, cards still unseen) for each kind that the next new card may be."""
    total = sum(count for _, count in unseen)
    return [
        (count / total, kind, (*unseen[:place], (kind, count - 1), *unseen[place + 1 :]))
        for place, (kind, count) in enumerate(unseen)
        if count
    ]
