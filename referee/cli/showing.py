"""Printing a match, or a page about it."""

from collections.abc import Iterable

from referee.cli import terminal
from referee.cli.render import board
from referee.reports import summary
from referee.reports.blocks import Block
from referee.reports.board import board_of
from referee.session.session import Session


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
