"""How a refusal reaches the user: as a located message and an exit status."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from referee.base.refusal import Code, Refusal
from referee.cli import terminal
from referee.cli.render.styled import line


def describe(refusal: Refusal, path: str | None = None) -> str:
    """A refusal with its place, as in "friday.toml, entry 7: blocked-card: ..."."""
    places = [path] if path else []
    places += [f"entry {refusal.entry}"] if refusal.entry else []
    message = f"{refusal.message} {refusal.in_a_shell}".rstrip()
    return ": ".join(filter(None, [", ".join(places), refusal.code, message]))


def complain(refusal: Refusal, path: str | None = None) -> None:
    terminal.show([line(describe(refusal, path), "alert")], err=True)


@contextmanager
def exit_on_refusal(path: str | None) -> Iterator[None]:
    """Ends the command on a refusal, which is reported as being about this file."""
    try:
        yield
    except Refusal as refusal:
        complain(refusal, None if refusal.code is Code.BAD_CALL else path)
        raise click.exceptions.Exit(refusal.exit_status) from refusal
