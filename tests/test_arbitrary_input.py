"""Whatever comes in, the outcome is a result or a refusal, and nothing steers the terminal."""

import copy
import tempfile
import tomllib
import unicodedata
from contextlib import suppress
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from referee import Refusal
from referee.base import tomlfile
from referee.cards.deck import Deck
from referee.cards.pack import Pack
from referee.cli.live.table import LiveTable, Response
from referee.cli.render import board
from referee.language.clues.cues import CUE_WORDS
from referee.language.clues.vocabulary import phrases_in
from referee.reports.board import board_of
from referee.reports.log import log
from referee.session.replay import enter
from referee.storage import file_format
from tests.helpers import (
    ANN_WINS,
    DEAL,
    ROOT,
    TYPED_LINE,
    WORD,
    drawn,
    exported,
    from_bytes,
    play,
    status,
)

VALUE = st.recursive(
    st.text() | st.integers() | st.booleans() | st.floats() | st.dates() | st.times(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
TABLES = [play(), play(DEAL), play(ANN_WINS, points="cards"), play("KH 2C 5S", game="crossfire")]
CUES = [" ".join(phrase) for words in CUE_WORDS.values() for phrase in phrases_in(words)]
THINGS = "ann bob bobs Zed hand round game 0 1 2 12 -4 ac 3s 4h 7c 9d kh jack hearts first , flips"
SAID_LINE = st.lists(st.sampled_from(CUES) | st.sampled_from(THINGS.split()), max_size=6).map(
    " ".join
)
FULL_FILE = tomllib.loads((ROOT / "tests/frozen/format-1-standoff.toml").read_text("utf-8"))


def assert_reads_back_and_draws(session):
    assert status(from_bytes(file_format.to_bytes(session))) == status(session)
    assert board.status(board_of(session), 80)
    assert list(log(session, spoil=False))
    assert exported(session, "json")


def damaged(data, original):
    """The document with one value, at any depth, replaced by anything."""
    whole = holder = copy.deepcopy(original)
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if type(holder) is dict else range(len(holder)))
        )
        if type(holder[key]) not in (dict, list) or data.draw(st.integers(0, 3)) == 0:
            holder[key] = data.draw(VALUE)
            return tomli_w.dumps(whole).encode()
        holder = holder[key]


@settings(max_examples=600)
@given(st.sampled_from(TABLES), st.lists(TYPED_LINE, max_size=4))
def test_arbitrary_entries(session, entries):
    for entry in entries:
        with suppress(Refusal):
            session = enter(session, entry)
    assert_reads_back_and_draws(session)


@settings(max_examples=200)
@given(st.text(min_size=1, max_size=8) | WORD)
def test_any_name_that_is_accepted_reads_back(name):
    try:
        session = play(players=(name, "Zebedee"))
    except Refusal:
        return
    seat = session.players[0]
    for entry in f"{seat}: {DEAL}", f"allow {seat}: dd", f"{seat}: note hi", f"{seat}: wins":
        session = enter(session, entry)
    assert session.score.totals == (1, 0)
    assert_reads_back_and_draws(session)


@settings(max_examples=400)
@given(st.data())
def test_arbitrary_session_files(data):
    try:
        session = from_bytes(damaged(data, FULL_FILE))
    except Refusal:
        return
    assert_reads_back_and_draws(session)


@settings(max_examples=300)
@given(st.data())
def test_arbitrary_pack_files(data):
    with suppress(Refusal):
        deck = Deck(Pack(tomlfile.parse(damaged(data, FULL_FILE["pack"]))), jokers=True)
        assert deck.read(card.name.lower() for card in deck.cards) == deck.cards


@given(st.binary() | st.text().map(str.encode))
def test_arbitrary_bytes(data):
    with pytest.raises(Refusal):
        from_bytes(data)


@pytest.mark.parametrize(
    "command",
    ["status", "log --spoil", "check", "review --hand 1", "stats", "undo", "play", "status --json"],
)
@pytest.mark.parametrize("place", ["Tea.", "Zoë: flip 3R AS", "source", "ace_low", "stars", "Ann"])
def test_no_control_character_from_a_file_reaches_the_terminal(referee, tmp_path, command, place):
    evil = "note \x1b]0;x\x07\x9b2J\u202e\r"
    file = copy.deepcopy(FULL_FILE)
    file["log"]["entries"].insert(2, evil)
    text = tomli_w.dumps(file).replace(place, r"\u001b]0;x\u0007\u009b\u202e")
    (tmp_path / "m.toml").write_text(text, encoding="utf-8")
    output = referee(f"{command} m.toml", exits=None, stdin="log spoil\n").output
    assert output
    assert {c for c in output if unicodedata.category(c) in ("Cc", "Cf")} == {"\n"}


@settings(max_examples=300)
@given(st.sampled_from(TABLES), st.lists(TYPED_LINE | SAID_LINE, max_size=4), st.booleans())
def test_arbitrary_lines_at_the_prompt(session, lines, person):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "m.toml").write_bytes(file_format.to_bytes(session))
        table = LiveTable(str(Path(folder, "m.toml")), person=person)
        for typed in lines:
            assert len(drawn(table, Response(), 40, 11, typed)) == 11
            response = table.submit(typed)
            assert len(drawn(table, response, 80, 23)) == 23
            if response.prompt_state.offer and (refusal := table.submit("").refusal):
                assert len(table.session.entries) > 1, "Only a hidden card may stand in the way."
                assert refusal.code in ("card-conflict", "nothing-to-change")
