"""Reads the heading of a column, such as "Player 1 score", into words that can be compared."""

import re
from functools import lru_cache
from typing import NamedTuple

from referee.base.text import fold
from referee.sheets.headings.words import (
    FILLERS,
    LABELS,
    MEANINGS,
    NOTES,
    ORDINAL_ENDINGS,
    SCORES,
    SIDES,
    Word,
)

# Phrases that mean something other than their words do, each with its replacement.
_PHRASES = {
    r"(?:beaten|defeated) by|lost to": "winner",
    r"play(?:ed|ing) (?=against|v)": "",
    r"(?:no\.?|number|#) of|['’]s\b|\(s\)": " ",
    r"\([^)]*\b(?:to|of|e\.?g)\b[^)]*\)": " ",
    "%": " percent ",
}


class ColumnHeading(NamedTuple):
    """A column's heading. Its `words` say what the column holds, and its `marks` say whose.

    "Home hands won" has the words "hands" and "won", and the mark "home".
    """

    text: str
    words: frozenset[str]
    marks: frozenset[str]

    def says(self, *words: Word) -> bool:
        """Returns whether it has any of these words."""
        return not self.words.isdisjoint(words)

    def says_only(self, *words: Word) -> bool:
        """Returns whether it has no words but these. It may have none."""
        return self.words.issubset(words)

    def says_exactly(self, *words: Word) -> bool:
        return self.words == set(words)

    def is_marked(self, *marks: Word) -> bool:
        """Returns whether it has any of these marks."""
        return not self.marks.isdisjoint(marks)

    @property
    def name(self) -> str:
        """The player's name in a heading such as "Ann" or "Ann's score"."""
        what = r"(?:score|points|pts|wins|(?:hands|rounds|games)(?: won)?)"
        return re.sub(rf"(?i)(?:['’]s)?[ _]\(?{what}\)?$", "", self.text)

    @property
    def is_a_label(self) -> bool:
        """Whether the heading names something other than a player or a score, such as a fee."""
        return not self.words.isdisjoint(LABELS)

    @property
    def is_known(self) -> bool:
        """Whether it is a usual heading, and so not the name of a player."""
        return self.is_a_label or self.speaks_of_scores or self.names_a_player

    @property
    def may_head_names(self) -> bool:
        return not self.is_a_label or self.says_exactly(Word.TEAM)

    @property
    def may_head_notes(self) -> bool:
        """Whether text under it may be about the result, as that under Venue is not."""
        return not self.is_a_label or not self.words.isdisjoint(NOTES)

    @property
    def speaks_of_scores(self) -> bool:
        return not self.words.isdisjoint(SCORES)

    @property
    def names_a_score(self) -> bool:
        is_for_or_against = fold(self.text) in ("for", "against")
        return is_for_or_against or (self.speaks_of_scores and self.words <= {*SCORES, Word.PLAYER})

    @property
    def side(self) -> Word | None:
        """WINNER or LOSER if the heading mentions just one of those, as "Winner's score" does."""
        if ordinal := re.fullmatch(r"(\d)(?:st|nd|rd|th)(?: place)?", fold(self.text)):
            return Word.WINNER if ordinal[1] == Word.ONE else Word.LOSER
        terms = self.marks or self.words
        won, lost = bool(terms & {Word.WINNER, Word.WON}), bool(terms & {Word.LOSER, Word.LOST})
        if won == lost:
            return None
        return Word.WINNER if won else Word.LOSER

    @property
    def names_a_player(self) -> bool:
        is_ordinal = bool(self.side and self.words & ORDINAL_ENDINGS)
        return is_ordinal or (
            bool(self.words | self.marks) and self.says_only(Word.PLAYER, Word.WON, Word.LOST)
        )


@lru_cache(maxsize=1024)
def heading_of(text: str) -> ColumnHeading:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)
    plain = fold(spaced)
    for phrase, replacement in _PHRASES.items():
        plain = re.sub(phrase, replacement, plain)
    found = {MEANINGS.get(word, word) for word in re.findall(r"[^\W\d_]+|\d+", plain)} - FILLERS
    marks = {w for w in found if w.isdecimal() or len(w) == 1 or w in SIDES}
    # "Your opponent" is not you.
    return ColumnHeading(text, frozenset(found - marks), frozenset(marks - {Word.OWN} or marks))
