"""The dates of a sheet. One that cannot be told costs no result."""

from datetime import datetime

import pytest

from referee.session import dates
from tests.sheets.reading import listed, read


@pytest.fixture(autouse=True)
def in_2026(monkeypatch):
    monkeypatch.setattr(dates, "now", lambda: datetime(2026, 12, 1).astimezone())


def dated(referee, days, heading="Date"):
    rows = (f'"{day}",Ann,Bob,5-{number % 5}' for number, day in enumerate(days.split("; ")))
    return read(referee, "|".join([f"{heading},Winner,Loser,Score", *rows]))[1:]


@pytest.mark.parametrize(
    ("days", "starts"),
    [
        ("26-03-14; 26-03-21", "2026-03-14 2026-03-21"),
        ("14-03-26; 21-03-26", "2026-03-14 2026-03-21"),
        ("26/3/14; 26/3/21; 26/3/28", "2026-03-14 2026-03-21 2026-03-28"),
        ("14/03/98", "1998-03-14"),
        ("03.04.2026", "2026-04-03"),
        ("03.04.2026; 03.14.2026", "2026-03-04 2026-03-14"),
        ("14 Mar 2026 7:30 p.m.", "2026-03-14T19:30:00"),
        ("2026/03/14 7:30:00 PM EST", "2026-03-14T19:30:00"),
        ("14 Mar 2026 after tea", "2026-03-14"),
        ("14 Mar 2026; ; 21 Mar 2026; ", "2026-03-14 2026-03-14 2026-03-21 2026-03-21"),
    ],
)
@pytest.mark.parametrize("heading", ["Date", "When"])
def test_dates_that_can_be_told(referee, heading, days, starts):
    assert dated(referee, days, heading)[0] == starts.split()


@pytest.mark.parametrize(
    ("days", "why"),
    [
        ("03/04/2026; 05/04/2026", "no other date tells which"),
        ("14/03/2026; 03/15/2026", "dates of both kinds"),
        ("31/02/2026; 30 Feb 2026", "no such day"),
        ("14 March; 46095", "lacks its day, month or year"),
    ],
)
def test_a_row_counts_without_a_date_that_cannot_be_told(referee, days, why):
    starts, notice = dated(referee, days)
    assert (starts, notice.count(why)) == ([None, None], 1)
    assert "Rows 2 and 3: Counted, but undated." in notice
    assert f'"{days.split("; ")[0]}"' in notice


def test_a_date_holds_for_the_rows_below(referee):
    assert dated(referee, "14 Mar 2026; ") == (["2026-03-14"] * 2, "")
    sheet = "Winner,Loser|14 March 2026|Ann,Bob|Cy,Bob|21 March 2026|Bob,Ann"
    assert read(referee, sheet)[1] == ["2026-03-14", "2026-03-14", "2026-03-21"]


def test_undated_rows_of_an_export_stay_undated_but_a_date_holds_under_its_headings_too(referee):
    sheet = "Date,Game,Player 1,Score 1,Player 2,Score 2"
    sheet += "|,,Cy,5,Di,0|2026-03-14,,Ann,5,Bob,3|,,Ann,5,Bob,1"
    assert read(referee, sheet)[1] == [None, "2026-03-14", "2026-03-14"]
    referee("export r.csv --table results -o all.csv")
    assert listed(referee, "all.csv")[1] == [None, "2026-03-14", "2026-03-14"]


def test_a_day_that_was_chosen_comes_before_a_timestamp(referee):
    sheet = "Timestamp,Played on,Winner,Loser|3/15/2026 8:22:47,3/14/2026,Ann,Bob"
    assert read(referee, sheet)[1] == ["2026-03-14"]


def test_a_date_in_a_title_is_not_passed_over_in_silence(referee):
    starts, notice = read(referee, "Club night 14 March 2026|Winner,Loser|Ann,Bob|Cy,Bob")[1:]
    assert (starts, "undated" in notice) == ([None, None], True)
