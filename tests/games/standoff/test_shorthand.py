import random

import pytest

import referee as api
from referee.cli.live.table import LiveTable
from referee.language.meanings import Entries, PromptState
from referee.language.readers import meaning_of
from referee.session.replay import enter
from tests.helpers import ANN_WINS, DEAL, play, refusal_of
from tests.real_deck import RealPack, StandOffHand, fewest_keys

CROSSFIRE = {"game": "crossfire", "players": ("Mia", "Max", "Dan")}


def in_full(session, typed):
    meaning = meaning_of(session, typed, PromptState(), person=False)
    if not isinstance(meaning, Entries):
        raise meaning
    return session.notation.write_explicitly(meaning.entries[0])


def at_the_prompt(lines, **settings):
    before, _, typed = lines.rpartition(";")
    session = play(before, **settings)
    return enter(session, in_full(session, typed.strip())).texts[-1]


@pytest.mark.parametrize(
    ("lines", "written", "settings"),
    [
        *((f"{DEAL}; {typed}", "Ann: flip AC 9D", {}) for typed in ("fa9d", "f a 9d", "a:FAC9D")),
        *((f"{DEAL}; {typed}", "Ann: flip AC 9D", {}) for typed in ("f 9d ac", "f9da")),
        *((f"{DEAL}; {typed}", "Ann: discard AC 9D", {}) for typed in ("da9d", "da 9d", "d 9d ac")),
        (f"{DEAL}; x37", "Ann: swap 3S 7C", {}),
        (f"{DEAL}; allow b f4td", "allow Bob: flip 4H 10D", {}),
        (f"{DEAL}; ddwas9d", "Ann: discard down was 9D", {}),
        ("deal 3C 7S 7H 3D; x37", "Ann: swap 3C 7H", {}),
        *((typed, "Bob: wins", {}) for typed in ("b", "Bob", "2", "p2")),
        ("da", "Dan: wins", {"players": ("Ann", "Dan")}),
        ("won", "Won: wins", {"players": ("Won", "Tie")}),
        *((typed, "Dan: wins round", CROSSFIRE) for typed in ("d", "da")),
        ("turn", "Turner: wins", {"players": ("Ann", "Turner")}),
        ("max leaves; m", "Mia: wins round", CROSSFIRE),
        ("0", "tie round", CROSSFIRE),
        ("tie game", "tie", {"game": "crossfire", "players": ("Tie", "Bob")}),
        ("b ! 2h 5h 9h jh kh", "Bob: showdown 2H 5H 9H JH KH", {}),
        (f"{ANN_WINS}; b ! 2h 5h 9h jh kh", "Bob: showdown 2H 5H 9H JH KH", {}),
    ],
)
def test_the_table_finishes_a_line(lines, written, settings):
    assert at_the_prompt(lines, **settings) == written


@pytest.mark.parametrize(
    ("lines", "told", "settings"),
    [
        ("deal 3C 3S 4H 7C; f39d", "`flip 3C 9D` or `flip 3S 9D`", {}),
        (f"{DEAL}; x73", "Either Ann gave 3S for 7C: type `x 3S 7C`. Or Bob gave 7C for 3S", {}),
        (f"{DEAL}; f49d", "Was Ann's move missed?", {}),
        (f"{DEAL}; fa9", "give any other its suit", {}),
        (f"{DEAL}; b", "only a name", {}),
        ("b", "only a name", {"points": "cards"}),
        ("d", "No hand is in play", {"players": ("Ann", "Dan")}),
        ("m", "`Mia: wins round` or `Max: wins round`", CROSSFIRE),
        (f"{ANN_WINS}; b ! 4h 7s 9h jh kh", "`Bob: show 4H 7S 9H JH KH` or `Bob: showdown", {}),
    ],
)
def test_what_the_table_does_not_settle_is_refused(lines, told, settings):
    assert told in refusal_of(at_the_prompt, lines, **settings).message


@pytest.mark.parametrize("typed", ["fa9d", "f 9d ac", "x37", "b"])
def test_only_the_prompt_uses_the_table(match, typed):
    assert refusal_of(api.enter, match(DEAL if len(typed) > 1 else ""), typed)


@pytest.mark.parametrize("seed", range(30))
def test_the_fewest_keys_give_the_entries_of_a_real_deck(seed):
    hand, session = StandOffHand(RealPack(), random.Random(seed), 1), play()
    for make in [lambda: hand.deal, *[hand.play_at_random] * 30]:
        face_up, entry = hand.face_up, make()
        expected = enter(session, entry)
        session = enter(session, in_full(session, fewest_keys(entry, face_up)))
        assert session.entries == expected.entries


@pytest.mark.parametrize(
    ("new", "entries", "typed", "read_back"),
    [
        ("standoff", "", "ac3s4h7c", "Bob deals A♣ 3♠ to Ann and 4♥ 7♣ to Bob"),
        ("standoff", "", "b", "Bob wins the hand"),
        ("standoff", "b wins", "u", "Take back hand 1: Bob won"),
        ("standoff", DEAL, "fa9d", "Ann turns A♣ down and 9♦ up"),
        ("standoff", DEAL, "f49d", "Bob turns 4♥ down and 9♦ up, but it is Ann's turn"),
        ("standoff", DEAL, "fa9", ""),
        ("standoff", DEAL, "f ac", ""),
        ("standoff", DEAL, "b!2h5h9h", "Bob declares 2♥ 5♥ 9♥"),
        ("crossfire", "tie round", "b", "Bob wins round 2"),
        ("crossfire", "tie round", "bob won the game", "Bob wins the whole game"),
        ("crossfire", "", "5c ac", "Ann 5♣, neutral A♣, Bob …"),
        ("crossfire", "", "Gran joins", "Gran joins, as a new player"),
    ],
)
def test_a_line_is_read_back_before_enter(match, new, entries, typed, read_back):
    assert LiveTable(str(match(entries, f"{new} Ann Bob"))).read_back(typed) == read_back


def test_a_move_that_starts_from_the_other_players_card_is_not_turned_round():
    meaning = meaning_of(play(DEAL), "f 4h ac", PromptState(), person=True)
    assert [card.name for card in meaning.entries[0].cards] == ["4H", "AC"]
