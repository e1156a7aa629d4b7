"""The table without a screen: for piped input, and for terminals that cannot draw."""

from collections.abc import Iterator

import click

from referee.base.text import fold
from referee.cli import refusals, terminal
from referee.cli.changes import print_receipt
from referee.cli.commands.reading import print_status
from referee.cli.live.table import LiveTable, Response
from referee.cli.render import board
from referee.reports.board import board_of


def run(table: LiveTable, typed_lines: Iterator[str]) -> None:
    shown, width = board_of(table.session), terminal.width()
    with terminal.after_saving():
        # The cards are drawn only on request, because scrollback would remember them.
        terminal.show(
            board.title(shown, width) + board.scores(shown, width) + board.what_next(shown)
        )
        if fault := table.session.fault:
            refusals.complain(fault, table.path)
        _prompt()
    for typed in typed_lines:
        response = table.submit(typed)
        if response.leave:
            return
        with terminal.after_saving():
            _print(table, response)
            if fold(typed) == "status":
                print_status(table.session)
            _prompt()


def _print(table: LiveTable, response: Response) -> None:
    terminal.say(*response.alarms, *response.said)
    terminal.show_page(response.page, suits=table.session.suits)
    if response.receipt:
        print_receipt(response.receipt, response.lesson)
    elif response.refusal:
        refusals.complain(response.refusal, table.path)


def _prompt() -> None:
    if terminal.is_typed():
        click.echo("> ", nl=False)
