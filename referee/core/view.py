"""The types in which a game describes what is to be shown. They say nothing about layout."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.cards.card import Card
from referee.core.entry import Unit


class Part(NamedTuple):
    """One line of an itemised score."""

    label: str
    points: int


class CardRow(NamedTuple):
    """A row of cards to draw, in which None is a face-down card.

    `seat` is the player who holds the row, if any. One card may be `marked`, with the reason in
    `mark`. `face_down` lists the cards that are drawn face-up in a review, though they lay hidden
    in play.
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
    """The labels above and below one column of cards. `short` is used if `name` does not fit."""

    name: str
    short: str = ""
    foot: str = ""


class CardRows(NamedTuple):
    """All the cards to draw.

    `footer` is the title of the labels below the columns. `caption` replaces those labels where
    there is no room for them.
    """

    rows: tuple[CardRow, ...] = ()
    columns: tuple[CardColumn, ...] = ()
    footer: str = ""
    caption: str = ""


class Tally(NamedTuple):
    """The score within one hand of several rounds: each round's winner, and each seat's count.

    `unit` is the game's word for a round.
    """

    unit: str
    winners: tuple[int | None, ...]
    counts: tuple[int, ...]


class QuickResult(NamedTuple):
    """Says that typing only a player's name or key now records a win of this `unit`.

    The hint about that shortcut is shown instead of the view's hints listed in `replaces`.
    """

    unit: Unit
    replaces: tuple[str, ...] = ()


class View(NamedTuple):
    """The public state of the table. A game must never put a hidden card in it.

    `story` explains the latest result, and `footnotes` add details that a small screen may drop.
    `waiting` says what must happen next, and `hints` how to type it; `prompt_hints` apply only in
    `referee play`. `example` is an entry that would be accepted now. `json` is the game's part of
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
    """The table at one moment of a finished hand, with hidden cards shown.

    It is a separate type from View, so that it cannot reach the live screen by mistake. `twist`
    says who would have won a round but for luck, if that is somebody else.
    """

    cards: CardRows
    story: tuple[str, ...] = ()
    twist: str = ""
