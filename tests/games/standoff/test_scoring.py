import itertools
from collections import Counter, defaultdict

import pytest

import referee
from referee.cards import packs
from referee.games.standoff import scoring
from referee.games.standoff.scoring import Scorer
from tests.helpers import RAINBOW, play

JOKERS = {"by": "colour", "jokers": True}


@pytest.mark.parametrize(
    ("cards", "options", "points"),
    [
        ("10H JH QH KH AH", {"declared": True}, 25),
        ("2H 3H 4S 5D 6C", {"declared": True}, -5),
        ("JH QH KH AH 2S", {"declared": True}, 2),
        ("2H 3H 4H AS KS", {}, 3),
        ("2H 3H AS KS 4D", {}, 5),
        ("AH 2H 3H 4H 5H", {}, 22),
        ("AH 2H 3H 4H 5H", {"ace_low": False}, 12),
        ("KH AH 2H 3H 4H", {}, 13),
        ("10H JH QH KH AH", {"undeclared_bonus": False}, 10),
        ("10H JH QH KH AH", {"undeclared_bonus": False, "declared": True}, 25),
        ("AS AH AD AC AE", {"pack": "five-suit"}, 0),
        ("AS AH AD AW AR", {"pack": "six-suit", "declared": True}, -7),
        ("0H 1H 2H 3H 4H", {"pack": "sixty"}, 20),
        ("AH 2H 3H 4H 5H", {"pack": "sixty"}, 12),
        ("AH 0H 1H 2H 3H", {"pack": "sixty"}, 12),
        ("2H 3D 4H 5D 6H", {"by": "colour"}, 20),
        ("2H 2D 4H 5D 6H", {"by": "colour"}, 10),
        ("2W 3R 4W 5R 7W", {"by": "colour", "pack": "six-suit"}, 10),
        ("2H 3D 4H 5D X1", JOKERS, 9),
        ("2H 3D KS AC X1", JOKERS, 5),
        ("2H 3D AS X1 X2", JOKERS, 2),
        ("1S 1H 4D 7D X3", {**JOKERS, "pack": RAINBOW}, 1),
    ],
)
def test_card_values(cards, options, points):
    score = referee.score(cards, **options)
    assert score["points"] == points == sum(part["points"] for part in score["parts"])


@pytest.mark.parametrize(
    ("cards", "rules", "remark"),
    [
        ("AH 2H 3H 4H 5H", {}, "the ace may be low"),
        ("AH 2H 3H 4H 5H", {"ace_low": False}, "in this match aces are high only"),
        ("7H 2H 3H 4H 5H", {"undeclared_bonus": False}, "in this match it needs a declare"),
        ("2H 3H AS KS 4D", {}, "the spades count, as they are worth more than the hearts"),
        ("2H 3D 4H 5D X1", JOKERS, "X1 counted for red, worth 0"),
    ],
)
def test_the_option_or_ruling_that_decides_is_named(cards, rules, remark):
    _, score = scoring.score_hand(cards, None, rules, declared=False)
    assert remark in " ".join(score.remarks)


def test_the_scores_of_every_hand_of_the_standard_pack():
    """Counted by classes: short of five, a suit's holdings of equal size and worth score alike."""
    scorer = Scorer(packs.standard(), play().settings.choices)
    classes = defaultdict(dict)
    for suit, size in itertools.product(scorer.deck.pack.suits, range(6)):
        alike = defaultdict(list)
        for held in itertools.combinations([c for c in scorer.deck.cards if c.suit == suit], size):
            alike[held if size == 5 else sum(card.value for card in held)].append(held)
        classes[suit][size] = [(holdings[0], len(holdings)) for holdings in alike.values()]

    histogram = Counter()
    for sizes in itertools.product(range(6), repeat=4):
        if sum(sizes) == 5:
            by_suit = [of[size] for of, size in zip(classes.values(), sizes, strict=True)]
            for (a, i), (b, j), (c, k), (d, m) in itertools.product(*by_suit):
                histogram[scorer.score(a + b + c + d, declared=False).points] += i * j * k * m

    low = {2: 518544, 3: 903240, 4: 703560, 5: 324012, 6: 112944, 7: 27144, 8: 4212, 9: 156}
    fives = {10: 484, 11: 1508, 12: 1504, 13: 1148, 14: 432, 15: 32}
    assert histogram == low | fives | {20: 20, 21: 4, 22: 8, 23: 4, 25: 4}
