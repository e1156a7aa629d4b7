"""Recognises the sheets that have no row for each match, to say why they cannot be read."""

import re
from enum import Enum

from referee.core.players import name_key
from referee.sheets.cells import values
from referee.sheets.cells.dates import looks_like_a_date
from referee.sheets.cells.text import bare
from referee.sheets.grid.grid import Row
from referee.sheets.headings.words import PLAYED_IN_STANDINGS, WINS_IN_STANDINGS, Word
from referee.sheets.roles.roles import NO_PLAYERS
from referee.sheets.table.columns import Column, most

_NEEDED = "It needs a row for each match, with both names in it, such as: Ann, 5, Bob, 3."
_OCCASION = r"\D{0,12}\d+|(?:mon|tues?|wed|wednes|thu|thurs?|fri|sat|satur|sun)(?:day)?"


class Shape(Enum):
    """A layout of sheet that cannot be read. Its value is the message for the user."""

    ROW_FOR_EACH_PLAYER = f"It has a row for each player. {_NEEDED}"
    BOTH_SIDES = f"Each match seems to be there twice, once from each side. {_NEEDED}"
    CROSS_TABLE = (
        f"It is a cross-table, with the players down the side and across the top. {_NEEDED}"
    )
    GAMES_ACROSS = f"It has the players down the side, and the games across the top. {_NEEDED}"
    OWN_LOG = (
        "It is one player's own log, which names only the opponents. Add a column Player before "
        "theirs, with that player's name in every row."
    )
    ONLY_WINNERS = "It names only the winners. Add a column Loser, with the other player's name."
    ONLY_LOSERS = "It names only the losers. Add a column Winner, with the other player's name."
    SCORES_IN_ONE_CELL = (
        "It has three or more players and their scores in one cell. Give each player a column, "
        "with the name as its heading and the scores below."
    )
    STANDINGS = f"It is a table of standings, with a row for each player. {_NEEDED}"
    LIST = f"It lists names, but no matches. {_NEEDED}"
    NO_PLAYERS = f"{NO_PLAYERS} {_NEEDED}"


def shape_by_headings(names: Column, columns: list[Column]) -> Shape | None:
    """Returns the shape if the headings show that the only column of `names` lists the players."""
    others = [c for c in columns if c.place > names.place and (c.cells or c.heading.text)]
    if not (most(count == 1 for count in names.values.values()) and others):
        return None
    if sum(name_key(column.heading.text) in names.names for column in others) > 1:
        return Shape.CROSS_TABLE
    if sum(_is_an_occasion(c.heading.text) and _holds_results(c) for c in others) > 1:
        return Shape.GAMES_ACROSS
    counted = {bare(column.heading.text) for column in others}.union(
        *(column.heading.words for column in others)
    )
    are_standings = counted & WINS_IN_STANDINGS and counted & PLAYED_IN_STANDINGS
    is_opponents = names.heading.is_marked(Word.OPPONENT)
    return Shape.STANDINGS if are_standings and not is_opponents else None


def shape_around(names: Column, columns: list[Column]) -> Shape:
    """Returns the shape of a sheet in which `names` is the only column of players."""
    results = [c for c in columns if _holds_results(c) and not c.heading.is_a_label]
    if names.heading.is_marked(Word.OPPONENT):
        return Shape.OWN_LOG
    if shape := shape_by_headings(names, columns):
        return shape
    if max(names.values.values(), default=0) > 1 or any(c.holds_whole_scores for c in results):
        return Shape.ROW_FOR_EACH_PLAYER if results else Shape.LIST
    return Shape.STANDINGS if any(c.heading.speaks_of_scores for c in results) else Shape.LIST


def lists_names_with_scores(column: Column) -> bool:
    """Returns whether its cells are such as "Ava 18, Mia 14, Zach 12"."""
    return column.mostly(lambda cell: re.fullmatch(r"(?:[^\d,;/]+\d+\)?(?:[,;/]|$)){3,}", cell))


def has_games_across(first_row: Row) -> bool:
    """Returns whether a sheet without headings of words starts with a row of dates or numbers."""
    across = [cell for place, cell in first_row.items() if place > 0]
    counts_up = across == [str(number) for number in range(1, len(across) + 1)]
    return len(across) > 1 and (
        counts_up or sum(map(looks_like_a_date, across)) > max(1, len(across) // 2)
    )


def _is_an_occasion(heading: str) -> bool:
    return looks_like_a_date(heading) or bool(re.fullmatch(_OCCASION, bare(heading)))


def _holds_results(column: Column) -> bool:
    return column.holds_numbers or column.holds_whole_scores or column.mostly(values.outcome_in)
