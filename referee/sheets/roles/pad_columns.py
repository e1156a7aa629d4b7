"""Handles a sheet laid out like a score pad: a column for each player, headed by their name.

A heading is taken for a player only where something shows that it is one. All others are asked
about, so that an unknown heading such as "Raffle" never wins a match.
"""

import re
from collections.abc import Callable, Mapping

from referee.core.players import name_key
from referee.sheets.cells import values
from referee.sheets.headings import people
from referee.sheets.headings.heading import heading_of
from referee.sheets.headings.words import ALSO_NAMES, Word
from referee.sheets.roles import questions
from referee.sheets.roles.questions import Findings
from referee.sheets.roles.roles import NO_ROLE, Layout, Role, Roles
from referee.sheets.table.columns import Column, most, named, numbers_by_row

# The role that the players have given a heading before, by its `name_key`.
KnownHeadings = Mapping[str, str]

# Fewer rows than this fit almost any pattern by chance.
_FEWEST_ROWS_FOR_A_PATTERN = 3
_MEASURES: dict[str, Callable[[list[int]], int]] = {"highest": max, "lowest": min, "sum": sum}


def pad_candidates(layout: Layout) -> list[Column]:
    """Returns the columns of numbers, without a role, whose heading may be a player's name."""
    numbers = [column for column in layout.unassigned if _may_hold_scores(column)]
    found = [column for column in numbers if _is_shaped_like_a_name(column.heading.name)]
    places = [column.place for column in found + layout.scores_or_places]
    first, last = min(places, default=0), max(places, default=0)
    return [
        column
        for column in numbers
        if column in found
        or _may_be_a_name(column)
        or (first < column.place < last and column.heading.text.isalpha())
    ]


def find_pad(layout: Layout, known: KnownHeadings) -> Findings:
    """Returns the layout with a score column for each player, or a question about the headings."""
    candidates = pad_candidates(layout)
    about_players = _about_players(candidates + layout.scores_or_places)
    # Beside "Jen", "Jen Wins" is a tally. But "Jen score" may be the real score.
    rivals = [column for column in about_players if not column.heading.says(Word.WON)]
    pad = [column for column in candidates if column not in about_players]
    if len(rivals) > 1 and not layout.scores_or_places:
        reason = f"The scores may be in {named(pad)}, or in {named(rivals)}."
        return Findings(layout, questions.about_rivals(layout, [pad, rivals], reason))
    layout = layout.with_role(NO_ROLE, [c for c in about_players if c in candidates])

    everybody = sorted(pad + layout.scores_or_places, key=lambda column: column.place)
    new = [column for column in pad if name_key(column.heading.text) not in known]
    derived = _derived(new, everybody)
    players = _surely_players(new, everybody, layout)
    doubtful = [column for column in new if column in derived or column not in players]
    # Whoever has not played yet needs a role too, since the layout may be saved.
    pad += (c for c in layout.unassigned if c.is_blank and people.is_a_person(c.heading.name))
    pad.sort(key=lambda column: column.place)
    role = Role.PLACE if layout[Role.PLACE] else Role.SCORE
    if any(known.get(name_key(c.heading.text)) == Role.SCORE_OR_ABSENT for c in pad):
        role = Role.SCORE_OR_ABSENT
    layout = layout.with_role(role, [column for column in pad if column not in doubtful])
    if not doubtful:
        return Findings(layout)

    verb = "may be a player" if len(doubtful) == 1 else "may be players"
    reason = f"{named(doubtful)} {verb}, or may count something else."
    for column, how in derived.items():
        reason += f" In every row, {column.label} is the {how} of the others."
    question = questions.about_headings(doubtful, reason)
    # A column that only repeats the others gave wrong results, which are not kept for anybody.
    if all(people.is_a_person(column.heading.name) for column in derived):
        question = question._replace(as_before=_roles_before(doubtful, pad))
    return Findings(layout, question)


def _roles_before(columns: list[Column], pad: list[Column]) -> Roles:
    """Returns the roles that versions 2.0 and 3.0 gave these columns, for their seasons' files.

    Any heading of letters was a player, unless others were such as "Ann's score".
    """
    players = [column for column in pad if _is_shaped_like_a_name(column.heading.name)]
    players = [column for column in players if column.heading.speaks_of_scores] or players
    return {column.place: Role.SCORE if column in players else NO_ROLE for column in columns}


def _is_shaped_like_a_name(text: str) -> bool:
    """Returns whether the heading is of letters only, and none of the usual words of headings."""
    heading = heading_of(text)
    is_letters = re.fullmatch(r"(?:[^\W\d_]|[ .'’-])+", text)
    is_a_word = heading.is_a_label or heading.speaks_of_scores or heading.says(Word.PLAYER)
    return bool(heading.words and is_letters and not is_a_word) or text.lower() == "me"


def _may_hold_scores(column: Column) -> bool:
    """Returns whether it holds numbers. Under a person's name, any number shows that."""
    if column.holds_numbers:
        return True
    has_a_number = any(re.fullmatch(r"[-+]?\d[\d.,eE+]*", cell) for cell in column.values)
    return has_a_number and people.is_a_person(column.heading.name)


def _may_be_a_name(column: Column) -> bool:
    """Returns whether the heading is one such as "J", "Sam 2" or "Kitty"."""
    heading = column.heading
    if heading.is_a_label:
        return heading.words <= ALSO_NAMES
    has_letters = any(map(str.isalpha, heading.text))
    return has_letters and not heading.speaks_of_scores and not re.search(r"_|\bid\b", heading.text)


def _about_players(columns: list[Column]) -> list[Column]:
    """Returns the columns such as "Jen Wins" whose player has a column headed just "Jen"."""
    plain = {name_key(column.heading.text) for column in columns}
    return [
        c for c in columns if c.heading.name != c.heading.text and name_key(c.heading.name) in plain
    ]


def _surely_players(asked: list[Column], pad: list[Column], layout: Layout) -> list[Column]:
    """Returns those of the `asked` columns of a pad whose heading is certainly a player."""
    if len(pad) == 2 or people.are_full_names([column.heading.name for column in pad]):
        return asked
    headings = {name_key(column.heading.name) for column in pad}
    # These are columns such as Winner or Dealer. A note that says "Raffle" names no player.
    naming = [c for c in layout.columns if c.mostly(lambda cell: name_key(cell) in headings)]
    naming = [column for column in naming if len(column.names & headings) > 1]
    naming += layout[Role.WINNER] + layout[Role.LOSER]
    in_cells = set[str]().union(*(column.names for column in naming))
    rows = numbers_by_row(pad)
    return [
        column
        for column in asked
        if people.is_a_person(column.heading.name)
        or name_key(column.heading.name) in in_cells
        or _takes_turns(column, rows)
    ]


def _takes_turns(column: Column, rows: dict[int, list[int]]) -> bool:
    """Returns whether the rows that fill this column fill just one other, as two players do."""
    return most(
        len(rows.get(n, ())) == 2 for n, cell in column.cells.items() if values.is_number(cell)
    )


def _derived(asked: list[Column], pad: list[Column]) -> dict[Column, str]:
    """Returns the columns that are in every row the highest, lowest or sum of the others."""
    rows = {number: row for number, row in numbers_by_row(pad).items() if len(row) > 2}
    found = {}
    for column in asked if len(pad) > 2 else ():
        own = {
            n: values.totals_in(c)[0]
            for n, c in column.cells.items()
            if len(values.totals_in(c)) == 1
        }
        if len(own) < _FEWEST_ROWS_FOR_A_PATTERN or not own.keys() <= rows.keys():
            continue
        for how, measure in _MEASURES.items():
            if all(number == measure(_without(number, rows[n])) for n, number in own.items()):
                found[column] = how
    return found


def _without(number: int, row: list[int]) -> list[int]:
    others = row.copy()
    others.remove(number)
    return others
