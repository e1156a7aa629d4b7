"""The scoresheet as JSON."""

import json
from collections.abc import Iterable, Iterator

from referee.base.tomlfile import Document
from referee.reports import summary
from referee.reports.review import review_json
from referee.session.dates import in_iso_form
from referee.session.document import oldest_format_for, settings_to_document
from referee.session.hands import Hand
from referee.session.session import Session


def to_json(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    started = session.settings.started
    match = {
        **summary.status_json(path, session),
        "format": oldest_format_for(session),
        **settings_to_document(session.settings._replace(players=session.players)),
        "started": started and in_iso_form(started),
        "notes": [summary.remark(session, entry) for entry in session.opening_remarks()],
        "uncounted": len(session.uncounted),
        "hands": (_hand_json(session, hand) for hand in hands),
    }
    for place, (key, value) in enumerate(match.items()):
        yield f'{"," if place else "{"}\n  "{key}": '
        yield from _items(value) if isinstance(value, list | Iterator) else [_indented(value, 2)]
    yield "\n}\n"


def _items(items: list[object] | Iterator[object]) -> Iterator[str]:
    """As `json` would write the list, but without holding it all."""
    empty = True
    for item in items:
        yield f"{'[' if empty else ','}\n    {_indented(item, 4)}"
        empty = False
    yield "[]" if empty else "\n  ]"


def _indented(value: object, margin: int) -> str:
    return json.dumps(value, indent=2).replace("\n", "\n" + " " * margin)


def _hand_json(session: Session, hand: Hand) -> Document:
    sheet: Document = {"hand": hand.number, "void": not hand.number}
    if hand.number:
        sheet |= summary.result_json(session, hand.settled) | review_json(session, hand)
        if not hand.settled.rounds_known and "rounds_won" in sheet:
            sheet["rounds_won"] = None
    entries = [session.notation.write(entry) for entry in hand.entries.values()]
    return sheet | {"totals": list(hand.totals), "entries": entries}
