"""Printing that many commands share: a match's status, a refusal, or a progress bar."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click

from referee.base.refusal import Code, Refusal
from referee.cli import terminal
from referee.cli.render import board
from referee.cli.render.styled import line
from referee.reports import summary
from referee.reports.blocks import Block
from referee.reports.board import board_of
from referee.session.session import Session

T = TypeVar("T")
PATIENCE_SECONDS = 0.5


def describe(refusal: Refusal, path: str | None = None) -> str:
    """Formats a refusal with its location, as in "friday.toml, entry 7: blocked-card: ...".

    Parts that are not known are left out.
    """
    places = [path] if path else []
    places += [f"entry {refusal.entry}"] if refusal.entry else []
    message = f"{refusal.message} {refusal.in_a_shell}".rstrip()
    return ": ".join(filter(None, [", ".join(places), refusal.code, message]))


def complain(refusal: Refusal, path: str | None = None) -> None:
    terminal.show([line(describe(refusal, path), "alert")], err=True)


@contextmanager
def exit_on_refusal(path: str | None) -> Iterator[None]:
    """Catches a Refusal, prints it as being about this file, and exits with its status."""
    try:
        yield
    except Refusal as refusal:
        complain(refusal, None if refusal.code is Code.BAD_CALL else path)
        raise click.exceptions.Exit(refusal.exit_status) from refusal


def show_about(session: Session, blocks: Iterable[Block], *, err: bool = False) -> None:
    terminal.show_page(blocks, session.notation.deck.cards, session.players, err=err)


def print_status(session: Session) -> None:
    if terminal.is_plain():
        show_about(session, in_sentences(session))
        return
    shown = board_of(session)
    if session.score.over:
        play_on = () if session.score.stopped else ("referee extend: play on",)
        shown = shown._replace(hints=(*play_on, "referee new --like: a rematch"))
    terminal.show(board.status(shown, terminal.width()), suits=session.suits)


def in_sentences(session: Session, *, with_cards: bool = True) -> list[Block]:
    shown, tally = board_of(session), session.view().tally
    blocks: list[Block] = [f"{', '.join(shown.title)}.", f"Score: {summary.score_line(session)}."]
    if tally and session.in_play:
        blocks.append(summary.tally_line(session, tally))
    table: list[Block] = [shown.cards, *shown.story, *shown.footnotes] if with_cards else []
    return [*blocks, *table, *shown.what_next]


def with_progress(items: Iterable[T], length: int, label: str) -> Iterator[T]:
    can_draw = sys.stderr.isatty() and os.environ.get("TERM") != "dumb" and not terminal.is_plain()
    deadline, remaining = time.monotonic() + PATIENCE_SECONDS, iter(items)
    for done, item in enumerate(remaining, 1):
        yield item
        if time.monotonic() >= deadline and done < length and can_draw:
            with click.progressbar(remaining, length, label, file=sys.stderr) as bar:
                bar.update(done)
                yield from bar
