"""Makes the README's pictures from real output: `python -m tests.pictures`. It needs Chromium."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from html import escape
from pathlib import Path

import referee
from tests.helpers import PROGRAM, ROOT, SAMPLES
from tests.pseudo_terminal import Terminal

COLUMNS, ROWS = 80, 20
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 17, 14
STYLE = f"""
body {{ margin: {MARGIN}px; color: #dfe3ea; background: #15181f;
        font: 15px/{CELL_HEIGHT}px "DejaVu Sans Mono", Menlo, monospace; white-space: pre; }}
span {{ display: inline-block; width: {CELL_WIDTH}px; }}
.bold {{ font-weight: bold; }} .red {{ color: #ff7b72; }} .cursor {{ background: #dfe3ea; }}
"""


def table_in_mid_hand():
    """Plays into a fourth hand in the current folder, and returns the screen as a line is typed."""
    referee.new("friday.toml", "standoff", ["Ann", "Bob"], target=5)
    table = Terminal("friday.toml", XDG_CONFIG_HOME=os.getcwd())
    table.press("", "Ann 0")
    table.resize("\n" * (ROWS - 1))
    table.press("a\rb\rb\rkh4h9s7h\rfk2c\rf9js\rx27\r", "blocked")
    table.press("d25s", "Bob discards", prompt="> d25s")
    table.kill()
    return table.screen


def as_html(screen):
    def cell(x, y):
        char, has_cursor = screen.buffer[y][x], (x, y) == (screen.cursor.x, screen.cursor.y)
        classes = " ".join([char.fg, "bold" * char.bold, "cursor" * has_cursor])
        return f'<span class="{classes}">{escape(char.data)}</span>'

    rows = ("".join(cell(x, y) for x in range(COLUMNS)) for y in range(ROWS))
    return f'<!DOCTYPE html><meta charset="utf-8"><style>{STYLE}</style><body>' + "\n".join(rows)


def exported(sample, *options):
    command = [*PROGRAM, "export", SAMPLES / sample, "--format", "html", *options]
    return subprocess.check_output(command, encoding="utf-8")


def photograph(page, name, width, height, scale=1):
    browser = shutil.which("chromium") or sys.exit("The pictures need chromium on the PATH.")
    Path("page.html").write_text(page, encoding="utf-8")
    options = [
        *("--headless", "--hide-scrollbars", "--disable-background-networking"),
        *(["--no-sandbox"] if os.geteuid() == 0 else []),  # Chromium refuses root otherwise.
        f"--user-data-dir={Path('profile').resolve()}",
        f"--force-device-scale-factor={scale}",
        f"--window-size={width},{height}",
        f"--screenshot={ROOT / 'docs' / name}",
    ]
    subprocess.run([browser, *options, "page.html"], check=True, capture_output=True)


def main():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        size = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
        photograph(as_html(table_in_mid_hand()), "table.png", *size, scale=2)
        photograph(exported("standoff-cards.toml"), "scoresheet.png", 900, 1052)
        photograph(exported("club-results.csv", "--title", "Thursday Club"), "season.png", 900, 820)


if __name__ == "__main__":
    main()
