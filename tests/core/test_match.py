import pytest

from referee.reports.replies.telling import last_ruling
from referee.reports.summary import outcome
from referee.session.replay import enter
from tests.helpers import ANN_WINS, DEAL, play, refusal_of, refused, status

THREE = {"game": "crossfire", "players": ("Ann", "Bob", "Cy")}


@pytest.mark.parametrize(
    ("settings", "entries", "totals", "over", "winner"),
    [
        ({}, "a: wins; a: wins; a: wins", [3, 0], False, None),
        ({"hands": 3}, "a: wins; a: wins", [2, 0], False, None),
        ({"hands": 2}, "a: wins; b: wins", [1, 1], True, None),
        ({"hands": 1}, f"{DEAL}; void", [0, 0], False, None),
        ({"best_of": 3}, "a: wins; a: wins", [2, 0], True, "Ann"),
        ({"best_of": 4}, "a: wins; a: wins", [2, 0], False, None),
        ({"best_of": 2}, "a: wins; b: wins", [1, 1], True, None),
        ({"best_of": 5, **THREE}, "a: wins; b: wins; c: wins; a: wins", [2, 1, 1], False, None),
        (
            {"best_of": 6, **THREE},
            "a: wins; b: wins; c: wins; a: wins; a: wins",
            [3, 1, 1],
            True,
            "Ann",
        ),
        ({"target": 2}, "b: wins; a: wins; b: wins", [1, 2], True, "Bob"),
        (
            {"points": "cards", "target": 50},
            "allow a wins 48 45; allow a wins 4 11",
            [52, 56],
            True,
            "Bob",
        ),
        ({"points": "cards", "target": 10}, "a wins 10 10", [10, 10], False, None),
        ({"points": "cards", "hands": 1}, "allow a wins -5 -2", [-5, -2], True, "Bob"),
        ({"game": "crossfire", "hands": 1}, "KH 2C 5S; 5D 3C KS; end", [0, 0], True, None),
    ],
)
def test_formats(settings, entries, totals, over, winner):
    report = status(play(entries, **settings))
    assert (report["totals"], report["over"], report["winner"]) == (totals, over, winner)


def test_level_on_the_target_says_why_play_goes_on():
    assert "play goes on" in outcome(play("a wins 10 10", points="cards", target=10))


@pytest.mark.parametrize("entry", [DEAL, "b wins", "void", "dd", "a show 2D 3D 4D"])
def test_nothing_is_played_after_the_end(entry):
    assert refused(f"{ANN_WINS}; {entry}", best_of=1).code == "match-over"


def test_a_note_and_the_last_show_may_follow_the_end():
    assert refused(f"{ANN_WINS}; note gg; 2D 3D 4D; 2D 3D 4D", best_of=1).code == "match-over"


@pytest.mark.parametrize(
    "settings",
    [
        {"hands": 3, "target": 5},
        {"hands": 0},
        {"target": 10**7},
        {"points": "cards", "best_of": 3},
        {"points": "tricks"},
        {"game": "bridge"},
        {"players": ("Ann",)},
        {"players": ("Ann", "Bob", "Cy")},
        {"refill": False},
        {"jokers": True},
        {"jokers": True, "by": "colour", "pack": "sixty"},
        {"ace_low": "no"},
        {"game": "crossfire", "points": "cards"},
        {"game": "crossfire", "pack": "sixty"},
        {"game": "crossfire", "by": "colour"},
        {"game": "crossfire", "players": "ABCDEFGHIJK"},
    ],
)
def test_a_choice_that_means_nothing_is_refused(settings):
    assert refusal_of(play, **settings).code == "bad-call"


@pytest.mark.parametrize(
    ("entries", "settings", "totals", "told"),
    [
        ("a: wins; a resigns", {}, [1, 0], "Bob wins the match by resignation."),
        (f"a: wins; {DEAL}; finish", {"best_of": 5}, [1, 0], "Ann wins the match."),
        (f"{ANN_WINS}; finish", {"points": "cards"}, [0, 0], "The match is drawn."),
        ("c: wins; c leaves; tie round; b resigns", THREE, [0, 0, 1], "Ann wins the match by"),
        ("b: wins; c: wins", {"hands": 2, **THREE}, [0, 1, 1], "drawn between Bob and Cy."),
    ],
)
def test_a_match_can_be_stopped_and_a_hand_in_play_is_then_void(entries, settings, totals, told):
    session = play(entries, **settings)
    report = status(session)
    assert (report["totals"], report["over"], report["table"]) == (totals, True, None)
    assert "owed" not in report
    assert told in outcome(session)
    assert refusal_of(enter, session, "b: wins").code == "match-over"


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        ("bob wins 4 13", "Bob wins the hand: Ann 4, Bob 13."),
        ("ann wins 25 -5", "Ann wins the hand: Ann 25, Bob -5."),
        (
            "allow ann wins 130 4",
            "Ann wins the hand: Ann 130, Bob 4. It stands by agreement, marked `allow`.",
        ),
    ],
)
def test_scores_are_told_by_name(entry, told):
    assert last_ruling(play(entry, points="cards")) == [told]
