import os
from pathlib import Path

import pytest

import referee as api
from referee.cli.live.table import LiveTable
from referee.storage.file import SessionFile
from tests.helpers import ANN_WINS, DEAL, cards_named, split, texts


def typing(lines):
    return "\n".join(line.strip() for line in lines.split(";")) + "\n"


@pytest.mark.parametrize(
    ("answers", "described", "players"),
    [
        ("; Ann Bob; ; ", "Stand Off, running tally", ("Ann", "Bob")),
        ("Stand Off; Mary Ann, Bob; cards; to 50", "first to 50 by card", ("Mary Ann", "Bob")),
        ("1; Ann and Bob; 1; Best of 3", "Stand Off, best of 3", ("Ann", "Bob")),
        ("c; A, B, C; 3", "Crossfire, 3 games", ("A", "B", "C")),
        ("bridge; 1; Ann; Ann Bob; 2; bo3; soon; 9 hands", "9 hands by card", ("Ann", "Bob")),
    ],
)
def test_a_match_is_set_up_by_asking(referee, answers, described, players):
    referee("play", stdin=typing(f"{answers}; ac 3s 4h 7c"))
    (file,) = Path().glob("*-20??-??-??.toml")
    session = SessionFile(file).read()
    assert (session.players, len(session.entries)) == (players, 1)
    assert described in session.settings.describe()


def test_leaving_during_the_questions_makes_no_file(referee):
    assert "No match was started" in referee("play", stdin="1\n").stdout
    referee("play mistyped.toml", stdin="a wins\n", exits=2)
    assert os.listdir() == []


def test_the_newest_unfinished_match_is_offered(referee, match):
    for age, name in enumerate(["bad", "over", "m", "older"]):
        file = match("a wins", f"standoff Ann Bob --hands {1 + (name != 'over')}", f"{name}.toml")
        if name == "bad":
            file.write_text("?")
        os.utime(file, (1000 - age, 1000 - age))
    assert "Resume m.toml" in referee("play", stdin=typing("; note back")).stdout
    assert texts()[-1] == "note back"
    referee("play", stdin=typing("n; 2; Cy Di; "))
    assert len(list(Path().glob("crossfire-*.toml"))) == 1


@pytest.mark.parametrize(
    ("lines", "entries"),
    [
        ("oops; a wins; quit; b wins", "Ann: wins"),
        ("a wins; b wins; u; u; redo", "Ann: wins"),
        (f"{DEAL}; f 4h 9d; log; allow", f"Bob: {DEAL}; allow Bob: flip 4H 9D"),
        (f"{DEAL}; f 9d 2d; allow", f"Bob: {DEAL}"),
        (f"{DEAL}; b dd; dd; allow", f"Bob: {DEAL}; Ann: discard down"),
        (f"{DEAL}; a !; 2c 5c; 2c5c9c", f"Bob: {DEAL}; Ann: declare 2C 5C 9C"),
        (f"{DEAL}; a !; u; 2c 5c 9c", f"Bob: {DEAL}"),
        (f"{DEAL}; a !; dd", f"Bob: {DEAL}; Ann: discard down"),
        (f"{DEAL}; a !; 2c 5c 9c tc jc; allow", f"Bob: {DEAL}; allow Ann: declare 2C 5C 9C 10C JC"),
        (f"{DEAL}; fix ac; fix acad", "Bob: deal AD 3S 4H 7C"),
        ("a wins; amend 1 b wins; amend 1 insert note hi; amend", "note hi; Bob: wins"),
        ("a wins; b wins; amend 1 --delete", "Bob: wins"),
        ("a; b; a; amend 2 delete; log; u", "Ann: wins; Bob: wins; Ann: wins"),
        ("a; b; amend 2 delete; u; u", "Ann: wins"),
        ("a; b; extend best of 5; u; u", "Ann: wins"),
        ("a; b; rename b Rob; undo", "Ann: wins; Bob: wins"),
        (f"a; {DEAL}; amend 1 b wins; allow", f"Bob: wins; allow Ann: {DEAL}"),
        (
            f"{ANN_WINS}; {DEAL}; fix 9c 9d hand 1; allow",
            f"Bob: deal AC 3C 4H 7S; Ann: declare 2C 5C 9D; allow Ann: {DEAL}",
        ),
        ("a wins; rename ann Mary Ann; rename mary ann Uma; u wins", "Uma: wins; Uma: wins"),
    ],
)
def test_lines_at_the_prompt(referee, match, lines, entries):
    match()
    referee("play m.toml", stdin=typing(lines), exits=None)
    assert texts() == split(entries)


def test_a_finished_match_can_be_extended_or_played_again(referee, match):
    match(ANN_WINS, "standoff Ann Bob --best-of 1")
    referee(
        "play m.toml", stdin=typing("b wins; extend best of 3; b wins; rematch; a wins"), exits=1
    )
    (rematch,) = Path().glob("standoff-*.toml")
    assert (api.status("m.toml")["totals"], api.status(rematch)["totals"]) == ([1, 1], [1, 0])


def test_a_change_from_outside_is_noticed_before_ruling(match):
    match(DEAL)
    table = LiveTable("m.toml")
    api.enter("m.toml", "dd")
    assert "changed from outside" in table.submit("f 4h 9d").said[0]
    assert texts()[1:] == ["Ann: discard down", "Bob: flip 4H 9D"]


def test_the_cards_are_drawn_only_on_request(referee, match):
    match(DEAL)
    assert cards_named(referee("play m.toml", stdin=typing("dd")).stdout) == set()
    assert cards_named(referee("play m.toml", stdin=typing("status")).stdout) == cards_named(DEAL)


def test_an_unsound_file_is_mended_one_fault_at_a_time(referee, match):
    file = match(f"{DEAL}; x 3s7c; allow x 4h7c; f ac 9d")
    file.write_text(file.read_text().replace("allow ", "").replace("9D", "11D"))
    said = referee(
        "play m.toml", stdin=typing("dd; amend 3 allow; fix 11d 10d; dd"), exits=1
    ).stderr
    assert "`amend 3 allow`" in said
    assert "Still to mend: entry 4: unknown-card" in said
    assert texts()[2:] == ["allow Bob: swap 4H 7C", "Ann: flip AC 10D", "Bob: discard down"]


def test_play_takes_a_folder_and_the_options_of_a_new_match(referee):
    os.mkdir("club")
    referee("play club --pack six-suit --by color", stdin=typing("Ann Bob; ; ; 2w 3r 4h 5s"))
    assert "Resume club" in referee("play club", stdin=typing("; dd")).stdout
    (file,) = Path("club").glob("*.toml")
    assert api.status(file)["table"]["draw_pile"] == 67
    assert "options already" in referee(["play", file, "--jokers"], exits=2).stderr
    assert "--by colour" in referee("play --jokers", exits=2).stderr


def test_play_goes_on_if_the_application_folder_cannot_be_written(referee, match, home):
    for name in "referee", "Library":
        (home / name).write_text("in the way")
    match()
    assert "Ann 1, Bob 0" in referee("play m.toml", stdin="a\n").stdout


def test_reports_at_the_prompt(referee, match):
    match(ANN_WINS)
    Path("m.html").write_text("somebody's page")
    said = referee(
        "play m.toml", stdin=typing("review; review 1; stats; export; export a.csv")
    ).stdout
    assert all(part in said for part in ("was a gamble", "2  Ann declared.", "Rating", "m-2.html"))
    assert (Path("m.html").read_text(), Path("a.csv").exists()) == ("somebody's page", True)


def test_a_command_is_not_taken_for_a_newcomers_name(referee, match):
    match("tie game; tie game", "crossfire Ann Bob")
    referee("play m.toml", stdin=typing("amend 2 insert Gran joins; amend 1 Tom: joins"))
    assert texts() == split("Tom: joins; Gran: joins; tie")


@pytest.mark.parametrize("is_typed", [True, False])
def test_the_answers_for_a_new_match_mean_the_same_piped_as_typed(referee, monkeypatch, is_typed):
    monkeypatch.setattr("referee.cli.terminal.stdin_is_terminal", lambda: is_typed)
    referee("play m.toml", stdin="1\nAnn, Bob.\n2\n50\n")
    assert "first to 50 by card values\nAnn 0 · Bob 0" in referee("status m.toml").stdout
