"""After the game: reviews, statistics and scoresheets. None shows the hand in play."""

import os
import sys
import time
from collections.abc import Iterator
from typing import TypeVar

import click

from referee.base.refusal import Refusal
from referee.base.text import quoted
from referee.cli import options, refusals, terminal
from referee.cli.delivery import deliver
from referee.reports.exports import FORMATS
from referee.reports.review import closing_line, hand_review, review_json
from referee.reports.standings import standings
from referee.reports.stats import Statistics, to_json
from referee.session.finding import candidates

T = TypeVar("T")

_PATIENCE_SECONDS = 0.5


@click.command()
@options.session_file
@click.option("--hand", type=int, metavar="N", help="Step through one hand, all seen cards shown.")
@options.json_flag
def review(file: str, hand: int | None, as_json: bool) -> None:
    """Say what decided each finished hand.

    \b
    Examples:
      referee review friday.toml
      referee review friday.toml --hand 3
    """
    with refusals.reading(file, as_json=as_json) as session:
        hands = session.counted_hands() if hand is None else [session.finished_hand(hand)]
        if as_json:
            terminal.show_json_list("hands", (review_json(session, each) for each in hands))
            return
        for each in hands:
            blocks = hand_review(session, each, step_by_step=hand is not None)
            terminal.show_page(blocks, suits=session.suits)
        terminal.say(closing_line(session))


@click.command()
@options.many_paths("paths", "PATH...")
@click.option("--player", type=options.TEXT, metavar="NAME", help="Only this player.")
@options.json_flag
def stats(paths: list[str], player: str | None, as_json: bool) -> None:
    """Add up players' records across files and folders.

    Files that cannot be counted are listed, and make the exit status 1 or 2.

    \b
    Example:
      referee stats matches/ --player Ann
    """
    statistics, skipped = Statistics(), []
    for candidate in _with_progress(candidates(paths)):
        try:
            if session := candidate.read():
                if session.fault:
                    raise session.fault
                statistics.add(session)
        except Refusal as refusal:
            skipped.append((refusal, candidate.path))
    games = statistics.by_game(player)
    if as_json:
        terminal.show_json(to_json(games))
    elif games:
        terminal.show_page(standings(games))
    else:
        terminal.say(f"No match{f' of {quoted(player)}' if player else ''} was found.")
    for fault, path in skipped:
        refusals.complain(fault, f"Skipped {path}")
    raise click.exceptions.Exit(max((fault.exit_status for fault, _ in skipped), default=0))


def _with_progress(items: list[T]) -> Iterator[T]:
    """The bar appears only once the work has proved slow."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    for done, item in enumerate(items):
        if time.monotonic() >= deadline and sys.stderr.isatty():
            with click.progressbar(items[done:], label="Reading", file=sys.stderr) as remaining:
                yield from remaining
            return
        yield item


@click.command()
@options.session_file
@click.option(
    "--format",
    "kind",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="May be left out if OUT ends in one of these.",
)
@click.option("-o", "--output", metavar="OUT", type=options.PATH, help="Write to this file.")
def export(file: str, kind: str | None, output: str | None) -> None:
    """Make a scoresheet: a web page, a spreadsheet or JSON.

    \b
    Example:
      referee export friday.toml --format html -o friday.html
    """
    kind = kind or os.path.splitext(output or "")[1][1:].lower()
    if kind not in FORMATS:
        raise click.UsageError("Give --format html, csv or json.")
    with refusals.reading(file) as session:
        deliver(FORMATS[kind](file, session), output)
