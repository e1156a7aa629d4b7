"""Changing a match and wording what changed, for the prompt and the commands alike."""

import os
from collections.abc import Callable
from typing import NamedTuple

from referee.base.text import counted
from referee.cli import refusals, terminal
from referee.reports import board, summary
from referee.reports.blocks import Block, Heading
from referee.reports.telling import last_ruling, tell_again
from referee.session import corrections, replay
from referee.session.consequences import newly_allowed
from referee.session.session import Session
from referee.storage.file import Change, SessionFile


class Receipt(NamedTuple):
    """A change, and what is `said` of it. That names no card that the change leaves face-down."""

    change: Change
    said: list[str]

    @property
    def notices(self) -> list[str]:
        """What the players should know about the file itself."""
        notices = []
        if self.change.copy:
            copy = os.path.basename(self.change.copy)
            notices.append(f"The file had been edited by hand. That version is kept as {copy}.")
        if fault := self.change.after.fault:
            notices.append(f"Still to mend: {refusals.describe(fault)}")
        return notices


class Correction(NamedTuple):
    """A correction that is ready to be made.

    `make` is given the session and `allow`, and `told` the session afterwards.
    """

    make: Callable[[Session, bool], Session]
    told: Callable[[Session], str]
    allow: bool = False


def enter(file: SessionFile, text: str) -> Receipt:
    change = file.change(lambda session: replay.enter(session, text))
    return Receipt(change, last_ruling(change.after) if not change.after.uncounted else ["Noted."])


def redo(file: SessionFile) -> Receipt:
    change = file.change(corrections.redo)
    return Receipt(change, [f"Redid entry {change.after.length}.", *last_ruling(change.after)])


def undo(file: SessionFile) -> Receipt:
    before, after, _ = change = file.change(corrections.undo)
    entry = before.notation.try_read(after.undone[-1])
    text = f" ({before.notation.write(entry, hide=after.game.has_secrets)})" if entry else ""
    return Receipt(
        change, [f"Undid entry {len(before.texts)}{text}.", *_score_change(before, after)]
    )


def revert(file: SessionFile) -> Receipt:
    return _with_score(file.revert(), "The last correction is taken back.")


def correct(file: SessionFile, correction: Correction) -> Receipt:
    change = file.change(lambda s: correction.make(s, correction.allow), revertible=True)
    return _with_score(change, correction.told(change.after))


def fixing_card(wrong: str, right: str, hand: int | None) -> Correction:
    def told(session: Session) -> str:
        word = session.game.hand_word
        where = f"the latest {word}" if hand is None else f"{word} {hand}"
        if right.strip() == "?":
            return f"In {where}, that entry keeps its result and loses its cards."
        return f"The card is changed wherever {where} mentions it."

    return Correction(
        lambda s, allow: corrections.fix(s, wrong, right, hand=hand, allow=allow), told
    )


def replacing(number: int, text: str) -> Correction:
    return Correction(
        lambda s, allow: corrections.replace(s, number, text, allow=allow),
        lambda s: f"Entry {number} is replaced. {tell_again(s, number)}",
    )


def inserting(number: int, text: str) -> Correction:
    return Correction(
        lambda s, allow: corrections.insert(s, number, text, allow=allow),
        lambda s: f"Inserted as entry {number}. {tell_again(s, number)}",
    )


def deleting(number: int) -> Correction:
    return Correction(
        lambda s, allow: corrections.delete(s, number, allow=allow),
        lambda s: f"Entry {number} is deleted.",
    )


def renaming(old: str, new: str) -> Correction:
    return Correction(
        lambda s, allow: corrections.rename(s, old, new),
        lambda s: f"Renamed: {summary.score_line(s)}.",
    )


def extending(**lengths: int | None) -> Correction:
    return Correction(
        lambda s, allow: corrections.extend(s, **lengths),
        lambda s: f"The match is now: {s.settings.describe()}.",
    )


def _with_score(change: Change, what: str) -> Receipt:
    said = [what.strip()]
    if (marked := newly_allowed(change.before, change.after)) > 0:
        said.append(f"Newly marked `allow`: {counted(marked, 'entry', 'entries')}.")
    said += _score_change(change.before, change.after) or ["The score is unchanged."]
    return Receipt(change, [" ".join(said)])


def _score_change(before: Session, after: Session) -> list[str]:
    if before.score.totals != after.score.totals:
        return [f"The score was {summary.score_line(before)}; now {summary.score_line(after)}."]
    was, now = before.view().tally, after.view().tally
    same_hand = len(before.hand_starts) == len(after.hand_starts)
    if was and now and same_hand and was.counts != now.counts:
        counts = ["-".join(map(str, tally.counts)) for tally in (was, now)]
        return [f"{now.unit.capitalize()}s won were {counts[0]}; now {counts[1]}."]
    return []


def reply(receipt: Receipt, lesson: str = "") -> list[Block]:
    """The answer in a few lines. A hand in play is not drawn: scrollback would remember it."""
    before, session, _ = receipt.change
    view = session.view()
    blocks: list[Block] = [*receipt.said]
    if view.story and view != before.view():
        blocks += [view.cards, *view.story, *board.footnotes(session, view)]
    if lesson:
        blocks.append(lesson)
    if session.score.played > before.score.played:
        blocks.append(f"Score: {summary.score_line(session)}.")
    return [*blocks, *map(Heading, board.what_next(session, view))]


@terminal.after_saving()
def print_receipt(receipt: Receipt, lesson: str = "") -> None:
    terminal.show_page(reply(receipt, lesson), suits=receipt.change.after.suits)
    terminal.say(*receipt.notices, err=True)
