"""`why`, the Crossfire screen, and plain output."""

import pytest

from referee.cli.render import page
from tests.helpers import ANN_WINS, DEAL, at_a_terminal, drawn, plain, texts

TWO_ROUNDS = "5C AC KH; Bob wins round"


def shown(lines):
    return "\n".join(plain(page.draw(at_a_terminal(lines)[1].page, 80)))


def test_why_says_where_each_card_of_any_round_went(match):
    match(TWO_ROUNDS, "crossfire Ann Bob")
    first = shown("why 1")
    assert first.splitlines()[1].startswith("Ann wins the round")
    assert first.splitlines()[3].split() == ["As", "laid", "[5♣]", "[A♣]", "[K♥]"]
    assert "Ann laid 5♣, and got A♣: 5♣ went to the neutral place." in first
    assert "Bob laid K♥, and kept it." in first
    assert shown("why did i lose?").startswith("Round 2\nBob wins round 2.")
    assert "2 rounds so far" in at_a_terminal("why 3")[1].refusal.message


def test_review_shows_the_rounds_of_the_game_in_play(referee, match):
    match(TWO_ROUNDS, "crossfire Ann Bob")
    for text in shown("review"), referee("review m.toml").stdout:
        assert all(part in text for part in ("Round 1", "Ann laid 5♣", "Round 2"))


def test_why_in_stand_off_explains_finished_hands_and_spoils_none(match):
    match(f"{ANN_WINS}; {DEAL}; f 4H 9D")
    assert "Ann declared with five clubs" in shown("why 1")
    assert shown("why") == "Bob turned a card down and 9♦ up."
    assert at_a_terminal("why 2")[1].refusal


def test_during_a_game_the_headline_is_the_rounds_won(match):
    match(f"Bob: wins; {TWO_ROUNDS}; Ann wins round", "crossfire Ann Bob")
    lines = drawn(*at_a_terminal(""), 80, 23)
    assert lines[1:3] == ["Rounds: Ann 2 · Bob 1", "Games: Ann 0 · Bob 1"]


def test_a_newcomer_is_told_where_their_card_goes(match):
    match(new="crossfire Ann Bob")
    (said,) = at_a_terminal("Gran: joins")[1].receipt.said
    assert said == (
        "Gran joins. Gran's card goes fourth in the row: Ann, neutral, Bob, Gran. If that is not "
        "how you sit, type `seats NAMES`."
    )


def test_five_players_fit_a_phone_with_their_cards(match):
    match(new="crossfire Lily Omar Priya Marcus Gran")
    text = "\n".join(drawn(*at_a_terminal("10c ac kh 10h 2d 10s"), 40, 11))
    assert all(text.count(card) >= 2 for card in ("10♣", "K♥", "2♦", "10♠")), text


def test_the_cards_stay_through_a_long_refusal(match):
    match(DEAL)
    text = "\n".join(drawn(*at_a_terminal("x73"), 40, 11))
    assert all(part in text for part in ("Refused", "[A♣] [3♠]", "[4♥] [7♣]"))


@pytest.mark.parametrize("how", ["--plain", ""])
def test_plain_play_is_sentences_with_the_cards_that_came_up(referee, match, monkeypatch, how):
    monkeypatch.setenv("REFEREE_PLAIN", "" if how else "1")
    match()
    lines = "ac3s4h7c\nfaqd\nx43\nf 2d 3d\nstatus\na!ac2c5c\nstats\nreview 1\nlog\n?"
    output = referee(f"play m.toml {how}", stdin=lines, exits=1).output
    assert output.isascii()
    assert "Ann: ace of clubs, three of spades and 3 face-down cards." in output
    _, _, after_the_flip = output.partition("turned a card down and queen of diamonds up.")
    assert "The three of spades is blocked." in after_the_flip
    assert "ace of clubs" not in after_the_flip.partition("declared")[0]


def test_plain_status_names_each_place_of_a_row(referee, match):
    match("5C AC KH", "crossfire Ann JD")
    said = referee("status m.toml --plain").stdout
    assert "As laid: Ann five of clubs, neutral ace of clubs and JD king of hearts." in said
    assert "Rounds won: Ann 1, JD 0." in said


def test_a_mistyped_command_gets_a_suggestion(referee):
    assert "status" in referee("staus", exits=2).stderr


def test_card_values_teach_the_two_final_hands_first(referee, match):
    match(new="standoff Mia Omar --points cards")
    screen = drawn(*at_a_terminal(""), 40, 11)
    assert screen[2].startswith("Just type the two final hands")
    assert screen[-1].startswith("NAME ! CARDS")
    said = referee("play m.toml --plain", stdin="m!3hkh9h6h7h\n2s5d9ckd4s\n").stdout
    assert "worth 11 points: 6 for hearts 1 plus 2 plus 1 plus 1 plus 1 and 5 for five" in said


def test_without_a_screen_a_person_takes_an_offer_with_a_blank_line(referee, match, monkeypatch):
    monkeypatch.setattr("referee.cli.terminal.stdin_is_terminal", lambda: True)
    match(new="crossfire Ann Bob")
    assert (
        "Enter takes it as: Nobody wins round 1." in referee("play m.toml", stdin="tie\n\n").stdout
    )
    assert texts() == ["tie round"]


def test_review_with_a_number_is_of_that_game_alone(match):
    match(f"tie round; end; {TWO_ROUNDS}", "crossfire Ann Bob")
    assert (shown("review 1")[:13], shown("review 2")[:15]) == ("Game 1: Drawn", "Game 2: in play")


def test_why_before_any_entry(match):
    match()
    assert shown("why") == "Nothing has been ruled on yet."


def test_plain_play_reads_no_table_out_unasked(referee, match):
    match(f"{DEAL}; f AC 9D")
    assert "ace of clubs" not in referee("play m.toml --plain", stdin="u\n").stdout


def test_the_pads_names_stand_over_their_figures(match):
    match("a wins; " * 10, "standoff Al Roberta")
    heading, *_, last = drawn(*at_a_terminal(""), 80, 23)[3:14]
    assert (heading.index("Al") + 2, len(heading)) == (last.index("*"), len(last))


def test_a_rematch_does_not_explain_the_rules_again(match):
    match("a wins", "standoff Ann Bob --hands 1")
    assert "The aim" not in " ".join(drawn(*at_a_terminal("rematch"), 80, 23))
