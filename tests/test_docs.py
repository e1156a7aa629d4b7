"""The docs' examples are real output, and nothing that users can type goes undocumented."""

import doctest
import os
import re
import shutil

import click
import pytest

from referee.base.refusal import Code
from referee.cli.main import main
from referee.games import GAMES, all_games
from referee.language import commands
from tests.helpers import ROOT, SAMPLES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
REFERENCE = ROOT / "docs" / "reference"
COMMANDS = [main.get_command(click.Context(main), name) for name in main.list_commands(None)]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.name)
def test_transcripts_are_real_output(referee, page):
    shutil.copytree(SAMPLES, "sample_sessions")
    for transcript in blocks(page, "console"):
        for exchange in re.split(r"(?m)^\$ referee ", transcript)[1:]:
            command, _, shown = exchange.partition("\n")
            output = referee(command, exits=None).output.replace(os.sep, "/")
            assert output.split() == shown.split()


def test_the_python_example_is_real_output(referee):
    (example,) = blocks(REFERENCE / "python-api.md", "pycon")
    test = doctest.DocTestParser().get_doctest(example, {}, "python-api.md", None, 0)
    assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
def test_every_command_is_documented_and_has_an_example(referee, command):
    manual = (REFERENCE / "commands.md").read_text(encoding="utf-8")
    assert f"`referee {command.name}" in manual
    for option in command.params:
        assert not isinstance(option, click.Option) or option.opts[0] in manual
    assert re.search(
        rf"Examples?:\s+referee {command.name} ", referee(f"{command.name} --help").stdout
    )


def test_every_refusal_code_is_documented():
    manual = (REFERENCE / "notation.md").read_text(encoding="utf-8")
    assert [code for code in Code if f"`{code}`" not in manual] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("game", GAMES)
def test_each_games_page_takes_its_rules_from_the_program(game):
    assert f"$ referee rules {game}\n" in "".join(blocks(ROOT / "docs" / f"{game}.md", "console"))


def test_every_verb_and_command_of_the_prompt_is_documented():
    entries, table = (
        (ROOT / "docs" / p).read_text("utf-8") for p in ("reference/notation.md", "playing.md")
    )
    verbs = [form.verb for game in all_games() for form in game.grammar.all_forms()]
    assert [verb for verb in verbs if not re.search(rf"`(\w+: )?{verb}\b", entries)] == []
    assert [name for name in commands.COMMANDS if f"`{name}" not in table] == []
