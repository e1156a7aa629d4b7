"""The numbered entries of a match, hand by hand."""

from collections.abc import Iterator

from referee.reports.blocks import Block, Heading, Numbered
from referee.reports.summary import hand_title
from referee.session.session import Session


def log(session: Session, *, spoil: bool, how_to_spoil: str = "log spoil") -> Iterator[Block]:
    write, hiding = session.notation.write, session.game.has_secrets and not spoil

    def heading(title: str, hide: bool) -> Heading:
        return Heading(f"{title} (`{how_to_spoil}` shows its cards)" if hide else title)

    if not session.entries and not session.unsound:
        yield "No entries yet."
    for number, remark in enumerate(session.opening_remarks(), 1):
        yield Numbered(number, write(remark))
    for hand in session.hands():
        hide = hiding and hand.result is None
        yield heading(hand_title(session, hand), hide)
        for number, entry in hand.entries.items():
            yield Numbered(number, write(entry, hide=hide))
    if session.unsound:
        yield heading("Not replayed", hiding)
    if session.uncounted:
        yield heading("After the end, and not counted", hiding)
    for number, text in enumerate(session.unsound or session.uncounted, len(session.entries) + 1):
        yield Numbered(number, _without_cards(session, text) if hiding else text)


def _without_cards(session: Session, text: str) -> str:
    entry = session.notation.try_read(text)
    return session.notation.write(entry, hide=True) if entry else "(cannot be read)"
