"""The plain data that the terminal renderer draws.

The renderer is never given a session, so it cannot show a hidden card by mistake.
"""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.view import CardRows


class Heading(NamedTuple):
    text: str


class Numbered(NamedTuple):
    """A line of text that starts with an entry's number."""

    number: int
    text: str


class Term(NamedTuple):
    """A line of help."""

    usage: str
    meaning: str


class TextTable(NamedTuple):
    """A table whose first column labels its rows. For a screen reader, `in_words` replaces it."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    in_words: Sequence[str] = ()


class IfItFits(NamedTuple):
    """Shows `blocks` if their tables fit the terminal's width, and `otherwise` if not."""

    blocks: Sequence["Block"]
    otherwise: Sequence["Block"]


# A page is a series of these. Plain text is a paragraph.
Block = str | Heading | Numbered | Term | CardRows | TextTable | IfItFits


class PlayerTotal(NamedTuple):
    name: str
    total: int
    absent: bool


class Scoreline(NamedTuple):
    """One line of totals by player. It has a `label`, such as "Rounds", if there are two lines."""

    label: str
    totals: tuple[PlayerTotal, ...]


class PadRow(NamedTuple):
    number: str
    cells: tuple[str, ...]
    winner: int | None


class Pad(NamedTuple):
    """A score pad: running totals, with a row for each hand or round, and a column per player.

    `unit` is the word for a row, such as "Hand".
    """

    unit: str
    seats: tuple[int, ...]
    names: tuple[str, ...]
    rows: Sequence[PadRow]


class Board(NamedTuple):
    """Everything to draw for a match in progress, with no hidden card in it.

    `title` lists the match's format, its options and the current hand. The first of the `scores` is
    the most prominent.
    """

    title: tuple[str, ...]
    scores: tuple[Scoreline, ...]
    in_play: bool
    cards: CardRows
    pads: tuple[Pad, ...]
    story: tuple[str, ...]
    footnotes: tuple[str, ...]
    what_next: tuple[str, ...]
    hints: tuple[str, ...]
    # Only the live table has these. `reference` is shown where there is room to spare.
    file: str = ""
    proposal: str = ""
    said: tuple[str, ...] = ()
    alerts: tuple[str, ...] = ()
    primer: tuple[str, ...] = ()
    reference: tuple[Block, ...] = ()
