"""What a line typed at the prompt means. Reading it back and entering it both start here."""

from referee.base import limits
from referee.base.refusal import Refusal
from referee.core.notation.words import too_long
from referee.language.exact import exact_meaning, line_at
from referee.language.meanings import LeftOpen, Meaning
from referee.language.own_words import for_a_person
from referee.language.typing_habits import without_full_stop
from referee.session.session import Session

_LONGEST_LINE = limits.ENTRY_LENGTH + len(f"amend {limits.ENTRIES} --insert ")
# Twice what a row of ten players takes, with every card in words.
_MOST_OWN_WORDS = 120


def meaning_of(session: Session, typed: str, left_open: LeftOpen, *, person: bool) -> Meaning:
    """What the line means. Only a `person` at a terminal is offered a guess."""
    if len(typed) > _LONGEST_LINE:
        return too_long()
    is_the_offer = left_open.offer and typed == left_open.offer.line
    if person and not is_the_offer:
        typed = without_full_stop(typed, session.players)
    line = line_at(session, typed, left_open)
    exact = exact_meaning(line)
    if not person or is_the_offer or len(typed.split()) > _MOST_OWN_WORDS:
        return exact
    try:
        return for_a_person(line, exact)
    except Refusal as refusal:
        return refusal
