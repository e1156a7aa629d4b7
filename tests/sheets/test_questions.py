"""What is not certain is asked at a terminal, and is a ? anywhere else."""

import json
import re
import signal
import tomllib
from pathlib import Path
from unittest import mock

import pytest

from referee.cli import asking
from tests.helpers import PROGRAM, ROOT, unix_only
from tests.sheets.reading import read
from tests.sheets.test_roles import SCORED, WON, laid_out
from tests.sheets.test_workbook import save

GERMAN = laid_out("Datum,Heim,Gast,Gegentore,Tore", "{date},{a},{b},{y},{x}")
TWO = "Ann 5 Bob 3; Ann 2 Bob 5; Ann 5 Bob 4"
# A sheet, the roles that are printed, the answers, the roles that they make, and the matches.
CASES = [
    (GERMAN, "date,player,player,?,?", "2", "date,player,player,score2,score1", SCORED),
    (
        laid_out("Home,Away,Away score,Home score,Pick", "{a},{b},{y},{x},{a}"),
        *("player,player,score2,score1,?", "4", "player,player,score2,score1", SCORED),
    ),
    (
        laid_out("Home,Away,Top,Score", "{a},{b},{winner},{x}-{y}"),
        *("player,player,?,result", "2", "player,player,winner,result", SCORED),
    ),
    (
        laid_out("Home,Away,First,Second", "{a},{b},1-1,{x}-{y}"),
        *("player,player,?,?", "2", "player,player,-,result", SCORED),
    ),
    (
        laid_out("", "{n},{a},{b},{x},{y}"),
        *("?,player,player,?,?", "1", "-,player,player,score,score", SCORED),
    ),
    (
        laid_out("Home,Away,Eins,Zwei,Drei", "{a},{b},{y},{all},{x}"),
        *("player,player,?,?,?", "2 2 1", "player,player,score2,-,score1", SCORED),
    ),
    (
        laid_out("Home,Away,Tore,Gegentore,Winner", "{a},{b},{x},{y},{winner}"),
        *("player,player,?,?,winner", "1", "player,player,score,score,winner", SCORED),
    ),
    (
        laid_out("P1,P2,Winner,Points 1,Points 2", "{a},{b},{winner},{p},{q}"),
        *("player,player,winner,?,?", "4", "player,player,winner", WON),
    ),
    (
        laid_out("P1,P2,Hands 1,Hands 2,Points 1,Points 2", "{a},{b},{x},{y},1{x},1{y}"),
        *("player,player,?,?,?,?", "1", "player,player,score,score", SCORED),
    ),
    (
        laid_out("Verlierer,Sieger,Ergebnis", "{loser},{winner},{high}-{low}"),
        *("?,?,?", "3", "loser,winner,result", "Bob 3 Ann 5; Bob 2 Cy 5; Ann 4 Cy 5"),
    ),
    (
        "Heim,Gast,Tore,Gegentore|Ann,Bob,5,3|Cy,Di,2,5",
        *("?,?,?,?", "1 1", "player,player,score,score", "Ann 5 Bob 3; Cy 2 Di 5"),
    ),
    (
        "player_a,player_b,result_a|Ann,Bob,1|Bob,Cy,0",
        *("player,player,?", "1", "player,player,result", "Ann beat Bob; Cy beat Bob"),
    ),
    (
        "P1,Rank 1,P2,Rank 2|Ann,1,Bob,2|Bob,2,Cy,1",
        *("player,?,player,?", "3", "player,place,player,place", "Ann beat Bob; Cy beat Bob"),
    ),
    (
        "Ann,Bob,Cy|1,2,3|2,1,3",
        "?,?,?",
        "2",
        "place,place,place",
        "Ann beat Bob Cy; Bob beat Ann Cy",
    ),
    ("Ann,Bob,Misdeals|5,3,1|2,5,6|5,4,2", "score,score,?", "2", "score,score", TWO),
    ("Ann,Bob,Tea|5,3,1|2,5,6|5,4,2", "score,score,?", "2", "score,score", TWO),
    *(
        (f"Ann,Bob,{heading}|5,3,6|2,5,1|5,4,2", "score,score,?", "2", "score,score", TWO)
        for heading in ("Raffle", "Deck", "Unwon", "Top score", "Ann fines")
    ),
    ("Ann,Bob,Max|5,3,5|2,5,5|5,4,5", "score,score,?", "2", "score,score", TWO),
    ("Ann,Bob,Tom|5,3,8|2,5,7|5,4,9", "score,score,?", "2", "score,score", TWO),
    ("Tea,Ann,Bob,Raffle|1,5,3,7|0,2,5,1|3,5,4,2", "?,score,score,?", "4", "-,score,score", TWO),
    ("Ann,Bob,Ann score,Bob score|1,0,5,3|0,1,2,5|1,0,5,4", "?,?,?,?", "2", "-,-,score,score", TWO),
    (
        "Ann,Zork,Raffle,Quib|5,3,9,1|2,4,1,6",
        *("score,?,?,?", "2,4", "score,score,-,score", "Ann 5 Zork 3 Quib 1; Ann 2 Zork 4 Quib 6"),
    ),
    (
        "Zork,Quib,Plim|1,2,3|2,1,3",
        *("?,?,?", "1 2", "place,place,place", "Zork beat Quib Plim; Quib beat Zork Plim"),
    ),
    (
        "Ann,Bob,Cy|5,3,0|0,5,2|4,0,5",
        *("?,?,?", "1", ",".join(["score-or-absent"] * 3), "Ann 5 Bob 3; Bob 5 Cy 2; Ann 4 Cy 5"),
    ),
    ("Ann,Bob,Cy|5,3,0", "?,?,?", "2", "score,score,score", "Ann 5 Bob 3 Cy 0"),
    (
        "Ann,Bob,Kitty|5,3,1|2,4,6",
        *("score,score,?", "1", "score,score,score", "Ann 5 Bob 3 Kitty 1; Ann 2 Bob 4 Kitty 6"),
    ),
    (
        "Ann,Bob,Winner|42,101,Ann|110,64,Bob|35,88,Ann",
        *("?,?,winner", "2", "place,place,winner", "Ann 42 Bob 101; Ann 110 Bob 64; Ann 35 Bob 88"),
    ),
]


@pytest.mark.parametrize(("sheet", "printed"), [case[:2] for case in CASES])
def test_elsewhere_nothing_is_counted_and_nothing_is_guessed(referee, sheet, printed):
    matches, _, notice = read(referee, sheet, exits=2)
    assert (matches, notice.split()[-2:]) == ("", ["--columns", printed])
    for place, role in enumerate(printed.split(","), 1):
        assert role != "?" or f"column {place}" in notice
    pasted = read(referee, sheet, exits=2, options=f"--columns={printed}")
    assert (pasted[0], "replace the ?" in pasted[2]) == ("", True)


@pytest.mark.parametrize(("sheet", "answers", "made", "matches"), [(c[0], *c[2:]) for c in CASES])
def test_the_answers_read_the_sheet_and_make_a_columns(referee, sheet, answers, made, matches):
    found, _, said = read(referee, sheet, answers=answers)
    assert (found, said.count("Type a number")) == (matches, len(answers.split()))
    assert re.search(f'--columns "?{made}"?\n', said)
    assert read(referee, sheet, options=f"--columns={made}")[0] == matches


def test_there_is_no_default_and_no_answer_counts_nothing(referee):
    Path("r.csv").write_text(GERMAN.replace("|", "\n"))
    with mock.patch.object(asking, "can_ask", return_value=True):
        result = referee("list r.csv --json", stdin="\nyes\n0\n9\n", exits=2)
    assert (result.stdout, result.stderr.count("Type a number")) == ("", 5)


def test_the_manual_shows_a_real_question(referee):
    Path("results.csv").write_text(GERMAN.replace("|", "\n"))
    with mock.patch.object(asking, "can_ask", return_value=True):
        asked = referee("list results.csv", exits=2).stderr.split("Skipped")[0].strip()
    assert asked in (ROOT / "docs" / "club.md").read_text("utf-8")


def saved_at_a_terminal(referee, arguments, answers):
    with mock.patch.object(asking, "can_ask", return_value=True):
        return referee(f"stats {arguments} --json --save club.toml", stdin=answers)


def test_saved_answers_hold_for_their_own_headings_only(referee):
    Path("r.csv").write_text(GERMAN.replace("|", "\n"))
    Path("plain.csv").write_text("Winner,Loser\nAnn,Bob")
    asked = saved_at_a_terminal(referee, "r.csv plain.csv", "2\n")
    assert referee("stats club.toml --json").output == asked.stdout
    Path("r.csv").write_text(GERMAN.replace("|", ",Ort\n"))
    assert "?" in referee("stats club.toml", exits=2).stderr


def test_after_save_only_a_new_heading_is_asked_about(referee):
    Path("pad.csv").write_text("Ann,Zork,Quib,Tea\n5,3,1,1\n2,5,0,6")
    saved_at_a_terminal(referee, "pad.csv", "2 3\n")
    Path("pad.csv").write_text("Ann,Zork,Cy,Quib,Tea\n5,3,,1,1\n2,5,1,0,6")
    assert "Ann 2, Zork 5, Cy 1, Quib 0." in referee("list club.toml").stdout
    Path("pad.csv").write_text("Ann,Zork,Raffle,Quib,Tea\n5,3,9,1,1\n2,5,1,0,6")
    assert referee("list club.toml", exits=2).stderr.endswith("score,score,?,score\n")


@pytest.mark.parametrize("heading", ["Cy", "Quib"])
def test_a_column_that_was_empty_when_it_was_saved_is_not_passed_over(referee, heading):
    Path("pad.csv").write_text(f"Ann,Bob,Tea,{heading}\n5,3,1,")
    saved_at_a_terminal(referee, "pad.csv", "2\n")
    Path("pad.csv").write_text(f"Ann,Bob,Tea,{heading}\n5,3,1,\n2,1,0,6")
    said = referee("list club.toml", exits=None).output
    assert ("Cy won" if heading == "Cy" else '"Quib" may be a player') in said


def test_saved_places_take_in_a_player_who_had_not_played(referee):
    Path("pad.csv").write_text("Ann,Bob,Di,Cy\n1,2,3,")
    saved_at_a_terminal(referee, "pad.csv", "2\n")
    Path("pad.csv").write_text("Ann,Bob,Di,Cy\n2,3,4,1")
    assert "Cy won" in referee("list club.toml").stdout


def test_a_season_that_needed_no_answer_still_asks_about_a_new_heading(referee):
    Path("pad.csv").write_text("Zork,Quib\n5,3")
    referee("stats pad.csv --save club.toml")
    Path("pad.csv").write_text("Zork,Quib,Raffle\n5,3,9")
    assert referee("list club.toml", exits=2).stderr.endswith("score,score,?\n")


def test_the_answer_that_0_means_absent_holds_for_a_new_player(referee):
    Path("pad.csv").write_text("Ann,Bob,Cy\n5,3,0\n0,5,2")
    saved_at_a_terminal(referee, "pad.csv", "1\n")
    Path("pad.csv").write_text("Ann,Bob,Cy,Di\n5,3,0,0\n0,0,1,5\n5,0,0,0")
    listed = referee("list club.toml", exits=2)
    assert ("Stand Off: Cy 1, Di 5." in listed.stdout, "pad.csv:4" in listed.stderr) == (True, True)


def test_saved_answers_do_not_switch_off_the_check_of_names(referee):
    Path("r.csv").write_text(GERMAN.replace("|", "\n"))
    saved_at_a_terminal(referee, "r.csv", "2\n")
    Path("r.csv").write_text(f"{GERMAN}|17/03/2026,Al & Di,Cy,1,5".replace("|", "\n"))
    assert '"Al & Di" is two people' in referee("list club.toml", exits=2).stderr


def test_all_or_none_cannot_be_chosen_with_another(referee):
    said = read(referee, "Ann,Bob,Tea,Raffle|5,3,1,9", answers="1,2 3,4 2,x 4")
    assert (said[0], said[2].count("or several from 2 to 3")) == ("Ann 5 Bob 3", 4)


def at_a_terminal(command):
    pexpect = pytest.importorskip("pexpect")
    program = " ".join(map("'{}'".format, PROGRAM))
    return pexpect.spawn(
        "sh",
        ["-c", f"{program} {command}"],
        encoding="utf-8",
        timeout=20,
        # Tests that run as a background job ignore Ctrl-C, and the child would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def rest_of(child):
    """All that the command still prints, and its exit status."""
    said = child.read()
    child.close()
    return said, child.exitstatus


@unix_only
def test_a_secretary_is_asked_once_about_a_csv_file(referee):
    Path("r.csv").write_text(GERMAN.replace("|", "\n"))
    child = at_a_terminal("stats r.csv --json --save club.toml >out.json")
    child.expect_exact("Type a number from 1 to 4: ")
    assert 'Column 4, "Gegentore": 3, 5, 4' in child.before
    assert '2. The scores: column 5 is that of the player under "Heim"' in child.before
    child.sendline("2")
    said, status = rest_of(child)
    assert ("--columns date,player,player,score2,score1" in said, status) == (True, 0)
    assert json.loads(Path("out.json").read_text())["standoff"][0]["name"] == "Cy"
    said, status = rest_of(at_a_terminal("list club.toml"))
    assert (said.count(" won."), status) == (3, 0)


@unix_only
def test_a_secretary_is_asked_once_about_a_workbook(referee):
    rows = [row.split(",") for row in GERMAN.split("|")]
    save(Spring=rows, Summer=rows)
    child = at_a_terminal("export club.xlsx -o table.txt --save club.toml")
    for choice, answer in ("3. All of them", "3"), ('"Gegentore": 3, 5, 4', "2"):
        child.expect_exact(choice)
        child.expect_exact("Type a number")
        child.sendline(answer)
    assert rest_of(child)[1] == 0
    assert "Type a number" not in Path("table.txt").read_text("utf-8")
    assert tomllib.loads(Path("club.toml").read_text())["season"]["tabs_by_workbook"] == {
        "club.xlsx": ["*"]
    }
    save(Spring=rows, Summer=rows, Autumn=rows)
    said, status = rest_of(at_a_terminal("list club.toml"))
    assert (said.count(" won."), said.count("are also in"), status) == (3, 2, 0)


@unix_only
def test_ctrl_c_at_a_question_changes_nothing(referee):
    Path("r.csv").write_text(GERMAN.replace("|", "\n"))
    child = at_a_terminal("export r.csv -o table.html --save club.toml")
    child.expect_exact("Type a number")
    child.sendintr()
    assert "Traceback" not in rest_of(child)[0]
    assert [path.name for path in Path().iterdir()] == ["r.csv"]


@unix_only
@pytest.mark.parametrize("redirection", ["| cat", "</dev/null", "2>&1 >/dev/null | cat"])
def test_nothing_waits_for_an_answer_in_a_pipe_or_a_job(referee, redirection):
    Path("r.csv").write_text(GERMAN.replace("|", "\n"))
    assert "date,player,player,?,?" in rest_of(at_a_terminal(f"list r.csv {redirection}"))[0]
