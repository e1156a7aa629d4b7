import ast
import subprocess
import sys

import pytest

from referee.cards.card import RESERVED_WORDS
from referee.cli.live import commands
from referee.games import GAMES
from tests.helpers import ROOT, SAMPLES, play

# A module may import only from its own part and from the layers before it.
LAYERS = [
    "base",
    "cards",
    "core",
    "games",
    "session",
    "reports",
    "api",
    "__init__",
    "cli",
    "__main__",
]
MODULES = sorted((ROOT / "referee").rglob("*.py"))


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("path", MODULES, ids=lambda path: str(path.relative_to(ROOT)))
def test_imports_go_one_way(path):
    own = path.relative_to(ROOT / "referee").parts[0].removesuffix(".py")
    for package, *rest in imports(path):
        if package == "referee":
            part = "__init__" if rest[0] == "__version__" else rest[0]
            assert LAYERS.index(part) <= LAYERS.index(own)
        elif package in ("click", "rich", "prompt_toolkit"):
            assert own == "cli"


def test_status_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "referee", "status"]
    run = subprocess.run(
        [*command, SAMPLES / "standoff-hands.toml"], capture_output=True, check=True
    )
    loaded = {line.split()[-1] for line in run.stderr.decode().splitlines()}
    assert "click" in loaded
    assert not loaded & {"prompt_toolkit", "filelock", "rich", "jinja2", "importlib.metadata"}


@pytest.mark.parametrize("game", GAMES)
def test_no_card_can_be_spelled_like_a_verb_or_a_command(game):
    verbs = play(game=game).settings.game.notation.verbs
    assert {word for word in [*verbs, *commands.NAMES] if " " not in word} <= RESERVED_WORDS
