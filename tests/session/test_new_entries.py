"""A line that is saved unasked means the same however it comes in."""

import random
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
import tomli_w

from referee import Refusal, api
from referee.cli.live.table import LiveTable
from tests.helpers import DEAL, at_a_terminal, offer_in, split, texts

WINS, CARDS = "standoff Ann Bob", "standoff Ann Bob --points cards --target 50"
CROSSFIRE = "crossfire Lily Tom Max"
MOVED = "seats Max Lily Tom"


@pytest.mark.parametrize(
    ("new", "before", "line", "told"),
    [
        (CARDS, "", "bob won 12 4", "`Bob won 12, Ann 4`"),
        (CARDS, "", "ann won 120 4", "impossible-score"),
        (CARDS, "", "ann 12 bob 4", "`Ann won 12, Bob 4` or `score Ann 12, Bob 4`"),
        (CROSSFIRE, "tie round", "tom won", "`Tom wins round` or `Tom wins game`"),
        (CROSSFIRE, "tie round", "nobody won", "`tie round` or `tie game`"),
        (CROSSFIRE, "tie round", "tie", "`tie round` or `tie game`"),
        (CROSSFIRE, "", "lily 5 tom 3 max 2", "`piles Lily 5, Tom 3, Max 2` or `score Lily 5"),
        (CROSSFIRE, MOVED, "score 3 1 0", "give the names"),
        (CROSSFIRE, "", "seats" + " a" * 495, "unknown-player"),
        *((CROSSFIRE, "", f"{who} joins", "no name") for who in ("nobody", "gran never")),
        (CROSSFIRE, "", "just joined", "no name"),
        *((WINS, "", line, "For example") for line in ("take that, bob!", "bob loses a point")),
        *((WINS, "", line, "unreadable") for line in ("oops bob", "bob takes")),
    ],
)
def test_a_script_is_refused_and_told_what_to_type(referee, match, new, before, line, told):
    saved = match(before, new).read_bytes()
    for command in "enter m.toml", "play m.toml":
        assert told in " ".join(referee(command, stdin=line, exits=1).stderr.split())
    with pytest.raises(Refusal):
        api.enter("m.toml", line)
    assert Path("m.toml").read_bytes() == saved


def test_an_impossible_score_stands_once_it_is_allowed(referee, match):
    match("ann won 12 4", CARDS)
    assert "impossible-score" in referee("fix m.toml --hand 1 ann won 120 4", exits=1).stderr
    assert "impossible-score" in referee("amend m.toml 1 ann won 120 4", exits=1).stderr
    referee("play m.toml", stdin="ann won 120 4\nallow")
    assert texts()[1:] == ["allow Ann: wins 120 4"]


def test_numbers_follow_the_seats_as_they_are_now(referee, match):
    match(f"piles 5 3 2; {MOVED}; piles 6 1 1", CROSSFIRE)
    assert "names" in referee("fix m.toml --hand 1 piles 2 6 3", exits=1).stderr
    at_a_terminal("1")
    assert texts()[-1] == "Max: wins round"


def test_an_offer_that_is_typed_over_is_said_to_be_dropped(match):
    match(new=CARDS)
    _, response = at_a_terminal("bob wins 13 6;ann won 12 4")
    assert (response.said, texts()) == (
        ("The offer was not saved.",),
        ["Ann: wins 12 4"],
    )


def test_stop_offers_to_leave(match):
    match("a wins")
    assert offer_in("stop") == "quit"


def test_a_seat_that_changes_hands_is_not_offered_by_halves(match):
    match("tie game", CROSSFIRE)
    _, response = at_a_terminal("tom's gone home, Milo is taking his seat")
    assert "Milo" in (response.refusal.message if response.refusal else response.proposal)


def test_the_json_of_a_faulty_file_shows_no_card_that_was_turned_down_since(referee, match):
    file = match("deal KH 4H 9S 7H; flip KH 2C; flip 9S JS")
    file.write_text(file.read_text().replace("Ann: flip", "Anx: flip"))
    assert api.status(file)["table"] is None
    for command in "status m.toml --json", "check m.toml --json", "export m.toml --format json":
        assert "9S" not in referee(command, exits=None).stdout


WORDS = split(
    "ann; bob; b; Gran; nobody; won; wins; tie; draw; round; game; the; joins; leaves; score; "
    "piles; allow; 1; 2; 4; 12; ann:; bob:; void; finish; beat; to; dd; flip; ac; 9d; note"
)


@pytest.mark.parametrize(
    ("new", "before"),
    [(WINS, ""), (WINS, DEAL), (CARDS, ""), ("crossfire Ann Bob", "seats Bob Ann; tie round")],
)
def test_no_way_in_saves_something_else(match, new, before):
    chooser, file = random.Random(new + before), match(before, new)
    start, was, saved_by_all = file.read_bytes(), texts(), 0
    ways_in = [
        lambda line: LiveTable("m.toml", person=True).submit(line),
        lambda line: LiveTable("m.toml").submit(line),
        lambda line: api.enter("m.toml", line),
    ]
    for _ in range(250):
        name, rest = chooser.choice(WORDS[:5]), chooser.choices(WORDS, k=chooser.randint(1, 3))
        line, outcomes = " ".join([name, *rest][chooser.randrange(2) :]), []
        for way_in in ways_in:
            with suppress(Refusal):
                way_in(line)
            if file.read_bytes() != start:
                outcomes.append(tuple(texts()))
                file.write_bytes(start)
        assert len(set(outcomes)) <= 1, line
        if len(outcomes) == len(ways_in):
            saved_by_all += 1
            assert as_stored(file, [*was, line]) == list(outcomes[0]), line
            file.write_bytes(start)
    assert saved_by_all


def as_stored(file, entries):
    """The entries as they are read when typed into the file."""
    document = tomllib.loads(file.read_text())
    document["log"]["entries"] = entries
    file.write_text(tomli_w.dumps(document))
    return texts(file)
