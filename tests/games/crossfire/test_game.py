"""Gaps in the record, and players who come and go."""

import json
import random

import pytest

from referee.session import undo
from referee.session.corrections import apply
from referee.session.replay import enter, replayed
from referee.storage import file_format
from tests.helpers import (
    exported,
    findings,
    fixed,
    from_bytes,
    play,
    refused,
    reviewed,
    status,
    texts,
)
from tests.real_deck import crossfire_evening

THREE = {"game": "crossfire", "players": ("Mia", "Max", "Ida")}


@pytest.mark.parametrize("seed", range(25))
def test_an_evening_with_gaps_comings_and_goings_gives_the_decks_result(seed):
    entries, seated, games = crossfire_evening(random.Random(seed), 5)
    session = play("; ".join(entries), **THREE)
    report = status(session)
    assert report["players"] == seated
    for result, won in zip(report["results"], games, strict=True):
        best = [name for name in won if won[name] == max(won.values())]
        assert result == {
            "winner": best[0] if len(best) == 1 else None,
            "points": [int(best == [name]) for name in seated],
            "rounds_won": [won.get(name, 0) for name in seated],
            "absent": [name for name in seated if name not in won],
        }
    assert status(from_bytes(file_format.to_bytes(session))) == report
    assert exported(session, "csv").count("\n") == 1 + sum(map(len, games))
    sheet = json.loads(exported(session, "json"))
    assert sheet["players"] == seated
    assert {len(hand["lead"][0]) for hand in sheet["hands"]} == {len(seated)}
    assert report["seating"] == list(games[-1])
    assert "joins." in exported(session, "html") or "leaves." in exported(session, "html")


def test_a_card_typed_twice_is_still_refused_with_the_ways_out():
    message = refused("tie round; 9H 2C 5S 6D; mia wins round; 9H 3C 4S 7D", **THREE).message
    assert all(way in message for way in ("round 2", "`fix 9H RIGHT`", "`fix 9H ?`", "wins round"))


def test_a_forgotten_card_costs_its_round_the_cards_but_not_the_result():
    session = fixed(play("9H 2C 5S 6D; 3H AC 4S 7D", **THREE), ["9h", "?"])
    session = enter(fixed(session, ["3h", "?"]), "9H 2C 5S KD")
    assert session.texts[:2] == ["Mia: wins round", "tie round"]
    assert status(session)["table"]["rounds_won"] == [1, 0, 1]


def test_the_review_says_what_is_not_known_and_what_was_awarded():
    session = play("9H 2C 5S 6D; max wins round; ida: wins", **THREE)
    assert findings(session)[0] == (
        "Switching did not change the result of the one round whose cards were typed. "
        "The result was typed after 2 rounds."
    )
    assert "After round 2, Mia and Max share the lead on 1." in findings(session)


def test_a_win_in_mid_game_says_that_it_gave_the_whole_game(referee, match):
    match("tie round; tie round", "crossfire Mia Max")
    assert "Mia wins the whole game" in referee("amend m.toml 2 --insert mia: wins").stdout
    assert "Max wins the whole game, after 1 round" in referee("enter m.toml max: wins").stdout


def test_who_returns_takes_their_old_seat_and_total():
    away = play("max: wins; max leaves; Gran joins", **THREE)
    assert (status(away)["absent"], away.rematch().players) == (["Max"], ("Mia", "Ida", "Gran"))
    back = status(enter(enter(away, "max joins"), "2H 3C KS 4D 5C"))
    assert (back["totals"], back["table"]["rounds_won"]) == ([0, 1, 0, 0], [0, 1, 0, 0])


def test_undoing_a_first_joins_takes_the_seat_away():
    before = play("tie game", **THREE)
    undone = undo.undo(enter(before, "Gran joins"))
    assert status(undone) == status(before)
    assert undo.redo(undone).players[-1] == "Gran"


def test_a_newcomer_can_be_renamed():
    session = apply.rename(play("Gran joins; gran: wins", **THREE), "gran", "Edith")
    assert (session.texts, len(session.settings.players)) == (["Edith: joins", "Edith: wins"], 3)


@pytest.mark.parametrize(
    "entries",
    [
        "tie round; Gran joins",
        "tie round; max leaves",
        "Max joins",
        "max leaves; max leaves",
        "max leaves; ida leaves",
        "max leaves; max wins round",
        "max leaves; max resigns",
        "max resigns",
        "; ".join(f"N{number}: joins" for number in range(8)),
    ],
)
def test_comings_and_goings_that_cannot_be(entries):
    assert refused(entries, **THREE).code == "out-of-order"


@pytest.mark.parametrize(
    ("entries", "winner", "told"),
    [
        ("5C AC KH; end", None, "the game would have been drawn"),
        ("9H 2C KH; end", "Bob", "Bob would have won the game"),
        ("KS 2C 9H; end", "Ann", "Ann would still have won the game"),
        ("Cy joins; Ann leaves; 9H 2C KH; end", "Cy", "Cy would have won the game"),
    ],
)
def test_a_review_says_who_would_have_won_without_the_switching(entries, winner, told):
    review = reviewed(play(entries, "crossfire"))[1]
    assert (review.json["without_switching"], told in review.decided.text) == (winner, True)


@pytest.mark.parametrize("entries", ["5C AC KH; tie round; end", "a: wins", "5C AC KH; b: wins"])
def test_that_is_left_out_unless_every_round_is_known(entries):
    assert "without_switching" not in reviewed(play(entries, "crossfire"))[1].json


def test_switching_is_credited_to_the_right_player_once_somebody_has_left():
    session = play("Cy joins; Ann leaves; 9H 2C KH; end", "crossfire")
    assert findings(session)[1:] == [
        "After round 1, Bob leads on 1.",
        "Switching gave Bob round 1.",
        "Switching cost Cy round 1.",
    ]


def test_rounds_without_cards_still_count_as_known():
    assert play("a wins round; end", "crossfire").results[0].known_rounds == (1, 0)


FAMILY = {"game": "crossfire", "players": ("Mum", "Dad", "Lily", "Max")}
GRAN_SITS_DOWN = "piles 3 2 4 1; Max leaves; Gran joins; seats Mum Dad Gran Lily"


@pytest.mark.parametrize(
    ("entries", "seats"),
    [
        (f"{GRAN_SITS_DOWN}; Max joins", "Mum Dad Gran Lily Max"),
        ("Max leaves; Gran joins; Max joins", "Mum Dad Lily Max Gran"),
        ("Mum leaves; seats Max Dad Lily; Mum joins", "Mum Max Dad Lily"),
        ("Dad leaves; seats Lily Max Mum; Dad joins", "Lily Max Mum Dad"),
        ("Dad leaves; Lily leaves; seats Max Mum; Lily joins; Dad joins", "Max Mum Dad Lily"),
    ],
)
def test_a_player_who_comes_back_sits_after_the_same_neighbour(entries, seats):
    assert play(entries, **FAMILY).present == tuple(seats.split())


def test_the_player_who_came_back_wins_his_own_round(referee, match):
    match(GRAN_SITS_DOWN, "crossfire Mum Dad Lily Max")
    assert "Max joins.\nThe seats are now" in referee("enter m.toml Max joins").stdout
    assert "Max wins the round" in referee("enter m.toml 5c 7h 9d 8c kd td").stdout
    referee("undo m.toml"), referee("undo m.toml")
    assert len(texts()) == 4
    referee("amend m.toml 5 insert Max joins")
    assert texts()[-1] == "seats Mum, Dad, Gran, Lily, Max"


def test_a_stored_return_keeps_its_meaning():
    session = play(GRAN_SITS_DOWN, **FAMILY)
    stored = replayed(session, [*session.texts, "Max: joins"])
    assert stored.present == ("Mum", "Dad", "Gran", "Max", "Lily")


def test_leaving_in_mid_game_is_told_how_the_others_can_play_on():
    said = refused("tie round; max leaves", **FAMILY).message
    assert "The others can play on: type who won each round, and `Max leaves` when" in said
    assert "play on" not in refused("tie round; Gran joins", **FAMILY).message
