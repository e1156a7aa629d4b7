import pytest

from tests.helpers import ANN_WINS, DEAL, play, refused, status

# The published example: Bob holds AC 3S and is to move, and Ann has just taken 7C.
EXAMPLE = "deal 4H 3S AC 7C; swap 3S 7C"
ALL_SEEN = f"{DEAL}; f AC 9D; dd; f 9D 2D; dd; f 2D 5D; dd"


def table(entries, **settings):
    return status(play(entries, **settings))["table"]


@pytest.mark.parametrize(
    ("move", "bobs_cards", "draw_pile", "blocked"),
    [
        ("flip AC 9D", ["9D", "3S"], 42, None),
        ("flip 3S 9D", ["AC", "9D"], 42, None),
        ("discard AC 9D", ["9D", "3S"], 41, None),
        ("discard 3S 9D", ["AC", "9D"], 41, None),
        ("discard down", ["AC", "3S"], 41, None),
        ("swap AC 4H", ["4H", "3S"], 42, "4H"),
        ("swap 3S 4H", ["AC", "4H"], 42, "4H"),
    ],
)
def test_the_published_examples_allowed_moves(move, bobs_cards, draw_pile, blocked):
    after = table(f"{EXAMPLE}; {move}")
    assert after["face_up"][1] == bobs_cards
    assert (after["to_move"], after["draw_pile"], after["blocked"]) == ("Ann", draw_pile, blocked)


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("swap down 4H", "not-face-up"),
        ("swap AC down", "not-face-up"),
        ("flip 9D", "two-face-up"),
        ("discard 3S 9D; dd; swap AC 3S", "not-face-up"),
        ("discard 3S 9D; dd; discard AC 3S", "card-conflict"),
        ("swap AC 7C", "blocked-card"),
        ("swap 3S 7C", "blocked-card"),
    ],
)
def test_the_published_examples_forbidden_moves(moves, code):
    assert refused(f"{EXAMPLE}; {moves}").code == code


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        *((entry, "out-of-order") for entry in ["dd", "void", "a ! 2C 5C 9C", "2C 5C 9C"]),
        ("a sync AC 3S 4H 7C", "out-of-order"),
        (f"{DEAL}; {DEAL}", "out-of-order"),
        (f"{DEAL}; a showdown 2H 3H 5H 6H 7H", "out-of-order"),
        (f"{DEAL}; show 2H 3H 5H", "out-of-order"),
        (f"{ANN_WINS}; a show 2H 3H 5H", "out-of-order"),
        (f"{ANN_WINS}; 2H 3H 5H; 2H 3H 5H", "out-of-order"),
        (f"{DEAL}; Bob: dd", "out-of-turn"),
        (f"{DEAL}; discard 4H", "out-of-turn"),
        (f"{DEAL}; allow flip 4H 9D", "out-of-turn"),
        (f"{ANN_WINS}; Bob: {DEAL}", "out-of-turn"),
        (f"Ann: {DEAL}; void; Bob: {DEAL}", "out-of-turn"),
        (f"{DEAL}; discard AC", "card-needed"),
        (f"{DEAL}; a ! 2C 5C", "card-needed"),
        ("a showdown 2H 3H 5H", "card-needed"),
        ("a showdown 2H 3H 5H 6H 7H; 2D 3D 4D", "card-needed"),
        ("deal AC 3S 4H", "two-face-up"),
        (f"{DEAL}; a sync AC", "two-face-up"),
        (f"{DEAL}; flip AC 3S", "two-face-up"),
        (f"{DEAL}; flip 9D AC", "not-face-up"),
        (f"{DEAL}; Ann: flip 4H 9D", "not-face-up"),
        (f"{DEAL}; swap AC 3S", "not-face-up"),
        (f"{DEAL}; allow swap AC 9D", "not-face-up"),
        ("deal AC 3S 4H AC", "card-conflict"),
        (f"{DEAL}; flip AC 4H", "card-conflict"),
        (f"{DEAL}; dd was AC", "card-conflict"),
        (f"{DEAL}; dd was 9D; d 4H 9D", "card-conflict"),
        (f"{DEAL}; flip AC 9D; flip 4H AC", "card-conflict"),
        (f"{DEAL}; flip AC 9D; discard 4H AC", "card-conflict"),
        (f"{DEAL}; flip AC 9D; dd; dd was AC; dd; flip 9D AC", "card-conflict"),
        (f"{DEAL}; flip AC 9D; a ! 2C 5C 9C", "card-conflict"),
        (f"{DEAL}; flip AC 9D; allow a ! 2C 5C 9C", "card-conflict"),
        (f"{DEAL}; a ! AC 2C 5C", "card-conflict"),
        (f"{DEAL}; a ! AC 2C 5C 6C 8C", "card-conflict"),
        (f"{ANN_WINS}; allow show 2C 3D 4D 5D 6D", "card-conflict"),
        (f"{ALL_SEEN}; flip 5D KH", "card-conflict"),
    ],
)
def test_impossible_entries(entries, code):
    assert refused(entries).code == code


def test_a_card_turned_down_may_come_back_or_may_have_been_discarded():
    after_discard = f"{ALL_SEEN}; dd; dd"
    assert table(f"{after_discard}; flip 5D KH")["face_up"][0] == ["KH", "3S"]
    assert table(f"{after_discard}; flip 5D AC; dd; flip AC 9D")["face_up"][0] == ["9D", "3S"]
    assert refused(f"{after_discard}; f 5D AC; dd; f AC 9D; dd; f 9D 2D").code == "card-conflict"


def test_a_missed_move_is_suggested():
    refusal = refused(f"{DEAL}; flip 4H 9D")
    assert refusal.code == "out-of-turn"
    assert "Was Ann's move missed?" in refusal.message


def test_only_the_card_taken_is_blocked_and_for_one_move():
    assert table(f"{DEAL}; swap 3S 7C; swap 3S AC")["blocked"] == "AC"
    assert table(f"{DEAL}; swap 3S 7C; dd")["blocked"] is None
    assert table(f"{DEAL}; swap 3S 7C; dd; dd; swap 4H 7C")["blocked"] == "7C"


@pytest.mark.parametrize(
    ("entries", "waiver"),
    [
        (f"{DEAL}; swap 3S 7C; swap 4H 7C", "allow Bob: swap 4H 7C"),
        (f"{DEAL}; flip 4H 9D", "allow Bob: flip 4H 9D"),
        (f"{ANN_WINS}; b {DEAL}", f"allow Bob: {DEAL}"),
        (f"{DEAL}; flip AC 9D; a ! 2C 5C 9C", "allow Ann: declare 9D 3S 2C 5C 9C"),
    ],
)
def test_what_allow_lets_stand(entries, waiver):
    assert refused(entries).waiver == waiver
    assert play(f"{entries.rpartition(';')[0]}; {waiver}").texts[-1] == waiver


def test_after_an_allowed_move_the_turn_passes_to_the_other_player():
    assert table(f"{DEAL}; allow Bob: dd")["to_move"] == "Ann"


@pytest.mark.parametrize(
    ("before", "dealer"),
    [
        ("", "Bob"),
        (ANN_WINS, "Ann"),
        (f"{DEAL}; a ! 2C 5C 9C", "Bob"),
        ("a wins", "Ann"),
        (f"a {DEAL}; void", "Ann"),
    ],
)
def test_who_deals(before, dealer):
    session = play(f"{before}; {DEAL}")
    assert session.texts[-1] == f"{dealer}: {DEAL}"
    assert status(session)["table"]["to_move"] != dealer


def test_a_declare_may_come_out_of_turn_with_five_cards_in_any_order():
    assert play("deal AC 3C 4H 7H; b ! 2H 7H KH 4H 9H").score.totals == (0, 1)


def test_one_hand_is_not_entered_twice():
    refusal = refused(f"{ANN_WINS}; Bob: declare 4H 7S 2D 3D 4D")
    assert refusal.code == "out-of-order"
    assert "`show" in refusal.message
    assert play(ANN_WINS).score.totals == (1, 0)


def test_an_empty_pile_stops_only_discards():
    empty = DEAL + "; dd" * 42
    assert refused(f"{empty}; dd").code == refused(f"{empty}; d AC 9D").code == "empty-pile"
    assert table(f"{empty}; f AC 9D; x 4H 9D")["draw_pile"] == 0


def test_sync_forgets_what_was_seen_and_the_block_but_not_the_pile():
    assert table(f"{DEAL}; d AC 9D; x 4H 9D; b sync 2H 3H 9D 5H; f 5H AC") == {
        "to_move": "Ann",
        "face_up": [["2H", "3H"], ["9D", "AC"]],
        "blocked": None,
        "draw_pile": 41,
    }


def test_under_card_values_a_show_is_owed():
    owed = status(play(ANN_WINS, points="cards"))
    assert (owed["table"], owed["owed"], owed["results"]) == (None, "Bob", [])
    for entry in DEAL, "dd", "a wins 1 2", "b ! 2D 3D 4D":
        assert refused(f"{ANN_WINS}; {entry}", points="cards").code == "out-of-order"
    shown = status(play(f"{ANN_WINS}; note hm; 2D 3D KD", points="cards"))
    assert shown["results"] == [{"winner": "Ann", "points": [12, 4]}]
    assert "owed" not in shown


def test_a_hand_may_be_voided_while_a_show_is_owed():
    session = play(f"{ANN_WINS}; void; {DEAL}", points="cards")
    assert (session.results, session.texts[-1]) == ([], f"Bob: {DEAL}")


def test_the_loser_of_a_hand_can_outscore_its_winner():
    session = play("a showdown 2H 3H 5H 6H 8H; 10S JS QS KS AS", points="cards")
    assert status(session)["results"] == [{"winner": "Ann", "points": [10, 25]}]
    assert "bonus counts without a declare" in session.view().whole_story[-1]


@pytest.mark.parametrize("entry", ["a wins", "a wins 4", "a wins 1 2 3"])
def test_a_result_under_card_values_needs_both_scores(entry):
    assert refused(entry, points="cards").code == "card-needed"
