"""Changing a match and wording what changed, for the prompt and the commands alike."""

import os
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from referee.base.refusal import Refusal
from referee.base.text import counted
from referee.cli import refusals, terminal
from referee.reports import board, summary
from referee.reports.blocks import Block, Heading
from referee.reports.corrections import told
from referee.reports.telling import last_ruling
from referee.session import corrections, replay
from referee.session.consequences import newly_allowed
from referee.session.edits import Correction
from referee.session.session import Session
from referee.storage.file import Change, SessionFile


class Receipt(NamedTuple):
    """A change, and what is `said` of it. That names no card that the change leaves face-down."""

    change: Change
    said: list[str]

    def notices(self, describe: Callable[[Refusal], str] = refusals.describe) -> list[str]:
        """What the players should know about the file itself."""
        notices = []
        if self.change.copy:
            copy = os.path.basename(self.change.copy)
            notices.append(f"The file had been edited by hand. That version is kept as {copy}.")
        if fault := self.change.after.fault:
            notices.append(f"Still to mend: {describe(fault)}")
        return notices


def enter(file: SessionFile, *texts: str) -> Receipt:
    return entered(file.change(lambda session: replay.enter(session, *texts)))


def entered(change: Change) -> Receipt:
    return Receipt(change, last_ruling(change.after) if not change.after.uncounted else ["Noted."])


def redo(file: SessionFile) -> Receipt:
    change = file.change(corrections.redo)
    return Receipt(change, [f"Redid entry {change.after.length}.", *last_ruling(change.after)])


def undo(file: SessionFile) -> Receipt:
    before, after, _ = change = file.change(corrections.undo)
    return Receipt(change, [f"Undid {last_entry(before)}.", *_score_change(before, after)])


def last_entry(session: Session) -> str:
    """The last entry by its number and in words, without any card that is a secret."""
    if not (texts := session.texts):
        return "nothing: there is no entry yet"
    entry = session.notation.try_read(texts[-1])
    text = f" ({session.notation.write(entry, hide=session.game.has_secrets)})" if entry else ""
    return f"entry {len(texts)}{text}"


def revert(file: SessionFile, *, keep_undone: bool = False) -> Receipt:
    change = file.revert(keep_undone=keep_undone)
    return _with_score(change, f"Took back {correction_between(change.after, change.before)}.")


def correction_between(earlier: Session, corrected: Session) -> str:
    """What a correction changed, in words that name no card."""
    if earlier.settings.match_format != corrected.settings.match_format:
        return f"the change of length, so it is again {earlier.settings.describe()}"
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


def correct(file: SessionFile, correction: Correction) -> Receipt:
    change = file.change(lambda s: corrections.corrected(s, correction), revertible=True)
    return _with_score(change, told(change.after, correction.edit))


def _with_score(change: Change, what: str) -> Receipt:
    said = [what.strip()]
    if (marked := newly_allowed(change.before, change.after)) > 0:
        said.append(f"Newly marked `allow`: {counted(marked, 'entry', 'entries')}.")
    unchanged = f"The score is unchanged: {summary.score_line(change.after)}."
    said += _score_change(change.before, change.after) or [unchanged]
    return Receipt(change, [" ".join(said)])


def _score_change(before: Session, after: Session) -> list[str]:
    if before.score.totals != after.score.totals:
        return [f"The score was {summary.score_line(before)}; now {summary.score_line(after)}."]
    was, now = before.view().tally, after.view().tally
    same_hand = len(before.hand_starts) == len(after.hand_starts)
    if was and now and same_hand and was.counts != now.counts:
        counts = [summary.by_name(s, t.counts, s.absent) for s, t in ((before, was), (after, now))]
        return [f"{now.unit.capitalize()}s won were {counts[0]}; now {counts[1]}."]
    return []


def reply(receipt: Receipt, lesson: str = "", more: Iterable[Block] = ()) -> list[Block]:
    """The answer in a few lines. A hand in play is not drawn: scrollback would remember it."""
    before, session, _ = receipt.change
    view = session.view()
    blocks: list[Block] = [*receipt.said, *more]
    is_news = bool(view.story) and view != before.view()
    if is_news:
        blocks += [view.cards, *view.story]
    blocks += board.with_lesson(board.footnotes(session, view) if is_news else (), lesson)
    if session.score.played > before.score.played:
        blocks.append(f"Score: {summary.score_line(session)}.")
    return [*blocks, *map(Heading, board.what_next(session, view))]


def print_receipt(receipt: Receipt) -> None:
    _print(reply(receipt), receipt)


@terminal.after_saving()
def _print(blocks: Iterable[Block], receipt: Receipt) -> None:
    terminal.show_page(blocks, suits=receipt.change.after.suits)
    terminal.say(*receipt.notices(), err=True)


def enter_and_print(file: SessionFile, texts: Sequence[str]) -> None:
    """Enters the texts as far as the first refusal, in few saves. Each is answered once saved."""
    replies: list[Block] = []

    def enter_each(session: Session) -> Session:
        for text in texts:
            before, session = session, replay.enter(session, text)
            replies.extend(reply(entered(Change(before, session))))
        return session

    try:
        change = file.change(enter_each)
    except Refusal:
        if len(texts) == 1:
            raise
        for half in texts[: len(texts) // 2], texts[len(texts) // 2 :]:
            enter_and_print(file, half)
    else:
        _print(replies, entered(change))
