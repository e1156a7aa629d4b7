"""The export formats, by name. Each yields its text in pieces, to keep memory use low."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from referee.reports.exports.chat_text import match_text, matches_text, season_text
from referee.reports.exports.json_sheet import to_json
from referee.reports.exports.match_page import match_html
from referee.reports.exports.season_page import season_html
from referee.reports.exports.spreadsheet import (
    hands_csv,
    match_csv,
    matches_csv,
    results_csv,
    standings_csv,
)
from referee.reports.season.league import League
from referee.session.hands import Hand
from referee.session.session import Session


class Exporter(NamedTuple):
    """One export format, whose files have this `ending`.

    `match` writes one match, given its path, its session and its ended hands. `tables` write many
    matches, and the first is the default. A format that `is_for_people` can show a title, which
    `match` then takes as a keyword, and says what was skipped.
    """

    ending: str
    match: Callable[[str, Session, Iterable[Hand]], Iterator[str]]
    tables: Mapping[str, Callable[[League], Iterator[str]]] = {}
    is_for_people: bool = False

    def titled(self, title: str) -> "Exporter":
        """Returns an exporter that heads a match with the title, if the format can show one."""
        write: Callable[..., Iterator[str]] = self.match
        return self._replace(match=partial(write, title=title)) if self.is_for_people else self


EXPORTERS = {
    "html": Exporter(".html", match_html, {"standings": season_html}, is_for_people=True),
    "csv": Exporter(
        ".csv",
        match_csv,
        {
            "hands": hands_csv,
            "matches": matches_csv,
            "standings": standings_csv,
            "results": results_csv,
        },
    ),
    "json": Exporter(".json", to_json),
    "text": Exporter(
        ".txt",
        match_text,
        {"standings": season_text, "matches": matches_text, "results": matches_text},
        is_for_people=True,
    ),
}


def exporter_for(path: str) -> Exporter | None:
    ending = os.path.splitext(path)[1].lower()
    return next((exporter for exporter in EXPORTERS.values() if exporter.ending == ending), None)
