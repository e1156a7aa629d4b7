"""Builds a pack of cards from its TOML description, and explains any fault in that."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from referee.base import limits
from referee.base.refusal import Refusal, bad_file
from referee.base.text import fold, is_printable, quoted, tidy
from referee.base.tomlfile import Document, TomlTable, expect
from referee.cards.card import RESERVED_WORDS, Card, Cards, Suit

_SOUND_LINES = {
    "name": 'name = "my pack"',
    "ranks": 'ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]',
    "values": "values = { K = 4 }",
    "suits": 'suits = [{ letter = "S", name = "spades", colour = "black" }]',
    "colours": 'colours = { green = ["2S", "AH"] }',
    "jokers": 'jokers = { X1 = ["red", "black"] }',
}
_PUNCTUATION = frozenset(" ,:!")


def with_a_sound_line(fault: Refusal, key: str) -> Refusal:
    """Returns the refusal with a correct example of this TOML key added to its message."""
    return bad_file(f"{fault.message} A sound line looks like this: {_SOUND_LINES[key]}")


@contextmanager
def _reading(key: str) -> Iterator[None]:
    try:
        yield
    except Refusal as fault:
        raise with_a_sound_line(fault, key) from fault


class Pack:
    """A pack's `cards` and `jokers`, built from the `description` that a TOML file holds.

    Creating one raises Refusal if the description is faulty.
    """

    def __init__(self, description: Document) -> None:
        with _reading("ranks"):
            table = TomlTable(description, _SOUND_LINES, "the pack")
            ranks = table.get("ranks", list)
        with _reading("name"):
            self.name = _name(table.get("name", str), "The pack's name")
        with _reading("suits"):
            suits = table.get("suits", list)
        with _reading("jokers"):
            jokers = table.get("jokers", dict, {})
        with _reading("ranks"):
            _check_size(len(ranks) * len(suits), len(jokers))
            self.ranks = tuple(_rank(rank) for rank in ranks)
        with _reading("values"):
            values = _values(self.ranks, table.get("values", dict, {}))
        with _reading("jokers"):
            self.jokers = tuple(_joker(name, colours) for name, colours in jokers.items())
        with _reading("suits"):
            self.suits = tuple(_suit(suit, place) for place, suit in enumerate(suits, 1))
            plain_cards = tuple(self._make_cards(values, {}))
            _check_spellings(plain_cards + self.jokers)
            _check_suit_names(self.suits)
        with _reading("colours"):
            colours = _card_colours(plain_cards, table.get("colours", dict, {}))
        self.cards = tuple(self._make_cards(values, colours)) if colours else plain_cards
        self.description = description

    def _make_cards(self, values: dict[str, int], colours: dict[str, str]) -> Iterator[Card]:
        for suit in self.suits:
            colour_of = {rank: colours.get(rank + suit.letter, suit.colour) for rank in self.ranks}
            tells = set(colour_of.values()) == {suit.colour}
            for height, rank in enumerate(self.ranks):
                own, value = (colour_of[rank],), values[rank]
                yield Card(rank, suit, own, height=height, value=value, suit_tells_colour=tells)


def _check_size(cards: int, jokers: int) -> None:
    fewest, most = limits.PACK_CARDS[0], limits.PACK_CARDS[-1]
    if cards < fewest:
        raise bad_file(
            f"The pack has too few cards ({cards}, jokers aside). Ten are dealt, so it needs "
            f"at least {fewest}."
        )
    if cards + jokers > most:
        raise bad_file(f"The pack has too many cards ({cards + jokers}). The limit is {most}.")


def _check_spellings(cards: Cards) -> None:
    taken: set[str] = set()
    for card in cards:
        spellings = card.proper_spellings()
        if shared := spellings & taken:
            raise bad_file(f"Two cards of the pack are spelled {min(shared).upper()}.")
        if verbs := spellings & RESERVED_WORDS:
            raise bad_file(
                f"The card {card} is spelled like the verb {quoted(min(verbs))}. "
                "Give it another rank, suit letter or name."
            )
        taken |= spellings


def _check_suit_names(suits: Iterable[Suit]) -> None:
    names = [fold(suit.name) for suit in suits]
    for name in names:
        if names.count(name) > 1:
            raise bad_file(f"Two suits of the pack are named {quoted(name)}.")


def _name(value: object, what: str) -> str:
    name = tidy(expect(value, str, what))
    if not (0 < len(name) <= limits.NAME_LENGTH and is_printable(name)):
        raise bad_file(f"{what} must be 1 to {limits.NAME_LENGTH} printable characters.")
    return name


def _spelling(value: object, what: str) -> str:
    spelling = tidy(expect(value, str, what)).upper()
    typed = fold(spelling)
    if not (0 < len(typed) <= limits.SPELLING_LENGTH and is_printable(spelling)) or any(
        character in _PUNCTUATION or character.isspace() for character in typed
    ):
        raise bad_file(
            f"{what}, {quoted(spelling)}, must be 1 to {limits.SPELLING_LENGTH} printable "
            "characters, with no space, comma, colon or exclamation mark."
        )
    return spelling


def _colour(value: object) -> str:
    return _name(value, "A colour").lower()


def _rank(value: object) -> str:
    return _spelling(str(value) if type(value) is int else value, "A rank")


def _suit(value: object, place: int) -> Suit:
    table = TomlTable(expect(value, dict, "Each suit"), Suit._fields, f"suit {place}")
    symbol = table.get("symbol", str, "").strip()
    return Suit(
        letter=_spelling(table.get("letter", str), "A suit's letter"),
        name=_name(table.get("name", str), "A suit's name"),
        colour=_colour(table.get("colour", str)),
        symbol=symbol and _spelling(symbol, "A suit's symbol"),
    )


def _joker(name: str, listed_colours: object) -> Card:
    name = _spelling(name, "A joker's name")
    colours = tuple(map(_colour, listed_colours)) if isinstance(listed_colours, list) else ()
    if len(colours) != 2 or colours[0] == colours[1]:
        raise bad_file(f'The joker {name} needs two different colours, such as ["red", "black"].')
    return Card(name, None, colours)


def _values(ranks: tuple[str, ...], given: Document) -> dict[str, int]:
    values = {rank: 1 if rank.isdecimal() else 3 if rank == "A" else 2 for rank in ranks}
    for written, value in given.items():
        rank = _rank(written)
        if rank not in values:
            raise bad_file(f"A value is given for the rank {rank}, which is not in the pack.")
        values[rank] = expect(value, int, f"The value of {rank}")
        if abs(values[rank]) > limits.NUMBER:
            raise bad_file(f"The value of {rank} is too large. The limit is {limits.NUMBER:,}.")
    return values


def _card_colours(cards: Cards, given: Document) -> dict[str, str]:
    """Reads the pack's `colours` table, and returns a mapping from card name to colour."""
    names = {spelling: card.name for card in cards for spelling in card.proper_spellings()}
    colours: dict[str, str] = {}
    for written, members in given.items():
        colour = _colour(written)
        for member in expect(members, list, f"The colour {quoted(colour)}"):
            spelling = fold(expect(member, str, f"Each {colour} card").strip())
            if spelling not in names:
                raise bad_file(
                    f"The colour {colour} is given to {quoted(member)}, which is not a card of "
                    "the pack's ranks and suits."
                )
            name = names[spelling]
            if colours.setdefault(name, colour) != colour:
                raise bad_file(f"The card {name} is listed as both {colours[name]} and {colour}.")
    return colours
