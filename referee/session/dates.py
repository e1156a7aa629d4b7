"""When a match was started.

The microseconds are kept, and never shown: they are what tells two matches between the same
players from two copies of one match.
"""

import os
from datetime import UTC, date, datetime, time


def now() -> datetime:
    return datetime.now().astimezone()


def from_paper(started: datetime) -> datetime:
    return started.replace(microsecond=1 + int.from_bytes(os.urandom(4)) % 999_999)


def day_of(started: date) -> date:
    """The date where the match was played."""
    return started.date() if isinstance(started, datetime) else started


def in_iso_form(started: date) -> str:
    if not isinstance(started, datetime):
        return started.isoformat()
    shown = started.replace(microsecond=0)
    only_the_day_is_known = started.microsecond and shown.timetz() == time()
    return (shown.date() if only_the_day_is_known else shown).isoformat()


def order_of(started: date | None) -> tuple[date, datetime]:
    """A key that sorts any mix of dates and times by day, and puts what is undated first."""
    if not isinstance(started, datetime):
        started = datetime.combine(started or date.min, time())
    return started.date(), started if started.tzinfo else started.replace(microsecond=0, tzinfo=UTC)
