"""`--save` makes the weekly job one short command."""

import os
from pathlib import Path

import openpyxl
import pytest

SHEET = "When,A,B,X,Y\n2026-03-14,Ann,Bobby,5,3\n2026-03-21,Bob,Ann,5,1\n2025-01-01,Cy,Ann,5,0"
OPTIONS = "--columns date,player,player,score,score --alias Bobby=Bob --since 2026-01-01"


@pytest.fixture
def club(referee):
    Path("club").mkdir()
    Path("club/r.csv").write_text(SHEET)
    referee(f"stats club/r.csv {OPTIONS} --title 'Friday Club' --save club/club.toml")
    return "club/club.toml"


def test_the_file_stands_for_its_paths_and_options_wherever_its_folder_goes(referee, club):
    expected = referee(f"export club/r.csv {OPTIONS} --title 'Friday Club' --format html").stdout
    Path("club").rename("moved")
    assert referee("export moved/club.toml --format html").stdout == expected
    assert referee("list moved/club.toml").stdout.count("\n") == 2
    assert referee("list moved/club.toml --since 2020-01-01").stdout.count("\n") == 3
    assert "Bobby" not in referee("export moved/club.toml --format csv").stdout


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("since", "sinse", '"sinse"'),
        ("r.csv", "gone.csv", "gone.csv"),
        ("title", "rank_by", "wins"),
    ],
)
def test_a_wrong_key_or_a_missing_sheet_is_named(referee, club, old, new, named):
    Path(club).write_text(Path(club).read_text().replace(old, new))
    assert named in referee(f"export {club} -o table.html", exits=2).stderr
    assert not Path("table.html").exists()


def test_it_replaces_only_a_seasons_file(referee, club, match):
    for path in match("a wins"), Path("club/r.csv"):
        before = path.read_bytes()
        assert (
            "never overwritten" in referee(f"stats {club} --save {path.as_posix()}", exits=2).stderr
        )
        assert path.read_bytes() == before
    referee(f"stats {club} --rank-by rating --save {club}")
    assert "Ranked by rating" in referee(f"stats {club}").stdout


def test_no_table_is_made_without_a_sheet_that_could_not_be_read(referee, club, match):
    match("a wins; finish")
    referee("export m.toml club/r.csv -o table.html --save new.toml", exits=2)
    assert not Path("table.html").exists()
    assert not Path("new.toml").exists()


@pytest.mark.parametrize(
    ("edit", "arguments", "is_kept"),
    [
        ("", "club/d.csv", True),
        ("", "club/club.toml --title Other", True),
        ("# Ask Bob about Easter.\n", "club/club.toml --rank-by rating", True),
        ("unknown = 1\n", "club/d.csv", True),
        ("", "club/club.toml", False),
        ("", "club/club.toml m.toml --alias Cy=Di --rank-by rating", False),
    ],
)
def test_a_season_that_would_lose_anything_is_first_copied(
    referee, match, club, edit, arguments, is_kept
):
    match("a wins")
    Path("club/d.csv").write_text("Date,Winner,Loser\n2026-05-05,Ann,Bob")
    Path(club).write_bytes(before := Path(club).read_bytes() + edit.encode())
    said = referee(f"stats {arguments} --save {club}").stderr
    assert [copy.read_bytes() for copy in Path("club").glob("*kept*")] == [before] * is_kept
    assert ("club-kept-1.toml" in said) == is_kept


def test_it_refuses_a_read_only_file_and_the_name_of_the_export(referee, club):
    before = Path(club).read_bytes()
    Path(club).chmod(0o444)
    assert "read-only" in referee(f"stats {club} --title New --save {club}", exits=2).stderr
    assert Path(club).read_bytes() == before
    assert "-o" in referee(f"export {club} -o x.html --save ./x.html", exits=2).stderr
    assert not Path("x.html").exists()


def test_a_path_that_is_not_there_is_not_saved(referee, club):
    before = Path(club).read_bytes()
    assert "not saved" in referee(f"stats {club} gone.toml --save {club}", exits=2).stderr
    assert Path(club).read_bytes() == before


def test_a_sheet_on_another_drive_is_saved_with_its_full_path(referee, club, monkeypatch):
    def on_another_drive(path, start):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", on_another_drive)
        referee(f"stats {club} --save other.toml")
    assert Path("club/r.csv").resolve().as_posix() in Path("other.toml").read_text("utf-8")
    assert referee("list other.toml").stdout.count("\n") == 2


def test_the_file_that_excel_keeps_beside_an_open_workbook_is_passed_over(referee):
    book = openpyxl.Workbook()
    for row in ("Winner", "Loser"), ("Ann", "Bob"):
        book.active.append(row)
    book.save("club.xlsx")
    Path("~$club.xlsx").write_bytes(b"\x03Ann")
    assert "Ann" in referee("export *.xlsx --format text --save club.toml").stdout
    assert "~$" not in Path("club.toml").read_text()
