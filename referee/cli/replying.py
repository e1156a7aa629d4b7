"""Printing the reply to a change, once it is saved."""

from collections.abc import Iterable, Sequence

from referee.base.refusal import Refusal
from referee.cli import refusals, terminal
from referee.cli.showing import show_about
from referee.reports.blocks import Block
from referee.reports.replies.receipts import Receipt, receipt_for, reply
from referee.session import replay
from referee.session.session import Session
from referee.storage.file import Change, SessionFile


def print_receipt(change: Change) -> None:
    _print(reply(receipt := receipt_for(change)), receipt)


@terminal.after_saving()
def _print(blocks: Iterable[Block], receipt: Receipt) -> None:
    show_about(receipt.change.after, blocks)
    terminal.say(*receipt.notices(refusals.describe), err=True)


def enter_and_print(file: SessionFile, texts: Sequence[str]) -> None:
    """Enters the texts as far as the first refusal, in few saves. Each is answered once saved."""
    replies: list[Block] = []

    def enter_each(session: Session) -> Session:
        for text in texts:
            before, session = session, replay.enter(session, text)
            replies.extend(reply(receipt_for(Change(before, session))))
        return session

    try:
        change = file.change(enter_each)
    except Refusal:
        if len(texts) == 1:
            raise
        for half in texts[: len(texts) // 2], texts[len(texts) // 2 :]:
            enter_and_print(file, half)
    else:
        _print(replies, receipt_for(change))
