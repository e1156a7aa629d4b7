"""Helpers for comparing typed text, and for wording messages."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

# An object of the JSON that commands print.
Json = dict[str, Any]

# Control characters, line separators, direction overrides, and bytes that were not text.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
# A message quotes only this much of what was typed, so that it fits a line or two.
_LONGEST_QUOTE = 60
NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth"),
    *("sixth", "seventh", "eighth", "ninth", "tenth"),
)


def fold(text: str) -> str:
    """Normalises text for comparison, ignoring letter case, character width and Unicode form."""
    if text.isascii():
        return text.lower()
    without_emoji_style = text.replace("\ufe0f", "").replace("\ufe0e", "")
    return unicodedata.normalize("NFKC", without_emoji_style).casefold()


def british(word: str) -> str:
    return {"color": "colour", "colors": "colours"}.get(word, word)


def keyword(text: str) -> str:
    """Normalises a typed keyword: trimmed, in lower case, and with "color" spelled "colour".

    Use it before comparing with a fixed list of words.
    """
    return british(fold(text.strip()))


def tidy(text: str) -> str:
    """Trims the text, collapses runs of spaces, and composes accents (Unicode NFC)."""
    return unicodedata.normalize("NFC", re.sub("[ \xa0\u3000]+", " ", text.strip()))


def printable(text: str) -> str:
    """Replaces control characters, so that printing the text cannot disturb a terminal."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: " " if found[0] in "\t\n\r" else "\ufffd", text)


def is_printable(text: str) -> bool:
    return printable(text) == text


def quoted(text: str) -> str:
    """Puts the text in quotation marks, and shortens it if it is long."""
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[: _LONGEST_QUOTE - 3]}..."'


def counted(number: int, noun: str, plural: str = "") -> str:
    """Returns the number with its noun, such as "1 hand" or "3 hands".

    Give the `plural` if it is not the noun plus "s".
    """
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    """Returns "first" to "tenth" in words, and larger ordinals in figures, such as "21st".

    The number must be at least 1.
    """
    if number <= len(ORDINALS):
        return ORDINALS[number - 1]
    return nth(number)


def nth(number: int) -> str:
    last_digit = 0 if number % 100 in (11, 12, 13) else number % 10
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(last_digit, "th")


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Joins the items as in "Ann, Bob and Cy". There must be at least one."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def rows_named(numbers: Sequence[int]) -> str:
    """Names a sheet's rows with runs shortened, as in "rows 2, 3 and 7 to 12".

    The numbers must ascend, and there must be at least one.
    """
    parts: list[object] = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"row{'s' * (len(numbers) > 1)} {listed(parts)}"


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """Returns the known word that is most like `word`, or None if none is close enough."""
    import difflib

    return next(
        iter(difflib.get_close_matches(fold(word)[:_LONGEST_QUOTE], list(known), 1, likeness)), None
    )


def common_prefix_suffix(one: Sequence[str], other: Sequence[str]) -> tuple[int, int]:
    """Returns the lengths of the common prefix and common suffix of two lists, without overlap."""

    def alike(some: Sequence[str], others: Sequence[str]) -> int:
        differing = (n for n, (a, b) in enumerate(zip(some, others, strict=False)) if a != b)
        return next(differing, min(len(some), len(others)))

    start = alike(one, other)
    return start, alike(one[start:][::-1], other[start:][::-1])


def single_deletions(word: str) -> set[str]:
    """Returns the word and each variant of it with one letter removed.

    Two words that differ by one typo share a member of these sets.
    """
    return {word, *(word[:n] + word[n + 1 :] for n in range(len(word)))}


def suggestion(word: str, known: Iterable[str]) -> str:
    """Returns ' Did you mean "x"?' for the known word nearest to a misspelt one, or ""."""
    return f' Did you mean "{near}"?' if (near := nearest(word, known)) else ""
