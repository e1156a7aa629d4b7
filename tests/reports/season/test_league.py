"""The week's page and text: who moved, who played, and what was skipped."""

import csv
import io
import random
import re
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

WEEK_1 = "2026-03-05,Ann,Bob,5-3; 2026-03-05,Ann,Cy,5-0; 2026-03-05,Bob,Cy,5-4"
WEEK_2 = "2026-03-12,Cy,Ann,5-1; 2026-03-12,Cy,Bob,5-2; 2026-03-12,Cy,Di,5-4"


def sheet(*rows, headings="Date,Player 1,Player 2,Score"):
    lines = [headings, *(row.strip() for some in rows for row in some.split(";"))]
    Path("r.csv").write_text("\n".join(lines), encoding="utf-8")


def exported(referee, arguments="r.csv", **expected):
    """The page and the text."""
    return [
        referee(f"export {arguments} --format {f}", **expected).stdout for f in ("html", "text")
    ]


def moves(referee, arguments="r.csv"):
    """Each player's movement, which the page and the text must agree on."""
    page, text = exported(referee, arguments)
    on_the_page = re.findall(r'(?s)>([▲▼]\d+)</td>\s*<th scope="row"><bdi>(\w+)', page)
    in_the_text = re.findall(r"(?m)^\d+\w\w (\w+): .*(?:\n .*)? ([▲▼]\d+)$", text)
    assert [pair[::-1] for pair in on_the_page] == in_the_text
    return dict(in_the_text)


def test_the_text_has_the_latest_days_results_and_then_the_standings(referee):
    sheet(WEEK_1, WEEK_2)
    assert exported(referee)[1].splitlines()[:12] == [
        "Stand Off: results of 12 March 2026",
        "Cy beat Ann 5-1",
        "Cy beat Bob 5-2",
        "Cy beat Di 5-4",
        "",
        "Standings after 6 matches",
        "5 March 2026 to 12 March 2026",
        "",
        "Stand Off: Won, Lost (% won)",
        "1st Cy: 3 pts, W3 L2 (60%) ▲2",
        "2nd Ann: 2 pts, W2 L1 (67%) ▼1",
        "3rd Bob: 1 pt, W1 L2 (33%) ▼1",
    ]


@pytest.mark.parametrize("rank_by", ["wins", "rating"])
def test_the_share_of_matches_won_is_one_figure_everywhere(referee, rank_by):
    sheet("; ".join(f"2026-03-05,Ann,Bob,{score}" for score in ("5-3", "5-1", "4-4", "2-5")))
    page, text = exported(referee, f"r.csv --rank-by {rank_by}")
    assert re.findall(r"<td>(\d+%)", page) == re.findall(r"\((\d+%)", text) == ["50%", "25%"]
    assert re.search(r"Ann +4 +2 +1 +1 +50% ", referee("stats r.csv --rank-by rating").stdout)


def parting(referee, arguments="r.csv"):
    """The figures that part level players, on which the page and the text must agree."""
    page, text = exported(referee, arguments)
    on_the_page = re.findall(r'<td class="parting">([^<]+)', page)
    in_the_text = re.findall(r"(?:hands|games|scored) ([\d.]+%)|([\d.]+) pts a match", text)
    assert on_the_page == list(map("".join, in_the_text))
    named = ("the share of" in " ".join(each.split()) for each in (page, text))
    assert set(named) == {any("%" in figure for figure in on_the_page)}
    return on_the_page


@pytest.mark.parametrize(
    ("rows", "figures"),
    [
        (",Ann,Bob,5-3", []),
        (",Ann,Bob,5-3; ,Cy,Di,5-3", []),
        (",Ann,Bob,5-1; ,Cy,Bob,5-4", ["83%", "56%"]),
        (",Ann,Bob,5-0; ,Cy,Di,5-0; ,Ed,Cy,5-4", ["100%", "64%", "56%", "0%", "0%"]),
        (",Ann,Bob,21-17; ,Cy,Bob,16-13", ["55.3%", "55.2%"]),
        (",Ann,Bob,51-17; ,Cy,Bob,46-43", []),
    ],
)
def test_the_figure_that_parts_level_players_is_shown_and_named_only_if_used(
    referee, rows, figures
):
    sheet(rows)
    assert parting(referee) == figures


def test_an_order_without_ratings_shows_the_points_a_match(referee):
    rows = "Crossfire,Ann,Bob,2-1; Crossfire,Ann,Bob,1-1; Crossfire,Cy,Di,3-0; Crossfire,Ed,Di,2-1"
    sheet(rows, headings="Game,Player 1,Player 2,Score")
    figures = ["1.00", "100%", "1.00", "67%", "0.75", "0.25", "0.00"]
    assert parting(referee, "r.csv --rank-by rating") == figures


@pytest.mark.parametrize("highest", [18, 26])
def test_a_crossfire_sheets_totals_get_no_unit_that_it_did_not_give(referee, highest):
    sheet(f"{highest},14,12; 11,17,13", headings="Lily,Tom,Max")
    for each in *exported(referee), referee("stats r.csv --player Lily").stdout:
        assert not re.search(r"(?i)games|card points", each.rpartition("</style>")[2])
    assert parting(referee) == (["36%", "34%"] if highest == 18 else [])


def test_a_crossfire_match_in_a_file_is_counted_in_games(referee):
    referee("new m.toml crossfire Ann Bob --result 2-1")
    assert "Games won" in referee("stats m.toml").stdout


@pytest.mark.parametrize(
    ("last", "latest", "moved"),
    [("13 00:05", 3, "▲2"), ("13 04:59", 3, "▲2"), ("13 05:00", 1, "▲1"), ("13", 1, "▲1")],
)
def test_an_evening_runs_on_until_five_in_the_morning(referee, last, latest, moved):
    evening = "2026-03-12 22:30,Cy,Ann,5-1; 2026-03-12 23:15,Cy,Bob,5-0"
    sheet(WEEK_1, evening, f"2026-03-{last},Cy,Di,5-4")
    page, text = exported(referee)
    assert (text.count(" beat "), moves(referee).get("Cy")) == (latest, moved)
    assert ("13 March" in page, "13 March" in text) == (latest == 1,) * 2


def test_the_standings_are_after_the_finished_matches(referee, match):
    sheet(WEEK_1), match("a wins")
    assert all("3 matches" in each for each in exported(referee, "r.csv m.toml"))


def test_a_line_that_would_wrap_is_broken_before_the_record_for_everybody(referee):
    sheet(",Ann,Bartholomew Smith-Jones,4-4; ,Ann,Cy,5-1")
    assert exported(referee)[1].splitlines()[3:9] == [
        *("1st Ann: 1.5 pts", "    W1 D1 L0 (50%)"),
        *("2nd Bartholomew Smith-Jones: 0.5 pts", "    W0 D1 L0 (0%)"),
        *("3rd Cy: 0 pts", "    W0 L1 (0%)"),
    ]


def test_the_movement_is_worked_out_for_each_game(referee):
    rows = [f"Stand Off,{row.strip()}" for row in f"{WEEK_1};{WEEK_2}".split(";")]
    rows += ["Crossfire,2026-03-05,Cy,Bob,2-0", "Crossfire,2026-03-05,Bob,Ann,2-1"]
    sheet(*rows, headings="Game,Date,Player 1,Player 2,Score")
    for each in exported(referee):
        assert re.findall(r"[▲▼]\d", each) == ["▲2", "▼1", "▼1"]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([WEEK_1, WEEK_2], {"Cy": "▲2", "Ann": "▼1", "Bob": "▼1"}),
        ([WEEK_1], {}),
        ([re.sub("2026-03-..", "", f"{WEEK_1};{WEEK_2}")], {}),
        ([WEEK_1, WEEK_2, "Easter,Bob,Di,5-0"], {}),
    ],
    ids=["Di is new", "first week", "undated", "one undated"],
)
def test_only_a_player_with_a_known_earlier_place_has_moved(referee, rows, expected):
    sheet(*rows)
    assert moves(referee) == expected


def test_it_says_why_an_undated_match_hides_the_movement(referee):
    sheet(WEEK_1, WEEK_2, "Easter,Bob,Di,5-0")
    assert all("has a date" in " ".join(each.split()) for each in exported(referee))


def test_an_abandoned_match_is_no_day_of_play(referee, match):
    sheet(WEEK_1, WEEK_2)
    match("a wins; abandon", "standoff Ann Bob --started 2026-03-19")
    assert moves(referee, "r.csv m.toml")["Cy"] == "▲2"


@pytest.mark.parametrize("rank_by", ["wins", "rating"])
@pytest.mark.parametrize("seed", range(4))
def test_the_movement_agrees_with_the_standings_until_the_day_before(referee, seed, rank_by):
    def ranks(options=""):
        command = f"export r.csv --format csv --table standings --rank-by {rank_by} {options}"
        rows = csv.DictReader(io.StringIO(referee(command).stdout))
        return {row["player"]: int(row["rank"]) for row in rows}

    chance, rows = random.Random(seed), []
    for number in range(20):
        one, other = chance.sample(["Ann", "Bob", "Cy", "Di", "Ed", "Flo"], 2)
        one = chance.choice([one, one.upper()])
        day = date(2026, 3, 1) + timedelta(number // 5)
        rows.append(f"{day},{one},{other},{chance.randint(1, 5)}-{chance.randint(1, 5)}")
    sheet(*rows)
    before = {name.lower(): rank for name, rank in ranks("--until 2026-03-03").items()}
    climbs = {name: before.get(name.lower(), rank) - rank for name, rank in ranks().items()}
    expected = {n: f"{'▲' if c > 0 else '▼'}{abs(c)}" for n, c in climbs.items() if c}
    assert expected
    assert moves(referee, f"r.csv --rank-by {rank_by}") == expected


def test_bad_rows_and_files_are_counted_on_the_page_and_in_the_text(referee):
    sheet(WEEK_1, WEEK_2, "2026-03-12,Ann,Ann,5-1; 2026-03-12,Ann,Bob,void")
    for each in exported(referee, exits=2):
        assert "1 row had a problem, and was not counted." in " ".join(each.split())
    Path("bad.toml").write_text("format = 5\ngame = 'bridge'")
    for each in exported(referee, "r.csv bad.toml", exits=2):
        assert "1 row and 1 file had a problem, and were not" in " ".join(each.split())


def test_files_that_went_separate_ways_are_counted_beside_the_only_good_match(referee, match):
    match("a wins", "standoff Ann Bob --started 2026-03-05T19:00:00.123")
    shutil.copy("m.toml", "copy.toml")
    referee("enter m.toml a wins")
    referee("enter copy.toml b wins")
    referee("new good.toml standoff Cy Di --result 5-3")
    assert all("2 files had a problem" in each for each in exported(referee, ".", exits=2))


def test_nothing_is_said_if_nothing_was_bad(referee):
    sheet(WEEK_1, "2026-03-12,Ann,Bob,void")
    assert not any("problem" in each for each in exported(referee))


def test_head_to_head_never_credits_a_win_to_a_player_who_has_none(referee):
    sheet("Crossfire,3,3,1", "Crossfire,0,1,2", headings="Game,Lily,Tom,Max")
    assert "head to head" not in exported(referee)[0].lower()
    tables = referee("stats r.csv").stdout
    assert ("won-lost-drawn" in tables, "head to head, scores" in tables) == (False, True)


def test_names_and_scores_in_a_result_stay_whole_and_stay_text(referee):
    sheet("2026-03-05,Bartholomew Smith-Jones,Mary <Ann> Lee,5-3")
    page, text = exported(referee)
    assert "Smith-Jones</bdi> beat <bdi>Mary &lt;Ann&gt; Lee</bdi> <bdi>5-3</bdi></p>" in page
    assert text.splitlines()[1:3] == ["Bartholomew Smith-Jones beat", "    Mary <Ann> Lee 5-3"]


def test_no_result_lies_inside_the_control_that_a_printer_would_leave_shut(referee):
    sheet(*(f"2026-03-{n // 10 + 1:02},Ann,Bob,5-{n % 5}" for n in range(120)))
    page = exported(referee)[0]
    assert (page.count(" beat "), "</summary></details>" in page) == (120, True)


def test_a_phone_hides_the_words_about_the_rating_with_the_rating(referee):
    sheet(WEEK_1)
    assert re.search(r'(?s)<span class="extra">A rating [^<]*\? marks', exported(referee)[0])
    assert '<span class="extra">1500' not in exported(referee, "r.csv --rank-by rating")[0]
