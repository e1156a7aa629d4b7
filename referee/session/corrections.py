"""Ways to change the record. Each replays the whole match, and is refused whole or not at all."""

from typing import assert_never

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, quoted
from referee.core.match import choose_format
from referee.core.players import find_seat, seat_players
from referee.session import consequences, edits, fixing, replay
from referee.session.consequences import checked, rewritten
from referee.session.scorekeeper import check_not_over
from referee.session.session import Session


def corrected(session: Session, correction: edits.Correction) -> Session:
    edit, allow = correction
    match edit:
        case edits.HandResult():
            return rewritten(session, fixing.with_hand_result(session, edit), allow=allow)
        case edits.RoundResult():
            return rewritten(session, fixing.with_round_result(session, edit), allow=allow)
        case edits.Missed():
            place = fixing.place_of_missed(session, edit)
            return insert(session, place, session.notation.write(edit.result), allow=allow)
        case edits.CardChanged():
            return rewritten(session, fixing.with_card_changed(session, edit), allow=allow)
        case edits.CardForgotten():
            return rewritten(session, fixing.with_card_forgotten(session, edit), allow=allow)
        case edits.Replacing(number, text):
            return replace(session, number, text, allow=allow)
        case edits.Inserting(number, text):
            return insert(session, number, text, allow=allow)
        case edits.Deleting(number):
            return delete(session, number, allow=allow)
        case edits.Renaming(old, new):
            return rename(session, old, new)
        case edits.Extending(lengths):
            return extend(session, **lengths)
        case _:
            assert_never(edit)


def is_the_same(before: Session, after: Session) -> bool:
    return (before.settings, before.texts) == (after.settings, after.texts)


def undo(session: Session) -> Session:
    texts = session.texts
    if not texts:
        raise Refusal(Code.NOTHING_TO_CHANGE, "There is no entry to undo.")
    shorter = replay.replayed(session, texts[:-1], past_end=bool(session.uncounted))
    return shorter._replace(undone=(*session.undone, texts[-1]))


def nothing_to_redo() -> Refusal:
    return Refusal(Code.NOTHING_TO_CHANGE, "There is nothing to redo.")


def redo(session: Session) -> Session:
    if not session.undone:
        raise nothing_to_redo()
    if session.fault:
        raise session.fault
    texts = [*session.texts, session.undone[-1]]
    redone = checked(session, texts)
    consequences.refuse(consequences.wrong_dealers(texts, redone), "Type the entry anew.")
    return redone._replace(undone=session.undone[:-1])


def replace(session: Session, number: int, text: str, *, allow: bool = False) -> Session:
    """Puts the text in place of the entry of that number.

    The word "allow" alone marks the entry as it is, so nobody has to retype hidden cards.
    """
    texts = session.texts
    _check_number(number, len(texts))
    if fold(text.strip()) == "allow":
        text = "allow " + texts[number - 1].removeprefix("allow ")
    texts[number - 1] = text
    return _amended(session, texts, number, allow=allow)


def insert(session: Session, number: int, text: str, *, allow: bool = False) -> Session:
    texts = session.texts
    _check_number(number, len(texts) + 1)
    texts.insert(number - 1, text)
    return _amended(session, texts, number, allow=allow)


def delete(session: Session, number: int, *, allow: bool = False) -> Session:
    texts = session.texts
    _check_number(number, len(texts))
    del texts[number - 1]
    return rewritten(session, texts, allow=allow)


def rename(session: Session, old: str, new: str) -> Session:
    seat = find_seat(session.players, old)
    players = seat_players([*session.players[:seat], new, *session.players[seat + 1 :]])
    settings = session.settings._replace(players=players[: len(session.settings.players)])
    after = checked(session, replay.renamed(session, players, session.texts), settings)
    if after.players[: len(players)] != players:
        raise Refusal(
            Code.BAD_CALL, f"{quoted(new)} would read as an entry where this player joins."
        )
    return after._replace(undone=tuple(replay.renamed(session, players, session.undone)))


def extend(session: Session, **lengths: int | None) -> Session:
    """Gives the match a new `hands`, `best_of` or `target`, or with none a running tally."""
    match_format = choose_format(session.settings.match_format.points, **lengths)
    if session.score.stopped:
        check_not_over(session.score)
    settings = session.settings._replace(match_format=match_format)
    extended = checked(session, session.texts, settings)
    consequences.refuse(consequences.early_end(session, extended), "Give a greater length.")
    return extended


def _amended(session: Session, texts: list[str], number: int, *, allow: bool) -> Session:
    if session.fault and number > len(session.entries) + 1:
        raise session.fault
    then = replay.before_entry(session, number)
    texts[number - 1] = then.notation.write(
        then.notation.read_typed(texts[number - 1], then.absent)
    )
    after = rewritten(session, texts, allow=allow)
    if after.fault and after.fault.entry == number:
        raise replay.would_be_impossible(after.fault)
    return after


def _check_number(number: int, last: int) -> None:
    if not 1 <= number <= last:
        raise Refusal(Code.BAD_CALL, f"There is no entry {number}. `log` numbers the entries.")
