"""Matches from a real shuffled deck, over built-in and generated packs."""

import itertools
import random
from fractions import Fraction

import pytest

from referee.games.standoff.review import missed_wins
from referee.games.standoff.scoring import Scorer
from referee.reports.replies.telling import last_ruling
from referee.session.replay import enter
from referee.storage import file_format
from tests.helpers import from_bytes, play, status
from tests.real_deck import RealPack, StandOffHand, description

COLOURS = ["red", "black", "green", "blue", "gold", "mauve"]
RANKS = ["0", "1", "2", "3", "4", "5", "6", "10", "J", "P", "K", "A"]


def generated_pack(chooser):
    lowest = chooser.choice([0, 2, 2])
    ranks = RANKS[lowest:7][: chooser.randint(4, 5)] + RANKS[chooser.randint(7, 12) :]
    colours = COLOURS[: chooser.randint(2, 6)]
    letters = "SHDCEW"[: chooser.randint(3, 6)]
    recoloured = {}
    for rank, letter in itertools.product(ranks, letters):
        if chooser.random() < 0.3:
            recoloured.setdefault(chooser.choice(colours), []).append(rank + letter)
    return {
        "name": "generated",
        "ranks": ranks,
        "values": {rank: chooser.randint(0, 9) for rank in chooser.sample(ranks, 2)},
        "suits": [{"letter": x, "name": x * 2, "colour": chooser.choice(colours)} for x in letters],
        "colours": recoloured,
        "jokers": {f"X{n}": chooser.sample(colours[:3], 2) for n in range(chooser.randint(1, 6))},
    }


def table_for(seed):
    """A seed's shuffler, real pack and empty match."""
    chooser = random.Random(seed)
    names = ["standard", "five-suit", "six-suit", "sixty"]
    pack = generated_pack(chooser) if seed % 3 else description(chooser.choice(names))
    by = chooser.choice(["suit", "colour"])
    rules = {
        "by": by,
        "jokers": by == "colour" and "jokers" in pack and chooser.random() < 0.8,
        "ace_low": chooser.random() < 0.5,
        "undeclared_bonus": chooser.random() < 0.5,
    }
    return chooser, RealPack(pack, **rules), play(points="cards", pack=pack, **rules)


@pytest.mark.parametrize("seed", range(90))
def test_no_true_entry_is_refused_and_the_result_is_the_decks(seed):
    chooser, pack, session = table_for(seed)
    dealer = chooser.randrange(2)
    for _ in range(5):
        hand = StandOffHand(pack, chooser, dealer)
        session = enter(session, hand.deal)
        move = chooser.choice([hand.play_at_random, hand.play_to_win])
        for _ in range(chooser.randrange(70)):
            session = enter(session, move().partition(": ")[2])
            table = session.view().json["table"]
            assert table["face_up"] == [cards[:2] for cards in hand.hands]
            assert (table["draw_pile"], table["blocked"]) == (len(hand.pile), hand.blocked)
        declarer = chooser.randrange(2)
        session = enter(session, hand.turn_over(declarer, "declare"))
        session = enter(session, hand.turn_over(1 - declarer, "show"))
        dealer = hand.winner(declarer)
        assert session.results[-1][:2] == (dealer, hand.points(declarer))
        typed = "p{}: wins {} {}".format(dealer + 1, *hand.points(declarer))
        assert "Warning" not in last_ruling(enter(session, typed))[0]

    written = file_format.to_bytes(session)
    read_back = from_bytes(written)
    assert (status(read_back), file_format.to_bytes(read_back)) == (status(session), written)


@pytest.mark.parametrize("seed", range(150))
def test_the_odds_are_a_count_over_every_way_the_unseen_cards_could_fall(seed):
    chooser, pack, session = table_for(seed)
    hand = StandOffHand(pack, chooser, 1)
    session = enter(session, hand.deal)
    for _ in range(chooser.randrange(14)):
        session = enter(session, hand.play_to_win())
    session = enter(enter(session, hand.turn_over(0, "declare")), hand.turn_over(1, "show"))

    held = [card for card in hand.hands[0] if card in hand.seen]
    unseen = [card for card in pack.cards if card not in hand.seen]
    falls = [pack.match([*held, *fall]) for fall in itertools.combinations(unseen, 5 - len(held))]
    verdict = "slip" if not pack.match(held) else "certain" if len(held) == 5 else "gamble"
    review = session.game.judge(session.latest_hand().record)
    assert review.declare.verdict == verdict
    assert review.declare.chance == float(Fraction(sum(falls), len(falls)))


def test_a_missed_win_is_reported_only_where_the_deck_agrees():
    reported = 0
    for seed in range(150):
        chooser, pack, session = table_for(seed)
        hand = StandOffHand(pack, chooser, 1)
        session, truly_held = enter(session, hand.deal), {}
        for number in range(2, 30):
            move = hand.play_to_win if chooser.random() < 0.8 else hand.play_at_random
            session = enter(session, move())
            truly_held |= {(s, number): set(hand.hands[s]) for s in (0, 1) if hand.has_seen_five(s)}
        session = enter(enter(session, hand.turn_over(0, "declare")), hand.turn_over(1, "show"))
        scorer, ended = (
            Scorer(session.settings.pack, session.settings.choices),
            session.latest_hand(),
        )
        for miss in missed_wins.find(scorer, ended.record, ended.result.winner):
            assert {card.name for card in miss.cards} <= truly_held[miss.seat, miss.number]
            reported += 1
    assert reported > 50
