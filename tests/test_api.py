import json

import referee as api
from tests.helpers import refusal_of


def test_the_public_names():
    assert api.__all__ == ["Refusal", "enter", "new", "score", "settle_round", "status"]
    assert all(getattr(api, name).__doc__ for name in api.__all__)


def test_the_api_gives_what_the_commands_print(referee):
    api.new("m.toml", "Stand Off", ["Ann", "Bob"], points="cards", target=50, ace_low=False)
    after = api.enter("m.toml", "Ann wins 12 -4")
    assert after == api.status("m.toml") == json.loads(referee("status m.toml --json").stdout)
    assert after["totals"] == [12, -4]
    refusal = refusal_of(api.enter, "m.toml", "dd")
    assert (refusal.code, refusal.entry) == ("out-of-order", 2)
