"""A workbook is read as the club keeps it."""

import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from referee.base import limits

ROWS = [["Date", "Winner", "Score", "Loser", "Score"], [datetime(2026, 4, 3), "Ann", 5.0, "Bob", 3]]


def save(**tabs):
    book = openpyxl.Workbook()
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("club.xlsx")


def test_the_only_filled_tab_is_read_with_its_own_dates(referee):
    save(Spring=ROWS)
    assert referee("list club.xlsx").output == (
        "2026-04-03  club.xlsx:2  Stand Off: Ann 5, Bob 3. Ann won.\n"
    )


def test_of_several_tabs_those_named_are_read(referee):
    save(Spring=ROWS, Autumn=ROWS, Members=[["Ann"]])
    assert '"Members". Say which to read with --tab' in referee("list club.xlsx", exits=2).stderr
    assert 'no tab "Winter"' in referee("list club.xlsx --tab Winter", exits=2).stderr
    assert referee("list club.xlsx --tab spring --tab Autumn").stdout.count("Ann won") == 2


def test_a_formula_with_no_saved_value_is_named(referee):
    save(Spring=[*ROWS, [None, "Cy", "=2+3", "Di", 1]])
    assert "formula in C3" in referee("list club.xlsx", exits=2).stderr


@pytest.mark.parametrize("kept", [0, 100, -30])
def test_a_damaged_workbook_is_refused(referee, kept):
    save(Spring=ROWS)
    Path("club.xlsx").write_bytes(Path("club.xlsx").read_bytes()[:kept])
    assert "damaged, has a password" in referee("list club.xlsx", exits=2).stderr


def test_an_oversized_workbook_is_refused_unread(referee):
    with zipfile.ZipFile("club.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(limits.WORKBOOK_BYTES + 1))
    assert "limit of 32 MB" in referee("list club.xlsx", exits=2).stderr
