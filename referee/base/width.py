"""Text measured in the columns of a terminal."""

import re
from collections.abc import Iterator, Sequence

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


def clip_names(names: Sequence[str], width: int) -> list[str]:
    """Clips each name so that it fits no other, if it can: beside Gran, Grandpa becomes "Gra…a"."""

    def clipped(name: str) -> str:
        others = [other for other in names if other != name]
        for kept_at_end in range(width - 1) if columns(name) > width else ():
            end = name[len(name) - kept_at_end :]
            start = _pieces(name, width - 1 - columns(end))[0]
            fits_another = any(other.startswith(start) and other.endswith(end) for other in others)
            if not fits_another and columns(start + end) < width:
                return f"{start}…{end}"
        return clip(name, width)

    return list(map(clipped, names))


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
