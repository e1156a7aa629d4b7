"""Turns a guess into an offer, after a dry run to check that it would be accepted."""

from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.core.entry import Entry, Takes
from referee.core.players import with_figures
from referee.language.meanings import Command, Entries, Offer, PredictedRefusal
from referee.session import replay
from referee.session.corrections import apply, edits
from referee.session.corrections.edits import Correction
from referee.session.session import Session


def entering(
    session: Session, *entries: Entry[StrEnum], remark: str = ""
) -> Offer | PredictedRefusal:
    return offered(session, Entries(entries), remark)


def offered(
    session: Session, meant: Command | Correction | Entries, remark: str = ""
) -> Offer | PredictedRefusal:
    if isinstance(meant, Command):
        return Offer(meant, remark)
    try:
        return Offer(meant, remark, dry_run(session, meant))
    except Refusal as refusal:
        return PredictedRefusal(meant, refusal)


def line_for(session: Session, offer: Offer) -> str:
    """Returns a line in the exact notation, or a command, that would do what the offer does."""
    match offer.meant:
        case Command(name):
            return name
        case Entries(entries):
            return " then ".join(
                map((offer.leads_to or session).notation.write_explicitly, entries)
            )
        case Correction(edit, allow):
            return _command_for(session, edit) + " allow" * allow


def dry_run(session: Session, meant: Correction | Entries) -> Session:
    """Returns the session after these entries or this correction, or raises Refusal.

    Hidden cards are ignored, so that the outcome cannot give one away.
    """
    if isinstance(meant, Entries):
        in_sight = session._replace(state=session.game.in_sight(session.state))
        return replay.with_entries(in_sight, *meant.entries)
    if _reaches_hidden_cards(session, meant.edit):
        return session
    if apply.is_the_same(session, after := apply.corrected(session, meant)):
        raise Refusal(Code.NOTHING_TO_CHANGE, "That is how the match stands already.")
    return after


def predict_refusal(session: Session, meant: Correction | Entries) -> Refusal | None:
    try:
        dry_run(session, meant)
    except Refusal as refusal:
        return refusal
    return None


def _reaches_hidden_cards(session: Session, edit: edits.Edit) -> bool:
    if not (session.game.has_secrets and session.in_play and isinstance(edit, edits.CardChanged)):
        return False
    has_moves = len(session.latest_hand().record.entries) > 1
    return has_moves and edit.hand in (None, session.score.played + 1)


def _command_for(session: Session, edit: edits.Edit) -> str:
    match edit:
        case edits.HandResult(hand, result):
            return f"{_fix(session, hand)} {result_in_words(session, result)}"
        case edits.HandByCards(hand, entries, is_new):
            cards = "".join(f" {card.name}" for entry in entries[1:] for card in entry.cards)
            typed = session.notation.write(entries[0]) + cards
            return f"{_fix(session, hand)}{' insert' * is_new} {typed}"
        case edits.RoundResult(round_, result, hand):
            return f"{_fix(session, hand, round_)} {result_in_words(session, result)}"
        case edits.Missed(hand, result, round_):
            return f"{_fix(session, hand, round_)} insert {result_in_words(session, result)}"
        case edits.CardChanged(wrong, right, hand, round_):
            return f"{_fix(session, hand, round_)} {wrong} {right}"
        case edits.CardsMended():
            raise AssertionError("It comes from answers to questions, and is never offered.")
        case edits.CardForgotten(wrong, hand, round_):
            return f"{_fix(session, hand, round_)} {wrong} {edits.FORGOTTEN}"
        case edits.Replacing(number, text):
            return f"amend {number} {text}"
        case edits.Inserting(number, text):
            return f"amend {number} insert {text}"
        case edits.Deleting(number):
            return f"amend {number} delete"
        case edits.Renaming(old, new):
            return f"rename {old} {new}"
        case edits.Extending():
            return f"extend {edit.describe(session.game.hand_word)}"


def _fix(session: Session, hand: int | None, round_: int | None = None) -> str:
    places = [f"{session.game.hand_word} {hand}"] if hand else []
    places += [f"{session.game.grammar.smallest_unit.word} {round_}"] if round_ else []
    return " ".join(["fix", *places])


def result_in_words(session: Session, result: Entry[StrEnum] | None) -> str:
    """Returns a result, or a round's cards, in the words that would follow `fix`."""
    if result is None:
        return "void"
    if result.cards:
        return " ".join(card.name for card in result.cards)
    if session.notation.forms[result.verb].takes in (Takes.COUNTS, Takes.POINTS):
        return session.notation.write(result)
    if result.seat is None:
        return "nobody"
    won = f"{session.players[result.seat]} won"
    return f"{won}, {with_figures(session.players, result.scores)}" if result.scores else won
