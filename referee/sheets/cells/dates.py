"""Reads the dates of a sheet, as people and spreadsheets spell them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, quoted
from referee.session import dates

# As in "Thursday the 14th of January 2026".
_MOST_WORDS_IN_A_DATE = 6
_MONTHS = "january february march april may june july august september october november december"
_WEEKDAY = r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? "
_YEAR, _TIME = r"'?(?P<year>\d{4}|\d\d)", r"(?P<time>(?:,? |t|_).*)?"
_DAY, _GAP = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"[-/., ]+"
_MONTH = "(?P<month>{})".format(
    "|".join(name[:length] for name in _MONTHS.split() for length in range(len(name), 2, -1))
)
_WITH_A_MONTHS_NAME = (
    rf"{_DAY}[-/., ]*(?:of )?{_MONTH}[-/., ]*{_YEAR}{_TIME}",
    rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}{_TIME}",
    rf"(?P<year>\d{{4}}){_GAP}{_MONTH}{_GAP}{_DAY}{_TIME}",
)
_WITH_NO_YEAR = (rf"{_DAY}[-/., ]*(?:of )?{_MONTH}\.?", rf"{_MONTH}{_GAP}{_DAY}")
_YEAR_FIRST = rf"(?P<day>\d{{4}}(?:[-/.] ?\d\d?){{2}}|20\d{{6}}|\d{{4}}-?w\d\d(?:-?\d)?)\.?{_TIME}"
_THREE_NUMBERS = rf"(\d\d?)(?P<gap>[-/.]) ?(\d\d?)[-/.] ?(\d{{4}}|\d\d)\.?{_TIME}"
# The groups of _THREE_NUMBERS that hold the year, the month and the day.
_Order = tuple[int, int, int]
_DAY_FIRST, _MONTH_FIRST, _SHORT_YEAR_FIRST = (4, 3, 1), (4, 1, 3), (1, 3, 4)
_CLEARLY_NEARER_YEARS = 3


@lru_cache(maxsize=4096)
def looks_like_a_date(cell: str) -> bool:
    forms = _YEAR_FIRST, _THREE_NUMBERS, *_WITH_A_MONTHS_NAME, *_WITH_NO_YEAR
    bare = _bare(cell)
    return any(map(str.isdigit, bare)) and any(re.fullmatch(form, bare) for form in forms)


def date_in(title: str) -> str:
    """Returns the date that a title such as "Week 2 - 14 January 2026" ends in, or ""."""
    words = title.split()[-_MOST_WORDS_IN_A_DATE:]
    endings = (" ".join(words[start:]).strip("():") for start in range(len(words)))
    return next(filter(looks_like_a_date, endings), "")


class SheetDates:
    """Parses one sheet's dates, using all of them to tell if 03/04/2026 is in March or April."""

    def __init__(self, cells: Iterable[str]) -> None:
        found = filter(None, (re.fullmatch(_THREE_NUMBERS, _bare(cell)) for cell in set(cells)))
        readings = [days for each in found if (days := _days_by_order(each))]
        orders = {_DAY_FIRST, _MONTH_FIRST, _SHORT_YEAR_FIRST}.intersection(*readings)
        self._first_untold: dict[str, str] = {}
        self._orders = orders - {_SHORT_YEAR_FIRST}
        if readings and _SHORT_YEAR_FIRST in orders:
            far = {order: _remoteness([days[order] for days in readings]) for order in orders}
            if all(far[_SHORT_YEAR_FIRST] + _CLEARLY_NEARER_YEARS <= far[o] for o in self._orders):
                self._orders = {_SHORT_YEAR_FIRST}

    def read(self, cell: str) -> tuple[datetime | None, str]:
        """Parses a cell, and returns (date, "") or, if it fails, (None, a notice that says why)."""
        try:
            return self._read(cell), ""
        except Refusal as refusal:
            example = self._first_untold.setdefault(refusal.message, cell)
            return (
                None,
                f"Counted, but undated. One such date is {quoted(example)}. {refusal.message}",
            )

    def _read(self, cell: str) -> datetime:
        bare = _bare(cell)
        if found := re.fullmatch(_THREE_NUMBERS, bare):
            return _at(self._day(found).isoformat(), found["time"])
        if found := re.fullmatch(_YEAR_FIRST, bare):
            return _at(found["day"].replace(" ", ""), found["time"])
        for found in filter(None, (re.fullmatch(form, bare) for form in _WITH_A_MONTHS_NAME)):
            month = 1 + [name[:3] for name in _MONTHS.split()].index(found["month"][:3])
            return _at(f"{_year(found['year']):04}-{month}-{found['day']}", found["time"])
        raise _untold("The date lacks its day, month or year.")

    def _day(self, found: re.Match[str]) -> date:
        days = _days_by_order(found)
        if self._orders != {_SHORT_YEAR_FIRST}:
            days.pop(_SHORT_YEAR_FIRST, None)
        if not days:
            raise _untold("There is no such day.")
        if len(days) > 1 and len(set(days.values())) == 1:
            return days.popitem()[1]
        if len(self._orders) == 1 or (self._orders and found["gap"] == "."):
            return days[max(self._orders)]
        others = "no other date tells which" if self._orders else "it has dates of both kinds"
        raise _untold(f"The sheet may put the day or the month first, and {others}.")


def _bare(cell: str) -> str:
    return re.sub(_WEEKDAY, "", fold(cell).removeprefix("'"))


def _year(digits: str) -> int:
    """Expands a two-digit year: to this century if that is next year at most, else to the last."""
    if len(digits) > 2:
        return int(digits)
    return int(digits) + (2000 if 2000 + int(digits) <= dates.now().year + 1 else 1900)


def _days_by_order(found: re.Match[str]) -> dict[_Order, date]:
    """Returns the date that three numbers make in each valid order of day, month and year."""
    may_start_with_the_year = len(found[1]) == 2 and len(found[4]) <= 2
    days = {}
    for order in [_DAY_FIRST, _MONTH_FIRST] + [_SHORT_YEAR_FIRST] * may_start_with_the_year:
        year, month, day = found.group(*order)
        with suppress(ValueError):
            days[order] = date(_year(year), int(month), int(day))
    return days


def _remoteness(days: list[date]) -> int:
    """Scores how unlikely these dates are for a club: their span plus their distance from today."""
    years = [day.year for day in days]
    return max(years) - min(years) + max(abs(year - dates.now().year) for year in years)


def _at(day: str, time: str | None) -> datetime:
    """Returns the day at that time, or at midnight if the time cannot be read."""
    clock = re.sub(r"\b([ap])\.m\b\.?", r"\1m", time or "")
    for typed in day + clock, day + clock.rpartition(" ")[0], day:
        with suppress(Refusal):
            return dates.read(typed)
    raise _untold("There is no such day.")


def _untold(reason: str) -> Refusal:
    return Refusal(Code.BAD_CALL, f"{reason} Write it as 2026-03-14 or 14 March 2026.")
