"""Reads and writes cards in words, such as "the ace of clubs", using the pack's suit names."""

from collections.abc import Collection

from referee.base.refusal import Code, Refusal
from referee.base.text import NUMBERS, fold, listed, nearest, quoted
from referee.cards.card import Card
from referee.cards.deck import Deck
from referee.cards.pack import Pack

_RANKS = {word: str(number) for number, word in enumerate(NUMBERS)}
_RANKS |= {"jack": "J", "knave": "J", "queen": "Q", "king": "K", "ace": "A"}


def in_words(card: Card) -> str:
    """Returns the card's spoken name, such as "ace of clubs" or "joker X1".

    The suit's name is the pack's own.
    """
    if card.suit is None:
        return f"joker {card.name}"
    said = {rank: word for word, rank in _RANKS.items() if word != "knave"}
    return f"{said.get(card.rank, card.rank)} of {card.suit.name}"


def in_short(deck: Deck, words: list[str], small_words: Collection[str]) -> list[str]:
    """Abbreviates spelled-out cards: ["the", "ace", "of", "clubs"] becomes ["AC"].

    Any of the `small_words` before a card is dropped. Every other word is kept, so that a typo
    still reaches the deck and is refused there.
    """
    short, folded, place = [], [fold(word) for word in words], 0
    while place < len(words):
        rest = folded[place:]
        has_article = rest[0] in ("a", "an") and _card_at(deck.pack, rest[1:])
        if found := _card_at(deck.pack, rest):
            name, length = found
            short.append(name)
            place += length
            continue
        is_small = rest[0] in small_words and len(rest) > 1 and not deck.find(rest[0])
        if not (is_small or has_article):
            _check_suit(deck, words[place : place + 3])
            short.append(words[place])
        place += 1
    return short


def rank_called(pack: Pack, word: str) -> str | None:
    own = (rank for rank in pack.ranks if fold(rank) == word)
    return next(own, _RANKS.get(word))


def _card_at(pack: Pack, words: list[str]) -> tuple[str, int] | None:
    """Returns the name of the card spelled out at the start of the words, and how many it used.

    Returns None if they do not start with a card.
    """
    if not (words and (rank := rank_called(pack, words[0]))):
        return None
    start = 2 if words[1:2] == ["of"] else 1
    # Names before their singulars, and longer names first: a pack may have both "stars" and "star".
    names = sorted(((fold(suit.name), suit) for suit in pack.suits), key=lambda n: -len(n[0]))
    for name, suit in [*names, *((name.removesuffix("s"), suit) for name, suit in names)]:
        end = start + len(name.split())
        if words[start:end] == name.split():
            return rank + suit.letter, end
    return None


def _check_suit(deck: Deck, words: list[str]) -> None:
    """Raises Refusal if a rank is followed by an unknown suit, as in "ace of clubz".

    That way the message blames the suit, and not the rank.
    """
    rank, *after = (word for word in words if fold(word) != "of" or word is words[0])
    is_rank = rank_called(deck.pack, fold(rank)) and not deck.find(rank)
    if is_rank and after and not deck.resembles_cards(after[0]):
        suits = listed(suit.name for suit in deck.pack.suits)
        is_meant_as_one = nearest(after[0], (fold(suit.name) for suit in deck.pack.suits))
        fault = "is no suit" if is_meant_as_one or fold(words[1]) == "of" else "is not understood"
        raise Refusal(Code.UNKNOWN_CARD, f"{quoted(after[0])} {fault}. The pack has {suits}.")
