"""When a result that is said in words can mean one thing only, at this table."""

import re
from enum import StrEnum

from referee.base.text import fold
from referee.core.entry import Entry, Unit
from referee.language import units
from referee.language.sure.spoken import Spoken, hear
from referee.session.session import Session

_WRITTEN_FORM = r"[:：]\s*wins\b"
_TAKING_A_CARD = r"\b(?:takes?|took|gets?|got) (?:another(?: one)?|.*['’]s(?: one)?)\W*$"


def heard(session: Session, text: str) -> Spoken | None:
    """The result that the line says, unless it is in the written form, which means what it says."""
    if not session.game.grammar.units or re.search(_WRITTEN_FORM, fold(text)):
        return None
    return hear(session, text) or _as_notated(session, text)


def _as_notated(session: Session, text: str) -> Spoken | None:
    """A win that only the notation can read, as it may be with a name such as "Jo's Dad"."""
    entry, own = session.notation.try_read(text), session.game.grammar.units
    if not entry or entry.allow or all(entry.verb is not unit.wins for unit in own):
        return None
    named = [unit.word for unit in own if re.search(rf"\b{unit.word}\b", fold(text))]
    return Spoken(entry.seat, "PW", "".join(named[:1]), scores=entry.scores)


def sure_result(session: Session, said: Spoken, text: str) -> Entry[StrEnum] | None:
    """The entry, if the result is beyond doubt a new one."""
    unit = _sure_unit(session, said)
    if unit is None or not has_sure_winner_and_scores(session, said, unit):
        return None
    done, coming = units.finished(session, unit), units.coming(session, unit)
    if said.mends and (done or (not said.unit and session.score.played)):
        return None
    is_past = said.mends or (said.is_past and coming <= done)
    if said.number is not None and (said.number != coming or is_past):
        return None
    may_be_a_move = session.in_play and len(session.game.grammar.units) == 1
    return None if may_be_a_move and re.search(_TAKING_A_CARD, fold(text)) else said.entry(unit)


def _sure_unit(session: Session, said: Spoken) -> Unit | None:
    smallest, *larger = session.game.grammar.units
    if said.unit:
        return units.own_unit(session, said.unit)
    if said.is_bare_name and not said.mends:
        return smallest if session.view().quick_result else None
    is_plain = said.mends or (session.in_play and said.shape != "T")
    return smallest if is_plain or not larger else None


def has_sure_winner_and_scores(session: Session, said: Spoken, unit: Unit) -> bool:
    if said.is_doubtful or (said.scores and not session.notation.scored):
        return False
    return in_seat_order(session, said, unit) == said.scores


def in_seat_order(session: Session, said: Spoken, unit: Unit) -> tuple[int, ...]:
    """The scores by seat. Of two with no names the winner has the first, if play allows that."""
    winner = said.winner
    if said.by_name or winner is None or len(said.scores) != 2 or len(session.players) != 2:
        return said.scores
    own_first = said.scores[:: -1 if winner else 1]
    orders = own_first, own_first[::-1]
    doubt = session.game.doubt_about_scores
    return next((s for s in orders if not doubt(Entry(unit.wins, winner, scores=s))), own_first)
