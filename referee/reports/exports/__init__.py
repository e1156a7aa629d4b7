"""The export formats, by name. Each gives its text in pieces, so that no match is too long."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from referee.reports.exports.chat_text import match_text, matches_text, standings_text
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
from referee.reports.season.ranking import RankBy
from referee.reports.season.stats import Matches
from referee.session.hands import Hand
from referee.session.session import Session


class Exporter(NamedTuple):
    """One kind of export: of a `match`, given its file and ended hands, and any `tables`.

    Those are of many matches, by name, and the first is the usual one. Where it `takes_title`,
    each also takes that keyword.
    """

    ending: str
    match: Callable[[str, Session, Iterable[Hand]], Iterator[str]]
    tables: Mapping[str, Callable[[Matches, RankBy], Iterator[str]]] = {}
    takes_title: bool = False

    def titled(self, title: str) -> "Exporter":
        def with_title(make: Callable[..., Iterator[str]]) -> Callable[..., Iterator[str]]:
            return partial(make, title=title)

        tables = {name: with_title(make) for name, make in self.tables.items()}
        return self._replace(match=with_title(self.match), tables=tables)


EXPORTERS = {
    "html": Exporter(".html", match_html, {"standings": season_html}, takes_title=True),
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
        {"standings": standings_text, "matches": matches_text, "results": matches_text},
        takes_title=True,
    ),
}


def exporter_for(path: str) -> Exporter | None:
    ending = os.path.splitext(path)[1].lower()
    return next((exporter for exporter in EXPORTERS.values() if exporter.ending == ending), None)
