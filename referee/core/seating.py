"""Who is at the table, and in which order they sit."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import listed
from referee.core.players import Players


class Seating(NamedTuple):
    """Every seat in the `order` of sitting, and those that are `absent` for now.

    A seat's number says who a player is, by when they first came. It never changes. Somebody who is
    absent keeps their place in the order, and takes it again on coming back.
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
        moved = iter(present)
        return self._replace(
            order=tuple(s if s in self.absent else next(moved) for s in self.order)
        )


def check_each_once(named: Sequence[int], present: Sequence[int], players: Players) -> None:
    """Refuses a list that is not just those who are present, each once."""
    for seat in named:
        if seat not in present:
            raise has_left(players[seat])
        if named.count(seat) > 1:
            raise Refusal(Code.UNKNOWN_PLAYER, f"{players[seat]} is named twice. Name each once.")
    if missing := [players[seat] for seat in present if seat not in named]:
        raise Refusal(Code.CARD_NEEDED, f"That leaves out {listed(missing)}. Name all who play.")


def has_left(name: str) -> Refusal:
    return Refusal(Code.OUT_OF_ORDER, f"{name} has left. To play again, `{name}: joins`.")
