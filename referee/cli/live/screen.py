"""The full-screen table. It runs on the alternate screen and keeps no history of typed lines."""

import asyncio
from contextlib import suppress

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_completions
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    BufferControl,
    CompletionsMenu,
    Float,
    FloatContainer,
    HSplit,
    Layout,
    UIContent,
    UIControl,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput

from referee.base.refusal import Refusal
from referee.cli import terminal
from referee.cli.completion import starting_with
from referee.cli.live import commands, layout
from referee.cli.live.interpreter import Interpreter, Response
from referee.cli.render.styled import INKS, Line, wrap

_WATCH_SECONDS = 0.5
_SCROLLING = {"up": -1, "down": 1, "pageup": -15, "pagedown": 15}


class Screen:
    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter = interpreter
        self._board = _Board(interpreter)
        self._buffer = Buffer(multiline=False, history=DummyHistory())
        prompt = BufferControl(self._buffer, input_processors=[BeforeInput(self._prompt)])
        body = HSplit([Window(self._board), Window(prompt, height=1)])
        menu = Float(CompletionsMenu(max_height=8), xcursor=True, ycursor=True)
        self.application: Application[None] = Application(
            Layout(FloatContainer(body, [menu])),
            key_bindings=self._keys(),
            full_screen=True,
            include_default_pygments_style=False,
        )
        self.application.ttimeoutlen = 0.05

    def run(self) -> None:
        with suppress(EOFError):
            self.application.run(pre_run=self._start_watching)

    def _start_watching(self) -> None:
        self.application.create_background_task(self._watch())

    def _prompt(self) -> str:
        return f"{self._interpreter.asking or ''}> "

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("enter")
        def submit(event: KeyPressEvent) -> None:
            self._submit(self._buffer.text)

        @keys.add("tab", filter=~has_completions)
        def complete(event: KeyPressEvent) -> None:
            self._complete()

        @keys.add("<bracketed-paste>")
        def paste(event: KeyPressEvent) -> None:
            """Pasted lines are entered one by one, as far as the first refusal."""
            *whole_lines, rest = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
            for pasted in whole_lines:
                self._submit(self._buffer.text + pasted)
                if self._board.answer.refusal or self._board.answer.leave:
                    return
            self._buffer.insert_text(rest)

        @keys.add("escape", eager=True)
        def clear(event: KeyPressEvent) -> None:
            self._submit("")

        @keys.add("c-c")
        @keys.add("c-d")
        @keys.add("<sigint>")
        def leave(event: KeyPressEvent) -> None:
            event.app.exit()

        def scroll(event: KeyPressEvent) -> None:
            self._board.scroll(_SCROLLING[event.key_sequence[0].key])

        for key in _SCROLLING:
            keys.add(key, filter=~has_completions)(scroll)
        return keys

    def _submit(self, typed: str) -> None:
        answer = self._interpreter.submit(
            self._without_refused_line(terminal.whole_characters(typed))
        )
        if answer.leave:
            self.application.exit()
        self._board.show(answer)
        self._buffer.reset(Document(answer.keep))

    def _complete(self) -> None:
        """At once: prompt_toolkit completes in the background, which fast typing outruns."""
        document = self._buffer.document
        *earlier, begun = document.text_before_cursor.split(" ")
        words = starting_with(begun, self._interpreter.next_words(list(filter(None, earlier))))
        completions = [Completion(word, start_position=-len(begun)) for word in words]
        if len(completions) == 1:
            self._buffer.apply_completion(completions[0])
        elif completions:
            self._buffer.complete_state = CompletionState(document, completions)
            self._buffer.complete_next()

    def _without_refused_line(self, typed: str) -> str:
        """A command such as `allow`, typed on after the line left in place, is meant alone."""
        added = typed.removeprefix(self._board.answer.keep)
        return added if commands.named_by(added) else typed

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            try:
                answer = self._interpreter.notice_outside_change()
            except Refusal:
                # An editor may be halfway through saving. A lasting fault refuses the next entry.
                continue
            if answer:
                self._board.show(answer)
                self.application.invalidate()


class _Board(UIControl):
    """All that is above the prompt. It is laid out again only when the answer or size changes."""

    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter = interpreter
        self._colour = terminal.wants_colour()
        self.show(Response(refusal=interpreter.session.fault))

    def show(self, answer: Response) -> None:
        self.answer = answer
        self._scrolled: int | None = None
        self._drawn: dict[tuple[int, int], list[StyleAndTextTuples]] = {}

    def scroll(self, lines: int) -> None:
        if self._scrolled is not None:
            self._scrolled += lines
            self._drawn = {}

    def create_content(self, width: int, height: int) -> UIContent:
        if (width, height) not in self._drawn:
            self._drawn[width, height] = [
                [(self._style(style), text) for style, text in spans if text]
                for spans in self._lay_out(width, height)
            ]
        lines = self._drawn[width, height]
        return UIContent(lines.__getitem__, line_count=len(lines), show_cursor=False)

    def _lay_out(self, width: int, height: int) -> list[Line]:
        if not self.answer.page:
            return layout.table_layout(self._interpreter, self.answer, width, height)
        page = wrap(self.answer.page, width)
        if self._scrolled is None:
            self._scrolled = len(page) if self.answer.page_from_end else 0
        self._scrolled = max(0, min(self._scrolled, len(page) - height + 1))
        return layout.page_layout(page, self._scrolled, height)

    def _style(self, style: str) -> str:
        if style in ("", "bold", "dim"):
            return style
        if style == "alert":
            return "ansired" if self._colour else "bold"
        ink = INKS.get(style.removeprefix("ink:"))
        return ink[1] if ink and self._colour else ""
