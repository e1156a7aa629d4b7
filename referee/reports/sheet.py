"""What goes on a scoresheet, in any format. The hand in play never does."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.match import VOID, Result
from referee.notation import Entry
from referee.record import Review
from referee.session.replay import Session, begin
from referee.view import View


class SheetHand(NamedTuple):
    """A hand that has ended. A void one has no `number` and no `review`."""

    number: int | None
    result: Result
    totals: tuple[int, ...]
    ending: View
    review: Review | None
    entries: dict[int, Entry]

    @property
    def notes(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.verb == "note"]

    @property
    def allowed(self) -> dict[int, Entry]:
        return {number: entry for number, entry in self.entries.items() if entry.allow}


def ended_hands(session: Session) -> Iterator[SheetHand]:
    game, standing = session.settings.game, begin(session.settings).standing
    for chapter in session.chapters():
        if (result := chapter.result) is None:
            continue
        review = None
        if result is not VOID:
            standing = session.settings.format.after(standing, result)
            review = game.review(chapter.play, result)
        entries = {step.number: step.entry for step in chapter.steps}
        ending = game.view(chapter.steps[-1].after)
        yield SheetHand(chapter.number, result, standing.totals, ending, review, entries)


def note_text(session: Session, note: Entry) -> str:
    return note.note if note.seat is None else f"{session.settings.players[note.seat]}: {note.note}"
