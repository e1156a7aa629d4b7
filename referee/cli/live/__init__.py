"""`referee play`: a full screen at a terminal, and line by line anywhere else."""

import os
from contextlib import suppress

import click

from referee.cli import refusals, terminal
from referee.cli.live import plain, setup
from referee.cli.live.interpreter import Interpreter
from referee.reports import summary


def run(path: str | None) -> None:
    typed = terminal.typed_lines()
    try:
        path = setup.choose_file(path, typed)
    except (EOFError, KeyboardInterrupt):
        terminal.say("", "No match was started.")
        # Lines piped to a mistyped file name must not pass for saved.
        raise click.exceptions.Exit(2 if path and not terminal.is_typed() else 0) from None
    with refusals.exit_on_refusal(path):
        interpreter = Interpreter(path)
    with suppress(KeyboardInterrupt):
        if terminal.is_typed() and terminal.is_watched() and os.environ.get("TERM") != "dumb":
            from referee.cli.live.screen import Screen

            Screen(interpreter).run()
        else:
            plain.run(interpreter, typed)
    with refusals.exit_on_refusal(interpreter.path):
        if outside := interpreter.notice_outside_change():
            terminal.say(outside.said[0])
    session = interpreter.session
    terminal.say(
        f"{summary.score_line(session)}. {summary.outcome(session)}",
        f"The match is saved in {interpreter.path}.",
    )
