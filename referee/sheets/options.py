"""How sheets are to be read: by options, by answers that were saved, or by asking."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

# Shows some lines and some choices, of which several in the range may be chosen together. Returns
# the indexes of those chosen, or [] for no answer.
Ask = Callable[[Sequence[str], Sequence[str], range], list[int]]


class Answers(NamedTuple):
    """A person's answers to questions about sheets, as values for `--columns` and `--tab`.

    `columns` is keyed by a sheet's headings, so that a sheet which gains a column is asked about
    again. `tabs` is keyed by the workbook's file name. `headings` has the role of each heading of a
    sheet with a column for each player, so that only a new one is asked about. It is None for a
    season's file of version 2.0 or 3.0, which must count as it did.
    """

    columns: Mapping[str, str] = {}
    tabs: Mapping[str, Sequence[str]] = {}
    headings: Mapping[str, str] | None = {}


class SheetOptions(NamedTuple):
    """The values of `--columns` and `--tab`, earlier answers, and any way to `ask` for more."""

    columns: str = ""
    tabs: Sequence[str] = ()
    answers: Answers = Answers()
    ask: Ask | None = None
