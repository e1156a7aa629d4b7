"""An export never costs what somebody typed into the file that it replaces."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.helpers import PROGRAM, at_a_terminal, unix_only

SHEET = "Home,Away,Score\nAnn,Bob,5-3\n"


def copies():
    return {path.name: path.read_text("utf-8-sig") for path in Path().glob("*kept*")}


def test_a_clubs_own_sheet_is_kept_and_the_reply_says_where(referee, match):
    match("a wins")
    Path("results.csv").write_text(SHEET)
    assert "results-kept-1.csv" in referee("export m.toml -o results.csv").stderr
    Path("results.csv").write_text(SHEET * 2)
    assert "results-kept-2.csv" in at_a_terminal("export results.csv")[1].said[-1]
    assert copies() == {"results-kept-1.csv": SHEET, "results-kept-2.csv": SHEET * 2}


@pytest.mark.parametrize("name", ["out.csv", "out.html", "out.txt", "out.json"])
def test_only_an_export_that_was_edited_is_kept(referee, match, name):
    match()
    Path(name).touch()
    for _ in range(2):
        referee("enter m.toml a wins")
        assert referee(f"export m.toml -o {name}").stderr == ""
    assert copies() == {}
    with open(name, "a") as file:
        file.write("Cy beat Di")
    referee(f"export m.toml -o {name}")
    assert [text[-10:] for text in copies().values()] == ["Cy beat Di"]


def test_no_copy_is_made_of_bytes_that_are_not_lost(referee, match):
    match("a wins")
    referee("export m.toml -o out.txt")
    Path("new.txt").write_bytes(Path("out.txt").read_bytes())
    referee("export m.toml -o new.txt")
    os.utime("out.txt", (0, 0))
    referee("enter m.toml b wins")
    referee("export m.toml -o out.txt")
    assert copies() == {}
    for _ in range(2):
        Path("out.txt").write_text(SHEET)
        referee("export m.toml -o out.txt")
    assert copies() == {"out-kept-1.txt": SHEET}


@unix_only
def test_standard_output_by_name_is_appended_to(match):
    match("a wins")
    Path("log.txt").write_text("Kept.\n")
    with open("log.txt", "a") as log:
        command = [*PROGRAM, "export", "m.toml", "--format", "text", "-o", "/dev/stdout"]
        subprocess.run(command, stdout=log, check=True)
    assert Path("log.txt").read_text().startswith("Kept.\nStand Off")
