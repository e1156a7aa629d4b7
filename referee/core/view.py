"""What a game hands out to be shown."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.cards.card import Card
from referee.core.entry import Unit


class Part(NamedTuple):
    """One line of an itemised score."""

    label: str
    points: int


class CardRow(NamedTuple):
    """Cards side by side, None for a card back. `mark` says why one card is `marked`.

    `seat` is the player who holds them all, if one does. `face_down` are those that are shown
    though they lay hidden.
    """

    title: str
    cards: tuple[Card | None, ...]
    seat: int | None = None
    to_move: bool = False
    marked: Card | None = None
    mark: str = ""
    parts: tuple[Part, ...] = ()
    face_down: tuple[Card | None, ...] = ()


class CardColumn(NamedTuple):
    """What stands above and below one place of every row. `short` serves if `name` is cut."""

    name: str
    short: str = ""
    foot: str = ""


class CardRows(NamedTuple):
    """The cards on the table. `footer` titles the columns' feet; `caption` stands in for them."""

    rows: tuple[CardRow, ...] = ()
    columns: tuple[CardColumn, ...] = ()
    footer: str = ""
    caption: str = ""


class Tally(NamedTuple):
    """A score within one hand: who won each `unit`, and how many each seat has."""

    unit: str
    winners: tuple[int | None, ...]
    counts: tuple[int, ...]


class QuickResult(NamedTuple):
    """What a name alone wins. The hint that says so `replaces` some of the view's own."""

    unit: Unit
    replaces: tuple[str, ...] = ()


class View(NamedTuple):
    """The table as anybody may see it: a game puts no hidden card in it.

    `story` explains what was last settled, and `footnotes` add what a small screen can spare.
    `waiting` says what comes next, and `hints` how to type it; `prompt_hints` work only at the
    live table. `example` is an entry that would fit now. `json` is the game's part of
    `status --json`.
    """

    waiting: str = ""
    hints: tuple[str, ...] = ()
    json: Mapping[str, object] = {}
    cards: CardRows = CardRows()
    story: tuple[str, ...] = ()
    tally: Tally | None = None
    example: str = ""
    footnotes: tuple[str, ...] = ()
    quick_result: QuickResult | None = None
    prompt_hints: tuple[str, ...] = ()

    @property
    def whole_story(self) -> tuple[str, ...]:
        return self.story + self.footnotes


class Revealed(NamedTuple):
    """A moment of a finished hand, with hidden cards turned up. It never passes for a View.

    A `twist` says how a round would have ended but for luck, if that is otherwise than it did.
    """

    cards: CardRows
    story: tuple[str, ...] = ()
    twist: str = ""
