"""The scoresheet as CSV: a row for each hand and player."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from referee.base.text import printable
from referee.reports import summary
from referee.session.dates import day_of
from referee.session.hands import Hand
from referee.session.session import Session

_Row = dict[str, object]

_COLUMNS = (
    *("hand", "player", "won", "points", "total", "rounds_won", "cards"),
    *("declared", "verdict", "chance", "allowed", "notes", "file", "date", "game"),
)
# The byte-order mark is what makes Excel read the accents.
_HEADER = f"\ufeff{','.join(_COLUMNS)}\r\n"
# What a spreadsheet would take for a formula or an error, or turn into a number, date or time.
_MONTH = (
    r"(?:jan|feb|fév|m[aä]r|apr|avr|ma[iy]|jun|jul|jui|aug|aoû|sep|o[ck]t|nov|d[eé][cz])[^\W\d]*+"
)
_NOT_TAKEN_AS_TEXT = (
    r"""(?i)[\s"]*+(?:[-=+@#＝＋－＠].*|(?:true|false)\s*"""
    rf"|(?=.*\d)(?:[\d\s.,:/%$€£¥()+-]|{_MONTH}|[ap]m\b|(?<=\d)[et](?=[-+]?\d))++)"
)


def match_csv(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    yield _HEADER
    yield from _lines(path, session, hands)


def season_csv(matches: Iterable[tuple[str, Session]]) -> Iterator[str]:
    yield _HEADER
    for path, session in matches:
        yield from _lines(path, session, session.ended_hands())


def _lines(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    started = session.settings.started
    match = {"file": _as_text(path), "date": started and day_of(started), "game": session.game.key}
    for hand in hands:
        for row in _rows(session, hand) if hand.number else ():
            yield _line(map((row | match).get, _COLUMNS))


def _line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()


def _rows(session: Session, hand: Hand) -> Iterator[_Row]:
    result, declare = hand.settled, session.game.judge(hand.record).declare
    held = {row.seat: row.cards for row in session.game.view(hand.record.ending).cards.rows}
    notes = _as_text(" | ".join(summary.remark(session, entry) for entry in hand.remarks))
    for seat, name in enumerate(session.players):
        if seat in result.absent:
            continue
        row: _Row = {
            "hand": hand.number,
            "player": _as_text(name),
            "won": int(result.winner == seat),
            "points": result.points[seat],
            "total": hand.totals[seat],
            "rounds_won": result.known_rounds and result.known_rounds[seat],
            "cards": _as_text(" ".join(card.name for card in held.get(seat, ()) if card)),
            "declared": 0,
            "allowed": sum(entry.seat == seat for entry in hand.allowed.values()),
            "notes": notes,
        }
        if declare and declare.seat == seat:
            row |= {"declared": 1, "verdict": declare.verdict, "chance": declare.chance}
        yield row


def _as_text(cell: str) -> str:
    """The cell, guarded so that it stays text, even in a spreadsheet that splits at semicolons."""
    parts = printable(cell).split(";")
    return ";".join(f"'{p}" if re.fullmatch(_NOT_TAKEN_AS_TEXT, p) else p for p in parts)
