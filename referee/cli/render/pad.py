"""Draws the score as on a paper pad: a row for each hand, with a star for its winner."""

from referee.base.width import clip_names, columns
from referee.cli.render.styled import Line, line, right_aligned
from referee.reports.blocks import Pad

_AROUND = 2  # a space before each figure, and a place for its star
_LONGEST_NAME = 10
_SHORTEST_NAME = 3


def natural_width(pad: Pad) -> int:
    margin, figures, longest = _measures(pad)
    return margin + len(pad.names) * (max(figures, longest) + _AROUND)


def _measures(pad: Pad) -> tuple[int, int, int]:
    """Returns the widths of the first column, the longest score and the longest name."""
    return (
        max(columns(pad.unit), *(len(row.number) for row in pad.rows)),
        max(len(cell) for row in pad.rows for cell in row.cells),
        min(max(map(columns, pad.names)), _LONGEST_NAME),
    )


def draw(pad: Pad, width: int, height: int) -> list[Line]:
    """Draws the heading and as many of the latest rows as fit, or returns [] if none does."""
    margin, figures, longest = _measures(pad)
    room = (width - margin) // len(pad.names) - _AROUND
    if height < 2 or room < figures:
        return []
    pitch = max(figures, min(room, longest))
    names = clip_names(pad.names, pitch)
    if pitch < min(longest, _SHORTEST_NAME) or len(set(names)) < len(names):
        names = [f"{'p' if pitch > 2 else ''}{seat + 1}" for seat in pad.seats]

    heading = line(pad.unit.rjust(margin), "dim")
    for name in names:
        heading += right_aligned(line(f"{name} ", "dim"), pitch + _AROUND)
    lines = [heading]
    for row in pad.rows[1 - height :]:
        lines.append(line(row.number.rjust(margin), "dim"))
        for seat, cell in zip(pad.seats, row.cells, strict=True):
            figure = line(f"{cell}*", "bold") if seat == row.winner else line(f"{cell} ")
            lines[-1] += right_aligned(figure, pitch + _AROUND)
    return lines
