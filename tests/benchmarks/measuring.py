"""Running the program as a whole process, for its time and its memory."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

REFEREE = str(Path(sys.executable).with_name("referee"))
# A child's peak memory starts from its parent's, so a small parent does the measuring.
ONE_RUN = """
import resource, subprocess, sys, time
start = time.perf_counter()
run = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
assert b"Traceback" not in run.stderr, run.stderr
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - start, peak / (2**20 if sys.platform == "darwin" else 2**10))
"""


def seconds_and_megabytes(command):
    return tuple(
        map(float, subprocess.check_output([sys.executable, "-c", ONE_RUN, *command]).split())
    )


def time_by_turns(commands, rounds, prepare=lambda: None):
    """Each command's median seconds. Taking turns spreads the machine's moods over them all."""
    seconds = {name: [] for name in commands}
    for _ in range(rounds + 1):
        prepare()
        for name, command in commands.items():
            start = time.perf_counter()
            subprocess.run(
                command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
            seconds[name].append(time.perf_counter() - start)
    return {name: statistics.median(times[1:]) for name, times in seconds.items()}


def report(what, figure, goal=""):
    print(f"{what:<58}{figure:>10,.2f}  {goal}", flush=True)
