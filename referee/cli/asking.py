"""Asks a question with numbered choices, for a command whose results may be going to a file."""

import os
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from referee.cli import terminal


def can_ask() -> bool:
    """Returns whether a person sees standard error and can type, and the output is no pipe."""
    with suppress(OSError, AttributeError):
        if terminal.stdin_is_terminal() and sys.stderr.isatty():
            return sys.stdout.isatty() or stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)
    return False


def choose(lines: Sequence[str], choices: Sequence[str], several: range) -> list[int]:
    """Asks on standard error. Returns the indexes of those chosen, or [] if the input ends.

    The choices whose indexes are in `several` may be chosen together.
    """
    numbered = (f"  {number}. {choice}" for number, choice in enumerate(choices, 1))
    terminal.say("", *lines, *numbered, err=True)
    indexes = {b"%d" % (index + 1): index for index in range(len(choices))}
    or_several = f", or several from {several.start + 1} to {several.stop}" if several else ""
    while True:
        click.echo(f"Type a number from 1 to {len(choices)}{or_several}: ", nl=False, err=True)
        if not (typed := sys.stdin.buffer.readline()):
            click.echo(err=True)
            return []
        chosen = [indexes.get(word.strip(b".)"), -1) for word in typed.replace(b",", b" ").split()]
        allowed = range(len(choices)) if len(chosen) == 1 else several
        if chosen and all(index in allowed for index in chosen):
            return chosen
