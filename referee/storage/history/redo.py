"""The corrections that `u` took back, which `redo` can make again.

The undone entries lie in the session file, but they may fit only the corrected match. So a step
here holds them too, and fits only where `u` left off.
"""

from referee.session.session import Session
from referee.storage.history.steps import Outline, Rewind, checksum_of, outline_of, step_between

# Stands between the entries and those undone. No entry is blank.
_NOW = ""


def with_step_back(steps: list[Rewind], corrected: Session, earlier: Session) -> list[Rewind]:
    return [*steps, step_between(corrected, _outline(corrected), _outline(earlier))]


def retraced(steps: list[Rewind], session: Session) -> tuple[Session, list[Rewind]] | None:
    """The match after the latest step that starts from here, if one does, and the steps left."""
    here = checksum_of(session, outline := _outline(session))
    for place, step in reversed(list(enumerate(steps))):
        if step.checksum == here:
            texts = step.taken_back(outline).texts
            now = texts.index(_NOW)
            later = step.restored(session, texts[:now])._replace(undone=tuple(texts[:now:-1]))
            return later, steps[:place]
    return None


def _outline(session: Session) -> Outline:
    return outline_of(session, [*session.texts, _NOW, *reversed(session.undone)])
