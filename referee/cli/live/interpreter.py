"""One sitting at the table: what each typed line does, however the answer is then shown."""

import os
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cli import completion
from referee.cli.editor import MatchEditor, Receipt
from referee.cli.live import commands, setup
from referee.cli.live.help import help_page
from referee.cli.render.page import draw
from referee.cli.render.styled import Line, line
from referee.core.notation import split_words
from referee.reports.log import log
from referee.reports.telling import last_ruling
from referee.session.file import SessionFile
from referee.session.guarded import GuardedFile


class Response(NamedTuple):
    """What came of a line. `keep` is what the prompt should hold next."""

    said: tuple[str, ...] = ()
    alarms: tuple[str, ...] = ()
    receipt: Receipt | None = None
    refusal: Refusal | None = None
    page: tuple[Line, ...] = ()
    page_from_end: bool = False
    keep: str = ""
    leave: bool = False


class _Refused(NamedTuple):
    typed: str
    waiver: str | None


class Interpreter:
    """`asking` is a declare that was typed without its cards, and now waits for them."""

    def __init__(self, path: str) -> None:
        self._sit_at(path)

    def _sit_at(self, path: str) -> None:
        self._file = GuardedFile(path)
        self._editor = MatchEditor(self._file)
        self.session = self._editor.read()
        self.asking: str | None = None
        self._refused: _Refused | None = None

    @property
    def path(self) -> str:
        return self._file.path

    def notice_outside_change(self) -> Response | None:
        known, self.session = self.session, self._editor.read()
        alarms, self._file.alarms = self._file.alarms, []
        if self.session is known and not alarms:
            return None
        self.asking = self._refused = None
        said = (
            " ".join(alarms) or "The file was changed from outside.",
            *last_ruling(self.session),
        )
        return Response(said, refusal=self.session.fault)

    def submit(self, typed: str) -> Response:
        typed = typed.strip()
        notice: tuple[str, ...] = ()
        try:
            if outside := self.notice_outside_change():
                notice = outside.said[:1]
            answer = self._answer(typed)
        except Refusal as refusal:
            answer = Response(refusal=refusal, keep=typed)
        if answer.receipt:
            self.session = answer.receipt.change.after
            self.asking = self._refused = None
        return answer._replace(said=notice + answer.said, alarms=notice)

    def next_words(self, earlier: list[str]) -> list[str]:
        """What Tab may offer after these words."""
        if earlier and fold(earlier[0]) == "fix":
            return completion.face_up_cards(self.session)
        words = completion.next_words(self.session, earlier)
        return words if earlier else [*words, *commands.NAMES]

    def _answer(self, typed: str) -> Response:
        notation = self.session.notation
        words = split_words(typed)
        asking, self.asking = self.asking, None
        if not words or (asking and fold(typed) in ("u", "undo")):
            said = ("The cards were not given, so nothing is entered.",) if asking else ()
            return Response(said, refusal=self.session.fault)
        if asking and notation.deck.resembles_cards(words[0]) and not notation.has_verb(words):
            self.asking = asking
            return self._enter(f"{asking} {typed}", typed)
        # An entry comes first: `u wins` may be Uma's.
        if not notation.try_read(typed) and (answer := self._run_command(typed)):
            self.asking = asking if fold(typed) == "allow" else None
            return answer
        return self._enter(typed, typed)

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
            self._refused = _Refused(typed, refusal.waiver)
            raise

    def _run_command(self, typed: str) -> Response | None:
        _, *words = typed.split()
        game, players = self.session.game, self.session.players
        retry = self._refused.typed if self._refused and not self.asking else ""
        match commands.named_by(typed), [fold(word).lstrip("-") for word in words]:
            case "undo", []:
                return Response(receipt=self._editor.undo())
            case "redo", []:
                return Response(receipt=self._editor.redo())
            case "allow", []:
                return self._allow()
            case "fix", _:
                return Response(
                    receipt=commands.fix(self._editor, game.notation.deck, words), keep=retry
                )
            case "amend", _:
                return Response(receipt=commands.amend(self._editor, typed), keep=retry)
            case "rename", _:
                return Response(receipt=commands.rename(self._editor, players, words))
            case "extend", _:
                return Response(receipt=self._editor.extend(**setup.read_length(" ".join(words))))
            case "rematch", []:
                return self._rematch()
            case "log", [] | ["spoil"]:
                page = tuple(draw(log(self.session, spoil=bool(words)), 80))
                return Response(page=page, page_from_end=True)
            case "rules", []:
                return Response(page=tuple(map(line, game.rules_text().splitlines())))
            case "help", []:
                return Response(page=tuple(help_page(game.notation)))
            case "status", []:
                return Response()
            case "quit", []:
                return Response(leave=True)
        return None

    def _allow(self) -> Response:
        if self._refused and self._refused.waiver:
            return self._enter(self._refused.waiver, self._refused.typed)
        refusal = Refusal(
            Code.NOTHING_TO_CHANGE,
            "`allow` alone lets the line just refused stand, if it took a blocked card, was out "
            "of turn, or turned over cards that contradict the record. It waives nothing else.",
        )
        return Response(refusal=refusal, keep=self._refused.typed if self._refused else "")

    def _rematch(self) -> Response:
        old, settings = self.path, self.session.rematch()
        path = setup.dated_name(settings, os.path.dirname(old))
        SessionFile(path).create(settings)
        self._sit_at(path)
        return Response((f"A rematch, in {path}. The last match stays in {old}.",))
