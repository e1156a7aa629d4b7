"""Lays out everything above the prompt, for a screen of any size."""

from referee.base.width import clip
from referee.cli.render import board as pieces
from referee.cli.render import cards_and_pads, page
from referee.cli.render.styled import Line, line, padded, width_of, wrap
from referee.reports.blocks import Board

# Blank gaps and the help text are added only if more than this many lines are free.
_LINES_BEFORE_GAPS = 5
_LINES_BEFORE_REFERENCE = 20
# A ruling or refusal may be cut to this many lines, to keep the cards on the screen.
_LINES_FOR_A_RULING = 2
# The score, the next step and a ruling come before the footer of hints.
_LINES_BEFORE_FOOTER = 2 + _LINES_FOR_A_RULING


class _Room:
    """A budget of screen lines, handed out first come, first served."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.left = width, height

    def share(self, *parts: list[Line]) -> list[list[Line]]:
        """Wraps each part, and divides the free lines evenly among them.

        A part that does not get enough is cut short, and ends in "…".
        """
        wrapped = [wrap(part, self.width) for part in parts]
        heights = [0] * len(parts)
        for depth in range(max(map(len, wrapped))):
            for place, lines in enumerate(wrapped):
                if depth < len(lines) and self.reserve(1):
                    heights[place] += 1
        return [self._cut(lines, height) for lines, height in zip(wrapped, heights, strict=True)]

    def whole(self, lines: list[Line]) -> list[Line]:
        """Returns the lines wrapped if they all fit in the free space, and otherwise []."""
        wrapped = wrap(lines, self.width)
        return wrapped if self.reserve(len(wrapped)) else []

    def sentences(self, sentences: tuple[str, ...]) -> list[Line]:
        return [part for sentence in sentences for part in self.whole([line(sentence)])]

    def reserve(self, lines: int) -> int:
        granted = lines if lines <= self.left else 0
        self.left -= granted
        return granted

    def _cut(self, lines: list[Line], height: int) -> list[Line]:
        if height in (0, len(lines)):
            return lines[:height]
        last = wrap([lines[height - 1]], self.width - 1)[0]
        return [*lines[: height - 1], [*last, ("", "…")]]


def table_layout(board: Board, width: int, height: int, foot: int = 1) -> tuple[list[Line], int]:
    """Lays out the board in exactly `height` lines, and returns them with the footer's height.

    The footer holds the hints, and is at least `foot` lines if there is room. The score, any offer,
    the next step and the last ruling are always shown. Hints are the first thing to be dropped.
    """
    room = _Room(width, height)
    foot = room.reserve(min(foot, max(height - _LINES_BEFORE_FOOTER, 0)))
    scores, what_next = pieces.scores(board, width), pieces.what_next(board)
    for_scores = room.reserve(len(scores))
    (proposal,) = room.share([line(board.proposal, "bold")] if board.proposal else [])
    room.left += for_scores
    for_table = cards_and_pads.least_height(board, width)
    essentials = len(scores) + len(wrap(what_next, width)) + _LINES_FOR_A_RULING
    cards_first = board.cards.rows and essentials + for_table <= room.left
    for_cards = room.reserve(for_table if cards_first else 0)
    scores, what_next, alerts, ruling = room.share(
        scores,
        what_next,
        [line(alert, "alert") for alert in board.alerts],
        list(map(line, (*board.said, *board.story))),
    )
    for_table = for_cards or room.reserve(for_table)
    primer, footnotes = room.sentences(board.primer), room.sentences(board.footnotes)
    title = room.whole(_title(board, width))
    all_hints = pieces.hints(board.hints, width)
    hints = all_hints[: foot + room.reserve(max(len(all_hints) - foot, 0))]

    gaps = room.reserve(2) if room.left > _LINES_BEFORE_GAPS else 0
    table = cards_and_pads.draw(board, width, for_table + room.left) + primer
    room.left += for_table + len(primer) - len(table)
    gap = _blank(gaps // 2)
    top = title + scores + gap + table + (gap if table else []) + ruling + footnotes + what_next
    reference = (
        room.whole([[], *page.draw(board.reference, width), []])
        if room.left > _LINES_BEFORE_REFERENCE
        else []
    )
    foot_lines = _blank(foot - len(hints)) + hints
    bottom = reference + alerts + proposal + foot_lines
    return top + _blank(height - len(top) - len(bottom)) + bottom, len(foot_lines)


def page_layout(lines: list[Line], scrolled: int, width: int, height: int) -> list[Line]:
    room = max(height - 1, 0)
    shown = lines[scrolled : scrolled + room]
    more = " · Up, Down, PgUp, PgDn: scroll" if len(lines) > room else ""
    return [*shown, *_blank(room - len(shown)), line(clip(f"Enter: back{more}", width), "dim")]


def _blank(lines: int) -> list[Line]:
    return [[] for _ in range(lines)]


def _title(board: Board, width: int) -> list[Line]:
    first, *others = pieces.title(board, width)
    room = width - width_of(first) - 2
    if room >= len("a.toml"):
        name = line(clip(board.file, room), "dim")
        first = padded(first, width - width_of(name)) + name
    return [first, *others]
