"""Describes a correction, both when it is offered and after it is made."""

from enum import StrEnum

from referee.core.entry import Entry
from referee.language.offers import result_in_words
from referee.reports import summary
from referee.reports.replies.telling import last_ruling, tell_again
from referee.session.corrections import edits
from referee.session.session import Session


def as_proposed(session: Session, edit: edits.Edit) -> str:
    match edit:
        case edits.HandResult(hand, result):
            return f"Change {_place(session, hand)} to: {result_in_words(session, result)}"
        case edits.HandByCards(hand, _, is_new):
            return (
                f"{'Put in a new' if is_new else 'Replace'} {_place(session, hand)}, by its cards"
            )
        case edits.RoundResult(round_, result, hand):
            return f"Change {_place(session, hand, round_)} to: {result_in_words(session, result)}"
        case edits.Missed(hand, result, round_):
            return (
                f"Put in a new {_place(session, hand, round_)}: {result_in_words(session, result)}"
            )
        case edits.CardsMended():
            return "Correct the card, and enter the line"
        case edits.CardChanged(wrong, right, hand, round_):
            return f"Change {wrong.upper()} to {right.upper()} in {_place(session, hand, round_)}"
        case edits.CardForgotten(wrong, hand, round_):
            return f"Forget {wrong.upper()} in {_place(session, hand, round_)}"
        case edits.Replacing(number, text):
            return f"Replace entry {number} with `{text}`"
        case edits.Inserting(number, text):
            return f"Insert `{text}` before entry {number}"
        case edits.Deleting(number):
            return f"Delete entry {number}"
        case edits.Renaming(old, new):
            return f"Call {old} {new} from now on"
        case edits.Extending():
            return f"Make the match: {edit.describe(session.game.hand_word)}"


def as_made(after: Session, edit: edits.Edit) -> str:
    """Describes a correction that has been made. It names no card, since any may be hidden."""
    match edit:
        case edits.HandResult(hand, result):
            return _new_result(after, hand, result)
        case edits.HandByCards(hand, _, is_new):
            how = "put in, and any later ones move down" if is_new else "typed again, whole"
            now = _result_now(after, hand)
            return f"{_place(after, hand).capitalize()} is {how}: {now}."
        case edits.RoundResult(round_, _, hand):
            return f"{_place(after, hand, round_).capitalize()} is changed."
        case edits.Missed(hand, _, round_):
            return f"A new {_place(after, hand, round_)} is put in, and any later ones move down."
        case edits.CardChanged(_, _, hand, round_):
            return f"The card is changed wherever {_place(after, hand, round_)} mentions it."
        case edits.CardsMended(mend):
            return " ".join([mend.said, *last_ruling(after)])
        case edits.CardForgotten(_, hand, _):
            return f"In {_place(after, hand)}, that entry keeps its result and loses its cards."
        case edits.Replacing(number, _):
            return f"Entry {number} is replaced. {tell_again(after, number)}"
        case edits.Inserting(number, _):
            return f"Inserted as entry {number}. {tell_again(after, number)}"
        case edits.Deleting(number):
            return f"Entry {number} is deleted."
        case edits.Renaming():
            return f"Renamed: {summary.score_line(after)}."
        case edits.Extending():
            return f"The match is now: {after.settings.describe()}."


def _place(session: Session, hand: int | None, round_: int | None = None) -> str:
    game = session.game
    of_hand = f"the latest {game.hand_word}" if hand is None else f"{game.hand_word} {hand}"
    if round_ is None:
        return of_hand
    of_round = f"{game.grammar.smallest_unit.word if game.grammar.units else 'round'} {round_}"
    return of_round if hand is None else f"{of_round} of {of_hand}"


def _new_result(session: Session, number: int, result: Entry[StrEnum] | None) -> str:
    place = _place(session, number).capitalize()
    if result is None:
        return f"{place} is thrown in, and any later ones move up."
    return f"{place} is now: {_result_now(session, number)}."


def _result_now(session: Session, number: int) -> str:
    if number > session.score.played:
        return "not counted, since it comes after the match's end"
    return summary.result_line(session, session.finished_hand(number).settled)
