"""By card values, the other hand's points may be added up at the table."""

import pytest

from tests.helpers import at_a_terminal, exported, play, refused, texts

CARDS, DECLARE = "standoff Lily Tom --points cards", "Lily: showdown 2H 6H 9H JH KH"


@pytest.mark.parametrize(
    "lines", ["6", "tom 6", "tom scores 6", "Tom: scores 6", "tom got 6;", "he had six;"]
)
def test_the_points_settle_the_hand(match, lines):
    match(DECLARE, CARDS)
    table, _ = at_a_terminal(lines)
    assert (texts(), table.session.score.totals) == ([DECLARE, "Tom: scores 6"], (12, 6))


def test_after_a_wrong_declare_the_other_wins_and_deals():
    session = play("Bob: showdown 2H 6H 9H JH KS; scores 4", points="cards")
    assert (session.results[0].winner, session.results[0].points[0]) == (0, 4)
    assert session.view().waiting == "Ann to deal."
    assert "added up: 4" in exported(session, "html")


@pytest.mark.parametrize(
    ("entries", "points", "reason"),
    [
        ("bob scores 6", "cards", "That answers a declare"),
        ("a showdown 2H 6H 9H JH KH; ann scores 6", "cards", "Bob must `show` first"),
        ("a showdown 2H 6H 9H JH KH; bob scores 6; bob scores 7", "cards", "answers a declare"),
        ("a showdown 2H 6H 9H JH KH; bob scores 6", "wins", "counts wins"),
    ],
)
def test_they_are_taken_only_where_a_show_is_owed(entries, points, reason):
    assert reason in refused(entries, points=points).message


def test_points_that_no_hand_could_have_are_refused(referee, match):
    match(DECLARE, CARDS)
    assert "from 2 to 25" in referee("enter m.toml tom scores 60", exits=1).stderr


@pytest.mark.parametrize("lines", ["fix 1 tom 7", "fix 1 Tom: scores 7", "tom had 7 not 6;"])
def test_a_fix_keeps_the_declarers_cards(match, lines):
    match(f"{DECLARE}; tom scores 6", CARDS)
    at_a_terminal(lines)
    assert texts() == [DECLARE, "Tom: scores 7"]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("t! 3s 5s 8s js as", "`Tom: show 3S 5S 8S JS AS`, which is owed, or the next hand's"),
        ("tea in 5 minutes", "not understood"),
    ],
)
def test_what_may_be_something_else_is_not_offered(match, line, told):
    match(DECLARE, CARDS)
    assert told in at_a_terminal(line)[1].refusal.message
