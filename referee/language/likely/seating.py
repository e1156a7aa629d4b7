"""Guesses at lines about where people sit, such as "Gran joins between Lily and Tom".

"Tom and Max swap seats" is another.
"""

import re

from referee.core.clues import Clues, Cue
from referee.core.entry import Entry, MatchVerb
from referee.core.notation.words import unreadable
from referee.language.clues.picking import extract_clues
from referee.language.likely.the_match import coming_and_going
from referee.language.meanings import Entries, Meaning, Offer
from referee.language.offers import entering
from referee.session.session import Session

_BESIDE = r"(?i)\b(between|after|behind|next to|beside|before|in front of) "
_AHEAD = ("before", "in front of")


def seating(session: Session, clues: Clues) -> Meaning | None:
    if not session.game.grammar.players_come_and_go or clues.has(Cue.WON, Cue.NOBODY):
        return None
    beside = re.search(_BESIDE, clues.text)
    if beside and any(name.start == beside.end() for name in clues.of(Cue.NAME)):
        return _beside_another(session, clues, beside)
    if not clues.has(Cue.SEATS) or (clues.has(Cue.UNKNOWN) and len(clues.seats) > 2):
        return None
    order = [name.seat for name in clues if name.seat is not None]
    if len(order) == 2 and re.search(r"(?i)\b(?:sw[aoi]|chang|trad)", clues.text):
        other = dict(zip(order, order[::-1], strict=True))
        order = [other.get(seat, seat) for seat in session.seats]
    return entering(session, _seats(order)) if len(order) >= len(session.seats) else None


def _beside_another(session: Session, clues: Clues, beside: re.Match[str]) -> Meaning | None:
    """Reads a line in which somebody joins or moves "between", "after" or "before" others."""
    mover = next(extract_clues(session, clues.text[: beside.start()]))
    table, entries = session, Entries(())
    if joining := coming_and_going(session, mover):
        if not (isinstance(joining, Offer) and isinstance(joining.meant, Entries)):
            return joining
        table, entries = joining.leads_to or session, joining.meant
    moving = [seat for seat in table.seats if seat not in session.seats] or mover.seats[:1]
    order = [seat for seat in table.seats if seat not in moving]
    named = (name.seat for name in clues.of(Cue.NAME) if name.start >= beside.end())
    places = sorted(order.index(seat) for seat in named if seat in order)
    is_moving = joining or mover.has(Cue.SEATS) or re.search(r"(?i)\b(?:mov|goes)", mover.text)
    if not (moving and places and is_moving):
        return None
    if len(places) > 1 and places not in ([places[0], places[0] + 1], [0, len(order) - 1]):
        raise unreadable("Those two do not sit side by side. Type `seats NAMES`, with them all.")
    is_round_the_table = places[-1] - places[0] > 1
    place = len(order) if is_round_the_table else places[0] + (beside[1].lower() not in _AHEAD)
    order[place:place] = moving
    return entering(session, *entries.entries, _seats(order))


def _seats(order: list[int]) -> Entry[MatchVerb]:
    return Entry(MatchVerb.SEATS, seats=tuple(order))
