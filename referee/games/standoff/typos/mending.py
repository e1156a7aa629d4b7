"""Corrects a refused line, or the record before it, by the players' answers."""

from collections.abc import Iterator

from referee.base.refusal import Refusal
from referee.cards.card import Card, Cards
from referee.core.entry import Entry, Reading
from referee.core.mending import MAY_BE_A_TYPO, CardQuestion, Mend
from referee.core.record import Record
from referee.games.standoff import views
from referee.games.standoff.entries import Verb, is_move
from referee.games.standoff.rules import Rules
from referee.games.standoff.state import InPlay, State
from referee.games.standoff.typos.draft import Draft, NoTypoError, UnansweredError
from referee.games.standoff.typos.in_a_hand import mend_hand
from referee.games.standoff.typos.in_a_move import mend_deal, mend_move


def mend(
    rules: Rules, record: Record[State, Verb], line: Reading[Verb], answers: Cards
) -> CardQuestion | Mend[Verb] | None:
    """Returns the next question about a refused line or, after the last answer, the correction.

    Returns None if no mistyped card explains the refusal. Raises Refusal if the line, with its
    real cards, breaks a rule.
    """
    draft = Draft(rules, record.opening, record.entries.values(), answers)
    try:
        for entry in line:
            _enter(draft, entry)
    except UnansweredError as unanswered:
        return unanswered.question
    except NoTypoError:
        return None
    earlier, entered = draft.entries[: -len(line)], draft.entries[-len(line) :]
    return Mend(tuple(earlier), tuple(entered), " ".join(_what_changed(draft)))


def _enter(draft: Draft, entry: Entry[Verb]) -> None:
    """Adds the entry to the draft, and asks about its cards for as long as it does not fit."""
    try:
        draft.add(entry)
        return
    except Refusal as refusal:
        if refusal.code not in MAY_BE_A_TYPO:
            raise
    entries: Reading[Verb]
    if entry.verb in (Verb.DEAL, Verb.SYNC):
        entries = (mend_deal(draft, entry),)
    elif is_move(entry.verb) and isinstance(draft.state, InPlay):
        entries = (mend_move(draft, draft.state, entry),)
    else:
        entries = mend_hand(draft, entry)
    # Each turn of this takes an answer, so it ends when those run out.
    for each in entries:
        _enter(draft, each)


def _what_changed(draft: Draft) -> Iterator[str]:
    """Yields a sentence for each correction. A card that is out of sight now is not named."""
    rows = views.view(draft.rules, draft.state).cards.rows
    in_sight = {card for row in rows for card in row.cards}

    def told(wrong: Card, right: Card, where: str) -> str:
        if right in in_sight:
            return f"The {wrong.label} {where} is changed to {right.label}."
        return f"The card {where} is corrected."

    for wrong, right in draft.changes_to_line.items():
        yield told(wrong, right, "in this line")
    for wrong, right in draft.changes.items():
        yield told(wrong, right, "typed earlier")
    if draft.lost_track:
        yield (
            "An earlier card was wrong, and nobody can see which now. So play goes on from the "
            "face-up cards, as after `sync`."
        )
