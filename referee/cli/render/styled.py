"""Styled lines of text, measured in terminal columns."""

import re
import unicodedata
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
    # wcwidth does this more finely, but importing it takes longer than all of `status`.
    return len(text) if text.isascii() else sum(map(_columns_of, text))


def _columns_of(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def width_of(spans: Line) -> int:
    return sum(columns(text) for _, text in spans)


def _head(text: str, width: int) -> str:
    used = 0
    for place, character in enumerate(text):
        used += _columns_of(character)
        if used > width:
            return text[:place]
    return text


def clip(text: str, width: int) -> str:
    return text if columns(text) <= width else _head(text, width - 1) + "…"


def padded(spans: Line, width: int) -> Line:
    return [*spans, ("", " " * (width - width_of(spans)))]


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
            while columns(word) > width:
                head = _head(word, width)
                yield [(style, head)]
                word = word[len(head) :]
            current.append((style, word))
            used += columns(word)
    yield current
