"""The winner of one row, outside any match."""

from referee.base.text import Json
from referee.cards import packs
from referee.cards.deck import Deck
from referee.core.notation.words import read_different_cards
from referee.games.crossfire import row


def settle_row(typed: str) -> row.Round:
    sizes = [players + 1 for players in row.SEATS]
    rule = f"A row is {sizes[0]} to {sizes[-1]} cards: first player, neutral, the others"
    return row.settle(read_different_cards(Deck(packs.standard()), typed, sizes, rule))


def round_json(round_: row.Round) -> Json:
    return {
        "switched": [card.name for card in round_.switched],
        "winner": None if round_.winner is None else round_.winner + 1,
    }
