"""What goes on a scoresheet, in any format. The hand in play never does."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.core.game import Review
from referee.core.match import VOID, Result
from referee.core.notation import Entry
from referee.core.view import View
from referee.session.replay import Session, begin


class ScoresheetRow(NamedTuple):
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


def ended_hands(session: Session) -> Iterator[ScoresheetRow]:
    game, standing = session.settings.game, begin(session.settings).standing
    for played in session.played_hands():
        if (result := played.result) is None:
            continue
        review = None
        if result is not VOID:
            standing = session.settings.format.after(standing, result)
            review = game.review(played.play, result)
        entries = {step.number: step.entry for step in played.steps}
        ending = game.view(played.steps[-1].after)
        yield ScoresheetRow(played.number, result, standing.totals, ending, review, entries)


def note_text(session: Session, note: Entry) -> str:
    return note.note if note.seat is None else f"{session.settings.players[note.seat]}: {note.note}"
