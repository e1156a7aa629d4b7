"""Whatever happens to the file under a live table, what it acknowledged is in some file."""

import os
import shutil
from pathlib import Path

import pytest

import referee as api
from referee.cli.live.table import LiveTable
from referee.storage.file import SessionFile
from tests.helpers import split


@pytest.fixture
def table(match):
    Path("club").mkdir()
    shutil.copy(match("a wins", name="club/m.toml"), "older")
    table = LiveTable("club/m.toml")
    table.submit("b wins")
    return table


def copies():
    return sorted(Path().rglob("[!.]*kept*"))


@pytest.mark.parametrize(
    "mishap",
    [
        lambda: os.unlink("club/m.toml"),
        lambda: shutil.rmtree("club"),
        lambda: Path("club/m.toml").write_text(""),
        lambda: Path("club/m.toml").write_text("entries = ["),
    ],
    ids=["removed", "folder removed", "emptied", "broken"],
)
def test_the_match_goes_on_in_a_copy_when_its_file_is_lost(table, mishap):
    mishap()
    said = " ".join(table.submit("note still here").alarms)
    assert "-kept-1.toml" in table.path
    assert table.path in said
    assert SessionFile(table.path).read().texts == split("Ann: wins; Bob: wins; note still here")


def test_the_version_that_an_older_one_replaces_is_kept(table):
    shutil.copy("older", "club/m.toml")
    said = " ".join(table.submit("quit").alarms)
    (copy,) = copies()
    assert (
        f"lacks 1 entry, from entry 2 on. The match as this table had it is kept in {copy}" in said
    )
    assert api.status(copy)["totals"] == [1, 1]


@pytest.mark.parametrize(
    "command", ["undo {}", "enter {} a wins", "rename {} Bob Rob", "amend {} 1 --insert note hi"]
)
def test_a_change_that_loses_nothing_makes_no_copy(referee, table, command):
    referee(command.format("club/m.toml"))
    assert table.submit("note hm").receipt
    assert copies() == []


def test_leaving_never_calls_a_file_saved_that_is_gone(referee, match, monkeypatch):
    def typed_lines():
        yield "a wins"
        os.unlink("m.toml")
        raise KeyboardInterrupt

    match()
    monkeypatch.setattr("referee.cli.terminal.typed_lines", typed_lines)
    assert referee("play m.toml").stdout.endswith("The match is saved in m-kept-1.toml.\n")
    assert api.status("m-kept-1.toml")["totals"] == [1, 0]


def test_another_match_with_the_same_entries_by_seat_is_a_loss(table, match):
    shutil.copy(match("c wins; d wins", "standoff Cy Di", "other.toml"), "club/m.toml")
    assert "lacks 2 entries" in table.submit("log").alarms[0]


def test_one_of_two_equal_entries_is_missed(table):
    table.submit("b wins")
    text = Path("club/m.toml").read_text()
    Path("club/m.toml").write_text(text.replace('    "Bob: wins",\n', "", 1))
    assert "lacks 1 entry, from entry 3 on" in table.submit("log").alarms[0]


def test_the_log_is_shown_even_if_no_folder_takes_a_copy(table, monkeypatch):
    def full(*arguments, **keywords):
        raise OSError

    monkeypatch.setattr("referee.base.disk.keep_copy", full)
    os.unlink("club/m.toml")
    response = table.submit("log")
    assert ("no folder takes a copy" in response.alarms[0], len(response.page)) == (True, 4)
    assert table.submit("a").refusal


@pytest.mark.parametrize(
    ("commands", "told"),
    [
        ("fix {} --hand 1 bob", "the correction of hand 1. The score was Ann 4, Bob 2"),
        ("amend {} 2 --delete; fix {} --hand 1 bob; undo {}", "The score was Ann 4, Bob 2; now"),
        ("undo {}", "The score was Ann 4, Bob 2; now Ann 3, Bob 3"),
    ],
)
def test_a_correction_from_outside_is_followed_and_told(referee, table, commands, told):
    for typed in "b", "a", "a", "b", "fix 3 ann":
        table.submit(typed)
    for command in split(commands):
        referee(command.format("club/m.toml"))
    response = table.notice_outside_change()
    assert (response.alarms, copies()) == ((), [])
    assert told in " ".join(response.said)


def test_one_entry_edited_by_hand_is_one_that_is_lacking(table):
    for typed in "aaab":
        table.submit(typed)
    text = Path("club/m.toml").read_text()
    Path("club/m.toml").write_text(text.replace("Ann: wins", "Bob: wins", 1))
    assert "lacks 1 entry, from entry 1 on" in table.submit("log").alarms[0]
