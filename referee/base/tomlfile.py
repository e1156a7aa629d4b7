"""Reads TOML that a person may have edited, with size limits and helpful error messages."""

import codecs
import io
import re
import tomllib
import unicodedata
from collections.abc import Collection, Mapping
from datetime import date, datetime
from typing import Any, TypeVar

from referee.base import limits
from referee.base.refusal import bad_file
from referee.base.text import british, listed, quoted, suggestion

T = TypeVar("T")
Document = dict[str, Any]

_KINDS = {
    bool: "true or false, without quotes",
    date: "a date or time such as 2026-03-14T19:30:00, without quotes",
    datetime: "a time such as 2026-03-14T19:30:00, without quotes",
    dict: "a table",
    int: "a whole number, without quotes",
    list: "a list in [square brackets]",
    str: 'text in "quotes"',
}
# A comment, a string of any of the four kinds, or a character that gives a document its shape.
_TOKEN = (
    r"""#.*|"{3}(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}|'{3}(?:[^']++|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|([][{=,.\n])"""
)
_HARMLESS_DOTS = 500
_TOO_DEEP = f"It is nested more than {limits.NESTING} levels deep."
_TOO_LARGE = "It holds a number that is too large."


def parse(data: bytes) -> Document:
    """Parses UTF-8 TOML. Raises Refusal if it is invalid or exceeds a limit."""
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise bad_file(f"It is not UTF-8 text (line {line}). Save it again as UTF-8.") from error
    check_limits(text)
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise bad_file(f"It is not valid TOML: {error}.{_culprit(text, str(error))}") from error
    except RecursionError as error:
        raise bad_file(_TOO_DEEP) from error
    except ValueError as error:
        raise bad_file(_TOO_LARGE) from error
    _check_bounds(document, depth=0)
    return document


def has_own_layout(data: bytes, document: Document) -> bool:
    """Returns whether a file has comments or spacing that writing its document would lose."""
    import tomli_w

    plain = data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    return plain != tomli_w.dumps(document).encode()


def _may_exceed_limits(text: str) -> bool:
    """Returns False if a quick count of punctuation shows that the text is within the limits."""
    marks, values = sum(map(text.count, "[{=.")), text.count(",")
    return text.count(".") > _HARMLESS_DOTS or marks > limits.KEYS or values > limits.VALUES


def check_limits(text: str) -> None:
    """Raises Refusal if the TOML has too many keys or values, or is nested too deeply.

    This runs before tomllib, which spends a kilobyte on each key and is slow on dotted keys.
    """
    if not _may_exceed_limits(text):
        return
    keys = values = dots = 0
    for token in re.finditer(_TOKEN, text):
        if not (mark := token[1]):
            continue
        dots = dots + 1 if mark == "." else 0
        if mark == ",":
            values += 1
        elif mark in "[{=.":
            keys += 1
        if dots > limits.NESTING:
            raise bad_file(_TOO_DEEP)
        if keys > limits.KEYS or values > limits.VALUES:
            raise bad_file(
                f"It holds more than {limits.KEYS:,} keys and tables, or more than "
                f"{limits.VALUES:,} values in lists."
            )


def _culprit(text: str, complaint: str) -> str:
    """Returns a sentence that names the character at which tomllib stopped, or "".

    A curly quotation mark or an unusual space is hard to see in an editor.
    """
    if "\0" in text:
        return " It may be UTF-16: save it again as UTF-8."
    place = re.search(r"line (\d+), column (\d+)\)$", complaint)
    character = place and text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1]
    name = character and not character.isalnum() and unicodedata.name(character, "")
    return f" The character there is: {name.lower()}." if name else ""


def _check_bounds(value: object, depth: int) -> None:
    if depth > limits.NESTING:
        raise bad_file(_TOO_DEEP)
    if isinstance(value, int) and value.bit_length() > 64:
        raise bad_file(_TOO_LARGE)
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            if not isinstance(item, str):
                _check_bounds(item, depth + 1)


def expect(value: object, kind: type[T], what: str) -> T:
    """Returns the value if it has this type. Otherwise raises Refusal, calling the value `what`."""
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise bad_file(f"{what} must be {_KINDS[kind]}.")
    return value


class TomlTable:
    """A TOML table whose values are type-checked as they are read.

    Creating one raises Refusal if the table has a key that is not among `keys`.
    """

    def __init__(self, values: Mapping[str, object], keys: Collection[str], where: str = ""):
        self.values: dict[str, object] = {}
        self._where = f" in {where}" if where else ""
        for written, value in values.items():
            key = british(written)
            if key not in keys:
                hint = suggestion(written, keys) or f" The keys are {listed(keys)}."
                raise bad_file(f"Unknown key {quoted(written)}{self._where}.{hint}")
            if key in self.values:
                raise bad_file(f"The key {quoted(key)}{self._where} is given twice.")
            self.values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """Returns the key's value, or the default.

        Raises Refusal if the value has the wrong type, or is missing and there is no default.
        """
        if key in self.values:
            return expect(self.values[key], kind, f"{quoted(key)}{self._where}")
        if default is None:
            raise bad_file(f"The key {quoted(key)} is missing{self._where}.")
        return default

    def texts(self, key: str, default: list[str] | None = None) -> list[str]:
        what = f"Each item of {quoted(key)}{self._where}"
        return [expect(item, str, what) for item in self.get(key, list, default)]
