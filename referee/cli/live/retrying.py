"""Decides whether a refused line comes back to the prompt, after the next change is saved.

It does if that change cleared the way for it. It must not if the change took its place, since one
Enter would then save the same event twice.
"""

from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.core.entry import Entry, MatchVerb, Takes
from referee.language.meanings import Entries, PromptState, RefusedLine
from referee.language.readers import meaning_of
from referee.session import replay
from referee.session.corrections.edits import Extending
from referee.session.session import Session
from referee.storage.file import Change, ChangeKind

# The line itself is at fault. Only a change of players can make it right.
_MALFORMED = (Code.UNREADABLE, Code.CARD_NEEDED, Code.TWO_FACE_UP, Code.IMPOSSIBLE_SCORE)
_ENDINGS = (Takes.NOTHING, Takes.SCORES, Takes.POINTS, Takes.COUNTS)


def comes_back(refused: RefusedLine, change: Change) -> bool:
    before, after, kind, _ = change
    if not (entry := _first_entry_if_possible(after, refused.typed)):
        return False
    if refused.entries and refused.entries[0].verb is not entry.verb:
        return False  # A declare would now be a showdown, say.
    if refused.code in _MALFORMED and before.present == after.present:
        return False
    if kind is ChangeKind.ENTER:
        return not any(
            _stands_for(after, new, entry) for new in after.entries[len(before.entries) :]
        )
    # After the end of the match, a result may have been meant as the correction that followed it.
    return (
        refused.code is not Code.MATCH_OVER
        or kind is ChangeKind.UNDO
        or isinstance(kind, Extending)
    )


def _first_entry_if_possible(session: Session, typed: str) -> Entry[StrEnum] | None:
    """Returns the line's first entry as it would be saved now, or None if it would be refused."""
    meaning = meaning_of(session, typed, PromptState(), person=True)
    if not isinstance(meaning, Entries) or session.uncounted:
        return None
    try:
        return replay.with_entries(session, *meaning.entries).entries[len(session.entries)]
    except Refusal:
        return None


def _stands_for(session: Session, saved: Entry[StrEnum], refused: Entry[StrEnum]) -> bool:
    """Returns whether the saved entry may be another way to type the event that was refused."""
    form = session.notation.forms[saved.verb]
    is_a_hand_retyped = form.turns_over and len(set(saved.cards) & set(refused.cards)) > 1
    is_a_hand_added_up = form.takes is Takes.POINTS and bool(refused.cards)
    return (
        is_a_hand_retyped
        or is_a_hand_added_up
        or _event(session, saved) == _event(session, refused)
    )


def _event(session: Session, entry: Entry[StrEnum]) -> object:
    """Returns a key that is equal for rival entries, such as two results of the same hand."""
    grammar, form = session.game.grammar, session.notation.forms[entry.verb]
    if isinstance(entry.verb, MatchVerb):
        return entry.verb, entry.seat
    if grammar.has_rounds and (entry.cards or entry.verb in grammar.smallest_unit):
        return "a round"
    return "the end of a hand" if form.turns_over or form.takes in _ENDINGS else entry.seat
