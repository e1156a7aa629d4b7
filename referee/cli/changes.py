"""Changing a match, for the prompt and the commands alike."""

from referee.reports.replies import receipts
from referee.reports.replies.receipts import Receipt
from referee.session import replay
from referee.session import undo as undoing
from referee.session.corrections import apply
from referee.session.corrections.edits import Correction
from referee.storage.file import SessionFile


def enter(file: SessionFile, *texts: str) -> Receipt:
    return receipts.entered(file.change(lambda session: replay.enter(session, *texts)))


def undo(file: SessionFile) -> Receipt:
    return receipts.undone(file.change(undoing.undo))


def redo(file: SessionFile) -> Receipt:
    passes_one = file.side_files.correction_is_next(file.read())
    return receipts.redone(file.change(undoing.redo))._replace(passed_a_correction=passes_one)


def correct(file: SessionFile, correction: Correction) -> Receipt:
    change = file.change(lambda s: apply.corrected(s, correction), is_correction=True)
    return receipts.corrected(change, correction.edit)


def revert(file: SessionFile) -> Receipt:
    return receipts.reverted(file.revert(), can_be_redone=False)


def step_back(file: SessionFile) -> Receipt:
    change = file.step_back()
    return receipts.reverted(change) if change.is_correction else receipts.undone(change)


def step_forward(file: SessionFile) -> Receipt:
    change = file.step_forward()
    return receipts.retraced(change) if change.is_correction else receipts.redone(change)
