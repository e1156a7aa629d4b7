"""Which columns hold the players: two that draw on the same names, and never agree in a row."""

from itertools import combinations

from referee.core.players import name_key
from referee.storage.sheets.cells import may_be_a_name
from referee.storage.sheets.columns import MOST_COMPARED, Column, most, narrowed, two_readings
from referee.storage.sheets.headings import LOSER, WINNER

_Pair = tuple[Column, Column]


def columns_of_names(columns: list[Column]) -> list[Column]:
    """The columns of players, in seat order, or none."""
    texts = [column for column in columns if column.mostly(may_be_a_name)]
    declared = [column for column in columns if column.heading.names_a_player]
    # Beside Player 1 and Player 2, or Home and Away, a Winner is one of those two.
    seated = [column for column in declared if not column.heading.side]
    if len(seated) < 2 and not _is_confirmed_twice(declared, texts):
        seated = declared
    if len(seated) > 1 and _are_opponents((seated[0], seated[1])):
        return _in_seat_order(seated)

    pairs = [p for p in combinations(texts[:MOST_COMPARED], 2) if _rows_of(p)]
    fullest = max((len(_rows_of(pair)) for pair in pairs), default=0)
    pairs = [p for p in pairs if _are_opponents(p) and len(_rows_of(p)) > fullest / 2]
    fitting = narrowed(
        [pair for pair in pairs if _share_names(pair) or _belong_together(pair, columns)],
        _share_names,
        lambda pair: _is_confirmed(pair, texts),
        lambda pair: not any(column.heading.side for column in pair if seated != declared),
        _are_headed_alike,
        lambda pair: _are_echoed(pair, columns),
        lambda pair: len(_rows_of(pair)) == fullest,
    )
    if not fitting:
        return []
    first = fitting[0]
    alike = [column for column in texts if _are_headed_alike((first[0], column))]
    if len(alike) > 2 and all(column.heading.marks for column in alike):
        return _in_seat_order(alike)
    if other := next((pair for pair in fitting if _meetings(pair) != _meetings(first)), None):
        raise two_readings("players", first, other)
    return list(first)


def _in_seat_order(players: list[Column]) -> list[Column]:
    numbers = {c: int(mark) for c in players for mark in c.heading.marks if mark.isdecimal()}
    return sorted(numbers, key=numbers.__getitem__) if len(numbers) > 1 else players


def _rows_of(pair: _Pair) -> list[int]:
    return [row for row in pair[0].sample if pair[1][row]]


def _meetings(pair: _Pair) -> list[set[str]]:
    return [{name_key(column[row]) for column in pair} for row in _rows_of(pair)]


def _are_opponents(pair: _Pair) -> bool:
    """Whether they never agree within a row, but for a slip."""
    agreeing = [len(names) == 1 for names in _meetings(pair)]
    return sum(agreeing) <= len(agreeing) // 10 + all(c.heading.names_a_player for c in pair)


def _names_in(column: Column) -> set[str]:
    return {name_key(cell) for cell in column.sample.values() if may_be_a_name(cell)}


def _share_names(pair: _Pair) -> bool:
    return not _names_in(pair[0]).isdisjoint(_names_in(pair[1]))


def _belong_together(pair: _Pair, columns: list[Column]) -> bool:
    """Whether columns with no name in common are players still, unlike an opponent and a venue."""
    sizes = {len(_names_in(column)) for column in pair}
    is_plain = sizes in ({1}, {len(_rows_of(pair))})
    is_tied = _are_headed_alike(pair) or _are_echoed(pair, columns) or _is_confirmed(pair, columns)
    return is_plain or is_tied


def _is_confirmed(pair: _Pair, columns: list[Column]) -> bool:
    """Whether a third column names one of the two in each row, as that of the winner does."""
    return any(
        most(other[row] in (pair[0][row], pair[1][row]) for row in other.sample)
        for other in columns
        if other not in pair
    )


def _is_confirmed_twice(declared: list[Column], texts: list[Column]) -> bool:
    """Whether two other columns hold the same players."""
    others = [c for c in texts if c not in declared]
    return (
        len(declared) == 2
        and sum(_is_confirmed((declared[0], declared[1]), [c]) for c in others) > 1
    )


def _are_headed_alike(pair: _Pair) -> bool:
    one, other = (column.heading for column in pair)
    is_twin = one.words == other.words and bool(one.text and other.text)
    return is_twin or {one.side, other.side} == {WINNER, LOSER}


def _are_echoed(pair: _Pair, columns: list[Column]) -> bool:
    """Whether each heading comes again in a longer one, as Home does in "Home score"."""
    return all(
        own.heading.terms and any(own.heading.terms < other.heading.terms for other in columns)
        for own in pair
    )
