"""Starts the program, for `referee` and `python -m referee` alike."""

import gc


def run() -> None:
    # Imports and replay make many objects and no cycles, so the collector would only cost time,
    # as would its last sweep on leaving.
    gc.set_threshold(200_000)
    from referee.cli.main import main

    try:
        main(prog_name="referee")
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
