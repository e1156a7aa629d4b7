"""Likely play: what the game makes of a line's cards, and throwing a hand in."""

import re

from referee.core.clues import Clues, Cue
from referee.core.entry import Entry, MatchVerb
from referee.language import units
from referee.language.meanings import Meaning
from referee.language.offers import entering, offered
from referee.session.corrections.edits import Correction, RoundResult
from referee.session.session import Session

_OF_A_MATCH_TOO = r"(?i)\b(?:abandon|scrap)"


def play(session: Session, clues: Clues) -> Meaning | None:
    """A move, a deal, a hand or a row. A row may be meant for an earlier round."""
    if not (guess := session.game.guess(session.state, clues)):
        return None
    own, entry = session.game.grammar.units, guess.entries[0]
    if len(own) > 1 and entry.cards and (number := units.looked_back_to(session, clues, own[0])):
        hand, _ = units.places_in(session, clues)
        return offered(session, Correction(RoundResult(number, entry, hand)))
    return entering(session, *guess.entries, remark=guess.remark)


def thrown_in(session: Session, clues: Clues) -> Meaning | None:
    """The hand thrown in, or else the whole match."""
    if not clues.has(Cue.VOID):
        return None
    is_between_hands = not (session.in_play or clues.has(Cue.UNIT))
    is_given_up = is_between_hands and re.search(_OF_A_MATCH_TOO, clues.text)
    if clues.has(Cue.MATCH) or is_given_up:
        return entering(session, Entry(MatchVerb.ABANDON))
    void = session.game.grammar.void
    return entering(session, Entry(void)) if void else None
