import pytest

from referee.session import undo
from referee.session.corrections import apply, edits
from referee.session.replay import enter, replayed
from tests.helpers import ANN_WINS, DEAL, fixed, play, refusal_of, split, status


def amending(kind):
    return lambda session, *words: apply.corrected(session, edits.Correction(kind(*words)))


replace, insert, delete = map(amending, (edits.Replacing, edits.Inserting, edits.Deleting))


def stored(entries, **settings):
    """A session as a file would give it, faults and all."""
    return replayed(play(**settings), split(entries))


def test_undo_reopens_a_finished_match_and_redo_ends_it_again():
    finished = play(ANN_WINS, best_of=1)
    undone = undo.undo(finished)
    report = status(undone)
    assert (report["over"], report["table"]["to_move"], report["totals"]) == (False, "Ann", [0, 0])
    assert status(undo.redo(undone)) == status(finished)


def test_undo_goes_back_to_the_start_and_redo_returns_in_order():
    session = whole = play(f"{DEAL}; f AC 9D; note hm")
    for _ in range(3):
        session = undo.undo(session)
    assert refusal_of(undo.undo, session).code == "nothing-to-change"
    for _ in range(3):
        session = undo.redo(session)
    assert session.texts == whole.texts


def test_a_new_entry_clears_the_redo_list():
    session = enter(undo.undo(play(f"{DEAL}; dd")), "f AC 9D")
    assert refusal_of(undo.redo, session).code == "nothing-to-change"


def test_fix_changes_every_mention_in_the_latest_hand_only():
    session = play(f"{ANN_WINS}; {DEAL}; note AC; x 4H AC; dd; f AC 9D")
    assert fixed(session, ["ac", "kd"]).texts == [
        *session.texts[:2],
        *split("Ann: deal KD 3S 4H 7C; note AC; Bob: swap 4H KD"),
        *split("Ann: discard down; Bob: flip KD 9D"),
    ]


def test_fix_can_change_who_won():
    assert fixed(play(ANN_WINS), ["9C", "9D"]).score.totals == (0, 1)


def test_fix_reaches_only_the_latest_crossfire_game():
    session = play("KH 2C 5S; end; KH 2C 5S", game="crossfire")
    assert fixed(session, ["5s", "5h"]).texts == split("round KH 2C 5S; end; round KH 2C 5H")


@pytest.mark.parametrize(
    ("wrong", "right", "code"),
    [
        ("7H", "4H", "card-conflict"),
        ("KD", "KS", "nothing-to-change"),
        ("7H", "h7", "nothing-to-change"),
        ("7H", "1H", "unknown-card"),
        ("1H", "8H", "unknown-card"),
        ("7H", "8H9H", "unreadable"),
    ],
)
def test_fix_skips_no_check(wrong, right, code):
    assert refusal_of(fixed, play(f"{DEAL}; d 3S 7H"), [wrong, right]).code == code


def test_amend_replaces_inserts_and_deletes():
    session = play("a wins; b wins")
    assert replace(session, 2, "a wins").score.totals == (2, 0)
    assert insert(session, 1, "b wins").texts == split("Bob: wins; Ann: wins; Bob: wins")
    assert delete(session, 1).texts == ["Bob: wins"]
    assert refusal_of(delete, session, 3).code == "bad-call"
    assert refusal_of(replace, session, 0, "a wins").code == "bad-call"


def test_a_correction_that_breaks_a_later_entry_says_which():
    refusal = refusal_of(replace, play(f"{DEAL}; f AC 9D; dd; d 9D 2C"), 2, "f AC 8D")
    assert (refusal.code, refusal.entry) == ("not-face-up", 4)
    assert "entry 4 impossible" in refusal.message


def test_allowing_the_next_deal_lets_an_earlier_winner_be_changed():
    session = play(f"a wins; {DEAL}")
    assert "start hand 2" in refusal_of(replace, session, 1, "b wins").message
    changed = replace(replace(session, 2, "allow"), 1, "b wins")
    assert changed.texts == ["Bob: wins", f"allow Ann: {DEAL}"]


def test_a_correction_may_not_end_the_match_before_its_last_entry():
    session = play("a wins; b wins; a wins", best_of=3)
    assert refusal_of(replace, session, 2, "a wins").code == "match-over"


def test_rename_keeps_every_total():
    renamed = apply.rename(undo.undo(play("a wins; note Ann; a wins")), "ann", "Zoë")
    assert renamed.texts == ["Zoë: wins", "note Ann"]
    assert renamed.score.totals == (1, 0)
    assert refusal_of(apply.rename, renamed, "Zoë", "BOB").code == "bad-call"
    assert apply.rename(renamed, "Bob", "BOB").settings.players == ("Zoë", "BOB")


def test_extend_plays_on_but_cannot_cut_a_match_short():
    session = play("a wins; a wins", best_of=3)
    assert not apply.extend(session, best_of=5).score.over
    assert refusal_of(apply.extend, session, hands=1).code == "match-over"


def test_an_unsound_file_is_read_up_to_its_fault_and_takes_no_entry():
    session = stored(f"{DEAL}; swap 3S 7C; swap 4H 7C; dd")
    report = status(session)
    assert (report["error"]["code"], report["error"]["entry"]) == ("blocked-card", 3)
    assert (report["entries"], report["table"]) == (2, None)
    assert refusal_of(enter, session, "dd").entry == 3


@pytest.mark.parametrize(
    ("entries", "correction", "arguments"),
    [
        (f"{DEAL}; x 3S 7C; x 4H 7C; dd", replace, (3, "allow x 4H 7C")),
        (f"{DEAL}; f 4H 9D", insert, (2, "dd")),
        (f"{DEAL}; nonsense; dd", delete, (2,)),
        (f"{DEAL}; nonsense", undo.undo, ()),
        (f"{DEAL}; f AC 11H; dd; d 11H 2C", fixed, [("11h", "JH")]),
        (f"{DEAL}; f AC 9D; dd; d 9H 2C", fixed, [("9D", "9H")]),
        (f"{ANN_WINS}; show 2D 3D 11C", fixed, [("11C", "JC")]),
    ],
)
def test_an_unsound_file_can_be_mended(entries, correction, arguments):
    session = stored(entries)
    assert session.fault
    assert correction(session, *arguments).fault is None


def test_fix_in_an_unsound_file_keeps_to_the_faulty_hand():
    session = stored(f"{DEAL}; f AC 9D; dd; d 9H 2C; b wins; {DEAL}; f AC 9D")
    assert fixed(session, ["9D", "9H"]).texts[-1] == "Ann: flip AC 9D"


def test_two_faults_are_mended_one_at_a_time():
    once = replace(stored("a wins; oops; b wins; oops"), 2, "a wins")
    assert once.fault.entry == 4
    assert refusal_of(replace, once, 4, "dd").code == "out-of-order"
    assert delete(once, 4).score.totals == (2, 1)
