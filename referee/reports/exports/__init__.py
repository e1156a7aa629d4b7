"""The export formats, by name. Each gives its text in pieces, so that no match is too long."""

from collections.abc import Callable, Iterator

from referee.reports.exports.json_sheet import to_json
from referee.reports.exports.spreadsheet import to_csv
from referee.reports.exports.web_page import to_html
from referee.session.session import Session

FORMATS: dict[str, Callable[[str, Session], Iterator[str]]] = {
    "html": to_html,
    "csv": to_csv,
    "json": to_json,
}
