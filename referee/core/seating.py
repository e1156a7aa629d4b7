"""Who is at the table, and in which order they sit."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import listed
from referee.core.players import Players


class Seating(NamedTuple):
    """The `order` in which the players sit, and which of them are `absent` for now.

    A seat is a player's index in the list of players, and never changes. An absent player keeps
    their place in the order, counted from the left: see `session/returning.py`.
    """

    order: tuple[int, ...]
    absent: frozenset[int] = frozenset()

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.order if seat not in self.absent)

    def joined_by(self, seat: int) -> "Seating":
        order = self.order if seat in self.order else (*self.order, seat)
        return Seating(order, self.absent - {seat})

    def left_by(self, seat: int) -> "Seating":
        return Seating(self.order, self.absent | {seat})

    def rearranged(self, present: Sequence[int]) -> "Seating":
        """Returns the seating with the players who are present in this new order."""
        moved = iter(present)
        return self._replace(
            order=tuple(s if s in self.absent else next(moved) for s in self.order)
        )


def check_each_once(named: Sequence[int], present: Sequence[int], players: Players) -> None:
    """Raises Refusal unless `named` lists every seat in `present` exactly once, and no other."""
    for seat in named:
        if seat not in present:
            raise has_left(players[seat])
        if named.count(seat) > 1:
            raise Refusal(Code.UNKNOWN_PLAYER, f"{players[seat]} is named twice. Name each once.")
    if missing := [players[seat] for seat in present if seat not in named]:
        raise Refusal(Code.CARD_NEEDED, f"That leaves out {listed(missing)}. Name all who play.")


def has_left(name: str) -> Refusal:
    return Refusal(Code.OUT_OF_ORDER, f"{name} has left. To play again, `{name}: joins`.")
