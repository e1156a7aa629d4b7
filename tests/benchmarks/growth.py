"""Files at the stated limits: time must keep step with the file, and memory stay under 600 MB."""

from pathlib import Path

from tests.benchmarks import inputs
from tests.benchmarks.measuring import REFEREE, report, seconds_and_megabytes

MOST_ENTRIES = 199_990
COMMANDS = [
    *("check", "status", "log", "review"),
    *(f"export --format {kind}" for kind in ("html", "csv", "json", "text")),
    "rename",
]
CASES = {
    "one hand of flips, 500 cards": inputs.endless_flips,
    "results only": inputs.results_only,
    "deal and declare": inputs.shortest_hands,
    "500 cards, unseen discards, declares": inputs.uncertain_hands,
    "Crossfire rounds": inputs.crossfire_games,
    "Crossfire results, ten players": inputs.ten_players,
    "16 MB of notes with emoji": inputs.wide_notes,
}


def run_command(command, file):
    words = [*command.split(), file, *(["Ann", "Annie"] if command == "rename" else [])]
    return seconds_and_megabytes([REFEREE, *words])


def growth():
    print(f"{'at the limit':<38}{'':<22}{'seconds':>9}{'/ a tenth':>11}{'MB':>6}")
    for case, make in CASES.items():
        Path("tenth.toml").write_text(make(MOST_ENTRIES // 10), encoding="utf-8")
        Path("whole.toml").write_text(make(MOST_ENTRIES), encoding="utf-8")
        for command in COMMANDS:
            (tenth, _), (whole, peak) = (
                run_command(command, "tenth.toml"),
                run_command(command, "whole.toml"),
            )
            print(
                f"{case:<38}{command:<22}{whole:>9.1f}{whole / tenth:>11.1f}{peak:>6.0f}",
                flush=True,
            )

    Path("hand.toml").write_text(inputs.uncertain_hands(1), encoding="utf-8")
    check, *others = (run_command(command, "hand.toml")[0] for command in COMMANDS[:-1])
    report("one hand with 240 unseen discards, slowest / check", max(others) / check, "a few")
    Path("keys.toml").write_text("".join(f"k{n}{'.x' * 989} = 1\n" for n in range(500)))
    report(
        "refusing 500 keys of 990 parts, seconds", run_command("check", "keys.toml")[0], "under 1"
    )
