"""Matches in the players' notation. Players are Ann and Bob, and `;` parts entries."""

import os
import re
import sys
from pathlib import Path

import pytest
from hypothesis import strategies as st

from referee import Refusal
from referee.base import tomlfile
from referee.cards import packs
from referee.cards.pack import Pack
from referee.cli.live.board_control import BoardControl
from referee.cli.live.table import LiveTable
from referee.core.match import choose_format
from referee.language.commands import read_fix_command
from referee.language.offers import line_for
from referee.reports.exports import EXPORTERS
from referee.reports.status_json import status_json
from referee.session.corrections.apply import corrected
from referee.session.replay import enter
from referee.session.session import begin
from referee.session.settings import set_up
from referee.storage.file import SessionFile
from referee.storage.file_format import from_document

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "sample_sessions"
RAINBOW = SAMPLES / "packs" / "rainbow.toml"
PROGRAM = [sys.executable, "-m", "referee"]
DEAL = "deal AC 3S 4H 7C"
ANN_WINS = "deal AC 3C 4H 7S; Ann: declare 2C 5C 9C"

unix_only = pytest.mark.skipif(os.name != "posix", reason="needs Unix terminals, links or modes")

VERBS = "allow note deal f d dd x ! show showdown sync wins void round end down was flip declare"
OTHERS = "Ann a Bob: p2 : , AC 3S 4H 7C 9D 2c5c9c 10♥ X1 1c 12 -4 note, note: Note"
OTHERS += " won tie Tie Won the theo of to ace clubs joins leaves finish resigns drew flipped ."
WORD = st.sampled_from(f"{VERBS} {OTHERS}".split())
TYPED_LINE = st.builds(
    str.join,
    st.sampled_from([" ", " ", ",", ""]),
    st.lists(WORD | WORD | st.text(st.characters(exclude_categories=())), max_size=7),
)


def split(entries):
    return [entry.strip() for entry in entries.split(";") if entry.strip()]


def play(entries="", game="standoff", players=("Ann", "Bob"), points="wins", pack=None, **rules):
    lengths = {key: rules.pop(key, None) for key in ("hands", "best_of", "target")}
    pack = Pack(pack) if isinstance(pack, dict) else packs.find(pack)
    session = begin(set_up(game, players, choose_format(points, **lengths), rules, pack, None))
    for entry in split(entries):
        session = enter(session, entry)
    return session


def fixed(session, words):
    return corrected(session, read_fix_command(session, " ".join(words)))


def refusal_of(action, *arguments, **keywords):
    with pytest.raises(Refusal) as raised:
        action(*arguments, **keywords)
    return raised.value


def refused(entries, **settings):
    """The refusal of the last entry. Those before it must stand."""
    before, _, last = entries.rpartition(";")
    return refusal_of(enter, play(before, **settings), last)


def reviewed(session):
    """The judgement on the only finished hand, and its review."""
    (hand,) = session.counted_hands()
    return session.game.judge(hand.record), session.game.review(hand.record, hand.result)


def findings(session):
    """All that the review of the only finished hand says, with what decided it first."""
    review = reviewed(session)[1]
    return [each.text for each in (review.decided, *review.findings) if each.text]


def exported(session, kind):
    return "".join(EXPORTERS[kind].match("m.toml", session, session.ended_hands()))


def from_bytes(data):
    return from_document(tomlfile.parse(data))


def status(session):
    return status_json("match.toml", session)


def cards_named(text):
    """The standard cards that a text names, by letter or by symbol."""
    letters = text.translate(str.maketrans("♠♥♦♣", "SHDC"))
    return set(re.findall(r"(?<![A-Za-z0-9])(?:10|[2-9JQKA])[SHDC](?![A-Za-z0-9])", letters))


def plain(lines):
    return ["".join(text for _, text in spans).rstrip() for spans in lines]


def at_a_terminal(lines, path="m.toml"):
    """Types the lines as a person would, and gives the table and its last response."""
    table = LiveTable(str(path), person=True)
    responses = [table.submit(line) for line in lines.split(";")]
    return table, responses[-1]


def offer_in(lines):
    """What Enter would take after these lines, in the notation, or ""."""
    table, response = at_a_terminal(lines)
    offer = response.prompt_state.offer
    return line_for(table.session, offer) if offer else ""


def texts(path="m.toml"):
    return SessionFile(path).read().texts


def drawn(table, response, width, height, typed=""):
    """The lines of the full screen above the prompt."""
    display = BoardControl(table, lambda: typed)
    display.show(response)
    return plain(display.lines(width, height))
