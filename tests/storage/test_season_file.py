"""`--save` makes the weekly job one short command."""

from pathlib import Path

import pytest

SHEET = "When,A,B,X,Y\n2026-03-14,Ann,Bobby,5,3\n2026-03-21,Bob,Ann,5,1\n2025-01-01,Cy,Ann,5,0"
OPTIONS = "--columns date,player,player,score,score --alias Bobby=Bob --since 2026-01-01"


@pytest.fixture
def club(referee):
    Path("club").mkdir()
    Path("club/r.csv").write_text(SHEET)
    referee(f"stats club/r.csv {OPTIONS} --title 'Friday Club' --save club/club.toml")
    return Path("club/club.toml")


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
    club.write_text(club.read_text().replace(old, new))
    assert named in referee(f"export {club} -o table.html", exits=2).stderr
    assert not Path("table.html").exists()


def test_it_replaces_only_a_seasons_file(referee, club, match):
    for path in match("a wins"), Path("club/r.csv"):
        before = path.read_bytes()
        assert "never overwritten" in referee(f"stats {club} --save {path}", exits=2).stderr
        assert path.read_bytes() == before
    referee(f"stats {club} --rank-by rating --save {club}")
    assert "Ranked by rating" in referee(f"stats {club}").stdout


def test_no_table_is_made_without_a_sheet_that_could_not_be_read(referee, club, match):
    match("a wins; finish")
    referee("export m.toml club/r.csv -o table.html --save new.toml", exits=2)
    assert not Path("table.html").exists()
    assert not Path("new.toml").exists()
