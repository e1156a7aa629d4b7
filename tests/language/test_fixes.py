"""Putting in a hand or round that was left out."""

from pathlib import Path

import pytest

from tests.helpers import DEAL, at_a_terminal, split, texts

WINS, CARDS = "standoff Lily Tom", "standoff Lily Tom --points cards"
CROSSFIRE = "crossfire Lily Tom Max"
L, T = "Lily: wins", "Tom: wins"
THREE = f"{L}; {L}; {L}"


@pytest.mark.parametrize(
    ("new", "before", "lines", "saved"),
    [
        (WINS, THREE, "fix 3 insert tom", f"{L}; {L}; {T}; {L}"),
        (WINS, THREE, "fix hand 1 insert tom won;u", THREE),
        (WINS, f"{L}; finish", "fix 2 insert tom", f"{L}; {T}; finish"),
        (WINS, THREE, "we missed a hand after hand 2, tom won it;", f"{L}; {L}; {T}; {L}"),
        (WINS, THREE, "skipped one before hand 2, it was toms;", f"{L}; {T}; {L}; {L}"),
        (WINS, THREE, "we forgot a hand, tom won;", f"{THREE}; {T}"),
        (WINS, THREE, "oops missed one, tom won it;", f"{THREE}; {T}"),
        (WINS, THREE, "lily missed in hand 2, tom won;", f"{L}; {T}; {L}"),
        (WINS, DEAL, "we forgot a hand, tom won;", f"{T}; Tom: {DEAL}"),
        (CARDS, f"{L} 12 4", "insert hand 1 tom wins 11 3;", f"{T} 3 11; {L} 12 4"),
        (CARDS, f"{L} 12 4", "fix 1 insert tom wins 11 3;", f"{T} 3 11; {L} 12 4"),
        (CROSSFIRE, "tie round", "fix round 1 insert tom", f"{T} round; tie round"),
        (
            CROSSFIRE,
            "tie round; end",
            "fix round 2 insert 2c 3d 4h 5s",
            "tie round; round 2C 3D 4H 5S; end",
        ),
        (
            CROSSFIRE,
            "tie game; max leaves; tie game",
            "fix game 2 insert max",
            "tie; Max: wins; Max: leaves; tie",
        ),
        ("standoff Insert Tom", "t wins", "fix 1 insert won", "Insert: wins"),
    ],
)
def test_at_the_table(match, new, before, lines, saved):
    match(before, new)
    at_a_terminal(lines)
    assert texts() == split(saved)


def test_in_a_shell(referee, match):
    match(THREE, WINS)
    assert "A new hand 3 is put in" in referee("fix m.toml --hand 3 insert tom").stdout
    assert "no finished hand 9" in referee("fix m.toml --hand 9 insert tom", exits=2).stderr
    assert "hand N" in referee("fix m.toml insert tom", exits=2).stderr
    assert texts() == [L, L, T, L]


def test_one_that_would_end_the_match_sooner_needs_allow(referee, match):
    match(f"{T}; {L}", f"{WINS} --target 2")
    assert "end the match after hand 2" in referee("fix m.toml --hand 1 insert tom", exits=1).stderr


@pytest.mark.parametrize(
    "words",
    [
        *("fix game 1 tom 4", "fix 1 piles 1, 5, 2", "fix game 2 round 1 max", "fix #1 max"),
        *("fix kh ah", "fix khah", "amend 3 delete", "amend 1 insert note hi", "amend 3 tie round"),
    ],
)
def test_a_shell_takes_the_words_that_the_prompt_takes(referee, match, words):
    start = match("piles 5 3 2; kh 9c 4h 7s; max wins round", "crossfire Lily Tom Max").read_bytes()
    before, (command, *rest) = texts(), words.split()
    referee("play m.toml", stdin=words)
    at_the_prompt = texts()
    Path("m.toml").write_bytes(start)
    referee([command, "m.toml", *rest])
    assert before != texts() == at_the_prompt


@pytest.mark.parametrize("points", ["cards", "wins"])
def test_a_bare_fix_shows_how_to_correct_a_score_or_a_whole_hand_by_card_values(match, points):
    match(new=f"standoff Ann Bob --points {points}")
    said = at_a_terminal("fix 2")[1].refusal.message
    assert ("NAME SCORE" in said, "NAME ! CARDS" in said) == (points == "cards",) * 2
