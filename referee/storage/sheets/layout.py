"""The role of each column, as `--columns` spells it."""

from collections import defaultdict
from enum import StrEnum

from referee.base.refusal import Code, Refusal, bad_file
from referee.base.text import fold, listed, quoted
from referee.core.match import Points
from referee.games import find_game
from referee.storage.sheets.cells import CARD_VALUES
from referee.storage.sheets.table import Column


class Role(StrEnum):
    DATE = "date"
    GAME = "game"
    PLAYER = "player"
    SCORE = "score"
    PLACE = "place"
    WINNER = "winner"
    LOSER = "loser"
    RESULT = "result"
    RESIGNATION = "resignation"


class Layout(defaultdict[Role, list[Column]]):
    """The columns of each role. Scores and places are in the order of their players."""

    def __init__(self) -> None:
        super().__init__(list)

    def names(self) -> list[Column]:
        """The columns that name who played. With none, the headings of the figures do."""
        sides = self[Role.WINNER] + self[Role.LOSER] if self[Role.LOSER] else []
        if len(self[Role.PLAYER]) > 1 or len(sides) < 2:
            return self[Role.PLAYER]
        return sorted(sides)

    def places(self) -> set[int]:
        return {column.place for columns in self.values() for column in columns}

    def spelled(self) -> str:
        roles = {column.place: role for role, columns in self.items() for column in columns}
        return ",".join(roles.get(place, "-") for place in range(max(roles, default=0) + 1))

    def check_is_whole(self) -> None:
        """Refuses roles that do not add up to a result."""
        names, figures = self.names(), self[Role.SCORE] or self[Role.PLACE]
        if len(self[Role.WINNER]) > 1 and len(self[Role.LOSER]) > 1:
            raise bad_file(DOUBLES)
        for each in filter(None, (self[Role.SCORE], self[Role.PLACE])):
            if len(names) == 4 and len(each) == 2:
                raise bad_file(DOUBLES)
            if len(each) < 2 or (len(names) > 1 and len(each) != len(names)):
                raise bad_file("It needs one column of scores, or of places, for each player.")
        if not (names or figures or self[Role.RESULT]):
            raise bad_file(NO_PLAYERS)


DOUBLES = "It looks like doubles, and only matches between single players can be counted."
NO_PLAYERS = "No two columns hold the players' names."


def read_layout(typed: str, columns: list[Column]) -> Layout:
    """The layout that `--columns` gives. A number after a role, as in score2, sets its order."""
    roles = []
    for place, word in enumerate(fold(typed).replace(" ", "").split(",")):
        role = word.rstrip("0123456789")
        if role in ("-", ""):
            continue
        if role not in list(Role):
            known = listed([*Role, "-"], "or")
            raise Refusal(Code.BAD_CALL, f"In --columns, {quoted(word)} is not {known}.")
        if place >= len(columns):
            raise bad_file(f"--columns gives a role to column {place + 1}, which is empty.")
        roles.append((word, place, Role(role)))
    layout = Layout()
    for _, place, role in sorted(roles):
        layout[role].append(columns[place])
    layout.check_is_whole()
    return layout


def kind_of_match(cell: str) -> tuple[str, Points | None]:
    """The game's key and any way of scoring that the cell names, or a Refusal."""
    if CARD_VALUES in fold(cell).replace("-", " ") or fold(cell) == Points.CARDS:
        return "standoff", Points.CARDS
    return find_game(cell).key, None
