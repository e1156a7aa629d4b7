"""Many matches at once. None of these shows a hand in play."""

from functools import partial

import click

from referee.cli import options, terminal
from referee.cli.searching import filters, none_found, rank_by, searching
from referee.core.players import name_key
from referee.reports.season.listing import brief_of, listed_json, listed_line
from referee.reports.season.ranking import RankBy
from referee.reports.season.standings import standings
from referee.reports.season.stats import facts_of, stats_by_game, to_json
from referee.storage.search.search import Filter


@click.command("list")
@options.many_paths("paths", "[PATH...]", required=False)
@click.option("--player", type=options.TEXT, metavar="NAME", help="Only this player's matches.")
@options.json_flag
@filters
def list_(paths: list[str], player: str | None, as_json: bool, wanted: Filter) -> None:
    """List the matches in files, folders and sheets, newest first.

    \b
    Example:
      referee list matches/ --since 2026-09-01
    """
    with searching(paths or ["."], brief_of, wanted) as search:
        key = player and name_key(wanted.name_for(player))
        matches = [m for m in search.found if not key or key in map(name_key, m.digest.players)]
        for match in sorted(matches, key=lambda match: match.order, reverse=True):
            if as_json:
                terminal.show_json(listed_json(match))
            else:
                terminal.say(listed_line(match))
        if not (matches or as_json):
            terminal.say(none_found(paths, player))


@click.command()
@options.many_paths("paths", "[PATH...]", required=False)
@click.option("--all", "everything", is_flag=True, help="On a terminal too, print every table.")
@click.option("--player", type=options.TEXT, metavar="NAME", help="Only this player, by month too.")
@rank_by
@options.json_flag
@filters
def stats(
    paths: list[str],
    everything: bool,
    player: str | None,
    rank_by: RankBy,
    as_json: bool,
    wanted: Filter,
) -> None:
    """Give the standings of files, folders and sheets of results.

    Files and rows that cannot be counted are listed, and make the exit status 1 or 2.

    \b
    Examples:
      referee stats matches/ results.csv --rank-by wins
      referee stats matches/ --player Ann --alias Annie=Ann
    """
    player = player and wanted.name_for(player)
    with searching(paths or ["."], partial(facts_of, player=player), wanted) as search:
        games = stats_by_game(search.found, player)
        if as_json:
            terminal.show_json(to_json(games, with_months=bool(player)))
        elif games:
            in_full = everything or bool(player) or not terminal.is_watched()
            terminal.show_page(standings(games, rank_by, in_full=in_full, with_months=bool(player)))
            terminal.say(*([] if in_full else ["--all adds bests, declares and head to head."]))
        else:
            terminal.say(none_found(paths, player))
