"""Sheets in a line: `|` parts their rows, and `;` the matches that they give."""

import json
from pathlib import Path
from unittest import mock

from referee.cli import asking


def read(referee, sheet, exits=0, options="", answers=None):
    """The matches by row, as in "Ann 5 Bob 3; Cy beat Ann", their dates, and the notices."""
    Path("r.csv").write_text(sheet.replace("|", "\n"), "utf-8")
    return listed(referee, f"r.csv {options}", exits, answers)


def listed(referee, arguments, exits=0, answers=None):
    """As `read`, for any files. With `answers`, a person is there to type those numbers."""
    with mock.patch.object(asking, "can_ask", return_value=answers is not None):
        typed = "".join(f"{answer}\n" for answer in (answers or "").split())
        result = referee(f"list {arguments} --json", exits=exits, stdin=typed)
    matches = list(map(json.loads, result.stdout.splitlines()))
    matches.sort(key=lambda match: int(match["file"].rpartition(":")[2]))
    return "; ".join(map(_told, matches)), [m["started"] for m in matches], result.stderr


def _told(match):
    players, winner = match["players"], match["winner"]
    if any(match["totals"]):
        return " ".join(map("{} {}".format, players, match["totals"]))
    others = " ".join(name for name in players if name != winner)
    return f"{winner} beat {others}" if winner else f"{others} drew"
