import copy
import json
import random
import re
from collections import Counter
from functools import cache

import pytest

from referee.base.text import ordinal
from referee.cli.live.table import LiveTable
from referee.games.standoff.review import turning_points
from referee.games.standoff.review.lookahead import Lookahead
from referee.games.standoff.review.situation import Situation, legal_plays
from referee.games.standoff.review.wording import Teller
from referee.games.standoff.scoring import Scorer
from referee.session.replay import enter
from tests.games.standoff.test_real_deck import table_for
from tests.helpers import cards_named, drawn, findings, play, reviewed
from tests.real_deck import RealPack, StandOffHand

# Ann has A♣ 3♣ down and 2♣ 5♣ up, and one card that nobody has seen. Bob is to move, at entry 5.
FOUR_CLUBS = "deal AC 3C 4H 7S; f AC 2C; f 4H 9D; f 3C 5C"
ALLOWED = f"{FOUR_CLUBS}; f 9D 4H"
TOLD = (
    "Bob's second move, turning 9♦ down and 4♥ up, left Ann one card from five clubs (20%). "
    "Swapping 9♦ for 2♣ would have stopped that."
)
WON = "f 2C 9C; a ! AC 2C 3C"


def points(entries, **settings):
    return reviewed(play(entries, **settings))[1].json["turning_points"]


def test_a_turning_point_appears_in_every_report(referee, match):
    match(f"{ALLOWED}; {WON}")
    for command in "review", "export --format html":
        assert TOLD in referee(f"{command} m.toml").stdout.replace("&#39;", "'")
    assert (
        "5  Bob turned 9♦ down and 4♥ up. <- decided it" in referee("review m.toml --hand 1").stdout
    )
    (hand,) = json.loads(referee("review m.toml --json").stdout)["hands"]
    better = {"verb": "swap", "cards": ["9D", "2C"]}
    assert hand["turning_points"] == [{"entry": 5, "player": "Bob", "better": better, "told_at": 5}]


def test_the_live_table_tells_it_when_the_hand_ends_and_not_before(match):
    table = LiveTable(str(match(FOUR_CLUBS)))
    assert "five clubs" not in " ".join(drawn(table, table.submit("f 9d 4h"), 80, 23))
    table.submit("f 2c 9c")
    assert TOLD in " ".join(drawn(table, table.submit("a ! ac 2c 3c"), 80, 23))


def test_a_sure_five_that_is_passed_up():
    told = findings(play(f"{FOUR_CLUBS}; f 9D 4H; f 2C 8H; d 4H KC; f 8H 2C; b wins"))
    assert (
        "Ann's fourth move, turning 8♥ down and 2♣ up, passed up five clubs. "
        "Swapping 8♥ for K♣ would have made sure of them."
    ) in " ".join(told)


def test_a_move_is_judged_the_same_however_the_cards_fell():
    lucky, unlucky = (findings(play(f"{FOUR_CLUBS}; d 9D {card}; a wins")) for card in ("2H", "KC"))
    assert lucky == unlucky
    assert "discarding 9♦" in lucky[1]


def test_a_repeated_error_is_told_once():
    entries = f"{ALLOWED}; f 2C AC; f 4H 9D; f AC 2C; f 9D 4H; a wins"
    (bobs,) = [text for text in findings(play(entries)) if "Bob's" in text]
    assert bobs == f"{TOLD} The same kind of mistake came on Bob's third and fourth moves."
    assert 9 not in [point["entry"] for point in points(entries)]


def test_under_card_values_it_says_once_what_it_judges(referee, match):
    match(
        f"{ALLOWED}; a wins 12 2; allow b {ALLOWED}; a wins 12 2", "standoff Ann Bob --points cards"
    )
    for command in "review", "export --format html":
        assert referee(f"{command} m.toml").stdout.count("That judges the race to five") == 1


@pytest.mark.parametrize(
    "entries",
    [
        f"{FOUR_CLUBS}; b sync 2C 5C 9D 7S; f 9D 4H; f 2C AC; f 4H 9D; f 5C 3C; f 9D 4H; a wins",
        "deal AC 3C 4H 7S; f AC 2C; f 4H 9D; dd; f 9D 4H; f 3C 5C; f 4H 9D; a wins",
        f"{ALLOWED}; allow a ! 2C 5C KH QH JH",
    ],
    ids=["after a sync", "after an unseen discard", "with a wrong record"],
)
def test_nothing_is_said_of_a_position_that_is_not_known(entries):
    assert points(entries) == []


def test_what_holds_whichever_card_was_discarded_is_still_told():
    entries = "deal AC 3C 4H 7S; f AC 2C; f 4H 9D; f 2C AC; dd; f 3C 5C; f 9D 8D; a wins"
    assert [point["entry"] for point in points(entries)] == [7]


@cache
def enumerated(mover, other, blocked, unseen, pile, plies, stakes):
    """The value of a position, by trying everything. A card is the sorted tuple of its groups."""
    options = all_moves(mover, other, blocked, pile)
    return max(enumerated_move(mover, other, unseen, pile, each, plies, stakes) for each in options)


def all_moves(mover, other, blocked, pile):
    """Places 0 and 1 are face-up. `blocked` is the place of the other player's blocked card."""
    yield from (("swap", a, b) for a in (0, 1) for b in (0, 1) if b != blocked)
    yield from (("flip", a, b) for a in (0, 1) for b in (2, 3, 4))
    yield from (("discard", a, None) for a in range(5) if pile)


def enumerated_move(mover, other, unseen, pile, move, plies, stakes):
    (verb, a, b), mine, theirs = move, list(mover), list(other)
    if verb == "swap":
        mine[a], theirs[b] = theirs[b], mine[a]
    elif verb == "flip":
        mine[a], mine[b] = mine[b], mine[a]
    else:
        mine[a], pile = (), pile - 1

    def value(mine, unseen):
        for hand, worth in (mine, stakes[0]), (theirs, -stakes[1]):
            if set(hand[0]).intersection(*hand):
                return worth
        if plies == 1:
            return 0
        # The order of the face-down cards makes no difference, and sorting them spares time.
        hands = [(*hand[:2], *sorted(hand[2:])) for hand in (theirs, mine)]
        return -enumerated(
            *hands, a if verb == "swap" else None, unseen, pile, plies - 1, stakes[::-1]
        )

    if a > 1 or mine[a]:
        return value(mine, unseen)
    total = 0
    for card in set(unseen):
        mine[a], place = card, unseen.index(card)
        total += unseen.count(card) * value(mine, unseen[:place] + unseen[place + 1 :])
    return total / len(unseen)


def real_value(hand, play, plies, stakes):
    """What the enumeration makes of a move in a real hand, of which it sees only what was seen."""
    mine, theirs = hand.hands[hand.turn], hand.hands[1 - hand.turn]

    def groups(card):
        return tuple(sorted(hand.pack.groups[card]))

    def place(card, cards):
        return [c == card.name if card else c not in hand.seen for c in cards].index(True)

    verb = play.verb.split()[0]
    second = None if verb == "discard" else place(play.new, theirs if verb == "swap" else mine)
    known = [tuple(groups(c) if c in hand.seen else () for c in cards) for cards in (mine, theirs)]
    unseen = tuple(sorted(groups(card) for card in hand.pack.cards if card not in hand.seen))
    move = verb, place(play.old, mine), second
    return enumerated_move(*known, unseen, len(hand.pile), move, plies, stakes)


class WithoutUnseenDiscards(StandOffHand):
    def moves(self):
        return [move for move in super().moves() if move[0] != "discard" or move[1] < 2]


def moves_of_a_hand(seed, standard=False):
    """For each move: the real hand and the session before it, and the session after."""
    chooser, pack, session = table_for(seed)
    if standard:
        pack, session = RealPack(), play(points="cards")
    hand = WithoutUnseenDiscards(pack, chooser, 1)
    session = enter(session, hand.deal)
    while len(session.entries) < (30 if standard else 14) and not any(
        map(hand.has_seen_five, (0, 1))
    ):
        before = copy.deepcopy(hand)
        after = enter(session, hand.play_to_win())
        yield before, session, after
        session = after


def scorer_of(session):
    return Scorer(session.notation.deck.pack, session.settings.choices)


@pytest.mark.parametrize("seed", range(30))
def test_the_lookahead_agrees_with_trying_everything(seed):
    chooser = random.Random(seed)
    for number, (hand, session, _) in enumerate(list(moves_of_a_hand(seed))[::-1][:5]):
        situation = Situation(scorer_of(session), session.state)
        ((face_down, position),) = situation.positions()
        plies = 3 if number % 2 else 4
        for each in chooser.sample(legal_plays(session.state, face_down), 2):
            stakes = chooser.choice([(1, 1), (1, 1), (1, 0), (0, 1)])
            found = Lookahead().of_move(position, situation.move_of(each), plies, *stakes)
            assert found == pytest.approx(real_value(hand, each, plies, stakes))
    enumerated.cache_clear()


def test_of_mistakes_of_one_kind_the_worst_is_told():
    unequal = 0
    for seed in range(40):
        session = enter(list(moves_of_a_hand(seed, standard=True))[-1][2], "a wins 0 0")
        found = turning_points.find(scorer_of(session), session.latest_hand().record)
        costs = {point.number: round(point.cost, 9) for point in found}
        for point in reviewed(session)[1].json["turning_points"]:
            assert costs[point["told_at"]] >= costs[point["entry"]]
            unequal += costs[point["told_at"]] > costs[point["entry"]]
    assert unequal


def percentages(chances):
    return {f"{chance:.0%}" for chance in chances}


def as_letters(sentence):
    return sentence.translate(str.maketrans("♠♥♦♣", "SHDC"))


def test_every_sentence_is_true_of_the_real_hand():
    checked = Counter()
    for seed in range(120):
        steps = list(moves_of_a_hand(seed, standard=seed % 2))
        if not steps:
            continue
        session = enter(steps[-1][2], "a wins 0 0")
        record = session.latest_hand().record
        teller = Teller(session.game._rules, record)
        for point in turning_points.find(scorer_of(session), record):
            hand, plies = steps[point.number - 2][0], point.reason.plies
            stakes, moves = (plies % 2, 1 - plies % 2), (point.played, point.better)
            chances = [abs(real_value(hand, each, plies, stakes)) for each in moves]
            against = plies + 1 if plies % 2 else plies - 1
            prices = [abs(real_value(hand, each, against, stakes[::-1])) for each in moves]
            assert chances == pytest.approx([point.reason.if_played, point.reason.if_better])
            if seed % 2:
                sentence = as_letters(teller.turning_point(point))
                checked += check_sentence(sentence, hand, session, point, chances, prices)
    enumerated.cache_clear()
    assert set(checked) >= {"one card from", "sure", "by", "costs"}


def check_sentence(sentence, hand, session, point, chances, prices):
    """Holds each claim of a sentence against the real cards, and counts the claims by kind."""
    mover, other = hand.turn, 1 - hand.turn
    error, remedy = sentence.split(". ")
    remedy, _, price = remedy.partition(", though it ")
    name, verb, *cards = session.texts[point.number - 1].split()
    assert error.startswith(f"{name[:-1]}'s {ordinal(point.number // 2)} move, ")
    assert all(card in error for card in cards[: 1 if verb == "discard" else 2])
    assert set(re.findall(r"\d+%", error)) <= percentages(chances)
    assert set(re.findall(r"\d+%", remedy)) <= percentages(chances[1:])
    assert set(re.findall(r"\d+%", price)) <= percentages(prices)
    assert ("stopped that" in remedy) == (chances[1] == 0 and "last card" not in error)
    assert cards_named(remedy) <= hand.seen & {*hand.hands[mover], *hand.hands[other][:2]}

    def held(seat, suit):
        return sum(card in hand.seen and suit in hand.pack.groups[card] for card in seat)

    claims = Counter(price=bool(re.search(r"\d%", price)))
    theirs = [cards[0] if verb == "swap" and c == cards[1] else c for c in hand.hands[other]]
    if found := re.search(r"one card from five (\w+)", error):
        claims["one card from"] += 1
        assert held(theirs, found[1]) == 4
    if "a sure way" in error:
        claims["sure"] += 1
        assert chances[0] == pytest.approx(1)
    if found := re.search(r"five (\w+), by swapping (\w+) for (\w+)", error):
        claims["by"] += 1
        assert held([found[3] if card == found[2] else card for card in theirs], found[1]) == 5
    if found := re.search(r"costs one of \w+'s (\w+)", price):
        claims["costs"] += 1
        assert held(hand.hands[mover], found[1]) >= 3
        assert held([point.better.old.name], found[1]) == 1
    is_dearer = prices[1] - prices[0] if point.reason.is_own_chance else prices[0] - prices[1]
    assert claims["price"] or is_dearer < 0.011
    return claims


def test_the_reason_told_is_a_chance_that_really_differs():
    reasons = []
    for seed in range(60):
        session = enter(list(moves_of_a_hand(seed, standard=True))[-1][2], "a wins 0 0")
        found = turning_points.find(scorer_of(session), session.latest_hand().record)
        reasons += [point.reason for point in found]
    for reason in reasons:
        gain = reason.if_better - reason.if_played
        assert (gain if reason.is_own_chance else -gain) >= 0.05
    assert {reason.plies for reason in reasons} >= {2, 3, 4}
