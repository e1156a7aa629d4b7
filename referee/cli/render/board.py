"""Draws the parts of a match's board, such as its title and scores."""

import math
from collections.abc import Iterable

from referee.base.width import clip, clip_names, columns
from referee.cli.render import cards_and_pads
from referee.cli.render.card_rows import Size
from referee.cli.render.styled import Line, Span, flow, line, widest
from referee.reports.blocks import Board, Scoreline

_BETWEEN: Span = ("dim", " · ")
_MOST_PLAYERS_WITHOUT_SEATS = 5
_SCORE_LINES = 3
_NAME_ROOMS = (90, 40, 24, 16, 12, 9, 6, 4)
_SHORT_NAME = 9
_STATUS_LINES = 40


def title(board: Board, width: int) -> list[Line]:
    first, *others = board.title
    return flow([line(first, "bold"), *map(line, others)], width, _BETWEEN)


def scores(board: Board, width: int) -> list[Line]:
    headline, *others = board.scores
    return [*_scoreline(headline, width), *(_in_one_line(each, width) for each in others)]


def _scoreline(scores: Scoreline, width: int) -> list[Line]:
    """Draws the players' totals, shortening names as needed to fit a few lines."""
    totals = scores.totals
    most_lines = min(_SCORE_LINES, math.ceil(len(totals) / 2))
    numbered = len(totals) > _MOST_PLAYERS_WITHOUT_SEATS
    names = [f"{each.name} (away)" if each.absent else each.name for each in totals]
    seats = [f"p{seat}" for seat in range(1, len(names) + 1)]

    def drawn(labels: list[str]) -> list[Line]:
        first, *items = (
            line(f"{label} ", "dim" if each.absent else "") + line(str(each.total), "bold")
            for label, each in zip(labels, totals, strict=True)
        )
        heading = line(f"{scores.label}: ") if scores.label else []
        return flow([heading + first, *items], width, _BETWEEN)

    for room in _NAME_ROOMS:
        labels = clip_names(names, room)
        if numbered or len(set(labels)) < len(labels):
            labels = list(map("{} {}".format, seats, labels))
        if len(lines := drawn(labels)) <= most_lines and widest(lines) <= width:
            return lines
    return drawn(seats)


def _in_one_line(scores: Scoreline, width: int) -> Line:
    """Draws a secondary score in one line, leaving out players with 0 if it would not fit."""
    names = clip_names([each.name for each in scores.totals], _SHORT_NAME)
    named = zip(names, scores.totals, strict=True)
    scoring = [f"{name} {each.total}" for name, each in named if each.total]
    in_full = f"{scores.label}: " + " · ".join(
        f"{each.name} {each.total}" for each in scores.totals
    )
    in_short = f"{scores.label}: {' · '.join(scoring) or 'none won yet'}"
    return line(in_full if columns(in_full) <= width else clip(in_short, width))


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
