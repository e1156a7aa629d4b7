"""The scoresheet as CSV and as JSON."""

import csv
import io
import json
import re

from referee.base.text import printable
from referee.base.tomlfile import Document
from referee.reports import summary
from referee.reports.scoresheet import ScoresheetRow, ended_hands, note_text
from referee.session.document import settings_to_document
from referee.session.replay import Session

_COLUMNS = (
    *("hand", "player", "won", "points", "total", "rounds_won", "cards"),
    *("declared", "verdict", "chance", "allowed", "notes"),
)
# What a spreadsheet would take for a formula, or turn into a number, a date or a truth value.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"\s*[-=+@＝＋－＠].*|[\d\s.,:/%$()-]+(e[-+]?\d+)?|true|false", re.I
)


def to_csv(session: Session) -> bytes:
    """A byte-order mark is what makes Excel read the accents."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for hand in ended_hands(session):
        if hand.number:
            for seat in range(len(session.settings.players)):
                row = _csv_row(session, hand, seat)
                writer.writerow({column: _cell(value) for column, value in row.items()})
    return text.getvalue().encode("utf-8-sig")


def _csv_row(session: Session, hand: ScoresheetRow, seat: int) -> Document:
    result, declare = hand.result, hand.review and hand.review.declare
    row: Document = {
        "hand": hand.number,
        "player": session.settings.players[seat],
        "won": int(result.winner == seat),
        "points": result.points[seat],
        "total": hand.totals[seat],
        "rounds_won": result.rounds_won and result.rounds_won[seat],
        "cards": " ".join(_final_cards(hand, seat)),
        "declared": 0,
        "allowed": sum(entry.seat == seat for entry in hand.allowed.values()),
        "notes": " | ".join(note_text(session, note) for note in hand.notes),
    }
    if declare and declare.seat == seat:
        row |= {"declared": 1, "verdict": declare.verdict, "chance": declare.chance}
    return row


def _final_cards(hand: ScoresheetRow, seat: int) -> list[str]:
    if hand.ending.owners or not hand.ending.rows:
        return []
    return [card.name for card in hand.ending.rows[seat].cards if card]


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if _NOT_TAKEN_AS_TEXT.fullmatch(text) else text


def to_json(path: str, session: Session) -> bytes:
    write, started = session.settings.game.notation.write, session.settings.started
    hands = [
        {
            "hand": hand.number,
            "void": hand.review is None,
            **(summary.result_json(session, hand.result) if hand.review else {}),
            **(summary.review_json(session, hand.review) if hand.review else {}),
            "totals": list(hand.totals),
            "entries": [write(entry) for entry in hand.entries.values()],
        }
        for hand in ended_hands(session)
    ]
    match = {
        **summary.status_json(path, session),
        **settings_to_document(session.settings),
        "started": started and started.isoformat(),
        "notes": [note_text(session, note) for note in session.opening_notes()],
        "hands": hands,
    }
    return json.dumps(match, indent=2).encode() + b"\n"
