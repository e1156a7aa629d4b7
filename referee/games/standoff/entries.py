"""Stand Off's verbs, and the words that may follow each."""

from referee.base.text import fold
from referee.cards.card import Cards
from referee.cards.deck import Deck
from referee.core.notation import Grammar, unreadable

DISCARD_DOWN = "discard down"
DISCARD_SEEN = "discard down was"
MOVES = frozenset({"flip", "discard", DISCARD_DOWN, DISCARD_SEEN, "swap"})

_IN_FULL = ("deal", "flip", "discard", "swap", "declare", "show", "showdown", "sync")
_SHORT = {
    "f": "flip",
    "d": "discard",
    "dd": DISCARD_DOWN,
    "x": "swap",
    "exchange": "swap",
    "!": "declare",
}
_CARDS_ALONE = {3: "show", 4: "deal", 5: "show"}
_TWO_CARD_FORMS = {
    "flip": "`f DOWN UP`: the card turned down, then the card turned up",
    "discard": "`d OLD NEW`: the card thrown, then the card drawn",
    "swap": "`x GIVE TAKE`: the card given, then the card taken",
}


def _read(verb: str | None, words: list[str], deck: Deck) -> tuple[str, Cards]:
    if verb is None:
        return _read_cards_alone(deck.read(words))
    if verb == DISCARD_DOWN:
        return _read_discard_down(words, deck)
    if verb not in _TWO_CARD_FORMS or (len(words) == 2 and deck.are_written(words)):
        return verb, deck.read(words)
    if verb == "discard" and words and fold(words[0]) == "down":
        return _read_discard_down(words[1:], deck)

    # `down` in place of a card leaves the move a card short, which the rules then refuse.
    named = [word for word in words if fold(word) != "down"]
    cards = deck.read(named)
    given = len(cards) + len(words) - len(named)
    if given > 2 or (verb == "swap" and given < 2):
        raise unreadable(f"A {verb} names two cards. Type {_TWO_CARD_FORMS[verb]}.")
    return verb, cards


def _read_cards_alone(cards: Cards) -> tuple[str, Cards]:
    if len(cards) not in _CARDS_ALONE:
        raise unreadable(
            "Cards alone are a deal (four) or the answer to a declare (three or five). "
            "A move starts with its verb: f to flip, d to discard, x to swap."
        )
    return _CARDS_ALONE[len(cards)], cards


def _read_discard_down(words: list[str], deck: Deck) -> tuple[str, Cards]:
    if not words:
        return DISCARD_DOWN, ()
    if fold(words[0]) == "was" and len(cards := deck.read(words[1:])) == 1:
        return DISCARD_SEEN, cards
    raise unreadable(
        "The card drawn for a face-down one stays unseen. Type `dd` alone, or `dd was CARD` if "
        "the card thrown was seen."
    )


GRAMMAR = Grammar(
    verbs={verb: verb for verb in _IN_FULL} | _SHORT,
    needs_name=frozenset({"declare", "showdown", "sync"}),
    read=_read,
)
