"""Helpers for file paths as users type them."""

import itertools
import os
from contextlib import suppress

from referee.base.refusal import bad_file

FilePath = str | os.PathLike[str]


def resolve(path: FilePath) -> str:
    """Returns the absolute path with symbolic links resolved. A pipe or device is left as given."""
    if "\0" in os.fspath(path):
        raise bad_file("Its name holds a null character.")
    return os.fspath(path) if is_stream(path) else os.path.realpath(path)


def check_names_a_file(path: FilePath) -> None:
    if os.path.basename(path) in ("", ".", "..") or os.path.isdir(path):
        raise bad_file("That is the name of a folder, not of a file.")


def is_stream(path: FilePath) -> bool:
    """Returns whether the path is a pipe or a device."""
    return os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))


def hidden_sibling(path: str, suffix: str) -> str:
    """Returns the path of a hidden file beside this one, such as ".match.toml.lock".

    The suffix has no leading dot.
    """
    folder, name = os.path.split(path)
    return os.path.join(folder, f".{name}.{suffix}")


def expand_home(path: str) -> str:
    """Expands a leading `~` to the home folder, for the shells and positions that do not."""
    return os.path.expanduser(path) if path[:2] in ("~", "~/", f"~{os.sep}") else path


def matching(pattern: str) -> list[str]:
    """Expands a wildcard such as `*.toml`, since Windows shells leave that to the program.

    If nothing matches, returns the pattern itself as the only item.
    """
    if os.path.lexists(pattern) or not ("*" in pattern or "?" in pattern):
        return [pattern]
    import glob

    return sorted(glob.glob(pattern.replace("[", "[[]"))) or [pattern]


def unused_name(stem: str, ending: str) -> str:
    """Returns a file name that is free: "stem.html", or else "stem-2.html", and so on."""
    names = (f"{stem}-{number}{ending}" for number in itertools.count(2))
    return next(
        name for name in itertools.chain([stem + ending], names) if not os.path.lexists(name)
    )


def shortened(path: str) -> str:
    """Returns the path without the current folder in front, for use in a message."""
    with suppress(OSError):
        return path.removeprefix(os.getcwd() + os.sep).removeprefix(os.curdir + os.sep)
    return path


def is_named_like_a_sheet(path: str) -> bool:
    return path.lower().endswith((".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"))
