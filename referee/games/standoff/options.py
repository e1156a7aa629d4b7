"""Stand Off's rule options."""

from referee.core.options import Option

ACE_LOW = Option("ace_low", True, "A-2-3-4-5 is not a straight.")
UNDECLARED_BONUS = Option("undeclared_bonus", True, "Only a declared hand gets bonuses.")
BY = Option("by", "suit", "What five cards must share.", ("suit", "colour"))
JOKERS = Option("jokers", False, "Play with the jokers; needs --by colour.")

OPTIONS = (ACE_LOW, UNDECLARED_BONUS, BY, JOKERS)
