"""The real program in a pseudo-terminal."""

import os
import random
import re
import signal
import time

import pexpect
import pytest

import referee as api
from tests.helpers import DEAL, PROGRAM, ROOT, cards_named
from tests.pictures import table_in_mid_hand
from tests.pseudo_terminal import Terminal
from tests.real_deck import crossfire_game

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

ESCAPE, UP, BACKSPACE = "\x1b", "\x1b[A", "\x7f"
ALTERNATE_SCREEN, MAIN_SCREEN = "\x1b[?1049h", "\x1b[?1049l"


@pytest.fixture
def terminal(referee):
    opened = []

    def start(*arguments, ready="?: help", **environment):
        opened.append(Terminal(*arguments, **environment))
        opened[-1].press("", ready)
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)


def test_a_match_of_stand_off_with_mistakes_a_kill_and_a_resume(terminal):
    table = terminal(ready="Game:")
    for answer, question in ("1", "Players"), ("Ann, Bob", "(2) card values"), ("cards", "Length"):
        table.enter(answer, question, prompt=None)
    table.enter("to 10", "Bob to deal")
    table.enter("ac 3s 4h 7c", "A♣", "Ann to move")
    table.enter("x 3s7c", "7♣ is blocked")
    table.enter("x 4h7c", "Refused: 7C is blocked", prompt="> x 4h7c")
    table.enter(BACKSPACE * 4 + "3sac", "A♣ is blocked")
    table.enter("x 3sac", "Refused: AC is blocked", prompt="> x 3sac")
    table.enter("allow", "by agreement")
    table.enter("d 4h 9c", "9♣")
    table.enter("f ac 9c", "Which card is Ann turning up")
    table.press(ESCAPE, "fix WRONG RIGHT", prompt=">")
    table.enter("f ac 9c", "Which card is Ann turning up")
    table.enter("fix 9c 9s", "9♠", prompt="> f ac 9c")
    table.enter("", "turned a card down and 9♣ up")
    table.press(UP + UP, prompt=">")
    assert cards_named(table.text) == {"9C", "7C", "9S", "3S"}
    table.kill()

    table = terminal(ready="Resume standoff-")
    table.enter("", "9♣", "Bob to move")
    table.enter("dd", "Draw pile: 40")
    table.enter("u", "Draw pile: 41")
    table.enter("a !", "Which cards", prompt="Ann: declare>")
    table.enter("ac 2c kc", "five of a suit", "Bob to show")
    table.enter("2s 3d 4d", "Ann 13 · Bob 3", "gamble", "Ann wins the match", "rematch")
    table.enter("rematch", "Ann 0 · Bob 0")
    table.leave("\x04")
    before, _, rest = table.output.partition(ALTERNATE_SCREEN)
    assert cards_named(before + rest.partition(MAIN_SCREEN)[2]) == set()


def test_a_match_of_crossfire_with_mistakes_a_kill_and_a_resume(terminal, match):
    match(new="crossfire Ann Bob Cy --hands 1")
    rounds = list(crossfire_game(random.Random(3), 3))
    table = terminal("m.toml")
    for number, (laid, giver, _) in enumerate(rounds, 1):
        if number == 4:
            again = " ".join(rounds[0][0])
            table.enter(again, "was played in round 1", prompt=f"> {again}")
            table.kill()
            table = terminal("m.toml")
        table.press("", f"round {number} of 13", *["deck has run out"] * (giver is not None))
        table.enter("".join(laid), "As laid", "Switched", f"{number + 1} of" * (number < 13))
    table.press("", "rematch")
    table.leave("\x03")
    winners = [winner for _, _, winner in rounds]
    assert api.status("m.toml")["results"][0]["rounds_won"] == [winners.count(n) for n in range(3)]


def test_tab_completes_verbs_names_and_face_up_cards(terminal, match):
    match(f"{DEAL}; f AC 9D")
    table = terminal("m.toml")
    table.press("b\t fl\t \t\t a\t", prompt="> Bob flip 7C a")
    assert "AC" not in cards_named(table.text)


def test_the_screen_follows_a_resize_and_a_change_from_outside(terminal, match):
    match(DEAL)
    table = terminal("m.toml")
    api.enter("m.toml", "dd")
    table.press("", "changed from outside", "Bob to move")
    table.screen.resize(12, 50)
    table.child.setwinsize(12, 50)
    table.press("", "[A♣] [3♠]", prompt=">")


def test_pages_scroll_and_pasted_lines_are_entered_one_by_one(terminal, match):
    match()
    table = terminal("m.toml")
    table.press("\x1b[200~" + "a wins\r\n" * 15 + "huh\nb wins\n\x1b[201~", "Ann 15 · Bob 0")
    table.press(ESCAPE, prompt=">")
    table.enter("log", "Hand 15:")
    table.press("\x1b[5~", "Hand 1:")
    table.enter("", "Ann to deal")


@pytest.mark.parametrize(("no_color", "colours"), [("", {"default", "red"}), ("1", {"default"})])
def test_colour_only_where_it_is_wanted(terminal, match, no_color, colours):
    match(DEAL)
    screen = terminal("m.toml", NO_COLOR=no_color).screen
    assert {cell.fg for row in screen.buffer.values() for cell in row.values()} == colours
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    status = pexpect.spawn(PROGRAM[0], [*PROGRAM[1:], "status", "m.toml"], env=environment).read()
    assert (b"\x1b[31m" in status) == ("red" in colours)


def test_typing_replaces_a_refused_line_and_it_returns_after_the_missed_move(terminal, match):
    match(DEAL)
    table = terminal("m.toml")
    table.enter("f 4h 6d", "It is Ann's turn", prompt="> f 4h 6d")
    table.press("fa5h", "Ann turns A♣ down and 5♥ up", prompt="> fa5h")
    table.enter("", "Bob to move", prompt="> f 4h 6d")
    assert "A♣" not in table.text
    table.enter("", "6♦", "Ann to move")


def test_a_refused_line_never_becomes_a_command(terminal, match):
    match("a wins")
    table = terminal("m.toml")
    table.enter("rename Bob", "rename OLD NEW", prompt="> rename Bob")
    table.enter(" U", "Ann 1 · U 0")
    table.press("a wins\rhuh\ru\ru\ra wins\r", "rest of the paste", prompt="> huh")
    assert api.status("m.toml")["totals"] == [2, 0]


def test_keys_work_as_in_a_shell_and_the_prompt_survives_a_long_line(terminal, match):
    match()
    table = terminal("m.toml")
    table.press(f"note one two three{ESCAPE}{BACKSPACE}", prompt="> note one two")
    table.press("\x1b[1;3Dand ", prompt="> note one and two")
    table.enter("x" * 400, "Noted")
    table.press("a", "Ann wins the hand", prompt="> a")
    table.child.send("\x1a")
    table.child.kill(signal.SIGCONT)
    table.press("n", prompt="> an")
    table.child.kill(signal.SIGTERM)
    table.press("", "The match is saved")
    assert (table.child.wait(), table.output.count(MAIN_SCREEN)) == (143, 2)


def test_the_table_is_told_at_once_when_its_file_goes(terminal, match):
    file = match("a wins")
    table = terminal("m.toml")
    file.unlink()
    table.press("", "m.toml is gone", "m-kept-1.toml")
    table.leave("quit\r")


def test_a_match_opened_elsewhere_is_offered(terminal, referee, match, monkeypatch):
    os.mkdir("kitchen")
    match("a wins", name="away.toml"), match(name="kitchen/here.toml")
    referee("play away.toml", stdin="")
    monkeypatch.chdir("kitchen")
    table = terminal(ready="Resume which")
    assert table.text.startswith("1  here.toml")
    table.enter("2", "Ann 1 · Bob 0")


def test_the_readme_shows_real_screens_and_what_is_really_read_back(terminal, match):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    pad, hand = re.findall(r"(?s)```text\n(.*?)\n```", readme)
    match("", "standoff Ann Bob --target 5", "friday.toml")
    table = terminal("friday.toml")
    table.resize(pad)
    table.press("a\rb\rb\r", pad)
    table.resize(hand)
    for typed, read_back in re.findall(r"(?m)^\| `(.*)` \| (.*) \|$", readme):
        table.press(typed, read_back)
        table.enter("")
    table.press("", hand)


def test_the_readmes_picture_can_be_made_again(referee):
    screen = "\n".join(table_in_mid_hand().display)
    assert cards_named(screen) == {"7H", "4H", "JS", "2C", "5S"}
    assert ("7♥ is blocked" in screen, "Bob discards 2♣ and draws 5♠" in screen) == (True, True)


def test_an_offer_is_held_at_the_prompt_and_only_enter_takes_it(terminal, match):
    match(new="crossfire Lily Max")
    table = terminal("m.toml")
    table.enter("lily won", "`Lily won the game`", "wins round 1", prompt="> lily won")
    table.press(ESCAPE, prompt=">")
    table.enter("")
    assert api.status("m.toml")["entries"] == 0
    table.enter("tie", "`tie game`", prompt="> tie")
    table.enter("", "Nobody wins round 1")
    table.press("\x1b[200~tie\nmax\n\x1b[201~", "rest of the paste", prompt="> tie")
    assert api.status("m.toml")["entries"] == 1


def test_an_offer_is_said_once_and_its_line_can_be_edited(terminal, match):
    match()
    table = terminal("m.toml")
    table.enter("bob won twice", "Bob wins 2 hands.", prompt="> bob won twice")
    assert table.text.count("Bob wins") == 1
    table.enter(BACKSPACE * 5 + "three", "Bob wins 3 hands.", prompt="> bob won three")
    table.enter("", "Ann 0 · Bob 3")


@pytest.mark.parametrize("keys", [[ESCAPE + "\r"], ["\x0f"], [ESCAPE, "[A"]])
def test_a_stray_key_leaves_the_line(terminal, match, keys):
    match()
    table = terminal("m.toml")
    table.press("ann wi", prompt="> ann wi")
    for key in keys:
        table.press(key)
        time.sleep(0.2)
    table.press("ns", prompt="> ann wins")


def test_suits_are_letters_where_the_terminal_has_no_symbols(terminal, match):
    match(DEAL)
    table = terminal("m.toml", PYTHONUTF8="0", PYTHONIOENCODING="ascii")
    assert cards_named(table.text) == cards_named(DEAL)


def test_a_person_is_told_what_each_game_is_and_when_a_tally_counts(terminal):
    table = terminal(ready="Game:")
    assert "memory game" in table.text
    table.enter("2", "Players", prompt=None)
    table.enter("Lily, Max", "once you `finish` it", prompt=None)
    table.enter("", "round 1 of 17")
    table.enter("lily won the game", "Games: Lily 1")
    table.leave("quit\r")
    assert "It counts as a match once you" in table.output


def test_a_keypad_that_another_program_left_in_its_own_mode_works(terminal, match):
    match()
    table = terminal("m.toml")
    table.press(f"{ESCAPE}Or", prompt="> 2")
    table.press(f"{ESCAPE}OM", "Ann 0 · Bob 1", prompt=">")
