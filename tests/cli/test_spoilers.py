"""While a hand is in play, nothing names or hints at a card that is not face-up."""

import random
import re
from pathlib import Path

import pytest

from referee.cli.completion import next_words
from referee.cli.live.table import LiveTable, Response
from referee.cli.render import page
from tests.helpers import DEAL, at_a_terminal, cards_named, drawn, plain, refused
from tests.real_deck import RealPack, StandOffHand

READING = ["status", "status --json", "log", "review", "review --json", "check", "check --json"]
READING += [
    "list",
    "stats",
    "stats --json",
    *(f"export --format {kind}" for kind in ("html", "csv", "json", "text")),
]


def screen(table, response):
    pictured = drawn(table, response._replace(page=()), 80, 23)
    return "\n".join([*pictured, *plain(page.draw(response.page, 80))])


@pytest.mark.parametrize("seed", range(6))
def test_no_text_names_a_hidden_card(referee, match, seed):
    chooser, pack = random.Random(seed), RealPack()
    hand = StandOffHand(pack, chooser, 1)
    match(f"{hand.deal}; note {hand.face_up[0]} is Ann's")
    table = LiveTable("m.toml")
    for _ in range(15):
        texts = [screen(table, table.submit(hand.play_at_random()))]
        texts += [screen(table, table.submit(typed)) for typed in ("log", "?", "rules", "")]
        texts += [" ".join(next_words(table.session, words)) for words in ([], ["f"], ["x", "?"])]
        assert cards_named("\n".join(texts)) <= set(hand.face_up)

        typed = chooser.sample(sorted(hand.seen), 2)
        answer = table.submit(f"{chooser.choice(['d', 'fix'])} {' '.join(typed)}")
        assert answer.refusal
        assert cards_named(screen(table, answer)) <= {*hand.face_up, *typed}

    before = set(hand.face_up)
    referee(["enter", "m.toml", hand.play_at_random()])
    assert cards_named(referee("undo m.toml").output) <= before
    outputs = [referee(f"{command} m.toml").output for command in ["redo", *READING]]
    assert cards_named("\n".join(outputs)) <= set(hand.face_up)


@pytest.mark.parametrize("seed", range(15))
def test_hands_that_look_the_same_are_drawn_the_same(referee, match, seed):
    """One hand is played out, and the other is dealt straight to the same face-up cards."""
    hand = StandOffHand(RealPack(), random.Random(seed), 1)
    moves = [hand.play_to_win() for _ in range(12)] + [hand.play("flip", 0, 2) for _ in range(2)]
    direct = f"deal {' '.join(hand.face_up)}" + "; dd" * (42 - len(hand.pile))
    direct += f"; p1 sync {' '.join(hand.face_up)}"
    pictures = []
    for folder, entries in ("a", "; ".join([hand.deal, *moves])), ("b", direct):
        Path(folder).mkdir()
        file = match(f"{entries}; note hm", name=f"{folder}/m.toml")
        pictures.append(
            (referee(["status", file]).output, screen(LiveTable(str(file)), Response()))
        )
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("typed", "also_unseen"),
    [
        *((typed, False) for typed in ("b f 4H AC", "b d 4H AC", "b dd was AC", "b ! AC 2D 3D")),
        *((typed, True) for typed in ("b f AC 2D", "b d AC 2D", "b x 4H AC")),
    ],
)
def test_a_refusal_reads_the_same_wherever_the_card_is(typed, also_unseen):
    pasts = [f"{DEAL}; flip AC 9D", f"{DEAL}; discard AC 9D"]
    pasts += ["deal 9D 3S 4H 7C; dd"] * also_unseen
    assert len({refused(f"{past}; {typed}").message for past in pasts}) == 1


def test_a_stored_fault_is_quoted_only_once_its_hand_is_over(referee, match):
    file = match(f"{DEAL}; f AC 9D; dd; f 9D 2D")
    file.write_text(file.read_text().replace("flip 9D 2D", "flip AC 2D"))
    outputs = [referee(f"{command} m.toml", exits=1).output for command in READING]
    assert cards_named("\n".join(outputs)) == {"9D", "3S", "4H", "7C"}
    file.write_text(file.read_text().replace('AC 2D",', 'AC 2D", "void",'))
    assert '"Ann: flip AC 2D"' in referee("check m.toml", exits=1).output


@pytest.mark.parametrize(
    "faulty",
    [
        "d 4H AC",
        "f 4H AC9x",
        "AC9x",
        "f 4H AC x",
        "AC flips 9D",
        "b ! AC 2D",
        "AC 2D 3D 5D",
        "x 4H AC",
    ],
)
def test_no_stored_fault_names_a_card_of_the_hand_in_play(referee, match, faulty):
    file = match(f"{DEAL}; f AC 9D; dd")
    file.write_text(file.read_text().replace("Bob: discard down", faulty))
    for command in *READING, "enter", "play":
        shown = referee(f"{command} m.toml", exits=None, stdin="dd\n").output
        assert not re.search("AC|A♣", shown), command


@pytest.mark.parametrize(
    "typed", ["f4ac", "f ac 4h", "d4ac", "dd was ac", "b ! ac 2d 3d", "x4a", "fa2d"]
)
def test_the_line_read_back_is_the_same_wherever_a_card_is(match, typed):
    pasts = [f"{DEAL}; flip AC 9D", f"{DEAL}; discard AC 9D", "deal 9D 3S 4H 7C; dd"]
    tables = [LiveTable(str(match(past, name=f"{n}.toml"))) for n, past in enumerate(pasts)]
    assert len({table.read_back(typed) for table in tables}) == 1


@pytest.mark.parametrize("line", ["fix 7h 2c", "amend 1 deal kh 4h 9s 2c"])
def test_a_refused_correction_does_not_tell_whose_a_hidden_card_is(match, line):
    pasts = [
        "kh 4h 9s 7h; f kh 2c; d 9s 5d; f 2c 3c; d 5d 6d",
        "kh 4h 9s 7h; d kh 5d; f 9s 2c; d 5d 3c; f 2c 6d",
    ]
    refusals = [
        at_a_terminal(line, match(p, name=f"{n}.toml"))[1].refusal for n, p in enumerate(pasts)
    ]
    assert len({(each.code, each.entry, each.message) for each in refusals}) == 1
