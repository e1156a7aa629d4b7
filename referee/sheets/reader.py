"""Reads the sheets of a file, and asks about whatever is not certain."""

import os
from collections.abc import Mapping
from itertools import zip_longest

from referee.base.refusal import Refusal, bad_file
from referee.base.text import listed, quoted
from referee.core.players import name_key
from referee.sheets.grid.csv_file import read_csv
from referee.sheets.grid.grid import Grid
from referee.sheets.matches.sheet import Sheet, read_sheet
from referee.sheets.options import Answers, SheetOptions
from referee.sheets.roles import questions
from referee.sheets.roles.finding import find_roles, open_columns, why_no_result
from referee.sheets.roles.questions import Findings, Question
from referee.sheets.roles.roles import NO_ROLE, Layout, Role, Roles, read_layout
from referee.sheets.roles.shapes import Shape
from referee.sheets.table.table import Table, table_in


class SheetReader:
    """Reads CSV files and workbooks, asking questions if the options allow it.

    `answers` accumulates saved and new answers. `options_made` lists each new one as the option
    that it amounts to, such as ("r.csv", "--columns", "player,player,result"). `notices` name the
    tabs that were left out, and what an older season's file takes on trust.
    """

    def __init__(self, options: SheetOptions) -> None:
        self._options = options
        self._columns, self._tabs = dict(options.answers.columns), dict(options.answers.tabs)
        saved = options.answers.headings
        self._counts_as_before = saved is None
        self._headings = _headings_ruled_out(self._columns) if saved is None else dict(saved)
        self.answers = Answers(self._columns, self._tabs, None if saved is None else self._headings)
        self.options_made: list[tuple[str, str, str]] = []
        self.notices: list[str] = []

    def read(self, path: str) -> list[Sheet]:
        """Returns the sheet of a CSV file, or those of a workbook. May raise Refusal."""
        if path.lower().endswith((".csv", ".tsv")):
            return [self._read_grid(path, read_csv(path))]
        from referee.sheets.tabs.choosing import Tabs

        tabs, name, sheets = Tabs(path), os.path.basename(path), []
        patterns = self._options.tabs or self._tabs.get(name, ())
        if not patterns and (patterns := tabs.ask_which(path, self._options.ask)):
            self._tabs[name] = patterns
            self.options_made.append((path, "--tab", patterns[0]))
        chosen = tabs.chosen_by(patterns)
        for tab in chosen:
            try:
                sheets.append(
                    self._read_grid(f"{path}[{tab}]" if chosen[1:] else path, tabs.grid(tab))
                )
            except Refusal as refusal:
                raise Refusal(
                    refusal.code, f"In the tab {quoted(tab)}: {refusal.message}"
                ) from None
        self.notices += [
            f"{path}: The tab {quoted(tab)} may hold results, but is left out. To count it, add a "
            "--tab for it."
            for tab in tabs.with_results
            if tab not in chosen
        ]
        return sheets

    def _read_grid(self, name: str, grid: Grid) -> Sheet:
        table = table_in(grid)
        headings = ",".join(column.heading.text for column in table.columns[: table.width])
        key = headings if table.top else os.path.basename(name)
        if columns := self._options.columns or self._columns.get(key):
            layout = read_layout(columns, table.columns)
            _check_formulas_are_saved(table, layout)
            sheet = read_sheet(name, table, layout, columns_are_given=bool(self._options.columns))
        else:
            sheet, layout = self._read_by_asking(name, table, key)
        if not (layout.names or self._counts_as_before):
            self._headings |= {c.heading.text: layout.role_of(c) for c in layout.scores_or_places}
        return sheet

    def _read_by_asking(self, name: str, table: Table, key: str) -> tuple[Sheet, Layout]:
        """Returns the sheet and its layout. Answers about its columns are kept under the `key`."""
        answers: Roles = {}
        was_asked = False
        while isinstance(found := _try_to_read(name, table, answers, self._headings), Findings):
            question = found.question
            assert question
            if self._counts_as_before and question.as_before is not None:
                roles = question.as_before
                self.notices.append(_counted_as_before(name, question))
            else:
                roles, was_asked = self._ask(name, found, question), True
            if question.is_about_headings:
                self._headings |= {c.heading.text: roles[c.place] for c in question.columns}
            else:
                answers = {**answers, **roles}
        sheet, layout = found
        if was_asked:
            self.options_made.append((name, "--columns", layout.spelled()))
        # Saved columns would pass over one that is empty today, so headings alone are kept apart.
        if was_asked and answers:
            self._columns[key] = layout.spelled()
        return sheet, layout

    def _ask(self, name: str, findings: Findings, question: Question) -> Roles:
        """Returns the roles that a person chooses. Without an answer, raises Refusal."""
        ask, (first, *others) = self._options.ask, question.lines()
        lines = [f"{name}: {first}", *others]
        if ask and (chosen := ask(lines, list(question.choices), question.several)):
            return question.roles_after(chosen)
        still_open = open_columns(findings)
        which = listed(
            f"column {c.place + 1}" + (f" ({c.label})" if c.heading.text else "")
            for c in still_open
        )
        raise bad_file(
            f"{question.reason} Nothing is counted. Run this at a terminal to be asked about "
            f"{which}, or put a role for each ? in --columns {findings.layout.spelled(still_open)}"
        )


def _headings_ruled_out(saved: Mapping[str, str]) -> dict[str, str]:
    """Returns the headings that saved answers give no role, such as {"Tea": "-"}."""
    ruled_out = {}
    for headings, roles in saved.items():
        for heading, role in zip_longest(headings.split(","), roles.split(","), fillvalue=NO_ROLE):
            if role == NO_ROLE and Role.PLAYER not in roles:
                ruled_out[heading] = NO_ROLE
    return ruled_out


def _counted_as_before(name: str, question: Question) -> str:
    return (
        f"{name}: {question.reason} It is counted as it was when the season's file was saved. To "
        "be asked, run `stats` on that file at a terminal, with --save and the same name."
    )


def _try_to_read(
    name: str, table: Table, answers: Roles, headings: Mapping[str, str]
) -> tuple[Sheet, Layout] | Findings:
    """Reads the sheet if every column's role is certain, and otherwise returns what to ask.

    Raises Refusal if no answer could make it readable.
    """
    known = {name_key(heading): role for heading, role in headings.items()}
    findings = find_roles(table, answers, known)
    if isinstance(findings, Shape):
        _check_formulas_are_saved(table, None)
        raise bad_file(findings.value)
    layout = findings.layout
    fault = "" if findings.question else why_no_result(layout)
    _check_formulas_are_saved(table, None if fault else layout)
    if findings.question:
        return findings
    if fault:
        raise bad_file(f"{fault} Nothing is counted.")
    sheet = read_sheet(name, table, layout, columns_are_given=False)
    if sheet.has_both_sides():
        raise bad_file(Shape.BOTH_SIDES.value)
    if not (fault := sheet.why_mostly_bad(table.repeats)):
        return sheet, layout
    if question := _question_about_disagreement(layout, answers, fault):
        return Findings(layout.without(question.columns), question)
    raise bad_file(f"{fault} Nothing is counted.")


def _question_about_disagreement(layout: Layout, answers: Roles, fault: str) -> Question | None:
    """Returns a question about the score columns if they may contradict a Winner column.

    Returns None if there is no such column, or that was asked already.
    """
    scores = layout[Role.SCORE]
    is_unasked = scores and scores[0].place not in answers
    if is_unasked and (layout[Role.WINNER] or layout[Role.RESULT]):
        return questions.about_scores(layout, scores, fault)
    return None


def _check_formulas_are_saved(table: Table, layout: Layout | None) -> None:
    """Raises Refusal if a formula that matters has no value. Without a layout, any may matter."""
    if not table.grid.unsaved:
        return
    from openpyxl.utils.cell import get_column_letter

    needed = {column.place for column in table.columns[: table.width]}
    if layout and (
        layout.scores_or_places or any(c.holds_whole_scores for c in layout[Role.RESULT])
    ):
        # With scores to go by, a formula for the winner or for a margin is only a check.
        checks = [c for c in layout[Role.WINNER] + layout[Role.LOSER] if c not in layout.names]
        with_roles = {place for place, role in layout.roles.items() if role != NO_ROLE}
        needed = with_roles - {column.place for column in checks}
        needed |= {
            c.place for c in layout.unassigned if not layout.names and not c.heading.is_known
        }
    for number, place in table.grid.unsaved:
        if (place in needed or not needed) and number not in table.left_out and number >= table.top:
            raise bad_file(
                f"The formula in {get_column_letter(place + 1)}{number} has no saved value. Open "
                "the workbook in your spreadsheet, have it recalculate (Ctrl+Alt+F9 in Excel, "
                "Ctrl+Shift+F9 in LibreOffice), and then save it. Saving alone may keep a false 0."
            )
