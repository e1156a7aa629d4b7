"""Looks up keywords, and corrects typos in them."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from functools import cache, lru_cache
from itertools import product

from referee.base.text import single_deletions
from referee.core.clues import Cue
from referee.core.game import AnyGame
from referee.language import units
from referee.language.clues.cues import CUE_WORDS, EVERYDAY_WORDS, SMALL_WORDS

Phrase = tuple[str, ...]

MOST_WORDS_IN_A_PHRASE = 4
# A shorter word is one letter away from too many others.
_SHORTEST_WITH_ANY_SLIP = 5
# In a shorter word, even two swapped letters make another word: "on" and "no".
_SHORTEST_WITH_A_SLIP = 3


def phrases_in(words: str) -> Iterator[Phrase]:
    """Yields each phrase of a list in the format of `clues/cues.py`, with "flip/s" expanded."""
    for phrase in words.split(","):
        forms = (word.split("/") for word in phrase.replace("?", "").split())
        yield from product(*([stem + end for end in ("", *ends)] for stem, *ends in forms))


class Vocabulary:
    """A mapping from every phrase that is known in one game to the cues that it can be."""

    def __init__(self, game: type[AnyGame]) -> None:
        self.cues: dict[Phrase, set[Enum]] = {phrase: set() for phrase in phrases_in(SMALL_WORDS)}
        self.cues |= {phrase: {Cue.UNKNOWN} for phrase in phrases_in(EVERYDAY_WORDS)}
        self.weak_cues: dict[Phrase, set[Enum]] = defaultdict(set)
        for cue, words in (*CUE_WORDS.items(), *game.cue_words().items()):
            for written in words.split(","):
                for phrase in phrases_in(written):
                    self.cues.setdefault(phrase, set()).discard(Cue.UNKNOWN)
                    (self.weak_cues if written.endswith("?") else self.cues)[phrase].add(cue)
        for word in units.all_words():
            self.cues.setdefault((word,), set()).add(Cue.UNIT)
            self.cues.setdefault((f"{word}s",), set()).add(Cue.UNITS)


@cache
def vocabulary_of(game: type[AnyGame]) -> Vocabulary:
    return Vocabulary(game)


@lru_cache(maxsize=1024)
def respelled(game: type[AnyGame], typed: str) -> str:
    """Returns the keyword that this word is a typo of, or the word unchanged."""
    known = (phrase[0] for phrase in vocabulary_of(game).cues if len(phrase) == 1)
    slips = [word for word in known if is_slip(typed, word, _SHORTEST_WITH_ANY_SLIP)]
    return min(slips, key=lambda word: sorted(word) != sorted(typed), default=typed)


def is_slip(typed: str, word: str, shortest: int) -> bool:
    """Returns whether `typed` is a likely typo of `word`.

    Swapped or doubled letters always count. Any one wrong letter counts if the word has at least
    `shortest` letters.
    """
    if typed[:1] != word[:1] or min(len(typed), len(word)) < _SHORTEST_WITH_A_SLIP:
        return False
    is_near = not single_deletions(typed).isdisjoint(single_deletions(word))
    return is_near and (len(word) >= shortest or set(typed) == set(word))
