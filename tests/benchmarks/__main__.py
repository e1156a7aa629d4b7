"""Measures speed as ratios within one run. docs/reference/speed.md has the method and the figures.

Run it from the checkout, on Linux or macOS: python -m tests.benchmarks [PART...]
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

import tomli_w

import referee
from tests.benchmarks import inputs, live
from tests.benchmarks.growth import COMMANDS, growth, run_command
from tests.benchmarks.measuring import REFEREE, report, seconds_and_megabytes, time_by_turns

SAMPLE = Path(__file__).parents[2] / "sample_sessions" / "standoff-hands.toml"
FLOOR = [sys.executable, "-c", "import click, tomllib, tomli_w"]
READ_PGN = """
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while chess.pgn.read_game(file): pass
"""
# Runs a command on sheets past the limits. What is left out does not make it fail.
NO_LIMITS = """
import sys
from referee.base import limits
limits.SHEET_ROWS, limits.SHEET_BYTES = 10**6, 10**8
from referee.cli.main import main
main(sys.argv[1:], standalone_mode=False)
"""
LARGE = 70_000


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
        "review": [REFEREE, "review", str(SAMPLE)],
    }
    seconds = time_by_turns(commands, 40, reset)
    reset()
    report("floor, ms", seconds["floor"] * 1000)
    report("status / floor", seconds["status"] / seconds["floor"], "at most 1.5")
    report("enter / floor", seconds["enter"] / seconds["floor"], "at most 2.2")
    report("review / floor", seconds["review"] / seconds["floor"], "at most 10")
    key, entry = live.key_and_entry_seconds()
    report("live entry / floor", entry / seconds["floor"], "at most 0.25")
    report("key press / floor", key / seconds["floor"], "under 0.1")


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
    _, megabytes = seconds_and_megabytes(commands["large"])
    report("check, thousand entries a second", ours / 1000)
    report("python-chess, thousand moves a second", theirs / 1000)
    report("check / python-chess", ours / theirs, "over 1, aiming for 2")
    report("check, peak MB", megabytes, "under 150")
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
            # Each in a year of its own, or they would be counted as copies.
            text = SAMPLE.read_text().replace("started = 2026", f"started = {2026 + number}")
            Path(f"{count}/{number}.toml").write_text(text)
        os.mkdir(f"copies-{count}")
        document = tomllib.loads(SAMPLE.read_text())
        entries = document["log"]["entries"]
        for number in range(count):
            document["log"]["entries"] = entries[: len(entries) * (number + 1) // count]
            Path(f"copies-{count}/{number}.toml").write_text(tomli_w.dumps(document))
    folders = "50", "500", "copies-50", "copies-500"
    seconds = time_by_turns({name: [REFEREE, "stats", "--json", name] for name in folders}, 5)
    report("stats, 500 files, seconds", seconds["500"])
    report("stats, 500 files / 50", seconds["500"] / seconds["50"], "at most 12")
    report("stats, 500 copies / 50", seconds["copies-500"] / seconds["copies-50"], "at most 12")


def many_rows():
    for count in 2000, 20_000:
        Path(f"{count}.csv").write_text(sheet := inputs.sheet_of_results(count))
        inputs.save_as_workbook(sheet, f"{count}.xlsx")
    for command in "stats {}.csv", "stats {}.xlsx", "export --format html {}.csv":
        runs = {n: [REFEREE, *command.format(n).split()] for n in (2000, 20_000)}
        command = command.format("N")
        seconds = time_by_turns(runs, 3)
        report(f"{command}, 20,000 rows, seconds", seconds[20_000])
        report(f"{command}, 20,000 rows / 2,000", seconds[20_000] / seconds[2000], "at most 12")
        report(f"{command}, peak MB", seconds_and_megabytes(runs[20_000])[1], "at most 150")
    for count in 40, 400:
        Path(f"wide-{count}.csv").write_text(inputs.sheet_of_results(500, more_columns=count))
    seconds = time_by_turns({n: [REFEREE, "stats", f"wide-{n}.csv"] for n in (40, 400)}, 3)
    report("stats, 400 more columns / 40", seconds[400] / seconds[40], "at most 12")


def two_sheets():
    """A sheet and its backup, which lacks the latest tenth. The limits are lifted for this."""
    for name, column in ("dated", 0), ("undated", 1):
        runs = {}
        for rows in 10_000, 100_000:
            lines = inputs.sheet_of_results(rows * 10 // 19).splitlines()
            lines = [line.split(",", column)[-1] for line in lines]
            Path(f"{rows}.csv").write_text("\n".join(lines))
            Path(f"{rows}-old.csv").write_text("\n".join(lines[: len(lines) * 9 // 10]))
            runs[rows] = [
                sys.executable,
                "-c",
                NO_LIMITS,
                "stats",
                f"{rows}.csv",
                f"{rows}-old.csv",
            ]
        seconds = time_by_turns(runs, 3)
        small, large = (seconds_and_megabytes(run)[1] for run in runs.values())
        what = f"stats, two {name} sheets, 100,000 rows"
        report(f"{what}, seconds", seconds[100_000])
        report(f"{what} / 10,000", seconds[100_000] / seconds[10_000], "at most 12")
        report(f"{what}, peak MB", large)
        report(f"{what}, MB / 10,000", large / small, "at most 12")


def diverged_files():
    runs = {}
    for hands in 200, 2000:
        os.mkdir(folder := f"diverged-{hands}")
        for seed in 1, 2:
            data = inputs.corrected_match(hands, hands // 20, seed)
            Path(f"{folder}/{seed}.toml").write_bytes(data)
        runs[hands] = [sys.executable, "-c", NO_LIMITS, "list", folder]
    seconds = time_by_turns({**runs, "one": [*runs[2000][:-1], "diverged-2000/1.toml"]}, 7)
    report("list, two diverged files, 2,000 entries / 200", seconds[2000] / seconds[200])
    report("list, two diverged files / one of them", seconds[2000] / seconds["one"])


def long_history():
    for name, corrections in ("none", 0), ("500", 500), ("1000", 1000):
        Path(f"{name}.toml").write_bytes(inputs.corrected_match(2000, corrections))
    seconds = time_by_turns({n: [REFEREE, "status", f"{n}.toml"] for n in ("none", "1000")}, 15)
    none, half, whole = (os.path.getsize(f"{n}.toml") for n in ("none", "500", "1000"))
    report("status, 1,000 corrections / none", seconds["1000"] / seconds["none"], "at most 2")
    report("bytes for each of the first 500 corrections", (half - none) / 500)
    report("bytes for each of the next 500", (whole - half) / 500)


def piping():
    seconds = {}
    for lines in 340, 3400:
        entries = tomllib.loads(inputs.many_hands(lines))["log"]["entries"]
        runs = []
        for run in range(5):
            file = f"piped-{lines}-{run}.toml"
            referee.new(file, "standoff", inputs.PLAYERS, points="cards")
            start, typed = time.perf_counter(), "\n".join(entries).encode()
            subprocess.run([REFEREE, "enter", file], input=typed, check=True, capture_output=True)
            runs.append(time.perf_counter() - start)
        seconds[lines] = statistics.median(runs)
    report("enter, 3,400 piped lines, seconds", seconds[3400])
    report("enter, 3,400 piped lines / 340", seconds[3400] / seconds[340], "at most 12")


def a_long_match():
    Path("long.toml").write_text(inputs.many_hands(150 * 23), encoding="utf-8")
    peaks = [run_command(command, "long.toml")[1] for command in COMMANDS]
    report("150 hands, peak MB of any command", max(peaks), "under 60")


PARTS = {
    "small": small_match,
    "keys": live.keys,
    "large": large_files,
    "many": many_files,
    "sheet": many_rows,
    "twice": two_sheets,
    "diverged": diverged_files,
    "history": long_history,
    "piped": piping,
    "memory": a_long_match,
    "growth": growth,
}

if __name__ == "__main__":
    # An installed program has its bytecode cached; the untimed first round sees to that.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["TERM"] = "xterm-256color"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["HOME"] = os.environ["XDG_CONFIG_HOME"] = folder
        for name in sys.argv[1:] or PARTS:
            PARTS[name]()
