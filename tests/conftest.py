import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from referee.cli.main import main
from tests.helpers import split

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real home or application folder."""
    folder = tmp_path_factory.mktemp("home")
    for name in "HOME", "USERPROFILE", "XDG_CONFIG_HOME", "APPDATA":
        monkeypatch.setenv(name, str(folder))
    return folder


@pytest.fixture
def referee(tmp_path, monkeypatch):
    """Runs a command line in an empty folder, and checks its exit status."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(command, *, exits=0, stdin=None):
        words = shlex.split(command) if isinstance(command, str) else list(map(str, command))
        # click exits 1 for a crash too, so a crash is raised instead.
        result = CliRunner().invoke(main, words, stdin, catch_exceptions=False, prog_name="referee")
        assert exits in (None, result.exit_code), result.output
        return result

    return run


@pytest.fixture
def match(referee):
    """Makes m.toml with these entries."""

    def start(entries="", new="standoff Ann Bob", name="m.toml"):
        referee(f"new {name} {new}")
        referee(f"enter {name}", stdin="\n".join(split(entries)))
        return Path(name)

    return start
