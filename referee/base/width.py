"""Text measured in the columns of a terminal."""

import re
from collections.abc import Iterator

# What the referee itself draws with. Measuring only the rest spares most commands a slow import.
_NARROW = frozenset(map(chr, range(128))) | frozenset("♠♥♦♣┌┐└┘─│╔╗╚╝═║░·…")
# A figure stays with its label, as in "total: 12".
_WORD = r"[^ ]+(?:(?<=:) -?\d+,?(?![^ ]))?"


def columns(text: str) -> int:
    if _NARROW.issuperset(text):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _pieces(text: str, width: int) -> list[str]:
    from rich.cells import chop_cells

    return chop_cells(text, max(width, 1))


def clip(text: str, width: int) -> str:
    return text if columns(text) <= width else _pieces(text, width - 1)[0] + "…"


def line_ranges(text: str, width: int) -> Iterator[slice]:
    """The part of the text that goes on each line. Only a word longer than a line is broken."""
    start = end = 0
    for word in re.finditer(_WORD, text):
        if end and columns(text[start : word.end()]) > width:
            yield slice(start, end)
            start = word.start()
        end = word.end()
        if columns(text[start:end]) > width:
            for piece in _pieces(text[start:end], width)[:-1]:
                yield slice(start, start + len(piece))
                start += len(piece)
    yield slice(start, end)
