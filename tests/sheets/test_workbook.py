"""A workbook is read as the club keeps it."""

import json
import re
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font
from openpyxl.xml.constants import SHEET_MAIN_NS

from referee.base import limits
from tests.sheets.reading import listed

ROWS = [["Date", "Winner", "Score", "Loser", "Score"], [datetime(2026, 4, 3), "Ann", 5.0, "Bob", 3]]


MATCHES = [["Home", "Score", "Away", "Score", "Notes"], *(["Ann", 5, "Bob", n] for n in range(4))]
ALL_FOUR = "; ".join(f"Ann 5 Bob {n}" for n in range(4))
STRUCK = Font(strike=True)
NO_RESULTS = {
    "Standings": [["Pos", "Player", "P", "W", "L"], [1, "Ann", 4, "=1+3", 0], [2, "Bob", 4, 0, 4]],
    "Members": [["First name", "Surname", "Phone"], ["Ann", "Lee", "555-1234"], ["Bob", "Orr"]],
    "Fees": [["Date", "Name", "Amount"], *[[datetime(2026, 4, 3), "Ann", 2]] * 2],
    "Fixtures": [["Home", "Away", "Home score", "Away score"], ["Ann", "Bob"]],
    "Lists": [["Ann"], ["Bob"]],
    "Read me": [["Type each match under Results."], ["First to 5 hands wins."]],
}


def save(change=lambda book: None, **tabs):
    book = openpyxl.Workbook()
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save("club.xlsx")


def rewrite(old, new):
    """Changes the workbook's XML, to make what openpyxl cannot write."""
    with zipfile.ZipFile("club.xlsx") as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert any(re.search(old, text) for text in parts.values())
    with zipfile.ZipFile("club.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, re.sub(old, new, text))


def give_formulas(value):
    """Gives every formula this saved value, as a spreadsheet would."""
    kind = "str" if isinstance(value, str) else "n"
    rewrite(
        r'<c (r="\w+")><f>(.*?)</f><v ?/?>(?:</v>)?', rf'<c \1 t="{kind}"><f>\2</f><v>{value}</v>'
    )


def strike(*ranges):
    def change(book):
        for cell in (cell for each in ranges for row in book["Spring"][each] for cell in row):
            cell.font = STRUCK

    return change


def test_the_only_filled_tab_is_read_with_its_own_dates(referee):
    save(Spring=ROWS)
    assert referee("list club.xlsx").output == (
        "2026-04-03  club.xlsx:2  Stand Off: Ann 5, Bob 3. Ann won.\n"
    )


def test_tabs_without_results_are_passed_over(referee):
    def hide_and_filter(book):
        book["Lists"].sheet_state = "hidden"
        book["Results"].auto_filter.ref = "A1:E5"
        book["Results"].auto_filter.add_filter_column(0, ["Ann"])

    save(hide_and_filter, **NO_RESULTS, Results=MATCHES)
    assert listed(referee, "club.xlsx")[::2] == (ALL_FOUR, "")
    assert listed(referee, "club.xlsx --tab *")[::2] == (ALL_FOUR, "")


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [["Heim", "Gast", "Tore", "Gegentore"], ["Ann", "Bob", 5, 3]],
        [["Match", "Player", "Hands"], [1, "Ann", 5], [1, "Bob", 3], [2, "Ann", 1], [2, "Cy", 5]],
        [[None, "Ann", "Bob"], ["Ann", None, 5], ["Bob", 3]],
        [["Remember the keys."], ["Ann beat Bob 5-3"], ["Buy milk."]],
    ],
    ids=["plain", "uncertain", "a row for each player", "cross-table", "jottings"],
)
def test_a_tab_that_may_hold_results_is_never_passed_over(referee, rows):
    save(lambda book: setattr(book["Old"], "sheet_state", "hidden"), Spring=MATCHES, Old=rows)
    assert '"Spring" and "Old". Say which' in listed(referee, "club.xlsx", exits=2)[2]
    matches, _, notice = listed(referee, "club.xlsx --tab spring")
    assert (matches, 'tab "Old" may hold results' in notice) == (ALL_FOUR, True)


def test_tabs_are_chosen_by_name_or_by_pattern(referee):
    one, two, cup = ([ROWS[0], [f"2026-05-0{day}", *ROWS[1][1:]]] for day in (1, 2, 3))
    save(**{"Week 1": one, "Week 2": two, "Weekly fees": NO_RESULTS["Fees"], "Cup": cup})
    assert 'no tab "Winter"' in referee("list club.xlsx --tab Winter", exits=2).stderr
    assert referee("list club.xlsx --tab 'week 1' --tab Cup").stdout.count("Ann won") == 2
    assert referee("list club.xlsx --tab week*").stdout.count("Ann won") == 2
    assert "lists names" in referee("list club.xlsx --tab 'Weekly fees'", exits=2).stderr


def test_a_saved_season_names_the_tab_that_has_been_filled_since(referee):
    save(One=ROWS, Two=ROWS, Three=ROWS[:1])
    assert "Three" not in referee("stats club.xlsx --tab One --tab Two --save club.toml").stderr
    save(One=ROWS, Two=ROWS, Three=ROWS)
    assert '"Three" may hold results' in referee("stats club.toml").stderr


@pytest.mark.parametrize(
    ("ranges", "exits", "counted", "said"),
    [
        (["A3:E3"], 0, 3, "No match in row 3: struck through."),
        (["A3:D4"], 0, 2, "No match in rows 3 and 4: struck through."),
        (["E2:E5"], 0, 4, ""),
        (["B3:B3"], 2, 3, "Only some of its names and scores"),
        (["A2:D4"], 2, 0, "just ticked off"),
    ],
)
def test_rows_that_are_struck_through(referee, ranges, exits, counted, said):
    save(strike(*ranges), Spring=[MATCHES[0], *([*row, "fun"] for row in MATCHES[1:])])
    matches, _, notice = listed(referee, "club.xlsx", exits)
    assert (matches.count("Ann"), said in notice) == (counted, True)


def test_a_name_that_is_struck_through_within_a_cell_is_no_part_of_a_name(referee):
    runs = '<r><rPr><strike/></rPr><t>Cy</t></r><r><t xml:space="preserve"> Bob</t></r>'
    save(Spring=[*MATCHES[:2], ["Ann", 5, "CORRECTED", 1]])
    rewrite("<t>CORRECTED</t>", runs)
    assert listed(referee, "club.xlsx")[0] == "Ann 5 Bob 0; Ann 5 Bob 1"
    # Spreadsheets keep their texts in a part of their own.
    rewrite(f't="inlineStr"><is>{runs}</is>', 't="s"><v>0</v>')
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    rewrite("</Types>", f'<Override PartName="/xl/texts.xml" ContentType="{kind}"/></Types>')
    with zipfile.ZipFile("club.xlsx", "a") as archive:
        archive.writestr("xl/texts.xml", f'<sst xmlns="{SHEET_MAIN_NS}"><si>{runs}</si></sst>')
    assert listed(referee, "club.xlsx")[0] == "Ann 5 Bob 0; Ann 5 Bob 1"


@pytest.mark.parametrize(
    ("merged", "games"),
    [
        ("A2:A5", ["standoff"] * 4),
        ("E2:E4", ["crossfire"] * 3 + ["standoff"]),
        ("F2:F4", ["standoff"]),
    ],
)
def test_a_merged_cell_holds_for_all_of_its_rows(referee, merged, games):
    def merge(book):
        book["Spring"]["E1"] = "Game"
        book["Spring"][merged[:2]] = {"A": "Ann", "E": "Crossfire", "F": "void"}[merged[0]]
        book["Spring"].merge_cells(merged)

    save(merge, Spring=MATCHES)
    lines = referee("list club.xlsx --json").stdout.splitlines()
    assert [json.loads(line)["game"] for line in lines[::-1]] == games


def test_headings_may_be_merged_across_and_down(referee):
    def merge(book):
        for cells in "A1:A2", "B1:C1", "D1:E1":
            book["Spring"].merge_cells(cells)

    top = [["Date", "Home", None, "Away"], [None, "Name", "Hands", "Name", "Hands"]]
    save(merge, Spring=[*top, ROWS[1]])
    assert listed(referee, "club.xlsx") == ("Ann 5 Bob 3", ["2026-04-03"], "")


@pytest.mark.parametrize("shown", ["Draw", "Di"])
def test_a_formulas_winner_of_an_unplayed_fixture_is_no_result(referee, shown):
    headings = ["Home", "Score", "Away", "Score", "Winner"]
    formula = '=IF(B4>D4,A4,IF(B4<D4,C4,"Draw"))'
    rows = [
        ["Ann", 5, "Bob", 3, "Ann"],
        ["Ann", None, "Cy", None, "Draw"],
        ["Cy", None, "Di", None, formula],
    ]
    save(Spring=[headings, *rows])
    give_formulas(shown)
    assert listed(referee, "club.xlsx")[::2] == (
        "Ann 5 Bob 3; Ann Cy drew",
        "club.xlsx: No match in row 4: no result.\n",
    )


def test_errors_filled_down_past_the_last_match_are_ignored(referee):
    save(Spring=[*MATCHES, *[["#N/A", None, "#N/A", None, "#DIV/0!"]] * 20])
    assert listed(referee, "club.xlsx")[::2] == (ALL_FOUR, "")


@pytest.mark.parametrize("value", [None, 0])
def test_a_formula_with_no_saved_value_is_named(referee, value):
    save(Spring=[*ROWS, [None, "Cy", "=2+3", "Di", 1]])
    if value is not None:
        give_formulas(value)
    assert re.search("formula in C3.*recalculate", referee("list club.xlsx", exits=2).stderr)


def test_a_formula_that_a_spreadsheet_worked_out_may_be_0(referee):
    save(Spring=[*ROWS, [None, "Cy", 5, "Di", "=1-1"]])
    give_formulas(0), rewrite(' fullCalcOnLoad="1"', "")
    assert listed(referee, "club.xlsx")[0] == "Ann 5 Bob 3; Cy 5 Di 0"


def test_a_formula_with_no_value_does_no_harm_in_a_margin_or_a_total(referee):
    rows = [[*MATCHES[0][:4], "Margin"], *([*row, "=B2-D2"] for row in MATCHES[1:])]
    save(Spring=[*rows, ["Total", "=SUM(B2:B5)", None, "=SUM(D2:D5)"]])
    assert listed(referee, "club.xlsx")[0] == ALL_FOUR


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</row></sheetData>", "<c/>" * 20_000 + "</row></sheetData>", "limit of 500 columns"),
        ("</cellXfs>", "<xf/>" * 200_001 + "</cellXfs>", "limit of 200,000 styles"),
        ("</sheetData>", "</sheetData>" + "<si/>" * 200_001, "limit of 200,000 different texts"),
    ],
    ids=["wide", "styles", "texts"],
)
def test_a_workbook_past_a_limit_is_refused_before_it_is_loaded(
    referee, monkeypatch, old, new, cause
):
    save(Spring=ROWS)
    rewrite(old, new)
    monkeypatch.setattr(ExcelReader, "read_manifest", None)
    assert cause in referee("list club.xlsx", exits=2).stderr


@pytest.mark.parametrize("kept", [0, 100, -30])
def test_a_damaged_workbook_is_refused(referee, kept):
    save(Spring=ROWS)
    Path("club.xlsx").write_bytes(Path("club.xlsx").read_bytes()[:kept])
    assert "damaged, has a password" in referee("list club.xlsx", exits=2).stderr


def test_an_oversized_workbook_is_refused_unread(referee):
    with zipfile.ZipFile("club.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(limits.WORKBOOK_BYTES + 1))
    assert "limit of 32 MB" in referee("list club.xlsx", exits=2).stderr
