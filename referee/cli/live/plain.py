"""The table without a screen: for piped input, and for terminals that cannot draw."""

from collections.abc import Iterator

import click

from referee.cli import board, refusals, terminal
from referee.cli.desk import print_reply
from referee.cli.live.sitting import Sitting
from referee.text import fold


def run(sitting: Sitting, typed_lines: Iterator[str]) -> None:
    session = sitting.session
    # The cards are drawn only on request, because scrollback would remember them.
    terminal.show(
        board.heading(session, terminal.width()) + board.what_next(session, session.view())
    )
    if session.fault:
        refusals.complain(session.fault, sitting.path)
    _prompt()
    for typed in typed_lines:
        answer = sitting.submit(typed)
        if answer.leave:
            return
        terminal.say(*answer.said)
        terminal.show(answer.page)
        if answer.reply:
            print_reply(answer.reply)
        elif answer.refusal:
            refusals.complain(answer.refusal, sitting.path)
        elif fold(typed) == "status":
            terminal.show(board.status(sitting.session, terminal.width()))
        _prompt()


def _prompt() -> None:
    if terminal.is_typed():
        click.echo("> ", nl=False)
