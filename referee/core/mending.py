"""The types in which a game asks which card was mistyped, and says how to correct it."""

from typing import Generic, NamedTuple

from referee.base.refusal import Code
from referee.core.entry import Entry, V

# The refusals that a mistyped card may have caused.
MAY_BE_A_TYPO = (Code.NOT_FACE_UP, Code.CARD_CONFLICT, Code.TWO_FACE_UP)


class CardQuestion(NamedTuple):
    """A question such as "Which card is Ann giving: 10♠, or the 10♣ that was typed earlier?"

    `objection` says why the latest answer cannot be right, if that is why it is asked again.
    """

    text: str
    objection: str = ""


class Mend(NamedTuple, Generic[V]):
    """A hand's entries, once the players have said which cards really lie on the table.

    `earlier` takes the place of the entries that the hand had, and `line` is the refused line as
    it should have been. `said` tells the players what changed, without naming a hidden card.
    """

    earlier: tuple[Entry[V], ...]
    line: tuple[Entry[V], ...]
    said: str
