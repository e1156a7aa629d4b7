"""The matches that the live table has opened, kept in the user's application folder.

This is a convenience, so no failure here stops play.
"""

import json
import os
from contextlib import suppress

import click

from referee.base import disk
from referee.base.refusal import Refusal

_MOST_REMEMBERED = 30


def _list_file() -> str:
    return os.path.join(click.get_app_dir("referee"), "recent.json")


def recall() -> list[str]:
    """Those that are still there, the latest first."""
    with suppress(Refusal, ValueError, TypeError, RecursionError):
        if os.path.isfile(_list_file()):
            paths = json.loads(disk.read_bytes(_list_file()))
            return [path for path in paths if isinstance(path, str) and os.path.isfile(path)]
    return []


def remember(path: str) -> None:
    known = recall()
    if known[:1] != [path]:
        paths = list(dict.fromkeys([path, *known]))[:_MOST_REMEMBERED]
        with suppress(OSError):
            os.makedirs(os.path.dirname(_list_file()), exist_ok=True)
            disk.write_whole(_list_file(), [json.dumps(paths, indent=2).encode()])
