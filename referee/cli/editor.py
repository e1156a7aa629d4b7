"""The one way to change a match and hear the answer, for the prompt and the commands alike."""

import os
from collections.abc import Callable
from typing import NamedTuple

from referee.base.text import counted
from referee.cli import refusals, terminal
from referee.cli.render.board import status
from referee.reports import board, summary
from referee.reports.blocks import Block, Heading
from referee.reports.telling import last_ruling, tell_again
from referee.session import corrections, replay
from referee.session.consequences import newly_allowed
from referee.session.session import Session
from referee.storage.file import Change, SessionFile


class Receipt(NamedTuple):
    """`said` is safe to show now: it names no card that the change leaves face-down."""

    change: Change
    said: list[str]
    revertible: bool = False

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


class MatchEditor:
    def __init__(self, file: SessionFile) -> None:
        self._file = file

    def read(self) -> Session:
        return self._file.read()

    def enter(self, text: str) -> Receipt:
        change = self._file.change(lambda session: replay.enter(session, text))
        return Receipt(
            change, last_ruling(change.after) if not change.after.uncounted else ["Noted."]
        )

    def redo(self) -> Receipt:
        change = self._file.change(corrections.redo)
        return Receipt(change, [f"Redid entry {change.after.length}.", *last_ruling(change.after)])

    def undo(self) -> Receipt:
        before, after, _ = change = self._file.change(corrections.undo)
        entry = before.notation.try_read(after.undone[-1])
        text = entry and before.notation.write(entry, hide=after.game.has_secrets)
        undid = f"Undid entry {before.length + len(before.unsound)}" + (
            f" ({text})." if text else "."
        )
        return Receipt(change, [undid, *_score_change(before, after)])

    def revert(self) -> Receipt:
        return _receipt(self._file.revert(), "The last correction is taken back.", revertible=False)

    def fix(
        self, wrong: str, right: str, *, hand: int | None = None, allow: bool = False
    ) -> Receipt:
        change = self._correct(lambda s: corrections.fix(s, wrong, right, hand=hand, allow=allow))
        word = change.after.game.hand_word
        where = f"the latest {word}" if hand is None else f"{word} {hand}"
        if right.strip() == "?":
            return _receipt(change, f"In {where}, that entry keeps its result and loses its cards.")
        return _receipt(change, f"The card is changed wherever {where} mentions it.")

    def replace(self, number: int, text: str, *, allow: bool = False) -> Receipt:
        change = self._correct(lambda s: corrections.replace(s, number, text, allow=allow))
        return _receipt(change, f"Entry {number} is replaced.", tell_again(change.after, number))

    def insert(self, number: int, text: str, *, allow: bool = False) -> Receipt:
        change = self._correct(lambda s: corrections.insert(s, number, text, allow=allow))
        return _receipt(change, f"Inserted as entry {number}.", tell_again(change.after, number))

    def delete(self, number: int, *, allow: bool = False) -> Receipt:
        change = self._correct(lambda s: corrections.delete(s, number, allow=allow))
        return _receipt(change, f"Entry {number} is deleted.")

    def rename(self, old: str, new: str) -> Receipt:
        change = self._correct(lambda s: corrections.rename(s, old, new))
        return _receipt(change, f"Renamed: {summary.score_line(change.after)}.")

    def extend(self, **lengths: int | None) -> Receipt:
        change = self._correct(lambda s: corrections.extend(s, **lengths))
        return _receipt(change, f"The match is now: {change.after.settings.describe()}.")

    def _correct(self, correct: Callable[[Session], Session]) -> Change:
        return self._file.change(correct, revertible=True)


def _receipt(change: Change, *what: str, revertible: bool = True) -> Receipt:
    said = list(what)
    if (marked := newly_allowed(change.before, change.after)) > 0:
        said.append(f"Newly marked `allow`: {counted(marked, 'entry', 'entries')}.")
    said += _score_change(change.before, change.after) or ["The score is unchanged."]
    return Receipt(change, [" ".join(filter(None, said))], revertible)


def _score_change(before: Session, after: Session) -> list[str]:
    if before.score.totals != after.score.totals:
        return [f"The score was {summary.score_line(before)}; now {summary.score_line(after)}."]
    was, now = before.view().tally, after.view().tally
    same_hand = len(before.hand_starts) == len(after.hand_starts)
    if was and now and same_hand and was.counts != now.counts:
        counts = ["-".join(map(str, tally.counts)) for tally in (was, now)]
        return [f"{now.unit.capitalize()}s won were {counts[0]}; now {counts[1]}."]
    return []


@terminal.after_saving()
def print_receipt(receipt: Receipt, lesson: str = "") -> None:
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
    terminal.show_page(
        [*blocks, *map(Heading, board.what_next(session, view))], suits=session.suits
    )
    terminal.say(*receipt.notices, err=True)


def print_status(session: Session) -> None:
    shown = board.board_of(session)
    if session.score.over:
        play_on = () if session.score.stopped else ("referee extend: play on",)
        shown = shown._replace(hints=(*play_on, "referee new --like: a rematch"))
    terminal.show(status(shown, terminal.width()), suits=session.suits)
