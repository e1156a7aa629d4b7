"""Each match counts once, whichever files hold it, and two matches never become one in silence."""

import json
import os
import random
from pathlib import Path

import openpyxl
import pytest

HEADINGS = "Date,Player 1,Score 1,Player 2,Score 2"
SEASON = [
    "2026-12-03,Ann,5,Bob,3",
    "2026-12-03,Cy,2,Di,5",
    "2026-12-10,Ann,5,Cy,1",
    "2026-12-10,Bob,4,Di,5",
    "2026-12-17,Cy,5,Ed,3",
]
UNDATED = [row.partition(",")[2] for row in SEASON]


def save(name, rows, headings=HEADINGS, age=0):
    """Writes a sheet that was last changed `age` days ago."""
    Path(name).write_text("\n".join([headings, *rows]), "utf-8")
    os.utime(name, (1_800_000_000 - age * 86_400,) * 2)


def counted(referee, arguments="a.csv b.csv", exits=0):
    """The places of the matches that count, and the lines about the others."""
    result = referee(f"list {arguments} --json", exits=exits)
    places = [Path(json.loads(line)["file"]).name for line in result.stdout.splitlines()]
    return sorted(places), result.stderr.splitlines()


def test_a_copy_of_a_sheet_counts_once_in_every_command(referee):
    save("a.csv", SEASON), save("a (1).csv", SEASON)
    places, (said,) = counted(referee, "'a (1).csv' a.csv")
    assert places == [f"a.csv:{row}" for row in range(2, 7)]
    assert said.startswith("a (1).csv: 5 matches (rows 2 to 6) are also in a.csv, and count once.")
    assert "really two matches, write both in" in said
    referee("stats a.csv 'a (1).csv' --save club.toml")
    for command in "stats --json", "export --format text", "export --format csv --table standings":
        assert referee(f"{command} club.toml").stdout == referee(f"{command} a.csv").stdout


def test_a_duplicated_tab_counts_once(referee):
    book = openpyxl.Workbook()
    for row in HEADINGS, *SEASON:
        book.active.append(row.split(","))
    book.active.title, book.copy_worksheet(book.active).title = "Results", "Results (2)"
    book.save("club.xlsx")
    places, (said,) = counted(referee, "club.xlsx --tab '*'")
    assert places == [f"club.xlsx[Results]:{row}" for row in range(2, 7)]
    assert "[Results (2)]: 5 matches" in said


def test_a_folder_counts_once_beside_its_own_export(referee):
    for number in range(12):
        referee(f"new {number}.toml standoff Ann Bob --result 5-{number % 4}")
    referee("export . --table results -o all.csv")
    places, (said,) = counted(referee, ". all.csv")
    assert (len(places), {Path(place).suffix for place in places}) == (12, {".toml"})
    assert "all.csv: 12 matches are also in" in said


@pytest.mark.parametrize(
    ("headings", "rows", "matches"),
    [
        (HEADINGS, "2026-12-17,Cy,5,Ed,3", 1),
        (HEADINGS, "17 Dec 2026 21:00,ED,3,cy,5", 1),
        (HEADINGS, "2026-12-17,Cy,5,Edward,3", 1),
        ("Date,Winner,Loser", "2026-12-17,Cy,Ed", 1),
        (HEADINGS, "2026-12-17,Cy,5,Ed,3|2026-12-17,Cy,5,Ed,3", 2),
        (HEADINGS, "2026-12-17,Cy,5,Ed,2", 2),
        (HEADINGS, "2026-12-17,Cy,3,Ed,5", 2),
        (HEADINGS, "2026-12-18,Cy,5,Ed,3", 2),
        (HEADINGS, "2026-12-17,Cy,5,Di,3", 2),
        (f"{HEADINGS},Game", "2026-12-17,Cy,5,Ed,3,Crossfire", 2),
        ("Winner,Loser", "Cy,Ed", 2),
    ],
)
def test_a_row_that_is_alike_gives_way_to_the_matchs_file(referee, headings, rows, matches):
    referee("new m.toml standoff Cy Ed --result 5-3 --started '2026-12-17 19:30'")
    save("a.csv", rows.split("|"), headings)
    places, said = counted(referee, "a.csv m.toml --alias Edward=Ed")
    assert (len(places), "m.toml" in places) == (matches, True)
    assert any("also in m.toml" in line for line in said) == (matches == 1 or "|" in rows)


def test_two_alike_files_are_two_matches(referee):
    for name in "ab":
        referee(f"new {name}.toml standoff Cy Ed --result 5-3 --started 2026-12-17")
    save("a.csv", SEASON[-1:])
    assert counted(referee, ". a.csv")[0] == ["a.toml", "b.toml"]


@pytest.mark.parametrize(
    ("first", "second", "matches"),
    [
        ("19:00", "21:00", 2),
        ("19:00", "19:00:30", 1),
        ("19:00", "", 1),
        ("|", "", 2),
        ("|", "|", 2),
        ("19:00|21:00", "|19:00", 2),
    ],
)
def test_alike_rows_pair_off_one_for_one_unless_their_times_differ(referee, first, second, matches):
    for name, times in ("a.csv", first), ("b.csv", second):
        save(name, [f"2026-12-17 {time},Cy,5,Ed,3" for time in times.split("|")])
    assert len(counted(referee)[0]) == matches


def test_of_two_alike_rows_the_one_with_scores_counts(referee):
    save("a.csv", ["2026-12-17,Cy,Ed", "2026-12-18,Cy,Ed"], "Date,Winner,Loser")
    save("b.csv", SEASON[-1:])
    assert counted(referee)[0] == ["a.csv:3", "b.csv:2"]


CORRECTED = [SEASON[0], "2026-12-03,Cy,5,Di,2", *SEASON[2:]]
VOIDED = [SEASON[0], "2026-12-03,Cy,void,Di,", *SEASON[2:]]


@pytest.mark.parametrize(
    ("now", "backup", "age_of_backup", "matches"),
    [
        (CORRECTED, SEASON[:4], 7, 5),
        (CORRECTED, SEASON[:4], -7, 5),
        (CORRECTED, SEASON, 7, 5),
        (VOIDED, SEASON, 7, 4),
        (VOIDED, SEASON, 0, 4),
        ([SEASON[0], *SEASON[2:]], SEASON, 7, 4),
    ],
)
@pytest.mark.parametrize("options", ["", "--until 2026-12-31"])
def test_a_row_that_a_later_sheet_lacks_is_bad(
    referee, now, backup, age_of_backup, matches, options
):
    save("a.csv", now), save("b.csv", backup, age=age_of_backup)
    places, said = counted(referee, f"a.csv b.csv {options}", exits=2)
    assert (len(places), "b.csv:3" in places) == (matches, False)
    assert said[-1].startswith("b.csv: Not counted: row 3. Most of its matches are in a.csv too")
    assert "1 row had a problem" in referee("export a.csv b.csv --format text", exits=2).stdout


def test_where_nothing_tells_which_sheet_is_later_neither_row_counts(referee):
    save("a.csv", CORRECTED), save("b.csv", SEASON)
    assert len(counted(referee, exits=2)[0]) == 4


def test_an_outdated_row_does_not_count_because_two_backups_have_it(referee):
    save("a.csv", CORRECTED), save("b.csv", SEASON[:4], age=7), save("c.csv", SEASON[:3], age=9)
    places, _ = counted(referee, "a.csv b.csv c.csv", exits=2)
    assert places == [f"a.csv:{row}" for row in range(2, 7)]


@pytest.mark.parametrize(
    ("one", "other", "matches"),
    [
        (SEASON[2:], ["2026-11-26,Ann,5,Ed,0", *SEASON[2:4]], 4),
        (SEASON[:4], SEASON[:3], 4),
        (SEASON, [SEASON[0], "2026-12-10,Ed,5,Flo,0", "2026-12-10,Gus,5,Flo,0"], 7),
        ([*SEASON, "Easter,Ed,5,Di,0"], [*SEASON, "Easter,Ed,5,Di,0"], 6),
    ],
    ids=["seasons overlap", "a backup of mid-evening", "most differ", "a row without a date"],
)
@pytest.mark.parametrize("age", [7, -7])
def test_other_rows_of_sheets_that_overlap_count(referee, one, other, matches, age):
    save("a.csv", one), save("b.csv", other, age=age)
    assert len(counted(referee)[0]) == matches


@pytest.mark.parametrize("copy", [UNDATED, UNDATED[:3], UNDATED[1:], [*UNDATED[:4], "Ed,5,Cy,3"]])
@pytest.mark.parametrize("is_dated", [False, True])
def test_a_sheet_that_repeats_a_long_run_of_undated_rows_is_not_counted(referee, copy, is_dated):
    save("a.csv", *((SEASON,) if is_dated else (UNDATED, HEADINGS[5:])))
    save("b.csv", copy, HEADINGS[5:])
    places, (said,) = counted(referee, exits=2)
    assert places == [f"a.csv:{row}" for row in range(2, 7)]
    assert said.startswith("b.csv repeats a run of rows of a.csv")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (UNDATED, [*UNDATED[:2], "Ann,1,Cy,5", UNDATED[3]]),
        (UNDATED[:2], UNDATED[:2]),
        (UNDATED, UNDATED[::-1]),
        (["Ann,5,Bob,0"] * 6, ["Ann,5,Bob,0"] * 5),
    ],
)
def test_undated_weeks_that_share_a_few_results_both_count(referee, one, other):
    save("a.csv", one, HEADINGS[5:]), save("b.csv", other, HEADINGS[5:])
    places, said = counted(referee)
    assert (len(places), said) == (len(one) + len(other), [])


def test_a_year_of_undated_weeks_with_the_same_fixtures_all_count(referee):
    chooser, fixtures = random.Random(1), ["Ann,{},Bob,{}", "Cy,{},Di,{}", "Ann,{},Cy,{}"] * 2
    for week in range(52):
        rows = [row.format(*chooser.sample([5, chooser.randrange(5)], 2)) for row in fixtures]
        save(f"{week}.csv", rows, HEADINGS[5:])
    assert len(counted(referee, "*.csv")[0]) == 52 * 6


@pytest.mark.parametrize(
    ("heading", "matches"),
    [("ID", 2), ("Match no.", 2), ("#", 2), ("game_id", 2), ("Week", 4), ("Table", 4)],
)
def test_a_row_that_is_repeated_whole_with_its_id_is_bad(referee, heading, matches):
    save("a.csv", [f"1,{SEASON[0]}", f"2,{SEASON[1]}"] * 2, f"{heading},{HEADINGS}")
    places, said = counted(referee, "a.csv", exits=0 if matches == 4 else 2)
    assert (len(places), sum("It repeats row" in line for line in said)) == (matches, 4 - matches)


def test_a_row_with_an_id_of_its_own_or_other_cells_counts(referee):
    save("a.csv", [f"1,{SEASON[0]}", f"2,{SEASON[0]}", f"1,{SEASON[2]}"], f"ID,{HEADINGS}")
    assert len(counted(referee, "a.csv")[0]) == 3
