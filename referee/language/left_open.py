"""What a refused line leaves open for the next one."""

from referee.base.refusal import Code, Refusal
from referee.language import commands
from referee.language.exact import entries_of, gives_the_cards
from referee.language.meanings import Entries, LeftOpen, Meaning, Offer
from referee.session.corrections.edits import Correction
from referee.session.session import Session


def cards_to_ask_for(session: Session, meant: Meaning, refusal: Refusal) -> str:
    """The declare or show that was refused only for having no cards, or ""."""
    if not isinstance(meant, Entries) or refusal.code is not Code.CARD_NEEDED:
        return ""
    notation, entry = session.notation, meant.entries[0]
    return (
        notation.write(entry) if notation.forms[entry.verb].turns_over and not entry.cards else ""
    )


def after_refusal(
    was: LeftOpen, session: Session, meant: Meaning, typed: str, refusal: Refusal
) -> LeftOpen:
    now = LeftOpen(refused=was.refused)
    if refusal.waiver and isinstance(meant, Correction):
        now = now._replace(waiver=meant._replace(allow=True))
    elif refusal.waiver and isinstance(meant, Entries) and len(meant.entries) == 1:
        now = now._replace(waiver=entries_of(session, refusal.waiver))
    if isinstance(meant, Entries | Refusal) and not commands.named_by(typed):
        asking = was.asking if gives_the_cards(session, was.asking, typed) else ""
        now = now._replace(asking=asking, refused=typed)
    return now


def takes_up(waiting: LeftOpen, meaning: Meaning) -> bool:
    """Whether the line is the waiting offer, or the declare that waited for its cards."""
    meant = meaning.meant if isinstance(meaning, Offer) else meaning
    if waiting.offer:
        return meant == waiting.offer.meant
    return isinstance(meant, Entries) and meant.entries[0].verb in waiting.asking.split()
