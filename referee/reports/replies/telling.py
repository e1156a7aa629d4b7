"""Describes an entry of any game in a sentence."""

from enum import StrEnum

from referee.core.entry import Entry, MatchVerb
from referee.core.match import VOID
from referee.core.record import Step
from referee.reports import summary
from referee.session.session import Session


def tell(session: Session, step: Step[object, StrEnum]) -> str:
    """Describes an entry without naming a hidden card, or returns "" if the view shows it all."""
    verb, name = step.entry.verb, session.notation.name_in(step.entry)
    if not isinstance(verb, MatchVerb):
        return session.game.tell(step)
    match verb:
        case MatchVerb.NOTE:
            return "Noted."
        case MatchVerb.JOINS:
            seat = step.entry.named
            welcome = "" if seat in session.absent else session.game.welcome(step.after, seat)
            return f"{name} joins. {welcome}".strip()
        case MatchVerb.LEAVES:
            return f"{name} leaves, and keeps the points won so far."
        case MatchVerb.RESIGNS:
            return f"{name} resigns."
        case MatchVerb.FINISH:
            return "The match ends as it stands."
        case MatchVerb.ABANDON:
            return "The match ends with no result."
        case MatchVerb.SCORE | MatchVerb.SEATS:
            return summary.remark(session, step.entry)


def last_ruling(session: Session) -> list[str]:
    """Returns a list with a sentence about the latest entry, or [] if the view shows it all."""
    if session.uncounted or session.fault or not session.entries:
        return []
    entry = session.entries[-1]
    told = tell(session, Step(len(session.entries), entry, session.state))
    allowed = "It stands by agreement, marked `allow`." if entry.allow else ""
    if _threw_in_a_hand(session):
        told += f" The {session.game.hand_word} in play is thrown in, and counts for nothing."
    return [" ".join(filter(None, (told, allowed)))] if told or allowed else []


def _threw_in_a_hand(session: Session) -> bool:
    """Returns whether the latest entry finished or resigned the match in the middle of a hand."""
    is_an_end = session.entries[-1].verb in (MatchVerb.FINISH, MatchVerb.RESIGNS)
    if not (is_an_end and session.hand_starts and session.hand_starts[-1].result is VOID):
        return False
    *_, last = session.latest_hand().record.entries.values()
    return last.verb is not session.game.grammar.void


def tell_again(session: Session, number: int) -> str:
    """Describes an earlier entry, or returns "" if it has cards, which may be hidden by now."""
    for hand in session.hands():
        if (entry := hand.record.entries.get(number)) and not entry.cards:
            return tell(session, next(step for step in hand.record.steps if step.number == number))
    return ""


def read_back(session: Session, entry: Entry[StrEnum]) -> str:
    """Describes an entry that is still being typed, so that the player can check it."""
    if entry.verb is MatchVerb.NOTE:
        return "A note for the record"
    if entry.newcomer:
        return f"{entry.newcomer} joins, as a new player"
    if isinstance(entry.verb, MatchVerb):
        return tell(session, Step(session.length + 1, entry, session.state)).removesuffix(".")
    said = session.game.read_back(session.state, entry)
    return f"By agreement: {said}" if said and entry.allow else said
