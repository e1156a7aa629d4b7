"""What is checked is what is written, and only what reads back is acknowledged."""

import errno
import json
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import referee as api
from referee.core.notation.notation import Notation
from referee.session.replay import enter
from referee.storage.file import SessionFile
from tests.helpers import PROGRAM, TYPED_LINE, refusal_of, unix_only

SPELLINGS = ["m.toml/", "m.toml/.", "./m.toml", "missing/../m.toml", "m.toml/../m.toml", "m.toml//"]


@pytest.mark.parametrize("path", SPELLINGS)
@pytest.mark.parametrize(
    "command", ["new {} standoff Cy Di", "export m.toml --format csv -o {}", "packs sixty -o {}"]
)
def test_no_spelling_of_a_match_gets_it_replaced(referee, match, command, path):
    before = match("a wins").read_bytes()
    referee(command.format(path), exits=2)
    referee(f"play {path}", stdin="standoff\nCy Di\n\n\n", exits=None)
    assert refusal_of(api.new, path, "standoff", ["Cy", "Di"]).code == "bad-file"
    assert Path("m.toml").read_bytes() == before


@unix_only
def test_an_export_follows_a_link_but_not_onto_a_match(referee, match):
    before = match("a wins").read_bytes()
    Path("sheet.csv").symlink_to("m.toml")
    referee("export m.toml -o sheet.csv", exits=2)
    assert Path("m.toml").read_bytes() == before
    piped = subprocess.check_output([*PROGRAM, "export", "m.toml", "--format=csv", "-o/dev/stdout"])
    assert b"1,Ann,1" in piped


def test_a_failed_export_leaves_the_last_one_whole(referee, match, monkeypatch):
    match("a wins")
    Path("s.html").write_text("the last sheet")
    monkeypatch.setattr(os, "fsync", failing(errno.EFBIG))
    referee("export m.toml -o s.html", exits=2)
    assert [file.read_text() for file in Path().glob("*s.html*")] == ["the last sheet"]


def test_a_pack_is_written_to_a_new_file(referee):
    referee("packs sixty -o mine.toml")
    assert "pack sixty" in referee("new m.toml standoff Ann Bob --pack mine.toml").stdout


def test_home_and_patterns_are_expanded_where_the_shell_did_not(referee, match):
    match(name="~/a.toml"), match(name="~/b.toml")
    assert referee("check ~/*.toml").stdout.count("sound") == 2


def test_an_entry_that_would_read_back_as_another_is_not_saved(referee, match, monkeypatch):
    before = match().read_bytes()
    monkeypatch.setattr(Notation, "write", lambda *_: "Bob: wins")
    assert "read back" in referee("enter m.toml a wins", exits=1).stderr
    assert Path("m.toml").read_bytes() == before


@settings(max_examples=150)
@given(
    st.sampled_from(["standoff", "crossfire"]),
    st.sampled_from([("Ann", "Bob"), ("Note", "Allow"), ("Won", "Tie")]),
    st.lists(TYPED_LINE, max_size=6),
)
def test_whatever_is_acknowledged_reads_back_the_same(game, players, lines):
    with tempfile.TemporaryDirectory() as folder:
        file = SessionFile(Path(folder, "m.toml"))
        api.new(file.path, game, players)
        for line in lines:
            with suppress(api.Refusal):
                acknowledged = file.change(lambda session, line=line: enter(session, line)).after
                found = SessionFile(file.path).read()
                assert (found.fault, found.entries) == (None, acknowledged.entries)


def test_a_file_with_the_empty_note_that_version_1_could_write_opens_whole(referee, match):
    file = match("a wins; note x; b wins")
    file.write_bytes(file.read_bytes().replace(b"note x", b"note"))
    assert api.status(file)["totals"] == [1, 1]
    referee("enter m.toml note,", exits=1)


@pytest.mark.parametrize(
    "command", ["enter m.toml b wins", "undo m.toml", "new n.toml --like m.toml"]
)
def test_what_is_saved_is_a_success_even_if_the_reply_is_lost(match, command):
    match("a wins")
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*PROGRAM, *command.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr[:10]) == (0, b"Saved, but")


def test_output_may_go_to_the_null_device(match):
    match()
    for command in "enter m.toml b wins", "status m.toml":
        subprocess.run([*PROGRAM, *command.split()], stdout=subprocess.DEVNULL, check=True)
    assert api.status("m.toml")["totals"] == [0, 1]


def failing(code):
    def fail(*arguments, **keywords):
        raise OSError(code, os.strerror(code))

    return fail


ON_A_DISK_WITHOUT_LOCKS = """
import errno, fcntl, os, sys
errno.ENOTSUP, errno.EOPNOTSUPP = 45, 102  # As on macOS.
code = getattr(errno, sys.argv.pop(1))
def fail(*arguments, **keywords):
    raise OSError(code, os.strerror(code))
fcntl.flock = os.chmod = fail
from referee.__main__ import run
run()
"""


@unix_only
@pytest.mark.parametrize("code", ["ENOSYS", "ENOTSUP", "EOPNOTSUPP", "ENOLCK"])
def test_a_disk_without_modes_or_locks_saves_in_silence(match, code):
    match("a wins")
    for command in "enter m.toml b wins", "new n.toml --like m.toml", "enter n.toml b wins":
        program = [sys.executable, "-c", ON_A_DISK_WITHOUT_LOCKS, code]
        run = subprocess.run([*program, *command.split()], capture_output=True)
        assert (run.returncode, run.stderr) == (0, b"")
    assert [api.status(name)["totals"] for name in ("m.toml", "n.toml")] == [[1, 1], [0, 1]]


def test_a_fault_of_the_lock_names_the_lock(referee, match):
    match()
    Path(".m.toml.lock").unlink(missing_ok=True)
    os.mkdir(".m.toml.lock")
    assert ".m.toml.lock" in referee("enter m.toml b wins", exits=2).stderr


@pytest.mark.parametrize(
    "command",
    [
        "enter m.toml b wins",
        "new n.toml --like m.toml",
        "export m.toml -o m.html",
        "stats m.toml --save club.toml",
    ],
)
def test_a_read_only_folder_is_called_so(referee, match, monkeypatch, command):
    match()
    monkeypatch.setattr(os, "access", lambda path, mode: not os.path.isdir(path))
    said = referee(command, exits=2).stderr
    assert ("folder is read-only" in said, "lock" in said) == (True, False)


AS_ANOTHER_USER = """
import os, sys, referee
referee.enter(sys.argv[1], "a wins")  # Loads all that is needed, while that can be read.
if os.geteuid() == 0:
    os.setuid(65534)
referee.enter(sys.argv[1], "b wins")
"""


@unix_only
def test_a_second_user_saves_under_the_first_ones_lock():
    with tempfile.TemporaryDirectory() as folder:
        file, lock = Path(folder, "m.toml"), Path(folder, ".m.toml.lock")
        api.new(file, "standoff", ["Ann", "Bob"])
        assert lock.stat().st_mode & 0o777 == 0o666
        os.chmod(folder, 0o777)
        file.chmod(0o666)
        subprocess.run([sys.executable, "-c", AS_ANOTHER_USER, file], check=True)
        assert api.status(file)["totals"] == [1, 1]


@unix_only
def test_each_match_in_a_folder_is_found_once_whatever_else_lies_there(referee, match):
    Path("club").mkdir(), Path("elsewhere").mkdir()
    match("a wins", name="club/a.toml"), match("b wins", name="elsewhere/b.toml")
    os.link("club/a.toml", "club/hard.toml")
    for link, target in ("loop", "."), ("away", "../elsewhere"), ("gone.toml", "nothing"):
        Path("club", link).symlink_to(target)
    os.mkfifo("club/pipe.toml")
    result = referee("stats club --json", exits=2)
    assert [record["hands"] for record in json.loads(result.stdout)["standoff"]] == [2, 2]
    assert [line.split(":")[0] for line in result.stderr.splitlines()] == [
        "Skipped club/gone.toml",
        "Skipped club/pipe.toml",
    ]
