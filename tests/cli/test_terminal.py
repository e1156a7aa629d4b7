"""Screen readers, other terminals and other systems."""

import os
import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import pytest
from prompt_toolkit.utils import get_cwidth

from referee.base import disk
from referee.cli import terminal
from tests.helpers import PROGRAM, SAMPLES, at_a_terminal, drawn, unix_only


@pytest.mark.parametrize(
    "command",
    [
        *("review m.toml", "review m.toml --hand 1", "stats .", "stats . --player Ann"),
        *("round 5c ac kh", "score ah 2h 3h 4h 5h", "log m.toml", "status m.toml"),
        *("undo m.toml", "enter c.toml 5c ac kh", "review c.toml --hand 1"),
    ],
)
def test_plain_output_holds_for_every_command(referee, monkeypatch, command):
    shutil.copy(SAMPLES / "standoff-cards.toml", "m.toml")
    shutil.copy(SAMPLES / "crossfire-two.toml", "c.toml")
    referee("extend c.toml --no-end")
    monkeypatch.setenv("REFEREE_PLAIN", "1")
    output = referee(command).stdout
    assert output.strip()
    assert not re.search(r"[┌│░♠♥♦♣\[]|\S  ", output), output


def test_plain_output_can_be_switched_off_again(referee, monkeypatch):
    monkeypatch.setenv("REFEREE_PLAIN", "0")
    assert "┌" in referee("round 5c ac kh").stdout


@pytest.mark.parametrize("size", [(40, 11), (80, 23)])
def test_nothing_is_cut_where_two_libraries_measure_a_name_differently(match, size):
    match("a wins; m wins; ac 3s 4h 7c", "standoff Ann Mia👍🏽")
    assert max(map(get_cwidth, drawn(*at_a_terminal(""), *size))) <= size[0]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's access control lists")
def test_a_save_brings_back_no_acl_that_was_removed(referee, match):
    rules = (1, 6, -1), (2, 6, 1234), (4, 4, -1), (16, 6, -1), (32, 4, -1)
    acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *rule) for rule in rules)
    try:
        os.setxattr(".", "system.posix_acl_default", acl)
    except OSError:
        pytest.skip("this disk has no access control lists")
    file = match()
    os.removexattr(file, "system.posix_acl_access")
    mode = file.stat().st_mode
    referee("enter m.toml a wins")
    assert ("system.posix_acl_access" in os.listxattr(file), file.stat().st_mode) == (False, mode)


@unix_only
def test_on_macos_a_save_asks_the_drive_to_empty_its_cache(referee, monkeypatch):
    asked = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda descriptor, request: asked.append(request))
    disk.write_atomically(os.path.abspath("out"), [b"data"])
    assert (asked, Path("out").read_bytes()) == ([51, 51], b"data")


@pytest.mark.parametrize(
    ("platform", "pasted"), [("win32", '"Mary Jo=Mary Joe"'), ("linux", "'Mary Jo=Mary Joe'")]
)
def test_a_hint_is_quoted_for_the_systems_shell(monkeypatch, platform, pasted):
    monkeypatch.setattr(sys, "platform", platform)
    assert terminal.shell_quoted("Mary Jo=Mary Joe") == pasted


@unix_only
def test_enter_with_standard_input_closed_enters_nothing(match):
    saved = match().read_bytes()
    closed = subprocess.run(
        ["sh", "-c", '"$@" <&-', "sh", *PROGRAM, "enter", "m.toml"], capture_output=True
    )
    assert (closed.returncode, closed.stderr, Path("m.toml").read_bytes()) == (0, b"", saved)


@pytest.mark.parametrize(
    ("met", "answer", "merged"),
    [(True, "n", False), (True, "", False), (True, "y", True), (False, "", True)],
)
def test_a_rename_that_merges_two_who_have_met_asks_first(
    referee, match, monkeypatch, met, answer, merged
):
    match(new="standoff Jon Bob", name="a.toml")
    match(new=f"standoff Joan {'Jon' if met else 'Bob'}", name="b.toml")
    monkeypatch.setattr("referee.cli.terminal.stdin_is_terminal", lambda: True)
    said = referee("rename . Jon Joan", stdin=f"{answer}\n", exits=None).output
    assert ("Joan" in Path("a.toml").read_text(), "have met" in said) == (merged, met)
    assert "merge" in said


@pytest.mark.parametrize(("option", "answer"), [("--allow", ""), ("", "y")])
def test_two_who_have_met_are_merged_only_after_a_yes(referee, match, option, answer):
    file = match(new="standoff Jon Bob", name="a.toml")
    match(new="standoff Joan Jon", name="b.toml")
    assert "--allow" in referee("rename . Jon Joan", stdin="", exits=1).stderr
    assert "Joan" not in file.read_text()
    referee(f"rename . Jon Joan {option}", stdin=answer, exits=2)
    assert "Joan" in file.read_text()
