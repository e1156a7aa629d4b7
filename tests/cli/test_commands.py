import json
import os
import subprocess
from pathlib import Path

import pytest

from referee import __version__
from tests.helpers import ANN_WINS, DEAL, PROGRAM, SAMPLES

UNSOUND = f"""format = 1
game = "standoff"
players = ["Ann", "Bob"]
log.entries = ["{DEAL}", "swap 3S 7C", "swap 4H 7C"]
"""


def test_version(referee):
    assert __version__ in referee("--version").stdout


def test_status_json(referee, match):
    match(f"a wins 25 3; {DEAL}; allow a x 3S 7C", "standoff Ann Bob --points cards")
    assert json.loads(referee("status m.toml --json").stdout) == {
        "file": "m.toml",
        "game": "standoff",
        "players": ["Ann", "Bob"],
        "absent": [],
        "seating": ["Ann", "Bob"],
        "entries": 3,
        "totals": [25, 3],
        "over": False,
        "abandoned": False,
        "winner": None,
        "brought_forward": None,
        "results": [{"winner": "Ann", "points": [25, 3]}],
        "table": {
            "to_move": "Bob",
            "face_up": [["AC", "7C"], ["4H", "3S"]],
            "blocked": "7C",
            "draw_pile": 42,
        },
        "error": None,
    }
    assert "3  allow Ann: swap 3S 7C" in referee("log m.toml --spoil").stdout


def test_status_draws_the_table(referee, match):
    match(f"{DEAL}; x 3S 7C")
    drawn = referee("status m.toml").stdout
    for part in "│ A♣  │ ║ 7♣  ║ │░░░░░│", "7♣ is blocked", "> Bob", "Ann 0 · Bob 0", "f DOWN UP":
        assert part in drawn


def test_a_round_is_drawn_as_laid_and_as_switched(referee, match):
    match(new="crossfire Ann Bob")
    words = " ".join(referee("enter m.toml kh 2c 5h").stdout.split())
    assert "As laid [K♥] [2♣] [5♥] Switched [5♥] [2♣] *K♥*" in words


def test_a_negative_score_is_no_option(referee, match):
    match(new="standoff Ann Bob --points cards")
    assert "Score: Ann 12, Bob -4." in referee("enter m.toml Ann: wins 12 -4").stdout
    assert "now Ann -1, Bob -4" in referee("amend m.toml 1 allow Ann: wins -1 -4").stdout


def test_a_refusal_is_located_and_changes_no_byte(referee, match):
    before = match(f"{DEAL}; discard 3S 7H").read_bytes()
    result = referee("enter m.toml x 4H 9D", exits=1)
    assert (result.stdout, result.stderr[:30]) == ("", "m.toml, entry 3: not-face-up: ")
    assert "card-conflict" in referee("fix m.toml 7H 4H", exits=1).stderr
    assert Path("m.toml").read_bytes() == before


def test_piped_entries_stop_at_the_first_refusal_and_keep_those_before(referee, match):
    match()
    piped = "\ufeffa wins\r\n\r\n  B WINS \r\nnote Zoë\r\ndd\r\na wins\r\n".encode()
    referee("enter m.toml", stdin=piped, exits=1)
    assert referee("log m.toml").stdout.endswith("2  Bob: wins\n    3  note Zoë\n")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_piped_entries_in_another_encoding_name_the_cause(referee, match, encoding):
    match()
    assert "UTF-8" in referee("enter m.toml", stdin="note Zoë".encode(encoding), exits=1).stderr


def test_check_goes_on_after_a_bad_file(referee, match):
    match()
    Path("unsound.toml").write_text(UNSOUND)
    files = "missing.toml unsound.toml m.toml"
    errors = [
        json.loads(line)["error"]
        for line in referee(f"check {files} --json", exits=1).stdout.splitlines()
    ]
    assert [error and (error["code"], error["entry"]) for error in errors] == [
        ("bad-file", None),
        ("blocked-card", 3),
        None,
    ]
    assert len(referee(f"check {files}", exits=1).stdout.splitlines()) == 3


@pytest.mark.parametrize("command", ["status", "log", "review", "export --format csv"])
def test_reading_an_unsound_file_shows_the_sound_part_and_exits_1(referee, command):
    Path("m.toml").write_text(UNSOUND)
    result = referee(f"{command} m.toml", exits=1)
    assert result.stdout
    assert "entry 3: blocked-card" in result.stderr


def test_corrections_report_a_change_in_the_score(referee, match):
    match(ANN_WINS)
    assert "was Ann 1, Bob 0; now Ann 0, Bob 1" in referee("fix m.toml 9c 9d").stdout
    assert "unchanged" in referee("amend m.toml 1 --insert note hello").stdout
    assert "unchanged" in referee("amend m.toml 1 --delete").stdout
    assert "Ann 0, Robert 1" in referee("rename m.toml b Robert").stdout
    assert "Robert wins the match" in referee("extend m.toml --hands 1").stdout


def test_a_correction_reports_a_change_in_the_rounds_won(referee, match):
    match("KH 2C 5S; 9H 4C 8D", "crossfire Ann Bob")
    assert "Rounds won were Ann 2, Bob 0; now Ann 1, Bob 1." in referee("fix m.toml 8d ad").stdout


def test_a_rematch_keeps_the_settings_but_for_those_given(referee, match):
    match("a wins 12 2", "standoff Ann Bob --points cards --target 9 --pack sixty --no-ace-low")
    described = "Stand Off, {} by card values, pack sixty, aces high only"
    assert described.format("first to 9") in referee("new b.toml --like m.toml").stdout
    assert described.format("5 hands") in referee("new c.toml --like m.toml --hands 5").stdout
    assert json.loads(referee("status b.toml --json").stdout)["entries"] == 0


@pytest.mark.parametrize(
    ("command", "exits"),
    [
        ("new n.toml", 2),
        ("new n.toml standoff Ann ann", 2),
        ("new n.toml standoff Ann Bob --like m.toml", 2),
        ("new n.toml standoff Ann Bob --no-refill", 2),
        ("new n.toml standoff Ann Bob --pack nothing", 2),
        ("new n.toml standoff Ann Bob --pack m.toml", 2),
        ("new n.toml crossfire Ann Bob --pack standard", 2),
        ("amend m.toml 1", 2),
        ("amend m.toml 9 --delete", 2),
        ("extend m.toml", 2),
        ("review m.toml --hand 2", 2),
        ("export m.toml", 2),
        ("rules bridge", 2),
        ("status .", 2),
        ("score 2h 3h 4h 5h 6h --jokers", 2),
        ("score 2h 3h 4h 5h", 1),
        ("score 2h 3h 4h 5h 5h", 1),
        ("round 2h 3h 1h", 1),
        ("redo m.toml", 1),
    ],
)
def test_exit_statuses(referee, match, command, exits):
    match("a wins")
    assert referee(command, exits=exits).stderr
    assert not Path("n.toml").exists()


def test_score_round_and_rules_need_no_file(referee):
    assert "25 points" in referee("score th jh qh kh ah --declared").stdout
    assert json.loads(referee("score ah 2h 3h 4h 5h --no-ace-low --json").stdout)["points"] == 12
    assert (
        referee("round 5c ac kh --json").stdout == '{"switched": ["AC", "5C", "KH"], "winner": 1}\n'
    )
    assert "Player 1 wins" in referee("round 5c ac kh").stdout
    assert "C. Scott Davis and Mark Davis" in referee("rules 'Stand Off'").stdout


def test_review_steps_through_a_hand_with_all_seen_cards_shown(referee, match):
    match(f"{DEAL}; f AC 9D; note hm; a ! AC 2C 5C")
    steps = referee("review m.toml --hand 1").stdout
    assert "2  Ann turned A♣ down and 9♦ up.\n  Ann  [9♦] [3♠] (A♣) (░░░) (░░░)" in steps
    (hand,) = json.loads(referee("review m.toml --json").stdout)["hands"]
    assert hand["declare"] == {"player": "Ann", "verdict": "slip", "chance": 0}


def test_review_steps_through_each_round_once(referee, match):
    match("KH 2C 5H; 5D 3C KS; end", "crossfire Ann Bob")
    steps = referee("review m.toml --hand 1").stdout
    assert steps.count("As laid") == steps.count("Bob wins the round") == 2
    assert "3  The game is stopped early.\nBob wins the game with 2 rounds of 2." in steps


@pytest.mark.parametrize("command", ["status", "review", "stats", "log", "export --format csv"])
@pytest.mark.parametrize(
    "setting", ["PYTHONIOENCODING=cp1252", "PYTHONIOENCODING=ascii", "LC_ALL=C"]
)
def test_any_output_encoding(command, setting):
    environment = os.environ | dict([setting.split("=")]) | {"PYTHONCOERCECLOCALE": "0"}
    arguments = [*PROGRAM, *command.split(), SAMPLES / "standoff-target.toml"]
    run = subprocess.run(arguments, capture_output=True, env=environment)
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"Ann" in run.stdout


def test_a_suit_that_the_encoding_lacks_is_written_as_its_letter(referee):
    pack = referee("packs standard").stdout.replace("♠", "★")
    Path("p.toml").write_text(pack, encoding="utf-8")
    command = [*PROGRAM, *["score", "as", "2h", "3h", "4h", "5h", "--pack", "p.toml"]]
    drawn = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert b"| AS  | | 2H  |" in drawn


@pytest.mark.parametrize("command", ["log", "stats", "export --format json"])
def test_a_closed_pipe_makes_no_noise(command):
    reader, writer = os.pipe()
    os.close(reader)
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    arguments = [*PROGRAM, *command.split(), SAMPLES / "standoff-hands.toml"]
    run = subprocess.run(arguments, stdout=writer, stderr=subprocess.PIPE, env=environment)
    os.close(writer)
    assert (run.returncode, run.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("re", "redo rename review"),
        ("enter m.toml fl", "flip"),
        ("enter m.toml flip ", "4H 7C 9D 3S"),
        ("fix m.toml ", "4H 7C 9D 3S Ann Bob"),
        ("rename m.toml b", "bob"),
        ("score 10", "10S 10H 10D 10C"),
        ("new n.toml c", "crossfire"),
        ("status m", "m"),
    ],
)
def test_shell_completion(match, typed, offered):
    match(f"{DEAL}; f AC 9D")
    request = {
        "_REFEREE_COMPLETE": "bash_complete",
        "COMP_WORDS": f"referee {typed}",
        "COMP_CWORD": str(len(typed.split(" "))),
    }
    answer = subprocess.check_output(PROGRAM, env=os.environ | request, text=True)
    assert [line.split(",")[1] for line in answer.split()] == offered.split()


@pytest.mark.parametrize(("shell", "offered"), [("bash", "'Mary Ann'"), ("zsh", "\nMary Ann\n")])
def test_a_name_of_two_words_is_completed_as_one_argument(match, shell, offered):
    match(new="standoff 'Mary Ann' Bob", name="~/m.toml")
    request = {"COMP_WORDS": "referee rename ~/m.toml Ma", "COMP_CWORD": "3"}
    environment = os.environ | request | {"_REFEREE_COMPLETE": f"{shell}_complete"}
    assert offered in subprocess.check_output(PROGRAM, env=environment, text=True)


@pytest.mark.parametrize("command", ["--help", "-h", "help"])
def test_the_help_groups_the_commands_and_cuts_no_summary(referee, command):
    shown = referee(command).stdout
    assert all(f"\n{group}:\n" in shown for group in ("At the table", "Mending", "Afterwards"))
    assert "..." not in shown.partition("Options:")[2]


@pytest.mark.parametrize("name", ["fix", "stats"])
def test_help_for_one_command(referee, name):
    asked = f"help {name}", f"{name} -h", f"{name} --help"
    assert len({referee(command).stdout for command in asked}) == 1
    assert "status" in referee("help staus", exits=2).stderr


def test_a_note_may_hold_what_looks_like_the_short_help_option(referee, match):
    match()
    referee("enter m.toml note close -ish -h")
    assert "note close -ish -h" in referee("log m.toml").stdout
