import csv
import io
import itertools
import json
import random
import re
import shutil
from pathlib import Path

import pytest

from referee.base.width import columns
from referee.cli import terminal
from referee.reports.season.rating import ratings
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


def table_of(referee, arguments=""):
    """The rows of the first table, as lists of words."""
    first = referee(f"stats {arguments}").stdout.split("\n\n")[0]
    return [row.split() for row in first.splitlines()[2:]]


def test_a_rating_allows_for_whom_a_player_met(referee, match):
    results = {"Strong Weak": "36-4", "Good Strong": "18-22", "Busy Weak": "24-16"}
    for players, result in results.items():
        match(new=f"standoff {players} --result {result}", name=f"{result}.toml")
    table = table_of(referee, "--rank-by rating")
    assert [row[0] for row in table] == ["Strong", "Good", "Busy", "Weak"]
    assert table[1][1:-2] == ["1", "0", "1", "0%", "45%", "18", "of", "40"]


def test_one_lucky_hand_does_not_head_the_table(referee, match):
    match(new="standoff Regular Bob --result 20-10")
    match(new="standoff Guest Regular --result 1-0", name="guest.toml")
    assert [(row[0], row[-2][-1] == "?") for row in table_of(referee, "--rank-by rating")] == [
        ("Regular", False),
        ("Bob", False),
        ("Guest", True),
    ]


def test_equal_figures_share_a_rank_and_the_unplayed_have_none(referee, club, match):
    club("2026-01-01", "Ann Bob", "a"), club("2026-01-02", "Cy Di", "c")
    match("finish", "standoff Eve Flo")
    assert [(row[0], row[-1]) for row in table_of(referee)] == [
        *(("Ann", "1"), ("Cy", "1"), ("Bob", "3"), ("Di", "3"))
    ]
    text = referee("export . --format text").stdout
    assert re.findall(r"(?m)^(\d\w+) (\w+): ", text)[1:3] == [("1st", "Cy"), ("3rd", "Bob")]
    assert "Not ranked, with no result yet: Eve and" in text
    rows = sheet(referee, "--table standings")
    assert [(row["rank"], row["player"], row["hands_won"]) for row in rows][1::2] == [
        *(("1", "Cy", "1"), ("3", "Di", "0"), ("", "Flo", "0"))
    ]


@pytest.mark.parametrize(
    ("game", "outcome"), [("ann wins game", "Ann wins"), ("tie game", "Ann and Bob.")]
)
def test_who_played_no_game_has_no_match(referee, match, game, outcome):
    match(f"cy leaves; {game}; finish", "crossfire Ann Bob Cy")
    found = stats(referee, game="crossfire")
    assert (found["Cy"]["matches"], any(found["Ann"]["head_to_head"]["Cy"].values())) == (0, False)
    assert [row["player"] for row in sheet(referee, "--table matches")] == ["Ann", "Bob"]
    assert outcome in referee("status m.toml").stdout


def test_empty_columns_and_tables_are_left_out(referee, match):
    match("a wins")
    shown = referee("stats").stdout
    assert not re.search("Matches|Best|Card points|declares|won-lost-drawn", shown)
    assert "Hands won-lost" in shown


def test_a_terminal_gets_the_standings_alone(referee, club, monkeypatch):
    club("2026-01-01", "Ann Bob", "a")
    monkeypatch.setattr(terminal, "stdout_is_terminal", lambda: True)
    short, full = (referee(f"stats {flag}").stdout for flag in ("", "--all"))
    assert ("--all" in short, "streak" in short, "streak" in full) == (True, False, True)


def sheet(referee, arguments):
    text = referee(f"export . --format csv {arguments}").stdout_bytes.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_who_beat_whom_as_a_table_and_for_a_chat(referee, match):
    for number, (entries, new) in enumerate(
        [
            ("b wins", "standoff Ann Bob --hands 1"),
            ("b wins; b wins; b resigns", "standoff Ann Bob"),
            ("a: wins; c: wins; finish", "crossfire Ann Bob Cy"),
            ("b wins -3 12", "standoff Ann Bob --points cards"),
        ],
        8,
    ):
        match(entries, f"{new} --started 2026-03-14", f"game{number}.toml")
    rows = [list(row.values())[3:] for row in sheet(referee, "--table matches")]
    assert rows[1:6] == [
        ["Bob", "Ann", "1", "won", "play"],
        ["Ann", "Bob", "0", "won", "resignation"],
        ["Bob", "Ann", "2", "lost", "resignation"],
        ["Ann", "Bob, Cy", "1", "drawn", "finish"],
        ["Bob", "Ann, Cy", "0", "lost", "finish"],
    ]
    assert rows[-1] == ["Bob", "Ann", "12", "unfinished", ""]
    assert referee("export . --format text --table matches").stdout.splitlines() == [
        "2026-03-14 Stand Off: Bob beat Ann 1-0",
        *("2026-03-14 Stand Off: Ann beat Bob by", "resignation, at 0-2"),
        *("2026-03-14 Crossfire: Ann and Cy drew", "(Ann 1, Cy 1, Bob 0)"),
        *("2026-03-14 Stand Off: Bob and Ann stand", "at 12 to -3, unfinished"),
    ]
    assert "Ann 0, Bob 2. Ann won by resignation." in referee("list").stdout
    assert [Path(m["file"]).name for m in listed(referee, "--player cy")[0]] == ["game10.toml"]
    assert "csv or text" in referee("export . --format html --table matches", exits=2).stderr


def test_a_semicolon_does_not_shift_the_columns(referee, match):
    match("a wins")
    referee(["enter", "m.toml", 'note a;b "c"'])
    assert ',"a;b ""c""",' in referee("export m.toml --format csv").stdout


def test_an_export_of_nothing_says_so(referee):
    for kind in "html", "json":
        assert "No match was found" in referee(f"export . --format {kind}", exits=2).stderr


def test_an_abandoned_match_counts_for_nothing(referee, match):
    match("a wins; a wins; abandon")
    report = json.loads(referee("status m.toml --json").stdout)
    assert (report["over"], report["abandoned"], report["winner"]) == (True, True, None)
    assert json.loads(referee("stats --json").stdout) == {}
    assert "abandoned" in referee("list").stdout
    assert "abandoned" in referee("export m.toml --format html").stdout
    assert sheet(referee, "--table results") == []
    ends = {(row["result"], row["ended_by"]) for row in sheet(referee, "--table matches")}
    assert ends == {("abandoned", "abandoned")}


@pytest.mark.parametrize(
    ("tables", "alias"),
    [
        (["Elenor Bob", "Eleanor Bob", "Eleanor Cy"], "Elenor=Eleanor"),
        (["Zoë Bob", "Zoë Cy", "Zoe Bob"], "Zoe=Zoë"),
        (["Elenor Eleanor", "Eleanor Bob"], None),
        (["Tim Bob", "Tom Bob", "'Sam K' Bob", "'Sam M' Bob"], None),
        (["D’Arcy Bob", '"D\'Arcy" Bob'], None),
    ],
)
def test_two_spellings_of_a_name_get_a_notice(referee, club, tables, alias):
    for day, players in enumerate(tables, 1):
        club(f"2026-01-0{day}", players, "p1")
    notice = referee("stats").stderr
    assert re.findall(r"""--alias ['"]?([^'",]+)""", notice) == ([alias] if alias else [])
    assert alias is None or referee(f"stats --alias {alias}").stderr == ""


def test_either_apostrophe_is_one_player_unless_they_met(referee, club):
    club("2026-01-01", "D’Arcy Bob", "d"), club("2026-01-02", '"D\'Arcy" Bob', "d")
    assert stats(referee)["D’Arcy"]["matches_won"] == 2
    club("2026-01-03", 'D’Arcy "D\'Arcy"', "p1")
    assert len(stats(referee)) == 3


def test_a_rename_across_a_folder_names_the_match_that_cannot_take_it(referee, club):
    for day, players in enumerate(["Bobby Ann", "Bobby Bob", "Bobbyson Ann", "ann bobby"], 1):
        club(f"2026-01-0{day}", players, "p1")
    result = referee("rename . Bobby Bob --allow", exits=2)
    assert re.findall(r"01-0\d", result.stdout) == ["01-01", "01-04"]
    assert re.findall(r"01-0\d", result.stderr) == ["01-02"]
    assert {name: each["matches"] for name, each in stats(referee).items()} == {
        **{"Bob": 3, "Bobby": 1, "Bobbyson": 1},
        "Ann": 3,
    }
    assert "No match" in referee("rename . Zed Z", exits=1).stderr


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2026-3-14", "2026-03-14"),
        ("2026/03/14", "2026-03-14"),
        ("20260314", "2026-03-14"),
        ("2026-W11-6", "2026-03-14"),
        ("2026-03-14 19.30", "2026-03-14T19:30:00"),
        ("2026-03-14 7:30", "2026-03-14T07:30:00"),
        ("2026-03-14 7pm", "2026-03-14T19:00:00"),
        ("2026-03-14 12:05 am", "2026-03-14T00:05:00"),
        ("2026-03-14t1930z", "2026-03-14T19:30:00+00:00"),
        ("2026-03-14T19:30:15.5-04:00", "2026-03-14T19:30:15-04:00"),
        *((typed, None) for typed in ("7:30", "7pm", "14/03/2026")),
        *((f"2026-03-14 {time}", None) for time in ("24:00", "19.5", "13pm", "7:60")),
    ],
)
def test_a_start_is_read_or_refused_with_the_form_to_type(referee, typed, read):
    result = referee(f"new m.toml standoff A B --started '{typed}'", exits=0 if read else 2)
    if read:
        assert (listed(referee)[0][0]["started"], result.stderr) == (read, "")
    else:
        assert "2026-03-14 19:30" in result.stderr


def test_a_start_in_the_future_is_warned_of(referee):
    assert "in the future" in referee("new m.toml standoff A B --started 2226-03-14").stderr


def test_a_day_goes_by_the_clock_where_it_was_played(referee, club):
    club("2026-03-14T15:48", "A B", "a", "paper.toml")
    club("2026-03-14T13:48-04:00", "A B", "a", "live.toml")
    assert [Path(each["file"]).stem for each in listed(referee)[0]] == ["paper", "live"]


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
        club(f"2026-{day}", "Ann Bob", winner, f"{winner}{day[:5]}.toml")
    matches, _ = listed(referee, "--since 2026-02-01 --until 2026-03-01")
    assert [each["started"] for each in matches] == ["2026-03-01", "2026-02-01"]
    assert list(matches[0]) == [
        "file",
        "started",
        "game",
        "players",
        "totals",
        "over",
        "abandoned",
        "winner",
    ]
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
    match("Bob: wins; Cy: wins", "crossfire Ann Bob Cy --hands 2")
    found = stats(referee, game="crossfire")
    outcomes = {
        (name, other): (each["matches_won"], each["matches_lost"], each["matches_drawn"])
        for name in found
        for other, each in found[name]["head_to_head"].items()
    }
    assert outcomes["Ann", "Bob"] == outcomes["Ann", "Cy"] == (0, 1, 0)
    assert (outcomes["Bob", "Cy"], outcomes["Bob", "Ann"]) == ((0, 0, 1), (1, 0, 0))


def test_what_is_not_known_is_not_zero(referee, match):
    match("Bob: wins", "crossfire Ann Bob")
    bob = stats(referee, game="crossfire")["Bob"]
    assert (bob["best_hand"], bob["rating"]) == (None, None)
    sheet = json.loads(referee("export m.toml --format json").stdout)
    assert (sheet["hands"][0]["rounds_won"], sheet["results"][0]["rounds_won"]) == (None, [0, 0])
    assert "1,Bob,1,1,1,,," in referee("export m.toml --format csv").stdout


def test_a_game_counts_only_for_those_who_played_it(referee, match):
    match("ann: wins; Cy joins; ann leaves; cy: wins", "crossfire Ann Bob")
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
        if " v " not in row and not row.startswith(("?", "S", "C", "Ranked"))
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
    assert "for one match" in referee("export . --format json", exits=2).stderr


def test_text_is_a_pad_for_one_match_and_standings_for_several(referee, club):
    club("2026-01-01", "Ann Bob", "a b a"), club("2026-01-02", f"Ann {'山田' * 20}", "a")
    pad, season = (referee(f"export {path} --format text").stdout for path in ("*01.toml", "."))
    assert "3. Ann won\n    Score: Ann 2, Bob 1\n\nFinal score\nAnn: 2\nBob: 1\nAnn wins" in pad
    assert "1st Ann: 2 pts\n    W2 L0 (100%)" in season
    assert max(map(columns, (pad + season).splitlines())) <= 40


def test_a_resignation_before_any_hand_is_a_walkover_and_reads_back_as_one(referee, match):
    match("Bob resigns")
    referee("export m.toml --table results -o r.csv")
    for path in "m.toml", "r.csv":
        assert "Ann and Bob. Ann won by walkover." in referee(f"list {path}").stdout
        assert ",won,walkover" in referee(f"export {path} --format csv --table matches").stdout


def test_hidden_folders_are_not_searched(referee, match):
    for folder in ".trash", "march":
        Path(folder).mkdir()
        match("a wins", name=f"{folder}/m.toml")
    assert [Path(each["file"]).parent.name for each in listed(referee)[0]] == ["march"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((day, "there is no such day") for day in ("2026-02-29", "2026-13-01", "2026-W54-1")),
        *(
            (f"2026-03-14 19:30{zone}", "no place has the time zone")
            for zone in ("-21:00", "+01:00:30", "+15", "+01:17")
        ),
    ],
)
def test_a_start_that_cannot_be_is_refused_by_its_cause(referee, typed, cause):
    refused = referee(f"new m.toml standoff A B --started '{typed}'", exits=2)
    assert cause in refused.stderr


def test_a_start_is_shown_and_one_long_ago_is_warned_of(referee):
    result = referee("new m.toml standoff A B --started 0226-03-14")
    assert ("0226-03-14" in result.stdout, "years ago" in result.stderr) == (True, True)


def test_a_draw_is_shown_and_counts_a_half(referee):
    rows = ["Ines,1,Max,1"] * 3 + ["Wen,2,Max,0"] + ["Wen,0,Max,2"] * 3
    Path("r.csv").write_text(
        "game,name,score,name,score" + "".join(f"\ncrossfire,{r}" for r in rows)
    )
    _, ines, wen = table_of(referee, "r.csv")
    assert (ines[:6], wen[0]) == (["Ines", "3", "0", "3", "0", "1.5"], "Wen")
    headings = referee("export r.csv --format csv --table standings").stdout.splitlines()[0]
    assert headings.endswith("gambles_expected,matches_drawn,matches_lost")


@pytest.mark.parametrize("command", ["stats", "export --format text", "export --format html"])
def test_the_standings_say_their_order_and_can_be_a_league_table(referee, match, command):
    for number, result in enumerate(["Ann Bob --result 30-0", *["Bob Ann --result 2-1"] * 2]):
        match(new=f"standoff {result}", name=f"{number}.toml")
    for flag, leader, order in ("--rank-by RATING", "Ann", "by rating"), ("", "Bob", "by points"):
        shown = referee(f"{command} . {flag}").stdout.split("Standings after")[-1]
        assert (re.findall("Ann|Bob", shown)[0], f"Ranked {order}" in shown) == (leader, True)


@pytest.mark.parametrize("table", ["", "--table matches"])
def test_a_chat_keeps_each_name_with_its_score(referee, match, table):
    names = ["Priya", "Mary Jo", "Marcus", "Grandpa", "Ellie", "Bartholomew", "Al"]
    match("p1: wins; finish", "crossfire " + " ".join(f"'{name}'" for name in names))
    lines = referee(f"export m.toml --format text {table}").stdout.splitlines()
    assert max(map(columns, lines)) <= 40
    assert all(re.search(rf"{name} \d", "\n".join(lines)) for name in names)
    assert not [line for line in lines if re.match(r"\d[,)]|Jo ", line)]
