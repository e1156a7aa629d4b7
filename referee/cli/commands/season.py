"""Many matches at once. None of these shows a hand in play."""

from functools import partial

import click

from referee.base.text import quoted
from referee.cli import options, terminal
from referee.cli.searching import filters, searching
from referee.reports.history import brief_of, history_json, history_line
from referee.reports.standings import standings
from referee.reports.stats import facts_of, stats_by_game, to_json
from referee.storage.search import Filter


@click.command("list")
@options.many_paths("paths", "[PATH...]", required=False)
@options.json_flag
@filters
def list_(paths: list[str], as_json: bool, wanted: Filter) -> None:
    """List the matches in files and folders, newest first.

    \b
    Example:
      referee list matches/ --since 2026-09-01
    """
    with searching(paths or ["."], brief_of, wanted) as matches:
        for match in sorted(matches, key=lambda match: match.order, reverse=True):
            if as_json:
                terminal.show_json(history_json(match))
            else:
                terminal.say(history_line(match))
        if not (matches or as_json):
            terminal.say("No match was found.")


@click.command()
@options.many_paths("paths", "PATH...")
@click.option("--player", type=options.TEXT, metavar="NAME", help="Only this player, by month too.")
@options.json_flag
@filters
def stats(paths: list[str], player: str | None, as_json: bool, wanted: Filter) -> None:
    """Give the standings and players' records, across files and folders.

    Files that cannot be counted are listed, and make the exit status 1 or 2.

    \b
    Example:
      referee stats matches/ --player Ann --alias Annie=Ann
    """
    player = player and wanted.name_for(player)
    with searching(paths, partial(facts_of, player=player), wanted) as matches:
        games = stats_by_game(matches, player)
        if as_json:
            terminal.show_json(to_json(games, with_months=bool(player)))
        elif games:
            terminal.show_page(standings(games, with_months=bool(player)))
        else:
            terminal.say(f"No match{f' of {quoted(player)}' if player else ''} was found.")
