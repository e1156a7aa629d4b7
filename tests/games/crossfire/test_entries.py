"""A game that is known by its piles, and players who sit in another order."""

import json

import pytest

from referee import api
from referee.session.corrections import apply
from referee.storage import file_format
from tests.helpers import (
    at_a_terminal,
    drawn,
    exported,
    from_bytes,
    play,
    refused,
    split,
    status,
    texts,
)

THREE = {"game": "crossfire", "players": ("Lily", "Tom", "Max")}
NEW, PILES = "crossfire Lily Tom Max", "piles Lily 5, Tom 3, Max 2"


@pytest.mark.parametrize(
    "entries",
    [
        *("piles 5 3 2", "Piles: 5, 3, 2.", "piles 5-3-2", "piles max 2 lily 5 and tom 3"),
        *("tom wins round; tie round; piles 5 3 2", "seats max lily tom; piles 2 5 3"),
    ],
)
def test_the_piles_end_a_game_or_are_a_whole_one(entries):
    (result,) = status(play(entries, **THREE))["results"]
    assert (result["winner"], result["rounds_won"]) == ("Lily", [5, 3, 2])


@pytest.mark.parametrize(
    ("entries", "reason"),
    [
        ("piles 7 4 3", "add up to 14, but a game for 3 has 13 rounds"),
        ("tie round; piles 7 4 2", "and nobody won 1"),
        ("max wins round; piles 5 3 0", "Max's pile cannot be 0"),
        ("piles 5 -1 2", "none is below zero"),
        ("piles 5 3", "one pile each for Lily, Tom and Max"),
        ("piles lily 5 tom 3", "leaves out Max"),
        ("piles lily 5 lily 3 max 1", "Lily is named twice"),
        ("seats tom tom max lily", "Tom is named twice"),
        ("seats tom lily", "leaves out Max"),
        ("seats gran tom lily max", 'Nobody here is called "gran"'),
        ("max leaves; seats max tom lily", "Max has left"),
        ("tie round; seats max tom lily", "between games"),
    ],
)
def test_what_cannot_be_true_is_refused_with_the_reason(match, entries, reason):
    assert reason in refused(entries, **THREE).message
    before, _, last = entries.rpartition(";")
    match(before, NEW)
    assert reason in at_a_terminal(last)[1].refusal.message


def test_a_row_is_read_as_the_players_sit():
    session = play("Gran joins; seats Lily, Gran, Tom, Max; 2C 3D KH 4S 5S", **THREE)
    report = status(session)
    assert report["players"] == ["Lily", "Tom", "Max", "Gran"]
    assert report["table"]["rounds_won"] == [0, 0, 0, 1]
    assert report["seating"] == list(session.rematch().players) == ["Lily", "Gran", "Tom", "Max"]


def test_counts_are_shown_only_if_they_are_whole():
    by_piles, awarded = (play(f"t wins round; {end}", **THREE) for end in (PILES, "lily: wins"))
    assert "Lily won (Lily 5, Tom 3, Max 2)" in exported(by_piles, "text").replace("\xa0", " ")
    assert "1. Lily won\n" in exported(awarded, "text")
    sheets = [json.loads(exported(each, "json"))["hands"][0] for each in (by_piles, awarded)]
    assert [sheet["rounds_won"] for sheet in sheets] == [[5, 3, 2], None]
    assert "without_switching" not in sheets[0]


def test_why_review_and_stats_take_the_piles_in(referee, match):
    match(f"5c jh 9d 4s; {PILES}", NEW)
    assert "Piles: Lily 5, Tom 3, Max 2." in " ".join(drawn(*at_a_terminal("why"), 80, 23))
    assert "piles were counted: Lily 5" in referee("review m.toml --hand 1").stdout
    assert json.loads(referee("stats --json").stdout)["crossfire"][0]["best_hand"] == 5


@pytest.mark.parametrize(
    ("before", "lines", "saved"),
    [
        ("", "lily 5 tom 3 max 2;", PILES),
        ("", "lily won with 5, tom had three, max 2;", PILES),
        ("", "final count 5 3 2;", PILES),
        ("", "gran's joining on tom's left;", ""),
        ("tie game", "5 3 2;", f"tie; {PILES}"),
        ("", "so far lily 2 tom 1 max 0;", "score 2 1 0"),
        ("t wins round", "lily 1 tom 1 max 0;", "Tom: wins round; Lily: wins round"),
        (PILES, "tom had 4 not 3;", "piles Lily 5, Tom 4, Max 2"),
        (PILES, "fix 1 piles 2 3 5", "piles Lily 2, Tom 3, Max 5"),
        (PILES, "actually 4 5 2;", "piles Lily 4, Tom 5, Max 2"),
        ("t: wins", "fix game 1 lily 5 tom 3 max 2", PILES),
        (PILES, "fix 1 tom;u", PILES),
        ("t wins round; end", "piles 0 1 0", "Tom: wins round; end"),
        ("", "gran joins between lily and tom;", "Gran: joins; seats Lily, Gran, Tom, Max"),
        ("", "Gran joins before lily;", "Gran: joins; seats Gran, Lily, Tom, Max"),
        ("", "gran joins between lily and max;", "Gran: joins; seats Lily, Tom, Max, Gran"),
        ("", "max moves between lily and tom;", "seats Lily, Max, Tom"),
        ("", "tom and max swap seats;", "seats Lily, Max, Tom"),
        ("", "we now sit tom, lily, max;", "seats Tom, Lily, Max"),
        ("", "gran joins then gran won the game;", "Gran: joins; Gran: wins"),
    ],
)
def test_at_the_table(match, before, lines, saved):
    match(before, NEW)
    at_a_terminal(lines)
    assert texts() == split(saved)


def test_before_the_first_game_the_offer_names_the_score_too(match):
    match(new=NEW)
    assert "`score Lily 5, Tom 3, Max 2`" in at_a_terminal("lily 5 tom 3 max 2")[1].said[0]


def test_they_follow_a_rename():
    session = play(
        "Gran joins; seats gran lily tom max; piles Gran 1, Lily 2, Tom 3, Max 4", **THREE
    )
    assert apply.rename(session, "tom", "Tim").texts[1:] == [
        *("seats Gran, Lily, Tim, Max", "piles Gran 1, Lily 2, Tim 3, Max 4")
    ]


@pytest.mark.parametrize(
    "players",
    [("Piles", "Seats", "Scores"), ("Player 1", "Player 12", "Jr, II"), ("1", "2", "End")],
)
def test_any_names_read_back(players):
    session = play("seats p3 p1 p2; piles 1 2 3", "crossfire", players)
    assert status(from_bytes(file_format.to_checked_bytes(session))) == status(session)
    assert session.results[0].rounds_won == (2, 3, 1)


def test_players_who_are_called_like_the_new_verbs_keep_their_meaning():
    entries = "score 2 1 0; piles wins round; seats: wins; scores leaves"
    assert play(entries, "crossfire", ("Piles", "Seats", "Scores")).texts == [
        *("score 2 1 0", "Piles: wins round", "Seats: wins", "Scores: leaves")
    ]


def test_through_the_api(match):
    match(new=NEW)
    api.enter("m.toml", "piles 5 3 2")
    assert api.fix("m.toml", "insert piles 1 2 3", hand=1)["totals"] == [1, 0, 1]


def test_the_pad_has_the_piles_and_the_names_as_the_players_sit(referee, match):
    lines = referee(f"status {match(f'{PILES}; seats max lily tom', NEW)}").stdout.splitlines()
    assert [" ".join(line.split()) for line in lines[1:] if line][:3] == [
        *("Games: Max 0 · Lily 1 · Tom 0", "Game Max Lily Tom", "1 (2) 0 (5) 1* (3) 0")
    ]


def test_the_ways_to_mend_include_a_games_piles(match):
    match(PILES, NEW)
    refusal = at_a_terminal("game 1 lily actually had 7 and tom 1")[1].refusal
    assert "`fix game N piles COUNTS`" in refusal.message
    assert "fix game 2 piles COUNTS" in " ".join(drawn(*at_a_terminal("fix"), 80, 23))
