"""Draws a page of blocks: a log, a review, standings or help."""

from collections.abc import Iterable, Iterator, Sequence

from referee.base.width import columns
from referee.cli.render import card_rows
from referee.cli.render.card_rows import Size
from referee.cli.render.styled import Line, Style, line, padded, right_aligned
from referee.core.view import CardRows
from referee.reports.blocks import Block, Heading, IfItFits, Numbered, Term, TextTable

_GAP = 2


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
            case TextTable():
                yield from _grid(block, width)
            case IfItFits(preferred, otherwise):
                wide = (each for each in preferred if isinstance(each, TextTable))
                fits = all(_natural_width(grid) <= width for grid in wide)
                yield from draw(preferred if fits else otherwise, width)


def _grid(grid: TextTable, width: int) -> Iterator[Line]:
    """Draws a table. Columns that do not fit the width continue below, and are never cut."""
    rows = [grid.headings, *grid.rows]
    name_width, *widths = _widths(grid)
    # Names too long to share a line with any column stand on lines of their own.
    if name_width + _GAP + max(widths) > width:
        name_width = 0
    for band in _bands(widths, width - name_width):
        for place, (name, *cells) in enumerate(rows):
            style: Style = "" if place else "dim"
            figures = [
                s for n in band for s in right_aligned(line(cells[n], style), _GAP + widths[n])
            ]
            if name_width:
                yield padded(line(name, style), name_width) + figures
            else:
                yield from (line(name, style), figures)
        yield []


def _natural_width(grid: TextTable) -> int:
    return sum(_widths(grid)) + _GAP * (len(grid.headings) - 1)


def _widths(grid: TextTable) -> list[int]:
    return [max(map(columns, cells)) for cells in zip(grid.headings, *grid.rows, strict=True)]


def _bands(widths: Sequence[int], room: int) -> list[list[int]]:
    """Splits the column indexes into consecutive groups that each fit in `room`."""
    bands: list[list[int]] = []
    for number, width in enumerate(widths):
        if bands and sum(_GAP + widths[n] for n in bands[-1]) + _GAP + width <= room:
            bands[-1].append(number)
        else:
            bands.append([number])
    return bands
