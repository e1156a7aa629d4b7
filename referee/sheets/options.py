"""How sheets are to be read: by options, by answers that were saved, or by asking."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

# Shows some lines and some choices. Returns the index of the one chosen, or None for no answer.
Ask = Callable[[Sequence[str], Sequence[str]], int | None]


class Answers(NamedTuple):
    """A person's answers to questions about sheets, as values for `--columns` and `--tab`.

    `columns` is keyed by a sheet's headings, so that a sheet which gains a column is asked about
    again. `tabs` is keyed by the workbook's file name.
    """

    columns: Mapping[str, str] = {}
    tabs: Mapping[str, Sequence[str]] = {}


class SheetOptions(NamedTuple):
    """The values of `--columns` and `--tab`, earlier answers, and any way to `ask` for more."""

    columns: str = ""
    tabs: Sequence[str] = ()
    answers: Answers = Answers()
    ask: Ask | None = None
