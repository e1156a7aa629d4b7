import shutil
import tomllib
from pathlib import Path

import pytest

from referee.cards import packs
from referee.cards.deck import Deck
from referee.cards.pack import Pack
from tests.helpers import RAINBOW, play, refusal_of, refused, status

SPADES = {"letter": "S", "name": "spades", "symbol": "♠", "colour": "black"}
STARS = {"letter": "R", "name": "stars", "symbol": "★", "colour": "red"}
EXAMPLE = {"name": "example", "ranks": list("12345JPA"), "suits": [SPADES, STARS]}


@pytest.mark.parametrize(
    ("pack", "draw_pile"), [("standard", 42), ("five-suit", 55), ("Six-Suit", 68), ("sixty", 50)]
)
def test_the_draw_pile_follows_the_pack(pack, draw_pile):
    assert status(play("AC 3S 4H 7C", pack=pack))["table"]["draw_pile"] == draw_pile


def test_jokers_are_in_the_pack_only_by_option():
    assert status(play("x1 3S 4H 7C", by="colour", jokers=True))["table"]["draw_pile"] == 44
    assert "jokers are not in play" in refused("x1 3S 4H 7C", by="colour").message


def test_a_packs_own_cards_are_typed_like_any_other():
    assert play("p★ ★1 5sjr", pack=EXAMPLE).texts == ["Bob: deal PR 1R 5S JR"]
    assert play("10h1h0htc", pack="sixty").texts == ["Bob: deal 10H 1H 0H 10C"]


def test_cards_run_together_in_two_ways_are_not_guessed():
    pack = {**EXAMPLE, "jokers": {"1S2": ["red", "black"], "S": ["red", "black"]}}
    assert "two ways" in refused("deal 1s2s 3s 4s", pack=pack, by="colour", jokers=True).message


def test_a_colour_is_named_only_where_the_suit_does_not_tell_it():
    deck = Deck(Pack({**EXAMPLE, "colors": {"Green": ["1s"]}}))
    labels = [card.label for card in deck.read(["1S", "2S", "2R"])]
    assert labels == ["1♠ (green)", "2♠ (black)", "2★"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"ranks": list("12345Jj")}, "Two cards of the pack are spelled J"),
        ({"suits": [SPADES, {**STARS, "letter": "s"}]}, "spelled 1S"),
        ({"suits": [SPADES, {**STARS, "symbol": "♠"}]}, "spelled 1♠"),
        ({"suits": [SPADES, {**STARS, "name": "Spades"}]}, 'named "spades"'),
        ({"jokers": {"1S": ["red", "black"]}}, "spelled 1S"),
        ({"jokers": {"X": ["red", "black"]}}, 'like the verb "x"'),
        ({"ranks": list("12345D"), "suits": [SPADES, {**STARS, "letter": "D"}]}, 'verb "dd"'),
        ({"colours": {"green": ["9S"]}}, '"9S", which is not a card'),
        ({"colours": {"green": ["1S"], "blue": ["1S"]}}, "both green and blue"),
        ({"jokers": {"X1": ["red"]}}, "two different colours"),
        ({"jokers": {"X1": ["red", "Red"]}}, "two different colours"),
        ({"ranks": list("12345")}, "too few cards (10"),
        ({"ranks": list(range(251))}, "too many cards (502)"),
        ({"values": {"K": 2}}, "rank K, which is not in the pack"),
        ({"values": {"P": "two"}}, "must be a whole number"),
        ({"ranks": [*"12345", "A A"]}, "no space"),
        ({"name": "\x1b[2J"}, "printable"),
        ({"rank": []}, 'Did you mean "ranks"?'),
        ({"suits": [SPADES, {"letter": "R"}]}, "missing in suit 2"),
    ],
)
def test_a_faulty_pack_is_refused_by_naming_the_fault(change, fault):
    assert fault in refusal_of(Pack, EXAMPLE | change).message


def test_a_session_replays_without_its_pack_file(referee, match):
    shutil.copy(RAINBOW, "p.toml")
    match("PS 1H X1 AC", "standoff Ann Bob --pack p.toml --by color --jokers")
    Path("p.toml").unlink()
    drawn = referee("status m.toml").stdout
    assert all(text in drawn for text in ("P♠", "red/blue", "Draw pile: 55", "pack rainbow"))


@pytest.mark.parametrize("name", packs.BUILT_IN)
def test_a_printed_pack_is_a_pack_file(referee, name):
    assert name in referee("packs").stdout
    printed = referee(f"packs {name}").stdout_bytes
    Path("p.toml").write_bytes(b"\xef\xbb\xbf" + printed.replace(b"\n", b"\r\n"))
    assert packs.find("p.toml").description == packs.built_in(name).description


@pytest.mark.parametrize(
    ("typed", "nearest"), [("deck6", "six-suit"), ("Wild Suit", "five-suit"), ("sixy", "sixty")]
)
def test_an_unknown_pack_names_the_nearest_built_in(typed, nearest):
    assert f"The nearest is {nearest}" in refusal_of(packs.find, typed).message


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ('"K", "A"]', "K, A]", "ranks"),
        ('letter = "H", ', "", "suits"),
        ('["red", "black"]', "1", "jokers"),
    ],
)
def test_a_faulty_pack_file_shows_one_line_as_it_should_be(referee, old, new, key):
    Path("p.toml").write_text(referee("packs standard").stdout.replace(old, new), encoding="utf-8")
    sound_line = refusal_of(packs.find, "p.toml").message.partition("like this: ")[2]
    assert list(tomllib.loads(sound_line)) == [key]
