"""Every line that a release accepted keeps its meaning. The tables were made by those releases."""

import re

import pytest

from referee.core.players import seats_meant
from referee.language.meanings import LeftOpen
from referee.language.readers import meaning_of
from referee.session.replay import enter
from tests.helpers import ROOT, play

TABLES = [
    pytest.param(heading, rows, id=f"{path.stem} {heading}")
    for path in sorted(ROOT.glob("tests/frozen/lines-*.txt"))
    for heading, rows in re.findall(r"(?m)^\[(.*)\]\n((?:.+\n)+)", path.read_text("utf-8"))
]


@pytest.mark.parametrize(("heading", "rows"), TABLES)
def test_a_released_line_means_the_same_entered_or_piped(heading, rows):
    game, points, players, before = heading.split(" | ")
    session = play(before, game, players.split(", "), points)
    for row in rows.splitlines():
        line, saved = row.split("  =>  ")
        if saved == "note":
            continue  # 1.0 took a note with no text, which has been refused since 1.1.
        assert enter(session, line).texts[-1] == saved, line
        if seats_meant(session.players, line):
            continue  # At the prompt, a name alone has a meaning of its own.
        piped = meaning_of(session, line, LeftOpen(), person=False)
        assert enter(session, *piped.texts).texts[-1] == saved, line
