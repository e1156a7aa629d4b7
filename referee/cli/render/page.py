"""Draws a page of blocks: a log, a review, standings or help."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from referee.cli.render import card_rows, grids
from referee.cli.render.card_rows import Size
from referee.cli.render.styled import Line, line
from referee.core.view import CardRows
from referee.reports.blocks import Block, Grid, Heading, IfItFits, Numbered, Term


def draw(blocks: Iterable[Block], width: int) -> Iterator[Line]:
    for block in blocks:
        match block:
            case str():
                yield line(block)
            case Heading(text):
                yield line(text, "bold")
            case Numbered(number, text):
                yield [("dim", f"{number:>5}  "), *line(text)]
            case Term(usage, meaning):
                yield [("bold", f"{usage:<20} "), *line(meaning)]
            case CardRows():
                yield from card_rows.fitted(block, width, Size.FLAT)
            case Grid():
                yield from grids.draw(block, width)
            case IfItFits(preferred, otherwise):
                wide = (each for each in preferred if isinstance(each, Grid))
                fits = all(grids.natural_width(grid) <= width for grid in wide)
                yield from draw(preferred if fits else otherwise, width)
            case _:
                assert_never(block)
