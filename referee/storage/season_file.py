"""A season's file: the paths and options of a club's weekly job."""

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import PurePath
from typing import NamedTuple

from referee.base import disk, paths, tomlfile
from referee.base.refusal import Refusal, bad_file
from referee.base.text import quoted
from referee.base.tomlfile import TomlTable
from referee.session.dates import day_of


class Season(NamedTuple):
    """The fields are named as the options are. One that is not given is empty."""

    paths: Sequence[str] = ()
    title: str | None = None
    since: date | None = None
    until: date | None = None
    alias: Sequence[str] = ()
    columns: str | None = None
    tab: Sequence[str] = ()
    rank_by: str | None = None

    def given(self) -> tomlfile.Document:
        return {key: value for key, value in self._asdict().items() if value}


def is_season(path: str) -> bool:
    with suppress(Refusal):
        data = disk.read_bytes(path) if os.path.isfile(path) else b""
        return b"[season]" in data and "season" in tomlfile.parse(data)
    return False


def read(path: str) -> Season:
    document = TomlTable(tomlfile.parse(disk.read_bytes(path)), ["season"])
    table = TomlTable(document.get("season", dict), Season._fields, "[season]")
    folder = os.path.dirname(paths.resolve(path))
    files = [
        paths.shortened(os.path.normpath(os.path.join(folder, p))) for p in table.texts("paths")
    ]
    if missing := [file for file in files if not os.path.exists(file)]:
        raise bad_file(f"It names {quoted(missing[0])}, which is not there.")
    if not files:
        raise bad_file('Its "paths" are empty.')
    since, until = (day_of(table.get(k, date)) if k in table else None for k in ("since", "until"))
    title, columns, rank_by = (table.get(key, str, "") for key in ("title", "columns", "rank_by"))
    alias, tab = table.texts("alias", []), table.texts("tab", [])
    return Season(files, title, since, until, alias, columns, tab, rank_by)


def check_can_be_saved(path: str) -> None:
    paths.check_names_a_file(path)
    if os.path.lexists(path) and not is_season(path):
        raise bad_file("It exists and is no season's file, so it is never overwritten.")


def save(path: str, season: Season) -> None:
    import tomli_w

    target = paths.resolve(path)
    relative = (os.path.relpath(paths.resolve(p), os.path.dirname(target)) for p in season.paths)
    season = season._replace(paths=[PurePath(each).as_posix() for each in relative])
    with disk.refusing_os_errors("written"):
        disk.write_atomically(
            target, [tomli_w.dumps({"season": season.given()}).encode()], like=target
        )
