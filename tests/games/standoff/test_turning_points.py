import copy
import json
import random
import re
from collections import Counter
from functools import cache

import pytest

from referee.base.text import NUMBERS
from referee.cli.live.table import LiveTable
from referee.games.standoff.review import turning_points
from referee.games.standoff.review.lookahead import Lookahead
from referee.games.standoff.review.situation import Situation, legal_plays
from referee.games.standoff.review.wording import Teller
from referee.games.standoff.scoring import Scorer
from referee.session.replay import enter
from tests.games.standoff.test_real_deck import table_for
from tests.helpers import drawn, findings, play, reviewed
from tests.real_deck import RealPack, StandOffHand

# Ann has A♣ 3♣ down and 2♣ 5♣ up, and one card that nobody has seen. Bob is to move, at entry 5.
FOUR_CLUBS = "deal AC 3C 4H 7S; f AC 2C; f 4H 9D; f 3C 5C"
ALLOWED = f"{FOUR_CLUBS}; f 9D 4H"
TOLD = (
    "Ann had four clubs, with the 2♣ showing. Bob turned up the 4♥, and Ann found a fifth club "
    "lying face-down (a 20% chance). Bob could have taken the 2♣ instead, to break up Ann's clubs."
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
    assert (
        "Ann had four clubs, and Bob was showing the K♣. Ann turned up the 2♣. Ann could have made "
        "sure of five clubs, by giving the 8♥ for Bob's K♣."
    ) in findings(play(f"{FOUR_CLUBS}; f 9D 4H; f 2C 8H; d 4H KC; f 8H 2C; b wins"))


def test_a_move_is_judged_the_same_however_the_cards_fell():
    lucky, unlucky = (points(f"{FOUR_CLUBS}; d 9D {card}; a wins") for card in ("2H", "KC"))
    assert lucky == unlucky != []


def test_a_repeated_error_is_told_once():
    entries = f"{ALLOWED}; f 2C AC; f 4H 9D; f AC 2C; f 9D 4H; a wins"
    assert findings(play(entries))[-1] == "That is the same mistake as at 5."
    assert 9 not in [point["entry"] for point in points(entries)]


def test_under_card_values_it_says_once_what_it_judges(referee, match):
    match(
        f"{ALLOWED}; {WON}; 9D 2H 3H; allow b {ALLOWED}; {WON}; 9D 2H 3H",
        "standoff Ann Bob --points cards",
    )
    for command in "review", "export --format html":
        assert referee(f"{command} m.toml").stdout.count("judges the race to five") == 1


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
        before.played_out = hand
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
        session = enter(list(moves_of_a_hand(seed, standard=True))[-1][2], "allow a wins 0 0")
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
        session = enter(steps[-1][2], "allow a wins 0 0")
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
                told = f"{teller.turning_point(point)} {teller.price(point)}"
                checked += check_sentences(told, steps, point.number - 2, chances + prices)
    enumerated.cache_clear()
    assert set(checked) >= {"had", "showing", "taken", "gave", "sure", "did not come off"}


def test_every_story_is_true_of_the_real_hand():
    checked = Counter()
    for seed in range(150):
        steps = list(moves_of_a_hand(seed, standard=True))
        hand = real_hand_after(steps, len(steps) - 1)
        winners = [seat for seat in (0, 1) if hand.has_seen_five(seat)]
        if len(winners) != 1:
            continue
        (seat,) = winners
        ending = hand.turn_over(seat, "declare"), hand.turn_over(1 - seat, "show")
        session = enter(steps[-1][2], *ending)
        story, number, _ = reviewed(session)[1].decided
        told = story.partition(" That would have cut")[0]
        if found := re.search(r"(?:a fifth (\w+) (?:lying face-down )?\(an? (\d+%))", told):
            before = steps[-1][0]
            unseen = [card for card in hand.pack.cards if card not in before.seen]
            share = sum(f"{found[1]}s" in hand.pack.groups[card] for card in unseen) / len(unseen)
            assert found[2] == f"{share:.0%}"
            told, checked["chance"] = told.replace(found[2], ""), 1
        for suit in re.findall(r"(?:make five|a fifth) (\w+?)s?\b", told):
            assert all(f"{suit}s" in hand.pack.groups[card] for card in hand.hands[seat])
        before = steps[-1][0]
        if "drew a fifth" in told:
            suit = re.search(r"drew a fifth (\w+)", told)[1] + "s"
            in_reach = [
                card
                for card in before.hands[1 - seat][:2]
                if card != before.blocked and suit in hand.pack.groups[card]
            ]
            passed_up = re.findall(r"by not taking \w+'s (\w+)", as_letters(told))
            assert passed_up == in_reach[:1]
            checked["passed up"] += len(passed_up)
        # A story with no mistake in it starts just before the last move, or the one before that.
        place = number - 2 if number else len(steps) - 1 - ("took it." in told)
        checked += check_sentences(told, steps, place, [], with_odds=False)
    assert set(checked) >= {"had", "showing", "taken", "hide", "chance", "took"}


def real_hand_after(steps, place):
    """The real hand after a move. The last one's is the hand that went on being played."""
    return steps[place + 1][0] if place + 1 < len(steps) else steps[-1][0].played_out


def check_sentences(told, steps, place, chances, *, with_odds=True):
    """Holds each claim about a move against the real cards, and counts the claims by kind."""
    told, (hand, _, session) = as_letters(told), steps[place]
    seat_of, mover = {"Ann": 0, "Bob": 1}, hand.turn
    _, verb, *cards = session.texts[-1].split()
    claims = Counter()

    def each(kind, pattern):
        found = re.findall(pattern, told)
        claims[kind] += len(found)
        return found

    def is_of(card, suit):
        return suit in hand.pack.groups[card]

    (name, count, suit), *_ = each("had", r"(\w+) had (two|three|four) (\w+)")
    own = hand.hands[seat_of[name]]
    assert sum(card in hand.seen and is_of(card, suit) for card in own) == NUMBERS.index(count)
    for card in each("showing", r"with the (\w+) showing"):
        assert card in own[:2]
    for name, card in each("showing", r"(\w+) was showing the (\w+)"):
        assert (card in hand.hands[seat_of[name]][:2], is_of(card, suit)) == (True, True)
    for card in each("taken", r"could have taken the (\w+)"):
        assert card in hand.hands[1 - mover][:2]
        assert (card != hand.blocked, is_of(card, suit)) == (True, True)
    for card in each("hide", r"could have (?:turned|thrown) the (\w+)"):
        assert (card in hand.hands[mover], is_of(card, suit)) == (True, True)
    for pair in each("gave", r"gave \w+ the (\w+) for the (\w+)"):
        assert (verb, *cards) == ("swap", *pair)
    for card in each("threw", r"threw the (\w+) away"):
        assert (verb, cards[0]) == ("discard", card)
    for card in each("came up", r"(?:turned up|drew) the (\w+)"):
        assert cards[1] == card
    for card in each("took", r"took \w+'s (\w+)"):
        assert steps[-1][2].texts[-1].split()[1::2] == ["swap", card]
    if each("sure", "a sure way"):
        assert chances[0] == pytest.approx(1)
    if each("did not come off", r"next move(?:, by taking the \w+)?, but it did not come off"):
        assert not real_hand_after(steps, place + 1).has_seen_five(1 - mover)
    assert not with_odds or set(re.findall(r"\d+%", told)) <= percentages(chances)
    return +claims


def test_the_reason_told_is_a_chance_that_really_differs():
    reasons = []
    for seed in range(60):
        session = enter(list(moves_of_a_hand(seed, standard=True))[-1][2], "allow a wins 0 0")
        found = turning_points.find(scorer_of(session), session.latest_hand().record)
        reasons += [point.reason for point in found]
    for reason in reasons:
        gain = reason.if_better - reason.if_played
        assert (gain if reason.is_own_chance else -gain) >= 0.05
    assert {reason.plies for reason in reasons} >= {2, 3, 4}
