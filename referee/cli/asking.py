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


def choose(lines: Sequence[str], choices: Sequence[str]) -> int | None:
    """Asks on standard error. Returns the index of the choice, or None if the input ends."""
    numbered = (f"  {number}. {choice}" for number, choice in enumerate(choices, 1))
    terminal.say("", *lines, *numbered, err=True)
    numbers = [b"%d" % number for number in range(1, len(choices) + 1)]
    while True:
        click.echo(f"Type a number from 1 to {len(choices)}: ", nl=False, err=True)
        if not (typed := sys.stdin.buffer.readline()):
            click.echo(err=True)
            return None
        if (answer := typed.strip(b" .)\r\n")) in numbers:
            return numbers.index(answer)
