"""Changing a match, for the prompt and the commands alike."""

from referee.reports.replies import receipts
from referee.reports.replies.receipts import Receipt
from referee.session import replay
from referee.session import undo as undoing
from referee.session.corrections import apply
from referee.session.corrections.edits import Correction
from referee.session.session import Session
from referee.storage.file import SessionFile


def enter(file: SessionFile, *texts: str) -> Receipt:
    return receipts.entered(file.change(lambda session: replay.enter(session, *texts)))


def undo(file: SessionFile) -> Receipt:
    return receipts.undone(file.change(undoing.undo))


def redo(file: SessionFile) -> Receipt:
    return receipts.redone(file.change(undoing.redo))


def correct(file: SessionFile, correction: Correction) -> Receipt:
    change = file.change(lambda s: apply.corrected(s, correction), revertible=True)
    return receipts.corrected(change, correction.edit)


def revert(file: SessionFile, *, as_u: bool = False) -> Receipt:
    return receipts.reverted(file.revert(as_u=as_u), can_be_redone=as_u)


def retrace(file: SessionFile) -> Receipt:
    """Makes again the correction that `u` took back."""

    def retraced(session: Session) -> Session:
        if after := file.history.after_the_next(session):
            return after
        raise undoing.nothing_to_redo()

    return receipts.retraced(file.change(retraced, revertible=True))
