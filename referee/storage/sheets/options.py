"""How sheets are to be read: by options, by answers that were saved, or by asking."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

# Shows some lines and some choices. Returns the index of the one chosen, or None for no answer.
Ask = Callable[[Sequence[str], Sequence[str]], int | None]


class Answers(NamedTuple):
    """What a person has answered, as the values of `--columns` and `--tab`.

    `columns` go by a sheet's headings, so that a sheet which gains a column is asked about again.
    `tabs` go by the name of the workbook's file.
    """

    columns: Mapping[str, str] = {}
    tabs: Mapping[str, Sequence[str]] = {}


class SheetOptions(NamedTuple):
    """The values of `--columns` and `--tab`, earlier answers, and any way to `ask` for more."""

    columns: str = ""
    tabs: Sequence[str] = ()
    answers: Answers = Answers()
    ask: Ask | None = None
