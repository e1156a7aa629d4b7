"""A file is left out as a copy only if its contents show that it is one."""

import json
import os
import random
import re
import shutil
from pathlib import Path
from unittest import mock

import pytest

from referee.cli import terminal
from referee.cli.live.resuming import choose_unfinished
from referee.session import replay
from referee.storage.file import SessionFile
from tests.helpers import at_a_terminal, split, texts

BY_HAND = 'format = 1\ngame = "standoff"\nplayers = {}\nstarted = {}\nlog.entries = {}\n'
EVENING = "2026-03-14T19:30:00"


def counted(referee, exits=0):
    """The files that count, and what is said of the others."""
    result = referee("list --json", exits=exits)
    files = [Path(json.loads(line)["file"]).name for line in result.stdout.splitlines()]
    return sorted(files), result.stderr


def type_in(path, lines):
    if lines:
        assert not at_a_terminal(lines, path)[1].refusal


def edit(path, old, new):
    Path(path).write_text(re.sub(old, new, Path(path).read_text("utf-8")), "utf-8")


@pytest.mark.parametrize("in_whole_seconds", [False, True])
@pytest.mark.parametrize("changed", ["a.toml", "backup.toml"])
@pytest.mark.parametrize(
    "lines",
    ["b", "fix 1 bob", "rename Bob Robert;r", "u", "extend 5 hands", "fix 1 bob;u;u", "b b a;;u"],
)
def test_a_file_that_went_on_supersedes_its_copy(referee, match, lines, changed, in_whole_seconds):
    match("a wins", name="a.toml")
    if in_whole_seconds:
        edit("a.toml", "started = .*", f"started = {EVENING}")
    shutil.copy("a.toml", "backup.toml")
    type_in(changed, lines)
    files, said = counted(referee)
    assert (files, "is a copy of" in said) == ([changed], True)


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("b", "a"),
        ("b;b", "note hm"),
        ("b;b", "u;redo"),
        ("b;b", "rename Bob Rob;a"),
        ("b", "rename Ann Cy;rename Bob Di;fix 1 di;u;redo"),
        ("extend 5 hands", "b"),
        ("", "u;b"),
    ],
)
def test_of_files_that_went_separate_ways_neither_counts(referee, match, first, then):
    shutil.copy(match("a wins"), "other.toml")
    type_in("m.toml", first), type_in("other.toml", then)
    files, said = counted(referee, exits=2)
    assert files == []
    assert re.search(r"m\.toml \(.*Ann 1.*other\.toml \(.*(Ann|Cy) \d.*neither counts", said)
    offer = referee("play .", stdin="y\n")
    assert ("Resume" in offer.stdout, "separate ways" in offer.stderr) == (False, True)


@pytest.mark.parametrize("backup", ["backup", "z"])
@pytest.mark.parametrize("lines", ["b;b;e", "u", "u;u", "rename Bob Rob;u;u", ""])
def test_a_folders_rename_never_changes_which_file_counts(referee, match, backup, lines):
    os.mkdir(backup)
    shutil.copy(match("e wins; b wins", "standoff Elenor Bob"), f"{backup}/old.toml")
    type_in("m.toml", lines)
    assert "left as it is" in referee("rename . Elenor Eleanor").stderr
    files, said = counted(referee)
    assert (files, "never met" in said) == (["m.toml"], False)
    assert SessionFile("m.toml").read().players[0] == "Eleanor"


@pytest.mark.parametrize("lines", ["", "u", "b", "fix 1 bob", "b;u;u"])
@pytest.mark.parametrize(
    "renamed", ["backup/m.toml", "m.toml", ". backup/m.toml", "backup/m.toml m.toml"]
)
def test_a_renaming_in_any_file_never_changes_which_counts(referee, match, lines, renamed):
    os.mkdir("backup")
    shutil.copy(match("a wins; b wins"), "backup/m.toml")
    type_in("m.toml", lines)
    for path in renamed.split():
        referee(f"rename {path} Ann Anne"), referee(f"rename {path} Bob Rob")
    assert json.loads(referee("list --json").stdout)["file"] == os.path.join(".", "m.toml")
    referee(f"undo {renamed.split()[-1]}")
    assert json.loads(referee("list --json").stdout)["file"] == os.path.join(".", "m.toml")


@pytest.mark.parametrize(
    ("lines", "files"),
    [
        ("rename Ann Cy;rename Bob Di;amend 1 score 2 5", []),
        ("amend 1 score 2 5;rename Ann Cy;rename Bob Di", ["sat.toml"]),
        ("rename Ann Anne;amend 1 score 2 5", ["sat.toml"]),
    ],
)
def test_a_file_that_was_reused_for_other_players_is_no_later_version(referee, lines, files):
    referee("new fri.toml standoff Ann Bob --result 5-3")
    type_in(shutil.copy("fri.toml", "sat.toml"), lines)
    assert counted(referee, exits=0 if files else 2)[0] == files


@pytest.mark.parametrize(
    ("started", "entry", "files"),
    [("started = 2026-03-14", "a wins", 1), ("", "ac 3s 4h 7c", 1), ("", "a wins", 2)],
)
def test_a_copy_of_a_file_without_a_time_counts_once(referee, started, entry, files):
    text = BY_HAND.format(["Ann", "Bob"], "", [entry]).replace("started = ", started)
    Path("m.toml").write_text(text), Path("m copy.toml").write_text(text)
    referee("rename . Ann Anne")
    found, said = counted(referee)
    assert (len(found), "give each its time" in said) == (files, files == 1)


def test_files_are_compared_without_replaying_their_history(referee, match, monkeypatch):
    shutil.copy(match("a wins; a wins"), "other.toml")
    type_in("m.toml", "fix 1 bob;fix 1 ann;" * 10 + "b"), type_in("other.toml", "a")
    monkeypatch.setattr(replay, "_run", run := mock.Mock(wraps=replay._run))
    assert counted(referee, exits=2)[0] == []
    assert run.call_count <= 4


def test_files_that_differ_only_in_their_rules_are_no_copies(referee, match):
    shutil.copy(match("a wins"), "other.toml")
    edit("other.toml", "ace_low = true", "ace_low = false")
    assert counted(referee, exits=2)[0] == []


def test_a_copy_is_found_behind_a_correction_of_who_joined(referee, match):
    match("Cy joins; Di joins; di: wins", "crossfire Ann Bob")
    shutil.copy("m.toml", "backup.toml")
    type_in("m.toml", "amend 1 delete;rename Di Dee;Cy joins;cy: wins")
    assert counted(referee)[0] == ["m.toml"]


def test_a_folders_rename_keeps_what_can_be_redone(referee, match):
    match("piles 5 3; Gran joins; gran: wins", "crossfire Lily Tom")
    type_in("m.toml", "rename Gran Nan;lily: wins;u;u;u;u;u")
    referee("rename . Lily Lil")
    type_in("m.toml", "redo;" * 4 + "redo")
    assert texts() == split("piles Lil 5, Tom 3; Nan: joins; Nan: wins; Lil: wins")


def test_a_folders_rename_leaves_files_that_went_separate_ways(referee, match):
    shutil.copy(match("a wins"), "a.toml")
    type_in("m.toml", "b"), type_in("a.toml", "u;redo")
    assert "separate ways" in referee("rename . Ann Jo", exits=2).stderr
    assert counted(referee, exits=2)[0] == []


@pytest.mark.parametrize(("names", "files"), [(("Cy", "Di"), 2), (("Ann", "Di"), 0)])
def test_a_copy_with_other_players_is_another_match(referee, match, names, files):
    shutil.copy(match("a wins", name="fri.toml"), "sat.toml")
    edit("sat.toml", "Ann", names[0]), edit("sat.toml", "Bob", names[1])
    assert len(counted(referee, exits=0 if files else 2)[0]) == files


@pytest.mark.parametrize(
    ("players", "started", "winners", "files"),
    [
        ("Ann Bob", EVENING, "b", []),
        ("Bob Ann", EVENING, "b", []),
        ("Ann Bob", EVENING, "a b", ["two.toml"]),
        ("Ann Cy", EVENING, "a", ["one.toml", "two.toml"]),
        ("Ann Bob", "2026-03-14", "a", ["one.toml"]),
        ("Ann Bob", "2026-03-14", "b", ["one.toml", "two.toml"]),
        ("Ann Bob", "2026-03-14", "a b", ["one.toml", "two.toml"]),
    ],
)
def test_files_written_by_hand(referee, players, started, winners, files):
    entries = [f"{winner} wins" for winner in winners.split()]
    Path("two.toml").write_text(BY_HAND.format(players.split(), started, entries))
    Path("one.toml").write_text(BY_HAND.format(["Ann", "Bob"], started, ["a wins"]))
    assert counted(referee, exits=0 if files else 2)[0] == files
    edit("two.toml", "03-14", "03-15")
    assert len(counted(referee)[0]) == 2


def test_an_entry_removed_by_hand_does_not_bring_the_backup_back(referee, match):
    os.utime(shutil.copy(match("a wins; b wins"), "backup.toml"), (0, 0))
    edit("m.toml", '"Bob: wins",', "")
    assert counted(referee, exits=2)[0] == []


def test_a_stale_copy_does_not_stand_in_for_a_faulty_file(referee, match):
    shutil.copy(match("a wins"), "backup.toml")
    referee("enter m.toml b wins")
    edit("m.toml", "Bob: wins", "Zed: wins")
    assert counted(referee, exits=1)[0] == []


def test_of_identical_files_the_shortest_name_counts(referee, match):
    shutil.copy(match("a wins"), "a copy of m.toml")
    assert counted(referee)[0] == ["m.toml"]


LINES = {
    "standoff": "p1;p2;p1 p2;fix 1 p1;fix 2 p2;amend 1 delete;extend 99 hands",
    "crossfire": "p1: wins;p2 wins round;Cy joins;cy leaves;rename Cy Di;fix game 1 p2",
}


@pytest.mark.parametrize("seed", range(24))
def test_no_earlier_state_ever_counts_in_the_place_of_a_later_one(referee, match, seed):
    """Every note is different, so a file that has held one has done what no other file has."""
    chooser, game = random.Random(seed), list(LINES)[seed % 2]
    match(new=f"{game} Ann Bob", name="0.toml")
    # The notes that each file has ever held, and the states that it has been in, the latest last.
    notes, states, name = {"0.toml": set()}, {"0.toml": [[]]}, "Ann"

    def state_of(path):
        session = SessionFile(path).read()
        return [entry._replace(cards=()) for entry in session.entries]

    for number in range(1, 25):
        # One file gets most of the play, as a match does beside its backups.
        path, dice = chooser.choice([*notes, *["0.toml"] * 5]), chooser.random()
        if dice < 0.15:
            copy = shutil.copy(path, f"{number}.toml")
            notes[copy], states[copy] = set(notes[path]), list(states[path])
        elif dice < 0.25:
            before = counted(referee, exits=None)[0]
            referee(f"rename . {name} {(name := f'Ann{number}')}", exits=None)
            referee(f"rename {path} p2 Bob{number}", exits=None)
            assert counted(referee, exits=None)[0] == before
        else:
            line = chooser.choice([*split(LINES[game]), "u", "u", "redo", f"note {number}"])
            at_a_terminal(f"{line};", path)
            notes[path] |= {text for text in texts(path) if text.startswith("note")}
            states[path].append(state_of(path))
        result = referee("list --json", exits=None)
        files, said = counted(referee, exits=None)
        assert (len(files), result.exit_code) in ((1, 0), (0, 2))
        assert all(re.search(rf"\b{other}", said) for other in notes.keys() - files)
        for kept in files:
            for other in notes:
                assert state_of(other) in states[kept]
                assert {text for text in texts(other) if text.startswith("note")} <= notes[kept]


@pytest.mark.parametrize(
    ("last_played", "newer_matches", "warns"),
    [("b", 8, True), ("b", 9, False), ("finish", 0, False)],
)
def test_play_warns_of_diverged_files_only_if_it_would_have_offered_that_match(
    match, monkeypatch, capsys, last_played, newer_matches, warns
):
    os.mkdir("old"), os.mkdir("new")
    shutil.copy(match("a wins", name="old/m.toml"), "old/other.toml")
    type_in("old/other.toml", "a"), type_in("old/m.toml", last_played)
    for number in range(newer_matches):
        match(name=f"new/{number}.toml")
    monkeypatch.setattr(terminal, "stdin_is_terminal", lambda: True)
    choose_unfinished("new", iter(["n"]))
    assert ("separate ways" in capsys.readouterr().err) == warns
