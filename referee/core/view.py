"""What a game hands to the drawing code. No hidden card is in it, so no drawing can leak one."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.cards.card import Card


class Part(NamedTuple):
    """One line of an itemised score."""

    label: str
    points: int


class Row(NamedTuple):
    """Cards side by side, None for a card back. `mark` says why one card is `marked`."""

    title: str
    cards: tuple[Card | None, ...]
    to_move: bool = False
    marked: Card | None = None
    mark: str = ""
    parts: tuple[Part, ...] = ()


class View(NamedTuple):
    """The table as anybody may see it.

    `story` explains the hand or round last settled, `waiting` says what comes next and `hints`
    how to type it. `owners` heads the columns where each row holds one card a player. `json` is
    the game's part of `status --json`.
    """

    waiting: str = ""
    hints: tuple[str, ...] = ()
    json: Mapping[str, object] = {}
    rows: tuple[Row, ...] = ()
    story: tuple[str, ...] = ()
    owners: tuple[str, ...] = ()
    rounds_won: tuple[int, ...] = ()
