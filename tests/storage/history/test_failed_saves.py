"""After a kill, a full disk or a second table, `redo` retraces exactly or says that it cannot."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from referee.base import disk
from referee.storage import file as session_file
from tests.helpers import at_a_terminal, split, texts

PLAYED = "l; fix 1 tom; l; rename lily Lil; fix 2 tom; t"
STEPS = len(split(PLAYED))


class Killed(BaseException):
    pass


def failing_from(patch, first, error):
    """Lets no file be written from this write on. A kill stops removals too."""
    writes = count()

    def failing(real):
        def write(*arguments, **keywords):
            if next(writes) >= first:
                raise error
            return real(*arguments, **keywords)

        return write

    patch.setattr(disk, "write_whole", failing(disk.write_whole))
    if error is Killed:
        patch.setattr(os, "unlink", failing(os.unlink))


@pytest.mark.parametrize("error", [OSError, Killed])
@pytest.mark.parametrize("line", ["u", "redo"])
@pytest.mark.parametrize("back", range(STEPS + 1))
def test_each_write_of_a_step_may_fail(match, monkeypatch, back, line, error):
    for first in range(6):
        name = f"{first}.toml"
        file = match(new="standoff Lily Tom", name=name)
        at_a_terminal(PLAYED, name)
        whole, (table, _) = file.read_bytes(), at_a_terminal("u;" * back, name)
        with monkeypatch.context() as patch, suppress(Killed):
            failing_from(patch, first, error)
            table.submit(line)
        at_a_terminal("redo;" * STEPS, name)
        assert file.read_bytes() == whole
        at_a_terminal("u;" * STEPS, name)
        assert texts(name) == []


@pytest.mark.parametrize(("before", "line", "after"), [("u; u", "redo", 2), ("", "u", 0)])
def test_a_step_is_chosen_under_the_lock(match, monkeypatch, before, line, after):
    """A second table takes its step while the first waits for the lock."""
    match("l wins", "standoff Lily Tom")
    table, _ = at_a_terminal(f"fix 1 tom; l; {before}")
    locked = session_file.locked

    def after_the_other(path):
        monkeypatch.setattr(session_file, "locked", locked)
        at_a_terminal(line)
        return locked(path)

    monkeypatch.setattr(session_file, "locked", after_the_other)
    assert table.submit(line).receipt
    assert texts() == split("Tom: wins; Lily: wins" if after else "Lily: wins")


def test_a_damaged_way_forward_is_not_passed_over(match):
    match(new="standoff Lily Tom")
    at_a_terminal("l; fix 1 tom; l; u; u")
    Path(".m.toml.redo").write_text("half a fi")
    assert "cannot be retraced" in at_a_terminal("redo")[1].refusal.message
    assert texts() == ["Lily: wins"]


def test_a_shell_says_when_redo_passes_a_correction(referee, match):
    match(new="standoff Lily Tom")
    at_a_terminal("l; fix 1 tom; l; u; u")
    assert "correction that `u` took back is not made again" in referee("redo m.toml").stderr
