import json
import pickle
from functools import partial
from pathlib import Path

import pytest

import referee as api
from referee.storage.file import SessionFile
from tests.helpers import ANN_WINS, DEAL, refusal_of


def test_the_public_names():
    assert api.__all__ == [
        "Refusal",
        "amend",
        "enter",
        "fix",
        "new",
        "redo",
        "score",
        "settle_round",
        "status",
        "undo",
    ]
    assert all(getattr(api, name).__doc__ for name in api.__all__)


def test_the_api_gives_what_the_commands_print(referee):
    api.new("m.toml", "Stand Off", ["Ann", "Bob"], points="cards", target=50, ace_low=False)
    after = api.enter("m.toml", "Ann wins 12 -4")
    assert after == api.status("m.toml") == json.loads(referee("status m.toml --json").stdout)
    assert after["totals"] == [12, -4]
    refusal = refusal_of(api.enter, "m.toml", "dd")
    assert (refusal.code, refusal.entry) == ("out-of-order", 2)


@pytest.mark.parametrize(
    ("value", "stored"), [("colour", "colour"), (" Color", "colour"), ("x", None)]
)
def test_the_file_the_flags_and_the_api_read_an_option_alike(referee, value, stored):
    def by(read):
        try:
            return read()
        except api.Refusal:
            return None

    def in_file(path):
        return SessionFile(path).read().settings.choices["by"]

    Path("a.toml").write_text(f'format=1\ngame="standoff"\nplayers=["A","B"]\nrules.by="{value}"')
    referee(["new", "b.toml", "standoff", "A", "B", "--by", value], exits=0 if stored else 2)
    by(lambda: api.new("c.toml", "standoff", ["A", "B"], by=value))
    assert [by(partial(in_file, f"{name}.toml")) for name in "abc"] == [stored] * 3
    assert by(lambda: api.score("2H 3D 4H 5D 6H", by=value)["points"]) == (stored and 20)


def test_a_refusal_crosses_to_another_process(referee, match):
    match(DEAL)
    refusal = refusal_of(api.enter, "m.toml", "b dd")
    assert vars(pickle.loads(pickle.dumps(refusal))) == vars(refusal)


@pytest.mark.parametrize(
    "call",
    [
        lambda: api.score("AH 2H 3H 4H 5H", ace_low="no"),
        lambda: api.score("AH 2H 3H 4H 5H", declared="no"),
        lambda: api.score(["AH", "2H", "3H", "4H", "5H"]),
        lambda: api.new("m.toml", "standoff", "Al"),
        lambda: api.new("m.toml", "standoff", [1, 2]),
        lambda: api.new("m.toml", "standoff", ["Ann", "Bob"], hands="3"),
        lambda: api.enter("m.toml", None),
    ],
)
def test_an_argument_of_the_wrong_kind_is_refused(referee, call):
    assert refusal_of(call).code == "bad-call"


def test_corrections(referee, match):
    match(f"{ANN_WINS}; {DEAL}")
    assert refusal_of(api.fix, "m.toml", "9C", "9D", hand=1).code == "out-of-turn"
    assert api.fix("m.toml", "9C", "9D", hand=1, allow=True)["totals"] == [0, 1]
    assert api.undo("m.toml")["totals"] == [1, 0]
    assert api.amend("m.toml", 3, None)["table"] is None
    assert api.amend("m.toml", 1, "bob won", insert=True)["totals"] == [1, 1]
    assert api.amend("m.toml", 1, "ann won", allow=True)["totals"] == [2, 0]
