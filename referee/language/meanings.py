"""The types for a line typed at the prompt, and for each thing that it can mean."""

from enum import StrEnum
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.cards.card import Cards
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
    # The general answer to a question: the score, whose turn it is, and the last ruling.
    HOW_THINGS_STAND = "how things stand"
    NOTHING = ""


class Command(NamedTuple):
    """A command that was typed, and the `words` after it."""

    name: CommandName
    words: tuple[str, ...] = ()


UNDO, HOW_THINGS_STAND = Command(CommandName.UNDO), Command(CommandName.HOW_THINGS_STAND)


class Entries(NamedTuple):
    """Entries to be saved together, or not at all."""

    entries: Reading[StrEnum]


class Offer(NamedTuple):
    """A guess at what a line `meant`, for the player to confirm. `remark` notes any alternative.

    `leads_to` is the session that accepting it would give, ignoring hidden cards.
    """

    meant: Command | Correction | Entries
    remark: str = ""
    leads_to: Session | None = None


class PredictedRefusal(NamedTuple):
    """A guess at what a line `meant`, with the `refusal` that entering it would get."""

    meant: Correction | Entries
    refusal: Refusal


Meaning = Command | Correction | Entries | Offer | PredictedRefusal | Refusal


class Inquiry(NamedTuple):
    """The open `question` about a `line` that got this `refusal`, after any earlier `answers`."""

    line: Reading[StrEnum]
    refusal: Refusal
    question: str
    answers: Cards = ()


class RefusedLine(NamedTuple):
    """A line that was refused, the entries that it was read as, if any, and the refusal's code."""

    typed: str
    entries: Reading[StrEnum]
    code: Code


class PromptState(NamedTuple):
    """What the prompt remembers from the previous line, such as an offer that awaits Enter."""

    # A declare that was typed without its cards, and now waits for them.
    asking: str = ""
    # The offer that Enter would accept.
    offer: Offer | None = None
    # What `allow` would do.
    waiver: Entries | Correction | None = None
    # The entry last refused. It returns to the prompt if the next change clears the way for it.
    refused: RefusedLine | None = None
    # The line that led to the offer. It stays at the prompt, to be edited or entered again.
    offered_for: str = ""
    # The question "Which card" about the line that was just refused.
    inquiry: Inquiry | None = None


class TypedLine(NamedTuple):
    """A line as it was `typed`, with the session and prompt state that it was typed in.

    `text` is the line after cleaning, and `entry` what the notation read in that, or None.
    """

    session: Session
    typed: str
    text: str
    entry: Entry[StrEnum] | None
    prompt_state: PromptState
