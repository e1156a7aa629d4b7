import unicodedata

import pytest

from tests.helpers import DEAL, play, refusal_of, refused


def written(text, **settings):
    notation = play(**settings).notation
    once = notation.write(notation.read(text))
    assert notation.write(notation.read(once)) == once
    return once


@pytest.mark.parametrize("ten", ["10c", "Tc", "tC", "10♣", "♣10", "c10", "♧t", "10♣️", "１０Ｃ"])
def test_every_spelling_of_a_ten_is_one_card(ten):
    assert written(f"flip {ten} 9d") == "flip 10C 9D"


@pytest.mark.parametrize(
    ("typed", "form"),
    [
        ("ac 3s 4h 7c", "deal AC 3S 4H 7C"),
        ("  AC,3S, 4♡\t7c ", "deal AC 3S 4H 7C"),
        ("b: ac3s4❤️7c", "Bob: deal AC 3S 4H 7C"),
        ("F AC 9D", "flip AC 9D"),
        ("x 10h7c", "swap 10H 7C"),
        ("exchange ac 4h", "swap AC 4H"),
        ("d ac 9d", "discard AC 9D"),
        ("dd", "discard down"),
        ("d Down", "discard down"),
        ("dd WAS 9d", "discard down was 9D"),
        ("a ! 2h 9h kh", "Ann: declare 2H 9H KH"),
        ("a!2h9hkh", "Ann: declare 2H 9H KH"),
        ("p2 wins", "Bob: wins"),
        ("ANN : wins", "Ann: wins"),
        ("Ann：wins", "Ann: wins"),
        ("2s 5d 9c", "show 2S 5D 9C"),
        ("Allow bob x 4h 7c", "allow Bob: swap 4H 7C"),
        ("NOTE  At 9:30,  Ann wins!", "note At 9:30,  Ann wins!"),
        ("note: Bob: wins", "note Bob: wins"),
        ("note, good game", "note good game"),
        ("note,ac  3s, x!", "note ac  3s, x!"),
        ("a note. Bob wins", "Ann: note Bob wins"),
        ("note :) fun", "note :) fun"),
        ("a note Bob: wins", "Ann: note Bob: wins"),
        ("Ann: note Bob: dd", "Ann: note Bob: dd"),
    ],
)
def test_entries_are_read_loosely_and_written_in_one_form(typed, form):
    assert written(typed) == form


@pytest.mark.parametrize(
    ("players", "typed", "form"),
    [
        (("Dan", "Eve"), "d ! 2h 9h kh", "Dan: declare 2H 9H KH"),
        (("Dan", "Eve"), "d d ac 9d", "Dan: discard AC 9D"),
        (("Dan", "Eve"), "d ac 9d", "discard AC 9D"),
        (("Ann", "Anna"), "ann wins", "Ann: wins"),
        (("p2", "Bob"), "p2 wins", "p2: wins"),
        (("Mary  Ann", "Big Deal"), "mary ann wins", "Mary Ann: wins"),
        (("Mary Ann", "Big Deal"), "big deal wins", "Big Deal: wins"),
        (("Note", "Allow"), "note: wins", "Note: wins"),
        (("Note", "Allow"), "note wins", "note wins"),
        (("Note", "Allow"), "allow Allow: dd", "allow Allow: discard down"),
        (("Zoë", "Иван"), unicodedata.normalize("NFD", "ZOË wins"), "Zoë: wins"),
        ((unicodedata.normalize("NFD", "Zoë"), "Bob"), "zoë wins", "Zoë: wins"),
        (("Zoë", "Иван"), "ив wins", "Иван: wins"),
    ],
)
def test_names(players, typed, form):
    assert written(typed, players=players) == form


def test_a_name_may_also_be_a_card_or_a_verb():
    assert play("jd wins; Flip: wins", players=("JD", "Flip")).score.totals == (1, 1)


def test_scores_take_either_sign_as_typed():
    assert written("a wins +12, −4", points="cards") == "Ann: wins 12 -4"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((typed, "unreadable") for typed in ["", "hello", "flp ac 9d", "Ann:", "allow", "note"]),
        *((typed, "unreadable") for typed in ["round 5c ac kh", "end", "ac 9d", "void now"]),
        *((typed, "unreadable") for typed in ["discard down 9D", "dd was", "f ac 9d 2c", "x ac"]),
        *((typed, "unreadable") for typed in ["Ann wins 1 0", "note \udce9", "note " + "x" * 996]),
        *((typed, "unknown-card") for typed in ["f 1c 9d", "f 11c 9d", "1c 3s 4h 7c", "f ac X1"]),
        ("Cy: flip 1C 9D", "unknown-card"),
        *((typed, "unknown-player") for typed in ["Cy wins", "p3 wins", "wins", "! 2h 9h kh"]),
        *((typed, "unknown-player") for typed in ["sync ac 3s 4h 7c", "showdown 2h 3h 4h 5h 6h"]),
    ],
)
def test_refusals_of_the_notation(typed, code):
    assert refused(f"{DEAL};{typed}").code == code


def test_a_misspelt_verb_is_guessed():
    assert 'Did you mean "flip"?' in refused("flp ac 9d").message


def test_an_ambiguous_name_lists_whom_it_fits():
    assert "Ann or Andy" in refused("an wins", players=("Ann", "Andy")).message


def test_a_note_must_still_fit_once_its_name_is_written_out():
    assert refused("a note " + "x" * 993).code == "unreadable"


@pytest.mark.parametrize(
    "name",
    ["ann", "ＡＮＮ", "", " ", "a:b", "a\x1b[2J", "a\u202eb", "a\nb", "a\tb", "x" * 41, "note Ann"],
)
def test_names_that_cannot_be_used(name):
    assert refusal_of(play, players=("Ann", name)).code == "bad-call"
