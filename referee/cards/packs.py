"""Finds and loads packs of cards. The built-in ones are ordinary pack files in `built_in/`."""

import os
import re
from functools import cache

from referee.base import disk, tomlfile
from referee.base.paths import FilePath
from referee.base.refusal import Code, Refusal, bad_file
from referee.base.text import british, fold, listed, nearest, quoted
from referee.cards.deck import Deck
from referee.cards.pack import Pack, with_a_sound_line

__all__ = ["BUILT_IN", "Deck", "Pack", "built_in", "built_in_path", "find", "standard"]

BUILT_IN = ("standard", "five-suit", "six-suit", "sixty")
_NEAREST = {"deck6": "six-suit", "wildsuit": "five-suit", "zeromod": "sixty", "kalosi": "sixty"}
_NEAREST |= {"6suit": "six-suit", "5suit": "five-suit", "60": "sixty"}


def built_in_path(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), "built_in", f"{name}.toml")


@cache
def built_in(name: str) -> Pack:
    return _read(built_in_path(name))


def standard() -> Pack:
    return built_in("standard")


def find(choice: FilePath | None) -> Pack | None:
    """Loads a built-in pack by name, or a pack file by path. Returns None if `choice` is None.

    Raises Refusal if there is no such pack, or it is faulty.
    """
    if choice is None:
        return None
    name_or_path = os.fspath(choice)
    if fold(name_or_path) in BUILT_IN:
        return built_in(fold(name_or_path))
    if not os.path.exists(name_or_path):
        raise Refusal(
            Code.BAD_CALL,
            f"{quoted(name_or_path)} is neither a file nor a built-in pack "
            f"({listed(BUILT_IN, 'or')}).{_nearest_built_in(name_or_path)}",
        )
    try:
        return _read(name_or_path)
    except Refusal as refusal:
        raise bad_file(f"The pack file {name_or_path}: {refusal.message}") from refusal


def _nearest_built_in(typed: str) -> str:
    known = _NEAREST | {name: name for name in BUILT_IN}
    near = nearest("".join(filter(str.isalnum, typed)), known)
    return f" The nearest is {known[near]}: check it against your cards." if near else ""


def _read(path: str) -> Pack:
    data = disk.read_bytes(path)
    try:
        description = tomlfile.parse(data)
    except Refusal as fault:
        raise with_a_sound_line(fault, _key_at_fault(data, fault)) from fault
    return Pack(description)


def _key_at_fault(data: bytes, fault: Refusal) -> str:
    """Returns the pack key in which a TOML syntax error most likely lies: the last before it."""
    place = re.search(r"line (\d+)", fault.message)
    before = b"\n".join(data.split(b"\n")[: int(place[1]) if place else None])
    keys = re.findall(rb"(?m)^[ \t\[]*+(name|ranks|values|suits|colou?rs|jokers)", before)
    return british(keys[-1].decode()) if keys else "name"
