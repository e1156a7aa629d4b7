"""The compact memory against the plain way: listing every set of cards that may lie face-down."""

import random

import pytest

from referee.games.standoff.face_down import ALL_UNSEEN


def without(hand, card):
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


def in_order(hand):
    return tuple(sorted(hand, key=str))


@pytest.mark.parametrize("seed", range(200))
def test_memory_holds_exactly_the_possible_hands(seed):
    chooser = random.Random(seed)
    memory, hands, turned_down = ALL_UNSEEN, {(None, None, None)}, []
    for fresh in range(1, 60):
        if chooser.random() < 0.4:
            memory = memory.after_unseen_discard()
            hands = {in_order((*without(hand, card), None)) for hand in hands for card in hand}
        else:
            taken = chooser.choice([None, chooser.choice([None, *turned_down[-8:]])])
            laid = chooser.choice([fresh, fresh, fresh, None])
            left = {in_order((*without(hand, taken), laid)) for hand in hands if taken in hand}
            assert (memory.replacing(taken, laid) is None) == (not left)
            if left:
                memory, hands = memory.replacing(taken, laid), left
                turned_down.append(laid)
        assert set(map(in_order, memory.possibilities())) == hands
        in_every_hand = set.intersection(*map(set, hands)) - {None}
        assert set(memory.certain_cards()) - {None} == in_every_hand
