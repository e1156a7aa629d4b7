"""A person's lines in any words: changes are offered, questions answered and talk left alone."""

import random
import re
from pathlib import Path

import pytest

from referee.cli.live.table import LiveTable, Response
from referee.games import all_games
from referee.language.clues.vocabulary import MOST_WORDS_IN_A_PHRASE, vocabulary_of
from referee.storage.file import SessionFile
from tests.helpers import DEAL, at_a_terminal, cards_named, drawn, offer_in, split, texts

WINS, CARDS = "standoff Lily Tom", "standoff Lily Tom --points cards"
CROSSFIRE = "crossfire Lily Tom Max"
SAMPLE = Path(__file__).with_name("lines.txt").read_text("utf-8")
LINES = [
    pytest.param(*heading.split(" | "), *row.split(" | "), id=row)
    for heading, rows in re.findall(r"(?m)^\[(.*)\]\n((?:.+\n)+)", SAMPLE)
    for row in rows.splitlines()
]


def outline(path):
    session = SessionFile(path).read()
    return session.players, session.settings.match_format, session.texts


@pytest.mark.parametrize(("new", "before", "typed", "meant"), LINES)
def test_a_line_does_what_was_meant_by_one_enter(match, new, before, typed, meant):
    file = match(before, new)
    Path("meant.toml").write_bytes(file.read_bytes())
    piped = LiveTable("meant.toml")
    assert meant in "?-" or all(piped.submit(line).receipt for line in split(meant))
    table = LiveTable("m.toml", person=True)
    response = table.submit(typed)
    table.submit("")
    assert outline("m.toml") == outline("meant.toml")
    if meant == "?":
        assert response.is_answer or response.page or response.shows_table
    elif meant == "-":
        assert (
            response.refusal or response.is_answer or response.page or "Leave" in response.proposal
        )
    else:
        assert not response.refusal


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("whats the score", "Score: Lily 1, Tom 0"),
        ("whose turn is it", "Tom to move"),
        ("repeat", "Lily dealt."),
        ("how do i type a swap", "x GIVE TAKE"),
        ("what is an ace worth", "STAND OFF"),
        ("why did lily win the first hand", "Hand 1: Lily won"),
        ("fix", "fix hand 2 Lily"),
        ("print", "`export` makes a page"),
    ],
)
def test_a_question_gets_its_own_answer(referee, match, monkeypatch, typed, shown):
    match(f"l wins; {DEAL}", WINS)
    monkeypatch.setattr("referee.cli.terminal.stdin_is_terminal", lambda: True)
    answer = referee("play m.toml", stdin=f"{typed}\n").output.split("> ")[1]
    assert (shown.lower() in answer.lower(), "Refused" in answer) == (True, False)


@pytest.mark.parametrize("game", all_games())
def test_every_phrase_of_the_cues_can_match(game):
    phrases = [phrase for phrase in vocabulary_of(game).cues if len(phrase) > 1]
    assert max(map(len, phrases)) <= MOST_WORDS_IN_A_PHRASE
    assert not [phrase for phrase in phrases if {"and", "but", "then", "so"} & set(phrase[1:])]


@pytest.mark.parametrize(("new", "before", "typed", "meant"), LINES[::5])
def test_a_pipe_gets_no_offer(match, new, before, typed, meant):
    match(before, new)
    assert not LiveTable("m.toml").submit(typed).prompt_state.offer


@pytest.mark.parametrize(
    ("new", "before", "lines", "saved"),
    [
        (WINS, "l wins; l wins", "hand 2 was toms;", "Lily: wins; Tom: wins"),
        (WINS, "t wins", "actually lily won, 1-0;", "Lily: wins"),
        (CROSSFIRE, "l: wins", "actually tom;", "Tom: wins"),
        (WINS, "score 2 1", "hand 2 was tom;", "score 1 2"),
        (WINS, "", "score 5/3;", "score 5 3"),
        (WINS, "", "score 5—3;", "score 5 3"),
        (WINS, "", "lily concedes;", "Lily: resigns"),
        (WINS, DEAL, "lily concedes;", f"Tom: {DEAL}; Tom: wins"),
        (WINS, "l wins", "lily wins the match;", "Lily: wins; finish"),
        (f"{WINS} --target 2", "l wins", "lily wins the match;", "Lily: wins; Lily: wins"),
        (WINS, DEAL, "x 7c 3s;", f"Tom: {DEAL}; Lily: swap 3S 7C"),
        (WINS, DEAL, "tom flips 4h and gets 2c; allow", f"Tom: {DEAL}; allow Tom: flip 4H 2C"),
        (WINS, DEAL, "lily calls it; 2c 5c 9c", f"Tom: {DEAL}; Lily: declare 2C 5C 9C"),
        (CARDS, "", "tom scores 12 and lily 4;", "Tom: wins 4 12"),
        (CARDS, "", "the score is tom 12 and lily 4;", "score 4 12"),
        (CARDS, "l wins 12 4", "fix 1 tom 5", "Lily: wins 12 5"),
        (
            CARDS,
            f"l wins 12 4; {DEAL}",
            "fix 1 tom won 15, lily 3 allow",
            f"Tom: wins 3 15; allow Lily: {DEAL}",
        ),
        (CROSSFIRE, "5c jh td 4s", "fix round 1 td qd", "round 5C JH QD 4S"),
        (CROSSFIRE, "tie round", "round 1 was 5c jh td 4s;", "round 5C JH 10D 4S"),
        (
            CROSSFIRE,
            "5c jh td 4s; 2c 3h 6d 7s",
            "in round one toms card was the queen of diamonds;",
            "round 5C JH QD 4S; round 2C 3H 6D 7S",
        ),
        (
            CROSSFIRE,
            "5c jh td 4s; end; 2c 3h 5c 7s",
            "in game 1 round 1 tom had the 9d actually;",
            "round 5C JH 9D 4S; end; round 2C 3H 5C 7S",
        ),
        (
            CROSSFIRE,
            "tie round; 2c 3h 6d 7s",
            "round 1 toms card was qd;",
            "tie round; round 2C 3H 6D 7S",
        ),
        (CROSSFIRE, "", "round 1 was won by tom with the ace of spades;", "Tom: wins round"),
        (CROSSFIRE, "", "Maxx joins", "Maxx: joins"),
        (CROSSFIRE, "", "Mary Jo joins;", "Mary Jo: joins"),
        (CROSSFIRE, "", "Aunt May joins;; Will joins;", "Aunt May: joins; Will: joins"),
        (CROSSFIRE, "", "cousin Lucy joins;; Will Smith joins;", "Lucy: joins; Will Smith: joins"),
        (CROSSFIRE, "", "Who joins;; did Lucy join;", ""),
        (CROSSFIRE, "max leaves", "max is back;", "Max: leaves; Max: joins"),
        (WINS, "l wins", "abandon", "Lily: wins; abandon"),
        (WINS, "l wins", "scrap it", "Lily: wins"),
        (WINS, "l wins", "scrap it;", "Lily: wins; abandon"),
        (WINS, DEAL, "scrap it;", f"Tom: {DEAL}; void"),
        (WINS, DEAL, "abandon the match;", f"Tom: {DEAL}; abandon"),
        (WINS, "l wins", "Undo.; 2.; U.; 2.", "Tom: wins"),
        (WINS, DEAL, "Fix 7c 7d.", "Tom: deal AC 3S 4H 7D"),
        (WINS, "t wins", "Rename Tom Rob.", "Rob: wins"),
        (WINS, "t wins", "Rename Tom J.R.; j.r.; note Done.", "J.R.: wins; J.R.: wins; note Done."),
    ],
)
def test_what_is_saved(match, new, before, lines, saved):
    match(before, new)
    at_a_terminal(lines)
    assert texts() == split(saved)


@pytest.mark.parametrize(
    "line",
    split(
        "tom has it; is it tom; has tom won; was that tom; we have tom; tom is up; tom won?; "
        "tom takes it; tom got one; tom 7 for 4; tom's hand; tom takes 7 4"
    ),
)
@pytest.mark.parametrize("new", [WINS, CARDS])
def test_talk_in_mid_hand_is_never_saved_unasked(match, new, line):
    match(DEAL, new)
    at_a_terminal(line)
    assert len(texts()) == 1


@pytest.mark.parametrize(
    ("new", "before", "line", "told"),
    [
        (WINS, DEAL, "tom says he's got it: 3c 9h jc", "`NAME ! CARDS`"),
        (WINS, DEAL, "lily hides one", "A flip names two cards. Lily's move starts from AC or 3S"),
        (WINS, DEAL, "lily throws 3s and gets 2x", 'The pack has no card "2x"'),
        (WINS, DEAL, "lily should take the 4h", "Only what has happened is entered"),
        (WINS, f"{DEAL}; x 3s 7c", "tom grabs the 7c back for his 4h", "7C is blocked"),
        (WINS, "", "lily has 9s 7h and tom 9s 2c", "A deal is the four face-up cards"),
        (WINS, "", "score 999999999 0", "The limit is 999,999"),
        (WINS, "", "oops", "nothing to undo"),
        (WINS, "score 2 0", "hand 2 was lily", "part of the score brought forward"),
        (WINS, DEAL, "review 1", "Hand 1 is still in play"),
        (CARDS, "", "lily 12 tom", "both scores"),
        (CROSSFIRE, "", "lily 6d tom", "A round is 4 cards (Lily, neutral, Tom, Max)"),
        (CROSSFIRE, "5c jh td 4s", "middle 5c lily 2d tom 3d max 4d", "5C was played in round 1"),
        (CROSSFIRE, "tie round", "max has gone to bed", "between games"),
    ],
)
def test_a_refusal_is_about_what_the_line_was_about(match, new, before, line, told):
    match(before, new)
    assert told in at_a_terminal(line)[1].refusal.message


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("l; t; oops", "Take back hand 2: Tom won."),
        ("l; t; fix 1 tom; oops", "Take back the correction of hand 1."),
    ],
)
def test_oops_names_what_it_would_take_back(match, lines, told):
    match(new=WINS)
    assert at_a_terminal(lines)[1].proposal == f"Enter takes it as: {told}"


@pytest.mark.parametrize(
    "cards", split("two five and nine of clubs; 2c and then the five and nine of clubs")
)
@pytest.mark.parametrize("name", ["Lily", "Tom"])
def test_the_cards_asked_for_are_the_declarers_in_any_words(match, name, cards):
    match(DEAL, WINS)
    at_a_terminal(f"{name} calls it; {cards};")
    assert texts()[1:] == [f"{name}: declare 2C 5C 9C"]


def test_a_doubtful_move_names_the_other_reading(match):
    match(DEAL, WINS)
    offer = at_a_terminal("3s and then 10d")[1]
    assert offer.proposal == "Enter takes it as: Lily discards 3♠ and draws 10♦."
    assert offer.said == ("For a flip, type `f 3S 10D`.",)


@pytest.mark.parametrize(
    "typed",
    split("bob dumps 4h, gets ac; 4h down ac up; bob calls with ac 2d 3d; ac was kd; 9d not ac"),
)
def test_an_offer_is_the_same_wherever_a_hidden_card_is(match, typed):
    pasts = [f"{DEAL}; flip AC 9D", f"{DEAL}; discard AC 9D", "deal 9D 3S 4H 7C; dd"]
    answers = [
        at_a_terminal(typed, match(past, name=f"{n}.toml"))[1] for n, past in enumerate(pasts)
    ]
    assert len({(a.proposal, a.said, a.refusal and a.refusal.message) for a in answers}) == 1


@pytest.mark.parametrize("typed", split("what just happened; what did ann turn down; score; why?"))
def test_an_answer_names_no_hidden_card(referee, match, monkeypatch, typed):
    monkeypatch.setattr("referee.cli.terminal.stdin_is_terminal", lambda: True)
    match(f"{DEAL}; flip AC 9D")
    said = referee("play m.toml", stdin=f"{typed}\n").output
    assert "Ann turned a card down and 9♦ up" in said
    assert cards_named(said) == {"9D"}


@pytest.mark.parametrize(
    ("typed", "number"),
    [("why did lily win the first one", 1), ("why round two", 2), ("why did the five win", 3)],
)
def test_why_takes_a_round_that_is_named_in_words(match, typed, number):
    match("5c jh td 4s; tie round; as 2d 3c 4h", CROSSFIRE)
    assert drawn(*at_a_terminal(typed), 80, 23)[0].strip() == f"Round {number}"


def test_a_new_game_is_a_rematch_once_the_match_is_over(match):
    match("l wins", f"{WINS} --hands 1")
    assert at_a_terminal("new game;")[0].path != "m.toml"


def test_set_up_overlooks_a_phones_full_stop(referee, monkeypatch):
    monkeypatch.setattr("referee.cli.terminal.stdin_is_terminal", lambda: True)
    referee("play m.toml", stdin="1.\nAnn, Bob.\nWins.\nBest of 3.\n")
    assert outline("m.toml")[:2] == (("Ann", "Bob"), ("wins", "best_of", 3))


@pytest.mark.parametrize(
    ("typed", "told"), [("round 2 was max", "Change round 2 to: Max won"), ("why", "Lily wins the")]
)
def test_a_phone_never_cuts_what_enter_will_do_or_who_won(match, typed, told):
    match("5c jh td 4s; tie round; as 2d 3c 4h", CROSSFIRE)
    assert told in " ".join(drawn(*at_a_terminal(typed), 40, 11))


@pytest.mark.parametrize(("new", "before", "typed", "meant"), LINES)
def test_every_start_of_a_line_can_be_read_back(match, new, before, typed, meant):
    saved = match(before, new).read_bytes()
    table = LiveTable("m.toml", person=True)
    assert all(isinstance(table.read_back(typed[:end]), str) for end in range(len(typed) + 1))
    assert Path("m.toml").read_bytes() == saved


# Letters that match others if case is ignored, or change their length when it is folded.
FOLDING = {"i": "ıİ", "s": "ſß", "k": "\u212a", "f": "ﬁﬀ", "n": "ŉ", "j": "ǰ", "2": "²٢", "o": "ΐ"}


@pytest.mark.parametrize("number", range(0, len(LINES), 2))
def test_no_letter_of_any_alphabet_ends_the_table(match, number):
    new, before, typed, _ = LINES[number].values
    chooser, table = random.Random(number), LiveTable(str(match(before, new)), person=True)
    for line in typed, f"{table.session.players[0]} won twice, then six in a row":
        places = [place for place, letter in enumerate(line) if letter in FOLDING]
        for place in chooser.sample(places, min(len(places), 4)):
            odd = line[:place] + chooser.choice(FOLDING[line[place]]) + line[place + 1 :]
            assert isinstance(table.read_back(odd[: chooser.randint(place + 1, len(odd))]), str)
            assert table.submit(odd) != Response() or not odd.strip()


@pytest.mark.parametrize("lines", ["a!;7h 8h", "a!;7h", "ann declares 7h 8h", "ann calls 7h 8h"])
def test_a_declare_with_too_few_cards_is_never_offered_as_a_win(match, lines):
    match("6c2h4s7c")
    response = at_a_terminal(lines)[1]
    assert response.refusal
    assert "!" not in lines or "needs the three face-down cards" in response.refusal.message
    assert offer_in("ann declared and won with 7h 8h") == "Ann: wins"
