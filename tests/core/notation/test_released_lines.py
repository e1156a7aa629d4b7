"""What a release wrote, and the spellings that its manual showed, still open.

The tables were made by those releases.
"""

import re

import pytest

from referee.session.replay import replayed
from tests.helpers import ROOT, play

TABLES = [
    pytest.param(heading, rows, id=f"{path.stem} {heading}")
    for path in sorted(ROOT.glob("tests/frozen/lines-*.txt"))
    for heading, rows in re.findall(r"(?m)^\[(.*)\]\n((?:.+\n)+)", path.read_text("utf-8"))
]


@pytest.mark.parametrize(("heading", "rows"), TABLES)
def test_a_stored_line_keeps_the_meaning_that_it_had(heading, rows):
    game, points, players, before = heading.split(" | ")
    session = play(before, game, players.split(", "), points)
    for row in rows.splitlines():
        typed, written = row.split("  =>  ")
        for line in typed, written:
            opened = replayed(session, [*session.texts, line])
            assert (opened.fault, opened.texts[-1]) == (None, written), line
