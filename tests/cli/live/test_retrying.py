"""A refused line comes back only if the next change cleared the way for it."""

import pytest

from tests.helpers import DEAL, at_a_terminal

WINS, CARDS = "standoff Ann Bob", "standoff Ann Bob --points cards"
CROSSFIRE, OWED = "crossfire Lily Tom Max", "a showdown 2s as 7s 8s ts"


@pytest.mark.parametrize(
    ("new", "before", "refused", "saved"),
    [
        (WINS, DEAL, "f 4h 2d", "dd"),
        (WINS, DEAL, "f 4h 2d", "ann dealt"),
        (WINS, f"{DEAL}; f ac 9d; dd; f 9d 2d; dd", "d 3s 9d", "fix 9d 9h"),
        (WINS, DEAL, "2d 3d 5d 6d", "ann wins"),
        (WINS, "", "f ac 9d", "ac 3s 4h 7c"),
        (f"{WINS} --hands 1", "a wins", "bob wins", "extend 3 hands"),
        (CARDS, OWED, "ac 3s 4h 7c", "5h kh 2h 3d 8h"),
        (CROSSFIRE, "", "kh 9c 4h 7s 2c", "Gran joins"),
        (CROSSFIRE, "kh 9c 4h 7s", "kh 2c 3c 5c", "piles 5 3 2"),
        (CROSSFIRE, "tie round", "finish", "piles 5 3 2"),
    ],
)
def test_it_comes_back_once_the_way_is_clear(match, new, before, refused, saved):
    match(before, new)
    assert at_a_terminal(f"{refused};{saved}")[1].keep == refused


@pytest.mark.parametrize(
    ("new", "before", "refused", "saved"),
    [
        (CARDS, OWED, "5h kh 2h 3d", "5h kh 2h 3d 8h"),
        (CARDS, OWED, "5h kh 2h 3d", "6"),
        (CARDS, OWED, "ann won 13, bob 5", "5h kh 2h 3d 8h"),
        (WINS, DEAL, "ac 3s 2c 5c", "a ! ac 3s 2c 5c 9c"),
        (WINS, DEAL, "a showdown ac 3s 2c 5c 9c", "a ! 2c 5c 9c"),
        (WINS, DEAL, "a ! 2d 3d 5d 6d 8d", "bob wins"),
        (f"{WINS} --target 2", "a wins; a wins", "bob wins", "fix 2 bob"),
        (CROSSFIRE, "l wins round; l wins round", "piles 1 3 2", "piles 2 3 2"),
        (CROSSFIRE, "l wins round; l wins round", "piles 1 3 2", "end"),
        (CROSSFIRE, "kh 9c 4h 7s" + "; tie round" * 11, "kh 2c 3c 5c", "tom wins round"),
    ],
)
def test_it_stays_gone_if_the_next_line_took_its_place(match, new, before, refused, saved):
    match(before, new)
    response = at_a_terminal(f"{refused};{saved}")[1]
    assert (bool(response.receipt), response.keep) == (True, "")
