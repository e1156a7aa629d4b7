"""Which columns of a sheet hold the players, their scores, the date and the game."""

import re
from typing import NamedTuple

from referee.base.text import fold

BY_RESIGNATION = "won by resignation"

_PLAYER_WORDS = {"player", "name", "winner", "loser", "opponent"}
# If a sheet has several of these, the first holds the totals: "points" may be a league's.
_SCORE_WORDS = ("score", "points", "pts", "result")
_SIDES = ("winner", "loser", "opponent")
_SMALL_WORDS = {"s", "no", "final", "total", "of", "played", "match"}


class Columns(NamedTuple):
    """Places in a row. `scores` pair with `players`, unless one cell has them all."""

    players: list[int]
    scores: list[int]
    date: int | None
    game: int | None
    by_resignation: int | None
    winner: int | None


class _Heading(NamedTuple):
    """A heading's words, and the `side` that it is of: a number, a letter, or "winner"."""

    place: int
    words: frozenset[str]
    side: str


def columns_in(cells: list[str]) -> Columns | None:
    """The columns that the cells head, if they name two players or more."""
    headings = [_heading(place, cell) for place, cell in enumerate(cells)]
    players = [h for h in headings if h.words and h.words <= _PLAYER_WORDS]
    winner = next((h.place for h in players if h.side == "winner"), None)
    # Beside Player 1 and Player 2, a Winner is one of those two.
    seated = [h for h in players if h.side not in ("winner", "loser")]
    players = seated if len(seated) > 1 else players
    if len(players) < 2:
        return None
    if all(h.side.isdecimal() for h in players):
        players.sort(key=lambda heading: int(heading.side))

    kinds = ([h for h in headings if h.words - _PLAYER_WORDS == {word}] for word in _SCORE_WORDS)
    scores = min(filter(None, kinds), key=lambda kind: len(kind) != len(players), default=[])
    sides = [h.side for h in players]
    if len(set(sides)) == len(sides) and sorted(sides) == sorted(h.side for h in scores):
        scores.sort(key=lambda heading: sides.index(heading.side))

    def place_of(words: str) -> int | None:
        return next(
            (h.place for h in headings if h.words == set(words.split()) and not h.side), None
        )

    return Columns(
        [h.place for h in players],
        [h.place for h in scores],
        place_of("date"),
        place_of("game"),
        place_of(BY_RESIGNATION),
        winner,
    )


def _heading(place: int, cell: str) -> _Heading:
    words = re.findall(r"[^\W\d_]+|\d{1,3}", fold(cell))
    words = [
        w if w in _SCORE_WORDS else w.removesuffix("s") for w in words if w not in _SMALL_WORDS
    ]
    marks = [word for word in words if word.isdecimal() or len(word) == 1]
    sides = [word for word in words if word in _SIDES]
    return _Heading(place, frozenset(words) - set(marks), [*marks[::-1], *sides, ""][0])
