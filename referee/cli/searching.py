"""The options that choose among many matches, and the notices about those left out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import wraps
from typing import Any, TypeVar

import click

from referee.base.text import counted, quoted, tidy
from referee.cli import options, refusals, terminal
from referee.cli.progress import with_progress
from referee.core.players import name_key, seat_players
from referee.reports.season.ranking import RankBy
from referee.session.session import Session
from referee.storage.search.search import Filter, Search
from referee.storage.search.sources import sheets_in, sources

T = TypeVar("T")

_MOST_NOTICES_OF_A_KIND = 5

rank_by = click.option(
    "--rank-by",
    type=click.Choice(RankBy, case_sensitive=False),
    default=RankBy.RATING,
    help="The standings' order. wins is a league table.  [default: rating]",
)


def filters(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and hands the command their Filter as `wanted`."""

    @click.option("--since", type=options.day, metavar="DATE", help="From this day, as 2026-03-14.")
    @click.option("--until", type=options.day, metavar="DATE", help="Up to and including this day.")
    @click.option(
        "--alias", type=options.TEXT, metavar="OLD=NEW", multiple=True, help="Count OLD as NEW."
    )
    @wraps(command)
    def filtered(
        since: date | None, until: date | None, alias: tuple[str, ...], **rest: Any
    ) -> None:
        if since and until and since > until:
            raise click.UsageError("--since is later than --until.")
        command(wanted=Filter(since, until, dict(map(_read_alias, alias))), **rest)

    return filtered


def _read_alias(typed: str) -> tuple[str, str]:
    old, _, new = map(tidy, typed.partition("="))
    if not (old and new):
        raise click.UsageError(f"An alias is OLD=NEW, such as Bobby=Bob, not {quoted(typed)}.")
    return name_key(old), seat_players([new])[0]


@contextmanager
def searching(
    paths: list[str], digest: Callable[[Session], T], wanted: Filter
) -> Iterator[Search[T]]:
    """Gives a command the matches, and afterwards says what was left out and sets the status."""
    files = list(sources(paths))
    search = Search(with_progress(files, len(files), "Reading"), digest, wanted)
    try:
        yield search
    finally:
        terminal.say(*notices_of(search), err=True)
    if search.skipped:
        raise click.exceptions.Exit(max(fault.exit_status for _, fault in search.skipped))


def none_found(paths: list[str], player: str | None = None) -> str:
    none = f"No match of {quoted(player)} was found." if player else "No match was found."
    sheets = [sheet for path in paths or ["."] for sheet in sheets_in(path) if sheet not in paths]
    return f"{none} A sheet is read only if you name it, such as {sheets[0]}." if sheets else none


def notices_of(search: Search[T], *, in_a_shell: bool = True) -> list[str]:
    notices = [f"{path}: {text}" for path, text in search.about_sheets]
    notices += [refusals.describe(fault, f"Skipped {path}") for path, fault in search.skipped]
    notices += [
        f"{copy} is a copy of {kept}, and is left out." for copy, kept in search.copies.items()
    ]
    notices += _the_first_few([f"{path}: {doubt}" for path, doubt in search.odd_dates])
    pairs = search.spellings.near_misses()
    notices += _the_first_few([_two_spellings(*pair, in_a_shell=in_a_shell) for pair in pairs])
    if search.undated:
        notices.append(f"Left out: {counted(search.undated, 'undated match', 'undated matches')}.")
    return notices


def _the_first_few(texts: list[str], the_rest: str = "And {:,} more like that.") -> list[str]:
    more = len(texts) - _MOST_NOTICES_OF_A_KIND
    return [*texts[:_MOST_NOTICES_OF_A_KIND], the_rest.format(more)] if more > 1 else texts


def _two_spellings(rare: str, usual: str, *, in_a_shell: bool) -> str:
    alias = terminal.for_a_shell(f"{rare}={usual}")
    how = f"add --alias {alias}, or mend the name" if in_a_shell else f"rename {rare}"
    return f"{rare} and {usual} never met, and count as two players. If they are one, {how}."
