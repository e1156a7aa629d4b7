"""The table without a screen: for piped input, and for terminals that cannot draw."""

from collections.abc import Iterator

import click

from referee.base.text import fold
from referee.cli import refusals, terminal
from referee.cli.editor import print_receipt
from referee.cli.live.interpreter import Interpreter
from referee.cli.render import board


def run(interpreter: Interpreter, typed_lines: Iterator[str]) -> None:
    session = interpreter.session
    # The cards are drawn only on request, because scrollback would remember them.
    terminal.show(
        board.heading(session, terminal.width()) + board.what_next(session, session.view())
    )
    if session.fault:
        refusals.complain(session.fault, interpreter.path)
    _prompt()
    for typed in typed_lines:
        answer = interpreter.submit(typed)
        if answer.leave:
            return
        terminal.say(*answer.said)
        terminal.show(answer.page)
        if answer.receipt:
            print_receipt(answer.receipt)
        elif answer.refusal:
            refusals.complain(answer.refusal, interpreter.path)
        elif fold(typed) == "status":
            terminal.show(board.status(interpreter.session, terminal.width()))
        _prompt()


def _prompt() -> None:
    if terminal.is_typed():
        click.echo("> ", nl=False)
