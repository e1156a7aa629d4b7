"""A score from paper."""

import csv
import json
import re
from pathlib import Path

import pytest

import referee as api
from tests.helpers import DEAL, exported, offer_in, play, refused, status, texts

CARDS, THREE = {"points": "cards"}, {"game": "crossfire", "players": ("Ann", "Bob", "Cy")}


@pytest.mark.parametrize(
    ("typed", "settings", "written", "hands"),
    [
        *((typed, {}, "score 5 3", 8) for typed in ("score 5 3", "Score: 5-3", "Bob 3, Ann 5.")),
        ("a 52, b -4 after 7 hands", CARDS, "score 52 -4 after 7", 7),
        ("score 52 31", CARDS, "score 52 31", None),
        ("score 2 1 0 after 4", THREE, "score 2 1 0 after 4", 4),
        ("Score 2, Bob 1", {"players": ("Score", "Bob")}, "score 2 1", 3),
    ],
)
def test_it_is_typed_by_seat_or_by_name(typed, settings, written, hands):
    session = play(typed, **settings)
    report = status(session)
    assert (session.texts, report["results"]) == ([written], [])
    assert report["brought_forward"] == {"totals": report["totals"], "hands": hands}


def test_a_player_called_score_keeps_every_line(match):
    match("score wins; score: wins; score won", "standoff Score Bob")
    assert texts() == ["Score: wins"] * 3


@pytest.mark.parametrize(
    ("entries", "settings", "over"),
    [
        ("score 2 1", {"best_of": 3}, True),
        ("score 1 1", {"best_of": 3}, False),
        ("score 4 5", {"target": 5}, True),
        ("score 2 1; b wins", {"hands": 4}, True),
        ("score 1 0 0 after 3", {**THREE, "hands": 3}, True),
        ("score 74 31", {**CARDS, "target": 50}, True),
        ("score 90 70", {**CARDS, "target": 50}, True),
        ("score 52 31 after 7", {**CARDS, "hands": 8}, False),
    ],
)
def test_it_counts_towards_the_length(entries, settings, over):
    assert play(entries, **settings).score.over == over


@pytest.mark.parametrize(
    ("entries", "settings", "told"),
    [
        ("score 3 0", {"best_of": 3}, "ended sooner"),
        ("score 5 5", {"target": 5}, "ended sooner"),
        ("score 6 3", {"target": 5}, "ended sooner"),
        ("score 3 2", {"hands": 4}, "ended sooner"),
        ("score 75 31", {**CARDS, "target": 50}, "ended sooner"),
        ("score 5 3 after 9", {**CARDS, "hands": 8}, "ended sooner"),
        ("score 52 31", {**CARDS, "hands": 8}, "`after N`"),
        ("score 52 31 after 2", CARDS, "from -5 to 25"),
        ("score 5 -3", {}, "below zero"),
        ("score 5 3 after 9", {}, "take 8 hands"),
        ("score 2 1 0 after 2", THREE, "take 3 games"),
        ("score 0 0", {}, "no score yet"),
        ("score 5 3 1", {}, "one total for each of Ann and Bob"),
        ("a wins; score 5 3", {}, "before the first hand"),
        ("score 1 0; score 5 3", {}, "once"),
    ],
)
def test_a_score_that_could_not_be_reached_is_refused(entries, settings, told):
    assert told in refused(entries, **settings).message


def test_play_goes_on_from_it(referee, match):
    file = match(f"score 3 2; a {DEAL}; b wins")
    assert re.search(r"1-5 +3 +2\n +6 +3 +3\*", referee("status m.toml").stdout)
    assert "Hand 6: Bob won" in referee("review m.toml").stdout
    assert "`amend 1 score TOTALS`" in referee("fix m.toml --hand 2 bob", exits=2).stderr
    assert api.amend(file, 1, "Ann 4, Bob 2")["totals"] == [4, 3]


def test_the_exports_start_from_it():
    session = play("score 3 0; b wins")
    assert "Brought forward: Ann 3, Bob 0, after 3 hands." in exported(session, "html")
    by_cards = play("score 30 0" + "; b wins 0 12" * 3, points="cards")
    anns, bobs = re.findall(r'points="([^"]*)"', exported(by_cards, "html"))
    (ann_before, *_, ann_after), (bob_before, bob_after, *_) = (
        [float(point.split(",")[1]) for point in line.split()] for line in (anns, bobs)
    )
    assert ann_before == ann_after < bob_after < bob_before
    rows = list(csv.reader(exported(session, "csv").splitlines()))[1:]
    assert [row[:5] for row in rows[::2]] == [
        ["", "Ann", "", "3", "3"],
        ["4", "Ann", "0", "0", "3"],
    ]
    assert "Brought forward: Ann 3, Bob 0, after 3\nhands." in exported(session, "text")


@pytest.mark.parametrize(
    ("options", "entries"),
    [
        ("--result 5-3", ["score 5 3", "finish"]),
        ("--result 5,3 --target 5", ["score 5 3"]),
        ("--result 52,-4 --points cards --hands 7", ["score 52 -4 after 7"]),
        ("--result=-4--6 --points cards", ["score -4 -6", "finish"]),
    ],
)
def test_a_result_from_paper_is_one_line(referee, options, entries):
    assert "Ann wins the match" in referee(f"new m.toml standoff Ann Bob {options}").stdout
    assert texts() == entries


def test_a_result_that_is_refused_leaves_no_file(referee):
    referee("new m.toml standoff Ann Bob --best-of 3 --result 5-3", exits=1)
    assert not Path("m.toml").exists()


@pytest.mark.parametrize(
    ("entries", "points", "figures"),
    [
        ("score 5 3; a wins", "wins", [1, 9, 6, 6, 1]),
        ("score 52 31 after 7", "cards", [1, 0, 0, 52, 0]),
    ],
)
def test_statistics_count_it_but_make_no_streak_of_it(referee, match, entries, points, figures):
    match(f"{entries}; finish", f"standoff Ann Bob --points {points}")
    ann = json.loads(referee("stats --json").stdout)["standoff"][0]
    keys = "matches_won", "hands", "hands_won", "points", "longest_streak"
    assert ([ann[key] for key in keys], ann["best_hand"]) == (figures, None)
    assert (ann["head_to_head"]["Bob"]["hands_won"], ann["rating"] > 1500) == (
        figures[2],
        points == "wins",
    )


def test_it_does_not_count_for_who_came_later(referee, match):
    match("score 2 1; Cy joins; c: wins", "crossfire Ann Bob")
    records = json.loads(referee("stats --json").stdout)["crossfire"]
    assert {each["name"]: each["hands"] for each in records} == {"Ann": 4, "Bob": 4, "Cy": 1}


@pytest.mark.parametrize(
    ("new", "typed", "offered"),
    [
        ("standoff Ann Bob", "Ann 3, Bob 2", ""),
        ("standoff Ann Bob --points cards", "Ann 52, Bob 31", "score Ann 52, Bob 31"),
        ("standoff Ann Bob --points cards", "Ann 12, Bob 4", "Ann: wins 12 4"),
        ("crossfire Ann Bob", "Ann 7, Bob 5", "piles Ann 7, Bob 5"),
    ],
)
def test_totals_that_may_be_one_hands_are_only_offered(match, new, typed, offered):
    match(new=new)
    assert (offer_in(typed), len(texts())) == (offered, not offered)
