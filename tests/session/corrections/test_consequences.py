"""Corrections that change who won, and taking corrections back."""

import json
import random
from pathlib import Path

import pytest

import referee as api
from referee.session.corrections.apply import is_the_same
from referee.storage import file_format
from tests.helpers import DEAL, cards_named
from tests.real_deck import RealPack, StandOffHand, crossfire_evening

# Best of 3 ended 1-2, but hand 2's QD was QH.
MISTYPED = f"a wins; deal AH 3H 4C 7S; a ! 2H 5H QD; {DEAL}; f AC 9D; b wins"


def totals():
    return api.status("m.toml")["totals"]


def test_an_old_typo_that_changes_the_result_takes_one_command(referee, match):
    before = match(MISTYPED, "standoff Ann Bob --best-of 3").read_bytes()
    refusal = referee("fix m.toml qd qh --hand 2", exits=1).stderr
    for told in "start hand 3", "after hand 2 (Ann 2, Bob 0)", "3 later entries", "--allow":
        assert told in refusal
    assert Path("m.toml").read_bytes() == before

    said = referee("fix m.toml qd qh --hand 2 --allow").stdout
    assert "now Ann 2, Bob 0" in said
    assert "3 entries after its end" in said
    assert (totals(), api.status("m.toml")["winner"]) == ([2, 0], "Ann")
    assert f"4  allow Bob: {DEAL}" in referee("log m.toml --spoil").stdout
    assert len(json.loads(referee("review m.toml --json").stdout)["hands"]) == 2
    referee("enter m.toml b wins", exits=1)

    for command in "enter m.toml note hm", "undo m.toml", "undo m.toml", "redo m.toml":
        referee(command)
    referee("extend m.toml --best-of 5")
    assert totals() == [2, 1]


def test_a_hand_in_play_stays_hidden_when_it_is_left_uncounted(referee, match):
    match(f"a wins; b wins; {DEAL}; f AC 9D", "standoff Ann Bob --best-of 3")
    outputs = [referee("amend m.toml 2 a wins --allow").output]
    commands = "log", "status", "review", "export --format json", "export --format html", "undo"
    outputs += [referee(f"{command} m.toml").output for command in commands]
    assert cards_named("".join(outputs)) == set()


def test_allow_carries_nothing_impossible_through(referee, match):
    match(f"{DEAL}; f AC 9D; dd; d 9D 2C")
    assert "entry 4 impossible" in referee("amend m.toml 2 f AC 8D --allow", exits=1).stderr


def stand_off_entries(chooser):
    entries, dealer = [], 1
    for _ in range(3):
        hand = StandOffHand(RealPack(), chooser, dealer)
        entries += [
            hand.deal,
            *(hand.play_to_win() for _ in range(4)),
            hand.turn_over(0, "declare"),
        ]
        dealer = hand.winner(0)
    return entries


@pytest.mark.parametrize("seed", range(6))
def test_any_correction_and_then_undo_gives_back_the_match(referee, match, seed):
    chooser, cards = random.Random(seed), RealPack().cards
    if seed % 2:
        entries, new = stand_off_entries(chooser), "standoff Ann Bob --hands 3"
    else:
        entries, new = crossfire_evening(chooser, 2)[0], "crossfire Mia Max Ida --hands 2"
    before, made = file_format.read(match("; ".join(entries), new)), 0
    for _ in range(25):
        number, hand = chooser.randint(1, len(entries)), chooser.randint(1, 2)
        wrong, right = chooser.choice(cards), chooser.choice(["?", *cards[:3]])
        command = chooser.choice(
            [
                f"fix m.toml {wrong} {right} --hand {hand}",
                f"amend m.toml {number} --delete --allow",
                f"amend m.toml {number} p2 wins --allow",
                f"amend m.toml {number} --insert finish --allow",
                f"amend m.toml {number} allow",
                f"rename m.toml p{hand} Zed",
                "extend m.toml --target 7",
            ]
        )
        if referee(command, exits=None).exit_code == 0:
            referee("check m.toml")
            if not is_the_same(file_format.read("m.toml"), before):
                referee("undo m.toml")
            made += 1
        assert is_the_same(file_format.read("m.toml"), before), command
    assert made > 5


def test_a_match_that_ended_early_already_can_be_corrected_without_allow(referee, match):
    match("a wins; b wins; a wins", "standoff Ann Bob --best-of 3")
    referee("fix m.toml --hand 2 ann --allow")
    referee("amend m.toml 1 --insert note hi")
    assert totals() == [2, 0]


def test_mending_one_fault_leaves_the_entries_after_the_end_a_fault(referee, match):
    file = match("note hi; a wins", "standoff Ann Bob --hands 1")
    file.write_text(file.read_text().replace('"Ann: wins",', '"Ann: wins", "Bob: wins",'))
    assert "Still to mend: entry 3" in referee("amend m.toml 1 note ho").stderr


def test_a_correction_lets_no_unsound_entry_stand_unasked(referee, match):
    file = match(f"note hi; a wins; {DEAL}")
    file.write_text(file.read_text().replace("Ann: deal", "Bob: deal"))
    assert "Still to mend: entry 3" in referee("amend m.toml 1 note ho").stderr
