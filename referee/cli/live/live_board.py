"""Collects everything that the full screen should show. `render.layout` decides what fits."""

import os

from referee.base.text import listed
from referee.cli.live import lookups
from referee.cli.live.table import LiveTable, Response
from referee.language.keys import NOBODY, name_keys
from referee.reports.blocks import Board
from referee.reports.board import board_of, with_lesson
from referee.reports.replies.telling import last_ruling

_ALWAYS = ("u: undo", "fix", "?: help")


def live_board(table: LiveTable, response: Response) -> Board:
    session, receipt, refusal = table.session, response.receipt, response.refusal
    board = board_of(session)
    said = (*response.said, *(receipt.said if receipt else ()))
    if receipt:
        said += tuple(receipt.notices(lambda fault: f"entry {fault.entry}: {fault.message}"))
    is_asking = table.prompt_state.asking or table.prompt_state.inquiry
    if is_asking or table.prompt_state.offer or refusal:
        board = board._replace(story=(), footnotes=())
    else:
        said = said or tuple(last_ruling(session))
    if response.lesson:
        lesson, *notes = with_lesson(board.footnotes, response.lesson)
        board = board._replace(story=(*board.story, lesson), footnotes=tuple(notes))
    if is_asking:
        board = board._replace(what_next=())
    refused = (f"Refused: {refusal.message}",) if refusal else ()
    return board._replace(
        hints=_hints(table, response, board.hints),
        file=os.path.basename(table.path),
        proposal=response.proposal,
        said=said,
        alerts=(*response.alarms, *refused),
        primer=() if response.keep or is_asking else primer(table),
        reference=tuple(lookups.entry_help(session)),
    )


def primer(table: LiveTable) -> tuple[str, ...]:
    """Returns the instructions for a first hand, or () once play has begun."""
    session = table.session
    if session.hand_starts or session.brought_forward or session.score.over or table.is_rematch:
        return ()
    keys = listed((f"`{key}`" for key in name_keys(session)), "or")
    return tuple(sentence.replace("{keys}", keys) for sentence in session.game.primer())


def _hints(table: LiveTable, response: Response, usual: tuple[str, ...]) -> tuple[str, ...]:
    session, refusal = table.session, response.refusal
    if fault := session.fault:
        return f"Entry {fault.entry} must be mended", "log", "amend", *_ALWAYS
    allow = ("allow: let it stand",) if table.prompt_state.waiver else ()
    if table.prompt_state.inquiry:
        return "CARD: the real one", "Esc: never mind", *allow
    if response.keep and refusal:
        return *allow, "Type anew, or Backspace to edit", "?: help"
    if table.prompt_state.offer:
        return "Enter: yes", "Esc: no", "or edit, or type anew", *allow
    if response.keep:
        return "Enter: try this line again", "or type anew", "?: help"
    if table.prompt_state.asking:
        return "CARDS: the cards turned over", "Esc: never mind"
    view = session.view()
    why = ("why",) if view.story else ()
    if session.score.over:
        play_on = () if session.score.stopped else ("extend: play on",)
        return *why, "review", "stats", "export", "rematch", *play_on, "u: undo", "fix", "quit"
    always = _ALWAYS if session.in_play else (*_ALWAYS, "quit")
    if not (quick := view.quick_result):
        return *view.prompt_hints, *usual, *why, *always
    winner = f"{' '.join(name_keys(session))}: who won the {quick.unit.word}"
    nobody = (f"{NOBODY}: nobody",) if quick.unit.tie else ()
    others = (hint for hint in usual if hint not in quick.replaces)
    return winner, *nobody, *others, *why, *always
