"""Parses, formats and sorts the start times of matches.

A recorded start includes microseconds, which are never shown. They distinguish two matches from two
copies of one match, so a match that is typed in from paper is given random ones.
"""

import os
import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo

from referee.base.refusal import Code, Refusal
from referee.base.text import quoted

FORMS = '2026-03-14, "2026-03-14 19:30" or "2026-03-14 7:30pm", year first'

_DAY = r"(?:(?P<ymd>\d{4}[-/.]\d\d?[-/.]\d\d?)|(?P<iso>\d{8}|\d{4}-?W\d\d(?:-?\d)?))"
_TIME = (
    r"(?P<hour>\d\d?)(?:[:.]?(?P<minute>\d\d)(?:[:.]?(?P<second>\d\d)(?:[.,]\d+)?)?)?"
    r" ?(?P<half>[AP]M)? ?(?P<zone>Z|[-+]\d\d(?::?\d\d){0,2})?"
)
_WEST, _EAST, _QUARTER_HOUR = timedelta(hours=-12), timedelta(hours=14), timedelta(minutes=15)
_MOST_YEARS_AGO = 50
_DAWN = time(5)


def now() -> datetime:
    return datetime.now().astimezone()


def read(typed: str) -> datetime:
    """Parses a date with an optional time, or raises Refusal.

    The year must come first, because 01/02/2026 is ambiguous.
    """
    found = re.fullmatch(rf"{_DAY}(?:(?:,? |[T_]){_TIME})?", " ".join(typed.upper().split()))
    shown = quoted(typed)
    if not (found and (clock := _clock(found))):
        raise Refusal(Code.BAD_CALL, f"{shown} is not a date in the form {FORMS}.")
    if (zone := clock.utcoffset()) and (zone % _QUARTER_HOUR or not _WEST <= zone <= _EAST):
        reason = f"no place has the time zone {found['zone']}. Give only the time of the start"
        raise Refusal(Code.BAD_CALL, f"{shown} cannot be: {reason}.")
    day = found["iso"] or "-".join(n.zfill(2) for n in re.split("[-/.]", found["ymd"]))
    try:
        return datetime.combine(date.fromisoformat(day), clock)
    except ValueError as error:
        raise Refusal(Code.BAD_CALL, f"{shown} cannot be: there is no such day.") from error


def _clock(found: re.Match[str]) -> time | None:
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    if found["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if found["half"] == "PM" else 0)
    with suppress(ValueError):
        return time(hour, minute, second, tzinfo=_zone(found["zone"]))
    return None


def _zone(typed: str | None) -> tzinfo | None:
    return time.fromisoformat(f"00:00{typed}").tzinfo if typed else None


def from_paper(started: datetime) -> datetime:
    return started.replace(microsecond=1 + int.from_bytes(os.urandom(4)) % 999_999)


def doubt_about(started: datetime) -> str:
    """Returns a warning if the start is in the future or very long ago, and otherwise ""."""
    if started > (now() if started.tzinfo else datetime.now()):
        return f"{day_of(started)} is in the future. Is it a typo?"
    years = now().year - started.year
    return (
        f"{day_of(started)} is {years:,} years ago. Is it a typo?"
        if years > _MOST_YEARS_AGO
        else ""
    )


def day_of(started: date) -> date:
    """Returns the calendar date of a start, in the time zone where the match was played."""
    return started.date() if isinstance(started, datetime) else started


def evening_of(started: date) -> date:
    """Returns the day of play that a start belongs to: the small hours go with the day before."""
    clock, day = time_of(started), day_of(started)
    return day - timedelta(days=1) if clock and clock < _DAWN and day > date.min else day


def in_words(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def time_of(started: date | None) -> time | None:
    """Returns the time of day of a start, or None if only its date is known."""
    if isinstance(started, datetime) and not _is_a_day_from_paper(started):
        return started.time()
    return None


def in_iso_form(started: date) -> str:
    """Formats the start in ISO 8601, to the second, or as a date if no time was given."""
    if isinstance(started, datetime) and not _is_a_day_from_paper(started):
        return started.replace(microsecond=0).isoformat()
    return day_of(started).isoformat()


def _is_a_day_from_paper(started: datetime) -> bool:
    """Returns whether only a date was typed: the time is midnight plus random microseconds."""
    return bool(started.microsecond) and started.replace(microsecond=0).timetz() == time()


def order_of(started: date | None) -> datetime:
    """Returns a sort key for a start, by local time. An undated match sorts first."""
    if not isinstance(started, datetime):
        return datetime.combine(started or date.min, time())
    is_from_paper = started.tzinfo is None
    return started.replace(tzinfo=None, microsecond=0 if is_from_paper else started.microsecond)
