"""A club's sheet of results, as CSV. It is only ever read: each row becomes a match in memory."""

import csv
import io
import re
from itertools import islice

from referee.base import disk, limits, paths
from referee.base.cells import unguarded
from referee.base.refusal import Refusal, bad_file
from referee.base.text import counted, fold, quoted, tidy
from referee.core.match import MatchFormat, Points
from referee.core.players import find_seat, name_key
from referee.session import dates, from_paper, replay
from referee.session.session import Session, begin
from referee.session.settings import set_up
from referee.storage.sheets.dates import SheetDates
from referee.storage.sheets.headings import Columns, columns_in

CARD_VALUES = "card values"

_USUAL_GAME = "standoff"
_DELIMITERS = ",;\t"
_MOST_ROWS_ABOVE_THE_HEADINGS = 100
_EMPTY = ("", "-", "–", "—")
# What a spreadsheet makes of 5-3: 05-Mar, 5/3/2026, 2026-05-03, 05:03 or a day's number, 46145.
_MADE_INTO_A_DATE = (
    r"\d+[-/. ]+[^\W\d]{3,}\.?(?:[-/. ]+\d+)?|[^\W\d]{3,}[-/. ]+\d+|.*\b0\d.*"
    r"|\d{5}|20\d\d[-/.]\d+[-/.]\d+.*|\d+[-/.]\d+[-/.](?:19|20)\d\d.*"
)


class Sheet:
    """The `rows` that hold something, by the number that a spreadsheet shows beside each."""

    def __init__(self, path: str) -> None:
        headings, self._columns, rows = _table(_text(path))
        columns = self._columns
        if len(columns.scores) not in (1, len(columns.players)):
            raise bad_file(
                f"It has {counted(len(columns.players), 'column')} of players and "
                f"{len(columns.scores)} of scores. Give each player a Score, or have one for all."
            )
        places = columns.players + columns.scores
        self.rows = {
            number: cells
            for number, cells in rows.items()
            if cells != headings and any(_cell(cells, place) for place in places)
        }
        if len(self.rows) > limits.SHEET_ROWS:
            raise bad_file(f"It has more than the limit of {limits.SHEET_ROWS:,} rows.")
        self._width = len(headings)
        self._dates = SheetDates(_cell(cells, columns.date) for cells in self.rows.values())

    def match(self, number: int) -> Session:
        """The match that `new --result` would make of the row."""
        try:
            return self._match(self.rows[number])
        except Refusal as refusal:
            raise bad_file(refusal.message.partition(" For example")[0]) from refusal

    def _match(self, cells: list[str]) -> Session:
        columns = self._columns
        if any(cells[self._width :]):
            raise bad_file("It has more cells than there are headings. Is a comma not in quotes?")
        names = [unguarded(_cell(cells, place)) for place in columns.players]
        game, day = fold(_cell(cells, columns.game)), _cell(cells, columns.date)
        by_cards = CARD_VALUES in game.replace("-", " ") or game == Points.CARDS
        settings = set_up(
            _USUAL_GAME if by_cards or not game else game,
            filter(None, names),
            MatchFormat(Points.CARDS if by_cards else Points.WINS),
            options={},
            pack=None,
            started=dates.from_paper(self._dates.read(day)) if day else None,
        )
        totals = _totals(names, [_cell(cells, place) for place in columns.scores])
        if winner := unguarded(_cell(cells, columns.by_resignation)):
            return _won_by_resignation(begin(settings), totals, winner)
        session = from_paper.with_result(begin(settings), totals)
        if not _has_lost(session, winner := unguarded(_cell(cells, columns.winner))):
            return session
        if len(columns.scores) == 1 and columns.players[1:] == [columns.winner]:
            # One cell gives the winner's score first, even if the loser's column comes first.
            reseated = settings._replace(players=settings.players[::-1])
            return from_paper.with_result(begin(reseated), totals)
        raise bad_file(f"{winner} is given as the winner, but has a lower score.")


def _text(path: str) -> str:
    try:
        return disk.read_bytes(paths.resolve(path), limits.SHEET_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise bad_file('It is not UTF-8 text. Save it again as "CSV UTF-8".') from error


def _table(text: str) -> tuple[list[str], Columns, dict[int, list[str]]]:
    """The headings, their columns and the rows below, by the delimiter that gives headings."""
    try:
        for delimiter in _DELIMITERS:
            reader = csv.reader(
                io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True
            )
            rows = ((number, list(map(tidy, cells))) for number, cells in enumerate(reader, 1))
            for _, headings in islice(rows, _MOST_ROWS_ABOVE_THE_HEADINGS):
                if columns := columns_in(headings):
                    return headings, columns, {n: cells for n, cells in rows if any(cells)}
    except csv.Error as error:
        raise bad_file(f"It cannot be read as CSV: {error}. Is a quote not closed?") from error
    raise bad_file(
        "It has no headings for two players, such as Date, Player 1, Score 1, Player 2, Score 2."
    )


def _cell(cells: list[str], place: int | None) -> str:
    cell = cells[place] if place is not None and place < len(cells) else ""
    return "" if cell in _EMPTY else cell


def _totals(names: list[str], scores: list[str]) -> str:
    """The totals of those who played, as `--result` takes them."""
    if len(scores) == 1:
        totals = scores[0].lstrip("'=").strip('"')
        is_one_more = len(re.findall(r"\d+", totals)) == len(list(filter(None, names))) + 1
        if re.fullmatch(_MADE_INTO_A_DATE, totals) or (is_one_more and "/" in totals):
            raise bad_file(
                f"The score {quoted(totals)} looks like a date: the spreadsheet may have changed "
                'it. Type it as "5 to 3", or give each player a column of scores.'
            )
        if not totals:
            raise bad_file("It has no score.")
        return totals
    for name, score in zip(names, scores, strict=True):
        if name and not score:
            raise bad_file(f"{name} has no score.")
        if score and not name:
            raise bad_file(f"The score {quoted(score)} has no player.")
        if score and not re.fullmatch(r"'?[-+−–]?\d+(?:[.,]0{1,2})?(?: after \d+)?", score):
            raise bad_file(f"{name}'s score, {quoted(score)}, is not a whole number.")
    return " ".join(re.sub(r"^'|[.,]0+$", "", score) for score in scores)


def _won_by_resignation(session: Session, totals: str, winner: str) -> Session:
    """Only one of two can resign, so any others leave first."""
    if re.search("[1-9]", totals):
        session = from_paper.with_score(session, totals)
    seat = find_seat(session.players, winner)
    *others, last = (name for name in session.players if name != session.players[seat])
    return replay.enter(session, *(f"{name}: leaves" for name in others), f"{last}: resigns")


def _has_lost(session: Session, name: str) -> bool:
    seats = [seat for seat, own in enumerate(session.players) if name_key(own) == name_key(name)]
    return bool(seats) and seats[0] not in session.first_place()
