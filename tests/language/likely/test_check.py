"""An offer is the whole line: several events come together, and nothing is dropped."""

import pytest

from tests.helpers import DEAL, at_a_terminal, offer_in, split, texts

WINS, CARDS = "standoff Lily Tom", "standoff Lily Tom --points cards"
CROSSFIRE = "crossfire Lily Tom Max"
L, T, THREE = "Lily: wins", "Tom: wins", "l wins; t wins; l wins"
A_GAME = "5c jh 9d 4s; end"


def cases(new, before, added, lines):
    return [pytest.param(new, before, line, added, id=line) for line in lines.split(" | ")]


@pytest.mark.parametrize(
    ("new", "before", "line", "added"),
    [
        *cases(WINS, THREE, f"{T}; {T}", "tom won twice | tom won 2 hands | tom won both | tom x2"),
        *cases(
            WINS,
            THREE,
            f"{T}; {T}",
            "tom got the last two | 2 points to tom | tom won two in a row",
        ),
        *cases(WINS, THREE, f"{T}; {T}; {T}", "lily lost 3 hands to tom | tom won 3 more"),
        *cases(
            WINS,
            THREE,
            f"{T}; {L}",
            "tom then lily | tom, then lily | tom, lily | tom won, lily won",
        ),
        *cases(
            WINS,
            THREE,
            f"{T}; {L}",
            "missed two. tom won one and lily won one | tom then lily, 3-2 now",
        ),
        *cases(
            WINS, THREE, f"{L}; {T}", "hand 4 lily hand 5 tom | lily took hand 4 and tom hand 5"
        ),
        *cases(
            WINS,
            THREE,
            f"{T}; {T}; {L}",
            "tom won twice then lily | tom tom lily | tom won 2 and lily won 1",
        ),
        *cases(
            WINS, THREE, T, "tom won, 2-2 now | tom won the last hand | lily declared then tom won"
        ),
        *cases(
            WINS,
            THREE,
            T,
            "lily called it but had a club so tom gets it | tom won with the ace of spades",
        ),
        *cases(WINS, THREE, f"{T}; Tom: {DEAL}", "tom won, then lily has ac 3s and tom 4h 7c"),
        *cases(
            WINS, "", "score 3 2", "so far lily 3 tom 2 | lily has won three and tom two so far"
        ),
        *cases(WINS, THREE, T, "tom levels it at 2 | tom has won 2 now | lily beaten by tom"),
        *cases(WINS, DEAL, "Lily: discard 3S 9C", "3s was discarded for 9c"),
        *cases(WINS, DEAL, "Lily: discard 3S 9C", "lily dumps 3s for 9c, tom's go"),
        *cases(WINS, DEAL, "void", "misdeal, tom dropped them"),
        *cases(CROSSFIRE, "", "Max: wins round", "max won, lily lost | max wins, tom had the 9"),
        *cases(CARDS, "", "score 16 20 after 3", "after 3 hands lily has 16 and tom has 20"),
        *cases(CARDS, "", f"{L} 21 4", "lily twenty one to four | lily won twenty-one to four"),
        *cases(CARDS, "", f"{T} 7 12; {L} 16 1", "tom won 12 to 7 then lily won 16 to 1"),
        *cases(CARDS, "", f"{T} 7 12; {L} 16 1", "tom won 12, lily 7, lily won 16, tom 1"),
        *cases(
            WINS,
            DEAL,
            "Lily: discard 3S 2C; Tom: discard 4H 6D",
            "lily threw 3s drew 2c, then tom threw 4h drew 6d | d32c then d 4h 6d | "
            "lily threw 3s got 2c tom threw 4h got 6d",
        ),
        *cases(WINS, DEAL, "Lily: flip AC 9D; Tom: discard down", "f ac 9d, then tom dd"),
        *cases(
            WINS,
            DEAL,
            "Lily: discard 3S 9C; Lily: declare 2C 5C KC",
            "lily threw 3s drew 9c then declared 2c 5c kc",
        ),
        *cases(WINS, THREE, f"{T}; {T}", "tom won, then he won again"),
        *cases(WINS, DEAL, f"Lily: swap 3S 7C; {L}", "lily swapped 3s for 7c and then lily won"),
        *cases(CROSSFIRE, "", "; ".join([f"{L} round"] * 3), "lily won 3 rounds"),
        *cases(CROSSFIRE, "", f"{T}; {T}", "tom won two games"),
        *cases(
            CROSSFIRE,
            "",
            f"{T} round; tie round; Max: wins round",
            "round 1 tom, round 2 no one, round 3 max",
        ),
        *cases(CROSSFIRE, "", f"{T}; Max: leaves", "tom won the game, max leaves"),
        *cases(CROSSFIRE, "", f"{T} round", "tom beat lily and max"),
        *cases(CROSSFIRE, "", "Gran: joins; Pop: joins", "Gran, Pop join"),
        *cases(CROSSFIRE, A_GAME, "round 6D 5H JS 2S", "off we go again 6d 5h js 2s"),
        *cases(
            CROSSFIRE,
            A_GAME,
            "round 6D 5H JS 2S",
            "in the first round of the new game it was 6d 5h js 2s",
        ),
    ],
)
def test_all_of_the_line_is_offered(match, new, before, line, added):
    match(before, new)
    earlier, (table, _) = texts(), at_a_terminal(line)
    assert texts() == earlier
    table.submit("")
    assert texts() == earlier + split(added)


def test_the_offer_shows_each_event_and_the_score_that_they_lead_to(match):
    match("tie round", CROSSFIRE)
    offer = at_a_terminal("tom, then lily")[1]
    assert offer.proposal == "Enter takes it as: Tom wins round 2, then Lily wins round 3."
    assert offer.said == ("That makes it Lily 1, Tom 1, Max 0 in rounds.",)


@pytest.mark.parametrize(
    ("new", "before", "line", "told"),
    [
        *cases(WINS, THREE, 'leaves "lily" over', "lily and tom won"),
        *cases(
            WINS, THREE, 'leaves "7" and "5" over. If you mean only `Tom: wins`', "tom won, 7-5 now"
        ),
        *cases(
            WINS, THREE, "type `u`, or `fix", "tom loses a point | tom-- | take a point from tom"
        ),
        *cases(WINS, "", "five cards, and a deal is four", "kh 6c 10s as 4h | as kh 6c 10s 4h"),
        *cases(WINS, DEAL, 'leaves "tom" over', "lily swapped 3s for 7c, tom did something"),
        *cases(
            WINS,
            DEAL,
            "9S is not face-up",
            "lily threw 3s drew 2c, then tom threw 9s drew 6d",
        ),
        *cases(f"{WINS} --target 3", THREE, "match is over", "lily then tom"),
        *cases(CARDS, "", 'leaves "9" over', "lily got 12 and tom 4 and 9"),
        *cases(
            CROSSFIRE, "", 'leaves "max" over', "max has the deck | tom won and max did something"
        ),
        *cases(
            WINS,
            THREE,
            '"then lily did a thing with 7" is not',
            "tom won, then lily did a thing with 7",
        ),
        *cases(WINS, THREE, 'leaves "2" and "1" over', "tom won, 2-1 now"),
        *cases(WINS, THREE, 'leaves "3" over', "missed 3. tom won"),
        *cases(WINS, THREE, "", "missed 3. tom won one and lily won one | tom won, 2h 5c 9d"),
        *cases(WINS, "", "", "lily had 2 beers and tom 3"),
        *cases(WINS, THREE, "If you mean only `undo`", "undo toms win | undo the last two"),
        *cases(WINS, THREE, "type `quit`", "were off to bed | lets finish tomorrow"),
        *cases(CROSSFIRE, "", "", "Nobody joins | Just joined"),
        *cases(WINS, "", "A match's length is from 1", "best of 0"),
    ],
)
def test_a_line_that_is_read_only_in_part_is_refused(match, new, before, line, told):
    saved = (file := match(before, new)).read_bytes()
    table, response = at_a_terminal(line)
    assert told in response.refusal.message
    table.submit("")
    assert file.read_bytes() == saved


@pytest.mark.parametrize(
    ("new", "before", "line", "_"),
    [
        *cases(WINS, "", "", "take that, tom! | this is tom | tom's points"),
        *cases(WINS, DEAL, "", "hand it to tom | tom is lost"),
    ],
)
def test_a_line_with_skipped_words_is_not_saved_at_once(match, new, before, line, _):
    match(before, new)
    at_a_terminal(line)
    assert len(texts()) == len(split(before))


def test_one_score_for_another_is_a_fix(match):
    match("lily wins 12 4", CARDS)
    assert offer_in("lily's 12 was 15") == "fix hand 1 Lily won, Lily 15, Tom 4"


@pytest.mark.parametrize(
    "line", split("thats it for tonight; bye; goodnight; save; call it a night")
)
def test_stopping_for_the_night_keeps_the_match(referee, match, monkeypatch, line):
    match("score 73 63", f"{CARDS} --target 100")
    monkeypatch.setattr("referee.cli.terminal.stdin_is_terminal", lambda: True)
    said = referee("play m.toml", stdin=f"{line}\n\nlily won 12 4\n").output
    assert texts() == ["score 73 63"]
    assert said.endswith("The match is saved in m.toml.\nTo go on: referee play m.toml\n")


@pytest.mark.parametrize("line", split("end the match; match over, thats it for tonight"))
def test_a_line_that_ends_the_match_offers_finish(match, line):
    match("l wins", WINS)
    assert offer_in(line) == "finish"


def test_one_score_for_a_hand_that_is_not_there_is_a_bad_call(referee, match):
    match("lily wins 12 4", CARDS)
    assert "no finished hand 4" in referee("fix m.toml --hand 4 lily 1", exits=2).stderr


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("leo's joining", "Leo: joins"),
        ("leo’s joining between lily and tom", "Leo: joins then seats Lily, Leo, Tom, Max"),
    ],
)
def test_a_newcomer_with_an_apostrophe_is_no_slip_for_a_verb(match, line, offer):
    match("piles 5 4 2", CROSSFIRE)
    assert offer_in(line).lower() == offer.lower()


@pytest.mark.parametrize("line", split("lily 5 leo 4 tom 2; lily had 5 and tom 4"))
def test_counts_that_are_not_everybodys_are_told_how_to_give_piles(match, line):
    match("piles 5 4 2", CROSSFIRE)
    assert "`piles COUNTS`, for Lily, Tom and Max" in at_a_terminal(line)[1].refusal.message


@pytest.mark.parametrize(
    "line",
    [
        *split("gran joins on tom's left; gran joins at toms left; gran joins, left of tom"),
        *split("Gran is joining to the left of tom; lily sits on tom's left"),
    ],
)
def test_a_players_left_is_not_their_leaving(match, line):
    match("piles 5 4 2", CROSSFIRE)
    table, response = at_a_terminal(line)
    assert "leaves`" not in response.refusal.message.replace("`NAME leaves`", "")
    table.submit("")
    assert len(texts()) == 1
