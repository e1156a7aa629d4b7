"""Reads every row of a table by itself, and sets aside those that cannot be a match."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from referee.base.refusal import Refusal, bad_file
from referee.base.text import quoted
from referee.core.players import name_key
from referee.games import find_game
from referee.sheets.cells import called_off, values
from referee.sheets.grid.grid import Row
from referee.sheets.headings.words import Word
from referee.sheets.roles.roles import DOUBLES, Layout, Role, kind_of_match
from referee.sheets.rows import notes
from referee.sheets.rows.outcomes import Bad, KindOfMatch, LeftOut, NoMatch, Status, WrittenRow
from referee.sheets.rows.reading import RowReader
from referee.sheets.table.columns import Column
from referee.sheets.table.table import Table


def read_rows(
    table: Table, layout: Layout, *, columns_are_given: bool
) -> Iterator[tuple[int, WrittenRow | LeftOut | Bad]]:
    """Yields each row's number, with what it says or why it is no match. Titles are passed over.

    If `columns_are_given` by `--columns`, any status and any name is accepted.
    """
    yield from ((number, LeftOut(reason)) for number, reason in table.left_out.items())
    yield from ((number, Bad(reason)) for number, reason in table.bad.items())
    reader, titles = RowReader(layout, table), next((c.cells for c in layout[Role.GAME]), {})
    known_names = set[str]().union(*(column.names for column in layout.names))
    statuses = {} if columns_are_given else _statuses(table.columns[: table.width])
    for number, cells in table.rows.items():
        try:
            row = reader.read(number)
            if isinstance(row, WrittenRow):
                if not columns_are_given:
                    _check_names(row, known_names)
                kind = _kind(titles.get(number, ""), len(row.names))
                yield number, row._replace(kind=kind, status=statuses.get(number))
                continue
            if row in (NoMatch.NO_PLAYERS, NoMatch.NO_RESULT):
                _check_holds_no_result(cells, known_names)
            if row is NoMatch.NO_RESULT and any(map(called_off.starts_so, reader.notes_in(number))):
                row = NoMatch.CALLED_OFF
            if not reader.is_empty(number):
                yield number, LeftOut(row)
        except Refusal as refusal:
            yield number, Bad(refusal.message)


@lru_cache(maxsize=256)
def _kind(title: str, players: int) -> KindOfMatch | None:
    """Returns the game that a row names, or that its number of players implies, or else None.

    Raises Refusal for an unknown game, or one that is not for so many players.
    """
    if not title and players == 2:
        return None
    kind = kind_of_match(title or "crossfire")
    if players not in (game := find_game(kind[0])).seats:
        raise bad_file(f"{game.title} is not for {players} players.")
    return kind


def _statuses(columns: list[Column]) -> dict[int, Status]:
    """Returns the cells under Status that may mean "unfinished", by their rows."""
    statuses: dict[int, Status] = {}
    for column in columns:
        if column.heading.words - {Word.GAME} != {Word.STATUS}:
            continue
        # Where no cell says "final" or the like, the column is about something else, such as fees.
        is_about_play = any(map(notes.says_finished, column.values))
        for number, cell in column.cells.items():
            if not notes.says_finished(cell):
                status = Status(cell, is_about_play or notes.says_unsettled(cell))
                if status.is_sure or number not in statuses:
                    statuses[number] = status
    return statuses


def _check_names(row: WrittenRow, known: Collection[str]) -> None:
    """Raises Refusal for a name that is a number or two people. `known` has the sheet's names."""
    for name in row.names:
        if values.totals_in(name) and not name.startswith("0"):
            raise bad_file(f"{quoted(name)} stands where a name should.")
        # "Smith, Ann" is one person, but "Bob, Ann" is two if either plays elsewhere.
        is_a_list = "," in name and any(name_key(part) in known for part in name.split(","))
        if is_a_list or re.search(r"(?i)\w ?[&+/] ?\w|\w and \w", name):
            raise bad_file(f"{quoted(name)} is two people. {DOUBLES}")


def _check_holds_no_result(cells: Row, known_names: set[str]) -> None:
    """Raises Refusal if the row's result stands in the wrong cell, such as the notes."""
    for cell in filter(values.is_words, cells.values()):
        names, said = values.fixture_in(cell)
        if said and len(names) > 1 and known_names.intersection(map(name_key, names)):
            raise bad_file(f"{quoted(cell)} may be a result, but is not in the columns for one.")
