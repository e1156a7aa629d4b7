import random

import pytest

from referee.cli.live import layout
from referee.cli.live.interpreter import Interpreter
from referee.cli.render.styled import width_of
from tests.helpers import RAINBOW, plain
from tests.real_deck import crossfire_game

NAMES = {"long": "Featherstonehaugh-Cholmondeley the {}", "East Asian": "山田太郎" * 9 + "{}"}


def assert_fits(interpreter, typed, *wanted):
    answer = interpreter.submit(typed)
    for width, height in (80, 23), (40, 11), (3, 1):
        lines = layout.table_layout(interpreter, answer, width, height)
        assert len(lines) <= height
        assert max(map(width_of, lines)) <= width
    text = "\n".join(plain(layout.table_layout(interpreter, answer, 80, 23)))
    assert text.startswith(interpreter.session.game.title)
    assert all(words in text for words in wanted), text


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_ten_crossfire_players_fit(match, name):
    match(new="crossfire --hands 1 " + " ".join(f"'{name.format(n)}'" for n in range(10)))
    interpreter = Interpreter("m.toml")
    for laid, _, _ in crossfire_game(random.Random(1), 10):
        assert_fits(interpreter, " ".join(laid), "As laid", "Switched", "Rounds", "p10")
        assert_fits(interpreter, " ".join(laid), "As laid", "Switched", "Refused")


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_stand_off_fits_with_colours_and_jokers(match, name):
    options = f"--pack '{RAINBOW}' --by colour --jokers --points cards --no-ace-low --hands 1"
    match(new=f"standoff '{name.format(1)}' '{name.format(2)}' {options}")
    interpreter = Interpreter("m.toml")
    assert_fits(interpreter, "X3 X4 X5 X2", "green/yellow", "purple/red")
    assert_fits(interpreter, "x X3 X5", "X5 is blocked")
    assert_fits(interpreter, "f X5 2H", "X5 is blocked", "Refused")
    assert_fits(interpreter, "p1 ! 2H 3H 4H", "wrong declare")
    assert_fits(interpreter, "5S 6S X1", "total", "rematch")
