"""The corrections that can still be taken back.

They are kept beside the session file, not in it, so that a correction needs no newer file format.
"""

from collections.abc import Iterator

from referee.base.refusal import Code, Refusal
from referee.base.text import counted
from referee.session import replay
from referee.session.session import Session
from referee.storage.history.steps import (
    Outline,
    Rewind,
    checksum_of,
    checksum_with_undone,
    outline_of,
    step_between,
)

MOST_STEPS = 25


def with_correction(steps: list[Rewind], before: Session, after: Session) -> list[Rewind]:
    """The steps with one more, unless the correction changed nothing.

    Only `MOST_STEPS` are kept. An empty step stands for the older ones, so that `u` can say why it
    stops there.
    """
    outlines = outline_of(before, before.texts), outline_of(after, after.texts)
    if outlines[0] == outlines[1]:
        return steps
    undone = checksum_with_undone(after) if after.undone else ""
    step = step_between(before, *outlines)._replace(checksum_with_undone=undone)
    steps = [*rebased(steps, before), step]
    if len(steps) <= MOST_STEPS:
        return steps
    lost, *kept = steps[-MOST_STEPS - 1 :]
    empty = lost._replace(added=0, removed=[], players=kept[0].players, length=kept[0].length)
    return [empty, *kept]


def rebased(steps: list[Rewind], session: Session) -> list[Rewind]:
    """The steps as they would be if the entries now undone had never been made.

    Steps that fit the match no longer, or that changed only those entries, are dropped.
    """
    recut: list[Rewind] = []
    remaining = len(session.texts)
    for place, after in _fitting(steps, session):
        step = steps[place]
        if remaining >= step.entries:
            return [*steps[: place + 1], *reversed(recut)]
        before, undone = step.taken_back(after), step.entries - remaining
        after = after.first(remaining)
        # A deletion still stands when the entries after it are undone.
        if remaining > step.kept or (remaining == step.kept and not step.added):
            remaining = max(step.kept, len(before.texts) - undone)
        if (before := before.first(remaining)) != after:
            shorter = step_between(session, before, after)
            recut.append(
                shorter._replace(had_uncounted=step.had_uncounted, had_fault=step.had_fault)
            )
    return recut[::-1]


def ends_in_correction(steps: list[Rewind], session: Session) -> bool:
    """Whether a correction was made after the last entry. A Refusal if that cannot be told."""
    entries = len(session.texts)
    if steps and entries <= steps[-1].entries and not any(_fitting(steps, session)):
        raise _stale()
    return any(step.entries == entries for step in rebased(steps, session)[-1:])


def reverted(steps: list[Rewind], session: Session) -> tuple[Session, list[Rewind]]:
    """The match before the latest correction, and the steps that are left.

    Entries that were undone since then come back, and those that were redone are undone again.
    """
    place, after = next(_fitting(steps, session), (None, None))
    if place is None or after is None:
        raise _stale() if steps else _cannot("There is no fix, amend, rename or extend to revert.")
    step, undone = steps[place], session.timeline()[steps[place].entries :][::-1]
    if (since := len(session.texts) - step.entries) > 0:
        if step.checksum_with_undone != checksum_with_undone(session):
            entries = counted(since, "entry", "entries")
            raise _cannot(f"The last correction has {entries} after it. `undo` back to it first.")
        session = replay.replayed(session, after.texts, past_end=True)
    if (before := step.taken_back(after)) == after:
        raise _cannot(f"Older corrections stay: only the latest {MOST_STEPS} can be taken back.")
    restored = step.restored(session, before.texts)
    # If a seat has come or gone, an undone entry might pass to another player.
    undone = undone if len(restored.players) == len(session.players) else []
    undone = replay.renamed(session, restored.players, undone)
    return restored._replace(undone=tuple(undone)), steps[:place]


def earlier_entries(steps: list[Rewind], session: Session) -> Iterator[list[str]]:
    """The entries as they were before each correction, the latest first."""
    return (steps[place].taken_back(after).texts for place, after in _fitting(steps, session))


def _fitting(steps: list[Rewind], session: Session) -> Iterator[tuple[int, Outline]]:
    """The place of each step that leads back from here, the latest first, and what it left."""
    outline = outline_of(session, session.timeline())
    for place, step in reversed(list(enumerate(steps))):
        if checksum_of(session, after := outline.first(step.entries)) == step.checksum:
            yield place, after
            outline = step.taken_back(after)


def _cannot(message: str) -> Refusal:
    return Refusal(Code.NOTHING_TO_CHANGE, message)


def _stale() -> Refusal:
    return _cannot(
        "The record of corrections does not fit the match as it is now, so none can be taken back."
    )
