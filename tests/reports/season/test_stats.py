import json
import os
import shutil
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from tests.helpers import ANN_WINS, PROGRAM, SAMPLES, unix_only
from tests.real_deck import RealPack


def records(referee, arguments, game="standoff", exits=0):
    games = json.loads(referee(f"stats --json {arguments}", exits=exits).stdout)
    return {record.pop("name"): record for record in games.get(game, [])}


def worked_out_from(path):
    """Totals from the file's text alone, by following the face-up cards."""
    file = tomllib.loads(path.read_text(encoding="utf-8"))
    players, pack = file["players"], RealPack(file.get("pack"), **file["rules"])
    by_cards, totals = file["match"]["points"] == "cards", Counter()
    for entry in file["log"]["entries"]:
        name, _, rest = entry.removeprefix("allow ").partition(": ")
        if name not in players:
            continue
        (verb, *cards), other = rest.split(), players[1 - players.index(name)]
        if verb == "deal":
            up = {players[0]: set(cards[:2]), players[1]: set(cards[2:])}
        elif verb in ("flip", "discard", "swap") and cards[0] != "down":
            up[name] ^= set(cards)
            up[other] ^= set(cards) if verb == "swap" else set()
        elif verb in ("declare", "show"):
            hand = up[name] | set(cards)
            totals[name, "points"] += by_cards * pack.score(hand, verb == "declare")
            if verb == "declare":
                winner = name if pack.match(hand) else other
                totals.update([(name, "declares"), (winner, "hands_won")])
                totals.update([(name, "hands"), (other, "hands")])
                totals[name, "declares_right"] += winner == name
                totals[winner, "points"] += not by_cards
    return totals


def test_the_samples_add_up(referee):
    expected = Counter()
    for path in SAMPLES.glob("standoff-*.toml"):
        expected.update(worked_out_from(path))
    found = records(referee, f"'{SAMPLES}'")
    assert {(name, figure): found[name][figure] for name, figure in expected} == expected
    assert {name: (r["matches_won"], r["matches"]) for name, r in found.items()} == {
        "Bob": (3, 3),
        "Ann": (2, 4),
        "Zoë": (0, 3),
    }
    bob = records(referee, f"'{SAMPLES}' --player BOB", "crossfire")["Bob"]
    assert (bob["hands_won"], bob["hands"], bob["matches_won"]) == (4, 6, 1)


def test_every_figure_with_names_matched_without_regard_to_case(referee, match):
    slip = "deal AH 3C 4H 7S; a ! 2C 5C 9C"
    match(f"{ANN_WINS}; a wins; {slip}; a wins; AC 3S 4H 7C", name="a.toml")
    match("b wins 9 -2; a wins 1 12", "standoff BOB ann --points cards --hands 2", "b.toml")
    found = records(referee, ". a.toml --player ANN")
    assert 1500 < found["Ann"].pop("rating") < 1600
    assert list(found["Ann"].pop("months").values()) == [
        {"hands": 6, "hands_won": 4, "slips": 1, "missed_wins": 0}
    ]
    assert found == {
        "Ann": {
            "matches": 1,
            "matches_drawn": 1,
            "matches_lost": 0,
            "matches_won": 0,
            "hands": 6,
            "hands_won": 4,
            "points": 13,
            "card_points": 10,
            "match_streak": 0,
            "best_hand": 12,
            "longest_streak": 2,
            "declares": 2,
            "declares_right": 1,
            "slips": 1,
            "gambles": 1,
            "gambles_won": 1,
            "gambles_expected": 165 / 17296,
            "head_to_head": {
                "Bob": {
                    "matches_won": 0,
                    "matches_lost": 0,
                    "matches_drawn": 1,
                    "hands_won": 4,
                    "hands_lost": 2,
                }
            },
        }
    }


def test_a_bad_file_is_named_and_skipped_and_other_toml_ignored(referee, match):
    match("a wins")
    shutil.copytree(SAMPLES / "packs", "packs")
    Path("pyproject.toml").write_text("[project]\nname = 'x'")
    assert referee("stats .").stderr == ""
    Path("bad.toml").write_text("format = 1\ngame = 'bridge'")
    assert f"Skipped .{os.sep}bad.toml" in referee("stats .", exits=2).stderr
    assert records(referee, ".", exits=2)["Ann"]["hands"] == 1


def test_a_name_is_no_markup_in_the_tables(referee, match):
    match("p1 wins", "standoff [bold]Ann [/]")
    assert "[bold]Ann v [/]" in referee("stats m.toml").stdout


@unix_only
@pytest.mark.parametrize(("command", "path"), [("stats", ""), ("review", "standoff-cards.toml")])
def test_slow_work_shows_a_progress_bar_on_a_terminal(command, path):
    import pexpect

    impatient = (
        "from referee.cli import main, printing; printing.PATIENCE_SECONDS = 0\n"
        f"main.main({[command, str(SAMPLES / path)]})"
    )
    assert b"100%" in pexpect.spawn(PROGRAM[0], ["-c", impatient]).read()
