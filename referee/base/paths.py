"""From a path as it was typed to the one file that is then checked, read and written."""

import itertools
import os
from contextlib import suppress

from referee.base.refusal import bad_file

FilePath = str | os.PathLike[str]


def resolve(path: FilePath) -> str:
    """The file's real path, however it is spelled. A pipe or device keeps its name."""
    if "\0" in os.fspath(path):
        raise bad_file("Its name holds a null character.")
    return os.fspath(path) if is_stream(path) else os.path.realpath(path)


def check_names_a_file(path: FilePath) -> None:
    if os.path.basename(path) in ("", ".", "..") or os.path.isdir(path):
        raise bad_file("That is the name of a folder, not of a file.")


def is_stream(path: FilePath) -> bool:
    return os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))


def hidden_sibling(path: str, suffix: str) -> str:
    folder, name = os.path.split(path)
    return os.path.join(folder, f".{name}.{suffix}")


def expand_home(path: str) -> str:
    """Expands `~/`, which no Windows shell does, nor any shell after `=` or in a completion."""
    return os.path.expanduser(path) if path[:2] in ("~", "~/", f"~{os.sep}") else path


def matching(pattern: str) -> list[str]:
    """The files that `*.toml` means. Windows shells leave this to the program."""
    if os.path.lexists(pattern) or not ("*" in pattern or "?" in pattern):
        return [pattern]
    import glob

    return sorted(glob.glob(pattern.replace("[", "[[]"))) or [pattern]


def unused_name(stem: str, ending: str) -> str:
    names = (f"{stem}-{number}{ending}" for number in itertools.count(2))
    return next(
        name for name in itertools.chain([stem + ending], names) if not os.path.lexists(name)
    )


def shortened(path: str) -> str:
    """The path as a message gives it: without the working folder, if it lies there."""
    with suppress(OSError):
        return path.removeprefix(os.getcwd() + os.sep).removeprefix(os.curdir + os.sep)
    return path
