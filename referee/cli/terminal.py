"""Reads standard input and writes standard output and error, whatever their encoding."""

import codecs
import errno
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import chain
from typing import TypeVar, cast

import click

from referee.base.text import printable
from referee.cards.card import Cards, Suit
from referee.cli.render.styled import INKS, Ink, Line, Style, line, wrap
from referee.reports.blocks import Block

T = TypeVar("T")

USUAL_WIDTH = 80
_BYTES_AT_ONCE = 1 << 16

_ASCII_FALLBACKS = dict(zip("♠♥♦♣┌┐└┘─│╔╗╚╝═║░·…", "SHDC++++-|####=#/|.", strict=True))


def prepare_streams() -> None:
    codecs.register_error("stand-in", _ascii_fallback)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand-in")
    if sys.platform == "win32" and wants_colour():
        import colorama

        colorama.just_fix_windows_console()


def abandon_output() -> None:
    """Discards all further output, so that Python does not fail again when it flushes on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


@contextmanager
def after_saving() -> Iterator[None]:
    """Ignores a failure to print, since a script that saw an error might enter the line twice."""
    try:
        yield
    except OSError as error:
        abandon_output()
        try:
            say(f"Saved, but the reply could not be written: {error.strerror or error}.", err=True)
        except OSError:
            os.dup2(sys.stdout.fileno(), sys.stderr.fileno())


def _ascii_fallback(error: UnicodeError) -> tuple[str, int]:
    """Replaces characters that the output cannot encode, such as ♠ with S.

    It is a codec handler.
    """
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_ASCII_FALLBACKS.get(character, "?") for character in lacking), error.end


def typed_lines() -> Iterator[str]:
    return chain.from_iterable(arriving_lines())


def arriving_lines() -> Iterator[list[str]]:
    """Yields the lines of standard input in batches, as they arrive. A pipe is read as UTF-8.

    A line that is far too long is cut short, and is still long enough to be refused.
    """
    if not sys.stdin:
        return
    stream = cast(io.BufferedIOBase, sys.stdin.buffer)
    encoding = sys.stdin.encoding if stdin_is_terminal() else "utf-8"
    decoder = codecs.getincrementaldecoder(encoding)("surrogateescape")
    unfinished, is_skipping = "", False
    while arrived := stream.read1(_BYTES_AT_ONCE):
        *whole, unfinished = re.split("\r\n?|\n", unfinished + decoder.decode(arrived))
        if is_skipping and whole:
            whole, is_skipping = whole[1:], False
        if len(unfinished) > _BYTES_AT_ONCE and not is_skipping:
            whole, is_skipping = [*whole, unfinished], True
        unfinished = "" if is_skipping else unfinished
        yield [each.lstrip("\ufeff").strip() for each in whole]
    if (last := unfinished + decoder.decode(b"", final=True)) and not is_skipping:
        yield [last.lstrip("\ufeff").strip()]


def join_surrogates(typed: str) -> str:
    """Joins UTF-16 surrogate pairs, which is how a Windows console delivers an emoji."""
    return typed.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def shell_quoted(word: str) -> str:
    """Quotes a word for pasting into a shell. On Windows it uses double quotes, for cmd."""
    import shlex

    quoted = shlex.quote(word)
    return (
        '"{}"'.format(word.replace('"', '""'))
        if sys.platform == "win32" and quoted != word
        else quoted
    )


def stdin_is_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()


def stdout_is_terminal() -> bool:
    return _terminal_columns() is not None


def _terminal_columns() -> int | None:
    """Returns the width of the terminal on standard output, or None if it is not a terminal.

    Windows' NUL device claims to be a terminal, but has no width.
    """
    with suppress(OSError):
        if sys.stdout and sys.stdout.isatty():
            return os.get_terminal_size(sys.stdout.fileno()).columns
    return None


def is_plain() -> bool:
    """Returns whether screen-reader output is on, by `--plain` or by REFEREE_PLAIN."""
    context = click.get_current_context(silent=True)
    is_set = click.BOOL.str_to_bool(os.environ.get("REFEREE_PLAIN", ""))
    return is_set or bool(context and context.meta.get("plain"))


def can_draw() -> bool:
    return stdout_is_terminal() and os.environ.get("TERM") != "dumb" and not is_plain()


def wants_colour() -> bool:
    return can_draw() and not os.environ.get("NO_COLOR")


def width() -> int:
    chosen = os.environ.get("COLUMNS", "")
    return (chosen.isdecimal() and int(chosen)) or _terminal_columns() or USUAL_WIDTH


def buffered(output: Iterable[T]) -> Iterable[T]:
    """Collects all the output first if it is for a terminal, to keep it off a progress bar."""
    return list(output) if stdout_is_terminal() else output


def show(lines: Iterable[Line], *, suits: Iterable[Suit] = (), err: bool = False) -> None:
    """Prints styled lines. They are wrapped to fit a terminal, and left whole for a pipe."""
    if stdout_is_terminal() and not is_plain():
        room = width()
        lines = (part for spans in lines for part in wrap([spans], room))
    render = _in_colour if wants_colour() else _plain
    for spans in lines:
        click.echo(writable(render(spans).rstrip(), suits), err=err)


def show_page(
    blocks: Iterable[Block], cards: Cards = (), names: Iterable[str] = (), *, err: bool = False
) -> None:
    """Prints the blocks: drawn, or as sentences for a screen reader.

    `cards` and `names` are those that the text may mention, so that cards can be spelled out.
    """
    if is_plain():
        from referee.cli.render import sentences

        show(map(line, sentences.said(blocks, cards, names)), err=err)
    else:
        from referee.cli.render import page

        suits = {card.suit for card in cards if card.suit}
        show(page.draw(blocks, width()), suits=suits, err=err)


def writable(text: str, suits: Iterable[Suit] = ()) -> str:
    """Returns the text with ASCII stand-ins for characters that the output cannot encode."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    if text.isascii() or encoding.lower() == "utf-8":
        return text
    for suit in suits:
        if suit.symbol.encode(encoding, "ignore").decode(encoding) != suit.symbol:
            text = text.replace(suit.symbol, suit.letter)
    return text.encode(encoding, "stand-in").decode(encoding)


def say(*sentences: str, err: bool = False) -> None:
    show(map(line, sentences), err=err)


def show_json(document: Mapping[str, object]) -> None:
    import json

    write([json.dumps(document), "\n"])


def write(pieces: Iterable[str]) -> None:
    """Writes text to standard output as UTF-8, with the line ends as they are."""
    if sys.stdout:
        sys.stdout.flush()
        for piece in pieces:
            sys.stdout.buffer.write(piece.encode())
        sys.stdout.buffer.flush()


def _plain(spans: Line) -> str:
    return printable("".join(text for _, text in spans))


def _in_colour(spans: Line) -> str:
    return "".join(_styled(style, printable(text)) for style, text in spans)


def _styled(style: Style, text: str) -> str:
    match style:
        case "bold":
            return click.style(text, bold=True)
        case "dim":
            return click.style(text, dim=True)
        case "alert":
            return click.style(text, fg="red")
        case Ink(colour) if colour in INKS:
            return click.style(text, fg=INKS[colour][0])
    return text
