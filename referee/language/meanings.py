"""A typed line, and what it can turn out to mean."""

from enum import StrEnum
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.core.entry import Entry, Reading
from referee.session.corrections.edits import Correction
from referee.session.session import Session


class CommandName(StrEnum):
    """The commands of the prompt. Most are typed as their value."""

    UNDO = "undo"
    FIX = "fix"
    WHY = "why"
    REDO = "redo"
    ALLOW = "allow"
    AMEND = "amend"
    RENAME = "rename"
    EXTEND = "extend"
    REMATCH = "rematch"
    REVIEW = "review"
    STATS = "stats"
    EXPORT = "export"
    LOG = "log"
    RULES = "rules"
    STATUS = "status"
    HELP = "help"
    QUIT = "quit"
    # The score, the turn and the last ruling answer most questions.
    HOW_THINGS_STAND = "how things stand"
    NOTHING = ""


class Command(NamedTuple):
    """A command that was typed, and the `words` after it."""

    name: CommandName
    words: tuple[str, ...] = ()


UNDO, HOW_THINGS_STAND = Command(CommandName.UNDO), Command(CommandName.HOW_THINGS_STAND)


class Entries(NamedTuple):
    """What is to be entered, all or none."""

    entries: Reading[StrEnum]


class Offer(NamedTuple):
    """What a line probably `meant`, with any `remark` on what else it might mean.

    `leads_to` is the match once the offer is taken, as far as the cards in sight can tell.
    """

    meant: Command | Correction | Entries
    remark: str = ""
    leads_to: Session | None = None


class PredictedRefusal(NamedTuple):
    """What was probably `meant`, and the `refusal` that it would meet."""

    meant: Correction | Entries
    refusal: Refusal


Meaning = Command | Correction | Entries | Offer | PredictedRefusal | Refusal


class RefusedLine(NamedTuple):
    """A line that was refused, the entries that it was read as, if any, and the refusal's code."""

    typed: str
    entries: Reading[StrEnum]
    code: Code


class PromptState(NamedTuple):
    """What the last line left open. Every line replaces it."""

    # A declare that was typed without its cards, and now waits for them.
    asking: str = ""
    # What Enter would take.
    offer: Offer | None = None
    # What `allow` would do.
    waiver: Entries | Correction | None = None
    # The entry last refused. It returns to the prompt if the next change clears the way for it.
    refused: RefusedLine | None = None
    # The line that led to the offer. It stays at the prompt, to be edited or entered again.
    offered_for: str = ""


class TypedLine(NamedTuple):
    """A line as it was `typed`, and the table that it was typed at.

    `entry` is what the notation makes of it, if anything, and `text` the form in which it did so.
    """

    session: Session
    typed: str
    text: str
    entry: Entry[StrEnum] | None
    prompt_state: PromptState
