"""Arguments and options that several commands share."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime
from typing import Any, TypeVar

import click

from referee.base import paths
from referee.base.refusal import Refusal
from referee.base.text import fold
from referee.cli import printing, terminal
from referee.core.game import AnyGame
from referee.core.options import Option
from referee.games import GAMES
from referee.session import dates

F = TypeVar("F", bound=Callable[..., Any])


class _Path(click.Path):
    """A path argument that click does not check, so that our own code reports every file error."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return paths.expand_home(value)


PATH = _Path()


class TakesWords(click.Command):
    """A command whose trailing `words` may look like options, such as -4, or -- in a note."""

    ignore_unknown_options = True

    def get_help_option_names(self, ctx: click.Context) -> list[str]:
        """Hides -h from click, which would find it inside a note's word such as "-ish".

        `parse_args` handles -h itself.
        """
        return ["--help"]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        folded = [fold(word).rstrip(":,") for word in args]
        in_note = folded.index("note") + 2 if "note" in folded else len(args)
        if "-h" in args[: in_note - 1 if "note" in folded else None] and "--" not in args:
            args = ["--help"]
        # No argument can hold a null character, so that stands in while click parses.
        hidden = ["\0" if word == "--" else word for word in args[in_note:]]
        rest = super().parse_args(
            ctx, args[:in_note] + hidden if "--" not in args[:in_note] else args
        )
        words = ctx.params.get("words") or ()
        ctx.params["words"] = tuple("--" if word == "\0" else word for word in words)
        return rest


session_file = click.argument("file", type=PATH)
plain_flag = click.option(
    "--plain",
    is_flag=True,
    expose_value=False,
    callback=lambda context, parameter, given: context.meta.update(plain=given),
    help="Sentences only, for a screen reader. Set REFEREE_PLAIN=1 to have that by default.",
)
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


def deliver(pieces: Iterable[str], output: str | None) -> None:
    """Writes a result to the file given with `-o`, or else to standard output."""
    from referee.storage.export_file import write_export

    if output and output != "-":
        with printing.exit_on_refusal(output):
            terminal.say(*write_export(output, pieces), err=True)
    else:
        terminal.write(terminal.buffered(pieces))


def moment(typed: str) -> datetime:
    try:
        return dates.read(fold(typed))
    except Refusal as refusal:
        raise click.BadParameter(refusal.message) from refusal


def day(typed: str) -> date:
    return moment(typed).date()


def many_paths(name: str, metavar: str, *, required: bool = True) -> Callable[[F], F]:
    def expand(context: click.Context, parameter: object, typed: tuple[str, ...]) -> list[str]:
        return [path for pattern in typed for path in paths.matching(pattern)]

    return click.argument(
        name, metavar=metavar, type=PATH, nargs=-1, required=required, callback=expand
    )


def complete_game(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return _starting(typed, GAMES)


def together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


lengths = together(
    click.option("--hands", type=int, metavar="N", help="End after N hands (in Crossfire, games)."),
    click.option(
        "--best-of", type=int, metavar="N", help="End once the leader cannot be caught in N hands."
    ),
    click.option("--target", type=int, metavar="N", help="End when a sole leader has N points."),
)
pack = click.option(
    "--pack",
    metavar="NAME-OR-FILE",
    type=PATH,
    help="A built-in pack (see `referee packs`) or a pack file.",
)


def rule_flags(*kinds: type[AnyGame]) -> Callable[[F], F]:
    """Returns a decorator that adds a flag for each rule option. An unused flag gives None."""
    by_name = {option.name: option for kind in kinds for option in kind.options}
    return together(*map(_flag, by_name.values()))


def _flag(option: Option[Any]) -> Callable[[Any], Any]:
    name, default, help = option.name, option.default, option.help
    flag = name.replace("_", "-")
    if isinstance(default, bool):
        return click.option(
            f"--no-{flag}" if default else f"--{flag}",
            name,
            is_flag=True,
            callback=lambda context, parameter, given: (not default) if given else None,
            help=help,
        )
    metavar = "N" if isinstance(default, int) else f"[{'|'.join(map(str, option.choices))}]"
    return click.option(
        f"--{flag}",
        name,
        type=type(default),
        metavar=metavar,
        shell_complete=lambda context, parameter, typed: _starting(typed, option.choices),
        help=f"{help}  [default: {default}]",
    )


def _starting(typed: str, choices: Iterable[object]) -> list[str]:
    return [word for word in choices if isinstance(word, str) and word.startswith(typed)]


def given(flags: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}
