"""What every screen shows, from a phone with its keyboard up to a large monitor."""

import random
import re

import pytest

from referee.base.width import columns
from referee.cli.live.table import LiveTable, Response
from referee.reports.board import board_of
from referee.reports.replies.telling import last_ruling
from tests.helpers import DEAL, RAINBOW, at_a_terminal, drawn
from tests.real_deck import RealPack, StandOffHand, crossfire_game

NAMES = {
    "short": lambda seat: ["Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo"][seat],
    "long": lambda seat: f"Featherstonehaugh-Cholmondeley the {seat}",
    "East Asian": lambda seat: f"{'山田太郎' * 9}{seat}",
}
COLOURS = f"--pack '{RAINBOW}' --by colour --jokers --points cards --no-ace-low --hands 2"
IN_COLOURS = "X3 X4 X5 X2; x X3 X5; f X5 2H; p1 ! 2H 3H 4H; 5S 6S X1; oops; p2 wins 130 4"


def lines_for(setup, chooser):
    if setup == COLOURS:
        return IN_COLOURS.split(";")
    if setup.isdigit():
        rows = [" ".join(row) for row, _, _ in crossfire_game(chooser, int(setup))]
        return ["1", rows[0], rows[0], *rows[2:], "0", "p2 wins", "finish"]
    hand = StandOffHand(RealPack(), chooser, 1)
    moves = [hand.play_at_random() for _ in range(4)]
    ending = [hand.turn_over(0, "declare"), hand.turn_over(1, "show")]
    return [hand.deal, "p2 dd", *moves, *ending, "p1 wins", "p1 wins 3 4", "u"]


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
@pytest.mark.parametrize(
    "setup", ["", "--points cards", pytest.param(COLOURS, id="colours"), "2", "5", "10"]
)
def test_every_screen_shows_the_score_the_turn_and_the_last_ruling(match, name, setup):
    chooser = random.Random(1)
    players = " ".join(f"'{name(seat)}'" for seat in range(int(setup) if setup.isdigit() else 2))
    match(new=f"crossfire {players}" if setup.isdigit() else f"standoff {players} {setup}")
    table = LiveTable("m.toml")
    for typed in ["", *lines_for(setup, chooser)]:
        response, session = table.submit(typed), table.session
        board = board_of(session)
        said = (response.receipt.said if response.receipt else last_ruling(session)) + [
            *board.story
        ]
        ruling = "Refused" if response.refusal else "".join(said[:1])
        sizes = [(chooser.randint(40, 160), chooser.randint(11, 44)) for _ in range(3)]
        for width, height in (40, 11), (80, 23), (160, 44), *sizes:
            lines = drawn(table, response, width, height, chooser.choice(["", typed]))
            text, picture = "".join("".join(lines).split()), "\n".join(lines)
            assert len(lines) == height
            assert max(map(columns, lines)) <= width
            totals = r"\D.*".join(str(score.total) for score in board.scores[0].totals)
            assert re.search(totals, " ".join(lines[:7])), picture
            for sentence in ruling, *board.what_next[:1]:
                assert "".join(sentence.split())[:12] in text, picture
            for line in lines:
                assert (line.count("["), line.count("┌")) == (line.count("]"), line.count("┐")), (
                    picture
                )
        assert len(drawn(table, response, 3, 1)) == 1


def test_a_usual_screen_has_the_cards_of_ten_players(match):
    match(new="crossfire " + " ".join(map(NAMES["short"], range(10))))
    table = LiveTable("m.toml")
    for laid, _, _ in crossfire_game(random.Random(1), 10):
        text = "\n".join(drawn(table, table.submit(" ".join(laid)), 80, 23))
        assert all(part in text for part in ("Crossfire", "As laid", "Switched", "Rounds", "p10"))


def test_on_a_phone_the_cards_outlast_the_hints(match):
    match("deal AC 3C 4H 7S; a ! 2C 5C 9C; 2D 3D KD", "standoff Ann Bob --points cards")
    text = "\n".join(drawn(LiveTable("m.toml"), Response(), 40, 11))
    assert all(part in text for part in ("Ann 12 · Bob 4", "[A♣] [3♣] [2♣] [5♣] [9♣]", "[K♦]"))
    assert "?: help" not in text


def test_the_pad_has_the_latest_rows_and_a_large_screen_has_more(referee, match):
    match("a wins; b wins; " * 15)
    table = LiveTable("m.toml")

    def rows(width, height):
        return re.findall(
            r"(?m)(\d+) +\d+\*? +\d+\*?$", "\n".join(drawn(table, Response(), width, height))
        )

    assert rows(40, 11)[-3:] == rows(80, 23)[-3:] == ["28", "29", "30"]
    assert len(rows(40, 11)) < len(rows(80, 23)) < len(rows(160, 44)) == 30
    table.submit(DEAL)
    assert rows(80, 23)[-1] == "30"
    assert re.search(r"30 +15 +15\*", referee("status m.toml").stdout)
    assert "┌───────────────┐" in "".join(drawn(table, Response(), 160, 44))


@pytest.mark.parametrize("game", ["standoff", "crossfire"])
def test_a_first_hand_teaches_even_on_a_phone(match, game):
    match(new=f"{game} Ann Dan")
    table = LiveTable("m.toml")
    text = " ".join(drawn(table, Response(), 40, 11))
    assert all(
        part in text for part in ("Deal five", "The aim", "only who won is enough", "Or type")
    )
    assert ("`a` or `da`" if game == "standoff" else "`a` or `d`") in text
    assert "The aim" not in " ".join(drawn(table, table.submit("a"), 80, 23))


def test_a_joined_emoji_is_as_wide_as_any_other():
    assert columns("👨‍👩‍👧") == 2


@pytest.mark.parametrize("width", range(40, 46))
def test_a_story_that_is_cut_short_says_so(match, width):
    match(new="standoff Priya Dom")
    table = LiveTable("m.toml")
    for typed in "kh4h9s7h", "fk2c", "f9js", "x27", "d25s", "f4th", "f59s", "f78h", "p!kh4h7h":
        response = table.submit(typed)
    picture = "\n".join(drawn(table, response, width, 11))
    assert re.search(r"…\s+Priya to deal", picture), picture


def test_names_that_are_cut_short_can_be_told_apart(match):
    match("kh 9c 4h 7s 2c 3d 5d", "crossfire Gran Grandpa Lily Margaret Margot Tom")
    screen = "\n".join(drawn(*at_a_terminal(""), 40, 23))
    names = "Gran", "Grandpa", "Margaret", "Margot"
    cut = re.findall(r"([GM]\w*)…(\w*)", screen)
    assert cut
    for start, end in cut:
        assert sum(name.startswith(start) and name.endswith(end) for name in names) == 1, screen


@pytest.mark.parametrize("width", [80, 60, 40])
def test_a_hands_points_stay_in_line_below_its_cards(match, width):
    match("a wins 12, b 4", "standoff Ann Bob --points cards")
    screen = drawn(*at_a_terminal("a!ahkhqhjhth;2s5d9ckd4s"), width, 23)
    totals = [line for line in screen if re.search(r"total\W+\d|^ *\d+$", line)]
    assert len(totals) == 2
    assert all(re.match(r"  .*total", line) for line in totals), screen
