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
    """Raises Refusal if `path` is read-only, or holds anything other than a season."""
    paths.check_names_a_file(path)
    disk.check_folder_is_writable(paths.resolve(path))
    if os.path.lexists(path):
        if not is_season(path):
            raise bad_file("It exists and is no season's file, so it is never overwritten.")
        disk.check_writable(path)


def save(path: str, season: Season) -> list[str]:
    """Writes the season's file, and returns the notice of any copy that it kept of the old one."""
    import tomli_w

    from referee.storage.export_file import keep_old_version, notice_of_copy

    target = paths.resolve(path)
    table = season._replace(paths=[_as_stored(each, target) for each in season.paths]).given()
    with disk.refusing_os_errors("written"):
        loses_something = os.path.exists(target) and not _is_kept_in(table, disk.read_bytes(target))
        copy = keep_old_version(target) if loses_something else None
        disk.write_atomically(target, [tomli_w.dumps({"season": table}).encode()], like=target)
    return notice_of_copy(path, copy)


def _as_stored(path: str, season_file: str) -> str:
    """Returns the path relative to the season's file, or in full if it is on another drive."""
    path = paths.resolve(path)
    with suppress(ValueError):
        path = os.path.relpath(path, os.path.dirname(season_file))
    return PurePath(path).as_posix()


def _is_kept_in(table: tomlfile.Document, old_file: bytes) -> bool:
    """Returns whether the new table has every value of the old file, which has no comments."""
    old = tomlfile.parse(old_file)
    if list(old) != ["season"] or tomlfile.has_own_layout(old_file, old):
        return False
    return isinstance(old["season"], dict) and all(
        all(item in table[key] for item in value)
        if isinstance(value, list) and isinstance(table.get(key), list | tuple)
        else value == table.get(key)
        for key, value in old["season"].items()
    )
