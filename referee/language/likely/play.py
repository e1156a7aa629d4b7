"""Likely play: what the game makes of a line's cards, and throwing a hand in."""

from referee.core.clues import Clues, Cue
from referee.core.entry import Entry
from referee.language import units
from referee.language.meanings import Meaning
from referee.language.offers import entering, offered
from referee.session.corrections.edits import Correction, RoundResult
from referee.session.session import Session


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
    void = session.game.grammar.void if clues.has(Cue.VOID) else None
    return entering(session, Entry(void)) if void else None
