"""The full-screen interface.

It uses the terminal's alternate screen and keeps no input history, so that cards typed earlier
cannot be looked up.
"""

import asyncio
import re
import signal
import sys
import time
from contextlib import suppress
from typing import NamedTuple

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_completions
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    BufferControl,
    CompletionsMenu,
    Dimension,
    Float,
    FloatContainer,
    HSplit,
    Layout,
    Window,
)

from referee.base.refusal import Refusal
from referee.cli import terminal
from referee.cli.completion import starting_with
from referee.cli.live.board_control import BoardControl
from referee.cli.live.table import LiveTable, Response
from referee.language.meanings import PromptState

_WATCH_SECONDS = 0.5
# Keys that follow each other more closely than this were pasted, or are one key such as Alt-Left.
_AT_ONCE_SECONDS = 0.05
# After this long without a key, a paste is over.
_END_OF_PASTE_SECONDS = 0.2
_SPLIT_KEY_SECONDS = 2.0
_REST_OF_A_KEY = r"\[[0-9;]*[A-Z~]|O[A-DFHMP-S]"
_SCROLLING = {"up": -1, "down": 1, "pageup": -15, "pagedown": 15}
_MOST_PROMPT_LINES = 3
# What the keypad sends if another program left it in application mode. prompt_toolkit knows none of
# these, and has no keys for characters, so they arrive as a key that no keyboard has.
_KEYPAD = {
    f"\x1bO{code}": typed
    for code, typed in zip("jklmnopqrstuvwxy", "*+,-./0123456789", strict=True)
}
ANSI_SEQUENCES.update({**dict.fromkeys(_KEYPAD, Keys.ControlF24), "\x1bOM": Keys.Enter})


class _Cleared(NamedTuple):
    """The state that Esc has just cleared, kept in case Esc was only the start of another key."""

    when: float
    line: Document
    was_offered: bool
    prompt_state: PromptState
    response: Response


class FullScreen:
    """The prompt_toolkit application, with its key bindings.

    A line that is put back at the prompt acts as if selected: typing replaces it, and other keys
    edit it.
    """

    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._buffer = Buffer(
            multiline=False,
            history=DummyHistory(),
            # Alt-Enter and Ctrl-O "accept" a line. True keeps it, since only Enter submits.
            accept_handler=lambda _: True,
            on_text_insert=lambda _: self._notice_split_key(),
        )
        self._cleared: _Cleared | None = None
        self._board = BoardControl(table, self._line_to_read_back)
        self._is_offered = self._was_offered = False
        self._deaf_until = 0.0
        prompt = Window(
            BufferControl(self._buffer),
            height=Dimension(min=1, max=_MOST_PROMPT_LINES),
            dont_extend_height=True,
            wrap_lines=True,
            get_line_prefix=lambda *_: f"{table.prompt_state.asking or ''}> ",
            style=lambda: "italic" if self._is_offered else "",
        )
        body = HSplit([Window(self._board), prompt])
        menu = Float(CompletionsMenu(max_height=8), xcursor=True, ycursor=True)
        self.application: Application[int] = Application(
            Layout(FloatContainer(body, [menu])),
            key_bindings=self._keys(),
            full_screen=True,
            include_default_pygments_style=False,
        )
        self.application.ttimeoutlen = self.application.timeoutlen = _AT_ONCE_SECONDS
        self.application.key_processor.before_key_press += self._before_each_key

    def run(self) -> int:
        """Runs until the players leave, and returns the exit status."""
        with suppress(EOFError):
            return self.application.run(pre_run=self._start)
        return 0

    def _start(self) -> None:
        self.application.create_background_task(self._watch())
        if sys.platform != "win32":
            for number in signal.SIGTERM, signal.SIGHUP:
                asyncio.get_running_loop().add_signal_handler(number, self._leave, 128 + number)

    def _leave(self, status: int = 0) -> None:
        if self.application.is_running and not self.application.is_done:
            self.application.exit(result=status)

    def _line_to_read_back(self) -> str:
        return "" if self._is_offered else terminal.join_surrogates(self._buffer.text)

    def _before_each_key(self, _: object) -> None:
        self._was_offered, self._is_offered = self._is_offered, False

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("enter")
        @keys.add("c-j")
        def submit(event: KeyPressEvent) -> None:
            waiting = event.app.key_processor.input_queue
            if self._submit(self._buffer.text).needs_an_answer and waiting:
                self._drop_rest_of_paste("".join(key.data for key in waiting))
                self._deaf_until = time.monotonic() + _END_OF_PASTE_SECONDS

        @keys.add(
            "<any>", filter=Condition(lambda: time.monotonic() < self._deaf_until), eager=True
        )
        def ignore(event: KeyPressEvent) -> None:
            """Discards the rest of a paste that the terminal sends as ordinary key presses."""
            self._deaf_until = time.monotonic() + _END_OF_PASTE_SECONDS
            self._is_offered = True

        @keys.add("<any>", filter=Condition(lambda: self._was_offered))
        def type_over(event: KeyPressEvent) -> None:
            if event.data.isprintable() or not event.data.isascii():
                self._type(event.data)

        @keys.add("<bracketed-paste>")
        def paste(event: KeyPressEvent) -> None:
            """Enters pasted lines one by one, and stops at the first refusal or offer."""
            lines = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
            for place, pasted in enumerate(lines, 1):
                self._type(pasted)
                if place < len(lines) and pasted.strip():
                    response = self._submit(self._buffer.text)
                    self._was_offered = self._is_offered
                    if response.needs_an_answer or response.leave:
                        self._drop_rest_of_paste("".join(lines[place:]))
                        break

        keys.add("tab", filter=~has_completions)(lambda event: self._complete())
        keys.add(Keys.ControlF24)(lambda event: self._type(_KEYPAD.get(event.data, "")))
        keys.add("escape")(self._clear)
        keys.add("c-z")(lambda event: event.app.suspend_to_background())
        for key in "c-c", "c-d", "<sigint>":
            keys.add(key)(lambda event: self._leave())
        for key in _SCROLLING:
            keys.add(key, filter=~has_completions)(self._scroll)
        return keys

    def _type(self, text: str) -> None:
        if self._was_offered and text[:1].strip():
            self._buffer.reset()
        self._is_offered = self._is_offered and not text
        self._buffer.insert_text(text)

    def _clear(self, event: KeyPressEvent) -> None:
        table, board = self._table, self._board
        self._cleared = _Cleared(
            time.monotonic(),
            self._buffer.document,
            self._was_offered,
            table.prompt_state,
            board.response,
        )
        self._show(table.drop())

    def _notice_split_key(self) -> None:
        """Puts the line back if Esc was only the start of another key, such as a slow arrow."""
        cleared = self._cleared
        is_recent = cleared and time.monotonic() < cleared.when + _SPLIT_KEY_SECONDS
        if cleared and is_recent and re.fullmatch(_REST_OF_A_KEY, self._buffer.text):
            self._table.prompt_state, self._is_offered = cleared.prompt_state, cleared.was_offered
            self._board.show(cleared.response)
            self._buffer.reset(cleared.line)

    def _scroll(self, event: KeyPressEvent) -> None:
        self._is_offered = self._was_offered
        self._board.scroll(_SCROLLING[event.key_sequence[0].key])

    def _submit(self, typed: str) -> Response:
        self._cleared = None
        return self._show(self._table.submit(terminal.join_surrogates(typed)))

    def _show(self, response: Response) -> Response:
        if response.leave:
            self._leave()
        self._board.show(response)
        self._buffer.reset(Document(response.keep))
        self._is_offered = bool(response.keep)
        return response

    def _drop_rest_of_paste(self, rest: str) -> None:
        if rest.strip():
            response = self._board.response
            said = (*response.said, "The rest of the paste was not entered.")
            self._board.show(response._replace(said=said))

    def _complete(self) -> None:
        """Completes the current word at once. prompt_toolkit's own way lags behind typing."""
        document = self._buffer.document
        *earlier, begun = document.text_before_cursor.split(" ")
        words = starting_with(begun, self._table.next_words(list(filter(None, earlier))))
        completions = [Completion(word, start_position=-len(begun)) for word in words]
        if len(completions) == 1:
            self._buffer.apply_completion(completions[0])
        elif completions:
            self._buffer.complete_state = CompletionState(document, completions)
            self._buffer.complete_next()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            try:
                response = self._table.notice_outside_change()
            except Refusal as refusal:
                response = Response(alarms=(refusal.message,))
            if response:
                self._board.show(response)
                self.application.invalidate()
