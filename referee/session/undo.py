"""Implements `undo` and `redo`, and records corrections so that they can be undone."""

from contextlib import suppress

from referee.base.refusal import Code, Refusal
from referee.base.text import common_prefix_suffix
from referee.core.match import choose_format
from referee.core.players import find_seat
from referee.session import replay
from referee.session.corrections.apply import corrected, is_the_same
from referee.session.corrections.consequences import correction_between, renaming_between
from referee.session.corrections.edits import Correction, Renaming
from referee.session.history import History, HistoryStep
from referee.session.session import Session


def correct(session: Session, correction: Correction) -> Session:
    """Returns the corrected session, with a step in its history that undoes the correction.

    Only a renaming keeps the steps for `redo`, since it is no decision about the play.
    """
    after = corrected(session, correction)
    if is_the_same(session, after):
        return after
    way_back = step_between(after, session, correction_between(session, after))
    edit = correction.edit
    redo = _redo_renamed(session, after, edit) if isinstance(edit, Renaming) else ()
    return after._replace(history=session.history.after(way_back, redo))


def undo(session: Session) -> Session:
    """Returns the session with its latest step undone. Raises Refusal if there is none.

    If a hand edit has invalidated the history, returns it unchanged.
    """
    if session.history.dropped:
        return session
    steps, ahead, step = session.history.undo, session.history.redo, next_undo(session)
    earlier = _applied(step, session)
    way_forward = step_between(earlier, session, step.correction)
    steps_left = steps[:-1] if steps[-1:] == (step,) else steps
    return earlier._replace(history=History(steps_left, (*ahead, way_forward)))


def redo(session: Session) -> Session:
    step = next_redo(session)
    later = _applied(step, session)
    if later.fault and not step.correction:
        raise session.fault or replay.would_be_impossible(later.fault)
    way_back = step_between(later, session, step.correction)
    return later._replace(history=session.history.after(way_back, session.history.redo[:-1]))


def _redo_renamed(session: Session, start: Session, edit: Renaming) -> tuple[HistoryStep, ...]:
    """Returns the session's steps for `redo`, rewritten to lead on from the renamed `start`."""
    old = session.players[find_seat(session.players, edit.old)]
    correction = Correction(Renaming(old, edit.new))
    steps: list[HistoryStep] = []
    with suppress(Refusal):  # The new name may be taken in a later step.
        for step in reversed(session.history.redo):
            session = _applied(step, session)
            goal = corrected(session, correction) if old in session.players else session
            steps.append(step_between(start, goal, step.correction))
            start = goal
    return tuple(reversed(steps))


def next_undo(session: Session) -> HistoryStep:
    if step := session.history.next_undo(session.written):
        return step
    raise _no_step(session, "There is nothing to undo.")


def next_redo(session: Session) -> HistoryStep:
    if session.history.redo:
        return session.history.redo[-1]
    raise _no_step(session, "There is nothing to redo.")


def step_between(start: Session, goal: Session, correction: str = "") -> HistoryStep:
    """Returns the step that turns the session `start` into `goal`."""
    players = renaming_between(start, goal)
    old = replay.renamed(start, players, start.texts) if players else start.texts
    new, match_format = goal.texts, goal.settings.match_format
    before, after = common_prefix_suffix(old, new)
    return HistoryStep(
        entries=len(old),
        remove=len(old) - before - after,
        insert=tuple(new[before : len(new) - after]),
        keep=after,
        correction=correction,
        players=players,
        length=None if match_format == start.settings.match_format else match_format.lengths(),
        runs_past_end=bool(goal.uncounted),
    )


def _applied(step: HistoryStep, session: Session) -> Session:
    settings, texts = session.settings, session.texts
    if step.players:
        texts = replay.renamed(session, tuple(step.players), texts)
        settings = settings._replace(players=tuple(step.players[: len(settings.players)]))
    if step.length is not None:
        match_format = choose_format(settings.match_format.points, **step.length)
        settings = settings._replace(match_format=match_format)
    past_end = step.runs_past_end or bool(session.uncounted and not step.correction)
    return replay.replayed(session, step.spliced(texts), settings, past_end=past_end)


def _no_step(session: Session, message: str) -> Refusal:
    edited = " The file was edited by hand, so its earlier steps no longer fit."
    return Refusal(Code.NOTHING_TO_CHANGE, message + edited * bool(session.history.dropped))
