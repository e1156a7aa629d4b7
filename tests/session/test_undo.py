"""One history: `undo` and `redo` mean the same by every way in, and travel with the file."""

import random
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from referee import Refusal, api
from referee.base import disk
from referee.cli.live.table import LiveTable
from referee.session import undo
from referee.storage import file as session_file
from referee.storage.file import SessionFile
from tests.helpers import ANN_WINS, DEAL, at_a_terminal, cards_named, split, texts

CARDS = "standoff Ann Bob --points cards"
TEN_CARDS = "b!jh8h7hth5h acjd7d2d6c"
BY_CARDS = ["Bob: showdown JH 8H 7H 10H 5H", "Ann: show AC JD 7D 2D 6C"]


@pytest.mark.parametrize("person", [True, False])
@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ("a; b; fix 1 bob; u", "Ann: wins; Bob: wins"),
        ("a; b; fix 1 bob; undo", "Ann: wins; Bob: wins"),
        ("a; b; fix 1 bob; fix 2 ann; u; u", "Ann: wins; Bob: wins"),
        ("a; b; fix 1 bob; u; redo", "Bob: wins; Bob: wins"),
        ("a; b; fix 1 bob; a; u; u; redo; redo", "Bob: wins; Bob: wins; Ann: wins"),
        ("a; b; u; fix 1 bob; redo", "Bob: wins"),
        ("a; rename Ann Jo; b; u; u", "Ann: wins"),
    ],
)
def test_the_prompt_walks_one_history(match, lines, left, person):
    table = LiveTable(str(match()), person=person)
    for line in split(lines):
        table.submit(line)
    assert texts() == split(left)


def test_the_entries_of_one_offer_are_one_step(match):
    match("a wins")
    said = at_a_terminal("bob bob ann;;u")[1].receipt.said
    assert (texts(), said[0].split(".")[0]) == (
        ["Ann: wins"],
        "Took back all from hand 2 to hand 4",
    )


def test_u_at_an_offer_only_drops_it(match):
    match("a wins")
    at_a_terminal("bob beat ann;u")
    assert texts() == ["Ann: wins"]


@pytest.mark.parametrize(
    ("new", "before", "line", "told"),
    [
        ("standoff", "a wins; b wins", "", "hand 2: Bob won"),
        ("standoff", "a wins; b wins", "fix 1 bob", "the correction of hand 1"),
        ("standoff", "a wins", "rename Ann Jo", "the renaming of Ann to Jo"),
        ("standoff", "a wins", "extend best of 5", "the change of length"),
        ("standoff", f"{DEAL}; flip AC 9D", "", "`Ann: flip` in hand 1"),
        ("standoff", f"{ANN_WINS}; b show 2d 3d 5d", "", "`Bob: show 2D 3D 5D` in hand 1"),
        ("crossfire", "tie round; b wins round", "", "`Bob: wins round` in round 2 of game 1"),
    ],
)
def test_a_step_is_told_in_the_pads_words(referee, match, new, before, line, told):
    match(before, f"{new} Ann Bob")
    referee("play m.toml", stdin=line)
    assert f"Took back {told}" in referee("undo m.toml").stdout
    assert f"Redid {told}" in referee("redo m.toml").stdout


def test_the_history_shows_no_face_down_card(referee, match):
    match(f"{DEAL}; flip AC 9D; flip 4H 2D")
    commands = "fix m.toml AC AD", "undo m.toml", "redo m.toml", "export m.toml --format json"
    assert not {"AC", "AD", "4H"} & cards_named("".join(referee(c).output for c in commands))


def test_the_history_shows_no_note_of_the_hand_in_play(referee, match):
    table = LiveTable(str(match(f"{DEAL}; flip AC 9D; note the ace is on the left")))
    said = [table.read_back("u"), referee("undo m.toml").output, referee("redo m.toml").output]
    assert [("note" in each, "ace" in each) for each in said] == [(True, False)] * 3


def test_an_evening_without_corrections_has_no_history_in_its_file(match):
    file = match("a wins; b wins")
    at_a_terminal("u;a")
    assert file.read_text().endswith('entries = [\n    "Ann: wins",\n    "Ann: wins",\n]\n')


def test_a_renaming_holds_no_entries(referee, match):
    file = match("a wins;" * 50)
    referee("rename m.toml Ann Jo")
    assert file.read_text().count("Ann") == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Bob: wins"', '"Ann: wins"'),
        ("remove = 1", "x = []"),
        ("best_of = 9", "best_of = 7"),
        ("best_of = 9", "hands = 9"),
        ('"Bob",', '"Bobby",'),
    ],
)
def test_undo_keeps_an_edit_by_hand_and_says_what_it_dropped(referee, match, old, new):
    file = match("a wins; a wins", "standoff Ann Bob --best-of 9")
    referee("fix m.toml 2 bob")
    file.write_text(file.read_text().replace(old, new, 1))
    edited = texts()
    assert "1 earlier step no longer fits" in referee("undo m.toml").output
    assert texts() == edited
    assert "Took back hand 2" in referee("undo m.toml").stdout


def test_an_entry_added_by_hand_leaves_the_steps_before_it(referee, match):
    file = match("a wins")
    referee("fix m.toml 1 bob")
    file.write_text(file.read_text().replace('"Bob: wins",', '"Bob: wins", "bob won",'))
    referee("play m.toml", stdin="u\nu")
    assert texts() == ["Ann: wins"]


@pytest.mark.parametrize(
    ("line", "saved"),
    [
        (f"fix 1 {TEN_CARDS}", [*BY_CARDS, "Ann: wins 13 3"]),
        (f"fix 2 insert {TEN_CARDS}", ["Ann: wins 12 4", *BY_CARDS, "Ann: wins 13 3"]),
    ],
)
def test_a_past_hand_is_typed_by_its_cards(referee, match, line, saved):
    match("a wins 12 4; a wins 13 3", CARDS)
    at_a_terminal(line)
    assert texts() == saved
    referee("undo m.toml")
    referee(line.replace("fix", "fix m.toml --hand"))
    assert texts() == saved
    assert "ten cards" in referee("fix m.toml 1 b!jh8h7hth5h", exits=1).stderr


LINES = {
    "standoff": "a wins; b wins; b b a; note hm; fix 1 a; fix 2 b; fix 2 insert a; abandon",
    "crossfire": "a: wins; tie round; b b; Cy joins; cy leaves; fix game 1 b; rename Cy Di; finish",
}
ANY_GAME = "rename p1 Al; rename p1 Ann; amend 2 delete; extend best of 3; extend best of 9"


@pytest.mark.parametrize("seed", range(20))
def test_any_evening_agrees_with_a_stack_of_snapshots(referee, match, seed):
    chooser, game = random.Random(seed), list(LINES)[seed % 2]
    path, back, ahead = match(new=f"{game} Ann Bob --best-of 5"), [], []

    def snapshot_of(session):
        return session.players, session.settings.match_format, session.texts, session.score

    def snapshot():
        return snapshot_of(SessionFile(path).read())

    def by_any_way_in(command):
        way = chooser.randrange(4)
        with suppress(Refusal):
            if way == 0:
                getattr(api, command)(path)
            elif way == 1:
                referee(f"{command} {path}", exits=None)
            else:
                LiveTable(str(path), person=way == 2).submit(command)

    for number in range(60):
        before, dice = snapshot(), chooser.random()
        if dice < 0.1:
            path = Path(shutil.copy(path, f"copy-{number}.toml"))
        elif dice < 0.5:
            command, source, sink = ("undo", back, ahead) if dice < 0.33 else ("redo", ahead, back)
            by_any_way_in(command)
            sink += [before] * bool(source)
            assert snapshot() == (source.pop() if source else before)
        else:
            line = chooser.choice(split(f"{LINES[game]};{ANY_GAME}"))
            table, response = at_a_terminal(line, path)
            if not response.receipt:
                table.submit("allow" if response.refusal else "")
            if snapshot() != before:
                back, ahead = [*back, before], []
                if line.startswith("rename"):  # It keeps what can be redone, under the new name.
                    session = SessionFile(path).read()
                    while session.history.redo:
                        ahead.insert(0, snapshot_of(session := undo.redo(session)))
    while back:
        by_any_way_in("undo")
        assert snapshot() == back.pop()


@pytest.mark.parametrize("line", ["u", "redo", "fix 1 ann", "b"])
def test_a_failed_save_leaves_the_match_and_its_history_as_they_were(match, monkeypatch, line):
    file = match("a wins")
    table, _ = at_a_terminal("fix 1 bob;a;u")
    whole = file.read_bytes()

    def full_disk(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr(disk.os, "fsync", full_disk)
    assert "No space" in table.submit(line).refusal.message
    assert file.read_bytes() == whole


def test_a_step_is_chosen_under_the_lock(match, monkeypatch):
    """A second table takes its step while the first waits for the lock."""
    match("a wins")
    (table, _), locked = at_a_terminal("fix 1 bob;a"), session_file.locked

    def after_the_other(path):
        monkeypatch.setattr(session_file, "locked", locked)
        at_a_terminal("u")
        return locked(path)

    monkeypatch.setattr(session_file, "locked", after_the_other)
    assert table.submit("u").receipt
    assert texts() == ["Ann: wins"]


@pytest.mark.parametrize("steps", ["undo; redo", "extend --target 5; undo"])
def test_a_step_back_to_a_match_that_ended_early_keeps_its_later_hands_uncounted(
    referee, match, steps
):
    match("a wins; b wins; b wins", "standoff Ann Bob --target 2")
    referee("fix m.toml hand 2 ann --allow")
    for step in steps.split(";"):
        referee(f"{step} m.toml")
    assert "sound, 3 entries. Ann 2, Bob 0" in referee("check m.toml").stdout
