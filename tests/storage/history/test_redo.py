"""`redo` after `u`, and `revert` after `redo`."""

import hashlib
import json
from pathlib import Path

import pytest

import referee as api
from tests.helpers import DEAL, at_a_terminal, split, texts

SIDE_FILE = Path(".m.toml.revert")


@pytest.mark.parametrize(
    ("new", "lines"),
    [
        ("crossfire Lily Tom", "Lily: wins; Tom: wins; amend 2 insert Gran: joins; Gran: wins; l"),
        ("standoff Lily Tom", f"l; l; fix 2 tom; {DEAL}; dd"),
        ("standoff Lily Tom", "l; rename lily Lil; extend to 3; amend 1 delete; t"),
    ],
)
@pytest.mark.parametrize("steps", range(1, 6))
def test_redo_retraces_every_u_even_at_another_sitting(match, new, lines, steps):
    file = match(new=new)
    at_a_terminal(lines)
    whole = file.read_bytes()
    for _ in range(2):
        at_a_terminal(";".join(["u"] * steps))
        at_a_terminal(";".join(["redo"] * steps))
        assert file.read_bytes() == whole


@pytest.mark.parametrize("new_thing", ["b", "a; u; redo", "rename bob Rob"])
def test_something_new_ends_the_way_forward(match, new_thing):
    match()
    at_a_terminal(f"a; fix 1 bob; u; {new_thing}; redo")
    assert texts()[0] == "Ann: wins"


def test_in_a_shell_or_a_pipe_redo_makes_no_correction_again(referee, match):
    match()
    at_a_terminal("a; fix 1 bob; u")
    referee("redo m.toml", exits=1)
    referee("play m.toml", stdin="redo")
    assert texts() == ["Ann: wins"]


def test_redo_says_what_it_made_again(match):
    match()
    (said,) = at_a_terminal("a; fix 1 bob; u; redo")[1].receipt.said
    assert said.startswith("Redid the correction of hand 1, entry 1. The score was Ann 1, Bob 0")


@pytest.mark.parametrize("between", ["redo", "redo; undo", "redo; undo; redo"])
def test_neither_undo_nor_redo_stands_in_the_way_of_revert(referee, match, between):
    """Version 1.1.0 promised this, and left the match as it was before the correction."""
    match("ann wins")
    referee("undo m.toml")
    referee("rename m.toml Ann Anna")
    for command in *split(between), "revert":
        referee(f"{command} m.toml")
    assert (api.status("m.toml")["players"], texts()) == (["Ann", "Bob"], [])
    referee("redo m.toml")
    assert texts() == ["Ann: wins"]


def test_a_new_entry_still_stands_in_the_way_of_revert(referee, match):
    match("ann wins")
    for command in "undo m.toml", "rename m.toml Ann Anna", "enter m.toml bob wins":
        referee(command)
    assert "1 entry after it" in referee("revert m.toml", exits=1).stderr


def test_undone_entries_that_must_be_dropped_are_told_of(referee, match):
    match("Gran: joins; Gran: wins", "crossfire Ann Bob")
    referee("undo m.toml")
    assert "1 undone entry can no longer" in referee("amend m.toml 1 --delete").stdout


def test_a_correction_that_changes_nothing_says_so(match):
    match("a wins; b wins; a wins")
    assert at_a_terminal("amend 2 bob")[1].receipt.said == [
        "Nothing is changed: it was so already."
    ]


def test_u_stops_to_say_that_older_corrections_stay(match):
    match("a wins")
    table, _ = at_a_terminal("fix 1 b; fix 1 a; " * 13 + "u; " * 24 + "u")
    asked = table.submit("u")
    assert "Older corrections stay" in asked.said[0]
    assert texts() == ["Bob: wins"]
    table.submit("")
    assert texts() == []


def with_checksum(steps):
    body = json.dumps(steps)
    digest = hashlib.sha256(body.encode()).hexdigest()
    return f"# For `referee revert`, with the checksum {digest}\n{body}".encode()


@pytest.mark.parametrize(
    ("saved_again", "exits"),
    [
        (lambda data, steps: data.replace(b"\n", b"\r\n"), 0),
        (lambda data, steps: with_checksum([steps[0] | {"newer": 1}]), 0),
        (lambda data, steps: with_checksum([{"mark": steps[0]["mark"]}]), 1),
        (lambda data, steps: with_checksum([steps[0] | {"kept": "all"}]), 1),
        (lambda data, steps: with_checksum(7), 1),
    ],
)
def test_a_history_from_elsewhere_works_or_is_called_damaged(referee, match, saved_again, exits):
    match("a wins")
    referee("fix m.toml --hand 1 bob")
    data = SIDE_FILE.read_bytes()
    SIDE_FILE.write_bytes(saved_again(data, json.loads(data.partition(b"\n")[2])))
    assert ("damaged" in referee("revert m.toml", exits=exits).stderr) == bool(exits)


def test_a_folder_is_no_match(referee):
    Path("club").mkdir()
    assert "Name a match in it" in referee("revert club", exits=2).stderr
