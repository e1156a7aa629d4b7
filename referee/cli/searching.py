"""The options that `stats`, `list` and `export` share, and their notices of what was left out."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from itertools import filterfalse
from typing import Any, NamedTuple

import click

from referee.base.paths import shortened
from referee.base.refusal import bad_file
from referee.base.text import counted, listed, quoted, tidy
from referee.cli import asking, options, printing, terminal
from referee.cli.left_out import notices_of_repeats
from referee.cli.printing import with_progress
from referee.core.players import name_key, seat_players
from referee.reports.season.ranking import RankBy
from referee.session.match_record import MatchRecord, record_of
from referee.session.session import Session
from referee.sheets.options import Answers, SheetOptions
from referee.storage import season_file
from referee.storage.search.search import Filter, Search
from referee.storage.search.sources import candidates, is_office_lock, is_sheet
from referee.storage.season_file import Season

_MOST_NOTICES_OF_A_KIND = 5

_CHOOSING = (
    click.option("--since", type=options.day, metavar="DATE", help="From this day, as 2026-03-14."),
    click.option("--until", type=options.day, metavar="DATE", help="Up to and including this day."),
    click.option(
        "--alias",
        metavar="OLD=NEW",
        multiple=True,
        help="Count the player OLD as NEW. May be repeated.",
    ),
    click.option(
        "--columns",
        metavar="ROLE,...",
        help="What each column of a sheet holds, from the left: date, game, player, score, place, "
        "score-or-absent, winner, loser, result, resignation, or - for none of these.",
    ),
    click.option(
        "--tab",
        metavar="NAME",
        multiple=True,
        help="A workbook's tab, or a pattern such as 'Week*'. May be repeated.",
    ),
)
ranking = options.together(
    click.option(
        "--rank-by",
        type=click.Choice([order.value for order in RankBy], case_sensitive=False),
        help="wins: by points, with 1 for a win and 0.5 for a draw. rating: by hands won, and "
        "against whom.  [default: wins]",
    ),
    click.option("--title", metavar="TEXT", help="A heading for the standings."),
    click.option(
        "--save",
        type=options.PATH,
        metavar="FILE",
        help="Store these paths and options in FILE. Next time, give only FILE.",
    ),
)


class Request(NamedTuple):
    """What a command was asked for: its typed options, merged over those of a season's file."""

    season: Season
    wanted: Filter
    rank_by: RankBy
    save: str | None


def choosing(command: Callable[..., None]) -> Callable[..., None]:
    """Decorates a command with the options that select matches, passed to it as `request`."""

    @options.together(*_CHOOSING)
    @wraps(command)
    def with_request(save: str | None = None, **rest: Any) -> None:
        season = _with_saved(
            Season(**{key: rest.pop(key) for key in Season._fields if key in rest})
        )
        if season.since and season.until and season.since > season.until:
            raise click.UsageError("--since is later than --until.")
        if (season.columns or season.tab) and not any(map(is_sheet, season.paths)):
            raise click.UsageError("--columns and --tab are for a sheet, and none is named.")
        if save:
            with printing.exit_on_refusal(save):
                season_file.check_can_be_saved(save)
        aliases = dict(map(_read_alias, season.alias))
        ask = asking.choose if asking.can_ask() else None
        # Saving an older season's file again is the time to ask what it took on trust.
        headings = {} if season.headings is None and save and ask else season.headings
        answers = Answers(season.columns_by_headings, season.tabs_by_workbook, headings)
        sheets = SheetOptions(season.columns or "", season.tab, answers, ask)
        wanted = Filter(season.since, season.until, aliases, sheets)
        command(request=Request(season, wanted, RankBy(season.rank_by or "wins"), save), **rest)

    return with_request


def _with_saved(typed: Season) -> Season:
    # The shell's *.xlsx also matches the file that Excel keeps beside an open workbook.
    typed = typed._replace(paths=list(filterfalse(is_office_lock, typed.paths)) or typed.paths)
    files = list(filter(season_file.is_season, typed.paths))
    if not files:
        return typed._replace(paths=typed.paths or ["."])
    if len(files) > 1:
        raise click.UsageError(f"Name only one season's file, not {listed(files)}.")
    with printing.exit_on_refusal(files[0]):
        saved = season_file.read(files[0])
        if saved.rank_by not in ("", *RankBy):
            raise bad_file('"rank_by" must be "wins" or "rating".')
    paths = [*saved.paths, *(path for path in typed.paths if path not in files)]
    alias = list(dict.fromkeys([*saved.alias, *typed.alias]))
    return saved._replace(**typed.given())._replace(paths=paths, alias=alias)


def _read_alias(typed: str) -> tuple[str, str]:
    old, _, new = map(tidy, typed.partition("="))
    if not (old and new):
        raise click.UsageError(f"An alias is OLD=NEW, such as Bobby=Bob, not {quoted(typed)}.")
    return name_key(old), seat_players([new])[0]


@contextmanager
def searching(
    request: Request, summarize: Callable[[str, Session], MatchRecord] = record_of
) -> Iterator[Search]:
    """Runs the search and yields it.

    On exit, prints notices, saves `--save` and sets the status.
    """
    files = candidates(request.season.paths)
    search = Search(with_progress(files, len(files), "Reading"), request.wanted, summarize)
    try:
        yield search
    finally:
        terminal.say(*notices_of(search), *_how_to_skip_questions(search, request), err=True)
    if request.save and (
        has_unusable_sheet(search) or not all(map(os.path.exists, request.season.paths))
    ):
        terminal.say(f"So {request.save} is not saved.", err=True)
    elif request.save:
        with printing.exit_on_refusal(request.save):
            columns, tabs, headings = search.answers
            season = request.season._replace(
                columns_by_headings=columns, tabs_by_workbook=tabs, headings=headings
            )
            kept = season_file.save(request.save, season)
        terminal.say(*kept, f"Saved. From now on, name only {request.save}.", err=True)
    if search.exit_status:
        raise click.exceptions.Exit(search.exit_status)


def _how_to_skip_questions(search: Search, request: Request) -> list[str]:
    """Returns the options that the answers at a terminal amount to, and how to keep them."""
    lines = [
        f"For {sheet}, your answers make: {option} {terminal.shell_quoted(value)}"
        for sheet, option, value in search.options_made
    ]
    to_keep = "To be asked only once, add --save club.toml to `stats` or `export`."
    return [*lines, to_keep] if lines and not request.save else lines


def has_unusable_sheet(search: Search) -> bool:
    return any(is_sheet(path) for path, _ in search.skipped)


def none_found(player: str | None = None) -> str:
    return f"No match of {quoted(player)} was found." if player else "No match was found."


def notices_of(search: Search, *, in_a_shell: bool = True) -> list[str]:
    unread = [
        f"{shortened(p)} is a sheet, and is read only if you name it." for p in search.unread_sheets
    ]
    notices = [*search.notices, *unread]
    notices += [printing.describe(fault, f"Skipped {path}") for path, fault in search.skipped]
    notices += notices_of_repeats(search)
    pairs = search.spellings.near_misses()
    notices += _the_first_few([_two_spellings(*pair, in_a_shell=in_a_shell) for pair in pairs])
    if search.undated:
        notices.append(f"Left out: {counted(search.undated, 'undated match', 'undated matches')}.")
    return notices


def _the_first_few(texts: list[str]) -> list[str]:
    more = len(texts) - _MOST_NOTICES_OF_A_KIND
    return (
        [*texts[:_MOST_NOTICES_OF_A_KIND], f"And {more:,} more like that."] if more > 1 else texts
    )


def _two_spellings(rare: str, usual: str, *, in_a_shell: bool) -> str:
    alias = terminal.shell_quoted(f"{rare}={usual}")
    how = f"add --alias {alias}, or mend the name" if in_a_shell else f"rename {rare}"
    return f"{rare} and {usual} never met, and count as two players. If they are one, {how}."
