"""`referee play`, the *live table*: full-screen at a terminal, and line by line elsewhere."""

import os
from collections.abc import Iterator
from contextlib import suppress

import click

from referee.base.refusal import Code, Refusal
from referee.cli import printing, terminal
from referee.cli.live import line_by_line, setup
from referee.cli.live.resuming import choose_unfinished
from referee.cli.live.table import LiveTable
from referee.reports import summary
from referee.session.session import begin
from referee.storage.file import SessionFile


def run(place: str | None, given: setup.Presets) -> None:
    """Runs the live table on a file, which may be new, or on a match chosen from a folder."""
    typed = terminal.typed_lines()
    try:
        path = _choose_file(place or "", given, typed)
    except (EOFError, KeyboardInterrupt):
        terminal.say("", "No match was started.")
        # Lines piped to a mistyped file name must not pass for saved.
        is_mistyped = place and not os.path.isdir(place) and not terminal.stdin_is_terminal()
        raise click.exceptions.Exit(2 if is_mistyped else 0) from None
    with printing.exit_on_refusal(path):
        table = LiveTable(path, person=terminal.stdin_is_terminal())
    status = 0
    with suppress(KeyboardInterrupt):
        if terminal.stdin_is_terminal() and terminal.can_draw():
            from referee.cli.live.full_screen import FullScreen

            status = FullScreen(table).run()
        else:
            status = line_by_line.run(table, typed)
    _say_goodbye(table)
    raise click.exceptions.Exit(status)


def _choose_file(place: str, given: setup.Presets, typed: Iterator[str]) -> str:
    is_folder, is_for_a_new_match = not place or os.path.isdir(place), any(given)
    if is_folder:
        if not is_for_a_new_match and (unfinished := choose_unfinished(place, typed)):
            return unfinished
    elif os.path.lexists(place):
        if is_for_a_new_match:
            raise Refusal(
                Code.BAD_CALL, f"{place} has its pack and options already. Leave them out."
            )
        return place
    else:
        with printing.exit_on_refusal(place):
            SessionFile(place).check_can_be_created()
        terminal.say(f"There is no {place} yet. A few questions will start it.")
    settings = setup.ask_for_settings(typed, given)
    path = setup.dated_name(settings, place) if is_folder else place
    with printing.exit_on_refusal(path):
        SessionFile(path).create(begin(settings))
    return path


def _say_goodbye(table: LiveTable) -> None:
    """Prints the score and where the match is saved, after checking that the file is there."""
    unsaved = table.unsaved(table.prompt_state)
    with printing.exit_on_refusal(table.path):
        table.notice_outside_change()
    session = table.session
    is_tally = not (session.settings.match_format.ending or session.score.over)
    tally = ["Its hands count in the standings already. It counts as a match once you `finish` it."]
    go_on = f"referee play {terminal.shell_quoted(table.path)}"
    with terminal.after_saving():
        terminal.say(
            *unsaved,
            *table.all_alarms,
            f"{summary.score_line(session)}. {summary.outcome(session)}",
            *(tally if is_tally and session.participants() else ()),
            f"The match is saved in {table.path}.",
            *([f"To go on: {go_on}"] if table.person and not session.score.over else []),
        )
