"""The commands that only read a match. They show a faulty file up to its first invalid entry."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from referee.base.refusal import Refusal
from referee.base.text import counted, printable
from referee.cli import options, printing, terminal
from referee.cli.printing import print_status, show_about
from referee.reports import summary
from referee.reports.status_json import status_json, unusable_json
from referee.session.session import Session
from referee.storage import file_format


@contextmanager
def opened(path: str, *, as_json: bool = False) -> Iterator[Session]:
    """Yields the file's session up to any invalid entry, and reports that entry on exit."""
    with printing.exit_on_refusal(path):
        try:
            session = file_format.read(path)
        except Refusal as refusal:
            if as_json:
                terminal.show_json(unusable_json(path, refusal))
            raise
        yield session
        if session.fault:
            raise session.fault


@click.command()
@options.session_file
@options.json_flag
@options.plain_flag
def status(file: str, as_json: bool) -> None:
    """Show the table, whose turn it is, and the score.

    \b
    Example:
      referee status friday.toml
    """
    with opened(file, as_json=as_json) as session:
        if as_json:
            terminal.show_json(status_json(file, session))
        else:
            print_status(session)


@click.command("log")
@options.session_file
@click.option("--spoil", is_flag=True, help="Show the cards of the hand in play too.")
def log_(file: str, spoil: bool) -> None:
    """List the numbered entries, hand by hand.

    \b
    Example:
      referee log friday.toml
    """
    from referee.reports.log import log

    with opened(file) as session:
        show_about(session, log(session, spoil=spoil, how_to_spoil="log --spoil"))


@click.command()
@options.many_paths("files", "FILE...")
@options.json_flag
def check(files: list[str], as_json: bool) -> None:
    """Check that files can be read, and that every entry is legal.

    \b
    Example:
      referee check friday.toml saturday.toml
    """
    check_one = _check_as_json if as_json else _check_in_words
    verdicts = [check_one(file) for file in files]
    if not all(verdicts):
        raise click.exceptions.Exit(1)


def _check_as_json(file: str) -> bool:
    try:
        report = status_json(file, file_format.read(file))
    except Refusal as refusal:
        report = unusable_json(file, refusal)
    terminal.show_json(report)
    return report["error"] is None


def _check_in_words(file: str) -> bool:
    try:
        session = file_format.read(file)
        if session.fault:
            raise session.fault
    except Refusal as refusal:
        click.echo(printable(printing.describe(refusal, file)).rstrip())
        return False
    entries = counted(session.length, "entry", "entries")
    text = f"{file}: sound, {entries}. {summary.score_line(session)}. {summary.outcome(session)}"
    click.echo(printable(f"{text.rstrip()} {summary.doubtful_scores(session)}").rstrip())
    return True
