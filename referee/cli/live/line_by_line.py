"""Runs `referee play` without a full screen: for pipes, screen readers and dumb terminals."""

import re
from collections.abc import Iterable, Iterator

import click

from referee.base.refusal import Refusal
from referee.cli import printing, terminal
from referee.cli.live.live_board import primer
from referee.cli.live.table import LiveTable, Response
from referee.cli.printing import in_sentences, print_status, show_about
from referee.cli.render import board
from referee.reports.blocks import Block
from referee.reports.board import board_of
from referee.reports.replies.receipts import Receipt, reply

_ESCAPE = "\x1b"


def run(table: LiveTable, typed_lines: Iterator[str]) -> int:
    """Answers each line, and returns the exit status: 1 if a piped line stayed refused."""
    printer, refused = _Printer(table), 0
    with terminal.after_saving():
        printer.greet()
    for typed in typed_lines:
        is_waiving = table.prompt_state.waiver and re.search(r"(?i)\ballow\b", typed)
        is_escape = table.prompt_state.inquiry and typed.strip() == _ESCAPE
        response = table.drop() if is_escape else table.submit(typed)
        if response.leave:
            break
        refused += bool(response.refusal) - bool(is_waiving and response.receipt)
        with terminal.after_saving():
            printer.answer(response)
    return 1 if refused and not table.person else 0


class _Printer:
    """Prints each response.

    Cards in play are drawn only on request, since scrollback keeps them.
    """

    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._plain = terminal.is_plain()

    def greet(self) -> None:
        session = self._table.session
        if self._plain:
            self._show([*in_sentences(session, with_cards=False), "Type `help` for help."])
        else:
            shown, width = board_of(session), terminal.width()
            opening = board.title(shown, width) + board.scores(shown, width)
            terminal.show(opening + board.what_next(shown))
        self._show(primer(self._table) if self._table.person else ())
        if session.fault:
            self._complain(session.fault)
        self._prompt()

    def answer(self, response: Response) -> None:
        self._show([*response.alarms, *response.said, *response.page])
        if response.prompt_state.offer:
            self._show([response.proposal, "If that is not right, type something else."])
        elif response.prompt_state.inquiry:
            objections = [response.refusal.message] if response.refusal else []
            self._show([*objections, response.proposal, "Type the real card, or any other line."])
        elif receipt := response.receipt:
            came_up = _cards_not_told(receipt) if self._plain else []
            self._show(reply(receipt, response.lesson, came_up))
            self._show(receipt.notices(printing.describe), err=True)
        elif response.refusal:
            self._complain(response.refusal)
        elif response.is_answer:
            shown = board_of(self._table.session)
            self._show([*shown.story, *shown.what_next])
        if response.shows_table:
            print_status(self._table.session)
        self._prompt()

    def _show(self, blocks: Iterable[Block], *, err: bool = False) -> None:
        show_about(self._table.session, blocks, err=err)

    def _complain(self, refusal: Refusal) -> None:
        if self._table.person or self._plain:
            self._show([f"Refused: {refusal.message}"], err=True)
        else:
            printing.complain(refusal, self._table.path)

    def _prompt(self) -> None:
        if self._table.person:
            click.echo("> ", nl=False)


def _cards_not_told(receipt: Receipt) -> list[Block]:
    """Returns the table if the entry turned up cards that its reply omits, as a deal does."""
    before, after, *_ = receipt.change
    was, now = (
        {card for row in session.view().cards.rows for card in row.cards if card}
        for session in (before, after)
    )
    told = " ".join(receipt.said)
    is_new = after.length > before.length and not after.view().story
    return [after.view().cards] if is_new and any(c.label not in told for c in now - was) else []
