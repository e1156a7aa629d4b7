"""Styled lines of text, measured in terminal columns."""

import re
from collections.abc import Iterable, Iterator

from referee.base.text import printable

# A style is "", "bold", "dim", "alert", or "ink:" and a card's colour.
Span = tuple[str, str]
Line = list[Span]

# Each colour as click names it and as prompt_toolkit does. Black keeps the terminal's own.
INKS: dict[str, tuple[str | int, str]] = {
    "red": ("red", "ansired"),
    "green": ("green", "ansigreen"),
    "blue": ("bright_blue", "ansibrightblue"),
    **dict.fromkeys(("yellow", "gold"), ("yellow", "ansiyellow")),
    **dict.fromkeys(("cyan", "teal"), ("cyan", "ansicyan")),
    **dict.fromkeys(("purple", "violet"), (135, "#af5fff")),
    **dict.fromkeys(("pink", "magenta"), (205, "#ff5faf")),
    **dict.fromkeys(("grey", "gray", "silver"), (245, "#8a8a8a")),
    "orange": (208, "#ff8700"),
    "brown": (130, "#af5f00"),
}


def line(text: str, style: str = "") -> Line:
    return [(style, printable(text))]


def columns(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def width_of(spans: Line) -> int:
    return sum(columns(text) for _, text in spans)


def _pieces(text: str, width: int) -> list[str]:
    from rich.cells import chop_cells

    return chop_cells(text, width)


def clip(text: str, width: int) -> str:
    return text if columns(text) <= width else _pieces(text, max(width - 1, 1))[0] + "…"


def padded(spans: Line, width: int) -> Line:
    return [*spans, ("", " " * (width - width_of(spans)))]


def right_aligned(spans: Line, width: int) -> Line:
    return [("", " " * (width - width_of(spans))), *spans]


def centred(spans: Line, width: int) -> Line:
    return padded([("", " " * ((width - width_of(spans)) // 2)), *spans], width)


def flow(items: Iterable[Line], width: int, between: Span) -> list[Line]:
    """As many whole items on each line as fit."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of([*lines[-1], between, *item]) <= width:
            lines[-1] += [between, *item]
        else:
            lines.append(list(item))
    return lines


def wrap(lines: Iterable[Line], width: int) -> list[Line]:
    return [part for spans in lines for part in _wrap_line(spans, max(width, 2))]


def _wrap_line(spans: Line, width: int) -> Iterator[Line]:
    if width_of(spans) <= width:
        yield spans
        return
    current: Line = []
    used = 0
    for style, text in spans:
        for word in re.findall(r" *[^ ]+| +", text):
            if used and used + columns(word) > width:
                yield current
                current, used, word = [], 0, word.lstrip(" ")
            if columns(word) > width:
                *heads, word = _pieces(word, width)
                yield from ([(style, head)] for head in heads)
            current.append((style, word))
            used += columns(word)
    yield current
