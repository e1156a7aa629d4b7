"""Gives a player who comes back their old place: after the neighbour whom they followed.

A stored `joins` counts places from the left, and so misplaces them once others have moved. That is
part of the file format, so a new `joins` is followed by a `seats` entry wherever it would be wrong.
"""

from enum import StrEnum

from referee.core.entry import Entry, MatchVerb
from referee.core.seating import Seating
from referee.session.session import Session


def seats_after(session: Session, entry: Entry[StrEnum]) -> list[Entry[StrEnum]]:
    """Returns the `seats` entry that must follow this entry, in a list, or [] if none must."""
    if entry.verb is not MatchVerb.JOINS or entry.seat not in session.absent:
        return []
    present = session.seating.joined_by(entry.named).present
    rightful = tuple(seat for seat in _rightful_order(session) if seat in present)
    return [] if rightful == present else [Entry(MatchVerb.SEATS, seats=rightful)]


def _rightful_order(session: Session) -> list[int]:
    """Returns everybody's seat in order, with those who have left after their old neighbours."""
    order = list(range(len(session.settings.players)))
    seating = Seating(tuple(order))
    for entry in session.entries:
        match entry.verb:
            case MatchVerb.JOINS:
                seating = seating.joined_by(entry.named)
            case MatchVerb.LEAVES:
                seating = seating.left_by(entry.named)
            case MatchVerb.SEATS:
                seating = seating.rearranged(entry.seats)
            case _:
                continue
        order = _moving_together(order, seating)
    return order


def _moving_together(old_order: list[int], seating: Seating) -> list[int]:
    """Returns the new order, in which each absent player moves with the one before them."""
    first: list[int] = []
    groups = {seat: [seat] for seat in seating.present}
    group = first
    for seat in old_order:
        if seat in seating.absent:
            group.append(seat)
        else:
            group = groups[seat]
    return first + [seat for group in groups.values() for seat in group]
