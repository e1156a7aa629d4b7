"""Styled lines of text, measured in terminal columns."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Literal, NamedTuple

from referee.base.text import printable
from referee.base.width import columns, line_ranges


class Ink(NamedTuple):
    """The style for text that is drawn in a card's colour."""

    colour: str


Style = Literal["", "bold", "dim", "alert"] | Ink
Span = tuple[Style, str]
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


def line(text: str, style: Style = "") -> Line:
    return [(style, printable(text))]


def width_of(spans: Line) -> int:
    return columns("".join([text for _, text in spans]))


def widest(lines: Iterable[Line]) -> int:
    return max(map(width_of, lines), default=0)


def padded(spans: Line, width: int) -> Line:
    return [*spans, ("", " " * (width - width_of(spans)))]


def right_aligned(spans: Line, width: int) -> Line:
    return [("", " " * (width - width_of(spans))), *spans]


def centred(spans: Line, width: int) -> Line:
    return padded([("", " " * ((width - width_of(spans)) // 2)), *spans], width)


def flow(items: Iterable[Line], width: int, between: Span) -> list[Line]:
    """Joins the items with `between`, and starts a new line whenever the next would not fit."""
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
    starts = list(accumulate((len(text) for _, text in spans), initial=0))
    for part in line_ranges("".join(text for _, text in spans), width):
        yield [
            (style, text[max(part.start - start, 0) : part.stop - start])
            for (style, text), start in zip(spans, starts, strict=False)
            if start < part.stop
        ]
