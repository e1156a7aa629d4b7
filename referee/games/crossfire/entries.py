"""Crossfire's verbs."""

from enum import StrEnum

from referee.cards.card import Cards
from referee.cards.deck import Deck
from referee.core.entry import Form, Grammar, Takes


class Verb(StrEnum):
    ROUND = "round"
    END = "end"
    WINS = "wins"
    VOID = "void"


_FORMS = (
    Form(Verb.ROUND, "CARDS", "a round as laid: first player, neutral, the others"),
    Form(Verb.END, "end", "stop the game early, and count it as it stands", Takes.NOTHING),
    Form(Verb.WINS, "NAME wins", "a result only", Takes.SCORES, needs_name=True),
    Form(Verb.VOID, "void", "throw the game in", Takes.NOTHING),
)


def _read_cards(verb: Verb | None, words: list[str], deck: Deck) -> tuple[Verb, Cards]:
    return Verb.ROUND, deck.read(words)


GRAMMAR = Grammar(_FORMS, _read_cards)
