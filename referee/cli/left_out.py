"""Words the notices of what a search left out, so that each match counts once."""

from collections.abc import Iterator

from referee.base.paths import shortened
from referee.base.text import counted, listed, rows_named
from referee.reports.season.listing import standing
from referee.session import dates
from referee.session.match_record import MatchRecord
from referee.storage.search.search import Search

_MOST_NAMED = 8


def notices_of_repeats(search: Search) -> Iterator[str]:
    """Yields a line for each pair of sources that hold the same matches."""
    untimed = {m.path for m in search.found if m.at_the_table and not dates.time_of(m.started)}
    for copy, kept in search.copies.items():
        how = " If they are two matches, give each its time in `started`." * (kept in untimed)
        yield f"{copy} is a copy of {kept}, and is left out.{how}"
    yield from map(went_separate_ways, search.diverged)
    _, in_files, in_sheets, outdated, repeated = search.counted
    # A sheet may repeat hundreds of files, so those share one line.
    for sheet, files in in_files.items():
        more = [f"{len(files) - _MOST_NAMED:,} more files"] if len(files) > _MOST_NAMED + 1 else []
        named = listed([*files[:_MOST_NAMED], *more] if more else files)
        yield _counted_once(sheet, len(files), "", named)
    for (sheet, other), rows in in_sheets.items():
        yield _counted_once(sheet, len(rows), f" ({_rows(rows)})", other)
    for (sheet, other), rows in outdated.items():
        yield (
            f"{sheet}: Not counted: {_rows(rows)}. Most of its matches are in {other} too, where "
            f"{'that' if len(rows) == 1 else 'those'} may have been corrected or voided since. "
            f"Name only the sheet that is right, or add what is missing to {other}."
        )
    for sheet, other in repeated:
        yield (
            f"{sheet} repeats a run of rows of {other}, without dates to tell them apart, so it "
            "is not counted. Name only one of them or, if they are different matches, date the "
            "rows of both."
        )


def went_separate_ways(files: list[MatchRecord]) -> str:
    """Returns the notice for files of one match that have diverged, with what to do about it."""
    named = listed(f"{shortened(match.path)} ({standing(match)})" for match in files)
    return (
        f"{named} have the same start but went separate ways, so "
        f"{'neither' if len(files) == 2 else 'none of them'} counts. Keep the right one, and move "
        "the rest out of the folder. If they are different matches, edit `started` so that each "
        "has its own."
    )


def _counted_once(sheet: str, matches: int, rows: str, elsewhere: str) -> str:
    are, count = ("is", "counts") if matches == 1 else ("are", "count")
    return (
        f"{sheet}: {counted(matches, 'match', 'matches')}{rows} {are} also in {elsewhere}, and "
        f"{count} once. If such a pair was really two matches, write both in {sheet}."
    )


def _rows(numbers: list[int]) -> str:
    """Names rows, as in "rows 2 to 9". If they are many and scattered, it names only the ends."""
    numbers = sorted(numbers)
    runs = len({number - place for place, number in enumerate(numbers)})
    if runs > _MOST_NAMED:
        return f"{len(numbers):,} of rows {numbers[0]} to {numbers[-1]}"
    return rows_named(numbers)
