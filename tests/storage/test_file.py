import errno
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from referee.storage import lock
from tests.helpers import DEAL, PROGRAM, unix_only

KILLED_AT = """
import os, sys
setattr(os, sys.argv[1], lambda *_, **__: os._exit(9))
import referee
referee.enter("m.toml", "Bob wins")
"""


def leftovers():
    return sorted(name for name in os.listdir() if name != "m.toml" and not name.endswith(".lock"))


@pytest.mark.parametrize("moment", ["chmod", "fsync", "replace"])
def test_a_kill_leaves_the_old_file_and_no_pile_of_temporary_ones(referee, match, moment):
    before = match("a wins").read_bytes()
    for _ in range(2):
        assert subprocess.run([sys.executable, "-c", KILLED_AT, moment]).returncode == 9
    assert (Path("m.toml").read_bytes(), leftovers()) == (before, [".m.toml.tmp"])
    referee("enter m.toml b wins")
    assert leftovers() == []


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_failing_disk_leaves_the_old_file_and_says_why(referee, match, monkeypatch, call, code):
    before = match("a wins").read_bytes()

    def fail(*arguments):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, call, fail)
    result = referee("enter m.toml b wins", exits=2)
    assert (result.stdout, os.strerror(code) in result.stderr) == ("", True)
    referee("new other.toml standoff Ann Bob", exits=2)
    assert (Path("m.toml").read_bytes(), leftovers()) == (before, [])


def test_all_the_bytes_are_handed_to_the_disk_before_it_is_synced(referee, match, monkeypatch):
    file, sizes = match(), []
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    referee("enter m.toml b wins")
    assert sizes[0] == file.stat().st_size


def test_a_replace_that_fails_for_a_moment_is_tried_again(referee, match, monkeypatch):
    file, replace, refusals = match(), os.replace, [PermissionError()]

    def busy_once(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", busy_once)
    referee("enter m.toml b wins")
    assert "Bob: wins" in file.read_text()


@unix_only
def test_a_link_and_the_mode_are_kept(referee, match):
    file = match()
    file.chmod(0o640)
    Path("link.toml").symlink_to(file)
    referee("enter link.toml b wins")
    assert Path("link.toml").is_symlink()
    assert ("Bob: wins" in file.read_text(), stat.S_IMODE(file.stat().st_mode)) == (True, 0o640)


def test_a_read_only_file_is_respected(referee, match):
    file = match()
    before = file.read_bytes()
    file.chmod(0o444)
    assert "read-only" in referee("enter m.toml b wins", exits=2).stderr
    assert file.read_bytes() == before


def test_reading_commands_write_nothing(referee, match):
    match("a wins")
    Path(".m.toml.lock").unlink(missing_ok=True)
    for command in "status", "log", "check", "review", "stats", "export --format html":
        referee(f"{command} m.toml")
    assert os.listdir() == ["m.toml"]


def test_new_overwrites_nothing_and_makes_no_folder(referee, match):
    before = match("a wins").read_bytes()
    referee("new m.toml crossfire Cy Di", exits=2)
    referee("new missing/m.toml crossfire Cy Di", exits=2)
    referee("enter missing.toml a wins", exits=2)
    assert (Path("m.toml").read_bytes(), leftovers()) == (before, [])


def test_six_writers_at_once_lose_no_entry(match):
    file, writers = match(), []
    for writer in range(6):
        Path(f"{writer}.txt").write_text("".join(f"note {writer}-{n}\n" for n in range(10)))
        with open(f"{writer}.txt") as notes:
            command = [*PROGRAM, "enter", "m.toml"]
            writers.append(subprocess.Popen(command, stdin=notes, stdout=subprocess.DEVNULL))
    assert [writer.wait() for writer in writers] == [0] * 6
    assert file.read_text().count('"note ') == 60


def test_a_held_lock_times_out_and_does_not_stop_readers(referee, match, monkeypatch):
    monkeypatch.setattr(lock, "LOCK_SECONDS", 0.05)
    with lock.locked(str(match().resolve())):
        referee("status m.toml")
        assert "try again" in referee("enter m.toml a wins", exits=2).stderr


def test_a_version_edited_by_hand_is_kept_and_that_is_said_once(referee, match):
    file = match()
    Path("m.toml.edited-1.bak").write_text("older")
    edited = file.read_bytes() + b"# at Bob's\n"
    file.write_bytes(edited)
    referee("enter m.toml dd", exits=1)
    assert "m.toml.edited-2.bak" in referee(f"enter m.toml {DEAL}").stderr
    assert referee("enter m.toml dd").stderr == ""
    assert [Path(name).read_bytes() for name in leftovers()] == [b"older", edited]


def test_a_file_saved_again_on_windows_takes_the_next_entry(referee, match):
    file = match(DEAL)
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    referee("enter m.toml dd")
    assert ("Ann: discard down" in file.read_text(), leftovers()) == (True, [])
