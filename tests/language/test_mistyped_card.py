"""A card that was mistyped long ago is found when its hand is turned over, and not before."""

import random
import re
from pathlib import Path

import pytest

import referee as api
from referee.cli.live.table import LiveTable
from tests.helpers import at_a_terminal, cards_named, drawn, texts
from tests.real_deck import RealPack, StandOffHand

# Ann draws J♥, which is typed as J♦, and turns it down.
SLIP = "deal 6C 2H 4S 7C; d 6c jd; dd; f jd 3h; dd"
MENDED = "Ann: discard 6C JH", "Ann: flip JH 3H"


@pytest.mark.parametrize("typed", ["a!7h8hjh", "a!2h3h7h8hjh", "a !;7h8hjh", "ann calls 7h 8h jh;"])
def test_one_enter_mends_the_card_and_takes_the_declare(match, typed):
    match(SLIP)
    before = texts()
    table, offer = at_a_terminal(typed)
    assert "Change the earlier J♦ to J♥, then Ann declares" in offer.proposal
    assert texts() == before
    table.submit(offer.keep)
    assert (set(MENDED) < set(texts()), table.session.score.totals) == (True, (1, 0))
    table.submit("u")
    assert texts() == before


def test_a_show_is_mended_too(match):
    match(f"{SLIP}; b ! 2c 3c 4c")
    at_a_terminal("7h8hjh;")
    assert texts()[-1] == "Ann: show 7H 8H JH"
    assert set(MENDED) < set(texts())


def test_failing_a_card_of_that_rank_one_of_that_suit_will_do(match):
    match(SLIP)
    assert "J♦ to Q♦" in at_a_terminal("a!7h8hqd")[1].proposal


def test_the_cards_may_be_allowed_instead(match):
    match(SLIP)
    at_a_terminal("a!7h8hjh;allow")
    assert texts()[1::4] == ["Ann: discard 6C JD", "allow Ann: declare 3H 2H 7H 8H JH"]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("a ! 7d 8d qd", "gives Ann J♦ in the place of one of these"),
        ("a ! 7h 8h 9c", "gives Ann J♦ in the place of one of these"),
        ("a ! 3h 5s 7h 8h jd", "gives Ann 2♥ in the place of"),
        ("a ! 3h 4s 7h 8h jd", "gives Ann 2♥ instead of 4♠"),
        ("a ! 7h 6c jd", "6♣ cannot be Ann's"),
        ("a ! 7c 6c 9h", "cannot all be Ann's"),
    ],
)
def test_without_one_sure_mend_the_refusal_says_what_differs(match, typed, said):
    match(SLIP)
    response = at_a_terminal(typed)[1]
    assert said in (response.refusal.message if response.refusal else response.proposal)


def test_a_pipe_and_a_shell_are_told_the_card_but_offered_nothing(referee, match):
    match(SLIP)
    assert "J♦" in referee("enter m.toml a ! 7h 8h jh", exits=1).stderr
    assert "J♦" in referee("play m.toml", stdin="a!7h8hjh\n\n", exits=1).stderr
    assert len(texts()) == 5


def test_nothing_names_the_card_while_the_hand_may_go_on(referee, match):
    match(SLIP)
    table, response = at_a_terminal("")
    said = [*drawn(table, response, 80, 23, "a!7h8hjh"), table.read_back("ann calls 7h 8h jh")]
    said.append(referee("amend m.toml 5 insert a ! 7h 8h jh", exits=1).output)
    assert "JD" not in cards_named(" ".join(said))


def hand_with_a_slip(chooser):
    """Plays a hand, and gets one new card's suit wrong for as long as that card is in sight."""
    pack = RealPack()
    hand = StandOffHand(pack, chooser, dealer=1)
    lines, in_sight = [hand.deal], [set(hand.face_up)]
    while len(lines) < 30 and not any(map(hand.has_seen_five, (0, 1))):
        lines.append(hand.play_to_win())
        in_sight.append(set(hand.face_up))
    declarer = int(hand.has_seen_five(1))
    first_seen = {card: min(n for n, up in enumerate(in_sight) if card in up) for card in hand.seen}
    right = chooser.choice(sorted(hand.seen))
    wrong = chooser.choice([c for c in pack.cards if c[:-1] == right[:-1] and c != right])
    for number in range(first_seen[right], len(lines)):
        lines[number] = re.sub(rf"\b{right}\b", wrong, lines[number])
        if right not in in_sight[number]:
            break
    ending = hand.turn_over(declarer, "declare"), hand.turn_over(1 - declarer, "show")
    return hand, declarer, [*lines, *ending]


@pytest.mark.parametrize("seed", range(6))
def test_an_offered_mend_is_accepted_and_no_other_refusal_names_a_hidden_card(referee, seed):
    chooser, mended = random.Random(seed), 0
    for number in range(25):
        hand, declarer, lines = hand_with_a_slip(chooser)
        api.new(path := Path(f"{number}.toml"), "standoff", ["Ann", "Bob"])
        table = LiveTable(str(path), person=True)
        for line in lines:
            view, entries = table.session.view(), table.session.length
            may_be_named = cards_named(f"{line} {view.cards}")
            assert cards_named(table.read_back(line)) <= may_be_named
            response = table.submit(line)
            turned_over = re.search(r"p(\d): (?:declare|show)", line)
            if response.prompt_state.offer and turned_over:
                assert table.submit("").receipt
                assert (table.session.length, table.session.fault) == (entries + 1, None)
                assert table.session.score.totals[hand.winner(declarer)] == 1
                mended += 1
            elif not response.receipt:
                said = response.refusal.message if response.refusal else response.proposal
                hidden = cards_named(said) - may_be_named
                if turned_over and hidden:
                    state = table.session.state
                    own = getattr(state, "table", state).face_down[int(turned_over[1]) - 1]
                    hidden -= {str(card) for cards in own.possibilities() for card in cards}
                assert not hidden, (lines, said)
                break
    assert mended
