"""Text measured in the columns of a terminal."""

import re
from collections.abc import Iterator, Sequence

# Characters known to be one column wide. Text made of these needs no slow import to measure.
_NARROW = frozenset(map(chr, range(128))) | frozenset("♠♥♦♣┌┐└┘─│╔╗╚╝═║░·…")
# A figure stays with its label, as in "total: 12".
_WORD = r"[^ ]+(?:(?<=:) -?\d+,?(?![^ ]))?"


def columns(text: str) -> int:
    """Returns how many terminal columns the text takes up. A wide character takes two."""
    if _NARROW.issuperset(text):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _pieces(text: str, width: int) -> list[str]:
    from rich.cells import chop_cells

    return chop_cells(text, max(width, 1))


def clip(text: str, width: int) -> str:
    """Cuts the text to the width, ending in "…" if anything was cut."""
    return text if columns(text) <= width else _pieces(text, width - 1)[0] + "…"


def clip_names(names: Sequence[str], width: int) -> list[str]:
    """Cuts each name to the width, keeping them distinct where possible.

    Beside "Gran", "Grandpa" becomes "Gra…a" and not "Gran…".
    """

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
    """Wraps the text to the width, and yields the slice of it that goes on each line.

    A word is broken only if it is longer than a line.
    """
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
