"""The pieces of a drawn match, which `status` and the live table put together."""

import math
from collections.abc import Iterable

from referee.base.width import clip
from referee.cli.render import card_rows
from referee.cli.render.styled import Line, flow, line
from referee.reports.blocks import Board

_BETWEEN = ("dim", " · ")
_MOST_PLAYERS_WITHOUT_SEATS = 4
_SCORE_LINES = 3


def title(board: Board, width: int) -> list[Line]:
    first, *others = board.title
    return flow([line(first, "bold"), *map(line, others)], width, _BETWEEN)


def scores(board: Board, width: int) -> list[Line]:
    numbered = len(board.scores) > _MOST_PLAYERS_WITHOUT_SEATS
    room = max(4, width // math.ceil(len(board.scores) / _SCORE_LINES) - 10)
    items = [
        [
            ("dim", f"p{seat} " if numbered else ""),
            ("", f"{clip(name, room)} "),
            ("bold", str(total)),
        ]
        for seat, (name, total) in enumerate(board.scores, 1)
    ]
    return flow(items, width, _BETWEEN)


def what_next(board: Board) -> list[Line]:
    return [line(sentence, "bold") for sentence in board.what_next]


def hints(items: Iterable[str], width: int) -> list[Line]:
    return flow((line(hint, "dim") for hint in items), width, _BETWEEN)


def status(board: Board, width: int) -> list[Line]:
    cards = card_rows.fitted(board.tableau, width)
    return [
        *title(board, width),
        *scores(board, width),
        *([[], *cards] if cards else []),
        [],
        *map(line, board.story),
        *what_next(board),
        *hints(board.hints, width),
    ]
