"""What each column of a sheet is for. Its cells tell, and its heading settles only the rest."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, pairwise
from typing import NamedTuple

from referee.base.refusal import Refusal
from referee.storage.sheets import cells
from referee.storage.sheets.columns import (
    NEARLY_ALL,
    ROWS_THAT_SHOW_A_PATTERN,
    Column,
    named,
    narrowed,
    totals_by_row,
    two_readings,
    unclear,
)
from referee.storage.sheets.dates import looks_like_a_date
from referee.storage.sheets.headings import BY_RESIGNATION
from referee.storage.sheets.kinds import kind_of_match
from referee.storage.sheets.pads import columns_of_a_pad, named_by_heading
from referee.storage.sheets.players import columns_of_names
from referee.storage.sheets.scores import Scores, agrees, columns_of_scores, puts_the_winner_first
from referee.storage.sheets.winners import Winners, possible_winners


class Layout(NamedTuple):
    """The columns that are used. `scores` pair with `players`, unless one cell has them all."""

    players: list[Column]
    scores: Scores
    won: Winners | None = None
    winner_first: bool = False
    date: Column | None = None
    game: Column | None = None
    by_resignation: Column | None = None

    def roles(self) -> dict[str, list[Column]]:
        won = self.won.column if self.won and self.won.column not in self.players else None
        single = {"winner": won, "date": self.date, "game": self.game}
        roles = {"players": self.players, "scores": list(self.scores)}
        return roles | {role: [column] for role, column in single.items() if column}

    def notices(self) -> Iterator[str]:
        """Which columns were used, unless their headings are the manual's own."""
        roles = {role: columns for role, columns in self.roles().items() if columns}
        used = chain(*roles.values())
        if not all(c.heading.is_the_manuals and c.heading.text in c.label for c in used):
            sources = (f"the {role} from {named(columns)}" for role, columns in roles.items())
            yield f"Read {'; '.join(sources)}."
        if self.winner_first and "winner" in roles:
            yield "A score is read with the winner's first."


def layout_of(columns: list[Column]) -> Layout:
    date = _dates(columns)
    game = next((c for c in columns if _tells_the_game(c)), None)
    resigned = next((c for c in columns if c.heading.is_just(BY_RESIGNATION)), None)
    rest = [column for column in columns if column not in (date, game, resigned)]
    return _results(rest, _start_of_a_side_table(columns))._replace(
        date=date, game=game, by_resignation=resigned
    )


class _NoResults(Exception):
    """The columns, seen in one way, lack something that a result needs."""


def _start_of_a_side_table(columns: list[Column]) -> int:
    """The place of the first column after an empty one, if names stand there or beyond. Else 0."""
    for before, after in pairwise(columns):
        if after.place > before.place + 1:
            aside = (column for column in columns if column.place >= after.place)
            declared = [column.place for column in columns if column.heading.names_a_player]
            parts_the_players = len(declared) > 1 and declared[0] < after.place <= declared[1]
            has_names = any(column.mostly(cells.may_be_a_name) for column in aside)
            return after.place if has_names and not parts_the_players else 0
    return 0


def _results(columns: list[Column], side_table: int) -> Layout:
    """Tries the columns without a table at the side, then all, and then with packed cells split."""
    with suppress(_NoResults):
        if (main := _results_in([c for c in columns if c.place < side_table])).scores:
            return main
    with suppress(_NoResults):
        return _results_in(columns)
    try:
        return _results_in([part for column in columns for part in column.parts])
    except _NoResults as lack:
        raise unclear(str(lack)) from None


def _results_in(columns: list[Column]) -> Layout:
    fullest = max((len(column.cells) for column in columns), default=0)
    packed = [c for c in columns if len(c.cells) > fullest / 2 and _holds_both_sides(c, columns)]
    if not (players := columns_of_names([c for c in columns if c not in packed])):
        if not (pad := columns_of_a_pad(columns)):
            raise _NoResults("No two columns hold the players' names.")
        players = list(map(named_by_heading, pad))
        others = [c for c in columns if all(c.place != own.place for own in pad)]
        sure = (each for each in possible_winners(others, players) if each.is_sure)
        return Layout(players, tuple(pad), next(sure, None))

    others = [part for c in columns if c not in players for part in _with_score_apart(c)]
    possible = list(possible_winners(others, players))
    won = next((each for each in possible if each.is_sure), None)
    others = [column for column in others if not any(column is p.column for p in possible)]
    scores = columns_of_scores(others, players, won)
    if not (won := won or _unheaded_winners(possible, scores, players)) and not scores:
        raise _NoResults(f"{named(players)} hold the players, but no column has a score or winner.")
    return Layout(players, scores, won, bool(scores and won and puts_the_winner_first(scores, won)))


def _holds_both_sides(column: Column, columns: list[Column]) -> bool:
    """Whether cells like "Ann & Bob" are two opponents, and not a team that faces another."""

    def faces_it(other: Column) -> bool:
        one, two = column.heading, other.heading
        is_declared = one.names_a_player and two.names_a_player and bool(one.side) == bool(two.side)
        return is_declared or (len(other.parts) > 1 and other.mostly(cells.may_be_a_name))

    return len(column.parts) > 1 and not any(faces_it(c) for c in columns if c is not column)


def _with_score_apart(column: Column) -> list[Column]:
    """The column, or its two halves if it is like "W 5-3" or "Ann won 5-3"."""
    parts = column.parts if column.heading.names_a_score else []
    return parts if [part.heading.text for part in parts] == ["result", "score"] else [column]


def _unheaded_winners(
    possible: list[Winners], scores: Scores, players: list[Column]
) -> Winners | None:
    """The column that only its cells show to be the winner's. It might be the dealer's."""
    if not scores:
        if len(possible) > 1:
            raise two_readings("winner", [possible[0].column], [possible[1].column])
        return next(iter(possible), None)
    rows = totals_by_row(scores).values()
    is_a_chance = len(rows) < ROWS_THAT_SHOW_A_PATTERN and players[0].heading.names_a_player
    for each in () if is_a_chance or any(row[0] < max(row) for row in rows) else possible:
        if each.column.mostly(cells.may_be_a_name) and puts_the_winner_first(scores, each):
            whose = f"the first player's, or that of whoever is in {each.column.label}"
            raise unclear(f"The first number in {named(scores)} may be {whose}.")
    return next((each for each in possible if agrees(scores, each, NEARLY_ALL)), None)


def _dates(columns: list[Column]) -> Column | None:
    """The column of dates. A day that was chosen comes before a form's timestamp."""
    fitting = narrowed(
        [
            column
            for column in columns
            if column.heading.is_just("date")
            or (column.mostly(looks_like_a_date) and not _is_headed_otherwise(column))
        ],
        lambda column: column.cells,
        lambda column: column.heading.is_just("date"),
        lambda column: not column.mostly(lambda cell: re.search(r"\d:\d\d", cell)),
    )
    return next(iter(fitting), None)


def _is_headed_otherwise(column: Column) -> bool:
    return column.heading.names_a_score or column.heading.names_a_player


def _tells_the_game(column: Column) -> bool:
    def is_a_game(cell: str) -> bool:
        with suppress(Refusal):
            return bool(kind_of_match(cell))
        return False

    def is_a_title(cell: str) -> bool:
        return cells.is_words(cell) and not re.search(r"\d", cell)

    is_headed = column.heading.is_just("game") and len(column.parts) == 1
    return column.mostly(is_a_game) or (is_headed and column.mostly(is_a_title))
