"""Walking back through entries and corrections."""

import errno
import os
import random
import shutil
from pathlib import Path

import pytest

import referee as api
from referee.base import disk
from referee.session.corrections import apply
from referee.storage.file import SessionFile
from tests.helpers import DEAL, ROOT, at_a_terminal, split, texts

SIDE_FILE = Path(".m.toml.revert")


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ("a; a; b; amend 1 bob won; amend 2 bob won; u; u", "Ann: wins; Ann: wins; Bob: wins"),
        ("a; fix 1 bob; a; rename ann Zoe; b; u; u; u; u", "Ann: wins"),
        ("a; a; fix 1 bob; oops; ", "Ann: wins; Ann: wins"),
        ("a; a; fix 1 bob; undo; u", "Ann: wins"),
        ("a; a; a; fix 1 b; fix 2 b; undo; b; u; u; u", "Ann: wins; Ann: wins"),
        ("a; a; fix 2 bob; undo; u", ""),
        ("a; b; a; amend 2 delete; undo; u", "Ann: wins; Bob: wins"),
        ("a; rename ann Zoe; z; u; u; redo", "Zoe: wins"),
        ("a; fix 1 bob; fix 1 bob; extend; amend 1 zed; u", "Ann: wins"),
        ("a; " + "fix 1 b; fix 1 a; " * 10 + "fix 1 b; " + "u; " * 20 + "log", "Bob: wins"),
    ],
)
def test_u_walks_back_in_the_order_in_which_things_were_done(match, lines, left):
    match()
    at_a_terminal(lines)
    assert texts() == split(left)


@pytest.mark.parametrize(
    ("correction", "told"),
    [
        ("fix 2 bob", "Took back the correction of hand 2, entry 2. The score was Ann 1, Bob 1"),
        ("rename bob Rob", "Took back the renaming of Bob to Rob."),
        ("extend to 5", "Took back the change of length, so it is again Stand Off, running tally."),
        ("fix ac ad", "Took back the correction of entry 3."),
    ],
)
def test_each_step_back_says_what_it_took_back(match, correction, told):
    match(f"a wins; a wins; {DEAL}")
    allow = "; allow" * (correction == "fix 2 bob")
    assert at_a_terminal(f"{correction}{allow}; u")[1].receipt.said[0].startswith(told)


def test_undo_in_full_and_a_piped_u_take_back_an_entry(referee, match):
    match("a wins; a wins; a wins")
    at_a_terminal("fix 1 bob; undo")
    referee("play m.toml", stdin="u\n")
    assert texts() == ["Bob: wins"]


def test_edits_by_hand_survive_a_revert(referee, match):
    file = match("a wins")
    referee("rename m.toml Bob Rob")
    edited = file.read_text().replace("ace_low = true", "ace_low = false")
    file.write_text(f'{edited}\n[meta]\nclub = "Friday"\n')
    referee("revert m.toml")
    assert all(part in file.read_text() for part in ("ace_low = false", '"Bob"', 'club = "Friday"'))


def cut(path, before):
    path.write_text(path.read_text().partition(before)[0])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda: cut(SIDE_FILE, '"removed"'),
        lambda: SIDE_FILE.write_text(SIDE_FILE.read_text().replace("Ann: wins", "Bob: wins")),
        lambda: SIDE_FILE.write_bytes(b"\xff\0"),
        lambda: shutil.copy(".other.toml.revert", SIDE_FILE),
        lambda: Path("m.toml").write_text(
            Path("m.toml").read_text().replace("Bob: w", "Ann: w", 1)
        ),
    ],
    ids=["cut", "altered", "not text", "foreign", "stale"],
)
def test_a_bad_history_is_refused_and_u_asks_before_it_takes_a_hand(referee, match, spoil):
    for name in "other.toml", "m.toml":
        file = match("a wins; a wins", name=name)
        referee(f"fix {name} --hand 1 bob")
    spoil()
    before = file.read_bytes()
    assert "none can be taken back" in referee("revert m.toml", exits=1).stderr
    assert (at_a_terminal("u")[1].keep, file.read_bytes()) == ("undo", before)
    at_a_terminal("b; u; u")
    assert len(texts()) == 1


@pytest.mark.parametrize("failing", ["m.toml", SIDE_FILE.name])
def test_a_correction_that_cannot_be_saved_costs_no_step(referee, match, monkeypatch, failing):
    match("a wins; a wins")
    referee("fix m.toml --hand 1 bob")
    write = disk.write_whole

    def full(path, *arguments, **keywords):
        if os.path.basename(path) == failing:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, *arguments, **keywords)

    with monkeypatch.context() as patch:
        patch.setattr(disk, "write_whole", full)
        referee("amend m.toml 2 --delete", exits=2)
    assert api.revert("m.toml")["totals"] == [2, 0]


def test_the_history_follows_the_table_into_a_kept_copy(match):
    file = match("a wins")
    table, _ = at_a_terminal("fix 1 bob")
    file.unlink()
    table.submit("u")
    assert texts("m-kept-1.toml") == ["Ann: wins"]


def test_a_new_match_does_not_inherit_a_history(referee, match):
    file = match("a wins")
    referee("fix m.toml --hand 1 bob")
    file.unlink()
    match()
    assert not SIDE_FILE.exists()


@pytest.fixture
def corrected_by_1_1(referee):
    """Two wins for Ann, of which commit f50f682 gave the first to Bob."""
    shutil.copy(ROOT / "tests/frozen/format-1-corrected.toml", "m.toml")
    shutil.copy(ROOT / "tests/frozen/format-1-corrected.revert", SIDE_FILE)


@pytest.mark.usefixtures("corrected_by_1_1")
@pytest.mark.parametrize("lines", ["revert", "u", "b; u; u", "rename bob Rob; revert; revert"])
def test_a_correction_of_the_last_release_can_be_taken_back(lines):
    at_a_terminal(lines)
    assert texts() == ["Ann: wins", "Ann: wins"]


@pytest.mark.usefixtures("corrected_by_1_1")
@pytest.mark.parametrize("place", ["[log]", "entries", "ns", "players"])
def test_a_cut_side_file_of_the_last_release_is_refused(referee, place):
    cut(SIDE_FILE, place)
    referee("revert m.toml", exits=1)
    assert texts() == ["Bob: wins", "Ann: wins"]


def random_line(chooser, session):
    """Anything that a table might type. Much of it is refused."""
    name, other = (chooser.choice([*session.players, "Max", "Maxine"]) for _ in range(2))
    number, hand = chooser.randint(1, len(session.texts) + 1), chooser.randint(1, 3)
    card = chooser.choice(["5C", "AC", "KH", "2C", "9D"])
    if session.game.key == "crossfire":
        own = [f"{name}: wins round", "tie round", "5C AC KH", "end", f"{name}: joins"]
        own += [f"{name}: joins", f"{name}: leaves"]
    else:
        own = [DEAL, DEAL, "dd", f"{name}: declare 2C 5C 9C", "show 2D 3D KH", "void"]
    entry = chooser.choice([*own, f"{name}: wins", f"{other}: wins", "note hi", "score 1 0"])
    mendings = [
        *(f"amend {number} {how}" for how in (entry, f"insert {entry}", "delete", "insert finish")),
        *(f"fix {what}" for what in (f"hand {hand} {name}", f"hand {hand} void", f"{card} QS")),
        f"fix round {hand} {name}",
        f"rename {name} {chooser.choice(['Max', 'Maxine', 'Zoe'])}",
        chooser.choice(["extend", f"extend {hand} hands", "extend best of 3"]),
    ]
    return chooser.choice([entry] * 12 + mendings + ["u", "u", "undo", "redo", "revert"])


def outline(session):
    return session.settings.players, session.settings.match_format, session.texts


@pytest.mark.parametrize("seed", range(24))
def test_any_evening_can_be_walked_back_to_its_start(match, seed):
    """The model is a stack of how the match stood before each entry and correction.

    Now and then some steps are taken back and retraced, which must leave no trace.
    """
    chooser, game = random.Random(seed), ["standoff", "crossfire"][seed % 2]
    file = match(new=f"{game} Maxine Bob --best-of 3")
    table, _ = at_a_terminal("")
    start, stack, is_exact = outline(table.session), [], True
    for _ in range(50):
        if chooser.random() < 0.05:
            file.write_text(f"# By hand.\n{file.read_text()}")
        before, data = SessionFile(file).read(), file.read_bytes()
        line = random_line(chooser, before)
        # Half of the evenings use only `u` to go back, and those are followed step by step.
        line = "u" if line in ("undo", "revert") and seed % 4 < 2 else line
        response = table.submit(line)
        if response.refusal and response.refusal.waiver:
            response = table.submit("allow")
        after = SessionFile(file).read()
        if not response.receipt:
            assert file.read_bytes() == data, line
        elif line == "u":
            assert not is_exact or outline(after) == stack.pop()
        elif line in ("undo", "revert"):
            is_exact = False
        elif outline(after) != outline(before):
            stack.append(outline(before))
        assert after.fault is None, line
        if chooser.random() < 0.2:
            steps = sum(bool(table.submit("u").receipt) for _ in range(chooser.randint(1, 12)))
            assert all(table.submit("redo").receipt for _ in range(steps))
            assert (outline(table.session), table.session.undone) == (outline(after), after.undone)
        if not after.score.stopped:
            assert apply.extend(after).texts == after.texts, line

    while not (response := table.submit("u")).refusal:
        assert response.receipt
        assert not is_exact or outline(table.session) == stack.pop()
    assert outline(table.session) == start
