"""The row of headings, and the little that their words settle."""

import re
from itertools import islice
from typing import NamedTuple

from referee.base.text import fold
from referee.storage.sheets.cells import is_words
from referee.storage.sheets.grid import Grid, Row

BY_RESIGNATION = "won by resignation"
MANUALS_HEADINGS = "Date, Player 1, Score 1, Player 2, Score 2"
WINNER, LOSER = "winner", "loser"
PLAYER_WORDS = {"player", "name", WINNER, LOSER, "opponent"}
# If a sheet has several of these, the first holds the totals: "points" may be a league's.
SCORE_WORDS = ("score", "hand", "point", "pt", "result")

_SMALL_WORDS = {"s", "no", "final", "total", "of", "played", "match"}
_MOST_ROWS_ABOVE_THE_HEADINGS = 100


class Heading(NamedTuple):
    """A heading as typed, its words in the singular, and its `marks`: the 1 or A of a side."""

    text: str
    words: frozenset[str]
    marks: frozenset[str]

    @property
    def side(self) -> str:
        """WINNER or LOSER, if it speaks of winning or of losing."""
        sides = {_side_of(word) for word in self.words} & {WINNER, LOSER}
        return sides.pop() if len(sides) == 1 else ""

    @property
    def terms(self) -> frozenset[str]:
        """All that can tie it to another heading, as "Hands won" is tied to "Winner"."""
        return frozenset(map(_side_of, self.words)) | self.marks

    @property
    def names_a_player(self) -> bool:
        return bool(self.words) and self.words <= PLAYER_WORDS

    @property
    def names_a_score(self) -> bool:
        return any(self.words - PLAYER_WORDS == {word} for word in SCORE_WORDS)

    @property
    def is_the_manuals(self) -> bool:
        is_optional = any(map(self.is_just, ("date", "game", BY_RESIGNATION)))
        return is_optional or self.names_a_player or self.names_a_score

    def is_just(self, words: str) -> bool:
        return self.words == set(words.split()) and not self.marks


def heading_of(cell: str) -> Heading:
    found = set(re.findall(r"[^\W\d_]+|\d{1,3}", fold(cell))) - _SMALL_WORDS
    marks = {word for word in found if word.isdecimal() or len(word) == 1}
    return Heading(cell, frozenset(w.removesuffix("s") for w in found - marks), frozenset(marks))


def _side_of(word: str) -> str:
    if re.fullmatch("w[io]n(?:ner|ning)?", word):
        return WINNER
    return LOSER if re.fullmatch("los(?:t|er|ing|se)?", word) else word


def heading_row(grid: Grid) -> int:
    """The number of the row of headings, or 0 if there is none.

    It is the first that has headings for two players, or else the widest with only words.
    """
    top = dict(islice(grid.items(), _MOST_ROWS_ABOVE_THE_HEADINGS))
    if declared := next((number for number, row in top.items() if heads_players(row)), 0):
        return declared
    wordy = [number for number, row in top.items() if has_only_words(row)]
    widest = max(wordy, key=lambda number: len(top[number]), default=0)
    return 0 if not widest or _is_like_the_others(top[widest], top) else widest


def other_tables(body: Grid) -> set[int]:
    """The rows from a blank line on, if it is followed by headings over the columns of figures."""
    figures: set[int] = set()
    start = 0
    for number, row in body.items():
        # A title may stand between the blank line and the headings.
        start = number if number - 1 not in body else start * (len(body[number - 1]) == 1)
        if start and has_only_words(row) and len(figures & row.keys()) > 1:
            return {later for later in body if later >= start}
        figures.update(place for place, cell in row.items() if not is_words(cell))
    return set()


def heads_players(row: Row) -> bool:
    return sum(heading_of(cell).names_a_player for cell in row.values()) > 1


def has_only_words(row: Row) -> bool:
    return all(is_words(cell) or cell == "#" for cell in row.values())


def _is_like_the_others(row: Row, grid: Grid) -> bool:
    """Whether it holds names that come again in its columns of text, as a result does."""
    others = [other for other in grid.values() if other != row]
    met = {other[place] for other in others for place in row if is_words(other.get(place, ""))}
    over_text = [p for p in row if sum(is_words(o.get(p, "")) for o in others) > len(others) / 2]
    return sum(row[place] in met for place in over_text) > 1
