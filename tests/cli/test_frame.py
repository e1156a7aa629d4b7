import random

import pytest

from referee.cli.lines import width_of
from referee.cli.live import frame
from referee.cli.live.sitting import Sitting
from tests.helpers import RAINBOW, plain
from tests.real_deck import crossfire_game

NAMES = {"long": "Featherstonehaugh-Cholmondeley the {}", "East Asian": "山田太郎" * 9 + "{}"}


def assert_fits(sitting, typed, *wanted):
    answer = sitting.submit(typed)
    for width, height in (80, 23), (40, 11), (3, 1):
        lines = frame.table_frame(sitting, answer, width, height)
        assert len(lines) <= height
        assert max(map(width_of, lines)) <= width
    text = "\n".join(plain(frame.table_frame(sitting, answer, 80, 23)))
    assert text.startswith(sitting.session.settings.game.title)
    assert all(words in text for words in wanted), text


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_ten_crossfire_players_fit(match, name):
    match(new="crossfire --hands 1 " + " ".join(f"'{name.format(n)}'" for n in range(10)))
    sitting = Sitting("m.toml")
    for laid, _, _ in crossfire_game(random.Random(1), 10):
        assert_fits(sitting, " ".join(laid), "As laid", "Switched", "Rounds", "p10")
        assert_fits(sitting, " ".join(laid), "As laid", "Switched", "Refused")


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_stand_off_fits_with_colours_and_jokers(match, name):
    options = f"--pack '{RAINBOW}' --by colour --jokers --points cards --no-ace-low --hands 1"
    match(new=f"standoff '{name.format(1)}' '{name.format(2)}' {options}")
    sitting = Sitting("m.toml")
    assert_fits(sitting, "X3 X4 X5 X2", "green/yellow", "purple/red")
    assert_fits(sitting, "x X3 X5", "X5 is blocked")
    assert_fits(sitting, "f X5 2H", "X5 is blocked", "Refused")
    assert_fits(sitting, "p1 ! 2H 3H 4H", "wrong declare")
    assert_fits(sitting, "5S 6S X1", "total", "rematch")
