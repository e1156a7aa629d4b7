"""Chooses which tabs of a workbook to read."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from referee.base.refusal import Refusal, bad_file
from referee.base.text import fold, listed, quoted, tidy
from referee.sheets.grid.grid import Grid
from referee.sheets.grid.workbook import Workbook
from referee.sheets.options import Ask
from referee.sheets.tabs.contents import may_hold_results

_EVERY_TAB = "*"


class Tabs:
    """A workbook's tabs. `with_results` are those that may hold results, or that cannot be read."""

    def __init__(self, path: str) -> None:
        self._book = Workbook(path)
        # Only tabs that may be wanted are kept in memory.
        self._grids: dict[str, Grid] = {}
        self._filled: list[str] = []
        self.with_results: list[str] = []
        for tab in self._book.tabs if len(self._book.tabs) > 1 else ():
            try:
                grid = self._book.grid(tab)
            except Refusal:
                self.with_results.append(tab)
                continue
            self._filled += [tab] if grid.rows else []
            if not _is_an_index(grid, self._book.tabs) and may_hold_results(grid):
                self.with_results.append(tab)
                self._grids[tab] = grid

    def grid(self, tab: str) -> Grid:
        return self._grids.pop(tab, None) or self._book.grid(tab)

    def ask_which(self, path: str, ask: Ask | None) -> list[str]:
        """Returns the value of `--tab` that a person chooses, or [] if there is no choice to make.

        Raises Refusal if several tabs may hold results, and nobody answers.
        """
        if len(tabs := self._likely()) < 2:
            return []
        cause = f"Several tabs may hold results: {listed(map(quoted, tabs))}."
        choices = [*(f"Only {quoted(tab)}" for tab in tabs), "All of them, and any that are added"]
        chosen = ask([f"{path}: {cause}", "Which should count?"], choices, range(0)) if ask else []
        if not chosen:
            raise bad_file(f"{cause} Say which to read with --tab NAME, or --tab '*' for all.")
        return [[*tabs, _EVERY_TAB][chosen[0]]]

    def chosen_by(self, patterns: Sequence[str]) -> list[str]:
        """Returns the tabs that `--tab` means. A pattern such as "Week*" takes only results.

        Without any patterns, it returns the only tab with results. Raises Refusal if one fits none.
        """
        tabs, chosen = self._book.tabs, set[str]()
        for pattern in patterns:
            typed = fold(tidy(pattern))
            exact = [tab for tab in tabs if fold(tidy(tab)) == typed]
            fitting = exact or [tab for tab in tabs if fnmatchcase(fold(tidy(tab)), typed)]
            if not fitting:
                raise bad_file(
                    f"It has no tab {quoted(pattern)}, only {listed(map(quoted, tabs))}."
                )
            chosen.update(exact or set(fitting) & set(self._likely()))
        if patterns and not chosen:
            raise bad_file(f"No tab that fits {listed(map(quoted, patterns), 'or')} holds results.")
        return [tab for tab in tabs if tab in chosen] or self._likely()

    def _likely(self) -> list[str]:
        """Returns the tabs with results or, if there are none, one tab from which to report why."""
        return self.with_results or self._filled or self._book.tabs[:1]


def _is_an_index(grid: Grid, tabs: list[str]) -> bool:
    """Returns whether a tab only lists the others, as the "Export Summary" of Numbers does."""
    cells = {cell for row in grid.rows.values() for cell in row.values()}
    return cells.issuperset(tabs[1:]) and any("Numbers" in cell for cell in cells)
