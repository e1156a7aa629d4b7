"""What the full screen has to say now, before any thought of how much of it fits."""

import os

from referee.base.text import listed
from referee.cli.live import lookups, shorthand
from referee.cli.live.interpreter import Interpreter, Response
from referee.reports.blocks import Scene
from referee.reports.board import board_of
from referee.reports.telling import last_ruling
from referee.session.session import Session

_ALWAYS = ("u: undo", "?: help")


def scene_of(interpreter: Interpreter, response: Response) -> Scene:
    session, receipt, refusal = interpreter.session, response.receipt, response.refusal
    board = board_of(session)
    said = (*response.said, *(receipt.said + receipt.notices if receipt else ()))
    if interpreter.asking or refusal:
        board = board._replace(story=(), footnotes=())
    else:
        said = said or tuple(last_ruling(session))
    if response.lesson:
        board = board._replace(footnotes=(response.lesson, *board.footnotes))
    if interpreter.asking:
        board = board._replace(what_next=())
    refused = (f"Refused ({refusal.code}): {refusal.message}",) if refusal else ()
    return Scene(
        board._replace(hints=_hints(interpreter, response, board.hints)),
        file=os.path.basename(interpreter.path),
        said=said,
        alerts=(*response.alarms, *refused),
        primer=() if session.hand_starts or session.score.over else _primer(session),
        reference=tuple(lookups.entry_help(session)),
    )


def _primer(session: Session) -> tuple[str, ...]:
    keys = listed((f"`{key}`" for key in shorthand.name_keys(session)), "or")
    return tuple(sentence.replace("{keys}", keys) for sentence in session.game.primer())


def _hints(interpreter: Interpreter, response: Response, usual: tuple[str, ...]) -> tuple[str, ...]:
    session, refusal = interpreter.session, response.refusal
    if fault := session.fault:
        return f"Entry {fault.entry} must be mended", "log", "amend", "fix", *_ALWAYS
    if response.keep and refusal:
        allow = ("allow: let it stand",) if refusal.waiver else ()
        return *allow, "Type anew, or Backspace to edit", "?: help"
    if response.keep:
        return "Enter: try this line again", "or type anew", "?: help"
    if interpreter.asking:
        return "CARDS: the cards turned over", "Esc: never mind"
    if session.score.over:
        play_on = () if session.score.stopped else ("extend: play on",)
        return "review", "stats", "export", "rematch", *play_on, "u: undo", "quit"
    if not (quick := session.view().quick_result):
        return *usual, *_ALWAYS
    winner = f"{' '.join(shorthand.name_keys(session))}: who won the {quick.unit}"
    nobody = (f"{shorthand.NOBODY}: nobody",) if quick.nobody else ()
    return winner, *nobody, *(hint for hint in usual if hint not in quick.replaces), *_ALWAYS
