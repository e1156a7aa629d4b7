"""Draws rows of playing cards with box characters."""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import zip_longest

from referee.base.width import clip, clip_names, columns
from referee.cards.card import Card
from referee.cli.render.styled import (
    Ink,
    Line,
    Span,
    centred,
    flow,
    line,
    padded,
    widest,
    width_of,
    wrap,
)
from referee.core.view import CardRow, CardRows, Part

_PLAIN, _MARKED = tuple("┌┐└┘─│"), tuple("╔╗╚╝═║")
_GAP: Span = ("", " ")
_WIDEST_COLUMN = 16
_BORDERS = 2
_GAP_BEFORE_REMARKS = 3
_INDENT = "    "


class Size(Enum):
    """A card's size, by the number of lines inside a card. A FLAT card has no box."""

    HUGE = 9
    LARGE = 5
    TALL = 2
    SHORT = 1
    FLAT = 0

    @property
    def inside(self) -> int:
        """The minimum width inside a card's box, in columns."""
        return {Size.HUGE: 15, Size.LARGE: 9, Size.TALL: 5}.get(self, 3)


def fitted(table: CardRows, width: int, largest: Size = Size.TALL) -> list[Line]:
    """Draws the cards at the largest size that fits the width."""
    for size in Size:
        if size.value <= largest.value:
            lines = draw(table, size, width)
            if widest(lines) <= width:
                break
    return lines


def draw(table: CardRows, size: Size, width: int) -> list[Line]:
    if table.columns:
        return _in_columns(table, size, width)
    faces = [_face(card, size) for row in table.rows for card in row.cards]
    inside = max(widest(spans for face in faces for spans in face), size.inside)
    title_width = max((columns(row.title) for row in table.rows), default=0)
    lines = []
    for row in table.rows:
        title = clip(row.title, width - 2)
        heading = line(f"> {title}", "bold") if row.to_move else line(f"  {title}")
        body = [
            [_GAP, *(span for spans in level for span in (_GAP, *spans))]
            for level in _levels(row, size, inside)
        ]
        beside = padded(heading, title_width + 2) + body[0]
        if size is Size.FLAT and title_width <= _WIDEST_COLUMN and width_of(beside) <= width:
            body = [beside]
        else:
            lines.append(heading)
            if size is Size.FLAT and width_of(body[0]) > width:
                body = flow(next(_levels(row, size, inside)), width, _GAP)
        lines += _with_remarks(body, row, width)
    return lines


def _face(card: Card | None, size: Size) -> list[Line]:
    if card is None:
        return []
    name: Line = [(Ink(card.colours[0]), card.face)]
    caption: Line = []
    for colour in card.colours if card.caption else ():
        caption += [("", "/" if caption else ""), (Ink(colour), colour)]
    if size.value > 1:
        above: list[Line] = [[]] * ((size.value - 1) // 2)
        return [*above, name, caption, *above][: size.value]
    return [[*name, _GAP, *caption] if caption else name]


def _card(card: Card | None, row: CardRow, size: Size, inside: int) -> list[Line]:
    marked = bool(card) and card is row.marked
    face = _face(card, size) or [line("░" * inside, "dim")] * max(size.value, 1)
    if size is Size.FLAT:
        left, right = ("*", "*") if marked else ("(", ")") if card in row.face_down else ("[", "]")
        return [[("", left), *face[0], ("", right)]]
    top_left, top_right, low_left, low_right, across, down = _MARKED if marked else _PLAIN
    return [
        [("", top_left + across * inside + top_right)],
        *([("", down), *centred(spans, inside), ("", down)] for spans in face),
        [("", low_left + across * inside + low_right)],
    ]


def _levels(row: CardRow, size: Size, inside: int) -> Iterator[tuple[Line, ...]]:
    """Yields the row of cards one text line at a time, as a tuple with each card's piece of it."""
    cards = [_card(card, row, size, inside) for card in row.cards]
    return zip(*cards, strict=True)


def _with_remarks(body: list[Line], row: CardRow, width: int) -> list[Line]:
    """Adds the row's points or "blocked" note, beside the cards if it fits and else below."""
    remarks = _remarks(row)
    start = widest(body) + _GAP_BEFORE_REMARKS
    if not remarks:
        return body
    if len(remarks) > len(body) or start + widest(remarks) > width:
        below = flow(map(line, _remarks_in_brief(row)), width - len(_INDENT), _GAP)
        return body + [line(_INDENT) + spans for spans in wrap(below, width - len(_INDENT))]
    if len(remarks) < len(body):
        remarks.insert(0, [])
    return [padded(left or [], start) + (right or []) for left, right in zip_longest(body, remarks)]


def _itemised(row: CardRow) -> list[Part]:
    return [*row.parts, Part("total", sum(part.points for part in row.parts))] if row.parts else []


def _remarks(row: CardRow) -> list[Line]:
    if row.marked:
        return [line(remark, "bold") for remark in _remarks_in_brief(row)]
    width = max((columns(part.label) for part in _itemised(row)), default=0)
    return [
        [*padded(line(label), width), ("", f" {points:>3}")] for label, points in _itemised(row)
    ]


def _remarks_in_brief(row: CardRow) -> list[str]:
    """Returns the remarks as parts of a sentence, such as ["hearts 3+1: 4,", "total: 4"]."""
    if row.marked:
        return [f"{row.marked.face} is {row.mark}"]
    *parts, total = (f"{label}: {points}" for label, points in _itemised(row))
    return [*(f"{part}," for part in parts), total]


def _in_columns(table: CardRows, size: Size, width: int) -> list[Line]:
    """Draws the rows as a grid, with a player's name above each column and a label below."""
    places = table.columns
    margin = 1 + max(map(columns, [table.footer, *(row.title for row in table.rows)]))
    room = (width - margin) // len(places)
    is_cramped = size is Size.TALL and room <= size.inside + _BORDERS
    inside = Size.SHORT.inside if is_cramped else size.inside
    longest = max(columns(place.name) for place in places)
    outside = inside + _BORDERS
    # Cards have a space between them, unless flat ones fit only without it.
    least = outside if size is Size.FLAT and room == outside else outside + 1
    pitch = max(least, min(longest + 2, room, _WIDEST_COLUMN))
    names = clip_names([place.name for place in places], pitch - 1)

    grid: list[tuple[str, Sequence[Line]]] = []
    is_cut = any(place.short and columns(place.name) >= pitch for place in places)
    if is_cut and (size is not Size.FLAT or len(set(names)) < len(names)):
        grid.append(("", [line(place.short, "dim") for place in places]))
    grid.append(("", list(map(line, names))))
    for row in table.rows:
        for depth, level in enumerate(_levels(row, size, inside)):
            grid.append((row.title if depth == (size.value + 1) // 2 else "", level))
    if table.footer:
        grid.append((table.footer, [line(place.foot, "bold") for place in places]))

    # On a narrow screen the row goes on in a second band below.
    in_a_band = max(1, (width - margin) // pitch) if size.value <= Size.TALL.value else len(places)
    return [
        padded(line(title, "dim"), margin)
        + [span for cell in cells[start : start + in_a_band] for span in centred(cell, pitch)]
        for start in range(0, len(places), in_a_band)
        for title, cells in grid
    ]
