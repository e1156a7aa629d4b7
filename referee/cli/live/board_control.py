"""The prompt_toolkit control that draws everything above the prompt."""

from collections.abc import Callable

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import UIContent, UIControl
from prompt_toolkit.utils import get_cwidth

from referee.base.width import columns
from referee.cli import terminal
from referee.cli.live.live_board import live_board
from referee.cli.live.table import LiveTable, Response
from referee.cli.render import layout, page
from referee.cli.render.styled import INKS, Ink, Line, Style, line, wrap

_MOST_LINES_READ_BACK = 3


class BoardControl(UIControl):
    """Draws the board or a page. The layout is cached, as typing changes only the last lines."""

    def __init__(self, table: LiveTable, typed: Callable[[], str]) -> None:
        self._table = table
        self._typed = typed
        self._colour = terminal.wants_colour()
        self.show(Response(refusal=table.session.fault))

    def show(self, response: Response) -> None:
        self.response = response
        self._board = live_board(self._table, response)
        self._scrolled: int | None = None
        self._layouts: dict[tuple[int, int, int], tuple[list[Line], int]] = {}
        self._pages: dict[int, list[Line]] = {}

    def scroll(self, lines: int) -> None:
        if self._scrolled is not None:
            self._scrolled += lines

    def create_content(self, width: int, height: int) -> UIContent:
        lines = self.lines(width, height)
        return UIContent(lambda n: self._styled(lines[n]), line_count=len(lines), show_cursor=False)

    def lines(self, width: int, height: int) -> list[Line]:
        """Returns the lines to draw, narrowed if prompt_toolkit overestimates an emoji's width."""
        lines = self._lines(width, height)
        texts = ("".join(text for _, text in spans) for spans in lines)
        excess = max((get_cwidth(text) - columns(text) for text in texts), default=0)
        return self._lines(max(width - excess, width // 2), height) if excess > 0 else lines

    def _lines(self, width: int, height: int) -> list[Line]:
        """Returns the screen's lines. While a line is typed, its meaning replaces the hints."""
        typed = self._typed()
        said = typed and self._table.read_back(typed)
        read_back = wrap([line(said, "bold")], width)[:_MOST_LINES_READ_BACK] if said else []
        if self.response.page:
            lines, foot = self._page(width, height), 1
        else:
            lines, foot = self._layout(width, height, 1)
            if len(read_back) > foot:
                lines, foot = self._layout(width, height, len(read_back))
        if not (read_back and foot):
            return lines
        return [*lines[:-foot], *([] for _ in range(foot - len(read_back))), *read_back[:foot]]

    def _layout(self, width: int, height: int, foot: int) -> tuple[list[Line], int]:
        if (width, height, foot) not in self._layouts:
            self._layouts[width, height, foot] = layout.table_layout(
                self._board, width, height, foot
            )
        return self._layouts[width, height, foot]

    def _page(self, width: int, height: int) -> list[Line]:
        if width not in self._pages:
            blocks = (*self.response.alarms, *self.response.said, *self.response.page)
            self._pages[width] = wrap(page.draw(blocks, width), width)
        lines = self._pages[width]
        if self._scrolled is None:
            self._scrolled = len(lines) if self.response.page_from_end else 0
        self._scrolled = max(0, min(self._scrolled, len(lines) - height + 1))
        return layout.page_layout(lines, self._scrolled, width, height)

    def _styled(self, spans: Line) -> StyleAndTextTuples:
        suits = self._table.session.suits
        return [
            (self._style(style), terminal.writable(text, suits)) for style, text in spans if text
        ]

    def _style(self, style: Style) -> str:
        if isinstance(style, Ink):
            return INKS[style.colour][1] if self._colour and style.colour in INKS else ""
        if style == "alert":
            return "ansired" if self._colour else "bold"
        return style
