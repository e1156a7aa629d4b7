"""Handles a sheet laid out like a score pad: a column for each player, headed by their name."""

import re
from collections import Counter
from itertools import combinations, pairwise

from referee.sheets.headings.heading import heading_of
from referee.sheets.headings.words import ALSO_NAMES, Word
from referee.sheets.roles.questions import Findings, about_headings_as_players
from referee.sheets.roles.roles import Layout, Role
from referee.sheets.table.columns import Column, most, named, numbers_by_row

# Fewer rows than this fit almost any pattern by chance.
_FEWEST_ROWS_FOR_A_PATTERN = 3
# A pattern must hold in this share of the rows. The rest may be unfinished matches.
_NEARLY_ALL = 0.85
# A column is out of scale if its highest number is over three times any other's, plus five. The
# five allows for small scores, among which 1 against 4 is nothing unusual.
_SCALE_FACTOR, _SCALE_MARGIN = 3, 5
# Looking for two columns that are a match by themselves takes time for every pair of columns.
_MOST_COLUMNS_TO_PAIR = 8


def pad_candidates(layout: Layout) -> list[Column]:
    """Returns the columns of numbers, without a role, whose heading may be a player's name."""
    numbers = [column for column in layout.unassigned if column.holds_numbers]
    found = [column for column in numbers if _is_a_name(column.heading.name)]
    # In "Ann's score, Bob's score, Pints", only the first two are scores.
    if headed_as_scores := [column for column in found if column.heading.speaks_of_scores]:
        return headed_as_scores
    places = [column.place for column in found + layout.scores_or_places]
    return [
        column
        for column in numbers
        if column in found
        or _may_be_a_name(column)
        or (places and min(places) < column.place < max(places) and column.heading.text.isalpha())
    ]


def find_pad(layout: Layout) -> Findings:
    """Returns the layout with a score column for each player, or a question if one is in doubt."""
    candidates = pad_candidates(layout)
    pad = sorted(candidates + layout.scores_or_places, key=lambda column: column.place)
    rows = len(numbers_by_row(pad))
    doubts = {column: doubt for column in candidates if (doubt := _doubt_about(column, pad, rows))}
    doubts |= _beside_a_match(pad, candidates)
    sure = [column for column in candidates if column not in doubts]
    if not doubts:
        return Findings(layout.with_role(Role.PLACE if layout[Role.PLACE] else Role.SCORE, sure))
    first, doubt = next(iter(doubts.items()))
    # With only two columns, either both are players or neither is.
    asked = candidates if len(pad) == 2 else [first]
    reason = f"{named(asked)} may be a player, or may count something else: {doubt}."
    layout = layout.with_role(Role.SCORE, sure).without(asked)
    return Findings(layout, about_headings_as_players(asked, reason))


def _is_a_name(text: str) -> bool:
    heading = heading_of(text)
    is_letters = re.fullmatch(r"(?:[^\W\d_]|[ .'’-])+", text)
    is_a_word = heading.is_a_label or heading.speaks_of_scores or heading.says(Word.PLAYER)
    return bool(heading.words and is_letters and not is_a_word) or text.lower() == "me"


def _may_be_a_name(column: Column) -> bool:
    """Returns whether the heading is one such as "J", "Sam 2" or "Kitty"."""
    heading = column.heading
    if heading.is_a_label:
        return heading.words <= ALSO_NAMES
    has_letters = any(map(str.isalpha, heading.text))
    return has_letters and not heading.speaks_of_scores and not re.search(r"_|\bid\b", heading.text)


def _doubt_about(column: Column, pad: list[Column], rows: int) -> str:
    """Returns why this column may not be a player's scores, or "". `rows` is the number of rows."""
    own, others = column.numbers or [0], [each for each in pad if each is not column]
    highest = max((max(each.numbers, default=0) for each in others), default=0)
    is_always_filled = len(column.numbers) >= rows
    if not _is_a_name(column.heading.name):
        return "its heading may be no name"
    if max(own) > _SCALE_FACTOR * highest + _SCALE_MARGIN:
        return "its numbers are far higher than the others"
    if len(own) > _FEWEST_ROWS_FOR_A_PATTERN and len({*own}) > 2 and _never_falls(own):
        return "its numbers never fall"
    if len(pad) == 2:
        return ""
    if is_always_filled and len(own) > 1 and (min(own) > highest or len({*own}) == 1):
        return "its numbers are always the same, or always the highest"
    if is_always_filled and len(pad) > 3 and _are_taking_turns(others, rows):
        return "it is filled in every row, and the others take turns"
    if column in (pad[0], pad[-1]) and _looks_like_a_plural(column.heading.text):
        return "its heading looks like a plural"
    return ""


def _never_falls(numbers: list[int]) -> bool:
    return all(earlier <= later for earlier, later in pairwise(numbers))


def _are_taking_turns(columns: list[Column], rows: int) -> bool:
    """Returns whether nearly every row fills just two of these columns, as in a club's pad."""
    return sum(len(row) == 2 for row in numbers_by_row(columns).values()) >= _NEARLY_ALL * rows


def _looks_like_a_plural(heading: str) -> bool:
    """Returns True for Pints and Cakes, and False for Chris, Rhys, Jess and Mrs Evans."""
    return bool(re.fullmatch(r"[^\W\d]{2,}[^\W\daiousy]s", heading))


def _beside_a_match(pad: list[Column], candidates: list[Column]) -> dict[Column, str]:
    """Returns the columns that are in doubt because two others make a whole match, with why."""
    for pair in combinations(pad, 2) if 2 < len(pad) <= _MOST_COLUMNS_TO_PAIR else ():
        rows = numbers_by_row(pair)
        for measure in max, sum:
            ends = Counter(map(measure, rows.values())).most_common(1)
            whole = {number for number, row in rows.items() if measure(row) == ends[0][0]}
            if len(whole) >= max(_FEWEST_ROWS_FOR_A_PATTERN, _NEARLY_ALL * len(rows)):
                beside = [
                    column
                    for column in candidates
                    if column not in pair and most(number in whole for number in column.cells)
                ]
                if beside:
                    return dict.fromkeys(beside, f"{named(pair)} are a whole match by themselves")
    return {}
