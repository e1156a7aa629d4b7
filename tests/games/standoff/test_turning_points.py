import copy
import json
import random
from functools import cache

import pytest

from referee.cli.live.table import LiveTable
from referee.games.standoff.review import turning_points
from referee.games.standoff.review.lookahead import Lookahead
from referee.games.standoff.review.situation import Situation, legal_plays
from referee.games.standoff.scoring import Scorer
from referee.session.replay import enter
from tests.games.standoff.test_real_deck import table_for
from tests.helpers import drawn, findings, play, reviewed
from tests.real_deck import StandOffHand

# Ann has A♣ 3♣ down and 2♣ 5♣ up, and one card that nobody has seen. Bob is to move, at entry 5.
FOUR_CLUBS = "deal AC 3C 4H 7S; f AC 2C; f 4H 9D; f 3C 5C"
ALLOWED = f"{FOUR_CLUBS}; f 9D 4H"
TOLD = (
    "Entry 5: Bob's flip left Ann a draw at five clubs, 9 in 45 (20%). "
    "Swapping 9♦ for 2♣ would have stopped it."
)


def points(entries, **settings):
    return reviewed(play(entries, **settings))[1].json["turning_points"]


def test_a_turning_point_appears_in_every_report(referee, match):
    match(f"{ALLOWED}; a wins")
    for command in "review", "export --format html":
        assert TOLD in referee(f"{command} m.toml").stdout.replace("&#39;", "'")
    assert "5  Bob turned 9♦ down and 4♥ up. <- turning" in referee("review m.toml --hand 1").stdout
    (hand,) = json.loads(referee("review m.toml --json").stdout)["hands"]
    better = {"verb": "swap", "cards": ["9D", "2C"]}
    assert hand["turning_points"] == [{"entry": 5, "player": "Bob", "better": better, "told_at": 5}]


def test_the_live_table_tells_it_when_the_hand_ends_and_not_before(match):
    table = LiveTable(str(match(FOUR_CLUBS)))
    assert "five clubs" not in " ".join(drawn(table, table.submit("f 9d 4h"), 80, 23))
    assert TOLD in " ".join(drawn(table, table.submit("a wins"), 80, 23))


def test_a_sure_five_that_is_passed_up():
    told = findings(play(f"{FOUR_CLUBS}; f 9D 4H; f 2C 8H; d 4H KC; f 8H 2C; b wins"))
    assert (
        "Entry 8: Ann's flip passed up five clubs. Swapping 8♥ for K♣ would have made them." in told
    )


def test_a_move_is_judged_the_same_however_the_cards_fell():
    lucky, unlucky = (findings(play(f"{FOUR_CLUBS}; d 9D {card}; a wins")) for card in ("2H", "KC"))
    assert lucky == unlucky != []


def test_a_repeated_error_is_told_once():
    entries = f"{ALLOWED}; f 2C AC; f 4H 9D; f AC 2C; f 9D 4H; a wins"
    (bobs,) = [text for text in findings(play(entries)) if "Bob's" in text]
    assert bobs == f"{TOLD} Bob made the same kind of mistake at entries 7 and 9."
    assert 9 not in [point["entry"] for point in points(entries)]


def test_under_card_values_it_says_what_it_judges():
    assert findings(play(f"{ALLOWED}; a wins 1 2", points="cards"))[-1].startswith(
        "That judges the"
    )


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


def moves_of_a_hand(seed):
    """For each move: the real hand and the session before it, and the session after."""
    chooser, pack, session = table_for(seed)
    hand = WithoutUnseenDiscards(pack, chooser, 1)
    session = enter(session, hand.deal)
    while len(session.entries) < 14 and not any(map(hand.has_seen_five, (0, 1))):
        before = copy.deepcopy(hand)
        after = enter(session, hand.play_to_win())
        yield before, session, after
        session = after


def scorer_of(session):
    return Scorer(session.settings.pack, session.settings.choices)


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


def test_the_odds_that_are_told_are_those_of_the_real_hand():
    told = 0
    for seed in range(60):
        steps = list(moves_of_a_hand(seed))
        if not steps:
            continue
        session = enter(steps[-1][2], "a wins 0 0")
        for point in turning_points.find(scorer_of(session), session.latest_hand().record):
            hand, reason = steps[point.number - 2][0], point.reason
            stakes = (1, 0) if reason.is_own_chance else (0, 1)
            for each, odds in (point.played, reason.if_played), (point.better, reason.if_better):
                real = abs(real_value(hand, each, reason.plies, stakes))
                assert odds.ways / odds.total == pytest.approx(real)
            told += 1
    enumerated.cache_clear()
    assert told > 40
