"""Lets the players change who dealt, as long as no move has followed the deal."""

from enum import StrEnum

from referee.base.refusal import Refusal
from referee.core.entry import Entry
from referee.session.session import Session


def lone_deal(session: Session) -> tuple[int, Entry[StrEnum]] | None:
    """Returns the number and entry of the deal if no move has followed it, and otherwise None."""
    if not session.in_play or len(entries := session.latest_hand().record.entries) > 1:
        return None
    ((number, entry),) = entries.items()
    has_a_dealer = entry.seat is not None and entry.cards
    return (
        (number, entry)
        if has_a_dealer and not session.notation.forms[entry.verb].turns_over
        else None
    )


def with_way_to_change_the_dealer(session: Session, refusal: Refusal) -> Refusal:
    """Adds how to change the dealer to the refusal of a first move that is out of turn."""
    if not (found := lone_deal(session)):
        return refusal
    number, deal = found
    other = deal._replace(seat=1 - deal.named)
    name, amend = session.notation.name_in(other), f"amend {number} {session.notation.write(other)}"
    return Refusal(
        refusal.code,
        f"If {name} dealt, type `{name} dealt`. If not: {refusal.message}",
        entry=refusal.entry,
        waiver=refusal.waiver,
        in_a_shell=f"In a shell, change the dealer with `{amend}`.",
    )
