"""Taking the last entry back, and putting it back."""

from referee.base.refusal import Code, Refusal
from referee.session import replay
from referee.session.corrections import consequences
from referee.session.corrections.apply import checked
from referee.session.session import Session


def undo(session: Session) -> Session:
    texts = session.texts
    if not texts:
        raise Refusal(Code.NOTHING_TO_CHANGE, "There is no entry to undo.")
    shorter = replay.replayed(session, texts[:-1], past_end=bool(session.uncounted))
    return shorter._replace(undone=(*session.undone, texts[-1]))


def nothing_to_redo() -> Refusal:
    return Refusal(Code.NOTHING_TO_CHANGE, "There is nothing to redo.")


def redo(session: Session) -> Session:
    if not session.undone:
        raise nothing_to_redo()
    if session.fault:
        raise session.fault
    texts = [*session.texts, session.undone[-1]]
    redone = checked(session, texts)
    consequences.refuse(consequences.wrong_dealers(texts, redone), "Type the entry anew.")
    return redone._replace(undone=session.undone[:-1])
