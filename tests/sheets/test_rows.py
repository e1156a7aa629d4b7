"""Every row of a sheet is counted, or is no match, or is bad."""

import json
import random
import re
from pathlib import Path

import pytest

from tests.sheets.reading import read

ABOVE = "Date,Player 1,Player 2,Score,Winner,Notes|14 Mar 2026,Ann,Bob,5-3,Ann,|,Bob,Cy,2-5,Cy,"
BELOW = "15 Mar 2026,Cy,Ann,5-4,Cy,|,Ann,Cy,1-5,Cy,"
COUNTED = {
    ",Di,Ann,5 x 3,,": "Di 5 Ann 3",
    **{f",Di,Ann,{half},,": "Di Ann drew" for half in ("½-½", "1/2-1/2", "0.5-0.5", '"0,5"')},
    ',Di,Ann,5-3,,"Close one|Well played, both"': "Di 5 Ann 3",
    ",Di,Ann,5-3,,postponed from last week": "Di 5 Ann 3",
    ',Di,Ann,5-2,,"over|two lines"': "Di 5 Ann 2",
    '"""",Di,"""",5-1,,': "Di 5 Cy 1",
    ",Di,Ann,W/O,Ann,": "Ann beat Di",
    ",Di,Ann,,,Di forfeited": "Ann beat Di",
    ",Di,Ann,3-1,,Ann resigned": "Di 3 Ann 1",
    ",Di,Ann,,Di,": "Di beat Ann",
    ",Di,Ann,?,draw,": "Di Ann drew",
    ",Di,Ann,2-1,,great fun": "Di 2 Ann 1",
    ',Di,Ann,5-2,,"Here tonight:|Ann,Bob,Cy,Di,Ed,Flo"': "Di 5 Ann 2",
    **{
        f",Di,Ann,5-3,,{note}": "Di 5 Ann 3"
        for note in (
            *("one hand was void", "void hand replayed", "Hand 3 declared void", "average"),
            *("voided the last hand", "round 2 void; replayed", "Ann didn't play well", "avoid Di"),
            *("Ann won the toss", "Ann nearly won", "Di conceded the first hand", "Ann quit"),
            "playing for pints",
        )
    },
    ",Di,Ann,4-4,tie,": "Di 4 Ann 4",
}
NO_MATCH = {
    **{
        f",Di,Ann,{score},,{note}": "called off"
        for score in ("3-1", "5-1")
        for note in ("Void", "in progress", "Abandoned - power cut", "match aborted", "(ongoing)")
    },
    **{f",Di,Ann,{score},,cancelled by the committee": "called off" for score in ("", "2-1")},
    **{f",Di,Ann,{score},,": "called off" for score in ("postponed", "2-1 (abandoned)")},
    **{f",Di,{name},5-0,Di,": "not two players" for name in ("N.N.", "#N/A", "?", "TBD", "BYE")},
    **{f",Di,Ann,{score},,": "no result" for score in ("", "0-0", "#DIV/0!")},
    ",Di,,,,": "not two players",
    "Matches played,12": "a total",
    "Total,,,13-9,,": "a total",
}
NEED_NO_WORD = [
    *("Week 2", "21 Mar 2026", "Kept by Ann", "date,player 1,player 2,score,winner,notes"),
    ",#N/A,#N/A,0,Draw,#DIV/0!",
]
BAD = {
    "21 Mar 2026,,,,,Cy beat Ann 5-2": "may be a result",
    ",Di,Bob,4-4,Bob,": "Bob is given as the winner, but the scores are level",
    ",Di,Bob,5-2,Cy,": '"Cy" is given as the winner, but is not Di or Bob',
    ",Di,Bob,2-5,Di,": "has a lower score",
    ",Di,Bob,5-2,draw,": "not level",
    ",Di,Bob,3-1,,Di retired hurt": "do not agree",
    ",Di,Bob,3-1,Di,Di was disqualified": "do not agree",
    ",Di,Bob,,Draw,": "a draw with no scores",
    ",Di,Bob,4-4,,Bob won the tiebreak": "do not agree",
    ",Di,Bob,4-4,,cut decided it for Bob": "may give it a winner",
    ",Di,Bob,5-2,,awarded to Bob": "has a lower score",
    ",Di,Bob,5-2,,Di DQ": "do not agree",
    ",Di,Bob,2-1,,Di quit": "do not agree",
    ",Di,Bob,2-1,,Bob had to go": "short of a whole match",
    ",Di,Bob,2-1,,lights went out so abandoned": "may call it off",
    ",Di,Bob (void),5-2,,": "may call it off",
    **{
        f",Di,Bob,5-2,,{note}": 'write just "void". If it does, reword'
        for note in (
            *(
                "declared void",
                "this match was cancelled",
                "had to be abandoned",
                "we called it off",
            ),
            *(
                "wrong deck - void",
                "abandoned after 3 hands",
                "after 3 hands abandoned",
                "later annulled",
            ),
            *("one hand void so match cancelled", "this shouldn't count", "to be replayed"),
            *("entered twice", "never finished", "please ignore", "replay of abandoned match"),
        )
    },
    ",Di,Bob,w/o,,": "not who won it",
    ",Di,Bob,lots,,": 'The score "lots" is not 2 whole numbers',
    ",Di,,5-2,,": "not two players",
    ",,,5-2,yes,": "not two players",
    ",Di,3,5-2,,": "where a name should",
}


@pytest.mark.parametrize("row", COUNTED)
def test_a_row_that_counts(referee, row):
    matches = read(referee, f"{ABOVE}|{row}|{BELOW}")[0].split("; ")
    assert matches[2:] == [COUNTED[row], "Cy 5 Ann 4", "Ann 1 Cy 5"]


@pytest.mark.parametrize("row", NO_MATCH)
def test_a_row_that_is_no_match(referee, row):
    matches, _, notice = read(referee, f"{ABOVE}|{row}|{BELOW}")
    assert (matches.count(";"), notice) == (3, f"r.csv: No match in row 4: {NO_MATCH[row]}.\n")


@pytest.mark.parametrize("row", NEED_NO_WORD)
def test_a_title_or_an_idle_row_needs_no_word(referee, row):
    matches, _, notice = read(referee, f"{ABOVE}|{row}|{BELOW}")
    assert (matches.count(";"), notice) == (3, "")


@pytest.mark.parametrize("row", BAD)
def test_a_bad_row_is_named_in_a_sheets_own_terms(referee, row):
    matches, _, notice = read(referee, f"{ABOVE}|{row}|{BELOW}", exits=2)
    assert (matches.count(";"), "`" in notice) == (3, False)
    assert re.search(f"Skipped r.csv:4: .*{BAD[row]}", notice)


@pytest.mark.parametrize("seed", range(10))
def test_the_rows_add_up(referee, seed):
    chooser = random.Random(seed)
    rows = (
        chooser.sample([*(row for row in COUNTED if row[0] != '"'), *NO_MATCH, *BAD], 8)
        + [BELOW.partition("|")[0]] * 12
    )
    chooser.shuffle(rows)
    matches, _, notice = read(referee, "|".join([ABOVE, *rows]), exits=None)
    listed = ", ".join(re.findall("No match in rows? (.*?):", notice))
    runs = [re.findall(r"\d+", run) for run in re.split(", | and ", listed) if run]
    no_match = sum(int(run[-1]) - int(run[0]) + 1 for run in runs)
    assert no_match == sum(row in NO_MATCH for row in rows)
    assert matches.count(";") + 1 + no_match + notice.count("Skipped") == len(rows) + 2


@pytest.mark.parametrize(
    "rows", ['",Cy,Bob,5-1|,Di,Cy,5-0|",Cy,Ann,5-2', ',Cy,"Bob,5-1|,Di,Cy,5-0']
)
def test_a_stray_quote_is_named_and_swallows_nothing(referee, rows):
    sheet = f"Date,Winner,Loser,Score|14 Mar 2026,Ann,Bob,5-3|{rows}"
    assert "quotation mark in row 3" in read(referee, sheet, exits=2)[2]


@pytest.mark.parametrize("results", ["L,L", "W,W", "W,D"])
def test_each_players_result_is_used(referee, results):
    sheet = f"Player 1,Player 2,Result 1,Result 2|Ann,Bob,L,W|Cy,Di,{results}"
    matches, _, notice = read(referee, sheet, exits=2)
    assert (matches, "r.csv:3" in notice) == ("Bob beat Ann", True)


@pytest.mark.parametrize("ticks", ["Played?,yes,no", "Void,,x", "Deleted,FALSE,TRUE", "Ranked,,no"])
def test_a_tick_can_call_a_match_off(referee, ticks):
    sheet = "Winner,Loser,{}|Ann,Bob,{}|Cy,Di,{}".format(*ticks.split(","))
    assert read(referee, sheet)[0] == "Ann beat Bob"


@pytest.mark.parametrize("status", ["live", "pending", "disputed", "abgebrochen"])
def test_a_status_that_may_mean_unfinished_is_named(referee, status):
    sheet = f"Home,Away,Score,Status|Ann,Bob,5-3,Final|Cy,Di,2-1,{status}|Di,Ann,5-0,"
    matches, _, notice = read(referee, sheet, exits=2)
    assert (matches, f'"{status}"' in notice) == ("Ann 5 Bob 3; Di 5 Ann 0", True)
    assert "Cy 2 Di 1" in read(referee, sheet, options="--columns player,player,result")[0]


def test_totals_that_cannot_be_hands_are_points(referee):
    read(referee, "Home,Away,Score|Ann,Bob,52-31|Ann,Bob,48-55")
    ann, _ = json.loads(referee("stats r.csv --json").stdout)["standoff"]
    assert (ann["hands"], ann["card_points"], ann["matches_won"]) == (0, 100, 1)


def test_no_under_resignation_is_not_the_start_of_nora(referee):
    sheet = "Player 1,Player 2,Score,Won by resignation|Ann,Nora,5-3,no|Ann,Nora,1-0,Nora"
    read(referee, sheet)
    assert re.findall(r"\. (.*)\.", referee("list r.csv").stdout) == [
        *("Nora won by resignation", "Ann won")
    ]


def test_a_score_far_above_the_others_counts_with_a_notice(referee):
    matches, _, notice = read(referee, f"{ABOVE}|,Di,Ann,55-2,Di,|{BELOW}")
    assert ("Di 55 Ann 2" in matches, "Row 4: Counted, but most matches" in notice) == (True, True)


def test_a_winner_alone_is_a_match_won_with_no_hands_and_reads_back(referee):
    read(referee, "Home,Away,Winner|Ann,Bob,Bob|Bob,Cy,draw|Cy,Ann,Cy")
    assert "Stand Off: Ann and Bob. Bob won." in referee("list r.csv").stdout
    assert "Bob beat Ann\n" in referee("export r.csv --format text --table matches").stdout
    referee("export r.csv --table results -o again.csv")
    stats = referee("stats r.csv --json").stdout
    assert '"name": "Bob", "matches": 2, "matches_won": 1' in stats
    assert not re.search('"hands": [1-9]', stats)
    again = referee("stats again.csv --json")
    assert (again.stdout, again.stderr) == (stats, "")


@pytest.mark.parametrize(
    "command", ["list", *(f"export --format {f}" for f in ("html", "text", "csv"))]
)
def test_a_row_is_told_as_just_its_result(referee, command):
    read(referee, "Winner,Loser,Score|Ann,Bob,5-3")
    assert not re.search("running tally|Brought forward", referee(f"{command} r.csv").stdout)


def test_a_first_name_and_a_whole_name_get_a_notice(referee):
    assert "Ed Walsh and Ed never met" in read(referee, "Winner,Loser|Ed,Bo|Ed Walsh,Bo|Ed,Cy")[2]
    assert not read(referee, "Winner,Loser|Ed,Bo|Ed W.,Bo|Ed 2,Cy")[2]


@pytest.mark.parametrize("command", ["stats", "export --format html"])
def test_a_name_is_shown_in_its_usual_spelling(referee, command):
    read(referee, "Winner,Loser|ann,Bob|Ann,Bob|Bob,Ann")
    assert not re.search(r"\bann\b", referee(f"{command} r.csv").stdout)


def test_other_files_and_commands_say_what_to_do_with_a_sheet(referee):
    Path("club.xlsx").write_bytes(b"PK\x03\x04\xff")
    assert "save it as .xlsx" in referee("stats club.xlsx", exits=2).stderr
    Path("club.tsv").write_text("Winner\tLoser\nEd\tBob\n")
    assert "Ed won" in referee("list club.tsv").stdout
    assert "club.tsv is a sheet, and is read only if you name it" in referee("stats .").stderr
    assert "--alias Ed=Edward" in referee("rename club.tsv Ed Edward", exits=2).stderr


@pytest.mark.parametrize("column", ["Void hands,1,0", "Void,1,2", "Status,paid,owes"])
def test_a_column_that_is_about_something_else_drops_nothing(referee, column):
    sheet = "Home,Away,Score,{}|Ann,Bob,5-3,{}|Cy,Di,1-5,{}".format(*column.split(","))
    assert read(referee, sheet)[::2] == ("Ann 5 Bob 3; Cy 1 Di 5", "")


def test_an_unclear_mark_under_void_makes_a_bad_row(referee):
    sheet = "Winner,Loser,Void|Ann,Bob,|Cy,Di,ask Cy"
    assert "neither yes nor no" in read(referee, sheet, exits=2)[2]


PAD = "Date,Ann,Bob|1 May 2026,3,1|2 May 2026,2,2"


@pytest.mark.parametrize(
    ("rows", "more", "said"),
    [
        ("3 May 2026,5,3", "; Ann 5 Bob 3", ""),
        ("3 May 2026,5,1|Hands,10,4|Siege,2,0", "; Ann 5 Bob 1", "row 6: a summary under a total"),
        ("May,5,3|1 Jun 2026,1,5|2 Jun 2026,5,0|June,6,5", "; Ann 1 Bob 5; Ann 5 Bob 0", "4 and 7"),
        ("3 May 2026,5,1|,10,4", "; Ann 5 Bob 1", "row 5: a total"),
        ("Easter,5,1", "; Ann 5 Bob 1", "Counted, but undated"),
        ("Easter,4,3", "; Ann 4 Bob 3", "Counted, but undated"),
        (",5,3", "", "Skipped r.csv:4"),
    ],
)
def test_a_total_is_known_by_its_date_and_by_all_of_its_sums(referee, rows, more, said):
    matches, _, notice = read(referee, f"{PAD}|{rows}", exits=None)
    assert (matches, said in notice) == (f"Ann 3 Bob 1; Ann 2 Bob 2{more}", True)


@pytest.mark.parametrize(
    ("scores", "hands"),
    [("20-25 26-12 9-24", 0), ("20-25 25-12 9-24", 115), ("5-3 5--2", 0), ("5-3 5-1 55-2", 71)],
)
def test_hands_or_points_is_settled_once_for_the_sheet(referee, scores, hands):
    read(referee, "Home,Away,Score" + "".join(f"|Ann,Bob,{score}" for score in scores.split()))
    assert json.loads(referee("stats r.csv --json").stdout)["standoff"][0]["hands"] == hands


def test_hands_or_points_is_settled_for_each_game(referee):
    read(referee, "Game,Home,Away,Score|Stand Off,Ann,Bob,52-31|Crossfire,Ann,Bob,3-1")
    games = json.loads(referee("stats r.csv --json").stdout)
    assert [games[game][0]["hands"] for game in ("standoff", "crossfire")] == [0, 4]


@pytest.mark.parametrize("step", [1, -1])
def test_a_day_is_read_in_the_sheets_order_of_time(referee, step):
    rows = ["1 May 2026,Ann,Bob", "2 May 2026,Ann,Bob", "2 May 2026,Bob,Ann"][::step]
    read(referee, "|".join(["Date,Winner,Loser", *rows]))
    assert json.loads(referee("stats r.csv --json").stdout)["standoff"][0]["match_streak"] == 2


def test_places_are_checked_against_scores(referee):
    sheet = "P1,Score 1,Place 1,P2,Score 2,Place 2|Ann,5,1,Bob,3,2|Cy,5,2,Di,1,1"
    matches, _, notice = read(referee, sheet, exits=2)
    assert (matches, "places and its scores do not agree" in notice) == ("Ann 5 Bob 3", True)


def test_a_word_for_calling_off_is_seen_under_any_heading(referee):
    sheet = "Winner,Loser,Referee|Ann,Bob,Di|Cy,Bob,Di declared it void"
    assert read(referee, sheet, exits=2)[0] == "Ann beat Bob"


def test_a_sheet_that_was_pasted_again_with_its_ids_still_counts_once(referee):
    rows = "|1,Ann,Bob|2,Cy,Bob|3,Cy,Ann"
    assert read(referee, "ID,Winner,Loser" + rows * 3, exits=2)[0].count("beat") == 3


@pytest.mark.parametrize("command", ["check {}", "status {}", "enter {} a wins", "rename {} Ed Jo"])
def test_a_command_for_one_match_says_what_a_sheet_or_a_seasons_file_is(referee, command):
    read(referee, "Winner,Loser|Ed,Bob")
    referee("stats r.csv --save club.toml")
    Path("league.xlsx").write_bytes(b"PK\x03\x04\xff")
    for file, kind in ("r.csv", "sheet"), ("league.xlsx", "sheet"), ("club.toml", "season's file"):
        said = referee(command.format(file), exits=None).output
        assert re.search(f"is a {kind}.*`stats`", said)
        assert "--alias" in said
