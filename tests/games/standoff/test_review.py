import pytest

from tests.helpers import play

# Bob passes his turns with unseen discards. After entry 6 Ann has seen five clubs.
TWO_FLIPS = "deal AC 3C 4H 7S; f AC 2C; dd; f 2C 5C; dd"
FIVE_SEEN = f"{TWO_FLIPS}; f 5C 9C"


def review(entries, **settings):
    ((_, found),) = play(entries, **settings).reviews()
    return found


@pytest.mark.parametrize(
    ("entries", "verdict", "chance", "words"),
    [
        (f"{FIVE_SEEN}; a ! AC 2C 5C", "certain", 1, "all five cards had been seen"),
        (f"{FIVE_SEEN}; allow a ! 9C 3C AC 2C 5C", "certain", 1, "certain"),
        (f"{TWO_FLIPS}; a ! AC 2C 9C", "gamble", 9 / 46, "9 in 46 (20%), and it came off"),
        (f"{TWO_FLIPS}; a ! AC 2C 9H", "gamble", 9 / 46, "9 in 46 (20%), and it failed"),
        ("deal AC 3C 4H 7S; a ! 2C 5C 9C", "gamble", 165 / 17296, "165 in 17,296 (under 1%)"),
        ("deal AH 3C 4H 7S; f AH 2C; a ! AH 5C 9C", "slip", 0, "A♥ (turned down at entry 2)"),
        ("deal AH 3C 4H 7S; a ! 2C 5C 9C", "slip", 0, "the face-up A♥ and 3♣ did not match"),
        ("a showdown 2H 3H 5H 6H 8H", None, None, "not known"),
        (f"{TWO_FLIPS}; a sync 5C 3C 4H 7S; a ! AC 2C 9C", None, None, "not known"),
        (f"{FIVE_SEEN}; allow a ! 9C 3C AC 2C KC", None, None, "not known"),
    ],
)
def test_a_declare_is_judged(entries, verdict, chance, words):
    found = review(entries)
    assert (found.declare.verdict, found.declare.chance) == (verdict, chance)
    assert words in found.verdict


def test_two_jokers_keep_both_colours_open():
    found = review("deal X1 X2 4H 7S; a ! 2C 5C 9S", by="colour", jokers=True)
    assert "4,600 in 19,600" in found.verdict


def test_a_result_alone_has_no_declare():
    assert review("a wins").declare is None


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
    missed = [{"player": "Ann", "entry": missed_at}] if missed_at else []
    assert review(entries).json["missed_wins"] == missed


def test_a_later_show_proves_which_card_an_unseen_discard_took():
    doubtful = "deal AH 3C 4D 7D; f AH 2C; dd; dd; dd; f 2C 5C; dd; f 5C 9C; dd; f 9C KC"
    assert len(review(f"{doubtful}; b wins").findings) == 1
    kept_the_heart = "deal AH 3C 4D 7D; f AH 2C; dd; dd; dd; f 2C 5C; dd; f 5C 9C; b ! 2D 3D 5D"
    assert review(f"{kept_the_heart}; show AH 2C 5C").findings == ()
    either = (
        "deal AH 3C 4D 7D; f AH 2C; dd; f 2C 6C; dd; dd; dd; f 6C 5C; dd; f 5C 9C; b ! 2D 3D 5D"
    )
    assert review(either).findings == ()
    assert len(review(f"{either}; show 2C 6C 5C").findings) == 1
