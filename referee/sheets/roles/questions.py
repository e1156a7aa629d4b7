"""Builds the questions to ask about columns whose role is not certain, in plain words."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from referee.base.width import clip
from referee.sheets.cells import values
from referee.sheets.roles.roles import NO_ROLE, Layout, Role, Roles, roles_for
from referee.sheets.table.columns import Column

_CELLS_SHOWN = 4
_WIDEST_CELL_SHOWN = 24
_SOMETHING_ELSE = "Something else, which does not count"


class Question(NamedTuple):
    """A question about one or more similar columns. Each of the `choices` assigns their roles.

    `reason` says what is uncertain. It is shown alone when there is no terminal to ask at. The
    answer to one that `is_about_headings` holds wherever those headings are found, and may be
    `several` of the choices. `as_before` has the roles that versions 2.0 and 3.0 gave unasked.
    """

    columns: Sequence[Column]
    reason: str
    choices: dict[str, Roles]
    is_about_headings: bool = False
    several: range = range(0)
    as_before: Roles | None = None

    def lines(self) -> list[str]:
        """Returns the reason, each column's heading and first cells, and the question itself."""
        shown = [f"  {_label(column)}: {_first_cells(column)}" for column in self.columns]
        asked = "What is in these columns?" if len(shown) > 1 else "What is in this column?"
        return [self.reason, *shown, "Which of them are players?" if self.several else asked]

    def roles_after(self, chosen: Sequence[int]) -> Roles:
        """Returns the roles that the choices with these indexes give."""
        choices = list(self.choices.values())
        roles = dict(roles_for(NO_ROLE, self.columns)) if self.several else {}
        for index in chosen:
            roles |= choices[index]
        return roles


class Findings(NamedTuple):
    """The roles that are certain so far, and the first question that is open, if there is one."""

    layout: Layout
    question: Question | None = None


def _label(column: Column) -> str:
    return f"Column {column.place + 1}" + (f", {column.label}" if column.heading.text else "")


def _first_cells(column: Column) -> str:
    first = [clip(cell, _WIDEST_CELL_SHOWN) for cell in islice(column.cells.values(), _CELLS_SHOWN)]
    return ", ".join(first + ["..."] * (len(column.cells) > _CELLS_SHOWN)) or "empty"


def _question(columns: Sequence[Column], reason: str, choices: dict[str, Roles]) -> Question:
    """Returns the question, with a last choice that gives the columns no role."""
    return Question(columns, reason, {**choices, _SOMETHING_ELSE: roles_for(NO_ROLE, columns)})


def _player(layout: Layout, seat: int) -> str:
    """Describes a seat by its column, as in 'the player under "Home"'."""
    names = layout.names
    if len({column.label for column in names}) == len(names) > 1:
        return f"the player {'under' if names[seat].heading.text else 'in'} {names[seat].label}"
    if len(names) > 1:
        return f"the player in column {names[seat].place + 1}"
    return f"the player who is named {('first', 'second')[seat]}"


def about_names(columns: Sequence[Column], reason: str) -> Question:
    """Asks about one or two columns of names."""
    if len(columns) == 1:
        roles = {"One of the players": Role.PLAYER, "Who won": Role.WINNER, "Who lost": Role.LOSER}
        return _question(
            columns, reason, {w: roles_for(role, columns) for w, role in roles.items()}
        )
    left, right = (column.place for column in columns)
    choices: dict[str, Roles] = {
        "The two players, whoever won": roles_for(Role.PLAYER, columns),
        "The winner, and then the loser": {left: Role.WINNER, right: Role.LOSER},
        "The loser, and then the winner": {left: Role.LOSER, right: Role.WINNER},
    }
    return _question(columns, reason, choices)


def about_scores(layout: Layout, columns: Sequence[Column], reason: str) -> Question:
    """Asks about columns of numbers, of which there is one for each player."""
    choices: dict[str, Roles] = {}
    if layout.names and len(columns) == 2:
        first = _player(layout, 0)
        for order in columns, columns[::-1]:
            words = f"The scores: column {order[0].place + 1} is that of {first}"
            choices[words] = roles_for(Role.SCORE, order)
    else:
        choices["The players' scores, where the highest wins"] = roles_for(Role.SCORE, columns)
    choices["Finishing places or scores where the lowest wins"] = roles_for(Role.PLACE, columns)
    return _question(columns, reason, choices)


def about_one_number(layout: Layout, column: Column, seats: int, reason: str) -> Question:
    """Asks whose score a single column of numbers is."""
    scores = {f"{Role.SCORE}{seat + 1}": _player(layout, seat) for seat in range(seats)}
    choices: dict[str, Roles] = {
        f"The score of {player}": {column.place: role}
        for role, player in scores.items()
        if role not in layout.roles.values()
    }
    return _question([column], reason, choices)


def about_outcomes(layout: Layout, column: Column, reason: str) -> Question:
    """Asks about a column of cells such as W and L, or 1 and 0."""
    words = f"Whether {_player(layout, 0)} won"
    return _question([column], reason, {words: roles_for(Role.RESULT, [column])})


def about_rivals(layout: Layout, rivals: Sequence[Sequence[Column]], reason: str) -> Question:
    """Asks which of several columns, or sets of columns, holds the final score."""
    columns = sorted((column for each in rivals for column in each), key=lambda c: c.place)
    choices: dict[str, Roles] = {}
    for each in rivals:
        where = " and ".join(str(column.place + 1) for column in each)
        words, role = f"The final scores are in columns {where}", Role.SCORE
        if each[0].mostly(values.is_whole_score):
            words = f"The final score is in column {where}, starting with {_player(layout, 0)}"
            role = Role.RESULT
        choices[words] = {**roles_for(NO_ROLE, columns), **roles_for(role, each)}
    return _question(columns, reason, choices)


def about_headings(columns: Sequence[Column], reason: str) -> Question:
    """Asks which headings of columns of numbers are players' names."""
    everybody = roles_for(Role.SCORE, columns)
    if len(columns) == 1:
        question = _question(columns, reason, {"The scores of a player of that name": everybody})
    else:
        each = {_label(column): roles_for(Role.SCORE, [column]) for column in columns}
        choices = {"All of them": everybody, **each, "None of them": {}}
        question = Question(columns, reason, choices, several=range(1, len(columns) + 1))
    return question._replace(is_about_headings=True)


def about_zeros(columns: Sequence[Column]) -> Question:
    reason = (
        "The rows have just two scores that are not 0, so a 0 may mean that a player was absent "
        f"({Role.SCORE_OR_ABSENT}), or may be a real {Role.SCORE}."
    )
    choices = {
        "Scores, where 0 means that the player was absent": roles_for(
            Role.SCORE_OR_ABSENT, columns
        ),
        "Scores, where 0 means that the player played and won nothing": roles_for(
            Role.SCORE, columns
        ),
    }
    return Question(columns, reason, choices, as_before=roles_for(Role.SCORE, columns))


def about_game(column: Column) -> Question:
    reason = f"{column.label} names neither Stand Off nor Crossfire."
    words = "Which game was played. Only Stand Off and Crossfire count"
    return _question([column], reason, {words: roles_for(Role.GAME, [column])})
