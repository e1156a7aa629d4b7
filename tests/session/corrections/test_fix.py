"""`fix` with the result of a hand or round."""

import pytest

import referee as api
from tests.helpers import DEAL, refusal_of, split, texts

CARDS, CROSSFIRE = "standoff Ann Bob --points cards", "crossfire Ann Bob"
MOVES = f"Bob: {DEAL}; Ann: flip AC 9D"
DECLARED = f"{MOVES}; Ann: declare AC 2C 5C; note hm; Bob: show 2D 3D 4D"
SHOWDOWN = "Ann: showdown 2H 5H 9H JH KH; Bob: show 2S 5D 9C KD 4S"
FIVE_ROUNDS = "Ann: wins round; " * 4 + "tie round"


@pytest.mark.parametrize(
    ("new", "before", "words", "after"),
    [
        ("standoff Ann Bob", "a wins; a wins", "--hand 2 bob won", "Ann: wins; Bob: wins"),
        ("standoff Ann Bob", "a wins; b wins", "--hand 1 void", "Bob: wins"),
        ("standoff Ann Bob", DECLARED, "--hand 1 ann", f"{MOVES}; Ann: wins; note hm"),
        ("standoff Ann Bob", DECLARED, "--hand 1 void", f"{MOVES}; void; note hm"),
        ("standoff Ann Bob", f"{MOVES}; void; a wins", "--hand 1 b", f"{MOVES}; void; Bob: wins"),
        (CARDS, SHOWDOWN, "--hand 1 bob wins 12, ann -4", "Bob: wins -4 12"),
        (CARDS, SHOWDOWN, "--hand 1 bob wins -4 12", "Bob: wins -4 12"),
        (CARDS, SHOWDOWN, "--hand 1 ann wins 13 4", "Ann: wins 13 4"),
        (CARDS, "a wins 12 4", "--hand 1 bob 5", "Ann: wins 12 5"),
        (CARDS, SHOWDOWN, "--hand 1 ann 13", "Ann: wins 13 3"),
        (CROSSFIRE, "5C JH TD; tie round", "--round 1 td qd", "round 5C JH QD; tie round"),
        (CROSSFIRE, "5C JH AD; tie round", "--round 1 ad ?", "Bob: wins round; tie round"),
        (CROSSFIRE, "5C AC KH; end", "--hand 1 tie", "round 5C AC KH; tie"),
        (CROSSFIRE, "5C AC KH; tie round", "--round 1 bob", "Bob: wins round; tie round"),
        (CROSSFIRE, "5C AC KH", "--round 1 nobody", "tie round"),
        (CROSSFIRE, "tie round", "--round 1 5c ac kh", "round 5C AC KH"),
        (
            CROSSFIRE,
            "tie round; end; tie round",
            "--hand 1 --round 1 bob won",
            "Bob: wins round; end; tie round",
        ),
        (
            f"{CROSSFIRE} --no-refill",
            f"{FIVE_ROUNDS}; a: wins",
            "--hand 1 bob",
            FIVE_ROUNDS.replace("tie round", "Bob: wins; Ann: wins"),
        ),
        (CROSSFIRE, "Cy: joins; b: wins", "--hand 1 cy", "Cy: joins; Cy: wins"),
        ("crossfire Mia Bob", "b: wins; Max: joins", "--hand 1 m", "Mia: wins; Max: joins"),
    ],
)
def test_a_result_is_changed_however_it_was_typed(referee, match, new, before, words, after):
    match(before, new)
    referee(f"fix m.toml {words}")
    assert texts() == split(after)


@pytest.mark.parametrize(
    ("new", "words", "exits", "told"),
    [
        ("standoff Ann Bob", "--hand 1 ann", 1, "has that result already"),
        ("standoff Ann Bob", "--hand 2 bob", 2, "no finished hand 2"),
        ("standoff Ann Bob", "--hand 1 zed: wins", 1, "Give the winner, Ann or Bob"),
        ("standoff Ann Bob", "--hand 1 bob 3 2", 1, "counts wins"),
        ("standoff Ann Bob", "--round 1 bob", 2, "has no rounds"),
        ("standoff Ann Bob", "bob: wins", 2, "`fix hand N NAME`"),
        (CROSSFIRE, "--round 1 bob", 2, "There is no round 1"),
    ],
)
def test_a_fix_that_cannot_be_made_says_why(referee, match, new, words, exits, told):
    match("a: wins", new)
    assert told in referee(f"fix m.toml {words}", exits=exits).stderr
    assert texts() == ["Ann: wins"]


def test_a_fix_tells_the_score_before_and_after_and_has_consequences(referee, match):
    match(f"a wins; b wins; {DEAL}", "standoff Ann Bob --best-of 3")
    assert "end the match" in referee("fix m.toml --hand 2 ann", exits=1).stderr
    said = referee("fix m.toml --hand 2 ann --allow").stdout
    assert "Hand 2 is now: Ann won." in said
    assert "The score was Ann 1, Bob 1; now Ann 2, Bob 0." in said


def test_the_api_fixes_results_too(match):
    match("a: wins; tie round; tie round", CROSSFIRE)
    assert api.fix("m.toml", "bob: wins", hand=1)["totals"] == [0, 1]
    assert api.fix("m.toml", "ann", round=2)["table"]["rounds_won"] == [1, 0]
    assert refusal_of(api.fix, "m.toml", "ann", round="2").code == "bad-call"


@pytest.mark.parametrize("later", ["Max: wins", "Max: note hi", "Max: leaves"])
def test_no_correction_gives_an_entry_to_another_player(referee, match, later):
    match(f"Cy: joins; Max: joins; {later}", "crossfire Maxine Bob")
    for words in "2 --delete", "2 Tom: joins --allow":
        assert "It is Max's" in referee(f"amend m.toml {words}", exits=1).stderr
    referee("undo m.toml")
    referee("amend m.toml 2 --delete")
    referee("redo m.toml", exits=1)


def test_an_amended_name_is_read_as_the_table_stood_then(referee, match):
    match("b: wins; Max: joins", "crossfire Mia Bob")
    referee("amend m.toml 1 m: wins")
    assert texts()[0] == "Mia: wins"


def test_a_show_is_not_taken_after_uncounted_entries(referee, match):
    match("a wins; deal AH 3H 4C 7S; a ! 2H 5H QD; b wins", "standoff Ann Bob --best-of 3")
    referee("fix m.toml qd qh --hand 2 --allow")
    referee("enter m.toml 2c 3c 9d", exits=1)
    referee("extend m.toml --best-of 5")


@pytest.mark.parametrize("length", ["--hands 1", "--hands 2", "--best-of 3", ""])
@pytest.mark.parametrize("place", [1, 2])
def test_the_advice_about_an_early_finish_works(referee, match, length, place):
    match("a wins; b wins", "standoff Ann Bob")
    if length == "--hands 1":
        referee("undo m.toml")
    if length:
        referee(f"extend m.toml {length}")
    result = referee(f"amend m.toml {place} finish --insert --allow", exits=None)
    if "`extend`" in result.output:
        referee("extend m.toml --no-end")
    while "`undo`" in result.output:
        referee("undo m.toml")
        result = referee(f"amend m.toml {place} finish --insert --allow", exits=None)
    assert "finish" in texts()
