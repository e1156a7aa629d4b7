"""One Enter never saves what nobody meant, and a refusal points the right way."""

import pytest

from tests.helpers import DEAL, at_a_terminal, offer_in, texts

WINS, CARDS = "standoff Ann Bob", "standoff Ann Bob --points cards"
CROSSFIRE, LOOKALIKES = "crossfire Lily Tom Max", "standoff Margaret Mark"
BOB_OWES, ANN_OWES = "a showdown 2s as 7s 8s ts", "b showdown 2h ah 7h 8h th"
JOINED = "piles 5 3 2; Gran joins; piles 1 4 2 1; max leaves; piles 3 3 1"


@pytest.mark.parametrize(
    ("new", "before", "typed", "said"),
    [
        (CARDS, BOB_OWES, "5h kh 2h 3d", "needs five cards"),
        (CARDS, BOB_OWES, "ann had 8h 3d 8d 2d 4d", "Bob's five cards"),
        (CARDS, BOB_OWES, "a!9hqhkhah7h", "Bob must `show`"),
        (CARDS, ANN_OWES, "b!9sqsksas7s", "Ann must `show`"),
        (CARDS, "", "ann had 8h 3d 8d 2d 4d", "A declare names"),
        (CARDS, "", "ann won with 8h 3d 8d 2d 4d", ""),
        (CARDS, "", "ann had 8h 3d 8d 2d 4d and bob had 2s as 7s 8s ts", ""),
        (WINS, "", "ann declared, bob had 8h 3d 8d 2d 4d", ""),
        (WINS, DEAL, "ann had 8h 3d 8d", "A declare names"),
        (WINS, DEAL, "bob's card was thrown, ac for 9d", ""),
        *((WINS, "a wins", talk, "") for talk in ("brb", "bib", "bob's bub", "abba", "hand 1 brb")),
        ("standoff Ann Robert", "a wins", "change robert to Rob", ""),
        ("standoff Ann Rob", "a wins", "change robert to Rob", ""),
        ("standoff Anne Bob", "b wins", "its Ann not Anne", ""),
        ("standoff Nora Bob", "b wins", "no no", ""),
        *((WINS, "", line, "") for line in ("ann won two of three", "we played 3, bob won 2")),
        (WINS, "b wins", "missed 3 hands ann won 2", "`a a b`"),
        (WINS, "b wins", "we missed two hands, ann won one", "`a a b`"),
        *((CARDS, BOB_OWES, f"{key} 8h 3d 8d 2d 4d", "") for key in ("a", "1", "a had")),
        (WINS, DEAL, "bob declared, ann had 2d 5d 9d", ""),
        (CROSSFIRE, "piles 5 3 2", "max leaves next game", ""),
        (WINS, "", "bba", "`b b a`"),
        *(
            (WINS, so_far, "missed three hands, ann won two", "`a a b`")
            for so_far in ("", "b wins")
        ),
        (WINS, "", "we forgot three hands: ann, ann, bob", "`a a b`"),
        (WINS, "", "we forgot two hands: bob, ann", "`b a`"),
        (CROSSFIRE, "piles 5 3 2", "max has to go to bed after this game", ""),
        (CROSSFIRE, "piles 5 3 2", "gran joins in a minute", ""),
        (CROSSFIRE, "piles 5 3 2; l wins round", "finish", "`end` counts it as it stands"),
        (CROSSFIRE, "piles 5 3 2; l wins round", "end the match", "`piles COUNTS`"),
        (CROSSFIRE, JOINED, "game 2 was 4 1 2", ""),
        (CROSSFIRE, JOINED, "who won game 7", "no finished game 7"),
        (LOOKALIKES, "", "m!2sas7s8sts", "Margaret or Mark"),
        (LOOKALIKES, "p1 showdown 2h ah 7h 8h th", "m!2sas7s8sts", "Margaret or Mark"),
        (LOOKALIKES, "", "mar won", "Margaret or Mark"),
        (WINS, DEAL, "b", "`Bob wins`"),
        (WINS, DEAL, "f 4h 2d", "type `Ann dealt`"),
    ],
)
def test_the_line_is_refused_and_enter_saves_nothing(match, new, before, typed, said):
    match(before, new)
    entries = texts()
    table, response = at_a_terminal(typed)
    table.submit("")
    assert (texts(), said in response.refusal.message) == (entries, True)


@pytest.mark.parametrize(
    ("new", "before", "typed", "offered"),
    [
        (CARDS, BOB_OWES, "bob had 8h 3d 8d 2d 4d", "Bob: show 8H 3D 8D 2D 4D"),
        (CARDS, "", "ann called it on 8h 3d 8d 2d 4d", "Ann: showdown 8H 3D 8D 2D 4D"),
        (CARDS, "", "ann won with 3d 8d 2d 4d kd", "Ann: showdown 3D 8D 2D 4D KD"),
        (CROSSFIRE, "piles 5 3 2", "max has to go to bed", "Max: leaves"),
        (CROSSFIRE, JOINED, "game 2 was 4 1 2 1", "fix game 2 piles Lily 4, Tom 1, Max 2, Gran 1"),
        (CROSSFIRE, JOINED, "game 1 was 1 2 3", "fix game 1 piles Lily 1, Tom 2, Max 3"),
    ],
)
def test_what_was_said_is_still_offered(match, new, before, typed, offered):
    match(before, new)
    assert offer_in(typed) == offered


def test_a_question_about_an_earlier_game_is_answered_about_that_game(match):
    match(JOINED, CROSSFIRE)
    assert at_a_terminal("who won game 1")[1].page[0].text.startswith("Game 1: Lily won")


def test_the_first_dealer_can_be_changed_as_the_refusal_says(referee, match):
    match(DEAL)
    assert f"`amend 1 Ann: {DEAL}`" in referee("enter m.toml f 4h 2d", exits=1).stderr
    referee("play m.toml", stdin="ann dealt\nf 4h 2d\n")
    assert texts() == [f"Ann: {DEAL}", "Bob: flip 4H 2D"]
    assert "still in play" in referee("play m.toml", stdin="bob dealt", exits=1).stderr


def test_a_stored_finish_keeps_its_meaning_and_a_new_one_drops_no_game(referee, match):
    file = match("piles 5 3 2; t wins round; note x", CROSSFIRE)
    for command in "enter m.toml finish", "amend m.toml 3 finish":
        assert "out-of-order" in referee(command, exits=1).stderr
    file.write_text(file.read_text().replace("note x", "finish"))
    assert "Lily wins the match" in referee("check m.toml").stdout


@pytest.mark.parametrize("ending", ["finish", "bob resigns"])
@pytest.mark.parametrize(
    ("before", "is_said"), [(DEAL, True), (f"{DEAL}; void", False), ("", False)]
)
def test_the_reply_says_if_a_hand_was_thrown_in(referee, match, ending, before, is_said):
    match(f"a wins; {before}")
    assert ("thrown in" in referee(f"enter m.toml {ending}").stdout) == is_said


@pytest.mark.parametrize("talk", ["this is max's last game", "max is in for one more"])
def test_talk_of_playing_on_wins_nothing(match, talk):
    match("piles 5 3 2", CROSSFIRE)
    assert offer_in(talk) == ""
