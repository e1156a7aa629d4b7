"""Rulings that need no match: the value of five cards, and the winner of one row."""

from collections.abc import Mapping
from typing import Any

from referee.base.refusal import Code, Refusal
from referee.base.text import counted
from referee.base.tomlfile import Document
from referee.cards import packs
from referee.cards.card import Cards, repeated
from referee.core.notation import check_storable, split_words
from referee.games.crossfire import row
from referee.games.standoff.scoring import HAND_SIZE, Options, Score, Scorer


def score_hand(
    typed: str, pack: packs.Pack | None, rules: Mapping[str, Any], *, declared: bool
) -> tuple[Cards, Score]:
    scorer = Scorer(pack or packs.standard(), Options(**rules))
    cards = _read(scorer.deck, typed, range(HAND_SIZE, HAND_SIZE + 1), "A hand is five cards")
    return cards, scorer.score(cards, declared=declared)


def settle_row(typed: str) -> row.Round:
    sizes = range(row.SEATS.start + 1, row.SEATS.stop + 1)
    rule = f"A row is {sizes[0]} to {sizes[-1]} cards: first player, neutral, the others"
    return row.settle(_read(packs.Deck(packs.standard()), typed, sizes, rule))


def _read(deck: packs.Deck, typed: str, sizes: range, rule: str) -> Cards:
    check_storable(typed)
    cards = deck.read(split_words(typed))
    if len(cards) not in sizes:
        raise Refusal(Code.CARD_NEEDED, f"{rule}; this has {counted(len(cards), 'card')}.")
    if twice := repeated(cards):
        raise Refusal(Code.CARD_CONFLICT, f"{twice} is typed twice. Check the cards.")
    return cards


def score_json(score: Score) -> Document:
    return {"points": score.points, "parts": [part._asdict() for part in score.parts]}


def round_json(round_: row.Round) -> Document:
    return {
        "switched": [card.name for card in round_.switched],
        "winner": None if round_.winner is None else round_.winner + 1,
    }
