"""Words the confirmation of a saved change, without naming any card that is now hidden."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from referee.base.refusal import Refusal
from referee.base.text import counted
from referee.core.entry import MatchVerb
from referee.core.match import Result
from referee.reports import board, summary
from referee.reports.blocks import Block, Heading
from referee.reports.replies.telling import last_ruling
from referee.session.corrections.apply import is_the_same
from referee.session.corrections.consequences import correction_between, newly_allowed
from referee.session.corrections.edits import CardsMended, Edit
from referee.session.session import Session
from referee.storage.file import Change, ChangeKind


class Receipt(NamedTuple):
    change: Change
    said: list[str]

    def notices(self, describe: Callable[[Refusal], str]) -> list[str]:
        """Returns warnings about the file, such as a backup made or a fault that remains."""
        fault = self.change.after.fault
        return [*self.change.notices, *([f"Still to mend: {describe(fault)}"] if fault else [])]


def receipt_for(change: Change) -> Receipt:
    before, after, kind, _ = change
    match kind:
        case ChangeKind.ENTER:
            return Receipt(change, ["Noted."] if after.uncounted else _entered(before, after))
        case ChangeKind.UNDO if before.history.dropped:
            then = f" `undo` again takes back {latest_step(after)}." if after.written else ""
            why = f"Nothing is taken back: after an edit by hand, the steps no longer fit.{then}"
            return Receipt(change, [why])
        case ChangeKind.UNDO:
            return _retraced(change, f"Took back {latest_step(before)}")
        case ChangeKind.REDO:
            return _retraced(change, f"Redid {latest_step(after)}")
        case _ if is_the_same(before, after):
            return Receipt(change, ["Nothing is changed: it was so already."])
        case _:
            return Receipt(change, [_correction(before, after, kind)])


def _entered(before: Session, after: Session) -> list[str]:
    """Tells the latest entry, after any join that came with it, as one does with `seats`."""
    earlier = after.entries[len(before.entries) : -1]
    joined = (after.notation.name_in(each) for each in earlier if each.verb is MatchVerb.JOINS)
    return [*(f"{name} joins." for name in joined), *last_ruling(after)]


def _correction(before: Session, after: Session, edit: Edit) -> str:
    from referee.reports.replies.corrections import as_made  # It loads the reader of lines.

    said = [as_made(after, edit).strip()]
    if (marked := newly_allowed(before, after)) > 0:
        said.append(f"Newly marked `allow`: {counted(marked, 'entry', 'entries')}.")
    if isinstance(edit, CardsMended):
        # It enters a line too, so only a hand that was already counted has a score to change.
        is_recounted = before.score.played == after.score.played
        return " ".join([*said, *(_score_change(before, after) if is_recounted else ())])
    unchanged = f"The score is unchanged: {summary.score_line(after)}."
    return " ".join([*said, *(_score_change(before, after) or [unchanged])])


def _retraced(change: Change, what: str) -> Receipt:
    before, after, *_ = change
    if before.settings.match_format != after.settings.match_format:
        what += f", so it is again {after.settings.describe()}"
    return Receipt(change, [" ".join([f"{what}.", *_score_change(before, after)])])


def changed_from_outside(known: Session, found: Session) -> str:
    shared = min(len(known.texts), len(found.texts))
    if known.players == found.players and known.texts[:shared] != found.texts[:shared]:
        what = f"The file was changed from outside, by {correction_between(known, found)}."
    elif known.settings.match_format != found.settings.match_format:
        what = f"The file was changed from outside. It is now {found.settings.describe()}."
    else:
        return " ".join(["The file was changed from outside.", *last_ruling(found)])
    return " ".join([what, *_score_change(known, found)])


def latest_step(session: Session) -> str:
    """Describes what `undo` would take back, such as "hand 2: Ann won", or else returns ""."""
    step = session.history.next_undo(session.written)
    if not step or step.correction:
        return step.correction if step else ""
    first = session.written - step.remove + 1
    start, end = session.place_of(first), session.place_of(session.written)
    hands = [hand for hand in session.hand_starts[-step.remove :] if hand.first_entry >= first]
    if start != end:
        return f"all from {start} to {end}"
    if hands and isinstance(result := hands[0].result, Result) and not end.startswith("entry"):
        return f"{end}: {summary.result_line(session, result)}"
    typed = "; ".join(_without_secrets(session, text) for text in session.texts[first - 1 :])
    return f"`{typed}`" if end.startswith("entry") else f"`{typed}` in {end}"


def _without_secrets(session: Session, text: str) -> str:
    """Returns the entry's text without its note or cards, unless those were shown to everybody."""
    notation = session.notation
    if not (entry := notation.try_read(text)):
        return "(cannot be read)"
    is_open = not session.game.has_secrets or notation.forms[entry.verb].turns_over
    blanked = entry._replace(cards=(), text="")
    return notation.write(entry if is_open and not session.fault else blanked)


def _score_change(before: Session, after: Session) -> list[str]:
    if before.score.totals != after.score.totals:
        return [f"The score was {summary.score_line(before)}; now {summary.score_line(after)}."]
    was, now = before.view().tally, after.view().tally
    same_hand = len(before.hand_starts) == len(after.hand_starts)
    if was and now and same_hand and was.counts != now.counts:
        counts = [summary.by_name(s, t.counts, s.absent) for s, t in ((before, was), (after, now))]
        return [f"{now.unit.capitalize()}s won were {counts[0]}; now {counts[1]}."]
    return []


def lesson_of(change: Change) -> str:
    """Returns the story of what decided a hand, if this change ended it, and otherwise "".

    A show that follows the declare counts as ending it too.
    """
    session = change.after
    is_longer = len(session.entries) > len(change.before.entries)
    if session.in_play or not (is_longer and session.hand_starts):
        return ""
    hand = session.latest_hand()
    if not (hand.number and len(session.entries) in hand.record.entries):
        return ""
    review = session.game.review(hand.record, hand.settled)
    return review.decided.text if review.is_news else ""


def reply(receipt: Receipt, lesson: str = "", more: Iterable[Block] = ()) -> list[Block]:
    """Returns the reply to a change, for output that scrolls.

    A hand in play is not drawn, because players could scroll back to see cards that are now hidden.
    """
    before, session, *_ = receipt.change
    view = session.view()
    blocks: list[Block] = [*receipt.said, *more]
    is_news = bool(view.story) and view != before.view()
    if is_news:
        blocks += [view.cards, *view.story]
    blocks += board.with_lesson(board.footnotes(session, view) if is_news else (), lesson)
    if session.score.played > before.score.played:
        blocks.append(f"Score: {summary.score_line(session)}.")
    return [*blocks, *map(Heading, board.what_next(session, view))]
