"""The table without a screen: for piped input, and for terminals that cannot draw."""

from collections.abc import Iterator

import click

from referee.base.text import fold
from referee.cli import refusals, terminal
from referee.cli.editor import print_receipt, print_status
from referee.cli.live.interpreter import Interpreter, Response
from referee.cli.render import board
from referee.reports.board import board_of


def run(interpreter: Interpreter, typed_lines: Iterator[str]) -> None:
    shown, width = board_of(interpreter.session), terminal.width()
    with terminal.after_saving():
        # The cards are drawn only on request, because scrollback would remember them.
        terminal.show(
            board.title(shown, width) + board.scores(shown, width) + board.what_next(shown)
        )
        if fault := interpreter.session.fault:
            refusals.complain(fault, interpreter.path)
        _prompt()
    for typed in typed_lines:
        response = interpreter.submit(typed)
        if response.leave:
            return
        with terminal.after_saving():
            _print(interpreter, response)
            if fold(typed) == "status":
                print_status(interpreter.session)
            _prompt()


def _print(interpreter: Interpreter, response: Response) -> None:
    terminal.say(*response.alarms, *response.said)
    terminal.show_page(response.page, suits=interpreter.session.suits)
    if response.receipt:
        print_receipt(response.receipt, response.lesson)
    elif response.refusal:
        refusals.complain(response.refusal, interpreter.path)


def _prompt() -> None:
    if terminal.is_typed():
        click.echo("> ", nl=False)
