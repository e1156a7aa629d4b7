"""What each typed line does at the table, however the response is then shown."""

import os
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cli import completion
from referee.cli.editor import MatchEditor, Receipt
from referee.cli.live import commands, lookups, resuming, setup, shorthand
from referee.core.entry import Entry
from referee.core.notation import split_words
from referee.reports.blocks import Block
from referee.reports.telling import last_ruling, read_back
from referee.storage.file import Change, SessionFile
from referee.storage.guarded import GuardedFile


class Response(NamedTuple):
    """What came of a line. `alarms` are about the file. `keep` is offered at the prompt next."""

    said: tuple[str, ...] = ()
    alarms: tuple[str, ...] = ()
    receipt: Receipt | None = None
    refusal: Refusal | None = None
    page: tuple[Block, ...] = ()
    page_from_end: bool = False
    lesson: str = ""
    keep: str = ""
    leave: bool = False


class _Refused(NamedTuple):
    """`waive` does what `allow` would. `early` is the entry, if it only came before its turn."""

    typed: str
    waive: Callable[[], Receipt] | None
    early: Entry[StrEnum] | None = None


class Interpreter:
    """`asking` is a declare that was typed without its cards, and now waits for them."""

    def __init__(self, path: str) -> None:
        self.all_alarms: list[str] = []
        self._sit_at(path)

    def _sit_at(self, path: str) -> None:
        self._file = GuardedFile(path)
        self._editor = MatchEditor(self._file)
        self.session = self._editor.read()
        self._forget_last_line()
        resuming.remember(self._file.target)

    def _forget_last_line(self) -> None:
        self.asking: str | None = None
        self._refused: _Refused | None = None
        self._just_corrected = False

    @property
    def path(self) -> str:
        return self._file.path

    def notice_outside_change(self) -> Response | None:
        known, self.session = self.session, self._editor.read()
        alarms = self._new_alarms()
        if self.session is known:
            return Response(alarms=alarms) if alarms else None
        self._forget_last_line()
        said = ("The file was changed from outside.", *last_ruling(self.session))
        return Response(said, alarms, refusal=self.session.fault)

    def _new_alarms(self) -> tuple[str, ...]:
        alarms, self._file.alarms = tuple(self._file.alarms), []
        if alarms:
            self.all_alarms += alarms
            resuming.remember(self._file.target)
        return alarms

    def submit(self, typed: str) -> Response:
        typed, outside = typed.strip(), Response()
        try:
            outside = self.notice_outside_change() or outside
            response = self._respond(typed)
        except Refusal as refusal:
            leave = self._command_in(typed) == "quit"
            response = Response(refusal=refusal, keep=typed, leave=leave)
        if receipt := response.receipt:
            self.session = receipt.change.after
            keep = response.keep or self._line_now_in_turn()
            response = response._replace(keep=keep, lesson=_lesson(receipt.change))
            self._forget_last_line()
            self._just_corrected = receipt.revertible
        alarms = outside.alarms + self._new_alarms()
        return response._replace(said=outside.said[:1] + response.said, alarms=alarms)

    def _line_now_in_turn(self) -> str:
        """The line refused as out of turn, if the move that was missed has now been entered."""
        if not (self._refused and (entry := self._refused.early)):
            return ""
        rows = self.session.view().cards.rows
        movers = [row for row in rows if row.to_move and row.seat == entry.seat]
        fits = movers and set(entry.cards[:1]) <= set(movers[0].cards)
        return self._refused.typed if fits else ""

    def read_back(self, typed: str) -> str:
        """What Enter would ask for, or "". Nothing is ruled on, so it tells of no hidden card."""
        session, typed = self.session, typed.strip()
        if name := self._command_in(typed):
            return commands.COMMANDS[name].meaning.format(hand=session.game.hand_word).capitalize()
        try:
            text = self._answering(typed) or shorthand.in_full(session, typed)
        except Refusal as refusal:
            return refusal.message if refusal.code is Code.UNREADABLE else ""
        entry = session.notation.try_read(text, session.absent)
        return read_back(session, entry) if entry else ""

    def next_words(self, earlier: list[str]) -> list[str]:
        """What Tab may offer after these words."""
        if earlier and fold(earlier[0]) == "fix":
            return completion.face_up_cards(self.session)
        words = completion.next_words(self.session, earlier)
        return words if earlier else [*words, *commands.COMMANDS]

    def _command_in(self, typed: str) -> str | None:
        """An entry comes first: `u wins` may be Uma's."""
        name = commands.named_by(typed)
        if name and (len(typed.split()) == 1 or commands.COMMANDS[name].takes_words):
            entry = self.session.notation.try_read(typed)
            # Any words could be a newcomer's name, but "amend 3 Gran" is not meant as one.
            return None if entry and " " not in entry.newcomer else name
        return None

    def _answering(self, typed: str) -> str | None:
        """The whole entry, if the line gives the cards that were asked for."""
        notation, words = self.session.notation, split_words(typed)
        if self.asking and words and not notation.has_verb(words):
            whole = f"{self.asking} {typed}"
            if notation.deck.resembles_cards(words[0]) or notation.try_read(whole):
                return whole
        return None

    def _respond(self, typed: str) -> Response:
        if whole := self._answering(typed):
            return self._enter(whole, typed)
        asking, self.asking = self.asking, None
        command = self._command_in(typed)
        if not split_words(typed) or (asking and command == "undo"):
            said = ("The cards were not given, so nothing is entered.",) if asking else ()
            return Response(said, refusal=self.session.fault)
        if command:
            self.asking = asking if command == "allow" else None
            return self._run(command, typed)
        self._refused = self._refused and self._refused._replace(waive=None)
        return self._enter(shorthand.in_full(self.session, typed), typed)

    def _enter(self, text: str, typed: str) -> Response:
        try:
            return Response(receipt=self._editor.enter(text))
        except Refusal as refusal:
            notation = self.session.notation
            entry = notation.try_read(text) if refusal.code is Code.CARD_NEEDED else None
            if (
                entry
                and notation.forms[entry.verb].turns_over
                and not entry.cards
                and not self.session.fault
            ):
                self.asking = notation.write(entry)
                return Response(("Which cards were turned over?",))
            waive = partial(self._editor.enter, refusal.waiver) if refusal.waiver else None
            is_early = refusal.code is Code.OUT_OF_TURN
            early = notation.try_read(refusal.waiver) if refusal.waiver and is_early else None
            self._refused = _Refused(typed, waive, early)
            raise

    def _run(self, command: str, typed: str) -> Response:
        _, *words = typed.split()
        editor, session = self._editor, self.session
        folded = [fold(word).lstrip("-") for word in words]
        match command, folded:
            case "undo", [] if self._just_corrected and fold(typed) == "u":
                return Response(receipt=editor.revert())
            case "undo", []:
                return Response(receipt=editor.undo())
            case "redo", []:
                return Response(receipt=editor.redo())
            case "revert", []:
                return Response(receipt=editor.revert())
            case "allow", []:
                return self._allow()
            case "fix", _:
                return self._correct(commands.fix(editor, session.notation.deck, words), typed)
            case "amend", _:
                return self._correct(commands.amend(editor, typed), typed)
            case "rename", _:
                return Response(receipt=commands.rename(editor, session.players, words))
            case "extend", _:
                lengths = setup.read_length(" ".join(words), session.game.hand_word)
                return Response(receipt=editor.extend(**lengths))
            case "rematch", []:
                return self._rematch()
            case "export", _:
                output = lookups.export(self.path, session, " ".join(words))
                return Response((f"The scoresheet is in {output}.",))
            case "status", []:
                return Response()
            case "quit", []:
                return Response(leave=True)
        page = lookups.page_for(command, folded, session, self.path)
        return Response(page=tuple(page), page_from_end=command == "log")

    def _correct(self, correction: commands.Correction, typed: str) -> Response:
        """The entry last refused is offered again, since it is often why the correction is made."""
        refused = self._refused
        try:
            receipt = correction()
        except Refusal as refusal:
            if refusal.waiver:
                self._refused = _Refused(typed, partial(correction, allow=True))
            raise
        is_entry = refused and not commands.named_by(refused.typed)
        return Response(receipt=receipt, keep=refused.typed if refused and is_entry else "")

    def _allow(self) -> Response:
        if self._refused and (waive := self._refused.waive):
            self._refused = self._refused._replace(early=None)
            return Response(receipt=waive())
        refusal = Refusal(
            Code.NOTHING_TO_CHANGE,
            "`allow` alone lets the line just refused stand, if its refusal offered that.",
        )
        return Response(refusal=refusal, keep=self._refused.typed if self._refused else "")

    def _rematch(self) -> Response:
        old, settings = self.path, self.session.rematch()
        path = setup.dated_name(settings, os.path.dirname(old))
        SessionFile(path).create(settings)
        self._sit_at(path)
        return Response((f"A rematch, in {path}. The last match stays in {old}.",))


def _lesson(change: Change) -> str:
    """The biggest turning point of a hand, if the entry just made ended it or was its last word."""
    session = change.after
    if (
        session.in_play
        or len(session.entries) <= len(change.before.entries)
        or not session.hand_starts
    ):
        return ""
    hand = session.latest_hand()
    just_ended = hand.number and len(session.entries) in hand.record.entries
    return session.game.review(hand.record, hand.settled).lesson if just_ended else ""
