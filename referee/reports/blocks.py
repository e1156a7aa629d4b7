"""All that the drawing code is handed. It gets no session, so it shows only what is put here."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.view import Tableau


class Heading(NamedTuple):
    text: str


class Numbered(NamedTuple):
    """An entry, or what is said of one."""

    number: int
    text: str


class Grid(NamedTuple):
    """A table whose first column names its rows."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


class IfItFits(NamedTuple):
    """Blocks to show only if no grid among them is too wide."""

    blocks: Sequence["Block"]
    otherwise: Sequence["Block"]


# A page is a series of these. Plain text is a paragraph.
Block = str | Heading | Numbered | Tableau | Grid | IfItFits


class Score(NamedTuple):
    name: str
    total: int


class Board(NamedTuple):
    """A match as anybody may see it now. `title` is its format, then its options and hand."""

    title: tuple[str, ...]
    scores: tuple[Score, ...]
    tableau: Tableau
    story: tuple[str, ...]
    what_next: tuple[str, ...]
    hints: tuple[str, ...]
