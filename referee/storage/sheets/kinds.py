"""What a sheet calls each kind of match."""

from referee.base.text import fold
from referee.core.match import Points
from referee.games import find_game

CARD_VALUES = "card values"
FOR_TWO, FOR_MORE = "standoff", "crossfire"


def kind_of_match(cell: str) -> tuple[str, Points]:
    """The game's key and how it is scored, or a Refusal."""
    if CARD_VALUES in fold(cell).replace("-", " ") or fold(cell) == Points.CARDS:
        return FOR_TWO, Points.CARDS
    return find_game(cell).key, Points.WINS
