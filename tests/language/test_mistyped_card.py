"""When a line does not fit, a terminal asks "Which card", and corrects whichever was wrong."""

import re
from collections import Counter

import pytest

from referee.cli.live import line_by_line
from referee.cli.live.table import LiveTable
from tests import mistyping
from tests.helpers import DEAL, RAINBOW, ROOT, at_a_terminal, cards_named, drawn, split, texts

# Ann draws J♥, which is typed as J♦, and turns it down.
SLIP = "deal 6C 2H 4S 7C; d 6c jd; dd; f jd 3h; dd"
KING_DOWN = "kh4h9s7c; f kh 2h"


def asked(lines):
    response = at_a_terminal(lines)[1]
    return response.proposal if response.prompt_state.inquiry else ""


@pytest.mark.parametrize(
    ("before", "line", "question"),
    [
        ("", "kh4h9s4h", "does Bob have beside 9♠: 4♥, which was typed twice, or another?"),
        ("tc3h9s7c", "xts9s", "is Ann giving: 10♠, or the 10♣ that was typed earlier?"),
        ("tc3h9s7c", "x t 8s", "is Ann taking: 8♠, or the 9♠ that was typed earlier?"),
        ("tc3h9s7c", "f42d", "is Ann turning down: the 4, or the 3♥ that was typed earlier?"),
        ("3c3h9s7c", "d32d", "is Ann discarding: 3♣ or 3♥?"),
        ("tc3h9s7c", "f tc 3h", "is Ann turning up: 3♥, which is face-up already, or another?"),
        (KING_DOWN, "d9kh", "is Bob drawing: K♥, which does not fit this hand's entries, or"),
        (KING_DOWN, "dd was kh", "is Bob discarding: K♥, which does not fit"),
        (KING_DOWN, "a!kd8h9h", "did Ann turn over: K♦ or, if that is not there, the K♥ that"),
        (KING_DOWN, "a!;kd8h9h", "did Ann turn over: K♦ or"),
        (f"{KING_DOWN}; b ! 2c 3c 4c", "kd8h9h", "did Ann turn over: K♦ or"),
        ("", "a!2h3h5h7h3h", "did Ann turn over: 3♥, which was typed twice, or another?"),
    ],
)
def test_the_question_shows_what_the_card_could_be(match, before, line, question):
    path = match(before)
    saved = path.read_bytes()
    assert asked(line).startswith(f"Which card {question}")
    assert asked(f"{line};;").startswith(f"Which card {question}")
    assert path.read_bytes() == saved


@pytest.mark.parametrize(
    ("before", "lines", "after"),
    [
        # The line was wrong, the record was, or both were.
        ("tc3h9s7c", "xts9s;tc", "deal 10C 3H 9S 7C; swap 10C 9S"),
        ("tc3h9s7c", "xts9s;ts", "deal 10S 3H 9S 7C; swap 10S 9S"),
        ("tc3h9s7c", "xts9s;the ten of diamonds", "deal 10D 3H 9S 7C; swap 10D 9S"),
        ("tc3h9s7c", "f42d;4h", "deal 10C 4H 9S 7C; flip 4H 2D"),
        ("tc3h9s7c", "f42d;3h", "deal 10C 3H 9S 7C; flip 3H 2D"),
        # Either face-up card may be the wrong one.
        ("5d6h9s7c", "f5h2d;5h;5d", "deal 5D 5H 9S 7C; flip 5H 2D"),
        ("5d6h9s7c", "f5h2d;5h;6h", "deal 5H 6H 9S 7C; flip 5H 2D"),
        ("", "kh4h9s4h;4d", "deal KH 4H 9S 4D"),
        ("", "kh4h9s4h;4h;5h", "deal KH 5H 9S 4H"),
        # The earlier card still lies face-up.
        ("tc3h9s7c", "d37c;7s", "deal 10C 3H 9S 7C; discard 3H 7S"),
        ("tc3h9s7c", "d37c;7c;7s", "deal 10C 3H 9S 7S; discard 3H 7C"),
        ("tc3h9s7c", "d3h3h;3h;3d", "deal 10C 3D 9S 7C; discard 3D 3H"),
        # Only its latest stay is changed, since a real 3♥ was turned down before.
        (
            "tc3h9s7c; f 3h 2d; dd; f 2d 3h; dd",
            "d3s5c;3s",
            "deal 10C 3H 9S 7C; flip 3H 2D; discard down; flip 2D 3S; discard down; discard 3S 5C",
        ),
        (KING_DOWN, "a!kd8h9h;kh", "deal KH 4H 9S 7C; flip KH 2H; declare KH 8H 9H"),
        (KING_DOWN, "a!kd8h9h;kd", "deal KD 4H 9S 7C; flip KD 2H; declare KD 8H 9H"),
        (KING_DOWN, "a!kd8h9h;5c", "deal 5C 4H 9S 7C; flip 5C 2H; declare 5C 8H 9H"),
        (KING_DOWN, "a!khqh4h;4h;4d", "deal KH 4D 9S 7C; flip KH 2H; declare KH QH 4H"),
        (KING_DOWN, "a!khqh7c;7c;7d", "deal KH 4H 9S 7D; flip KH 2H; declare KH QH 7C"),
        ("", "a!2h3h5h7h3h;4h", "showdown 2H 3H 5H 7H 4H"),
        (
            "kh4h9s7c; note hm; a ! 2h 3h 5d; note oh",
            "5d6c8c;5d;5h",
            "deal KH 4H 9S 7C; note hm; declare 2H 3H 5H; note oh; show 5D 6C 8C",
        ),
    ],
)
def test_the_answer_corrects_whichever_was_wrong_in_one_step(match, before, lines, after):
    match(before)
    was = texts()
    table, response = at_a_terminal(lines)
    assert [text.rpartition(": ")[2] for text in texts()] == split(after)
    assert (response.keep, table.prompt_state.inquiry) == ("", None)
    table.submit("u")
    assert texts() == was


@pytest.mark.parametrize(
    ("before", "lines", "totals", "said"),
    [
        (KING_DOWN, "a!kd8h9h;kh", (1, 0), "The K♦ in this line is changed to K♥."),
        (KING_DOWN, "a!kd8h9h;kd", (0, 1), "The K♥ typed earlier is changed to K♦."),
        (SLIP, "ann calls 7h 8h jh;;jh", (1, 0), "The J♦ typed earlier is changed to J♥."),
        (KING_DOWN, "a!kh8h9d;9d5c6c;9d;9h", (1, 0), "was Ann 0, Bob 1; now Ann 1, Bob 0."),
        # The odd card is nothing like the record's, but would cost the hand.
        (KING_DOWN, "a!qh8h3c;qh;kh", (1, 0), "The 3♣ in this line is changed to K♥."),
        # K♦ is there beside K♥, and the typo is in the third card.
        (KING_DOWN, "a!kdqh9h;kd;kh", (0, 1), "The Q♥ in this line is changed to K♥."),
        ("tc3h9s7c", "fts2d;ts", (0, 0), "The card typed earlier is corrected. Ann turned"),
    ],
)
def test_the_right_player_wins_and_the_change_is_told(match, before, lines, totals, said):
    match(before)
    table, response = at_a_terminal(lines)
    assert table.session.score.totals == totals
    assert said in " ".join(response.receipt.said)


def test_a_declare_and_a_show_on_one_line_are_mended(match):
    match(SLIP)
    at_a_terminal("ann calls 7h 8h jh, bob has 2c 3c 4c;;jh")
    assert texts()[-2:] == ["Ann: declare 7H 8H JH", "Bob: show 2C 3C 4C"]
    assert "Ann: discard 6C JH" in texts()
    match(new="standoff Ann Bob --points cards", name="cards.toml")
    table, _ = at_a_terminal("a!2h3h4h5h7d2s5d9ckd7d;7d;7h", "cards.toml")
    assert table.session.score.totals == (10, 4)


def test_after_a_wrong_card_that_nobody_can_see_play_goes_on_from_the_face_up_cards(match):
    match("3c3hkd2s")
    table, response = at_a_terminal("d3h2h;fk4s;d28d;f2jc;x8j;d8kd;kd")
    assert texts()[-2:] == ["Bob: sync 3C JC 4S 8D", "Bob: discard 8D KD"]
    assert "play goes on from the face-up cards" in response.receipt.said[0]
    assert table.session.state.draw_pile == 39
    table.submit("u")
    assert len(texts()) == 6


def test_a_wrong_face_up_card_is_not_carried_through_a_sync(match):
    """The 5♥ that Ann turned down came up again, and was typed as 5♦."""
    match("5h4h9s7c; f 5h 2h; dd; f 2h 3h; dd; f 3h 5d; dd")
    assert asked("f46h;6h") == "Which card is Ann's face-up card that was typed earlier as 5♦?"
    at_a_terminal("f46h;6h;5h")
    assert texts()[-3:] == ["Ann: flip 3H 5H", "Bob: discard down", "Ann: flip 4H 6H"]


def test_any_pack_will_do(match):
    match("X3 X4 2H 3S", f"standoff Ann Bob --pack '{RAINBOW}' --by colour --jokers")
    at_a_terminal("x x5 2h;x5;x4")
    assert texts() == ["Bob: deal X5 X4 2H 3S", "Ann: swap X5 2H"]


@pytest.mark.parametrize(
    ("before", "lines", "code"),
    [
        (f"{DEAL}; x 3s 7c", "x 4h 7c", "blocked-card"),
        (f"{DEAL}; x 3s 7c", "x 4d 7c", "not-face-up"),
        (f"{DEAL}; x 3s 7c", "x 4h 7d;7c", "blocked-card"),
        (DEAL, "f 4h 9d", "out-of-turn"),
        (DEAL, "f49d", "out-of-turn"),
        (DEAL, "b f 4d 9d", "out-of-turn"),
        (DEAL, "f ac", "two-face-up"),
        (DEAL, "x 9d 2h", "not-face-up"),
        (DEAL, "f 9d 2h", "not-face-up"),
        (DEAL + "; dd" * 42, "d 3h 9d", "not-face-up"),
        ("", "ac 3s 4h", "out-of-order"),
        # The 9♠ really is face-down, and may not be swapped.
        ("9s3s4h7c; f 9s 2d; dd", "x 9s 4h;9s", "not-face-up"),
        (SLIP, "a ! 7c 6c 9h", "card-conflict"),
    ],
)
def test_a_line_that_no_mistyped_card_explains_is_refused(match, before, lines, code):
    path = match(before)
    saved, (table, response) = path.read_bytes(), at_a_terminal(lines)
    assert (response.refusal.code, table.prompt_state.inquiry) == (code, None)
    assert path.read_bytes() == saved


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        *((a, "Answer with one card") for a in ("", "k", "a", "q", "1", "yes", "kh 8h")),
        ("1h", 'The pack has no card "1h"'),
        ("8h", "8♥ lies elsewhere on the table"),
    ],
)
def test_a_bad_answer_is_told_why_and_loses_nothing(match, answer, said):
    match(f"{KING_DOWN}; b ! 2c 3c 4c")
    table, response = at_a_terminal(f"kd8h9h;{answer}")
    assert said in response.refusal.message
    assert (response.proposal[:10], len(texts())) == ("Which card", 3)
    table.submit("kh")
    assert texts()[-1] == "Ann: show KH 8H 9H"


@pytest.mark.parametrize(
    ("lines", "last"),
    [
        ("allow", "allow Ann: declare 3H 2H 7H 8H JH"),
        ("fix jd jh;a!7h8hjh", "Ann: declare 7H 8H JH"),
        ("u", "Ann: flip JD 3H"),
        ("a!7h8hjd", "Ann: declare 7H 8H JD"),
        ("status;jh", "Bob: discard down"),
    ],
)
def test_any_other_line_drops_the_question(match, lines, last):
    match(SLIP)
    table, _ = at_a_terminal("a!7h8hjh")
    first, *_ = map(table.submit, lines.split(";"))
    assert (texts()[-1], table.prompt_state.inquiry) == (last, None)
    assert ("is not entered" in " ".join(first.said)) == (lines != "allow")


def test_after_esc_the_line_stands_refused_and_may_be_allowed(match):
    match(SLIP)
    table, _ = at_a_terminal("a!7h8hjh")
    assert "gives Ann J♦" in table.drop().refusal.message
    assert table.submit("allow").receipt


def test_a_pipe_and_a_shell_are_told_the_card_but_asked_nothing(referee, match):
    match(SLIP)
    assert "J♦" in referee("enter m.toml a ! 7h 8h jh", exits=1).stderr
    piped = referee("play m.toml", stdin="a!7h8hjh\njh\n", exits=1)
    assert ("J♦" in piped.stderr, "Which card" in piped.output, len(texts())) == (True, False, 5)


def test_nothing_names_the_card_while_the_hand_may_go_on(referee, match):
    match(SLIP)
    table, response = at_a_terminal("")
    said = [*drawn(table, response, 80, 23, "a!7h8hjh"), table.read_back("ann calls 7h 8h jh")]
    said.append(referee("amend m.toml 5 insert a ! 7h 8h jh", exits=1).output)
    assert "JD" not in cards_named(" ".join(said))


@pytest.mark.parametrize(
    ("typed", "also_unseen"),
    [
        *((typed, False) for typed in ("f 4h ac", "d4ac", "dd was ac", "d4ac;ac", "f4ac;ac")),
        *((typed, True) for typed in ("f ac 2d", "d ac 2d", "fa2d", "x4a", "x 4h as", "f 4h 3s")),
    ],
)
def test_in_mid_hand_the_screen_is_the_same_wherever_a_hidden_card_is(match, typed, also_unseen):
    """The A♣ is face-down or thrown away. Where a refusal would not tell, it is unseen too."""
    pasts = [f"{DEAL}; flip AC 9D", f"{DEAL}; discard AC 9D"]
    pasts += ["deal 9D 3S 4H 7C; dd"] * also_unseen
    said = set()
    for number, past in enumerate(pasts):
        table, response = at_a_terminal(typed, match(past, name=f"{number}.toml"))
        said.add(response.proposal or tuple(response.receipt.said))
        screen = " ".join(drawn(table, response, 80, 23))
        assert cards_named(screen) <= {"AC", "AS", "9D", "3S", "4H", "7C"}
    assert len(said) == 1


@pytest.mark.parametrize(("width", "height"), [(80, 23), (40, 11)])
@pytest.mark.parametrize("lines", ["a!kd8h9h", "a!kd8h9h;8h", "d9kh", "x84"])
def test_every_screen_shows_the_whole_question_and_the_cards(match, width, height, lines):
    match(KING_DOWN)
    table, response = at_a_terminal(lines)
    screen = " ".join(" ".join(drawn(table, response, width, height)).split())
    assert response.proposal in screen
    assert not response.refusal or response.refusal.message in screen
    assert cards_named(screen) >= {"2H", "4H", "9S", "7C"}
    assert "The card is K♥" in drawn(table, response, width, height, "kh")


def test_a_screen_reader_is_asked_in_words(match, monkeypatch, capsys):
    match("tc3h9s7c")
    monkeypatch.setenv("REFEREE_PLAIN", "1")
    lines = ["xts9s", "\x1b", "xts9s", "t", "ts"]
    line_by_line.run(LiveTable("m.toml", person=True), iter(lines))
    said = " ".join(capsys.readouterr().out.split())
    assert said.count("Which card is Ann giving: ten of spades, or the ten of clubs that") == 3
    assert "The ten of clubs typed earlier is changed to ten of spades." in said


@pytest.mark.parametrize(("pack", "hands"), [("standard", 60), ("six-suit", 15), ("sixty", 15)])
def test_with_a_real_deck_true_answers_lead_to_the_right_winner(tmp_path, pack, hands):
    outcomes = Counter(mistyping.hand_with_a_typo(n, tmp_path, pack)[0] for n in range(hands))
    assert not outcomes[mistyping.WRONG]
    assert outcomes[mistyping.RIGHT] >= max(9 * outcomes[mistyping.STUCK], hands / 2)


def test_the_manual_shows_a_real_question_and_answer(match):
    match()
    table = LiveTable("m.toml", person=True)
    (example,) = re.findall(r"(?s)```text\n(.*?)```", (ROOT / "docs/mending.md").read_text("utf-8"))
    for line in example.splitlines():
        if line.startswith("> "):
            response = table.submit(line[2:])
        else:
            assert line == (response.proposal or response.receipt.said[0])
    assert example.splitlines()[2] in (ROOT / "README.md").read_text("utf-8")
