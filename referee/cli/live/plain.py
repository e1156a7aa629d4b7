"""The table without a screen: for piped input, and for terminals that cannot draw."""

from collections.abc import Iterator

import click

from referee.base.text import fold
from referee.cli import refusals, terminal
from referee.cli.editor import print_receipt, print_status
from referee.cli.live.interpreter import Interpreter
from referee.cli.render import board
from referee.reports.board import board_of


def run(interpreter: Interpreter, typed_lines: Iterator[str]) -> None:
    session = interpreter.session
    # The cards are drawn only on request, because scrollback would remember them.
    shown, width = board_of(session), terminal.width()
    terminal.show(board.title(shown, width) + board.scores(shown, width) + board.what_next(shown))
    if session.fault:
        refusals.complain(session.fault, interpreter.path)
    _prompt()
    for typed in typed_lines:
        answer = interpreter.submit(typed)
        terminal.say(*answer.said)
        if answer.leave:
            return
        terminal.show(answer.page)
        if answer.receipt:
            print_receipt(answer.receipt)
        elif answer.refusal:
            refusals.complain(answer.refusal, interpreter.path)
        elif fold(typed) == "status":
            print_status(interpreter.session)
        _prompt()


def _prompt() -> None:
    if terminal.is_typed():
        click.echo("> ", nl=False)
