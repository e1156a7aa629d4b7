"""Saying what Enter would do, while a line is still being typed.

It uses only what anybody can see, so it is no way to probe for a hidden card.
"""

from referee.base.refusal import Code, Refusal
from referee.cli.live import commands
from referee.cli.live.commands import Command
from referee.cli.live.meaning import Entries, Meaning
from referee.cli.live.offers import Offer
from referee.cli.refusals import at_the_prompt
from referee.reports import telling
from referee.reports.corrections import asked
from referee.session import replay
from referee.session.edits import Correction
from referee.session.session import Session

# A conflict may depend on a hidden card, and whose turn it is is part of the read-back itself.
_NOT_FORETOLD = (Code.CARD_CONFLICT, Code.OUT_OF_TURN)


def read_back(session: Session, meaning: Meaning, typed: str) -> str:
    match meaning:
        case Entries():
            return _entries(session, meaning)
        case Correction():
            return asked(session, meaning.edit)
        case Offer(line, _):
            return f"Not certain: Enter will offer `{line}`"
        case Command("undo"):
            return "Take back the last entry"
        case Command(spelled):
            name = commands.named_by(spelled)
            said = commands.COMMANDS[name].worded(session).meaning if name else ""
            return said[:1].upper() + said[1:]
        case Refusal():
            is_advice = meaning.code is Code.UNREADABLE or commands.named_by(typed)
            return at_the_prompt(meaning.message) if is_advice and not meaning.entry else ""


def _entries(session: Session, meaning: Entries) -> str:
    """The entries in words. If they are complete and sure to be refused, the reason instead."""
    said = "; ".join(telling.read_back(session, entry) for entry in meaning.entries)
    try:
        replay.enter(session, *meaning.texts)
    except Refusal as refusal:
        is_unfinished = refusal.code is Code.CARD_NEEDED and said.endswith("…")
        if said and not is_unfinished and refusal.code not in _NOT_FORETOLD:
            return at_the_prompt(refusal.message).partition(". ")[0].removesuffix(".")
    return said
