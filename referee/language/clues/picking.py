"""Splits a line into words, and recognises each as a name, card, number or keyword if it can."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from referee.base.text import NUMBERS, ORDINALS, fold, tidy
from referee.cards.spelled_out import rank_called
from referee.core.clues import Clue, Clues, Cue
from referee.core.notation.words import read_score
from referee.core.players import normalized_name
from referee.language.clues.phrases import joined_up
from referee.language.clues.vocabulary import (
    MOST_WORDS_IN_A_PHRASE,
    is_slip,
    respelled,
    vocabulary_of,
)
from referee.session.session import Session

_TEENS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate([*NUMBERS, *_TEENS.split()]) if word != "one"}
_NUMBERS |= {
    tens + units: 10 * ten + unit
    for ten, tens in enumerate(_TENS.split(), 2)
    for unit, units in enumerate(["", *NUMBERS[1:10]])
}
_NEW_CLAUSE = r"(?i)[,.;!?&]|\s[-–—]\s|\b(?:and|but|then|so)\b"
_SHORTEST_NAME_WITH_ANY_SLIP = 4
# Gramps may be Grandpa, and Tommy Tom.
_PET_NAME = slice(3)
_SUIT_FIRST_OR_RUN_TOGETHER = r".*\d.*|.{4,}"


class _Word(NamedTuple):
    """A word of the line. Its `key` has no capitals, accents or apostrophes."""

    key: str
    start: int
    end: int
    clause: int


# The keys of the words that were consumed, and the clues found in them.
_Picked = tuple[tuple[str, ...], list[Clue]]


def extract_clues(session: Session, typed: str) -> Iterator[Clues]:
    """Yields the line's clues, in one or two readings.

    There is a second if a word could be a card or plain English, as "as" could be the ace of
    spades.
    """
    picker, deck = _Picker(session, tidy(typed)), session.notation.deck
    with_cards, without = (picker.clues(cards_first=first) for first in (True, False))
    yield Clues(picker.text, joined_up(picker.text, with_cards, deck))
    doubtful = [n for n, clue in enumerate(with_cards) if clue.card and clue not in without]
    if any(not all(c.card for c in with_cards[max(n - 1, 0) : n + 2]) for n in doubtful):
        yield Clues(picker.text, joined_up(picker.text, without, deck))


class _Picker:
    def __init__(self, session: Session, text: str) -> None:
        self.text = text
        self._game = type(session.game)
        self._deck = session.notation.deck
        self._vocabulary = vocabulary_of(self._game)
        self._absent = session.absent
        self._names = [tuple(word.key for word in self._split(name)) for name in session.players]
        self._words = self._split(text)
        keys = {word.key.removesuffix("s") for word in self._words}
        self._names_somebody = any(
            name[0].removesuffix("s") in keys for name in self._names if name
        )

    def _split(self, text: str) -> list[_Word]:
        symbols = re.escape("".join(suit.symbol for suit in self._deck.pack.suits) + "♤♡❤♢♧")
        number = r"(?:(?<![\w-])[-−–]|\+ ?|\b(?:minus|negative) )\d+\b"
        words, clause, end = [], 0, 0
        for found in re.finditer(rf"(?i){number}|['’]ll\b|(?:[\w{symbols}]|['’](?!ll\b))+", text):
            clause += bool(re.search(_NEW_CLAUSE, text[end : found.end()]))
            key = re.sub("^(?:minus|negative)", "-", normalized_name(found[0])).replace(" ", "")
            words.append(_Word("will" if key == "ll" else key, *found.span(), clause))
            end = found.end()
        return [word for word in words if word.key]

    def clues(self, *, cards_first: bool) -> list[Clue]:
        found: list[Clue] = []
        weak: dict[Clue, set[Enum]] = {}
        place = 0
        while place < len(self._words):
            words = self._words[place : place + max(MOST_WORDS_IN_A_PHRASE, *map(len, self._names))]
            keys, clues = self._phrase(words) or self._word(words, cards_first=cards_first)
            found += clues
            weak[clues[0]] = self._vocabulary.weak_cues.get(keys, set())
            place += len(keys)
        unclear = {clue.clause for clue in found if clue.tells(Cue.UNKNOWN)}
        counting = {clue: cues for clue, cues in weak.items() if clue.clause not in unclear}
        return [
            clue._replace(cues=clue.cues | cues, is_weak=True)
            if (cues := counting.get(clue))
            else clue
            for clue in found
        ]

    def _phrase(self, words: list[_Word]) -> _Picked | None:
        """Matches a name, a known phrase or a card such as "7 h" at the start of the words.

        The longest match wins. Returns None if there is none.
        """
        first, known = words[0], self._vocabulary.cues
        for length in range(len(words), 0, -1):
            keys = tuple(word.key for word in words[:length])
            clue = Clue(first.start, words[length - 1].end, first.clause, frozenset())
            if name := self._name(keys, clue):
                return keys, [name]
            if length == 2 and "".join(keys) in _NUMBERS and keys[0] in _NUMBERS:
                return keys, [self._thing("".join(keys), clue)]
            is_a_letter = length == 2 and len(keys[1]) == 1
            if is_a_letter and (card := self._deck.find_rank_first("".join(keys))):
                return keys, [_telling(clue, Cue.CARD)._replace(card=card)]
            if length > 1 and keys in known and words[length - 1].clause == first.clause:
                return keys, [clue._replace(cues=frozenset(known[keys]))]
        return None

    def _word(self, words: list[_Word], *, cards_first: bool) -> _Picked:
        """Reads the first word as one clue, or as several if it is cards run together."""
        first, known = words[0], self._vocabulary.cues
        keys, clue = (first.key,), Clue(first.start, first.end, first.clause, frozenset())
        if self._is_an_initial(words) and (name := self._loose_name(first.key, clue)):
            return keys, [name]
        if self._is_an_ace(words):
            return keys, [_telling(clue, Cue.RANK)._replace(rank="A")]
        if (cards_first or keys not in known) and (cards := self._cards(first.key, clue)):
            return keys, cards
        if keys not in known and not self._thing(first.key, clue).cues:
            if name := self._loose_name(first.key, clue):
                return keys, [name]
            # "Leo's" is a newcomer, and no slip for "lose".
            if not re.search("(?i)['’]s$", self.text[first.start : first.end]):
                keys = (self._respelled(first.key),)
        thing = self._thing(keys[0], clue)
        cues = thing.cues.union(known.get(keys, () if thing.cues else [Cue.UNKNOWN]))
        return keys, [thing._replace(cues=cues, unit=keys[0] if Cue.UNIT in cues else "")]

    def _is_an_initial(self, words: list[_Word]) -> bool:
        """Returns whether the first word is a lone letter before a card, and so likely a player."""
        letter = self.text[words[0].start : words[0].end]
        is_a_letter = len(letter) == 1 and letter.isalpha() and letter != "a"
        return is_a_letter and any(self._deck.find_rank_first(word.key) for word in words[1:2])

    def _is_an_ace(self, words: list[_Word]) -> bool:
        """Returns whether a leading "a" is an ace, as in "a of clubs", and not as in "a club".

        The word after it decides.
        """
        first, following = [word.key for word in words[:2]] + [""] * (len(words) < 2)
        suits = [fold(suit.name) for suit in self._deck.pack.suits]
        return first == "a" and following in ("of", "k", "q", "j", *suits)

    def _name(self, keys: tuple[str, ...], clue: Clue) -> Clue | None:
        owner = (*keys[:-1], keys[-1].removesuffix("s"))
        # A player called A or Hi must not take "as" or "his".
        for name in [keys] if keys in self._vocabulary.cues else [keys, owner]:
            if name in self._names:
                seat = self._names.index(name)
                return _telling(clue, Cue.NAME)._replace(seat=seat, is_possessive=name != keys)
        return None

    def _loose_name(self, key: str, clue: Clue) -> Clue | None:
        """Returns a name clue if the word fits one player, by seat, abbreviation or typo."""
        # Once a name is spelled right, "same" is no slip for Sam.
        shortest = _SHORTEST_NAME_WITH_ANY_SLIP if self._names_somebody else 0
        words = [(seat, word) for seat, name in enumerate(self._names) for word in name]
        begun = {seat for seat, word in words if word.startswith(key) or key == f"p{seat + 1}"}
        seats = begun or {
            seat
            for seat, word in words
            if is_slip(key, word, shortest)
            or is_slip(key.removesuffix("s"), word, shortest)
            or (not self._names_somebody and key[_PET_NAME] == word[_PET_NAME])
        }
        seats = seats - self._absent or seats
        if len(seats) != 1:
            return None
        return _telling(clue, Cue.NAME)._replace(
            seat=seats.pop(), is_slip=True, is_misspelt=not begun
        )

    def _cards(self, key: str, clue: Clue) -> list[Clue]:
        deck, typed = self._deck, self.text[clue.start : clue.end]
        is_card = deck.find_rank_first(typed) or re.fullmatch(_SUIT_FIRST_OR_RUN_TOGETHER, key)
        cards = deck.try_read(typed) if is_card and key != "asks" else ()
        return [
            _telling(clue, Cue.CARD)._replace(start=clue.start + place, card=card)
            for place, card in enumerate(cards)
        ]

    def _thing(self, key: str, clue: Clue) -> Clue:
        """Returns the clue marked as a number, rank, suit or ordinal, or unmarked if it is none."""
        pack = self._deck.pack
        if (number := _NUMBERS.get(key, read_score(key))) is not None:
            clue = _telling(clue, Cue.NUMBER)._replace(number=number)
        if key not in ("a", "one") and (rank := rank_called(pack, key)):
            return _telling(clue, Cue.RANK)._replace(rank=rank)
        for suit in pack.suits:
            name = fold(suit.name)
            if key in (name, name.removesuffix("s"), suit.symbol):
                return _telling(clue, Cue.SUIT)._replace(suit=suit)
        if ordinal := re.fullmatch(r"(\d{1,6})(?:st|nd|rd|th)", key):
            return _telling(clue, Cue.PLACE)._replace(number=int(ordinal[1]))
        if key in ORDINALS:
            return _telling(clue, Cue.PLACE)._replace(number=ORDINALS.index(key) + 1)
        return clue

    def _respelled(self, key: str) -> str:
        card_words = [fold(suit.name) for suit in self._deck.pack.suits] + ["jack", "queen", "king"]
        slips = (word for word in card_words if is_slip(key, word, len("queen")))
        return next(slips, None) or respelled(self._game, key)


def _telling(clue: Clue, cue: Cue) -> Clue:
    return clue._replace(cues=clue.cues | {cue})
