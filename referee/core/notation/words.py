"""Small helpers for splitting a line into words and numbers, and for refusing an unreadable one."""

import re
from collections.abc import Container

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.base.text import counted, fold, quoted
from referee.cards.card import Cards, repeated
from referee.cards.deck import Deck

_SCORE = r"[-+]?[0-9]{1,6}"


def unreadable(message: str) -> Refusal:
    return Refusal(Code.UNREADABLE, message)


def split_words(text: str) -> list[str]:
    return text.replace(",", " ").replace("!", " ! ").split()


def name_on(text: str) -> str:
    """Returns the player's name from an entry as a file stores it, or "" if it names nobody."""
    name, colon, _ = text.removeprefix("allow ").partition(":")
    return name if colon else ""


def read_score(word: str) -> int | None:
    number = fold(word).replace("−", "-").replace("–", "-")
    return int(number) if re.fullmatch(_SCORE, number) else None


def not_understood(word: str) -> str:
    return f"{quoted(word)} is not understood."


def too_long() -> Refusal:
    return unreadable(f"An entry may be at most {limits.ENTRY_LENGTH:,} characters long.")


def check_storable(text: str) -> None:
    if len(text) > limits.ENTRY_LENGTH:
        raise too_long()
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise unreadable("The entry is not UTF-8 text. Type or save it as UTF-8.") from error


def read_different_cards(deck: Deck, typed: str, sizes: Container[int], rule: str) -> Cards:
    """Parses cards for a command that has no match, such as `referee score`.

    Raises Refusal if a card is repeated, or if their number is not among `sizes`. `rule` is the
    sentence that says how many are wanted.
    """
    check_storable(typed)
    cards = deck.read(split_words(typed))
    if len(cards) not in sizes:
        raise Refusal(Code.CARD_NEEDED, f"{rule}; this has {counted(len(cards), 'card')}.")
    if twice := repeated(cards):
        raise Refusal(Code.CARD_CONFLICT, f"{twice} is typed twice. Check the cards.")
    return cards
