"""Stand Off's verbs, and the words that may follow each."""

from enum import StrEnum
from typing import Literal, TypeGuard, get_args

from referee.base.text import fold
from referee.cards.card import Cards
from referee.cards.deck import Deck
from referee.core.entry import WINNING, Form, Grammar, Takes, Unit
from referee.core.notation.words import unreadable


class Verb(StrEnum):
    DEAL = "deal"
    FLIP = "flip"
    DISCARD = "discard"
    DISCARD_DOWN = "discard down"
    DISCARD_SEEN = "discard down was"
    SWAP = "swap"
    DECLARE = "declare"
    SHOW = "show"
    SCORES = "scores"
    SHOWDOWN = "showdown"
    SYNC = "sync"
    WINS = "wins"
    VOID = "void"


MoveVerb = Literal[Verb.FLIP, Verb.DISCARD, Verb.DISCARD_DOWN, Verb.DISCARD_SEEN, Verb.SWAP]

_DISCARDING = "(?:discard(?:s|ed)?|throws?|threw)"
_FORMS = (
    Form(
        Verb.DEAL,
        "CARDS",
        "a deal: the four face-up cards, in seat order",
        plain="deal[st]",
        ends_secrets=True,
    ),
    Form(
        Verb.FLIP,
        "f DOWN UP",
        "flip: one card turned down, another turned up",
        short=("f",),
        plain="flip(?:s|ped)|turn(?:s|ed)?",
    ),
    Form(
        Verb.DISCARD,
        "d OLD NEW",
        "discard a face-up card, and draw",
        short=("d",),
        plain=_DISCARDING,
    ),
    Form(
        Verb.DISCARD_DOWN,
        "dd [was CARD]",
        "discard a face-down card, unseen or seen",
        short=("dd",),
        plain=f"{_DISCARDING} (?:an? )?face[- ]?down(?: card)?",
    ),
    Form(Verb.DISCARD_SEEN),
    Form(
        Verb.SWAP,
        "x GIVE TAKE",
        "swap face-up cards",
        short=("x", "exchange"),
        plain="swap(?:s|ped)|(?:exchange|trade)[sd]?|gives?|gave",
    ),
    Form(
        Verb.DECLARE,
        "NAME ! CARDS",
        "declare; then CARDS alone show the other hand",
        short=("!",),
        plain="declare[sd]",
        needs_name=True,
        ends_secrets=True,
        turns_over=True,
    ),
    Form(Verb.SHOW, plain="show(?:s|ed)", turns_over=True),
    Form(
        Verb.SCORES,
        "NAME scores N",
        "by card values: the other hand's points, if you add them up",
        Takes.POINTS,
    ),
    Form(
        Verb.SHOWDOWN,
        "NAME showdown CARDS",
        "declare without having typed the deal or the moves",
        needs_name=True,
        ends_secrets=True,
        turns_over=True,
    ),
    Form(
        Verb.SYNC,
        "NAME sync CARDS",
        "track is lost: these four are face-up, NAME to move",
        plain="sync(?:s|ed)",
        needs_name=True,
    ),
    Form(
        Verb.WINS,
        "NAME wins",
        "a result only",
        Takes.SCORES,
        plain=f"{WINNING}(?: (?:the|this|that|a) hand)?",
        needs_name=True,
        ends_secrets=True,
    ),
    Form(
        Verb.VOID,
        "void",
        "throw the hand in",
        Takes.NOTHING,
        plain="void(?:s|ed)",
        ends_secrets=True,
    ),
)
_CARDS_ALONE = {3: Verb.SHOW, 4: Verb.DEAL, 5: Verb.SHOW}
TWO_CARD_FORMS = {
    Verb.FLIP: "`f DOWN UP`: the card turned down, then the card turned up",
    Verb.DISCARD: "`d OLD NEW`: the card thrown, then the card drawn",
    Verb.SWAP: "`x GIVE TAKE`: the card given, then the card taken",
}
_MOVES = frozenset(get_args(MoveVerb))


def is_move(verb: Verb) -> TypeGuard[MoveVerb]:
    return verb in _MOVES


def _read_cards(verb: Verb | None, words: list[str], deck: Deck) -> tuple[Verb, Cards]:
    if verb is None:
        return _read_cards_alone(deck.read(words))
    if verb in TWO_CARD_FORMS and not (len(words) == 2 and deck.are_written(words)):
        return _read_two_cards(verb, words, deck)
    if verb is Verb.DISCARD_DOWN:
        return _read_discard_down(words, deck)
    if verb is Verb.DISCARD_SEEN:
        return _read_discard_down(["was", *words], deck)
    return verb, deck.read(words)


def _read_two_cards(verb: Verb, words: list[str], deck: Deck) -> tuple[Verb, Cards]:
    if verb is Verb.DISCARD and words and fold(words[0]) == "down":
        return _read_discard_down(words[1:], deck)

    if verb is Verb.FLIP and len(words) == 4:
        ways = {fold(words[1]): words[0], fold(words[3]): words[2]}
        if ways.keys() == {"down", "up"}:
            words = [ways["down"], ways["up"]]

    # `down` in place of a card leaves the move a card short, which the rules then refuse.
    named = [word for word in words if fold(word) != "down"]
    cards = deck.read(named)
    given = len(cards) + len(words) - len(named)
    if given > 2 or (verb is Verb.SWAP and given < 2):
        raise unreadable(f"A {verb} names two cards. Type {TWO_CARD_FORMS[verb]}.")
    return verb, cards


def _read_cards_alone(cards: Cards) -> tuple[Verb, Cards]:
    if len(cards) not in _CARDS_ALONE:
        raise unreadable(
            "Cards alone are a deal (four) or the answer to a declare (three or five). "
            "A move starts with its verb: f to flip, d to discard, x to swap."
        )
    return _CARDS_ALONE[len(cards)], cards


def _read_discard_down(words: list[str], deck: Deck) -> tuple[Verb, Cards]:
    if not words:
        return Verb.DISCARD_DOWN, ()
    if fold(words[0]) == "was" and len(cards := deck.read(words[1:])) == 1:
        return Verb.DISCARD_SEEN, cards
    raise unreadable(
        "The card drawn for a face-down one stays unseen. Type `dd` alone, or `dd was CARD` if "
        "the card thrown was seen."
    )


HAND = Unit("hand", Verb.WINS)
GRAMMAR = Grammar(_FORMS, _read_cards, (HAND,), void=Verb.VOID)
