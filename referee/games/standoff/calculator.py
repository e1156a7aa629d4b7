"""The value of five cards, outside any match."""

from collections.abc import Mapping

from referee.base.text import Json
from referee.cards import packs
from referee.cards.card import Cards
from referee.cards.pack import Pack
from referee.core.notation.words import read_different_cards
from referee.core.options import choose
from referee.games.standoff.options import OPTIONS
from referee.games.standoff.scoring import HAND_SIZE, HandValue, Scorer


def score_hand(
    typed: str, pack: Pack | None, given: Mapping[str, object], *, declared: bool
) -> tuple[Cards, HandValue]:
    scorer = Scorer(pack or packs.standard(), choose(OPTIONS, given, "Stand Off"))
    cards = read_different_cards(scorer.deck, typed, [HAND_SIZE], "A hand is five cards")
    return cards, scorer.score(cards, declared=declared)


def score_json(score: HandValue) -> Json:
    return {"points": score.points, "parts": [part._asdict() for part in score.parts]}
