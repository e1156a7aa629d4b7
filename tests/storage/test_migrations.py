"""Older files open whole, with their undone entries and side files."""

import shutil
import subprocess
from pathlib import Path

import pytest

from referee.base import disk
from referee.storage import file_format
from referee.storage.file import SessionFile
from tests.helpers import PROGRAM, ROOT, from_bytes, split, texts


def lay_out(name):
    """Puts a frozen match at m.toml, with its side files where a release kept them."""
    for frozen in (ROOT / "tests" / "frozen").glob(f"{name}.*"):
        shutil.copy(frozen, "m.toml" if frozen.suffix == ".toml" else f".m.toml{frozen.suffix}")


def walk(referee, command):
    """The entries after each step that the command can take."""
    seen = []
    while not referee(f"{command} m.toml", exits=None).exit_code:
        seen.append("; ".join(texts()))
    return seen


def test_both_side_files_are_taken_in_and_removed(referee):
    lay_out("format-2-side-files")
    assert walk(referee, "redo") == [
        "Max: wins; Rob: wins; Lily: wins; Rob: wins",
        "Max: wins; Lily: wins; Lily: wins; Rob: wins",
        "Max: wins; Lily: wins; Lily: wins; Rob: wins; tie",
    ]
    assert {path.name for path in Path().iterdir()} - {".m.toml.lock"} == {"m.toml"}
    assert walk(referee, "undo")[3:] == [
        "Max: wins; Rob: wins; Lily: wins",
        "Max: wins; Rob: wins",
        "Max: wins; Tom: wins",
        "piles Lily 5, Tom 3, Max 2; Tom: wins",
        "piles Lily 5, Tom 3, Max 2",
        "",
    ]
    assert SessionFile("m.toml").read().settings.match_format.length == 5


def test_entries_that_were_undone_past_a_correction_can_still_be_redone(referee):
    lay_out("format-1-undone-past-a-fix")
    assert walk(referee, "undo") == ["Ann: wins; Bob: wins", "Ann: wins", ""]
    assert walk(referee, "redo")[-1] == "Bob: wins; Bob: wins; Ann: wins; Bob: wins"


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_the_side_file_of_version_1_1_is_taken_in(referee, line_end):
    lay_out("format-1-corrected")
    side = Path(".m.toml.revert")
    side.write_bytes(side.read_bytes().replace(b"\n", line_end))
    referee("undo m.toml")
    assert texts() == split("Ann: wins; Ann: wins")


@pytest.mark.parametrize("name", ["format-1-corrected", "format-2-side-files"])
@pytest.mark.parametrize("size", [0, 20, 120, -40])
def test_a_damaged_side_file_is_named_and_left(referee, name, size):
    lay_out(name)
    side, entries = Path(".m.toml.revert"), texts()
    side.write_bytes(damaged := side.read_bytes()[:size])
    assert ".m.toml.revert is damaged" in referee("enter m.toml note hm").stderr
    assert (texts(), side.read_bytes()) == ([*entries, "note hm"], damaged)


@pytest.mark.parametrize("killed_at", ["write_atomically", "remove"])
def test_a_kill_during_the_migration_loses_nothing(referee, monkeypatch, killed_at):
    lay_out("format-2-side-files")

    def kill(path, *_, **__):
        if not path.endswith(".tmp"):
            raise SystemExit(9)

    with monkeypatch.context() as patch:
        patch.setattr(disk, killed_at, kill)
        referee("undo m.toml", exits=9)
    assert walk(referee, "redo")[-1].endswith("Lily: wins; Lily: wins; Rob: wins; tie")
    assert len(walk(referee, "undo")) == 9


@pytest.mark.parametrize("name", ["format-5-standoff", "format-5-crossfire", "format-5-cards"])
def test_format_5_retraces_every_step_as_the_release_that_wrote_it_did(referee, name):
    def state():
        session = SessionFile("m.toml").read()
        players, length = ", ".join(session.players), session.settings.match_format.describe("hand")
        return f"{players} | {length} | {session.score.played} | {'; '.join(session.texts)}"

    lay_out(name)
    frozen = Path("m.toml").read_bytes()
    assert file_format.to_bytes(from_bytes(frozen)) == frozen
    walk(referee, "redo")
    states = [state()]
    while not referee("undo m.toml", exits=None).exit_code:
        states.insert(0, state())
    expected = ROOT / "tests" / "frozen" / f"steps-of-{name}.txt"
    assert states == expected.read_text("utf-8").splitlines()


@pytest.mark.parametrize("name", ["format-5-standoff", "format-1-corrected"])
def test_a_new_field_in_the_code_drops_no_stored_history(referee, name):
    shutil.copytree(ROOT / "referee", "referee")
    for module, field in (
        ("core/match.py", "    length: int = 0\n"),
        ("session/history.py", "    runs_past_end: bool = False\n"),
    ):
        source = Path("referee", module).read_text("utf-8")
        assert field in source
        Path("referee", module).write_text(source.replace(field, f"{field}    new: int = 1\n"))
    lay_out(name)
    run = subprocess.run([*PROGRAM, "undo", "m.toml"], capture_output=True, check=True)
    assert (run.stdout.startswith(b"Took back the correction"), run.stderr) == (True, b"")
    assert SessionFile("m.toml").read().history.redo


def test_nothing_is_said_of_a_side_file_that_a_later_entry_has_spent(referee):
    lay_out("format-2-spent-side-file")
    assert referee("enter m.toml note hm").stderr == ""
