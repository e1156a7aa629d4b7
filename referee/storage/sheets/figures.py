"""Which columns of numbers are scores or places, and whose."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from referee.base.refusal import bad_file
from referee.storage.sheets import cells
from referee.storage.sheets.headings import heading_of
from referee.storage.sheets.layout import NO_PLAYERS, Layout, Role
from referee.storage.sheets.table import Column, most, named

SECOND_PLAYERS_MARKS = frozenset({"2", "b", "away", "black", "opponent", "loser"})
_MOST_LEAGUE_POINTS = 3
# Greater numbers are ratings or IDs.
_MOST_POINTS = 999


def add_figures(layout: Layout, unused: list[Column], title: str) -> None:
    names = layout.names()
    numbers = [column for column in unused if column.mostly(cells.is_number)]
    if names:
        seats = len(names) if len(names) > 1 else 2
        places = [c for c in numbers if c.heading.words - {"player"} == {"place"}]
        if len(places) == seats and _may_be_places(places):
            layout[Role.PLACE] = _in_seat_order(places, names)
        layout[Role.SCORE] = _in_seat_order(_scores(layout, unused, seats), names)
    else:
        layout[Role.SCORE] = _pad(numbers, unused)
    scores = layout[Role.SCORE]
    is_called_so = all(
        column.heading.words - {"result"} and column.heading.speaks_of_scores for column in scores
    )
    if scores and not is_called_so and _may_be_places(scores):
        layout[Role.PLACE], layout[Role.SCORE] = scores, []
        if "place" not in heading_of(title).words:
            raise bad_file(f"{named(scores)} may be places, where the lowest wins, or scores.")
    elif scores and re.search(r"(?i)\b(?:low(?:est|er)?|fewest|least)\b", title):
        layout[Role.PLACE], layout[Role.SCORE] = scores, []
        raise bad_file("Its title may mean that the lowest score wins, as the lowest place does.")
    elif any(max(column.numbers(), default=0) > _MOST_POINTS for column in scores):
        raise bad_file(f"The numbers in {named(scores)} are too large to be scores.")
    elif not names:
        _check_are_alike(scores)


def _rows(columns: Sequence[Column]) -> list[list[int]]:
    """The numbers in these columns, for each sampled row that has two or more."""
    rows: dict[int, list[int]] = defaultdict(list)
    for column in columns:
        for number, cell in column.sample.items():
            rows[number] += cells.totals_in(cell)
    return [row for row in rows.values() if len(row) > 1]


def _may_be_places(columns: Sequence[Column]) -> bool:
    rows = _rows(columns)
    return most(min(row) == 1 and max(row) <= len(row) for row in rows) and all(map(all, rows))


def _scores(layout: Layout, unused: list[Column], seats: int) -> list[Column]:
    """The one family of columns, headed alike, that has a score for each player."""
    whose = {"player", "won", "lost"}.union(*(column.heading.words for column in layout.names()))
    families: dict[frozenset[str], list[Column]] = defaultdict(list)
    for column in unused:
        heading = column.heading._replace(words=column.heading.words - (whose - {"won", "lost"}))
        if heading.names_a_score and (column.is_blank or column.mostly(cells.is_number)):
            families[heading.words - whose].append(column)
    alike = [family for family in families.values() if not all(map(_counts_against, family))]
    found = [family for family in alike if len(family) == seats]
    played = [f for f in found if max(map(max, _rows(f)), default=0) > _MOST_LEAGUE_POINTS]
    are_league_points = not played and all("points" in f[0].heading.words for f in found)
    if (
        found
        and are_league_points
        and any(c.mostly(cells.is_whole_score) for c in layout[Role.RESULT])
    ):
        return []
    if len(found := played or found) > 1:
        layout[Role.SCORE] = found[0]
        raise bad_file(f"The scores may be in {named(found[0])}, or in {named(found[1])}.")
    if found or (found := [family for family in alike if len(family) > 1]):
        return found[0]
    is_told = layout[Role.RESULT] or layout[Role.WINNER] or layout[Role.PLACE]
    # A heading that is merged over two columns leaves the second without one.
    unheaded = [
        c
        for c in unused
        if c.mostly(cells.is_number) and (c.heading.names_a_score or not c.heading.text)
    ]
    is_beside = len(unheaded) == seats and unheaded[0].place > layout.names()[0].place
    return unheaded if is_beside and not (is_told or unheaded[-1].heading.text) else []


def _counts_against(column: Column) -> bool:
    return "lost" in column.heading.words or "opponent" in column.heading.marks


def _in_seat_order(figures: list[Column], names: list[Column]) -> list[Column]:
    """The columns as their headings tie them to the players, and else from left to right."""

    def marks(column: Column) -> frozenset[str]:
        return column.heading.marks or frozenset(filter(None, [column.heading.side]))

    tied = [next((f for f in figures if marks(f) & marks(name)), None) for name in names]
    if len({column.place for column in tied if column}) == len(figures):
        return list(filter(None, tied))
    if len(figures) != 2:
        return figures
    return sorted(figures, key=lambda column: bool(marks(column) & SECOND_PLAYERS_MARKS))


def _pad(numbers: list[Column], unused: list[Column]) -> list[Column]:
    """The columns that are each headed by a player."""

    def is_a_name(text: str) -> bool:
        heading = heading_of(text)
        is_a_word = heading.is_a_label or heading.speaks_of_scores or "player" in heading.words
        return (
            bool(heading.words and re.fullmatch(r"(?:[^\W\d_]|[ .'’-])+", text)) and not is_a_word
        )

    pad = [column for column in numbers if is_a_name(column.heading.name)]
    pad = [column for column in pad if column.heading.speaks_of_scores] or pad
    # A column of names that is filled in every row may hold the opponents.
    texts = [c for c in unused if c.mostly(cells.may_be_a_name) and not c.heading.is_a_label]
    if len(pad) < 2 or any(len(column.sample) >= len(_rows(pad)) for column in texts):
        raise bad_file(NO_PLAYERS)
    return pad


def _check_are_alike(pad: list[Column]) -> None:
    """Refuses a pad in which one column does not behave like the others."""
    rows = _rows(pad)
    gappy = [column for column in pad if len(column.numbers()) < len(rows)]
    are_pairs = len(gappy) > 2 and [len(row) for row in _rows(gappy)] == [2] * len(rows)
    highest = sorted(max(column.numbers(), default=0) for column in pad)
    for column in pad:
        own = column.numbers() or [0]
        never_falls = len(own) > 3 and all(a <= b for a, b in pairwise(own))
        is_apart = len(pad) > 2 and len(own) > 1 and (min(own) > highest[-2] or len({*own}) == 1)
        is_out_of_scale = max(own) > 3 * highest[-2] + 5
        is_extra = column not in gappy and (
            are_pairs or is_apart or (never_falls and len({*own}) > 2)
        )
        if is_extra or is_out_of_scale:
            pad.remove(column)
            raise bad_file(f"{column.label} may be a player, or may count something else.")
