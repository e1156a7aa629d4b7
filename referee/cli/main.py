"""The `referee` command."""

import sys
from importlib import import_module
from typing import Any

import click

from referee import __version__
from referee.cli import refusals, terminal

_COMMANDS = {
    "playing": ("play", "new"),
    "reading": ("status", "log", "check"),
    "changing": ("enter", "fix", "undo", "redo", "amend", "rename", "extend", "revert"),
    "reports": ("review", "export"),
    "season": ("list", "stats"),
    "reference": ("score", "round", "rules", "packs"),
}
_INTERRUPTED = 130


class Referee(click.Group):
    """Imports only the command that is run, and turns refusals into exit statuses."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in _COMMANDS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for purpose, names in _COMMANDS.items():
            if cmd_name in names:
                members = vars(import_module(f"referee.cli.commands.{purpose}")).values()
                commands = {c.name: c for c in members if isinstance(c, click.Command)}
                return commands[cmd_name]
        # click suggests a name from those that are registered.
        self.commands = {name: click.Command(name) for name in self.list_commands(ctx)}
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with refusals.exit_on_refusal(None):
                return super().invoke(ctx)
        except KeyboardInterrupt:
            # click would exit 1, which here means a refusal.
            raise click.exceptions.Exit(_INTERRUPTED) from None

    def main(self, *args: Any, **kwargs: Any) -> Any:
        terminal.prepare_streams()
        try:
            # On Windows, click would expand ? and * in an entry as though it named files.
            return super().main(*args, windows_expand_args=False, **kwargs)
        except OSError as error:
            terminal.abandon_output()
            if terminal.is_closed_pipe(error):
                sys.exit(1)
            terminal.say(f"Input or output failed: {error.strerror or error}.", err=True)
            sys.exit(2)


@click.group(cls=Referee)
@click.version_option(__version__, prog_name="referee")
def main() -> None:
    """A referee and scorekeeper for Stand Off and Crossfire.

    Play with a real deck and type what happened. It checks each move, settles each hand and
    keeps the score in a session file. At the table, `fix` and `u` mend any mistake.

    \b
    Example:
      referee play
    """
