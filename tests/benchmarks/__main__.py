"""Measures speed as ratios within one run. docs/speed.md has the method and the figures.

Run it from the checkout, on Linux or macOS: python -m tests.benchmarks
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pexpect

from tests.benchmarks import inputs

SAMPLE = Path(__file__).parents[2] / "sample_sessions" / "standoff-hands.toml"
REFEREE = str(Path(sys.executable).with_name("referee"))
FLOOR = [sys.executable, "-c", "import click, tomllib, tomli_w"]
READ_PGN = """
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while chess.pgn.read_game(file): pass
"""
# A child's peak memory starts from its parent's, so a small parent does the measuring.
PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak / (2**20 if sys.platform == "darwin" else 2**10))
"""
LARGE = 70_000


def time_by_turns(commands, rounds, prepare=lambda: None):
    """Each command's median seconds. Taking turns spreads the machine's moods over them all."""
    seconds = {name: [] for name in commands}
    for _ in range(rounds + 1):
        prepare()
        for name, command in commands.items():
            start = time.perf_counter()
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            seconds[name].append(time.perf_counter() - start)
    return {name: statistics.median(times[1:]) for name, times in seconds.items()}


def live_entry_seconds():
    """From the Enter key until the redrawn screen has arrived through a pseudo-terminal."""
    table = pexpect.spawn(REFEREE, ["play", "match.toml"], dimensions=(24, 80), encoding="utf-8")
    table.delaybeforesend = table.delayafterread = None
    table.expect_exact("?: help")
    seconds = []
    for number in range(60):
        table.send(["f ac 9d", "f 4h 2s", "f 9d ac", "f 2s 4h"][number % 4])
        while table.expect([pexpect.TIMEOUT, ".+"], timeout=0.05):
            pass
        start = time.perf_counter()
        table.send("\r")
        table.expect_exact("\x1b[?25h")  # The cursor is shown again once all is drawn.
        seconds.append(time.perf_counter() - start)
    table.sendeof()
    table.expect(pexpect.EOF)
    assert Path("match.toml").read_text().count('"Bob: flip 2S 4H"') >= 15
    return statistics.median(seconds)


def report(what, figure, goal=""):
    print(f"{what:<58}{figure:>10,.2f}  {goal}", flush=True)


def small_match():
    shutil.copy(SAMPLE, "start.toml")
    for words in "extend start.toml --no-end", "enter start.toml allow Bob: deal AC 3S 4H 7C":
        subprocess.run([REFEREE, *words.split()], check=True, stdout=subprocess.DEVNULL)

    def reset():
        shutil.copy("start.toml", "match.toml")

    commands = {
        "floor": FLOOR,
        "status": [REFEREE, "status", "match.toml"],
        "enter": [REFEREE, "enter", "match.toml", "f ac 9d"],
    }
    seconds = time_by_turns(commands, 40, reset)
    reset()
    report("floor, ms", seconds["floor"] * 1000)
    report("status / floor", seconds["status"] / seconds["floor"], "at most 1.5")
    report("enter / floor", seconds["enter"] / seconds["floor"], "at most 2.0")
    report("live entry / floor", live_entry_seconds() / seconds["floor"], "at most 0.25")


def large_files():
    pgn, moves = inputs.chess_games(LARGE)
    Path("games.pgn").write_text(pgn)
    texts = {
        "large": inputs.many_hands(LARGE),
        "tenth": inputs.many_hands(LARGE // 10),
        "crossfire": inputs.crossfire_games(LARGE),
        "long": inputs.one_long_hand(LARGE),
        "unseen": inputs.unseen_discards(LARGE),
    }
    commands = {"chess": [sys.executable, "-c", READ_PGN, "games.pgn"]}
    for name, text in texts.items():
        Path(f"{name}.toml").write_text(text, encoding="utf-8")
        commands[name] = [REFEREE, "check", f"{name}.toml"]
    seconds = time_by_turns(commands, 7)
    ours, theirs = LARGE / seconds["large"], moves / seconds["chess"]
    megabytes = subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, *commands["large"]])
    report("check, thousand entries a second", ours / 1000)
    report("python-chess, thousand moves a second", theirs / 1000)
    report("check / python-chess", ours / theirs, "over 1, aiming for 2")
    report("check, peak MB", float(megabytes), "under 150")
    report("check, 70,000 entries / 7,000", seconds["large"] / seconds["tenth"], "at most 12")
    report("check, Crossfire / many hands", seconds["crossfire"] / seconds["large"])
    report("check, one hand of 70,000 / many hands", seconds["long"] / seconds["large"])
    report(
        "check, 500 cards and unseen discards / many hands", seconds["unseen"] / seconds["large"]
    )


def many_files():
    for count in 50, 500:
        os.mkdir(str(count))
        for number in range(count):
            shutil.copy(SAMPLE, f"{count}/{number}.toml")
    seconds = time_by_turns({n: [REFEREE, "stats", "--json", str(n)] for n in (50, 500)}, 5)
    report("stats, 500 files / 50", seconds[500] / seconds[50], "at most 12")


if __name__ == "__main__":
    # An installed program has its bytecode cached; the untimed first round sees to that.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["TERM"] = "xterm-256color"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        small_match()
        large_files()
        many_files()
