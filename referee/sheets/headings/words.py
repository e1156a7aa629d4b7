"""The words that headings are made of: their synonyms, and those that mean a score or a label."""

from enum import StrEnum, auto


class Word(StrEnum):
    """The words of headings that the reader acts on. Each stands for its synonyms too."""

    PLAYER = auto()
    WINNER = auto()
    LOSER = auto()
    WON = auto()
    LOST = auto()
    RESIGNATION = auto()
    OWN = auto()
    OPPONENT = auto()
    PARTNER = auto()
    HOST = auto()
    GUEST = auto()
    DEFENDER = auto()
    AWAY = auto()
    BLACK = auto()
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    B = auto()
    W = auto()
    SCORE = auto()
    POINTS = auto()
    CARDS = auto()
    RESULT = auto()
    PLACE = auto()
    GAME = auto()
    HAND = auto()
    ROUND = auto()
    TEAM = auto()
    DATE = auto()
    DAY = auto()
    MONTH = auto()
    WHEN = auto()
    ON = auto()
    PLAYED = auto()
    STATUS = auto()


_SYNONYMS = {
    Word.PLAYER: "player players name names p who member competitor",
    Word.WINNER: "winner winners winning victor champion",
    Word.LOSER: "loser losers losing victim runner defeated beaten beat",
    Word.WON: "won win wins",
    Word.LOST: "lost lose loss losses",
    Word.OWN: "you your my me mine i our us for",
    Word.OPPONENT: "opponent opponents opp they them their theirs against vs versus",
    Word.GUEST: "guest visitor",
    Word.DEFENDER: "defender challenged",
    Word.ONE: "one first",
    Word.TWO: "two second",
    Word.THREE: "three third",
    Word.FOUR: "four fourth",
    Word.SCORE: "score scores scored goals",
    Word.POINTS: "point points pt pts",
    Word.RESULT: "result results outcome",
    Word.PLACE: "place places placing placement position pos finish finishing",
}
MEANINGS = {word: meaning for meaning, words in _SYNONYMS.items() for word in words.split()}


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


FILLERS = _words("of the did do was how many by up final full match play taken")
# These say whose a column is.
SIDES = _words("""
    winner loser own opponent home away white black red blue host guest challenger defender north
    south east west
""")
SCORES = _words(
    "score points hands games rounds frames legs sets tricks piles cards result won lost total"
)
ORDINAL_ENDINGS = _words("st nd rd th")
NOTES = _words("note notes comment comments remark remarks status")
# A table of standings has one of each.
WINS_IN_STANDINGS, PLAYED_IN_STANDINGS = _words("won w"), _words("played p pl pld gp matches")
# With any of these words, a heading names no player and no score.
LABELS = NOTES | _words("""
    id no nr num number ref row elo rating ratings grade seed rung rank ranking ladder level
    handicap hcp age min mins minute minutes duration length time start end hour hours fee fees
    paid subs stake pot kitty prize cost bet buy entry money cash bonus penalty table board bd
    court room venue where location place pub club team dept division div league group season
    year month week wk day date night evening session round rd game hand deal stage event played
    count average avg sum diff difference margin running cumulative far record streak series
    odds attendance phone weather dealer dealt
    referee umpire scorer helper witness marker recorded reported entered submitted checked
    email timestamp staff slot head prediction predicted percent percentage pct rate ratio amount
    scorekeeper reporter logged starter started went bye draw draws drawn tie ties tied nobody
    neutral void occasion sheet highest lowest maximum minimum
""")
# Labels that are also people's names.
ALSO_NAMES = _words("kitty min cash")
