"""Lays out everything above the prompt, for a screen of a given size."""

import os

from referee.base.refusal import Refusal
from referee.base.width import clip
from referee.cli.live.interpreter import Interpreter, Response
from referee.cli.render import board, card_rows
from referee.cli.render.card_rows import Size
from referee.cli.render.styled import Line, line, padded, width_of, wrap
from referee.reports.blocks import Board
from referee.reports.board import board_of
from referee.reports.telling import last_ruling


def table_layout(interpreter: Interpreter, answer: Response, width: int, height: int) -> list[Line]:
    """The cards shrink until all fits. If that is not enough, what is nearest the prompt stays."""
    session, shown = interpreter.session, board_of(interpreter.session)
    top = _heading(interpreter, shown, width)
    said = [*answer.said, *(answer.receipt.said + answer.receipt.notices if answer.receipt else ())]
    below = list(map(line, said))
    if not interpreter.asking:
        if not answer.refusal:
            below = (below or list(map(line, last_ruling(session)))) + list(map(line, shown.story))
        below += board.what_next(shown)
    below = wrap(below, width)
    bottom = wrap(_refusal(answer.refusal) + _hints(interpreter, answer, shown, width), width)
    for size in Size:
        cards = wrap(card_rows.fitted(shown.tableau, width, size), width)
        spare = height - len(top + cards + below + bottom)
        if spare >= 0:
            break
    if spare < 0:
        return (top + cards + below + bottom)[-height:]
    filled = top + _blank(spare > 0) + cards + _blank(spare > 1 and bool(cards)) + below
    return filled + _blank(height - len(filled) - len(bottom)) + bottom


def _blank(lines: int) -> list[Line]:
    return [[] for _ in range(lines)]


def page_layout(page: list[Line], scrolled: int, height: int) -> list[Line]:
    room = max(height - 1, 0)
    shown = page[scrolled : scrolled + room]
    more = " · Up, Down, PgUp, PgDn: scroll" if len(page) > room else ""
    return [*shown, *_blank(room - len(shown)), line(f"Enter: back to the table{more}", "dim")]


def _heading(interpreter: Interpreter, shown: Board, width: int) -> list[Line]:
    first, *others = board.title(shown, width) + board.scores(shown, width)
    room = width - width_of(first) - 2
    if room >= len("a.toml"):
        name = line(clip(os.path.basename(interpreter.path), room), "dim")
        first = padded(first, width - width_of(name)) + name
    return wrap([first, *others], width)


def _refusal(refusal: Refusal | None) -> list[Line]:
    if refusal is None:
        return []
    return [line(f"Refused ({refusal.code}): {refusal.message}", "alert")]


def _hints(interpreter: Interpreter, answer: Response, shown: Board, width: int) -> list[Line]:
    items: tuple[str, ...]
    if fault := interpreter.session.fault:
        items = (f"Entry {fault.entry} must be mended", "log", "amend", "fix", "u: undo", "?: help")
    elif answer.keep:
        allow = ("allow: let it stand",) if answer.refusal and answer.refusal.waiver else ()
        first = "Edit the line" if answer.refusal else "Enter: try this line again"
        items = (first, "Esc: clear it", *allow, "?: help")
    elif interpreter.asking:
        items = ("CARDS: the cards turned over", "Esc: never mind")
    elif interpreter.session.standing.over:
        items = ("rematch", "extend: play on", "u: undo", "log", "quit")
    else:
        items = (*shown.hints, "u: undo", "?: help")
    return board.hints(items, width)
