"""The commands that start a match: `play` and `new`."""

from datetime import datetime
from typing import Any

import click

from referee.base.text import listed
from referee.cards import packs
from referee.cli import options, printing, terminal
from referee.core.match import Points, choose_format
from referee.games import all_games
from referee.reports import summary
from referee.reports.blocks import Heading
from referee.reports.board import what_next
from referee.session.dates import doubt_about, from_paper, in_iso_form, now
from referee.session.replay import with_result
from referee.session.session import begin
from referee.session.settings import set_up
from referee.storage import file_format
from referee.storage.file import SessionFile


@click.command()
@click.argument("place", metavar="[FILE-OR-FOLDER]", type=options.PATH, required=False)
@options.plain_flag
@options.pack
@options.rule_flags(*all_games())
def play(place: str | None, pack: str | None, **flags: Any) -> None:
    """Play a match, typing what happens as you go.

    With no file it offers your unfinished matches, or asks about a new one. The options are for a
    new match. Piped input is read line by line.

    \b
    Examples:
      referee play friday.toml
      referee play --pack six-suit
    """
    from referee.cli import live
    from referee.cli.live.setup import Presets

    live.run(place, Presets(options.given(flags), packs.find(pack)))


@click.command()
@options.session_file
@click.argument("game", required=False, shell_complete=options.complete_game)
@click.argument("players", metavar="PLAYER...", nargs=-1)
@click.option(
    "--points",
    type=click.Choice([points.value for points in Points], case_sensitive=False),
    help="A point for each hand won, or card values.  [default: wins]",
)
@options.lengths
@options.pack
@options.rule_flags(*all_games())
@click.option("--like", metavar="FILE", type=options.PATH, help="A rematch of this file's match.")
@click.option(
    "--started",
    type=options.moment,
    metavar="DATE",
    help="When it was played, for a match copied from paper.",
)
@click.option(
    "--result",
    metavar="5-3",
    help="Record a finished match, by its final score in the order of the players.",
)
def new(
    file: str,
    game: str | None,
    players: tuple[str, ...],
    points: str | None,
    hands: int | None,
    best_of: int | None,
    target: int | None,
    pack: str | None,
    like: str | None,
    started: datetime | None,
    result: str | None,
    **flags: Any,
) -> None:
    """Create the file for a new match.

    GAME is standoff or crossfire. List the players in the order in which they sit.
    An existing file is never overwritten.

    \b
    Examples:
      referee new friday.toml standoff Ann Bob --points cards --target 50
      referee new march.toml standoff Ann Bob --result 5-3 --started 2026-03-14
      referee new saturday.toml --like friday.toml
    """
    rules, chosen_pack = options.given(flags), packs.find(pack)
    lengths = {"hands": hands, "best_of": best_of, "target": target}
    if like and not game:
        with printing.exit_on_refusal(like):
            old = file_format.read(like).rematch()
        game, players, points = old.kind.key, old.players, points or old.match_format.points
        rules, chosen_pack = {**old.choices, **rules}, chosen_pack or old.pack
        if old.match_format.ending and all(length is None for length in lengths.values()):
            lengths[old.match_format.ending] = old.match_format.length
    elif like or not game:
        raise click.UsageError("Give either GAME and the players, or --like FILE.")
    match_format = choose_format(points or "wins", **lengths)
    start = from_paper(started) if started else now()
    settings = set_up(game, players, match_format, rules, chosen_pack, start)
    session = begin(settings) if result is None else with_result(begin(settings), result)
    with printing.exit_on_refusal(file):
        SessionFile(file).create(session)
    dated = [f"played {in_iso_form(start).replace('T', ' ')}"] if started else []
    described = ", ".join([settings.describe(), *settings.chosen_options(), *dated])
    with terminal.after_saving():
        terminal.say(f"Started {file} for {listed(settings.players)}: {described}.")
        terminal.say(*summary.events(session, session.entries[:1]))
        terminal.show_page(map(Heading, what_next(session, session.view())))
        if started and (doubt := doubt_about(started)):
            terminal.say(f"Warning: {doubt}", err=True)
