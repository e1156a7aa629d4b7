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
        "Stand Off: results of 2026-03-12",
        "Cy beat Ann 5-1",
        "Cy beat Bob 5-2",
        "Cy beat Di 5-4",
        "",
        "Standings after 6 matches",
        "2026-03-05 to 2026-03-12",
        "",
        "Stand Off: Won, Drawn, Lost, % won",
        "1st Cy: W3 D0 L2, 60%, 3 pts ▲2",
        "2nd Ann: W2 D0 L1, 67%, 2 pts ▼1",
        "3rd Bob: W1 D0 L2, 33%, 1 pt ▼1",
    ]


def test_a_draw_is_no_part_of_the_share_won(referee):
    sheet("2026-03-05,Ann,Bob,5-3; 2026-03-05,Ann,Bob,4-4")
    assert re.findall(r"<td>(\d+%)", exported(referee)[0]) == ["50%", "0%"]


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
    assert ("won-lost-drawn" in tables, "games won-lost" in tables) == (False, True)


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
