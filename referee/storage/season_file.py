"""Reads and writes a season's file, which stores the paths and options given with `--save`."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import PurePath
from typing import NamedTuple

from referee.base import disk, paths, tomlfile
from referee.base.refusal import Refusal, bad_file
from referee.base.text import quoted
from referee.base.tomlfile import TomlTable, expect
from referee.session.dates import day_of


class Season(NamedTuple):
    """The paths and options of a season. A field is empty if its option was not given.

    The last three fields hold the answers to questions about sheets: see `sheets.options.Answers`.
    """

    paths: Sequence[str] = ()
    title: str | None = None
    since: date | None = None
    until: date | None = None
    alias: Sequence[str] = ()
    columns: str | None = None
    tab: Sequence[str] = ()
    rank_by: str | None = None
    columns_by_headings: Mapping[str, str] = {}
    tabs_by_workbook: Mapping[str, Sequence[str]] = {}
    headings: Mapping[str, str] | None = {}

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
    by_headings = table.get("columns_by_headings", dict, {})
    by_workbook = table.get("tabs_by_workbook", dict, {})
    tabs = (tab for each in by_workbook.values() for tab in expect(each, list, "A workbook's tabs"))
    headings = table.get("headings", dict) if "headings" in table else None
    for answer in *by_headings.values(), *tabs, *(headings or {}).values():
        expect(answer, str, "Each answer")
    return Season(
        files, title, since, until, alias, columns, tab, rank_by, by_headings, by_workbook, headings
    )


def check_can_be_saved(path: str) -> None:
    """Raises Refusal if `path` is read-only, or holds anything other than a season."""
    paths.check_names_a_file(path)
    disk.check_folder_is_writable(paths.resolve(path))
    if os.path.lexists(path):
        if not is_season(path):
            raise bad_file("It exists and is no season's file, so it is never overwritten.")
        disk.check_writable(path)


def save(path: str, season: Season) -> list[str]:
    """Writes the season's file. Returns a notice if the old one had to be kept as a copy."""
    import tomli_w

    from referee.storage.export_file import keep_old_version, notice_of_copy

    target = paths.resolve(path)
    season = season._replace(paths=[_as_stored(each, target) for each in season.paths])
    # Even an empty table is written, since its absence marks a file of an earlier release.
    headings = {} if season.headings is None else {"headings": season.headings}
    document = {"season": season.given() | headings}
    with disk.refusing_os_errors("written"):
        is_a_loss = os.path.exists(target) and _loses_anything(disk.read_bytes(target), document)
        copy = keep_old_version(target) if is_a_loss else None
        disk.write_atomically(target, [tomli_w.dumps(document).encode()], like=target)
    return notice_of_copy(path, copy)


def _as_stored(path: str, season_file: str) -> str:
    """Returns the path relative to the season's file, or in full if it is on another drive."""
    path = paths.resolve(path)
    with suppress(ValueError):
        path = os.path.relpath(path, os.path.dirname(season_file))
    return PurePath(path).as_posix()


def _loses_anything(old_file: bytes, new: tomlfile.Document) -> bool:
    """Returns whether the old file has a value that the new document lacks, or a comment."""
    old = tomlfile.parse(old_file)
    return tomlfile.has_own_layout(old_file, old) or not _contains(new, old)


def _contains(new: object, old: object) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return all(_contains(new.get(key), value) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list | tuple):
        return all(item in new for item in old)
    return new == old
