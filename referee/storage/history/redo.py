"""The corrections that `u` took back, which `redo` can make again.

The undone entries lie in the session file, but they may fit only the corrected match. So a step
here holds them too, and fits only where `u` left off.
"""

from referee.session.session import Session
from referee.storage.history.steps import Outline, Step, mark_of, outline_of, step_between

# Stands between the entries and those undone. No entry is blank.
_NOW = ""


def with_step_back(steps: list[Step], corrected: Session, earlier: Session) -> list[Step]:
    return [*steps, step_between(corrected, _outline(corrected), _outline(earlier))]


def starts_here(steps: list[Step], session: Session) -> bool:
    """Whether the next thing to redo is a correction."""
    return bool(steps) and steps[-1].mark == mark_of(session, _outline(session))


def retraced(step: Step, session: Session) -> Session:
    texts = step.taken_back(_outline(session)).texts
    now = texts.index(_NOW)
    return step.restored(session, texts[:now])._replace(undone=tuple(texts[:now:-1]))


def _outline(session: Session) -> Outline:
    return outline_of(session, [*session.texts, _NOW, *reversed(session.undone)])
