import ast
import graphlib
import re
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
    "language",
    "sheets",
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
    allowed = (
        "base.",
        "cards.card.",
        "cards.spelled_out.",
        "core.view.",
        "reports.blocks.",
        "cli.render.",
    )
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


def loaded_by(command):
    arguments = [sys.executable, "-c", LIST_WHAT_IS_LOADED, *command.split()]
    return set(subprocess.run(arguments, capture_output=True, check=True).stderr.decode().split())


@pytest.mark.parametrize(
    "command", ["check {}", "status {}", "enter {} note hi", "stats {}", "export {} --format csv"]
)
def test_the_quick_commands_load_no_heavy_library_and_no_search(referee, command):
    shutil.copy(SAMPLES / "standoff-hands.toml", "m.toml")
    loaded = loaded_by(command.format("m.toml"))
    assert "click" in loaded
    assert not loaded & {"prompt_toolkit", "jinja2", "referee.games.standoff.review.lookahead"}


def module_named(name):
    """The module that an import ends in, which is the package itself if it names no file."""
    path = ROOT.joinpath(*name)
    candidates = path.with_suffix(".py"), path / "__init__.py"
    return next((each for each in candidates if each.is_file()), None) or module_named(name[:-1])


def test_no_imports_go_round_in_a_circle():
    """Late and type-only imports count too."""
    graph = {
        path: {module_named(name) for name in imports(path) if name[0] == "referee"}
        for path in MODULES
    }
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(MODULES)


def test_the_session_layer_touches_no_disk():
    for path in PACKAGE.glob("session/**/*.py"):
        names = {".".join(name) for name in imports(path)}
        assert not [n for n in names if re.match(r"pathlib|referee.base.(disk|paths)", n)], path
        assert not re.search(r"\bopen\(|\bos\.(?!urandom)", path.read_text(encoding="utf-8")), path


def test_status_loads_neither_the_other_game_nor_what_writes(match):
    loaded = " ".join(loaded_by(f"status {match('a wins')}"))
    assert "games.standoff.rules" in loaded
    assert not re.search(r"crossfire|corrections|storage\.(file\b|lock)", loaded)


def test_importing_the_package_loads_no_game():
    code = "import referee, sys; print(*sys.modules)"
    assert b"referee.games" not in subprocess.check_output([sys.executable, "-c", code])
