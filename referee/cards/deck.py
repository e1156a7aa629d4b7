"""The cards that a match is played with, and how typed words become them."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.base.text import fold, quoted
from referee.cards.card import Card, Cards
from referee.cards.pack import Pack

_LONGEST_CARD = 2 * limits.SPELLING_LENGTH


class Deck:
    """The cards in play, which are a pack with or without its jokers. It reads typed card names."""

    def __init__(self, pack: Pack, *, jokers: bool = False) -> None:
        self.pack = pack
        self.cards = pack.cards + pack.jokers if jokers else pack.cards
        self._written = {card.name: card for card in self.cards}

    # If two cards could be spelled alike, a standard spelling wins over a loose one, and
    # rank-then-suit over suit-then-rank.
    @cached_property
    def _rank_first(self) -> dict[str, Card]:
        loose = {rank + suit: card for card in self.cards for rank, suit in card.loose_spellings()}
        return loose | {
            spelling: card for card in self.cards for spelling in card.proper_spellings()
        }

    @cached_property
    def _alone(self) -> dict[str, Card]:
        loose = {suit + rank: card for card in self.cards for rank, suit in card.loose_spellings()}
        return loose | self._rank_first

    def read(self, words: Iterable[str]) -> Cards:
        """Returns the cards that the words name.

        Raises Refusal if a word is unknown or ambiguous.
        """
        cards: Cards = ()
        for word in words:
            card = self._written.get(word)
            cards += (card,) if card else self._read_loosely(word)
        return cards

    def try_read(self, word: str) -> Cards:
        """Returns the cards in one word, such as "2c5c9c", or () if it is not clearly cards."""
        readings = self._readings(fold(word))
        return readings[0] if len(readings) == 1 else ()

    def are_written(self, words: Iterable[str]) -> bool:
        """Returns whether every word is a card's name exactly as a file writes it."""
        return all(map(self._written.__contains__, words))

    def find(self, word: str) -> Card | None:
        return self._alone.get(fold(word.strip()))

    def find_rank_first(self, word: str) -> Card | None:
        return self._rank_first.get(fold(word))

    def resembles_cards(self, word: str) -> bool:
        """Returns whether the word looks like an attempt at a card, even an unknown one."""
        typed = fold(word)
        if any(map(str.isdigit, typed)) or self._readings(typed):
            return True
        return len(typed) == 2 and any(typed[1] == known[-1] for known in self._rank_first)

    def _read_loosely(self, word: str) -> Cards:
        match self._readings(fold(word)):
            case [cards]:
                return cards
            case []:
                raise Refusal(Code.UNKNOWN_CARD, self.why_unknown(word))
            case _:
                raise Refusal(
                    Code.UNREADABLE,
                    f"{quoted(word)} can be read in two ways. Put spaces between the cards.",
                )

    def _readings(self, typed: str) -> list[Cards]:
        """Returns the ways to read a word as one card or several run together, stopping at two."""
        if card := self._alone.get(typed):
            return [(card,)]
        readings: dict[int, list[Cards]] = {0: [()]}
        for start in range(len(typed)):
            for so_far in readings.get(start, [])[:2]:
                for end in range(start + 1, min(start + _LONGEST_CARD, len(typed)) + 1):
                    if card := self._rank_first.get(typed[start:end]):
                        readings.setdefault(end, []).append((*so_far, card))
        return readings.get(len(typed), [])[:2]

    def why_unknown(self, word: str) -> str:
        if any(fold(word) == fold(joker.name) for joker in self.pack.jokers):
            return f"{quoted(word)} is a joker, and jokers are not in play."
        if not self.resembles_cards(word):
            return f"{quoted(word)} is not understood."
        letters = " ".join(suit.letter for suit in self.pack.suits)
        return (
            f"The pack has no card {quoted(word)}. A card is a rank "
            f"({' '.join(self.pack.ranks)}) and a suit ({letters})."
        )


@lru_cache(maxsize=8)
def deck_of(pack: Pack, *, jokers: bool = False) -> Deck:
    """Returns the deck for a pack, cached because its tables of spellings are slow to build."""
    return Deck(pack, jokers=jokers)
