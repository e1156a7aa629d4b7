"""Gives each row of a sheet its date. A row without one takes the date above it."""

from datetime import datetime
from typing import NamedTuple

from referee.session import dates
from referee.sheets.cells.dates import SheetDates, date_in, looks_like_a_date
from referee.sheets.table.columns import Column
from referee.sheets.table.table import Table


class RowDate(NamedTuple):
    """A row's date as it is `written`, the `start` that this means, and any `doubt` about it."""

    written: str = ""
    start: datetime | None = None
    doubt: str = ""


def dates_by_row(table: Table, columns: list[Column]) -> dict[int, RowDate]:
    """Returns each row's date. `columns` holds the column of dates, or is empty."""
    written = _written_dates(table, columns)
    reader, read = SheetDates(written.values()), {"": RowDate()}
    for number in table.rows:
        if (text := written[number]) not in read:
            start, doubt = reader.read(text)
            read[text] = RowDate(text, start, dates.doubt_about(start) if start else doubt)
    return {number: read[written[number]] for number in table.rows}


def _written_dates(table: Table, columns: list[Column]) -> dict[int, str]:
    """Returns each row's date as text. A title between rows may give a date too."""
    rows, widest_title = table.grid.rows, 1 if columns else 2
    titles = {
        number: date_in(" ".join(row.values()))
        for number, row in rows.items()
        if len(row) == 1 or (len(row) == widest_title and looks_like_a_date(row[max(row)]))
    }
    # A date above the headings is the first of a series, or else may be that of an update.
    top, last = table.top, max(rows, default=0)
    if columns or not any(day and top < number < last for number, day in titles.items()):
        titles = {number: day for number, day in titles.items() if number > top}
    held, days = "", {}
    for number, row in rows.items():
        own = row.get(columns[0].place, "") if columns and number > top else ""
        held = titles.get(number, own or held)
        days[number] = held
    return days
