"""The role of each column of a sheet, and how `--columns` spells those roles."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum

from referee.base.refusal import Code, Refusal, bad_file
from referee.base.text import fold, listed, quoted
from referee.core.match import Points
from referee.games import find_game
from referee.sheets.cells.values import CARD_VALUES
from referee.sheets.table.columns import Column

DOUBLES = "It looks like doubles, and only matches between single players can be counted."
NO_PLAYERS = "No two columns hold the players' names."
NO_ROLE, OPEN = "-", "?"

# Roles as `--columns` spells them, such as "score2" or "-", by the place of their column.
Roles = Mapping[int, str]


class Role(StrEnum):
    DATE = "date"
    GAME = "game"
    PLAYER = "player"
    SCORE = "score"
    # A player's column of scores, in which 0 means that they did not play.
    SCORE_OR_ABSENT = "score-or-absent"
    PLACE = "place"
    WINNER = "winner"
    LOSER = "loser"
    RESULT = "result"
    RESIGNATION = "resignation"


class Layout:
    """The roles of some of a sheet's columns. It never changes: its methods return new layouts.

    `layout[role]` gives that role's columns. Scores and places are in the order of their players.
    """

    def __init__(self, columns: Sequence[Column], roles: Roles) -> None:
        self.columns = columns
        self.roles = roles
        self._by_role: dict[str, list[Column]] = defaultdict(list)
        for place in sorted(roles, key=lambda place: (_split(roles[place])[1], place)):
            role = _split(roles[place])[0]
            self._by_role[role].append(columns[place])
            if role == Role.SCORE_OR_ABSENT:
                self._by_role[Role.SCORE].append(columns[place])

    def __getitem__(self, role: Role) -> list[Column]:
        return list(self._by_role.get(role, ()))

    @property
    def unassigned(self) -> list[Column]:
        """The columns that have not yet been given a role, nor been ruled out with "-"."""
        return [column for column in self.columns if column.place not in self.roles]

    @property
    def names(self) -> list[Column]:
        """The columns of players' names.

        It is empty if the players are the score columns' headings.
        """
        sides = self[Role.WINNER] + self[Role.LOSER] if self[Role.LOSER] else []
        if len(self[Role.PLAYER]) > 1 or len(sides) < 2:
            return self[Role.PLAYER]
        return sorted(sides, key=lambda column: column.place)

    @property
    def scores_or_places(self) -> list[Column]:
        """The columns of scores, or failing those of finishing places."""
        return self[Role.SCORE] or self[Role.PLACE]

    def role_of(self, column: Column) -> str:
        """Returns the column's role without any number, such as "score" for "score2"."""
        return _split(self.roles.get(column.place, NO_ROLE))[0]

    def with_role(self, role: str, columns: Sequence[Column]) -> "Layout":
        """Returns a copy of the layout with these columns added to the role, in this order."""
        return Layout(self.columns, {**self.roles, **roles_for(role, columns)})

    def without(self, columns: Iterable[Column]) -> "Layout":
        """Returns the layout in which these columns are unassigned."""
        places = {column.place for column in columns}
        return Layout(self.columns, {p: r for p, r in self.roles.items() if p not in places})

    def spelled(self, still_open: Collection[Column] = ()) -> str:
        """Returns the value for `--columns`, with a ? for each column that is `still_open`."""
        roles = {place: role for place, role in self.roles.items() if role != NO_ROLE}
        if not (still_open or self[Role.SCORE_OR_ABSENT]):
            # Answers number the scores one by one, which is needless if they are in order.
            roles |= roles_for(Role.SCORE, self[Role.SCORE])
        roles |= {column.place: OPEN for column in still_open}
        return ",".join(roles.get(place, NO_ROLE) for place in range(max(roles, default=0) + 1))

    def fault(self) -> str:
        """Returns why these roles cannot give a result, or "" if they can."""
        names = self.names
        if len(self[Role.WINNER]) > 1 and len(self[Role.LOSER]) > 1:
            return DOUBLES
        if names and self[Role.SCORE_OR_ABSENT]:
            return f"{Role.SCORE_OR_ABSENT} is only for a column that is headed by a player's name."
        for each in filter(None, (self[Role.SCORE], self[Role.PLACE])):
            if len(names) == 4 and len(each) == 2:
                return DOUBLES
            if len(each) < 2 or (len(names) > 1 and len(each) != len(names)):
                return "It needs one column of scores, or of places, for each player."
        return "" if names or self.scores_or_places or self[Role.RESULT] else NO_PLAYERS


def roles_for(role: str, columns: Sequence[Column]) -> Roles:
    """Assigns one role to these columns, numbered (score2, score1) if they are out of order."""
    places = [column.place for column in columns]
    if places == sorted(places) or role == NO_ROLE:
        return dict.fromkeys(places, role)
    return {place: f"{role}{number}" for number, place in enumerate(places, 1)}


def _split(word: str) -> tuple[str, int]:
    """Splits a role such as "score2" into its name and its number, which is 0 if it has none."""
    role = word.rstrip("0123456789")
    return role, int(word[len(role) :][:9] or 0)


def read_layout(typed: str, columns: Sequence[Column]) -> Layout:
    """Reads the value of `--columns`. Raises Refusal if it is misspelt or gives no result."""
    roles = {}
    for place, word in enumerate(fold(typed).replace(" ", "").split(",")):
        if word in (NO_ROLE, ""):
            continue
        if _split(word)[0] not in list(Role):
            known = listed([*Role, NO_ROLE], "or")
            fault = (
                f"replace the ? of column {place + 1} with"
                if word == OPEN
                else f"{quoted(word)} is not"
            )
            raise Refusal(Code.BAD_CALL, f"In --columns, {fault} {known}.")
        if place >= len(columns):
            raise bad_file(f"--columns gives a role to column {place + 1}, which is empty.")
        roles[place] = word
    layout = Layout(columns, roles)
    if fault := layout.fault():
        raise bad_file(fault)
    return layout


def kind_of_match(cell: str) -> tuple[str, Points | None]:
    """Returns the key of the game that a cell names, and any way of scoring. May raise Refusal."""
    if CARD_VALUES in fold(cell).replace("-", " ") or fold(cell) == Points.CARDS:
        return "standoff", Points.CARDS
    return find_game(cell).key, None
