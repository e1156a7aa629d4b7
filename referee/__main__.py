"""Starts the program, for `referee` and `python -m referee` alike."""

import gc


def run() -> None:
    # Imports and replay create many objects but no reference cycles, so garbage collection would
    # only cost time. `gc.freeze` below skips the last collection on exit.
    gc.set_threshold(200_000)
    from referee.cli.main import main

    try:
        main(prog_name="referee")
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
