import itertools
from collections import Counter

import pytest

import referee
from referee.cards import packs
from referee.games.crossfire import row


@pytest.mark.parametrize(
    ("laid", "switched", "winner"),
    [
        pytest.param("5C AC KH", "AC 5C KH", 1, id="first published diagram"),
        pytest.param("AS 2S 7D", "2S AS 7D", None, id="second published diagram"),
        pytest.param("9H JH QH", "QH 9H JH", 1, id="third published diagram"),
        ("KH 2C 5H", "5H 2C KH", 2),
        ("2H 3S 4H KS 9H", "9H KS 2H 3S 4H", None),
        ("AH 3S 4D 5H 9C", "5H 3S 4D AH 9C", 3),
    ],
)
def test_switching_and_the_winner(laid, switched, winner):
    assert referee.settle_round(laid) == {"switched": switched.split(), "winner": winner}


@pytest.mark.parametrize(
    ("laid", "explanation"),
    [
        ("KH 2C 5H", "The hearts swap. Bob wins the round: K♥ is highest and beats the neutral 2♣"),
        ("9H JH QH", "The hearts move one place right."),
        ("2H AC 5S", "nothing moves. Nobody wins the round: no card beats the neutral A♣."),
        ("KH KC 5S", "K♥ only equals the neutral K♣."),
        ("KH 2C KS", "K♥ and K♠ tie for highest."),
    ],
)
def test_each_round_is_explained(laid, explanation):
    assert explanation in " ".join(row.explain(row.settle_row(laid), ("Ann", "Bob")))


def test_every_two_player_row():
    rows = itertools.permutations(packs.standard().cards, 3)
    assert Counter(row.settle(laid).winner for laid in rows) == {0: 40352, 1: 40352, None: 51896}
