"""A season's file that an earlier release saved gives the standings that it gave then."""

import json
import shutil
from pathlib import Path

import pytest

from tests.helpers import ROOT
from tests.sheets.test_questions import saved_at_a_terminal


@pytest.fixture(autouse=True)
def frozen_seasons(referee):
    shutil.copytree(ROOT / "tests" / "frozen" / "seasons", ".", dirs_exist_ok=True)


@pytest.mark.parametrize("release", ["2.0.0", "3.0.0"])
def test_the_standings_are_the_same_even_after_a_script_saves_it_again(referee, release):
    then = json.loads(Path(f"stats-of-{release}.json").read_text("utf-8"))
    for option in "", f"--save saved-by-{release}.toml", "":
        now = referee(f"stats saved-by-{release}.toml --json {option}")
        assert json.loads(now.stdout) == then
        assert '"Zork" and "Quib" may be players' in now.stderr


def test_an_old_answer_still_holds_when_a_player_is_added(referee):
    Path("asked.csv").write_text("Date,Ann,Bob,Cy,Tea\n2026-05-07,5,3,1,9")
    assert "Ann 5, Bob 3, Cy 1. Ann won." in referee("list saved-by-3.0.0.toml").stdout


def test_saving_it_at_a_terminal_asks_what_it_took_on_trust(referee):
    shutil.copy("saved-by-3.0.0.toml", "club.toml")
    asked = saved_at_a_terminal(referee, "club.toml", "2\n1\n")
    again = referee("stats club.toml --json")
    assert ("Quib" in again.stdout, again.stdout, again.stderr) == (False, asked.stdout, "")
