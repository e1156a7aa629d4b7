"""Crossfire's verbs."""

from referee.cards.card import Cards
from referee.cards.deck import Deck
from referee.core.notation import Grammar, unreadable


def _read(verb: str | None, words: list[str], deck: Deck) -> tuple[str, Cards]:
    if verb == "end" and words:
        raise unreadable("Type `end` alone to stop the game as it stands.")
    return verb or "round", deck.read(words)


GRAMMAR = Grammar(verbs={"round": "round", "end": "end"}, needs_name=frozenset(), read=_read)
