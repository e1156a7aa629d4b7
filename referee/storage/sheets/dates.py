"""The dates of a sheet, as people and spreadsheets spell them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, quoted
from referee.session import dates

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAY = r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? "
_YEAR_AND_TIME = r"(?P<year>\d{4}|\d\d)(?P<time>,? .*)?"
_DAY, _MONTH, _GAP = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})", r"[-/., ]+"
_WITH_A_MONTHS_NAME = (
    rf"{_DAY}[-/., ]*(?:of )?{_MONTH}[-/., ]*{_YEAR_AND_TIME}",
    rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR_AND_TIME}",
    rf"(?P<year>\d{{4}}){_GAP}{_MONTH}{_GAP}{_DAY}(?P<time>,? .*)?",
)
_YEAR_LAST = rf"(?P<first>\d\d?)[-/.] ?(?P<second>\d\d?)[-/.] ?{_YEAR_AND_TIME}"
_DAY_FIRST, _MONTH_FIRST = ("first", "second"), ("second", "first")
_SOUND_FORMS = "Write it as 2026-03-14 or 14 March 2026."


class SheetDates:
    """Reads each date. Whether 03/04/2026 is in March or April, the sheet's other dates tell."""

    def __init__(self, cells: Iterable[str]) -> None:
        found = filter(None, (re.fullmatch(_YEAR_LAST, _bare(cell)) for cell in cells))
        fitting = [orders for each in found if (orders := set(_orders_that_fit(each)))]
        self._orders = {_DAY_FIRST, _MONTH_FIRST}.intersection(*fitting)

    def read(self, cell: str) -> datetime:
        if found := re.fullmatch(_YEAR_LAST, _bare(cell)):
            day, month = (found[part] for part in self._order_for(cell, found))
            return _date(cell, found, int(month), int(day))
        for found in filter(
            None, (re.fullmatch(form, _bare(cell)) for form in _WITH_A_MONTHS_NAME)
        ):
            for number, name in enumerate(_MONTHS.split(), 1):
                if name.startswith(found["month"]):
                    return _date(cell, found, number, int(found["day"]))
        if not re.match(r"\d{4}(?!\d(?!\d))", _bare(cell)):
            raise _bad(f"{quoted(cell)} is not a date with its day, month and year. {_SOUND_FORMS}")
        return dates.read(_bare(cell))

    def _order_for(self, cell: str, found: re.Match[str]) -> tuple[str, str]:
        if int(found["first"]) == int(found["second"]) or not _orders_that_fit(found):
            return _DAY_FIRST
        if len(self._orders) == 1:
            return next(iter(self._orders))
        others = "no other date of the sheet tells which"
        if not self._orders:
            others = "the sheet has dates of both kinds"
        raise _bad(
            f"{quoted(cell)} may have its day or its month first, and {others}. {_SOUND_FORMS}"
        )


def _bare(cell: str) -> str:
    return re.sub(_WEEKDAY, "", fold(cell))


def _year(found: re.Match[str]) -> int:
    return int(found["year"]) + (2000 if len(found["year"]) == 2 else 0)


def _orders_that_fit(found: re.Match[str]) -> list[tuple[str, str]]:
    fitting = []
    for day, month in _DAY_FIRST, _MONTH_FIRST:
        with suppress(ValueError):
            date(_year(found), int(found[month]), int(found[day]))
            fitting.append((day, month))
    return fitting


def _date(cell: str, found: re.Match[str], month: int, day: int) -> datetime:
    return dates.read(f"{_year(found):04}-{month}-{day}{found['time'] or ''}", shown_as=cell)


def _bad(message: str) -> Refusal:
    return Refusal(Code.BAD_CALL, message)
