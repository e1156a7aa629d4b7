from math import comb

import pytest

from tests.helpers import play, reviewed
from tests.real_deck import description

# Bob passes his turns with unseen discards. After entry 6 Ann has seen five clubs.
TWO_FLIPS = "deal AC 3C 4H 7S; f AC 2C; dd; f 2C 5C; dd"
FIVE_SEEN = f"{TWO_FLIPS}; f 5C 9C"
# Ann's unseen discard took either the heart or a club.
EITHER = "deal AH 3C 4D 7D; f AH 2C; dd; f 2C 6C; dd; dd; dd; f 6C 5C; dd; f 5C 9C"


def judged(entries, **settings):
    return reviewed(play(entries, **settings))[0]


def missed(entries, **settings):
    """The entries after which Ann missed a win."""
    found = reviewed(play(entries, **settings))[1].json["missed_wins"]
    assert all(miss["player"] == "Ann" for miss in found)
    return [miss["entry"] for miss in found]


@pytest.mark.parametrize(
    ("entries", "verdict", "chance", "words"),
    [
        (f"{FIVE_SEEN}; a ! AC 2C 5C", "certain", 1, "all five cards had been seen"),
        (f"{FIVE_SEEN}; allow a ! 9C 3C AC 2C 5C", "certain", 1, "certain"),
        (
            f"{TWO_FLIPS}; a ! AC 2C 9C",
            "gamble",
            9 / 46,
            "and it came off: the unseen card was the 9♣",
        ),
        (
            f"{TWO_FLIPS}; a ! AC 2C 9H",
            "gamble",
            9 / 46,
            "a fifth club (9 in 46, or 20%), but the unseen card was the 9♥",
        ),
        (
            "deal AC 3C 4H 7S; a ! 2C 5C 9C",
            "gamble",
            165 / 17296,
            "on 3 more clubs (a chance of under 1%)",
        ),
        (
            "deal AH 3C 4H 7S; f AH 2C; a ! AH 5C 9C",
            "slip",
            0,
            "Ann had turned the A♥ face-down, and forgot about it",
        ),
        ("deal AH 3C 4H 7S; a ! 2C 5C 9C", "slip", 0, "the face-up A♥ and 3♣ did not match"),
        ("a showdown 2H 3H 5H 6H 8H", None, None, ""),
        (f"{TWO_FLIPS}; a sync 5C 3C 4H 7S; a ! AC 2C 9C", None, None, ""),
        (f"{FIVE_SEEN}; allow a ! 9C 3C AC 2C KC", None, None, ""),
    ],
)
def test_a_declare_is_judged(entries, verdict, chance, words):
    found = judged(entries)
    assert (found.declare.verdict, found.declare.chance) == (verdict, chance)
    assert words in found.sentence if words else not found.sentence


def test_two_jokers_keep_both_colours_open():
    found = judged("deal X1 X2 4H 7S; a ! 2C 5C 9S", by="colour", jokers=True)
    assert found.declare.chance == 4600 / 19600


def test_a_hand_of_jokers_alone_is_counted_once_and_not_once_for_each_colour():
    pack = {**description("standard"), "jokers": {f"X{n}": ["red", "black"] for n in range(5)}}
    found = judged("deal X1 X2 4H 7S; a ! 2C 5C 9S", pack=pack, by="colour", jokers=True)
    assert found.declare.chance == (2 * comb(28, 3) - 1) / comb(53, 3)


def test_a_result_alone_has_no_declare():
    assert judged("a wins").declare is None


@pytest.mark.parametrize(
    ("entries", "missed_at"),
    [
        (f"{FIVE_SEEN}; dd; d 9C KH; b wins", 6),
        (f"{FIVE_SEEN}; b wins", 6),
        (f"{FIVE_SEEN}; dd; f 9C AC; a ! 9C 2C 5C", 6),
        (f"{FIVE_SEEN}; dd; a ! AC 2C 5C", None),
        (f"{TWO_FLIPS}; b ! 2H 3H 5H; show AC 2C 9C", None),
        (f"{FIVE_SEEN}; dd; dd; a sync 9C 3C 4H 7S; b wins", None),
        (f"{FIVE_SEEN}; dd; x 9C 4H; allow a ! 4H 3C KH 2C 5C", None),
    ],
)
def test_a_missed_win(entries, missed_at):
    assert missed(entries) == ([missed_at] if missed_at else [])


def test_a_later_show_proves_which_card_an_unseen_discard_took():
    doubtful = "deal AH 3C 4D 7D; f AH 2C; dd; dd; dd; f 2C 5C; dd; f 5C 9C; dd; f 9C KC"
    assert missed(f"{doubtful}; b wins") == [10]
    kept_the_heart = "deal AH 3C 4D 7D; f AH 2C; dd; dd; dd; f 2C 5C; dd; f 5C 9C; b ! 2D 3D 5D"
    assert missed(f"{kept_the_heart}; show AH 2C 5C") == []
    assert missed(f"{EITHER}; b ! 2D 3D 5D") == []
    assert missed(f"{EITHER}; b ! 2D 3D 5D; show 2C 6C 5C") == [10]


def test_a_glimpsed_discard_proves_what_lay_there_before():
    assert missed(f"{EITHER}; dd; f 9C 6C; dd; dd was 2C; b wins") == [10]


def test_a_missed_win_is_told_and_its_step_is_marked(referee, match):
    match(f"{FIVE_SEEN}; b wins")
    assert (
        "Ann had five clubs, all of them seen, but did not declare."
        in referee("review m.toml").stdout
    )
    assert (
        "6  Ann turned 5♣ down and 9♣ up. <- missed win" in referee("review m.toml --hand 1").stdout
    )


def test_a_hand_of_thousands_of_moves_is_reviewed_like_any_other():
    to_and_fro = "f AC 2C; f 4H 9H; f 2C AC; f 9H 4H; " * 600
    assert missed(f"deal AC 3C 4H 7S; {to_and_fro} f AC 5C; dd; f 5C 9C; b wins") == [2404]
