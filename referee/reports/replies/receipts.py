"""What is said of a change that was saved. It names no card that the change leaves face-down."""

import os
from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import NamedTuple

from referee.base.refusal import Refusal
from referee.base.text import counted
from referee.reports import board, summary
from referee.reports.blocks import Block, Heading
from referee.reports.replies.corrections import as_made
from referee.reports.replies.telling import last_ruling
from referee.session.corrections.apply import is_the_same
from referee.session.corrections.consequences import newly_allowed
from referee.session.session import Session
from referee.storage.file import Change, Did


class Receipt(NamedTuple):
    change: Change
    said: list[str]

    def notices(self, describe: Callable[[Refusal], str]) -> list[str]:
        """What the players should know about the file itself."""
        notices = []
        if self.change.did is Did.REDO_PAST_A_CORRECTION:
            notices.append("A correction that `u` took back is not made again.")
        if self.change.copy:
            copy = os.path.basename(self.change.copy)
            notices.append(f"The file had been edited by hand. That version is kept as {copy}.")
        if fault := self.change.after.fault:
            notices.append(f"Still to mend: {describe(fault)}")
        return notices


def receipt_for(change: Change) -> Receipt:
    before, after, did, _ = change
    match did:
        case Did.ENTER:
            return Receipt(change, ["Noted."] if after.uncounted else last_ruling(after))
        case Did.UNDO:
            return Receipt(change, [f"Undid {last_entry(before)}.", *_score_change(before, after)])
        case Did.REDO | Did.REDO_PAST_A_CORRECTION:
            return Receipt(change, [f"Redid entry {after.length}.", *last_ruling(after)])
        case Did.REDO_A_CORRECTION:
            return _with_score(change, f"Redid {correction_between(before, after)}.")
        case Did.REVERT | Did.STEP_BACK_A_CORRECTION:
            what = f"Took back {correction_between(after, before)}"
            if before.settings.match_format != after.settings.match_format:
                what += f", so it is again {after.settings.describe()}"
            return _with_score(change, f"{what}.", *(_dropped(change) if did is Did.REVERT else ()))
    if is_the_same(before, after):
        return Receipt(change, ["Nothing is changed: it was so already."])
    return _with_score(change, as_made(after, did), *_dropped(change))


def changed_from_outside(known: Session, found: Session) -> list[str]:
    shared = min(len(known.texts), len(found.texts))
    if known.players == found.players and known.texts[:shared] != found.texts[:shared]:
        what = f"The file was changed from outside, by {correction_between(known, found)}."
    elif known.settings.match_format != found.settings.match_format:
        what = f"The file was changed from outside. It is now {found.settings.describe()}."
    else:
        return ["The file was changed from outside.", *last_ruling(found)]
    return [" ".join([what, *_score_change(known, found)])]


def last_entry(session: Session) -> str:
    """The last entry by its number and in words, without any card that is a secret."""
    if not (texts := session.texts):
        return ""
    entry = session.notation.try_read(texts[-1])
    text = f" ({session.notation.write(entry, hide=session.game.has_secrets)})" if entry else ""
    return f"entry {len(texts)}{text}"


def correction_between(earlier: Session, corrected: Session) -> str:
    """What a correction changed, in words that name no card."""
    if earlier.settings.match_format != corrected.settings.match_format:
        return "the change of length"
    names = zip(earlier.players, corrected.players, strict=False)
    renamed = next(((old, new) for old, new in names if old != new), None)
    if renamed and len(earlier.players) == len(corrected.players):
        return "the renaming of {} to {}".format(*renamed)
    pairs = enumerate(zip_longest(earlier.texts, corrected.texts), 1)
    number = next((n for n, (was, now) in pairs if was != now), 0)
    hand = next((each for each in earlier.hands() if number in each.entries), None)
    rounds = list(earlier.game.rounds(hand.record)) if hand else []
    places = [f"{earlier.game.hand_word} {hand.number}"] if hand and hand.number else []
    places += [f"round {rounds.index(number) + 1}"] if number in rounds else []
    return f"the correction of {', '.join([*places, f'entry {number}'])}"


def _dropped(change: Change) -> list[str]:
    before, after, *_ = change
    if not before.undone or after.undone or len(before.players) == len(after.players):
        return []
    entries = counted(len(before.undone), "undone entry", "undone entries")
    return [f"{entries} can no longer be redone, because the players are not the same."]


def _with_score(change: Change, what: str, *more: str) -> Receipt:
    said = [what.strip()]
    if (marked := newly_allowed(change.before, change.after)) > 0:
        said.append(f"Newly marked `allow`: {counted(marked, 'entry', 'entries')}.")
    unchanged = f"The score is unchanged: {summary.score_line(change.after)}."
    said += _score_change(change.before, change.after) or [unchanged]
    return Receipt(change, [" ".join([*said, *more])])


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
    """What decided a hand, if the entry just made ended it or was its last word."""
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
    """The answer in a few lines. A hand in play is not drawn: scrollback would remember it."""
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
