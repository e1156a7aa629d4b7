"""What real workbooks hold besides their cells. XlsxWriter writes these much as Excel does."""

from contextlib import contextmanager
from datetime import datetime

import pytest
import xlsxwriter

from tests.sheets.reading import listed
from tests.sheets.test_workbook import rewrite

ROWS = [["Home", "Score", "Away", "Score", "Off"], ["Ann", 5, "Bob", 3], ["Cy", 5, "Di", 1, "x"]]
FIRST, BOTH = "Ann 5 Bob 3", "Ann 5 Bob 3; Cy 5 Di 1"
STRUCK = {"font_strikeout": True}


@contextmanager
def workbook(rows=ROWS, **options):
    with xlsxwriter.Workbook("club.xlsx", options) as book:
        tab = book.add_worksheet("Results")
        for number, row in enumerate(rows):
            tab.write_row(number, 0, row)
        yield book, tab


def test_only_the_sheets_data_holds_cells(referee):
    with workbook() as (book, tab):
        tab.add_sparkline("G2", {"range": "Results!B2:D2"})
        tab.conditional_format("B2:B9", {"type": "data_bar", "data_bar_2010": True})
        tab.autofilter("A1:E3"), tab.print_area("A1:E3"), tab.write_comment("A2", "Captain")
        tab.write_blank("D4", None, book.add_format({"bold": True}))
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "=Results!$B$2:$B$3"})
        book.add_chartsheet("Chart").set_chart(chart)
    drop_down = "<ext><dataValidation><f>Members!A2:A5</f></dataValidation><strike/></ext>"
    rewrite("</extLst></worksheet>", f"{drop_down}</extLst></worksheet>")
    # LibreOffice writes this for a filter that was cleared.
    cleared = '<filterColumn colId="1"><customFilters><customFilter operator="**none**" val=""/>'
    rewrite(
        '(<autoFilter ref="A1:E3")/>', rf"\1>{cleared}</customFilters></filterColumn></autoFilter>"
    )
    assert listed(referee, "club.xlsx")[::2] == (BOTH, "")


def test_hidden_rows_count(referee):
    with workbook() as (_, tab):
        tab.set_row(2, options={"hidden": True})
    assert listed(referee, "club.xlsx")[0] == BOTH


def test_a_cell_without_a_coordinate_follows_the_one_before(referee):
    with workbook([[None, *row] for row in ROWS]) as (_, tab):
        tab.write_formula("C3", "=2+3", value="")
    rewrite('<c r="C3"( t="str")?', "<c")
    assert "formula in C3" in listed(referee, "club.xlsx", exits=2)[2]


def test_all_cells_of_an_array_formula_are_formulas(referee):
    rows = [[*ROWS[0][:4], "Winner"], [*ROWS[1]], ["Cy", None, "Di"]]
    with workbook(rows) as (_, tab):
        tab.write_array_formula("E2:E3", "{=IF(B2:B3>D2:D3,A2:A3,C2:C3)}", value="Ann")
        tab.write("E3", "Di")
    assert listed(referee, "club.xlsx")[0] == FIRST


@pytest.mark.parametrize(
    ("merged", "second_row", "matches"),
    [
        ("ABCD", {"E3": "and long"}, FIRST),
        ("ABCD", {"E3": "void"}, ""),
        ("AC", {"B3": 2, "D3": 5}, "Ann 5 Bob 3; Ann 2 Bob 5"),
    ],
)
def test_a_match_that_is_two_rows_high_counts_once(referee, merged, second_row, matches):
    with workbook([[*ROWS[0][:4], "Notes"], ROWS[1]]) as (_, tab):
        for letter in merged:
            tab.merge_range(f"{letter}2:{letter}3", ROWS[1]["ABCD".index(letter)])
        for cell, value in second_row.items():
            tab.write(cell, value)
    assert listed(referee, "club.xlsx")[0] == matches


@pytest.mark.parametrize("words", [("Sheet", "Table"), ("Blatt", "Tabelle")])
def test_the_summary_that_numbers_adds_is_passed_over(referee, words):
    sheet, table = (f"{word} 1" for word in words)
    summary = [
        ["This document was exported from Numbers."],
        [sheet],
        ["", table, f"{sheet} - {table}"],
    ]
    with workbook(summary) as (book, _):
        results = book.add_worksheet(f"{sheet} - {table}")
        for number, row in enumerate(ROWS):
            results.write_row(number, 0, row)
    assert listed(referee, "club.xlsx --tab '*'")[::2] == (BOTH, "")


@pytest.mark.parametrize(
    ("cells", "formula", "matches"),
    [
        ("A2:E9", '=$E2="X"', FIRST),
        ("A1:E9", '=$E1<>""', FIRST),
        ("A2:C9", '=$E2=""', "Cy 5 Di 1"),
        ("A2:E9", '=ISNUMBER(SEARCH("void",$E2))', BOTH),
        ("C2:C9", "=$D2<$B2", BOTH),
        ("A2:E9", "=A2=IF($B2<$D2,$A2,$C2)", BOTH),
        ("A2:E9", "=LEN($E2)>0", None),
    ],
)
def test_a_conditional_format_that_strikes_a_match(referee, cells, formula, matches):
    with workbook() as (book, tab):
        bold, struck = book.add_format({"bold": True}), book.add_format(STRUCK)
        tab.conditional_format("A2:E9", {"type": "formula", "criteria": "=$B2>4", "format": bold})
        tab.conditional_format(cells, {"type": "formula", "criteria": formula, "format": struck})
    found, _, said = listed(referee, "club.xlsx", exits=0 if matches else 2)
    assert (found, "conditional format" in said) == (matches or "", not matches)


def test_a_conditional_format_that_looks_at_another_tab_is_refused(referee):
    with workbook():
        pass
    rule = '<cfRule type="expression"><f>Off!$A2="x"</f><dxf><font><strike/></font></dxf></cfRule>'
    formats = (
        f'<conditionalFormatting xmlns="x14">{rule}<sqref>A2:E9</sqref></conditionalFormatting>'
    )
    rewrite("</worksheet>", f"<extLst><ext>{formats}</ext></extLst></worksheet>")
    assert "conditional format" in listed(referee, "club.xlsx", exits=2)[2]


@pytest.mark.parametrize(
    ("shown", "matches"),
    [("m-d", FIRST), (r"d\-m;@", "Ann 3 Bob 5"), ("d-mmm", ""), ("mm-dd", "")],
)
def test_a_score_that_was_made_a_date_is_read_as_it_looks(referee, shown, matches):
    with workbook([["Date", "Home", "Away", "Score"], [None, "Ann", "Bob"]]) as (book, tab):
        for cell in "A2", "D2":
            tab.write(cell, datetime(2026, 5, 3), book.add_format({"num_format": shown}))
    found, days, _ = listed(referee, "club.xlsx", exits=0 if matches else 2)
    assert (found, days) == (matches, ["2026-05-03"] * bool(matches))


@pytest.mark.parametrize("is_inline", [False, True])
@pytest.mark.parametrize("is_the_cell_struck", [False, True])
def test_a_struck_name_gives_way_to_its_replacement(referee, is_inline, is_the_cell_struck):
    with workbook(ROWS[:2], constant_memory=is_inline) as (book, tab):
        struck, plain = book.add_format(STRUCK), book.add_format({"bold": True})
        parts = ["Ed", plain, " Cy", struck] if is_the_cell_struck else [struck, "Ed", " Cy"]
        tab.write_rich_string("A3", *parts)
        tab.write_row("B3", ROWS[2][1:4])
    assert listed(referee, "club.xlsx")[0] == BOTH


def test_a_formula_may_be_0_among_others_that_have_values(referee):
    with workbook(ROWS[:2]) as (_, tab):
        tab.write_formula("B2", "=2+3", value=5), tab.write_formula("D2", "=1-1", value=0)
    assert listed(referee, "club.xlsx")[0] == "Ann 5 Bob 0"


def test_a_line_break_at_the_end_of_a_name_is_no_part_of_it(referee):
    with workbook([*ROWS[:2], ["Ann\r", 5, "Bob\r\n", 1]]):
        pass
    assert listed(referee, "club.xlsx")[0] == "Ann 5 Bob 3; Ann 5 Bob 1"
