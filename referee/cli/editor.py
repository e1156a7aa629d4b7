"""The one way to change a match and hear the answer, for the prompt and the commands alike."""

import os
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from referee.cli import refusals, terminal
from referee.cli.render import board
from referee.cli.render.card_rows import Size
from referee.cli.render.styled import line
from referee.core.game import Step
from referee.reports import summary
from referee.session import corrections
from referee.session.file import Change, SessionFile
from referee.session.replay import Session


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
    def __init__(self, path: str) -> None:
        self._file = SessionFile(path)

    def read(self) -> Session:
        session = self._file.read()
        terminal.learn_suits(session.settings.game.notation.deck.pack.suits)
        return session

    def enter(self, text: str) -> Receipt:
        change = self._change(lambda session: session.enter(text))
        return Receipt(change, last_ruling(change.after))

    def redo(self) -> Receipt:
        change = self._change(corrections.redo)
        return Receipt(
            change, [f"Redid entry {len(change.after.entries)}.", *last_ruling(change.after)]
        )

    def undo(self) -> Receipt:
        before, after, _ = change = self._change(corrections.undo)
        game = after.settings.game
        entry = game.notation.try_read(after.undone[-1])
        text = entry and game.notation.write(entry, hide=bool(game.revealing_verbs))
        undid = f"Undid entry {len(before.texts)}" + (f" ({text})." if text else ".")
        return Receipt(change, [undid, *_score_change(before, after)])

    def fix(self, wrong: str, right: str) -> Receipt:
        change = self._change(partial(corrections.fix, wrong=wrong, right=right))
        hand = change.after.settings.game.hand_word
        return _corrected(change, f"The card is changed wherever the latest {hand} mentions it.")

    def replace(self, number: int, text: str) -> Receipt:
        change = self._change(partial(corrections.replace, number=number, text=text))
        return _corrected(change, f"Entry {number} is replaced.")

    def insert(self, number: int, text: str) -> Receipt:
        change = self._change(partial(corrections.insert, number=number, text=text))
        return _corrected(change, f"Inserted as entry {number}.")

    def delete(self, number: int) -> Receipt:
        change = self._change(partial(corrections.delete, number=number))
        return _corrected(change, f"Entry {number} is deleted.")

    def rename(self, old: str, new: str) -> Receipt:
        change = self._change(partial(corrections.rename, old=old, new=new))
        return _corrected(change, f"Renamed: {summary.score_line(change.after)}.")

    def extend(self, **lengths: int | None) -> Receipt:
        change = self._change(lambda session: corrections.extend(session, **lengths))
        return _corrected(change, f"The match is now: {change.after.settings.describe()}.")

    def _change(self, correct: Callable[[Session], Session]) -> Change:
        self.read()
        return self._file.change(correct)


def last_ruling(session: Session) -> list[str]:
    if not session.entries:
        return []
    entry = session.entries[-1]
    told = tell(session, Step(len(session.entries), entry, session.state))
    allowed = "It stands by agreement, marked `allow`." if entry.allow else ""
    return [" ".join(filter(None, (told, allowed)))] if told or allowed else []


def tell(session: Session, step: Step, *, spoil: bool = False) -> str:
    """An entry as a sentence, or "" where the drawn table says it all."""
    game, entry = session.settings.game, step.entry
    match entry.verb:
        case "note":
            return game.notation.write(entry) if spoil else "Noted."
        case "void":
            return f"The {game.hand_word} is void, and counts for nothing."
        case "wins":
            return f"{summary.name_of(session, entry.seat)} wins the {game.hand_word}."
    return game.tell(step, spoil=spoil)


def _corrected(change: Change, what: str) -> Receipt:
    score = _score_change(change.before, change.after) or ["The score is unchanged."]
    return Receipt(change, [" ".join([what, *score])])


def _score_change(before: Session, after: Session) -> list[str]:
    if before.standing.totals != after.standing.totals:
        return [f"The score was {summary.score_line(before)}; now {summary.score_line(after)}."]
    was, now = before.view().rounds_won, after.view().rounds_won
    if was and now and was != now and len(before.hands) == len(after.hands):
        return [f"Rounds won were {'-'.join(map(str, was))}; now {'-'.join(map(str, now))}."]
    return []


def print_receipt(receipt: Receipt) -> None:
    """The answer in a few lines. A hand in play is not drawn: scrollback would remember it."""
    before, session, _ = receipt.change
    view, lines = session.view(), list(map(line, receipt.said))
    if view.story and view != before.view():
        lines += board.fitted_cards(view, terminal.width(), Size.FLAT) + board.story(session, view)
    if session.standing.played > before.standing.played:
        lines.append(line(f"Score: {summary.score_line(session)}."))
    terminal.show(lines + board.what_next(session, view))
    terminal.say(*receipt.notices, err=True)
