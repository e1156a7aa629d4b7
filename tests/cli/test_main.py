"""What only a real process shows: pipes, signals, and the terminal's progress bar."""

import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from tests.helpers import DEAL, PROGRAM, cards_named, texts, unix_only

pytestmark = unix_only

IMPATIENT = """
from referee.__main__ import run
from referee.cli import printing as progress
progress.PATIENCE_SECONDS = 0
run()
"""


def test_piped_entries_are_saved_and_answered_without_waiting_for_more(match):
    match()
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # Tests that run in the background pass on an order to ignore Ctrl-C.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        [*PROGRAM, "enter", "m.toml"], bufsize=0, preexec_fn=heed, **pipes
    ) as child:
        child.stdin.write(b"a wins\nb wi")
        assert (child.stdout.readline(), texts()) == (b"Ann wins the hand.\n", ["Ann: wins"])
        child.stdin.write(b"ns\r")
        while b"Bob wins" not in child.stdout.readline():
            pass
        child.send_signal(signal.SIGINT)
        assert child.wait(timeout=20) == 130


def test_piped_entries_are_kept_as_far_as_the_first_refusal(referee, match):
    match()
    result = referee("enter m.toml", stdin="a wins\n" * 5 + "huh\n" + "b wins\n" * 3, exits=1)
    assert (texts(), result.stdout.count("wins the hand")) == (["Ann: wins"] * 5, 5)
    assert "entry 6" in result.stderr


@pytest.mark.parametrize(("term", "has_bar"), [("xterm", True), ("dumb", False)])
def test_a_progress_bar_has_a_line_of_its_own(match, term, has_bar):
    pexpect = pytest.importorskip("pexpect")
    match("a wins; b wins; a wins")
    arguments, environment = ["-c", IMPATIENT, "review", "m.toml"], os.environ | {"TERM": term}
    output = pexpect.spawn(sys.executable, arguments, env=environment).read().decode()
    before, _, after = output.partition("Hand 1")
    assert ("Reviewing" in before, "Reviewing" in after) == (has_bar, False)
    assert "\n" in before.rpartition("%")[2] or not has_bar


@pytest.mark.parametrize(
    ("words", "note"),
    [("note close -- very close", "close -- very close"), ("note -- -x -- y", "-x -- y")],
)
def test_dashes_in_a_note_are_kept(referee, match, words, note):
    match()
    referee(f"enter m.toml {words}")
    assert texts() == [f"note {note}"]


@pytest.mark.skipif(sys.platform != "linux", reason="goes by XDG")
def test_an_empty_config_folder_means_the_usual_one(referee, match, home, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", "")
    match()
    referee("play m.toml", stdin="")
    assert ((home / ".config/referee").exists(), os.path.exists("referee")) == (True, False)


def test_saving_keeps_extended_attributes(referee, match):
    file = match()
    try:
        os.setxattr(file, "user.club", b"Friday")
    except (AttributeError, OSError):
        pytest.skip("this disk has no extended attributes")
    referee("enter m.toml a wins")
    assert os.getxattr(file, "user.club") == b"Friday"


def test_a_typo_in_a_stored_flip_does_not_show_the_card_that_it_turned_down(referee, match):
    file = match(f"{DEAL}; f AC 9D; dd; f 9D 2D")
    file.write_text(file.read_text().replace("9D 2D", "9D 22D"))
    shown = referee("status m.toml", exits=1).output + referee("play m.toml", stdin="why\n").output
    assert cards_named(shown) == set()
