"""A sheet of results, as people save it."""

import json
import shutil
from pathlib import Path

import pytest

from referee.base import limits
from tests.helpers import SAMPLES

HEADINGS = "Date,Player 1,Score 1,Player 2,Score 2\n"
CLEAN = f"{HEADINGS}2026-03-14,Ann,5,Bob,3\n2026-04-03,Bob,4,Zoë,4\n"


def listed(referee, text, exits=0):
    Path("r.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    result = referee("list r.csv --json", exits=exits)
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


def scores(matches):
    return [(m["started"], dict(zip(m["players"], m["totals"], strict=True))) for m in matches]


def test_a_row_is_the_match_that_new_would_make_of_it(referee):
    listed(referee, CLEAN)
    referee("new a.toml standoff Ann Bob --result 5-3 --started 2026-03-14")
    referee("new b.toml standoff Bob Zoë --result 4/4 --started 2026-04-03")
    for command in "stats", "stats --json", "export --format text", "export --format html":
        assert referee(f"{command} r.csv").stdout == referee(f"{command} .").stdout
    assert [m["file"] for m in listed(referee, CLEAN)[0]] == ["r.csv:3", "r.csv:2"]
    assert Path("r.csv").read_bytes() == CLEAN.encode()


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.replace(",", delimiter) for delimiter in (";", "\t", " , ")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\n\n", "\n,,,,\n")),
        f"\ufeffClub results, spring\n\n{CLEAN}",
        CLEAN.replace(HEADINGS, HEADINGS.upper()).replace("Bob,4", "Bob,4.0") + HEADINGS.upper(),
        *(
            CLEAN.replace("2026-03-14", first).replace("2026-04-03", second)
            for first, second in [
                ("14/03/2026", "03/04/2026"),
                ("3/14/26", "4/3/26 0:00"),
                ("14.3.2026", "3.4.2026"),
                ("Sat 14th March 2026", '"April 3, 2026"'),
                ("14-Mar-26", "2026/4/3"),
            ]
        ),
        "Winner,Loser,Result,Notes,Date\nAnn,Bob,5–3,close,20260314\nBob,Zoë,4 to 4,draw,20260403",
        "Date,Loser,Winner,Score\n2026-03-14,Bob,Ann,5-3\n2026-04-03,Zoë,Bob,4-4,tie",
        "date,name,name,points,points\n2026-03-14,Ann,Bob,5,3\n2026-04-03,Bob,Zoë,4,4",
        "Score 2,Player 2,Player 1,Score1,Winner,Date\n"
        "3,Bob,Ann,5,Ann,20260314\n4,Zoë,Bob,4,,20260403",
        "Date,Winner,Loser,Loser's score,Winner's score\n"
        "20260314,Ann,Bob,3,5\n20260403,Bob,Zoë,4,4,draw",
    ],
)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(referee, saved):
    assert scores(listed(referee, saved)[0]) == scores(listed(referee, CLEAN)[0])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        *(
            (f",Ann,Bob,{score}", "looks like a date")
            for score in ("05-Mar", "May-03", "5/3/2026", "2026-05-03", "46145", "5:03", "5/3/26")
        ),
        (",Ann,,5-3", "not two players"),
        (",Ann,ann,5-3", "Two players are named"),
        (",Ann,Bob,3-5", "given as the winner"),
        (",Ann,Bob,5,3", "is not 2 whole numbers"),
    ],
)
def test_a_bad_row_is_named_with_its_cause_and_skipped(referee, row, cause):
    matches, notice = listed(referee, f"Date,Winner,Loser,Score\n\n{row}\n,Cy,Di,2-1", exits=2)
    assert [match["winner"] for match in matches] == ["Cy"]
    assert "r.csv:3" in notice
    assert cause in notice


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (CLEAN.encode("cp1252"), "CSV UTF-8"),
        ("", "No two columns hold the players"),
        ("Player 1,Player 2\nAnn,Bob", "no column has the score or the winner"),
        (HEADINGS + ",A,1,B,0\n" * (limits.SHEET_ROWS + 1), "limit of 20,000 rows"),
        (HEADINGS + " " * limits.SHEET_BYTES, "limit of 2 MB"),
        ("a," * 600, "limit of 500 columns"),
    ],
    ids=["not UTF-8", "empty", "no scores", "long", "large", "wide"],
)
def test_an_unusable_sheet_is_named_with_its_cause(referee, saved, cause):
    assert cause in listed(referee, saved, exits=2)[1]


def test_games_and_empty_seats(referee):
    rows = "CROSSFIRE,Ann,1,,,Cy,2\ncrossfire,Ann,0,Bob,1,Cy,0\nCard values,Ann,52,Bob,-4,,"
    matches, _ = listed(referee, f"game,{'player,score,' * 3}\n{rows}")
    assert [(m["game"], m["totals"]) for m in matches] == [
        *(("standoff", [52, -4]), ("crossfire", [0, 1, 0]), ("crossfire", [1, 2]))
    ]


def test_a_folder_search_leaves_a_sheet_alone_and_no_export_overwrites_it(referee):
    listed(referee, CLEAN)
    assert "No match" in referee("list .").stdout
    assert "never overwritten" in referee("export r.csv --table results -o ./r.csv", exits=2).stderr


def test_a_match_that_is_named_like_a_sheet_still_counts(referee, match):
    assert "Ann 1, Bob 0" in referee(["list", match("a wins", name="m.csv")]).stdout


def test_an_exported_sheet_reads_back_as_the_same_matches(referee, match):
    shutil.copytree(SAMPLES, "samples")
    for number, (entries, new) in enumerate(
        [
            ("b wins; b wins; b resigns", "standoff Ann Bob"),
            ("p1 resigns", "standoff =Ann 007"),
            ("tie game; finish", "crossfire Ann 'Bob; Jr, II'"),
            ("c: wins; c leaves; a resigns", "crossfire Ann Bob Cy"),
            ("finish", "standoff Ann Bob"),
        ]
    ):
        match(entries, new, f"{number}.toml")
    referee("export . --table results -o all.csv")

    def records(path):
        games = json.loads(referee(f"stats {path} --json").stdout)
        keys = "matches", "matches_won", "matches_drawn", "matches_lost"
        return {(game, r["name"]): [r[key] for key in keys] for game in games for r in games[game]}

    assert records("all.csv") == records(".")


def test_the_same_two_players_may_meet_twice_in_an_evening(referee):
    matches, notice = listed(referee, HEADINGS + "2026-12-18,Ann,1,Bob,0\n" * 2)
    assert (len(matches), notice) == (2, "")


def test_many_alike_names_get_a_few_notices_and_a_count(referee):
    rows = "".join(f",Member{letter},1,Bob,0\n" for letter in "abcdefghij")
    assert listed(referee, HEADINGS + rows)[1].splitlines()[5:] == ["And 40 more like that."]


def test_a_mistyped_year_is_pointed_out(referee):
    assert "Row 2: 0226-03-14 is 1," in listed(referee, f"{HEADINGS}0226-03-14,A,1,B,0")[1]
