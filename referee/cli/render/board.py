"""The pieces of a drawn match, which `status` and the live table put together."""

import math
from collections.abc import Iterable

from referee.base.width import clip, columns
from referee.cli.render import cards_and_pads
from referee.cli.render.card_rows import Size
from referee.cli.render.styled import Line, Span, flow, line, widest
from referee.reports.blocks import Board

_BETWEEN: Span = ("dim", " · ")
_MOST_PLAYERS_WITHOUT_SEATS = 4
_SCORE_LINES = 3
_NAME_ROOMS = (90, 40, 24, 16, 12, 9, 6, 4)
_STATUS_LINES = 40


def title(board: Board, width: int) -> list[Line]:
    first, *others = board.title
    return flow([line(first, "bold"), *map(line, others)], width, _BETWEEN)


def scores(board: Board, width: int) -> list[Line]:
    """The scores in a few lines. Names are cut as little as will do, or at worst become seats."""
    most_lines = min(_SCORE_LINES, math.ceil(len(board.scores) / 2))
    numbered = len(board.scores) > _MOST_PLAYERS_WITHOUT_SEATS
    names = [f"{score.name} (away)" if score.absent else score.name for score in board.scores]
    seats = [f"p{seat}" for seat in range(1, len(names) + 1)]

    def drawn(labels: list[str]) -> list[Line]:
        items = (
            line(f"{label} ", "dim" if score.absent else "") + line(str(score.total), "bold")
            for label, score in zip(labels, board.scores, strict=True)
        )
        return flow(items, width, _BETWEEN)

    for room in _NAME_ROOMS:
        labels = [clip(name, room) for name in names]
        if numbered or len(set(labels)) < len(labels):
            labels = list(map("{} {}".format, seats, labels))
        if len(lines := drawn(labels)) <= most_lines and widest(lines) <= width:
            return lines
    return drawn(seats)


def what_next(board: Board) -> list[Line]:
    return [line(sentence, "bold") for sentence in board.what_next]


def hints(items: Iterable[str], width: int) -> list[Line]:
    return flow((line(hint, "dim") for hint in items if columns(hint) <= width), width, _BETWEEN)


def status(board: Board, width: int) -> list[Line]:
    cards = cards_and_pads.draw(board, width, _STATUS_LINES, Size.TALL)
    return [
        *title(board, width),
        *scores(board, width),
        *([[], *cards] if cards else []),
        [],
        *map(line, board.story + board.footnotes),
        *what_next(board),
        *hints(board.hints, width),
    ]
