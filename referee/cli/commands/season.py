"""The `list` and `stats` commands, which cover many matches."""

from functools import partial

import click

from referee.cli import options, terminal
from referee.cli.searching import Request, choosing, none_found, ranking, searching
from referee.core.players import name_key
from referee.reports.season.listing import listed_json, listed_line
from referee.reports.season.standings import standings
from referee.reports.season.stats import stats_by_game, to_json, with_declares


@click.command("list")
@options.many_paths("paths", "[PATH...]", required=False)
@click.option("--player", metavar="NAME", help="Only this player's matches.")
@options.json_flag
@choosing
def list_(request: Request, player: str | None, as_json: bool) -> None:
    """List the matches in files, folders and sheets, newest first.

    \b
    Example:
      referee list matches/ --since 2026-09-01
    """
    with searching(request) as search:
        key = player and name_key(request.wanted.name_for(player))
        matches = [
            m for m in search.found if not key or key in (name_key(m.players[s]) for s in m.seats)
        ]
        for match in sorted(matches, key=lambda match: match.order, reverse=True):
            if as_json:
                terminal.show_json(listed_json(match))
            else:
                terminal.say(listed_line(match))
        if not (matches or as_json):
            terminal.say(none_found(player))


@click.command()
@options.many_paths("paths", "[PATH...]", required=False)
@click.option(
    "--all",
    "everything",
    is_flag=True,
    help="Add bests, declares and head to head, as a pipe always gets.",
)
@click.option("--player", metavar="NAME", help="Only this player, with a table month by month.")
@ranking
@options.json_flag
@choosing
def stats(request: Request, everything: bool, player: str | None, as_json: bool) -> None:
    """Give the standings of files, folders and sheets of results.

    With no PATH it reads the current folder. Files and rows that cannot be counted are listed, and
    make the exit status 1 or 2.

    \b
    Examples:
      referee stats matches/ results.xlsx --save club.toml
      referee stats matches/ --player Ann --alias Annie=Ann
    """
    player = player and request.wanted.name_for(player)
    with searching(request, partial(with_declares, player=player)) as search:
        games = stats_by_game(search.found, player)
        if as_json:
            terminal.show_json(to_json(games, with_months=bool(player)))
        elif games:
            in_full = everything or bool(player) or not terminal.stdout_is_terminal()
            terminal.say(*filter(None, [request.season.title]))
            terminal.show_page(
                standings(games, request.rank_by, in_full=in_full, with_months=bool(player))
            )
            terminal.say(*([] if in_full else ["--all adds bests, declares and head to head."]))
        else:
            terminal.say(none_found(player))
