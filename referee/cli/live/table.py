"""Carries out each line typed in `referee play`, independently of how the result is shown."""

import os
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cards.card import Card
from referee.cli import completion
from referee.cli.live import lookups, resuming, setup
from referee.cli.live.reading_back import read_back
from referee.cli.live.retrying import comes_back
from referee.language import commands
from referee.language.meanings import (
    UNDO,
    Command,
    CommandName,
    Entries,
    Inquiry,
    Meaning,
    Offer,
    PredictedRefusal,
    PromptState,
)
from referee.language.mistyped_card import after_answer, answer_in, inquiry_into
from referee.language.offers import line_for
from referee.language.readers import accepts_pending, after_refusal, cards_to_ask_for, meaning_of
from referee.reports.blocks import Block
from referee.reports.replies import receipts
from referee.reports.replies.explaining import how_things_stand
from referee.reports.replies.receipts import Receipt
from referee.session import replay, undo
from referee.session.corrections.edits import CardsMended, Correction
from referee.session.session import begin
from referee.storage.file import Change, SessionFile
from referee.storage.live_file import LiveFile


class Response(NamedTuple):
    """The outcome of one line, for a front end to show.

    `alarms` are warnings about the file. `keep` is text to put back at the prompt.
    """

    said: tuple[str, ...] = ()
    alarms: tuple[str, ...] = ()
    receipt: Receipt | None = None
    refusal: Refusal | None = None
    page: tuple[Block, ...] = ()
    page_from_end: bool = False
    lesson: str = ""
    # What Enter would do, if a line is offered, or else the question "Which card".
    proposal: str = ""
    shows_table: bool = False
    is_answer: bool = False
    keep: str = ""
    leave: bool = False
    prompt_state: PromptState = PromptState()

    @property
    def needs_an_answer(self) -> bool:
        return bool(self.refusal or self.prompt_state.offer or self.prompt_state.inquiry)


class LiveTable:
    """One match being played at the prompt: its file, and any pending offer or question.

    `person` is True if lines come from somebody at a terminal, and False for a pipe.
    """

    def __init__(self, path: str, *, person: bool = False) -> None:
        self.person = person
        self.all_alarms: list[str] = []
        self.prompt_state = PromptState()
        self.is_rematch = False
        self._sit_at(path)

    def _sit_at(self, path: str) -> None:
        self._live = LiveFile(path, resuming.application_folder())
        self.session = self._live.catch_up()
        resuming.remember(self._file.target)

    @property
    def _file(self) -> SessionFile:
        return self._live.file

    @property
    def path(self) -> str:
        return self._file.path

    def submit(self, typed: str) -> Response:
        """Rereads the file, carries out the line, and returns the response.

        It never raises Refusal.
        """
        typed = typed.strip()
        try:
            outside = self.notice_outside_change() or Response()
        except Refusal as refusal:
            # Nothing can be saved, but all that the table knows can still be looked at.
            outside = Response(alarms=(refusal.message,))
        waiting = self.prompt_state
        meaning = meaning_of(self.session, typed, waiting, person=self.person)
        answer = answer_in(self.session, typed, meaning) if waiting.inquiry else None
        if waiting.inquiry and answer:
            response = self._answered(waiting.inquiry, answer)
        else:
            self.prompt_state = waiting._replace(inquiry=None)
            response = self._carry_out(meaning, typed)
        self.prompt_state = response.prompt_state
        is_taken_up = answer or accepts_pending(waiting, meaning) or response.prompt_state.asking
        said = outside.said + (() if is_taken_up else self.unsaved(waiting)) + response.said
        return response._replace(said=said, alarms=outside.alarms + self._new_alarms())

    def unsaved(self, waiting: PromptState) -> tuple[str, ...]:
        """Returns the sentence that says that a waiting offer or question is dropped, if any."""
        if waiting.inquiry:
            return ("The line that was asked about is not entered.",)
        if waiting.asking:
            return ("The cards were not given, so nothing is entered.",)
        return ("The offer was not saved.",) if waiting.offer else ()

    def drop(self) -> Response:
        """Cancels any pending offer or question, as Esc does.

        Without the question "Which card", its line stands refused, and may still be allowed.
        """
        waiting = self.prompt_state
        if waiting.inquiry:
            self.prompt_state = waiting._replace(inquiry=None)
            return Response(refusal=waiting.inquiry.refusal, prompt_state=self.prompt_state)
        self.prompt_state = PromptState()
        return Response(self.unsaved(waiting), refusal=self.session.fault)

    def read_back(self, typed: str) -> str:
        """Describes what Enter would do with this text, or returns "".

        It reveals no hidden card.
        """
        meaning = meaning_of(self.session, typed.strip(), self.prompt_state, person=self.person)
        if self.prompt_state.inquiry and (
            answer := answer_in(self.session, typed.strip(), meaning)
        ):
            return f"The card is {answer.label}" if isinstance(answer, Card) else answer.message
        return read_back(self.session, meaning, typed.strip())

    def next_words(self, earlier: list[str]) -> list[str]:
        """Returns the words that Tab may complete, after these earlier ones."""
        if earlier and fold(earlier[0]) == "fix":
            return completion.words_after_fix(self.session)
        words = completion.next_words(self.session, earlier)
        return words if earlier else [*words, *commands.COMMANDS]

    def notice_outside_change(self) -> Response | None:
        known, self.session = self.session, self._live.catch_up()
        alarms = self._new_alarms()
        if self.session is known:
            return Response(alarms=alarms) if alarms else None
        said = receipts.changed_from_outside(known, self.session)
        waiting, self.prompt_state = self.prompt_state, PromptState()
        return Response((said, *self.unsaved(waiting)), alarms, refusal=self.session.fault)

    def _new_alarms(self) -> tuple[str, ...]:
        alarms, self._live.alarms = tuple(self._live.alarms), []
        if alarms:
            self.all_alarms += alarms
            resuming.remember(self._file.target)
        return alarms

    def _carry_out(self, meaning: Meaning, typed: str) -> Response:
        try:
            return self._offer(meaning, typed) if isinstance(meaning, Offer) else self._do(meaning)
        except Refusal as refusal:
            return self._refused(meaning, typed, refusal)

    def _answered(self, inquiry: Inquiry, answer: Card | Refusal) -> Response:
        """Takes an answer to "Which card". After a bad one, the same question is still open."""
        waiting = self.prompt_state
        try:
            if isinstance(answer, Refusal):
                raise answer
            outcome = after_answer(self.session, inquiry, answer)
            if isinstance(outcome, CardsMended):
                # The refused line is entered now, so it must not come back to the prompt.
                return self._do(Correction(outcome))._replace(keep="")
        except Refusal as refusal:
            return Response(refusal=refusal, proposal=inquiry.question, prompt_state=waiting)
        if isinstance(outcome, Inquiry):
            return _asking(outcome, waiting)
        now = after_refusal(waiting, self.session, Entries(inquiry.line), "", outcome)
        return Response(refusal=outcome, prompt_state=now._replace(refused=waiting.refused))

    def _do(self, meaning: Command | Correction | Entries | PredictedRefusal | Refusal) -> Response:
        match meaning:
            case Refusal():
                raise meaning
            case Entries(entries):
                change = self._file.change(lambda now: replay.with_entries(now, *entries))
                return self._changed(change)
            case Correction():
                return self._changed(self._file.correct(meaning))
            case PredictedRefusal(_, refusal):
                raise refusal
            case Command():
                return self._run(meaning)

    def _offer(self, offer: Offer, typed: str) -> Response:
        if offer.meant == UNDO:
            undo.next_undo(self.session)
        elif offer.meant == Command(CommandName.REDO):
            undo.next_redo(self.session)
        what = read_back(self.session, offer.meant, typed) or line_for(self.session, offer)
        return Response(
            tuple(filter(None, [offer.remark])),
            proposal=f"Enter takes it as: {what}" + ("" if what[-1] in ".?" else "."),
            keep=typed,
            prompt_state=PromptState(offer=offer, offered_for=typed),
        )

    def _run(self, command: Command) -> Response:
        file, prompt_state = self._file, self.prompt_state
        unasked = Response(prompt_state=prompt_state._replace(asking="", offer=None))
        match command.name:
            case CommandName.NOTHING if prompt_state.asking or prompt_state.offer:
                return unasked
            case CommandName.NOTHING:
                return unasked._replace(refusal=self.session.fault)
            case CommandName.UNDO:
                return self._changed(file.undo())
            case CommandName.REDO:
                return self._changed(file.redo())
            case CommandName.ALLOW:
                return self._allow()
            case CommandName.REMATCH:
                return self._rematch()
            case CommandName.EXPORT:
                said = lookups.export(self.path, self.session, " ".join(command.words))
                return unasked._replace(said=said)
            case CommandName.STATUS:
                return unasked._replace(shows_table=True)
            case CommandName.HOW_THINGS_STAND:
                said = tuple(how_things_stand(self.session))
                return unasked._replace(said=said, is_answer=True)
            case CommandName.QUIT:
                return Response(leave=True, prompt_state=prompt_state)
            case _:
                page = tuple(lookups.page_for(command, self.session, self.path, person=self.person))
                return unasked._replace(page=page, page_from_end=command.name is CommandName.LOG)

    def _changed(self, change: Change) -> Response:
        """Returns the response to a saved change. It may put a refused line back at the prompt."""
        self._live.note(change)
        self.session, refused = change.after, self.prompt_state.refused
        return Response(
            receipt=receipts.receipt_for(change),
            lesson=receipts.lesson_of(change),
            keep=refused.typed if refused and self.person and comes_back(refused, change) else "",
        )

    def _refused(self, meaning: Meaning, typed: str, refusal: Refusal) -> Response:
        """Returns the response to a refusal. It may instead ask about the cards."""
        meant = meaning.meant if isinstance(meaning, PredictedRefusal) else meaning
        if asking := cards_to_ask_for(self.session, meant, refusal):
            prompt_state = self.prompt_state._replace(asking=asking, offer=None, waiver=None)
            return Response(("Which cards were turned over?",), prompt_state=prompt_state)
        prompt_state = after_refusal(self.prompt_state, self.session, meant, typed, refusal)
        if self.person and (inquiry := inquiry_into(self.session, meaning, typed, refusal)):
            return _asking(inquiry, prompt_state)
        return Response(refusal=refusal, keep=typed, prompt_state=prompt_state)

    def _allow(self) -> Response:
        prompt_state = self.prompt_state
        if isinstance(prompt_state.waiver, Entries):
            return self._do(prompt_state.waiver)._replace(keep="")
        if prompt_state.waiver:
            return self._do(prompt_state.waiver)
        refusal = Refusal(
            Code.NOTHING_TO_CHANGE,
            "`allow` alone lets the line just refused stand, if its refusal offered that.",
        )
        prompt_state = prompt_state._replace(offer=None)
        kept = prompt_state.refused.typed if prompt_state.refused else ""
        return Response(refusal=refusal, keep=kept, prompt_state=prompt_state)

    def _rematch(self) -> Response:
        old, settings = self.path, self.session.rematch()
        path = setup.dated_name(settings, os.path.dirname(old))
        SessionFile(path).create(begin(settings))
        self._sit_at(path)
        self.is_rematch = True
        return Response((f"A rematch, in {path}. The last match stays in {old}.",))


def _asking(inquiry: Inquiry, prompt_state: PromptState) -> Response:
    waiting = prompt_state._replace(asking="", inquiry=inquiry)
    return Response(proposal=inquiry.question, prompt_state=waiting)
