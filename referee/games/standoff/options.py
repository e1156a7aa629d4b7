"""Stand Off's rule options."""

from enum import StrEnum

from referee.core.options import Option


class By(StrEnum):
    """What the five cards of a winning hand must share."""

    SUIT = "suit"
    COLOUR = "colour"


ACE_LOW = Option("ace_low", True, "A-2-3-4-5 is not a straight.", label="aces high only")
UNDECLARED_BONUS = Option(
    "undeclared_bonus", True, "Only a declared hand gets bonuses.", label="bonuses only if declared"
)
BY = Option("by", By.SUIT.value, "What five cards must share.", tuple(map(str, By)), "by {}")
JOKERS = Option("jokers", False, "Play with the jokers; needs --by colour.", label="jokers")

OPTIONS = (ACE_LOW, UNDECLARED_BONUS, BY, JOKERS)
