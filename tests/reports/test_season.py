import csv
import io
import itertools
import json
import random
import shutil
from pathlib import Path

import pytest

from referee.base.width import columns
from referee.reports.rating import ratings
from tests.helpers import SAMPLES


@pytest.fixture
def club(match):
    def played(day, players, winners, name=None):
        entries = "; ".join(f"{winner} wins" for winner in winners.split())
        new = f"standoff {players} --hands {len(winners.split())} --started {day}"
        return match(entries, new, name or f"{day}.toml")

    return played


def stats(referee, arguments="", game="standoff"):
    games = json.loads(referee(f"stats . --json {arguments}").stdout)
    return {record["name"]: record for record in games[game]}


def listed(referee, arguments=""):
    result = referee(f"list --json {arguments}")
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


def test_the_good_outrank_the_busy(referee, club):
    club("2026-01-01", "Good Cy", "g " * 10 + "c " * 2)
    club("2026-01-02", "Busy Cy", "b " * 10 + "c " * 21)
    table = referee("stats .").stdout.split("\n\n")[0].splitlines()[2:]
    assert [row.split()[0] for row in table] == ["Good", "Cy", "Busy"]
    assert table[0].split()[1].endswith("?")
    assert table[0].split()[2:] == ["1", "1", "100%", "10", "of", "12", "83%"]


def test_ratings_put_pairs_in_their_true_order_where_like_meets_like():
    in_order = by_percentage = pairs = 0
    for seed in range(30):
        chooser = random.Random(seed)
        true = {name: 60 * place for place, name in enumerate(chooser.sample("ABCDEFGH", 8))}
        won = {name: dict.fromkeys(set(true) - {name}, 0) for name in true}
        meetings = list(itertools.combinations(true, 2))
        closeness = [3 ** (-abs(true[a] - true[b]) / 60) for a, b in meetings]
        for a, b in chooser.choices(meetings, closeness, k=110):
            for _ in range(9):
                a_wins = chooser.random() < 1 / (1 + 10 ** ((true[b] - true[a]) / 400))
                won[a if a_wins else b][b if a_wins else a] += 1
        rated = ratings(won)
        assert rated == ratings(dict(reversed(won.items())))
        in_order += sum(rated[a] < rated[b] for a, b in meetings)
        share = {a: sum(won[a].values()) / sum(won[a][b] + won[b][a] for b in won[a]) for a in won}
        by_percentage += sum(share[a] < share[b] for a, b in meetings)
        pairs += len(meetings)
    assert in_order / pairs >= 0.97 > by_percentage / pairs


def test_ratings_are_on_the_elo_scale_and_stay_finite():
    rated = ratings({"A": {"B": 10_000}, "B": {"A": 1_000}, "C": {"D": 9}, "D": {"C": 0}, "E": {}})
    assert rated["A"] - rated["B"] == pytest.approx(400, abs=1)
    assert 1000 < rated["D"] < rated["E"] == 1500 < rated["C"] < 2000


def test_a_copy_is_counted_once_at_its_longest_and_named(referee, match):
    shutil.copy(match("a wins"), "m (conflicted copy).toml")
    shutil.copy("m.toml", "older.toml")
    referee(["enter", "m (conflicted copy).toml", "b wins"])
    assert stats(referee)["Ann"]["hands"] == 2
    matches, notices = listed(referee)
    assert [Path(each["file"]).name for each in matches] == ["m (conflicted copy).toml"]
    assert "m.toml is a copy of" in notices
    assert "older.toml is a copy of" in notices
    referee("enter older.toml a wins")
    assert stats(referee)["Ann"]["hands"] == 4


def test_matches_that_merely_look_alike_are_no_copies(referee, match, club):
    for name in "ab":
        match("a wins", name=f"now-{name}.toml")
        club("2026-01-01", "Ann Bob", "a", f"paper-{name}.toml")
        undated = (
            'format = 1\ngame = "standoff"\nplayers = ["Ann", "Bob"]\nlog.entries = ["a wins"]'
        )
        Path(f"undated-{name}.toml").write_text(undated)
    assert stats(referee)["Ann"]["hands"] == 6
    assert "2 undated matches" in listed(referee, "--since 2000-01-01")[1]


def test_dates_choose_and_order_matches(referee, club):
    for day, winner in ("03-01", "a"), ("01-31T23:30-08:00", "a"), ("02-01", "b"), ("03-02", "a"):
        club(f"2026-{day}", "Ann Bob", winner, f"{day[:5]}.toml")
    matches, _ = listed(referee, "--since 2026-02-01 --until 2026-03-01")
    assert [each["started"] for each in matches] == ["2026-03-01", "2026-02-01"]
    assert list(matches[0]) == ["file", "started", "game", "players", "totals", "over", "winner"]
    ann = stats(referee, "--player ann")["Ann"]
    assert (ann["match_streak"], list(ann["months"])) == (2, ["2026-01", "2026-02", "2026-03"])
    assert "year first" in referee("list --since 01/02/2026", exits=2).stderr


def test_a_month_counts_missed_wins(referee, match):
    five_seen = "deal AC 3C 4H 7S; f AC 2C; dd; f 2C 5C; dd; f 5C 9C"
    match(f"{five_seen}; b wins", "standoff Ann Bob --started 2026-03-14")
    last_row = referee("stats . --player Ann").stdout.split()[-7:]
    assert last_row == ["2026-03", "0", "of", "1", "0%", "0", "1"]


def test_an_alias_joins_two_records(referee, club):
    club("2026-01-01", "Ann Bobby", "b"), club("2026-01-02", "Ann Bob", "b")
    assert stats(referee, "--alias bobby=Bob --player Bobby")["Bob"]["match_streak"] == 2
    assert "Bobby" not in referee("export . --format csv --alias bobby=Bob").stdout
    assert "2026-01-02.toml" in referee("stats . --alias Bob=Ann", exits=2).stderr


def test_those_who_share_first_place_drew_and_the_others_lost_to_each(referee, match):
    match("Bob wins; Cy wins", "crossfire Ann Bob Cy --hands 2")
    found = stats(referee, game="crossfire")
    outcomes = {
        (name, other): (each["matches_won"], each["matches_lost"], each["matches_drawn"])
        for name in found
        for other, each in found[name]["head_to_head"].items()
    }
    assert outcomes["Ann", "Bob"] == outcomes["Ann", "Cy"] == (0, 1, 0)
    assert (outcomes["Bob", "Cy"], outcomes["Bob", "Ann"]) == ((0, 0, 1), (1, 0, 0))


def test_what_is_not_known_is_not_zero(referee, match):
    match("Bob wins", "crossfire Ann Bob")
    bob = stats(referee, game="crossfire")["Bob"]
    assert (bob["best_hand"], bob["rating"]) == (None, None)
    sheet = json.loads(referee("export m.toml --format json").stdout)
    assert (sheet["hands"][0]["rounds_won"], sheet["results"][0]["rounds_won"]) == (None, [0, 0])
    assert "1,Bob,1,1,1,,," in referee("export m.toml --format csv").stdout


def test_a_game_counts_only_for_those_who_played_it(referee, match):
    match("ann wins; Cy joins; ann leaves; cy wins", "crossfire Ann Bob")
    found = stats(referee, game="crossfire")
    assert {name: record["hands"] for name, record in found.items()} == {
        "Ann": 1,
        "Bob": 2,
        "Cy": 1,
    }
    assert found["Cy"]["head_to_head"]["Ann"]["hands_won"] == 0


@pytest.mark.parametrize("width", [40, 50, 80])
def test_every_name_and_figure_is_whole_at_any_width(referee, club, monkeypatch, width):
    shutil.copytree(SAMPLES, "samples")
    club("2026-01-01", "Ann 'Marmaduke Featherstonehaugh-Cholmondeley'", "a m")
    figures = set(referee("stats .").stdout.split())
    monkeypatch.setenv("COLUMNS", str(width))
    shown = referee("stats .").stdout
    rows = [
        row
        for row in shown.splitlines()
        if " v " not in row and not row.startswith(("?", "S", "C"))
    ]
    assert max(map(columns, rows)) <= width
    assert {word for word in figures if word[0].isdigit() and "-" not in word} <= set(shown.split())
    assert "Marmaduke Featherstonehaugh-Cholmondeley" in shown


def test_head_to_head_is_a_grid_where_it_fits_and_else_the_pairs_that_met(
    referee, club, monkeypatch
):
    club("2026-01-01", "Annabel Roberta", "a"), club("2026-01-02", "Cyprian Dinsdale", "c")
    assert " v " not in referee("stats .").stdout
    monkeypatch.setenv("COLUMNS", "40")
    assert {
        row.split("  ")[0] for row in referee("stats .").stdout.splitlines() if " v " in row
    } == {
        "Annabel v Roberta",
        "Cyprian v Dinsdale",
    }


def test_a_season_as_a_spreadsheet(referee, club):
    club("2026-01-02", "Ann Bob", "a", "=a.toml"), club("2026-01-01", "Ann Cy", "c", "b.toml")
    text = referee("export =a.toml b.toml --format csv").stdout_bytes.decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text)))
    assert [row[-3:] for row in rows[::2]] == [
        ["file", "date", "game"],
        ["b.toml", "2026-01-01", "standoff"],
        ["'=a.toml", "2026-01-02", "standoff"],
    ]
    assert "for one match" in referee("export . --format html", exits=2).stderr


def test_text_is_a_pad_for_one_match_and_standings_for_several(referee, club):
    club("2026-01-01", "Ann Bob", "a b a"), club("2026-01-02", f"Ann {'山田' * 20}", "a")
    pad, season = (referee(f"export {path} --format text").stdout for path in ("*01.toml", "."))
    assert "3. Ann won\n    Score: Ann 2, Bob 1\n\nFinal score\nAnn: 2\nBob: 1\nAnn wins" in pad
    assert "1. Ann, rated 1" in season
    assert max(map(columns, (pad + season).splitlines())) <= 40
