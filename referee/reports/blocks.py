"""All that the drawing code is handed. It gets no session, so it shows only what is put here."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.view import CardRows


class Heading(NamedTuple):
    text: str


class Numbered(NamedTuple):
    """An entry, or what is said of one."""

    number: int
    text: str


class Term(NamedTuple):
    """A line of help."""

    usage: str
    meaning: str


class TextTable(NamedTuple):
    """A table whose first column names its rows. Plain output prefers them `in_words`."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    in_words: Sequence[str] = ()


class IfItFits(NamedTuple):
    """Blocks to show only if no grid among them is too wide."""

    blocks: Sequence["Block"]
    otherwise: Sequence["Block"]


# A page is a series of these. Plain text is a paragraph.
Block = str | Heading | Numbered | Term | CardRows | TextTable | IfItFits


class PlayerTotal(NamedTuple):
    name: str
    total: int
    absent: bool


class Scoreline(NamedTuple):
    """What each player has won. It needs a `label` only where there are two such lines."""

    label: str
    totals: tuple[PlayerTotal, ...]


class PadRow(NamedTuple):
    number: str
    cells: tuple[str, ...]
    winner: int | None


class Pad(NamedTuple):
    """Running totals: a row for each `unit`, and a column for each of the `seats`."""

    unit: str
    seats: tuple[int, ...]
    names: tuple[str, ...]
    rows: Sequence[PadRow]


class Board(NamedTuple):
    """A match as anybody may see it now. `title` is its format, then its options and hand.

    The first of the `scores` is the headline.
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
