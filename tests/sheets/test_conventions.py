"""What holds for a whole sheet is settled once, by its good rows."""

import random

import pytest

from referee.sheets.grid.grid import Grid, rows_of
from referee.sheets.matches.conventions import settle
from referee.sheets.roles.finding import find_roles
from referee.sheets.rows.all_rows import read_rows
from referee.sheets.rows.outcomes import WrittenRow
from referee.sheets.table.table import table_in
from tests.sheets.reading import read

HOME_WINS = "Home,Away,Winner,Score,Notes|Ann,Bob,Ann,5-3|Bob,Cy,Bob,5-1|Cy,Ann,Cy,5-0"


def conventions(sheet):
    table = table_in(Grid(rows_of(row.split(",") for row in sheet.split("|"))))
    layout = find_roles(table, {}).layout
    rows = read_rows(table, layout, columns_are_given=False)
    return settle({n: row for n, row in rows if isinstance(row, WrittenRow)}, table, layout)


@pytest.mark.parametrize(
    ("sheet", "winner_first"),
    [
        (HOME_WINS, False),
        (f"{HOME_WINS}|Ann,Cy,Cy,5-2", False),
        (f"{HOME_WINS}|Ann,Cy,Cy,5-2|Ann,Bob,Bob,5-2", True),
        (f"{HOME_WINS}|Ann,Cy,Cy,5-2|Ann,Bob,Bob,5-2|Bob,Cy,Cy,2-5", False),
        (f"{HOME_WINS}|Ann,Cy,Cy,5-2|Bob,Bob,Bob,5-1", False),
        (f"{HOME_WINS}|Ann,Cy,Cy,5-2|Ann,Bob,Bob,5-2|Bob,Bob,Bob,1-5", True),
        (f"{HOME_WINS}|Ann,Cy,Cy,5-2|Ann,Bob,Bob,5-2,Ann won", False),
        ("Home,Away,Winner,Score (W-L)|Ann,Cy,Cy,5-2", True),
        ("Loser,Winner,Score|Ann,Cy,5-2", True),
    ],
)
def test_whether_the_winners_score_comes_first(sheet, winner_first):
    assert conventions(sheet).winner_first == winner_first


def test_a_bad_row_does_not_reverse_anothers_score(referee):
    matches, _, notice = read(referee, f"{HOME_WINS}|Ann,Cy,Cy,5-2|Bob,Bob,Bob,5-1", exits=2)
    assert (matches.count(";"), "r.csv:5" in notice, "r.csv:6" in notice) == (2, True, True)


@pytest.mark.parametrize(("note", "game"), [("", "crossfire"), ("Cy won", "standoff")])
def test_the_game_of_two_players_goes_by_most_good_rows(note, game):
    sheet = f"Ann,Bob,Cy,Notes|5,3,,|2,7,1,{note}|6,1,4,{note}"
    assert conventions(sheet).usual_kind[0] == game


@pytest.mark.parametrize(("note", "in_points"), [("", True), ("Bob won", False)])
def test_totals_are_points_if_a_good_row_says_so(note, in_points):
    assert bool(conventions(f"{HOME_WINS}|Ann,Bob,Ann,5--2,{note}").in_points) == in_points


@pytest.mark.parametrize(("note", "newest_first"), [("", True), ("Bob won", False)])
def test_the_order_of_time_goes_by_the_good_rows(note, newest_first):
    sheet = f"Date,Winner,Loser,Notes|2026-05-02,Ann,Bob,|,Ann,Bob,|2026-05-01,Ann,Bob,{note}"
    found = conventions(sheet)
    assert (found.newest_first, found.dates[3].written) == (newest_first, "2026-05-02")


BAD_ROWS = ["Bob,Bob,Bob,5-1", "Ann,Cy,Di,1-5", "Ann,Cy,Ann,2-5", "Ann,Cy,Cy,lots", "Ann,3,3,2-50"]


@pytest.mark.parametrize("seed", range(20))
def test_a_bad_row_never_changes_how_the_others_are_read(referee, seed):
    chooser = random.Random(seed)
    more = chooser.choices(["Ann,Cy,Cy,5-2", "Bob,Cy,Cy,2-5", "Cy,Bob,Cy,5-4"], k=2)
    sheet = "|".join([HOME_WINS, *more])
    with_a_bad_row = read(referee, f"{sheet}|{chooser.choice(BAD_ROWS)}", exits=2)[0]
    assert with_a_bad_row == read(referee, sheet, exits=None)[0]
