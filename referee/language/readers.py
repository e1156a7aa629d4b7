"""Decides what a line at the prompt means, and what state it leaves for the next line."""

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.core.notation.words import too_long
from referee.language import commands
from referee.language.exact import entries_of, exact_meaning, gives_the_cards, line_at
from referee.language.meanings import (
    Command,
    CommandName,
    Entries,
    Meaning,
    Offer,
    PromptState,
    RefusedLine,
)
from referee.language.own_words import for_a_person
from referee.language.typing_habits import without_full_stop
from referee.session.corrections.edits import Correction
from referee.session.session import Session

_LONGEST_LINE = limits.ENTRY_LENGTH + len(f"amend {limits.ENTRIES} --insert ")
# Longer lines are not guessed at. It is twice a Crossfire round for ten, with every card in words.
_MOST_OWN_WORDS = 120


def meaning_of(session: Session, typed: str, prompt_state: PromptState, *, person: bool) -> Meaning:
    """Returns the line's meaning, which may be a Refusal.

    Free text is guessed at only if a `person` is at a terminal to confirm the guess.
    """
    if len(typed) > _LONGEST_LINE:
        return too_long()
    is_the_offer = prompt_state.offer and typed == prompt_state.offered_for
    if person and not is_the_offer:
        typed = without_full_stop(typed, session.players)
    line = line_at(session, typed, prompt_state)
    exact = exact_meaning(line)
    if not person or is_the_offer or len(typed.split()) > _MOST_OWN_WORDS:
        return exact
    try:
        return for_a_person(line, exact)
    except Refusal as refusal:
        return refusal


def cards_to_ask_for(session: Session, meant: Meaning, refusal: Refusal) -> str:
    """Returns the text of a declare or show that lacks only its cards, or "" for any other."""
    if not isinstance(meant, Entries) or refusal.code is not Code.CARD_NEEDED:
        return ""
    notation, entry = session.notation, meant.entries[0]
    return (
        notation.write(entry) if notation.forms[entry.verb].turns_over and not entry.cards else ""
    )


def after_refusal(
    was: PromptState, session: Session, meant: Meaning, typed: str, refusal: Refusal
) -> PromptState:
    now = PromptState(refused=was.refused)
    if refusal.waiver and isinstance(meant, Correction):
        now = now._replace(waiver=meant._replace(allow=True))
    elif refusal.waiver and isinstance(meant, Entries) and len(meant.entries) == 1:
        now = now._replace(waiver=entries_of(session, refusal.waiver))
    if isinstance(meant, Entries | Refusal) and not commands.named_by(typed):
        asking = was.asking if gives_the_cards(session, was.asking, typed) else ""
        entries = meant.entries if isinstance(meant, Entries) else ()
        whole = f"{asking} {typed}".strip()
        now = now._replace(asking=asking, refused=RefusedLine(whole, entries, refusal.code))
    return now


def accepts_pending(waiting: PromptState, meaning: Meaning) -> bool:
    """Returns whether the line accepts the pending offer, or completes the pending declare."""
    if waiting.inquiry:
        return meaning == Command(CommandName.ALLOW) and bool(waiting.waiver)
    meant = meaning.meant if isinstance(meaning, Offer) else meaning
    if waiting.offer:
        return meant == waiting.offer.meant
    return isinstance(meant, Entries) and meant.entries[0].verb in waiting.asking.split()
