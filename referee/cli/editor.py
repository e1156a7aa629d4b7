"""The one way to change a match and hear the answer, for the prompt and the commands alike."""

import os
from functools import partial
from typing import NamedTuple

from referee.cli import refusals, terminal
from referee.cli.render.board import status
from referee.core.entry import MatchVerb
from referee.core.record import Step
from referee.reports import board, summary
from referee.reports.blocks import Block, Heading
from referee.session import corrections
from referee.session.file import Change, SessionFile
from referee.session.session import Session


class Receipt(NamedTuple):
    """`said` is safe to show now: it names no card that the change leaves face-down."""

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


class MatchEditor:
    def __init__(self, file: SessionFile) -> None:
        self._file = file

    def read(self) -> Session:
        return self._file.read()

    def enter(self, text: str) -> Receipt:
        change = self._file.change(lambda session: session.enter(text))
        return Receipt(change, last_ruling(change.after))

    def redo(self) -> Receipt:
        change = self._file.change(corrections.redo)
        return Receipt(
            change, [f"Redid entry {len(change.after.entries)}.", *last_ruling(change.after)]
        )

    def undo(self) -> Receipt:
        before, after, _ = change = self._file.change(corrections.undo)
        game = after.game
        entry = game.notation.try_read(after.undone[-1])
        text = entry and game.notation.write(entry, hide=game.has_secrets)
        undid = f"Undid entry {len(before.texts)}" + (f" ({text})." if text else ".")
        return Receipt(change, [undid, *_score_change(before, after)])

    def fix(self, wrong: str, right: str) -> Receipt:
        change = self._file.change(partial(corrections.fix, wrong=wrong, right=right))
        hand = change.after.game.hand_word
        return _corrected(change, f"The card is changed wherever the latest {hand} mentions it.")

    def replace(self, number: int, text: str) -> Receipt:
        change = self._file.change(partial(corrections.replace, number=number, text=text))
        return _corrected(change, f"Entry {number} is replaced.")

    def insert(self, number: int, text: str) -> Receipt:
        change = self._file.change(partial(corrections.insert, number=number, text=text))
        return _corrected(change, f"Inserted as entry {number}.")

    def delete(self, number: int) -> Receipt:
        change = self._file.change(partial(corrections.delete, number=number))
        return _corrected(change, f"Entry {number} is deleted.")

    def rename(self, old: str, new: str) -> Receipt:
        change = self._file.change(partial(corrections.rename, old=old, new=new))
        return _corrected(change, f"Renamed: {summary.score_line(change.after)}.")

    def extend(self, **lengths: int | None) -> Receipt:
        change = self._file.change(lambda session: corrections.extend(session, **lengths))
        return _corrected(change, f"The match is now: {change.after.settings.describe()}.")


def last_ruling(session: Session) -> list[str]:
    if not session.entries:
        return []
    entry = session.entries[-1]
    step = Step(len(session.entries), entry, session.state)
    told = "Noted." if entry.verb is MatchVerb.NOTE else session.game.tell(step)
    allowed = "It stands by agreement, marked `allow`." if entry.allow else ""
    return [" ".join(filter(None, (told, allowed)))] if told or allowed else []


def _corrected(change: Change, what: str) -> Receipt:
    score = _score_change(change.before, change.after) or ["The score is unchanged."]
    return Receipt(change, [" ".join([what, *score])])


def _score_change(before: Session, after: Session) -> list[str]:
    if before.standing.totals != after.standing.totals:
        return [f"The score was {summary.score_line(before)}; now {summary.score_line(after)}."]
    was, now = before.view().tally, after.view().tally
    same_hand = len(before.hand_starts) == len(after.hand_starts)
    if was and now and same_hand and was.counts != now.counts:
        counts = ["-".join(map(str, tally.counts)) for tally in (was, now)]
        return [f"{now.unit.capitalize()}s won were {counts[0]}; now {counts[1]}."]
    return []


@terminal.after_saving()
def print_receipt(receipt: Receipt) -> None:
    """The answer in a few lines. A hand in play is not drawn: scrollback would remember it."""
    before, session, _ = receipt.change
    view = session.view()
    blocks: list[Block] = [*receipt.said]
    if view.story and view != before.view():
        blocks += [view.tableau, *board.story(session, view)]
    if session.standing.played > before.standing.played:
        blocks.append(f"Score: {summary.score_line(session)}.")
    terminal.show_page(
        [*blocks, *map(Heading, board.what_next(session, view))], suits=session.suits
    )
    terminal.say(*receipt.notices, err=True)


def print_status(session: Session) -> None:
    shown = board.board_of(session)
    if session.standing.over:
        shown = shown._replace(hints=("referee extend: play on", "referee new --like: a rematch"))
    terminal.show(status(shown, terminal.width()), suits=session.suits)
