"""An export never costs what somebody typed into the file that it replaces."""

from pathlib import Path

import pytest

from tests.helpers import at_a_terminal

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
