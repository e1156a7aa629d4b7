"""Packs of cards: the built-in ones are TOML files in this folder, read like anybody's own."""

import os
from functools import cache

from referee.base import disk, tomlfile
from referee.base.paths import FilePath
from referee.base.refusal import Code, Refusal, bad_file
from referee.base.text import fold, listed, quoted
from referee.cards.deck import Deck
from referee.cards.pack import Pack

__all__ = ["BUILT_IN", "Deck", "Pack", "built_in", "built_in_path", "find", "standard"]

BUILT_IN = ("standard", "five-suit", "six-suit", "sixty")


def built_in_path(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), "built_in", f"{name}.toml")


@cache
def built_in(name: str) -> Pack:
    return _read(built_in_path(name))


def standard() -> Pack:
    return built_in("standard")


def find(choice: FilePath | None) -> Pack | None:
    """The pack chosen by name or by path, if one was chosen."""
    if choice is None:
        return None
    name_or_path = os.fspath(choice)
    if fold(name_or_path) in BUILT_IN:
        return built_in(fold(name_or_path))
    if not os.path.exists(name_or_path):
        raise Refusal(
            Code.BAD_CALL,
            f"{quoted(name_or_path)} is neither a file nor a built-in pack "
            f"({listed(BUILT_IN, 'or')}).",
        )
    try:
        return _read(name_or_path)
    except Refusal as refusal:
        raise bad_file(f"The pack file {name_or_path}: {refusal.message}") from refusal


def _read(path: str) -> Pack:
    return Pack(tomlfile.parse(disk.read_bytes(path)))
