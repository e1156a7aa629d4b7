"""Offers to correct an earlier typo that makes a player's final cards conflict with the record.

Unlike other offers, this one looks at face-down cards. So it is made only after the line has been
entered and refused, and never while it is being typed.
"""

from contextlib import suppress
from operator import attrgetter

from referee.base.refusal import Code, Refusal
from referee.cards.card import Card
from referee.language.meanings import Entries, Meaning, Offer
from referee.session import replay
from referee.session.corrections.apply import corrected
from referee.session.corrections.edits import CardChanged, Correction
from referee.session.session import Session

# A slip of the fingers mostly gets a card's suit wrong, or else its rank, but not both.
_WHAT_A_SLIP_KEEPS = (attrgetter("rank"), attrgetter("suit"))


def offer_to_mend(session: Session, meant: Meaning, refusal: Refusal) -> Offer | None:
    """Returns an offer to fix one earlier card and enter the line, or None unless just one fits."""
    if not isinstance(meant, Entries) or refusal.code is not Code.CARD_CONFLICT or session.fault:
        return None
    accepted = meant.entries[: (refusal.entry or 0) - session.length - 1]
    state = replay.with_entries(session, *accepted).state
    slips = session.game.possible_slips(state, meant.entries[len(accepted)])
    for kept in _WHAT_A_SLIP_KEEPS:
        alike = (slip for slip in slips if kept(slip[0]) == kept(slip[1]))
        if mends := list(filter(None, (_mend(session, meant, *slip) for slip in alike))):
            remark = "That does not fit this hand's entries. Check the cards that were turned over."
            return Offer(mends[0], remark) if len(mends) == 1 else None
    return None


def _mend(session: Session, meant: Entries, wrong: Card, right: Card) -> Correction | None:
    correction = Correction(CardChanged(wrong.name, right.name, then=meant.entries))
    with suppress(Refusal):
        corrected(session, correction)
        return correction
    return None
