import random

import pytest

from referee.session.replay import enter
from referee.storage import file_format
from tests.helpers import findings, from_bytes, play, refused, reviewed, status
from tests.real_deck import crossfire_game


def crossfire(entries, **settings):
    return play(entries, game="crossfire", **settings)


@pytest.mark.parametrize("refill", [True, False])
@pytest.mark.parametrize("seats", range(2, 11))
def test_games_from_a_real_deck(seats, refill):
    shuffler, players = random.Random(seats), "ABCDEFGHIJ"[:seats]
    session = crossfire("", players=players, refill=refill)
    for game in range(1, 5):
        rounds, won = list(crossfire_game(shuffler, seats, refill)), [0] * seats
        assert len(rounds) == (52 // (seats + 1) if refill else 4 if seats == 10 else 5)
        for laid, giver, winner in rounds:
            told = session.view().waiting.partition("The deck has run out: ")[2]
            assert told == ("" if giver is None else f"{players[giver]} gives the neutral card.")
            session = enter(session, " ".join(laid))
            if winner is not None:
                won[winner] += 1
        best = won.index(max(won)) if won.count(max(won)) == 1 else None
        assert len(session.results) == game
        assert (session.results[-1].winner, session.results[-1].rounds_won) == (best, tuple(won))
    assert status(from_bytes(file_format.to_bytes(session))) == status(session)


def test_the_table_gives_the_round_to_come():
    assert status(crossfire("KH 2C 5H"))["table"] == {"round": 2, "rounds_won": [0, 1]}


def test_a_tie_is_a_drawn_game():
    report = status(crossfire("KH 2C 5S; 5D 3C KS; end"))
    assert report["results"] == [
        {"winner": None, "points": [0, 0], "rounds_won": [1, 1], "absent": []}
    ]
    assert report["table"] is None


def test_wins_and_void_end_a_game_and_free_its_cards():
    results = status(crossfire("KH 2C 5S; void; KH 2C 5S; b: wins; a: wins"))["results"]
    assert [(r["winner"], r["rounds_won"]) for r in results] == [("Bob", [1, 0]), ("Ann", [0, 0])]


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ("flip AC 9D", "unreadable"),
        ("KH 2C 5S; end now", "unreadable"),
        ("KH 2C 11S", "unknown-card"),
        ("end", "out-of-order"),
        ("void", "out-of-order"),
        ("KH 2C", "card-needed"),
        ("KH 2C 5S 6S", "card-needed"),
        ("KH 2C KH", "card-conflict"),
        ("KH 2C 5S; allow 3D 2C 4D", "card-conflict"),
    ],
)
def test_refusals(entries, code):
    assert refused(entries, game="crossfire").code == code


def test_review_gives_the_lead_and_what_switching_did():
    session = crossfire("KH 2C 5H; 5C AC QH; AS 2S 7D; KD 3C 4S; end")
    judgement, review = reviewed(session)
    assert review.json == {
        "lead": [[0, 1], [1, 1], [1, 1], [2, 1]],
        "switching": [{"won": [2], "lost": [1, 3]}, {"won": [1], "lost": []}],
        "cards_not_known": [],
        "awarded": False,
        "without_switching": "Ann",
    }
    assert "Switching gave Ann round 2, and cost Ann rounds 1 and 3." in findings(session)
    assert judgement.sentence == "Switching changed the result of 3 of 4 rounds."
