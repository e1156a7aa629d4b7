import pytest

from tests.helpers import DEAL, RAINBOW, play, refused

FAMILY = {"game": "crossfire", "players": ("Mia", "Max", "Tie")}
SCORED = {"points": "cards", "players": ("Sara", "Sam")}


@pytest.mark.parametrize(
    ("typed", "written", "settings"),
    [
        ("bob won", "Bob: wins", {}),
        ("Bob wins the hand.", "Bob: wins", {}),
        ("b won!", "Bob: wins", {}),
        ("ann forfeits", "Ann: resigns", {}),
        ("Bob dealt the ace of clubs, 3 spades, four of hearts and 7c", f"Bob: {DEAL}", {}),
        ("ace of clubs 3s 4h 7c", f"Bob: {DEAL}", {}),
        (f"{DEAL}; Ann flipped the ace of clubs for the 9 of diamonds.", "Ann: flip AC 9D", {}),
        (f"{DEAL}; Ann turns A♣ down and 9♦ up", "Ann: flip AC 9D", {}),
        (f"{DEAL}; Ann turns 9♦ up and A♣ down", "Ann: flip AC 9D", {}),
        (f"{DEAL}; discarded ac and drew a nine of diamonds", "Ann: discard AC 9D", {}),
        (f"{DEAL}; ann discards a face-down card", "Ann: discard down", {}),
        (f"{DEAL}; swapped ac with 4h", "Ann: swap AC 4H", {}),
        (f"{DEAL}; allow bob swaps 4h for ac", "allow Bob: swap 4H AC", {}),
        (f"{DEAL}; ann declares 2c 5c 9c; bob showed 2d 3d and 5d", "Bob: show 2D 3D 5D", {}),
        ("2 wheels, 3 of rackets, king heart, 7c", "Bob: deal 2W 3R KH 7C", {"pack": "six-suit"}),
        ("p of spades, one of hearts 2h 3h", "Bob: deal PS 1H 2H 3H", {"pack": RAINBOW}),
        ("sara wins 13, sam 4", "Sara: wins 13 4", SCORED),
        ("sam won with 13 points, sara -4", "Sam: wins -4 13", SCORED),
        ("sam: wins 4 13", "Sam: wins 4 13", SCORED),
        ("mia won the round", "Mia: wins round", FAMILY),
        ("Tie Round", "tie round", FAMILY),
        ("nobody wins the round", "tie round", FAMILY),
        ("drawn game", "tie", FAMILY),
        ("tie won the game", "Tie: wins", FAMILY),
        ("tie wins round", "Tie: wins round", FAMILY),
        ("max left; ma joins", "Max: joins", FAMILY),
        ("max left; Ma: joins", "Ma: joins", FAMILY),
        ("Mary Ann joined", "Mary Ann: joins", FAMILY),
        ("won won", "Won: wins", {"players": ("Won", "Theo")}),
        ("the won", "Theo: wins", {"players": ("Won", "Theo")}),
    ],
)
def test_plain_words_are_stored_in_the_written_form(typed, written, settings):
    assert play(typed, **settings).texts[-1] == written


@pytest.mark.parametrize(
    ("typed", "word", "settings"),
    [
        ("bob triumphs", "triumphs", {}),
        ("bob lost", "lost", {}),
        ("a lost", "lost", {}),
        ("bob wins the match", "match", {}),
        ("bob finished", "bob", {}),
        ("ac to 4h 7c", "to", {}),
        (f"{DEAL}; ann flips ace of clubz 9d", "clubz", {}),
        (f"{DEAL}; flip ace 9d", "ace", {}),
        (f"{DEAL}; flipped ac 9d quickly", "quickly", {}),
        ("sam wins 13 to 4", "to", SCORED),
        ("sam wins 13, tom 4", "tom", SCORED),
        ("mia wins rond", "rond", FAMILY),
        ("mia wins round 4", "4", FAMILY),
        ("cy wins round", "cy", FAMILY),
        ("d wins", "d", {}),
        ("5s joins", "5s", FAMILY),
        ("mi joins", "mi", FAMILY),
        ("gran and tom join", "and", FAMILY),
    ],
)
def test_what_is_not_clear_is_refused_by_word_with_an_example_that_fits(typed, word, settings):
    message = refused(typed, **settings).message
    assert f'"{word}"' in message
    example = message.partition("For example: ")[2].strip("`.")
    assert play(f"{typed.rpartition(';')[0]}; {example}", **settings).fault is None


@pytest.mark.parametrize("slip", ["maxx", "mxa"])
def test_a_slip_in_the_name_of_somebody_who_left_seats_nobody_new(slip):
    assert "Did you mean Max?" in refused(f"max leaves; {slip} joins", **FAMILY).message


@pytest.mark.parametrize("scores", ["sara 3, sara 4", "12, sara 4"])
def test_a_player_cannot_have_two_scores(scores):
    assert "Whose score is 4?" in refused(f"sara won {scores}", **SCORED).message


@pytest.mark.parametrize(("word", "rank"), [("jack", "J"), ("queen", "Q"), ("king", "K")])
def test_court_cards_in_words(word, rank):
    assert play(f"{DEAL}; flip ac for the {word} of hearts").texts[-1] == f"Ann: flip AC {rank}H"


def test_an_initial_that_is_also_a_rank_is_taken_for_the_name():
    assert refused("a triumphs").code == "unreadable"


def test_a_name_of_the_most_words_is_read():
    name = " ".join("z" * 20)
    assert play(f"{name} won", players=(name, "Bob")).score.totals == (1, 0)
