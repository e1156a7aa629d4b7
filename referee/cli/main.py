"""The `referee` command."""

import sys
from importlib import import_module
from typing import Any

import click

from referee import __version__
from referee.cli import printing, terminal

# The commands as the help groups them, each with the module that has it.
_GROUPS = {
    "At the table": {"play": "playing", "new": "playing", "enter": "changing", "status": "reading"},
    "Mending": dict.fromkeys(("fix", "undo", "redo", "amend", "rename", "extend"), "changing"),
    "Afterwards": {"review": "reports", "stats": "season", "list": "season", "export": "reports"},
    "Looking up": {
        **dict.fromkeys(("log", "check"), "reading"),
        **dict.fromkeys(("score", "round", "rules", "packs", "help"), "reference"),
    },
}
_MODULES = {name: module for group in _GROUPS.values() for name, module in group.items()}
_INTERRUPTED = 130


class Referee(click.Group):
    """The top-level command. It imports only the subcommand that is run, and handles refusals."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _MODULES:
            members = vars(import_module(f"referee.cli.commands.{_MODULES[cmd_name]}")).values()
            return next(c for c in members if isinstance(c, click.Command) and c.name == cmd_name)
        # click suggests a name from those that are registered.
        self.commands = {name: click.Command(name) for name in self.list_commands(ctx)}
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in _GROUPS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(title):
                formatter.write_dl([(f"{c.name:<6}", c.get_short_help_str(200)) for c in commands])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with printing.exit_on_refusal(None):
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


@click.group(cls=Referee, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="referee")
def main() -> None:
    """A referee and scorekeeper for Stand Off and Crossfire.

    Play with a real deck and type what happened. It checks each move, settles each hand and
    keeps the score in a file. While you play, `fix` and `u` correct any mistake.

    \b
    Example:
      referee play
    """
