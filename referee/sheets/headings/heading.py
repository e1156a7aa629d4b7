"""Reads the heading of a column, such as "Player 1 score", into words that can be compared."""

import re
from functools import lru_cache
from typing import NamedTuple

from referee.base.text import fold

_SYNONYMS = {
    "player": "player players name names p who member competitor",
    "winner": "winner winners winning victor champion",
    "loser": "loser losers losing victim runner defeated beaten beat",
    "won": "won win wins",
    "lost": "lost lose loss losses",
    "own": "you your my me mine i our us for",
    "opponent": "opponent opponents opp they them their theirs against vs versus",
    "guest": "guest visitor",
    "defender": "defender challenged",
    "1": "one first",
    "2": "two second",
    "3": "three third",
    "4": "four fourth",
    "score": "score scores scored goals",
    "points": "point points pt pts",
    "result": "result results outcome",
    "place": "place places placing placement position pos finish finishing",
    "": "of the did do was how many by up final full match play taken",
}
# Phrases that mean something other than their words do, each with its replacement.
_PHRASES = {
    r"(?:beaten|defeated) by|lost to": "winner",
    r"play(?:ed|ing) (?=against|v)": "",
    r"(?:no\.?|number|#) of|['’]s\b|\(s\)": " ",
    r"\([^)]*\b(?:to|of|e\.?g)\b[^)]*\)": " ",
    "%": " percent ",
}
_MEANING = {word: meaning for meaning, words in _SYNONYMS.items() for word in words.split()}
_SIDES = """winner loser own opponent home away white black red blue host guest challenger defender
    north south east west"""
_SCORES = "score points hands games rounds frames legs sets tricks piles result won lost total"
# With any of these words, a heading names no player and no score.
_LABELS = """
    id no nr num number ref row elo rating ratings grade seed rung rank ranking ladder level
    handicap hcp age min mins minute minutes duration length time start end hour hours fee fees
    paid subs stake pot kitty prize cost bet buy entry money cash bonus penalty table board bd
    court room venue where location place pub club team dept division div league group season
    year month week wk day date night evening session round rd game hand deal stage event played
    count average avg sum diff difference margin running cumulative far record streak series
    odds attendance phone note notes comment comments remark remarks status weather dealer dealt
    referee umpire scorer helper witness marker recorded reported entered submitted checked
    email timestamp staff slot head prediction predicted percent percentage pct rate ratio amount
    scorekeeper reporter logged starter started went bye draw draws drawn tie ties tied nobody
    neutral void occasion
"""
_LABEL_WORDS = frozenset(_LABELS.split())


class ColumnHeading(NamedTuple):
    """A column's heading. Its `words` say what the column holds, and its `marks` say whose.

    "Home hands won" has the words "hands" and "won", and the mark "home".
    """

    text: str
    words: frozenset[str]
    marks: frozenset[str]

    def says_only(self, words: str) -> bool:
        return self.words <= set(words.split())

    @property
    def name(self) -> str:
        """The player's name in a heading such as "Ann" or "Ann's score"."""
        what = r"(?:score|points|pts|wins|(?:hands|rounds|games)(?: won)?)"
        return re.sub(rf"(?i)(?:['’]s)?[ _]\(?{what}\)?$", "", self.text)

    @property
    def is_a_label(self) -> bool:
        """Whether the heading names something other than a player or a score, such as a fee."""
        return not self.words.isdisjoint(_LABEL_WORDS)

    @property
    def is_known(self) -> bool:
        """Whether it is a usual heading, and so not the name of a player."""
        return self.is_a_label or self.speaks_of_scores or self.names_a_player

    @property
    def may_head_names(self) -> bool:
        return not self.is_a_label or self.words == {"team"}

    @property
    def speaks_of_scores(self) -> bool:
        return not self.words.isdisjoint(_SCORES.split())

    @property
    def names_a_score(self) -> bool:
        is_for_or_against = fold(self.text) in ("for", "against")
        return is_for_or_against or (self.speaks_of_scores and self.says_only(f"{_SCORES} player"))

    @property
    def side(self) -> str:
        """Either "winner" or "loser" if the heading mentions just one of those, and otherwise "".

        "Winner's score" has a side, for example.
        """
        if ordinal := re.fullmatch(r"(\d)(?:st|nd|rd|th)(?: place)?", fold(self.text)):
            return "winner" if ordinal[1] == "1" else "loser"
        terms = self.marks or self.words
        won, lost = bool(terms & {"winner", "won"}), bool(terms & {"loser", "lost"})
        return "" if won == lost else "winner" if won else "loser"

    @property
    def names_a_player(self) -> bool:
        is_ordinal = bool(self.side and self.words & {"st", "nd", "rd", "th"})
        return is_ordinal or (bool(self.words | self.marks) and self.says_only("player won lost"))


@lru_cache(maxsize=1024)
def heading_of(text: str) -> ColumnHeading:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)
    plain = fold(spaced)
    for phrase, replacement in _PHRASES.items():
        plain = re.sub(phrase, replacement, plain)
    found = {_MEANING.get(word, word) for word in re.findall(r"[^\W\d_]+|\d+", plain)} - {""}
    marks = {w for w in found if w.isdecimal() or len(w) == 1 or w in _SIDES.split()}
    # "Your opponent" is not you.
    return ColumnHeading(text, frozenset(found - marks), frozenset(marks - {"own"} or marks))
