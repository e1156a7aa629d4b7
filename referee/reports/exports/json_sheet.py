"""The scoresheet as JSON."""

import json
from collections.abc import Iterable, Iterator

from referee.base.text import Json
from referee.reports import summary
from referee.reports.review import review_json
from referee.reports.status_json import result_json, status_json
from referee.session.dates import in_iso_form
from referee.session.hands import Hand
from referee.session.session import Session
from referee.storage.file_format import FORMAT, settings_to_document


def to_json(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    started = session.settings.started
    match = {
        **status_json(path, session),
        "format": FORMAT,
        **settings_to_document(session.settings._replace(players=session.players)),
        "started": started and in_iso_form(started),
        "notes": [summary.remark(session, entry) for entry in session.opening_remarks()],
        "uncounted": len(session.uncounted),
        "hands": [_hand_json(session, hand) for hand in hands],
    }
    yield from json.JSONEncoder(indent=2).iterencode(match)
    yield "\n"


def _hand_json(session: Session, hand: Hand) -> Json:
    sheet: Json = {"hand": hand.number, "void": not hand.number}
    if hand.number:
        sheet |= result_json(session, hand.settled) | review_json(session, hand)
        if not hand.settled.rounds_known and "rounds_won" in sheet:
            sheet["rounds_won"] = None
    entries = [session.notation.write(entry) for entry in hand.entries.values()]
    return sheet | {"totals": list(hand.totals), "entries": entries}
