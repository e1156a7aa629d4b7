"""The commands that need no session file, such as `score` and `rules`."""

from typing import Any

import click

from referee.base import disk
from referee.base.text import counted, listed
from referee.cards import packs
from referee.cli import options, terminal
from referee.cli.completion import complete_any_card
from referee.cli.render import card_rows
from referee.cli.render.card_rows import Size
from referee.core.view import CardColumn, CardRow, CardRows
from referee.games import find_game
from referee.games.crossfire import row
from referee.games.crossfire.row import round_json, settle_row
from referee.games.standoff.game import StandOff
from referee.games.standoff.scoring import score_hand, score_json

_cards = click.argument(
    "cards",
    metavar="CARD...",
    nargs=-1,
    required=True,
    shell_complete=complete_any_card,
)


@click.command()
@_cards
@click.option("--declared", is_flag=True, help="Score the hand of the player who declared.")
@options.pack
@options.rule_flags(StandOff)
@options.json_flag
def score(
    cards: tuple[str, ...], declared: bool, pack: str | None, as_json: bool, **flags: Any
) -> None:
    """Itemise the card values of five Stand Off cards.

    \b
    Example:
      referee score 10H JH QH KH AH --declared
    """
    rules = options.given(flags)
    hand, worth = score_hand(" ".join(cards), packs.find(pack), rules, declared=declared)
    if as_json:
        terminal.show_json(score_json(worth))
        return
    table = CardRows((CardRow(counted(worth.points, "point"), hand, parts=worth.parts),))
    _show(table, Size.TALL, tuple(f"{remark[0].upper()}{remark[1:]}." for remark in worth.remarks))


@click.command("round")
@_cards
@options.json_flag
def round_(cards: tuple[str, ...], as_json: bool) -> None:
    """Say who wins one round of Crossfire.

    Give the cards as they were laid: first player, neutral card, then the other players.

    \b
    Example:
      referee round 5C AC KH
    """
    settled = settle_row(" ".join(cards))
    if as_json:
        terminal.show_json(round_json(settled))
        return
    seats = range(1, len(settled.laid))
    table = row.card_rows(settled, tuple(CardColumn(f"p{seat}") for seat in seats))
    _show(table, Size.SHORT, row.explain(settled, tuple(f"Player {seat}" for seat in seats)))


def _show(table: CardRows, largest: Size, sentences: tuple[str, ...]) -> None:
    cards = tuple(card for each in table.rows for card in each.cards if card)
    if terminal.is_plain():
        terminal.show_page([table], cards)
    else:
        suits = [card.suit for card in cards if card.suit]
        terminal.show(card_rows.fitted(table, terminal.width(), largest), suits=suits)
    terminal.show_page(sentences, cards)


@click.command()
@click.argument("game", shell_complete=options.complete_game)
def rules(game: str) -> None:
    """Print a game's rules, as the referee applies them.

    \b
    Example:
      referee rules standoff
    """
    terminal.say(*find_game(game).rules_text().splitlines())


@click.command("packs")
@click.argument("name", type=click.Choice(packs.BUILT_IN, case_sensitive=False), required=False)
@click.option("-o", "--output", metavar="OUT", type=options.PATH, help="Write it to this new file.")
def packs_(name: str | None, output: str | None) -> None:
    """List the built-in packs, or print one as a pack file to edit.

    \b
    Example:
      referee packs sixty -o my-pack.toml
    """
    if output and not name:
        raise click.UsageError("Name the pack to write.")
    if name:
        options.deliver([disk.read_bytes(packs.built_in_path(name)).decode()], output)
        return
    for pack in map(packs.built_in, packs.BUILT_IN):
        suits = " ".join(suit.letter for suit in pack.suits)
        jokers = f"; jokers {listed(pack.jokers)}" if pack.jokers else ""
        terminal.say(
            f"{pack.name:<10} {len(pack.cards)} cards: {pack.ranks[0]} to {pack.ranks[-1]} "
            f"in {suits}{jokers}"
        )


@click.command("help")
@click.argument("name", metavar="[COMMAND]", required=False)
@click.pass_context
def help_(context: click.Context, name: str | None) -> None:
    """Explain a command, or list them all.

    \b
    Example:
      referee help fix
    """
    asked = context.find_root()
    if name and isinstance(asked.command, click.Group):
        _, command, _ = asked.command.resolve_command(asked, [name])
        asked = click.Context(command, asked, name) if command else asked
    click.echo(asked.get_help())
