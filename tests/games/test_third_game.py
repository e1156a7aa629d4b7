import json
import sys

import pytest

from referee.games import GAMES
from referee.reports.exports import EXPORTERS
from tests.helpers import at_a_terminal, texts


@pytest.fixture
def high_card(monkeypatch, match):
    """The one line that registers a game. The commands are loaded again, to get its flags."""

    def forget_the_commands():
        for name in [name for name in sys.modules if name.startswith("referee.cli.commands.")]:
            del sys.modules[name]

    monkeypatch.setitem(GAMES, "highcard", "tests.games.high_card:HighCard")
    forget_the_commands()
    yield match("2c ks 5h; note hm; cut ah 3d 4d; 7s 8s 2d", "highcard Ann Bob Cy --stake 3")
    forget_the_commands()


def test_a_third_game_is_refereed_and_counted(referee, high_card):
    assert "stake = 3" in high_card.read_text()
    assert json.loads(referee("status m.toml --json").stdout)["totals"] == [3, 6, 0]
    assert "High Card, running tally · stake 3" in referee("status m.toml").stdout
    assert "card-needed" in referee("enter m.toml 2c", exits=1).stderr
    assert "from 1 to 9" in referee("new n.toml highcard A B --stake 10", exits=2).stderr
    assert json.loads(referee("stats . --json").stdout)["highcard"][0]["hands_won"] == 2
    assert "highest card" in referee("rules highcard").stdout
    assert "now Ann 6, Bob 3" in referee("fix m.toml 7s as").stdout


@pytest.mark.parametrize(
    "command",
    [
        "log",
        "review",
        "review --hand 2",
        "stats",
        "play",
        *(f"export --format {f}" for f in EXPORTERS),
    ],
)
def test_a_third_game_is_reported(referee, high_card, command):
    assert "Bob" in referee(f"{command} m.toml", stdin="?\nstatus\n").stdout


@pytest.mark.parametrize(
    ("lines", "place"),
    [("trick 4 to cy;", 4), ("fix trick 3 cy", 3), ("the third trick was cys;", 3)],
)
def test_a_third_games_results_are_said_in_its_own_word(high_card, lines, place):
    at_a_terminal(lines)
    assert texts()[place:] == ["Cy: wins"]
