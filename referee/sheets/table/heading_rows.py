"""Finds the headings of a sheet's table, and where that table ends."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from referee.base.refusal import bad_file
from referee.base.text import fold
from referee.sheets.cells import values
from referee.sheets.grid.grid import Row, Rows
from referee.sheets.headings.heading import heading_of
from referee.sheets.table.columns import most

_MOST_ROWS_ABOVE_THE_HEADINGS = 100


def find_headings(rows: Rows) -> tuple[list[int], Row]:
    """Returns the row numbers of the headings (none, one or two), and each column's heading."""
    if not (top := _likeliest_row(rows)):
        return [], {}
    for upper, lower in (top, top + 1), (top - 1, top):
        if _are_two_tiers(rows.get(upper, {}), rows.get(lower, {})):
            return [upper, lower], _joined(rows[upper], rows[lower])
    return [top], rows[top]


def _likeliest_row(rows: Rows) -> int:
    """Returns the number of the row that most likely holds the headings, or 0 if none does.

    That is the first with headings for two players, or else the widest that is all words.
    """
    top = dict(islice(rows.items(), _MOST_ROWS_ABOVE_THE_HEADINGS))
    wordy = [number for number, row in top.items() if _has_only_words(row)]
    if declared := next((number for number in wordy if _heads_players(top[number])), 0):
        return declared
    widest = max(wordy, key=lambda number: len(top[number]), default=0)
    others = {cell for row in top.values() if row != top.get(widest) for cell in row.values()}
    recurring = [cell for cell in top.get(widest, {}).values() if cell in others]
    has_figures_below = any(not _has_only_words(row) for n, row in top.items() if n > widest)
    is_a_result = len(recurring) > 1 and not has_figures_below
    is_a_title = widest and len(top[widest]) == 1 and most(len(row) > 2 for row in top.values())
    return 0 if is_a_result or is_a_title else widest


def _are_two_tiers(upper: Row, lower: Row) -> bool:
    """Returns whether the upper row groups the lower, as "Home" above "Name" and "Hands" does."""
    repeats = len(set(lower.values())) < len(lower)
    leaves_gaps = not lower.keys() <= upper.keys()
    are_headings = (
        most(heading_of(cell).is_known for cell in row.values()) and _has_only_words(row)
        for row in (upper, lower)
    )
    return (
        len(upper) > 1 and leaves_gaps and (repeats or _heads_players(lower)) and all(are_headings)
    )


def _joined(upper: Row, lower: Row) -> Row:
    """Merges two rows of headings. A lower heading gets its group's name only if it repeats."""
    counts, group, joined = Counter(lower.values()), "", {}
    for place in sorted({*upper, *lower}):
        group, own = upper.get(place, group), lower.get(place, "")
        joined[place] = own if counts[own] == 1 else f"{group} {own}".strip()
    return joined


def rows_below(heading_rows: list[int], rows: Rows) -> Iterator[tuple[int, bool]]:
    """Yields the number of each row below the headings, and whether it is in a table of standings.

    Repeated headings are left out. Raises Refusal at the headings of another table of results.
    """
    top = max(heading_rows, default=0)
    tiers = [{place: fold(cell) for place, cell in rows[n].items()} for n in heading_rows]
    figures: set[int] = set()
    in_standings = False
    for number, row in rows.items():
        if number <= top:
            continue
        if len(row) > 1 and _has_only_words(row):
            words = {place: fold(cell) for place, cell in row.items()}
            if words in tiers:
                in_standings = False
                continue
            # Words that stand over figures, after a blank row or a title, may head a new table.
            over_figures = len(rows.get(number - 1, ())) < 2 and sum(
                place in figures and not (values.gives_no_score(cell) or _is_outcome(cell))
                for place, cell in row.items()
            )
            speaks_of_scores = any(heading_of(cell).speaks_of_scores for cell in row.values())
            is_reordered = any({*words.values()} == {*tier.values()} for tier in tiers)
            if over_figures and speaks_of_scores and not (_heads_players(row) or is_reordered):
                in_standings = True
            elif over_figures > 1 or _heads_players(row) or is_reordered:
                raise bad_file(f"Row {number} has other headings. Give each table its own sheet.")
        figures.update(place for place in row.keys() - figures if values.totals_in(row[place]))
        yield number, in_standings


def _is_outcome(cell: str) -> bool:
    return len(cell) == 1 and values.outcome_in(cell) is not None


def _heads_players(row: Row) -> bool:
    headings = [heading_of(cell) for cell in row.values() if len(cell) > 1]
    return sum(h.names_a_player and not h.speaks_of_scores for h in headings) > 1


def _has_only_words(row: Row) -> bool:
    return all(
        values.is_words(cell) or cell in ("#", "%", "+/-", "£", "$", "€") for cell in row.values()
    )
