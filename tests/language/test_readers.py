"""What people would say at the table. Each line is right at once, or after one Enter."""

import re
from pathlib import Path

import pytest

from referee.language.meanings import PredictedRefusal, PromptState
from referee.language.readers import meaning_of
from tests.helpers import DEAL, at_a_terminal, drawn, play, split, texts

WINS, CARDS = "standoff Lily Omar", "standoff Lily Omar --points cards"
CROSSFIRE, FOR_TWO = "crossfire Lily Omar Nora", "crossfire Lily Omar"
MID_GAME = "Nora: wins round; tie round"
PLAYED = "Lily: wins; Lily: wins"


def cases(new, before, meant, lines):
    return [pytest.param(new, before, line, meant, id=line) for line in split(lines)]


OMAR_WON = (
    "omar; Omar.; omar won; Omar wins!; omar won it; omar takes it; omar won again; omar got it; "
    "winner omar; won by omar; point to omar; one for omar; omar won that one; that's omar's; "
    "omar beat lily; 2; 2 won; p2 won"
)
CERTAIN = [
    *cases(
        'crossfire "Jo\'s Dad" Al',
        "Al wins round",
        "Al: wins round; Jo's Dad: wins round",
        "jo's dad won",
    ),
    *cases("crossfire 'Dr. No' Bob", "tie round", "tie round; Dr. No: wins round", "dr. no won"),
    *cases(WINS, PLAYED, f"{PLAYED}; Omar: wins", "omar won hand three; omar won the 3rd hand"),
    *cases(WINS, "", "Omar: wins", "omar won, lily lost; give it to omar"),
    *cases(CROSSFIRE, MID_GAME, f"{MID_GAME}; tie round", "neutral wins; the neutral card won"),
    *cases("crossfire Seven Neutral", "tie round", "tie round; Seven: wins round", "seven won"),
    *cases("crossfire Seven Neutral", "tie round", "tie round; Neutral: wins round", "neutral won"),
    *cases(FOR_TWO, "", "Gran: joins", "Gran joins the game"),
    *cases(WINS, "", "Omar: wins", f"{OMAR_WON}; lily lost; hand 1 omar; omar won hand 1"),
    *cases(WINS, "", "Omar: wins", 'lily loses to omar; hand goes to omar; "Omar" won'),
    *cases(WINS, DEAL, f"Omar: {DEAL}; Omar: wins", "omar won; lily lost the hand"),
    *cases(CROSSFIRE, MID_GAME, f"{MID_GAME}; Omar: wins round", f"{OMAR_WON}; omar: won"),
    *cases(
        CROSSFIRE,
        MID_GAME,
        f"{MID_GAME}; Omar: wins round",
        "omar won round 3; round 3 omar; round 3: omar; round to omar; omar wins the round",
    ),
    *cases(
        CROSSFIRE,
        MID_GAME,
        f"{MID_GAME}; tie round",
        "0; nobody; nobody won; no one won; no winner; none; tie round; round tied; round 3 nobody",
    ),
    *cases(CROSSFIRE, "", "Omar: wins round", "omar; omar won the round; omar won round 1"),
    *cases(CROSSFIRE, "", "Omar: wins round", "round 1 was omar's"),
    *cases(CROSSFIRE, "tie round; end", "tie round; end; Omar: wins round", "round 1 to omar"),
    *cases(CROSSFIRE, "", "Omar: wins", "omar won the game; Omar: wins; game to omar; game 1 omar"),
    *cases(CROSSFIRE, MID_GAME, f"{MID_GAME}; Omar: wins", "omar wins the whole game; o: wins"),
    *cases(CROSSFIRE, "", "tie", "tie game; game drawn; the game is a draw; nobody won the game"),
    *cases(
        CARDS,
        "",
        "Omar: wins 4 12",
        "omar wins 4 12; omar won 12, lily 4; omar wins, lily 4, omar 12; omar 12 won lily 4; "
        "lily 4 omar 12 omar won; Omar: wins 4 12; omar won with 12 points, lily 4",
    ),
    *cases(CARDS, "", "Lily: wins 12 4", "lily wins 12 4; lily won 12-4; lily beat omar 12 to 4"),
    *cases(CARDS, "", "Lily: wins 12 -4", "lily won 12 -4; 12 -4 to lily; lily won the hand 12 -4"),
    *cases(CARDS, "", "Omar: wins 4 12", "Omar: wins 4 12"),
    *cases(CARDS, "", "Lily: showdown 3H KH 9H 6H 7H", "l!3hkh9h6h7h; 1!3hkh9h6h7h"),
    *cases(
        CARDS,
        "",
        "Omar: showdown 3H KH 9H 6H 7H; Lily: show 2S 5D 9C KD 4S",
        "omar ! 3h kh 9h 6h 7h 2s 5d 9c kd 4s",
    ),
    *cases(WINS, DEAL, f"Omar: {DEAL}; Lily: discard 3S 3D", "discard 3s draw 3d"),
    *cases(WINS, DEAL, f"Omar: {DEAL}; Lily: swap 3S 7C", "Lily gives 3♠ and takes 7♣"),
    *cases(
        WINS, PLAYED, "Lily: wins; Omar: wins", "fix 2 omar; fix hand 2 omar won; amend 2 omar won"
    ),
    *cases(WINS, PLAYED, "Omar: wins; Lily: wins", "fix hand 1 was omar's; fix omar hand 1"),
    *cases(
        CROSSFIRE,
        MID_GAME,
        "Omar: wins round; tie round",
        "amend 1 omar wins round; fix round 1 omar; fix round 1 omar won",
    ),
    *cases("standoff Ann Dan", "a wins", "Dan: wins", "fix 1 da"),
    *cases(
        CROSSFIRE, "Lily: wins", "Omar: wins", "amend 1 omar wins game; fix game 1 omar; fix 1 omar"
    ),
    *cases("standoff D\\'Arcy Siobhán", "", "D'Arcy: wins", "D’Arcy won; darcy; d'arcy"),
    *cases("standoff D\\'Arcy Siobhán", "", "Siobhán: wins", "siobhan won; Siobhan"),
]
AFTER_ENTER = [
    *cases(WINS, "", "Omar: wins", "it was omar; that was omar's"),
    *cases(WINS, PLAYED, "Lily: wins", "delete hand 2; void hand 2"),
    *cases(
        WINS, PLAYED, "Omar: wins; Lily: wins", "change hand one to omar; omar won the first hand"
    ),
    *cases(CARDS, "", "Omar: wins -3 12", "omar won 12 minus 3; omar got 12, lily got -3"),
    *cases(CROSSFIRE, MID_GAME, f"{MID_GAME}; end", "game over; finish the game"),
    *cases(CROSSFIRE, "", "Omar: wins round", "omar won; omar wins; 2 wins; omar won the hand"),
    *cases(CROSSFIRE, "", "tie round", "tie; drawn; draw; nobody won; it's a tie"),
    *cases(CROSSFIRE, MID_GAME, f"{MID_GAME}; tie round", "tie; drawn; a draw; we tied"),
    *cases(CROSSFIRE, MID_GAME, f"{MID_GAME}; Nora: wins round", "no"),
    *cases("crossfire Ida Max", "tie round", "tie round; Ida: wins round", "i won"),
    *cases(WINS, "", "score 5 7", "omar won 7-5"),
    *cases(WINS, "", "Omar: wins", "omar won the game; omar won the round"),
    *cases(WINS, DEAL, f"Omar: {DEAL}; void", "nobody won; tie"),
    *cases(WINS, DEAL, f"Omar: {DEAL}; finish", "finished"),
    *cases(CARDS, "", "Omar: wins 4 12", "omar wins 12 4; omar won 12-4; lily 4, omar 12"),
    *cases(CARDS, "", "Omar: wins 4 12", "omar wins 12/4; lily lost 4-12; lily lost to omar 12-4"),
    *cases(CARDS, "", "Lily: wins 12 4", "omar lost 4-12; omar lost 12 to 4"),
    *cases(CARDS, "", "Lily: wins 14 12", "omar lost 12-14; omar lost 14-12"),
    *cases(CARDS, "", "Omar: wins -3 5", "omar wins 5 -3"),
    *cases(CARDS, "", "Omar: wins 12 14", "omar wins 14 12"),
    *cases(CARDS, "", "Lily: wins 12 4", "lily wins 4 12"),
    *cases(
        CARDS,
        "Lily: wins 12 4",
        "Omar: wins 3 15",
        "fix 1 omar 15 3; hand 1 omar won 15 3",
    ),
    *cases(
        WINS,
        PLAYED,
        "Lily: wins; Omar: wins",
        "hand 2 omar won; hand 2 was omar's; omar won hand 2; actually omar won; no, omar won; "
        "oops omar; the last hand was omar's; fix omar; sorry I meant omar",
    ),
    *cases(WINS, PLAYED, "Lily: wins", "oops; undo that; go back"),
    *cases(CROSSFIRE, MID_GAME, "Omar: wins round; tie round", "omar won round 1; fix 1 omar"),
    *cases(CROSSFIRE, MID_GAME, "Nora: wins round; Omar: wins round", "actually omar"),
    *cases(
        CROSSFIRE,
        f"{MID_GAME}; end",
        "Omar: wins round; tie round; end",
        "round 1 was omar's; the first round was won by omar",
    ),
    *cases(WINS, DEAL, "Omar: deal AC 3S 4H 7D", "7c was 7d; 7c should be 7d; 7d not 7c"),
]


@pytest.mark.parametrize(("new", "before", "line", "meant"), CERTAIN)
def test_a_certain_line_needs_one_more_enter_at_most(match, new, before, line, meant):
    match(before, new)
    at_a_terminal(f"{line};")
    assert texts() == split(meant)


@pytest.mark.parametrize(
    ("new", "before", "line", "meant"),
    [
        *cases(
            WINS,
            "",
            "Omar: wins",
            "o; omar won; Omar wins the hand!",
        ),
        *cases(CARDS, "", "Lily: wins 12 4", "lily won 12 4; lily won 12, omar 4"),
        *cases(CROSSFIRE, "tie round", "tie round; tie round", "nobody won the round; 0"),
        *cases(CROSSFIRE, "", "Gran: joins", "Gran: joins"),
    ],
)
def test_a_short_plain_line_is_saved_at_once(match, new, before, line, meant):
    match(before, new)
    at_a_terminal(line)
    assert texts() == split(meant)


@pytest.mark.parametrize(("new", "before", "line", "meant"), AFTER_ENTER)
def test_a_likely_line_is_offered_and_enter_takes_it(match, new, before, line, meant):
    saved = match(before, new).read_bytes()
    table, offer = at_a_terminal(line)
    assert (offer.refusal, Path("m.toml").read_bytes()) == (None, saved)
    table.submit(offer.keep)
    assert texts() == split(meant)


@pytest.mark.parametrize(
    ("line", "length"),
    [("first to 5", "first to 5"), ("best of seven", "best of 7"), ("make it 9 hands", "9 hands")],
)
def test_a_length_is_offered_as_extend(match, line, length):
    match()
    assert length not in at_a_terminal(line)[0].session.settings.describe()
    assert length in at_a_terminal(f"{line};")[0].session.settings.describe()


@pytest.mark.parametrize(
    ("answer", "saved"),
    [("", "tie round"), ("yes", "tie round"), ("no", ""), ("n", "Nora: wins round"), ("log;", "")],
)
def test_answers_to_an_offer(match, answer, saved):
    match(new=CROSSFIRE)
    at_a_terminal(f"tie;{answer}")
    assert texts() == split(saved)


@pytest.mark.parametrize(
    ("new", "before", "line", "told"),
    [
        (CROSSFIRE, MID_GAME, "omar won round 5", "The next round is number 3"),
        (CROSSFIRE, MID_GAME, "omar leaves", "as it stands: a game to Nora. `void` throws it in"),
        (CROSSFIRE, MID_GAME, "lily lost", "not understood"),
        (WINS, "", "tie", "not counted"),
        (WINS, "", "omar has", "not understood"),
        (CARDS, "l wins 12 4", "fix 1 omar", "give both scores: Omar won 12, Lily 4"),
        (WINS, "", "omar won the match", "not understood"),
        (WINS, "", "best hand ever", "For example: `Lily wins`"),
        (WINS, DEAL, "x29", "No 2 is face-up"),
        (CARDS, "", "omar won", "`Omar wins 12, Lily 4`"),
    ],
)
def test_what_cannot_be_meant_is_refused_with_a_way_on(match, new, before, line, told):
    saved = match(before, new).read_bytes()
    assert told in at_a_terminal(line)[1].refusal.message
    assert Path("m.toml").read_bytes() == saved


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ('rename "Mary Jo" Mary', ("Mary", "Bob")),
        ('rename Bob "Bob K"', ("Mary Jo", "Bob K")),
        ("rename “Mary Jo” 'M J'", ("M J", "Bob")),
        ("rename bob to O'Hara", ("Mary Jo", "O'Hara")),
    ],
)
def test_quotes_only_group_words(match, line, players):
    match(new="standoff 'Mary Jo' Bob")
    assert at_a_terminal(line)[0].session.players == players


def test_either_apostrophe_is_the_same_player_coming_back():
    session = play("D'Arcy leaves; D’Arcy: joins", "crossfire", ("D'Arcy", "Bob", "Cy"))
    assert (session.players, session.absent) == (("D'Arcy", "Bob", "Cy"), frozenset())


def test_allow_is_for_the_very_last_refusal_and_esc_drops_it(match):
    match("a wins; b wins; a wins", "standoff Ann Bob --best-of 3")
    before = texts()
    assert at_a_terminal("amend 2 ann wins; amend 1 void 3; allow")[1].refusal
    table, _ = at_a_terminal("amend 2 ann wins")
    table.drop()
    assert table.submit("allow").refusal
    assert texts() == before


def test_only_a_line_that_a_change_made_possible_returns(match):
    match("a wins; a wins")
    assert at_a_terminal("hand 9 bob won; amend 2 bob won")[1].keep == ""


@pytest.mark.parametrize(
    ("before", "typed", "read_back"),
    [
        ("", "amend", "Type `amend N ENTRY`"),
        ("a wins", "amend 1 bob won", "Replace entry 1 with `bob won`"),
        ("a wins", "undo", "Take back hand 1: Ann won"),
        ("a wins", "fix 1 bob", "Change hand 1 to: Bob won"),
        (
            "",
            "a!3hkh9h6h7h2s5d9ckd4s",
            "Ann declares, in a new hand, 3♥ K♥ 9♥ 6♥ 7♥, then Bob shows",
        ),
        (
            DEAL,
            "a!3hkh9h6h7h2s5d9ckd4s",
            "Ann declares 3♥ K♥ 9♥ 6♥ 7♥ 2♠ 5♦ 9♣ K♦ 4♠, which is too",
        ),
        (DEAL, "a!3h", "Ann declares 3♥ …"),
        ("", "f ac 9d", "No hand is in play"),
    ],
)
def test_the_read_back_says_what_enter_will_do(match, before, typed, read_back):
    match(before)
    assert at_a_terminal("")[0].read_back(typed).startswith(read_back)


SITUATIONS = [
    (WINS, "; l; huh; fix; amend; tie"),
    (f"{WINS} --hands 2", "l; o; l; amend 1 finish"),
    (CARDS, "; huh; omar won; o!3hkh9h6h7h; l wins 12 4; 2s5d9ckd4s"),
    (WINS, f"{DEAL}; huh; x73; x37; x47; l!2h; log"),
    (f"{WINS} --best-of 3", "l; o; o; fix 2 lily; fix 7h 7d"),
    (
        CROSSFIRE,
        "; huh; omar won; tie; l; omar leaves; 5c ac kh; 5c ac kh 2d; 5c 3d 4d 6d; Zoe joins",
    ),
]


@pytest.mark.parametrize(("new", "lines"), SITUATIONS)
def test_what_the_screen_says_to_type_is_read_there(match, new, lines):
    match(new=new)
    table, _ = at_a_terminal("")
    for typed in lines.split(";"):
        screen = " ".join(drawn(table, table.submit(typed), 400, 40))
        assert not re.search(r"--[a-z]|command line|a shell|\([a-z]+-[a-z-]+\)|\(ruling", screen)
        for told in re.findall(r"`([^`]+)`", screen):
            line = re.sub(r"\bNAME\b", "Omar", told)
            if not re.search(r"\b(?:[A-Z]{3,}|N)\b|^Omar (?:sync|showdown)$", line):
                meaning = meaning_of(table.session, line, PromptState(), person=True)
                assert not isinstance(meaning, Exception | PredictedRefusal), (typed, told)
        for example in re.findall(r"(?:For example:|as in) `([^`]+)`", screen):
            assert table.submit(example).receipt, example
            table.submit("undo")


def test_a_stored_score_that_no_hand_could_have_is_warned_of(referee, match):
    file = match("allow omar: wins 12 4", CARDS)
    file.write_text(file.read_text().replace("allow ", ""))
    assert "entry 1: Omar cannot have won with 4 against 12" in referee("check m.toml").stdout
