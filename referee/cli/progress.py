"""A progress bar that appears only once the work has proved slow."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

from referee.cli import terminal

T = TypeVar("T")

PATIENCE_SECONDS = 0.5


def with_progress(items: Iterable[T], length: int, label: str) -> Iterator[T]:
    can_draw = sys.stderr.isatty() and os.environ.get("TERM") != "dumb" and not terminal.is_plain()
    deadline, remaining = time.monotonic() + PATIENCE_SECONDS, iter(items)
    for done, item in enumerate(remaining, 1):
        yield item
        if time.monotonic() >= deadline and done < length and can_draw:
            with click.progressbar(remaining, length, label, file=sys.stderr) as bar:
                bar.update(done)
                yield from bar
