"""Which column says who won, and whom it means in each row."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from referee.base.text import fold
from referee.core.players import name_key, seats_meant
from referee.storage.sheets.cells import says_draw
from referee.storage.sheets.columns import Column, most
from referee.storage.sheets.headings import LOSER, WINNER, heading_of

# What became of the first player.
_WON, _LOST = r"w|wins?|won|beats?|def\.?|y|yes", r"l|loss|lose|lost(?: to)?|n|no"


class Draw(Enum):
    DRAW = auto()


DRAW = Draw.DRAW
# The place of the winner among the columns of players, a draw, or None if that is not told.
Verdict = int | Draw | None


class Winners(NamedTuple):
    """A column that may tell who won. It `is_sure` if its heading or its words say that it does."""

    column: Column
    verdict: Callable[[int], Verdict]
    is_sure: bool


def possible_winners(columns: list[Column], players: list[Column]) -> Iterator[Winners]:
    for seat, column in enumerate(players):
        if column.heading.side == WINNER:
            yield Winners(column, partial(_always, seat), is_sure=True)
    for column in columns:
        if column not in players and column.heading.side != LOSER:
            yield from _read_as_winners(column, players)


def _always(seat: int, row: int) -> Verdict:
    return seat


def _read_as_winners(column: Column, players: list[Column]) -> Iterator[Winners]:
    """Reads the whole column in one way, so that W is not Will in one row and a win in the next."""

    def verdict(way: Callable[[str, list[Column], int], Verdict], row: int) -> Verdict:
        cell = column.name_in(row)
        seat = way(cell, players, row) if cell else None
        return DRAW if seat is None and (says_draw(cell) or fold(cell) in ("d", "t")) else seat

    ways = _by_name, _by_outcome, _by_side, _by_start_of_name
    told = {way: [verdict(way, row) is not None for row in column.sample] for way in ways}
    best = max(ways, key=lambda way: sum(told[way]))
    is_headed = column.heading.side == WINNER or column.heading.is_just("result")
    has_figures = column.mostly(lambda cell: re.search(r"\d", cell)) and best is not _by_name
    if column.heading.is_just(WINNER) or (most(told[best]) and not has_figures):
        is_plain = best is _by_outcome and column.mostly(lambda cell: fold(cell)[0] not in "yn")
        yield Winners(column, partial(verdict, best), is_sure=is_headed or is_plain)


def _by_name(cell: str, players: list[Column], row: int) -> Verdict:
    names = [name_key(column.name_in(row)) for column in players]
    return names.index(name_key(cell)) if name_key(cell) in names else None


def _by_outcome(cell: str, players: list[Column], row: int) -> Verdict:
    seats = (seat for seat, words in enumerate((_WON, _LOST)) if re.fullmatch(words, fold(cell)))
    return next(seats, None) if len(players) == 2 else None


def _by_side(cell: str, players: list[Column], row: int) -> Verdict:
    """The winner by the heading of their column: Home, "Home win", H, or the 1 of Player 1."""
    terms = heading_of(cell).terms - {WINNER, "p"}
    seats = [
        seat
        for seat, column in enumerate(players)
        if terms and terms <= {*column.heading.terms, fold(column.heading.text)[:1]}
    ]
    return seats[0] if len(seats) == 1 else None


def _by_start_of_name(cell: str, players: list[Column], row: int) -> Verdict:
    name = re.sub(r"(?i) (?:wins|won)\W*$", "", cell)
    seats = seats_meant(tuple(column.name_in(row) for column in players), name)
    return seats[0] if len(seats) == 1 else None
