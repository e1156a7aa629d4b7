"""What the words of a heading say."""

import re
from functools import lru_cache
from typing import NamedTuple

from referee.base.text import fold

_SYNONYMS = {
    "player": "player players name names p who",
    "winner": "winner winners winning victor champion",
    "loser": "loser losers losing victim runner defeated beaten",
    "won": "won win wins",
    "lost": "lost lose loss losses",
    "own": "you your my me mine i our us for",
    "opponent": "opponent opponents opp them their theirs against",
    "guest": "guest visitor",
    "defender": "defender challenged",
    "1": "one first",
    "2": "two second",
    "3": "three third",
    "4": "four fourth",
    "score": "score scores scored",
    "points": "point points pt pts",
    "result": "result results outcome",
    "place": "place places placing placement position pos finish finishing",
    "": "s of the did do was how many by up final full match play",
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
    email timestamp staff slot head prediction predicted
"""


class Heading(NamedTuple):
    """A heading as typed, the `words` that say what it holds, and the `marks` that say whose."""

    text: str
    words: frozenset[str]
    marks: frozenset[str]

    def says_only(self, words: str) -> bool:
        return self.words <= set(words.split())

    @property
    def name(self) -> str:
        """The player in a heading such as "Ann" or "Ann's score"."""
        return re.sub(r"(?i)(?:['’]s)? (?:score|points|pts|hands)$", "", self.text)

    @property
    def is_a_label(self) -> bool:
        return not self.words.isdisjoint(_LABELS.split())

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
        """Either "winner" or "loser", if it says which and is about nobody else."""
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
def heading_of(text: str) -> Heading:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)
    found = {_MEANING.get(word, word) for word in re.findall(r"[^\W\d_]+|\d+", fold(spaced))} - {""}
    marks = {w for w in found if w.isdecimal() or len(w) == 1 or w in _SIDES.split()}
    # "Your opponent" is not you.
    return Heading(text, frozenset(found - marks), frozenset(marks - {"own"} or marks))
