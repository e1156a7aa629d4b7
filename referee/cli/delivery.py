"""Where the result of a command with `-o` goes."""

from collections.abc import Iterable

from referee.cli import refusals, terminal
from referee.reports.exports.output import write_export


def deliver(pieces: Iterable[str], output: str | None) -> None:
    if output and output != "-":
        with refusals.exit_on_refusal(output):
            write_export(output, pieces)
    else:
        terminal.write(pieces)
