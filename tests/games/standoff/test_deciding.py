"""What decided a hand, and how briefly a review says it."""

import random
import re
import statistics

import pytest

from tests.games.standoff.test_review import FIVE_SEEN, TWO_FLIPS
from tests.games.standoff.test_turning_points import ALLOWED, FOUR_CLUBS, WON
from tests.helpers import SAMPLES, at_a_terminal, cards_named, findings, play, reviewed
from tests.real_deck import RealPack, StandOffHand

GIVEN = (
    "deal AH 2H 7H 9S; flip AH 3H; flip 9S 8S; flip 2H 4H; flip 8S 9S; flip 3H 5C; swap 7H 5C; "
    "Ann: declare AH 2H 3H"
)
BOTH = (
    "deal AH 2H KS 9S; flip AH 3H; flip KS 8S; flip 2H 4H; flip 9S 7S; flip 3H 5S; flip 8S 7H; "
    "swap 5S 7H; Ann: declare AH 2H 3H"
)


@pytest.mark.parametrize(
    ("entries", "kind", "entry", "player", "words"),
    [
        (f"{TWO_FLIPS}; a ! AC 2C 9H", "declare", 6, "Ann", "but the unseen card was the 9♥"),
        ("a showdown 2H 3H 5H 6H 8S", "declare", 1, "Ann", "Ann's wrong declare decided it."),
        (
            f"{FIVE_SEEN}; dd; d 9C KH; b wins",
            "missed_win",
            6,
            "Ann",
            "all of them seen, but played on.",
        ),
        (f"{ALLOWED}; {WON}", "move", 5, "Bob", "a fifth club lying face-down (a 20% chance)"),
        (GIVEN, "move", 7, "Bob", "for the 5♣, which made five hearts for Ann"),
        (
            f"{ALLOWED}; f 2C AC; f 4H 9D; f AC 9C; a ! AC 2C 3C",
            "move",
            7,
            "Bob",
            "turned up the 9♦",
        ),
        (f"{ALLOWED}; a wins", "luck", None, None, "Nobody declared"),
        (f"{FOUR_CLUBS}; a ! AC 3C 9C", "luck", None, None, "Ann's declare was a gamble"),
        ("a wins", "not_known", None, None, "The moves were not typed."),
        ("a showdown 2H 3H 5H 6H 8H", "not_known", None, None, "The moves were not typed."),
        (f"{TWO_FLIPS}; a sync 5C 3C 4H 7S; a wins", "not_known", None, None, "track"),
        (f"{ALLOWED}; allow a ! 2C 5C KC QC JC", "not_known", None, None, "do not fit"),
        (f"{ALLOWED}; allow b f 4H 9D; a wins", "luck", None, None, "Nobody declared"),
        ("deal AC 3C 4H 7S; allow b f 4H 9D; a wins", "not_known", None, None, "broke a rule"),
    ],
)
def test_what_decided_a_hand(entries, kind, entry, player, words):
    review = reviewed(play(entries))[1]
    assert review.json["decided_by"] == {"kind": kind, "entry": entry, "player": player}
    assert words in review.decided.text


@pytest.mark.parametrize(
    ("moves", "story"),
    [
        ("f 9D 8C; d 5H 9C", "Bob turned up the 8♣, and Ann drew a fifth club. Bob could have"),
        ("f 9D 8D; d 5H 9C", "and Ann drew a fifth club (a 21% chance)."),
    ],
)
def test_a_story_tells_one_mistake_and_no_odds_where_a_sure_win_was_there(moves, story):
    four = "deal AC 3C 4H 7S; f AC 2C; f 4H 9D; f 3C 5C; dd; f 2C 5H"
    assert story in findings(play(f"{four}; {moves}; a ! AC 2C 3C"))[0]


def test_a_story_leaves_out_a_card_that_does_not_matter():
    moves = "f KH 3H; f 3S 7C; f 3H 6H; f 7C 3S; f 6H 9D; f 3S 7C; x 9D 9H"
    story = findings(play(f"deal KH 7H 3S 9H; {moves}; a ! 6H 3H KH"))[0]
    assert (cards_named(story), story.count("9♥")) == ({"7H", "9H"}, 1)


def test_a_story_does_not_give_one_draws_chance_beside_that_of_the_whole_move(referee):
    story = " ".join(referee(["review", SAMPLES / "standoff-hands.toml"]).stdout.split())
    assert re.findall(r"\d+%", story.partition("Hand 14")[2].partition("Hand 15")[0]) == [
        "39%",
        "21%",
    ]


def test_a_blocked_card_is_no_sure_win():
    three = "deal AC 3C 4H 7S; f AC 2C; f 4H 8C; f 3C 5C; dd; f 2C 5H"
    story = findings(play(f"{three}; x 8C 5C; d 5H 9C; a ! AC 2C 3C"))[0]
    assert ("drew a fifth club (an 18% chance)" in story, "sure win" in story) == (True, False)


def test_a_flipped_card_that_was_of_no_use_is_not_named():
    story = findings(play(f"{FOUR_CLUBS}; f 9D JC; {WON}"))[0]
    assert ("Bob flipped a card, and Ann found" in story, "J♣" in story) == (True, False)


def test_to_be_beaten_to_the_declare_is_no_missed_win():
    session = play(BOTH)
    assert reviewed(session)[1].json["missed_wins"] == []
    told = "Ann gave Bob the 5♠ for the 7♥. That gave both players five, and Ann declared first."
    assert told in findings(session)


def test_the_table_tells_what_decided_it_but_repeats_no_disclaimer(match):
    match(ALLOWED)
    lesson = at_a_terminal(WON)[1].lesson
    assert lesson == findings(play(f"{ALLOWED}; {WON}"))[0]
    assert at_a_terminal("a")[1].lesson == at_a_terminal("a!2h3h5h6h8h")[1].lesson == ""


def test_stepping_through_a_hand_shows_which_cards_lay_face_down(referee, match):
    match(f"{ALLOWED}; {WON}")
    assert "Ann  [2♣] [5♣] (A♣) (3♣) (░░░)" in referee("review m.toml --hand 1").stdout


@pytest.mark.parametrize(
    ("hand", "closing"),
    [
        (f"{ALLOWED}; {WON}", "Bob lost hands 1 and 2 by not taking one of Ann's cards when"),
        (f"{FIVE_SEEN}; dd; d 9C KH; b wins", "Ann lost hands 1 and 2 by playing on with five"),
        (f"{TWO_FLIPS}; a ! AC 2C 9H", "Ann lost hands 1 and 2 by declaring before all five"),
        ("deal AH 3C 4H 7S; f AH 2C; a ! AH 5C 9C", "Ann lost hands 1 and 2 by forgetting"),
    ],
)
def test_a_match_closes_with_how_a_player_lost_more_than_once(referee, match, hand, closing):
    match(hand)
    assert referee("review m.toml").stdout.splitlines()[-1].startswith("1 hand finished")
    referee("enter m.toml", stdin=f"allow b {hand}".replace(";", "\n"))
    assert referee("review m.toml").stdout.splitlines()[-1].startswith(closing)


def test_a_winners_missed_win_waits_beside_its_move(referee, match):
    match(f"{FIVE_SEEN}; dd; f 9C AC; a ! 9C 2C 5C")
    assert "played on" not in referee("review m.toml").stdout
    steps = referee("review m.toml --hand 1").stdout
    assert re.search(r"6  .* <- missed win\n.*\n.*\nAnn had five clubs.* Ann won anyway", steps)


def test_the_move_of_the_story_is_found_by_its_number(referee, match):
    match(f"b wins; {ALLOWED}; {WON}")
    steps = referee("review m.toml --hand 2").stdout
    assert re.search(r"(?s)See number 6 below.* 6  Bob turned 9♦ down and 4♥ up. <- decided", steps)


def test_a_hand_takes_few_words_and_opens_without_blaming_its_winner(referee, match):
    chooser, entries = random.Random(1), []
    for _ in range(20):
        hand = StandOffHand(RealPack(), chooser, 1)
        entries.append(f"allow {hand.deal}")
        while not any(map(hand.has_seen_five, (0, 1))) and hand.pile:
            entries.append(hand.play_to_win())
        declarer = int(hand.has_seen_five(1))
        entries += [hand.turn_over(declarer, "declare"), hand.turn_over(1 - declarer, "show")]
    match("; ".join(entries), "standoff Ann Bob --points cards")
    *hands, _ = referee("review m.toml").stdout.split("\n\n")
    words = [len(hand.split()) for hand in hands]
    assert (len(words), statistics.median(words) <= 60, max(words) <= 110) == (20, True, True)
    for heading, opening, *_ in map(str.splitlines, hands):
        assert not opening.startswith(f"{heading.split()[2]}'s")


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        (
            "deal 4H 2H 10C QH; f 4H 8D; f 10C 9D; x 8D QH; d 8D 4C; f 2H 3H; f 4C 3C; f 3H 5C; "
            "x 9D 5C; x 9D 3C",
            "has a price: it leaves Bob a 17% chance of five.",
        ),
        (
            "deal 9D 4C 7H 2H; f 4C KD; f 2H JH; f 9D 4H; f JH 6D; x 4H 6D",
            "swapped the 4♥ for Bob's 7♥ instead, so that Bob gained no hearts.",
        ),
        (
            "deal 2C 3C AD 8H; f 3C 8C; dd was 9S; f 8C JC; x 8H JC; f 2C 10H; f AD 9H",
            "to hide it from Ann. That would have cut Ann's chance of five from 20% to 4%.",
        ),
    ],
)
def test_advice_says_what_it_does_or_costs(moves, ending):
    assert ending in " ".join(findings(play(f"{moves}; a wins")))


def test_the_story_advises_hiding_the_card_that_was_taken_where_a_swap_takes_more_words():
    moves = "f 2D KS; x 2S KD; f 2S 10S; f KD 5C; f 10S 5S; f QD 7S; f 5S 2D; x 5C 2D; x 5C 7S"
    review = reviewed(play(f"Bob: deal 2D KD QD 2S; {moves}; Ann: declare 5S 10S 2S"))[1]
    assert "could have turned the 7♠ down instead" in review.decided.text
    better = {point["entry"]: point["better"] for point in review.json["turning_points"]}
    assert better[review.decided.entry]["verb"] == "swap"


def test_a_new_card_that_the_other_needed_is_told_as_luck():
    moves = "f JC QC; f 2D 9D; f QC AS; f 9D 4D; f 7C AC; f 3D 2C; x AS 2C"
    story = reviewed(play(f"deal JC 7C 3D 2D; {moves}; a ! 2C 7C QC JC AC"))[1].decided.text
    assert story == "Ann had four clubs. By bad luck Bob turned up the 2♣, and Ann took it."


def test_the_story_is_of_the_five_that_was_declared_and_not_of_one_broken_up():
    five = "deal 2D 3D 9S 9H; f 2D 4D; f 9S 8S; f 3D 5D; f 8S 7S; f 4D 6D; f 7S 2C"
    broken_up = "x 5D 9H; f 2C 7S; f 6D 2D; x 5D 9H; a declare 3D 4D 6D"
    assert "gave Ann the 5♦ for the 9♥" in findings(play(f"{five}; {broken_up}"))[0]
