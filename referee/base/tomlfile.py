"""Reading TOML that a person may have written, for session files and pack files alike."""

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
    """Whether the text needs a closer look, by a quick count that includes its strings."""
    marks, values = sum(map(text.count, "[{=.")), text.count(",")
    return text.count(".") > _HARMLESS_DOTS or marks > limits.KEYS or values > limits.VALUES


def check_limits(text: str) -> None:
    """Refuses too many keys or dots: tomllib spends a kilobyte a key, and is slow on dots."""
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
    """Names the character that tomllib stopped at: a curly quote or odd space is hard to see."""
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
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise bad_file(f"{what} must be {_KINDS[kind]}.")
    return value


class TomlTable:
    """One TOML table that holds no key but the known ones, each of a checked type."""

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
        """The key's value. Without a default, the key is required."""
        if key in self.values:
            return expect(self.values[key], kind, f"{quoted(key)}{self._where}")
        if default is None:
            raise bad_file(f"The key {quoted(key)} is missing{self._where}.")
        return default

    def texts(self, key: str, default: list[str] | None = None) -> list[str]:
        what = f"Each item of {quoted(key)}{self._where}"
        return [expect(item, str, what) for item in self.get(key, list, default)]
