"""Questions that need no session file."""

from typing import Any

import click

from referee.base.text import counted, listed
from referee.cards import packs
from referee.cli import options, terminal
from referee.cli.completion import complete_any_card
from referee.cli.render import board
from referee.cli.render.card_rows import Size
from referee.core.view import Row, View
from referee.games import calculators, find_game, rules_text
from referee.games.crossfire import row

_cards = click.argument(
    "cards",
    type=options.TEXT,
    metavar="CARD...",
    nargs=-1,
    required=True,
    shell_complete=complete_any_card,
)


@click.command()
@_cards
@click.option("--declared", is_flag=True, help="Score the hand of the player who declared.")
@options.card_rules
@options.json_flag
def score(
    cards: tuple[str, ...], declared: bool, pack: str | None, as_json: bool, **flags: Any
) -> None:
    """Itemise the card values of five Stand Off cards.

    \b
    Example:
      referee score 10H JH QH KH AH --declared
    """
    rules = options.chosen_rules(**flags)
    hand, worth = calculators.score_hand(
        " ".join(cards), packs.find(pack), rules, declared=declared
    )
    if as_json:
        terminal.show_json(calculators.score_json(worth))
        return
    terminal.learn_suits(card.suit for card in hand if card.suit)
    view = View(rows=(Row(counted(worth.points, "point"), hand, parts=worth.parts),))
    terminal.show(board.fitted_cards(view, terminal.width()))
    terminal.say(*worth.remarks)


@click.command("round")
@_cards
@options.json_flag
def round_(cards: tuple[str, ...], as_json: bool) -> None:
    """Switch and settle one Crossfire row.

    The row is given as laid: first player, neutral card, then the other players.

    \b
    Example:
      referee round 5C AC KH
    """
    settled = calculators.settle_row(" ".join(cards))
    if as_json:
        terminal.show_json(calculators.round_json(settled))
        return
    seats = range(1, len(settled.laid))
    view = View(rows=row.rows(settled), owners=row.owners(tuple(f"p{seat}" for seat in seats)))
    terminal.show(board.fitted_cards(view, terminal.width(), Size.SHORT))
    terminal.say(*row.explain(settled, tuple(f"Player {seat}" for seat in seats)))


@click.command()
@click.argument("game", shell_complete=options.complete_game)
def rules(game: str) -> None:
    """Print a game's rules, as the referee applies them.

    \b
    Example:
      referee rules standoff
    """
    terminal.say(*rules_text(find_game(game).key).splitlines())


@click.command("packs")
@click.argument("name", type=click.Choice(packs.BUILT_IN, case_sensitive=False), required=False)
def packs_(name: str | None) -> None:
    """List the built-in packs, or print one as a pack file to edit.

    \b
    Example:
      referee packs sixty > my-pack.toml
    """
    if name:
        with open(packs.built_in_path(name), "rb") as file:
            click.echo(file.read(), nl=False)
        return
    for pack in map(packs.built_in, packs.BUILT_IN):
        suits = " ".join(suit.letter for suit in pack.suits)
        jokers = f"; jokers {listed(pack.jokers)}" if pack.jokers else ""
        terminal.say(
            f"{pack.name:<10} {len(pack.cards)} cards: {pack.ranks[0]} to {pack.ranks[-1]} "
            f"in {suits}{jokers}"
        )
