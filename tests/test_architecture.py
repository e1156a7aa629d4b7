import ast
import shutil
import subprocess
import sys

import pytest

from referee.games import GAMES, all_games
from tests.helpers import ROOT, SAMPLES

# A layer imports only from itself and from those before it.
LAYERS = [
    "base",
    "cards",
    "core",
    "games",
    "session",
    "storage",
    "reports",
    "api",
    "__init__",
    "cli",
    "__main__",
]
PACKAGE = ROOT / "referee"
MODULES = sorted(PACKAGE.rglob("*.py"))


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
        elif package in ("click", "prompt_toolkit"):
            assert own == "cli"


def test_a_game_is_named_only_in_its_own_folder_and_by_its_calculators_users():
    users = {
        path.relative_to(PACKAGE).as_posix()
        for path in MODULES
        for name in imports(path)
        if name[:2] == ["referee", "games"]
        and name[2] in GAMES
        and name[2] not in path.parts[len(PACKAGE.parts) :]
    }
    assert users == {"api.py", "cli/commands/reference.py"}


def test_the_drawing_code_cannot_reach_a_session():
    allowed = ("base.", "cards.card.", "core.view.", "reports.blocks.", "cli.render.")
    for path in [*PACKAGE.glob("cli/render/*.py"), PACKAGE / "reports" / "blocks.py"]:
        for package, *rest in imports(path):
            assert package != "referee" or ".".join(rest).startswith(allowed), path


def test_only_the_review_of_finished_hands_asks_for_hidden_cards():
    askers = [path for path in MODULES if "game.reveal(" in path.read_text(encoding="utf-8")]
    assert askers == [PACKAGE / "reports" / "review.py"]


@pytest.mark.parametrize("game", all_games())
def test_every_verb_has_one_form(game):
    verbs = [form.verb for form in game.grammar.forms]
    assert sorted(verbs) == sorted(type(verbs[0]))


LIST_WHAT_IS_LOADED = """
import sys
from referee.cli.main import main
main(sys.argv[1:], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""


@pytest.mark.parametrize(
    "command", ["check {}", "status {}", "enter {} note hi", "stats {}", "export {} --format csv"]
)
def test_the_quick_commands_load_no_heavy_library_and_no_search(referee, command):
    shutil.copy(SAMPLES / "standoff-hands.toml", "m.toml")
    arguments = [sys.executable, "-c", LIST_WHAT_IS_LOADED, *command.format("m.toml").split()]
    loaded = set(subprocess.run(arguments, capture_output=True, check=True).stderr.decode().split())
    assert "click" in loaded
    assert not loaded & {"prompt_toolkit", "jinja2", "referee.games.standoff.review.lookahead"}
