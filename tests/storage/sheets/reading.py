"""Sheets in a line: `|` parts their rows, and `;` the matches that they give."""

import json
from pathlib import Path


def read(referee, sheet, exits=0, options=""):
    """The matches by row, as in "Ann 5 Bob 3; Cy beat Ann", their dates, and the notices."""
    Path("r.csv").write_text(sheet.replace("|", "\n"), "utf-8")
    result = referee(f"list r.csv --json {options}", exits=exits)
    matches = sorted(map(json.loads, result.stdout.splitlines()), key=lambda m: int(m["file"][6:]))
    return "; ".join(map(_told, matches)), [m["started"] for m in matches], result.stderr


def _told(match):
    players, winner = match["players"], match["winner"]
    if any(match["totals"]):
        return " ".join(map("{} {}".format, players, match["totals"]))
    others = " ".join(name for name in players if name != winner)
    return f"{winner} beat {others}" if winner else f"{others} drew"
