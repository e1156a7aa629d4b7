"""Asks "Which card" when a line is refused for a card that may be mistyped, and reads the answers.

A question may depend on hidden cards. So it is asked only after the line has been entered and
refused, and never while it is being typed.
"""

from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cards.card import Card, Cards
from referee.cards.spelled_out import in_short, rank_called
from referee.core.entry import MatchVerb, Reading
from referee.core.mending import MAY_BE_A_TYPO, CardQuestion, Mend
from referee.core.notation.words import split_words, unreadable
from referee.core.record import Record
from referee.language import commands
from referee.language.meanings import Entries, Inquiry, Meaning
from referee.language.offers import predict_refusal
from referee.session.corrections.edits import CardsMended
from referee.session.session import Session

_ONE_CARD = "Answer with one card, by its rank and suit."


def inquiry_into(session: Session, meant: Meaning, typed: str, refusal: Refusal) -> Inquiry | None:
    """Returns the first question about a refused line, or None if no typo explains the refusal."""
    if session.fault or session.uncounted:
        return None
    if isinstance(meant, Entries) and refusal.code in MAY_BE_A_TYPO:
        line = meant.entries
    elif isinstance(meant, Refusal):
        line = session.game.read_loosely(session.state, typed)
    else:
        return None
    if not line or any(isinstance(entry.verb, MatchVerb) for entry in line):
        return None
    try:
        found = _mend(session, line, ())
    except Refusal:
        return None
    return Inquiry(line, refusal, found.text) if isinstance(found, CardQuestion) else None


def after_answer(session: Session, inquiry: Inquiry, card: Card) -> Inquiry | CardsMended | Refusal:
    """Returns the next question, the correction that the answers make, or the line's refusal.

    Raises Refusal if this card cannot be the answer.
    """
    answers = (*inquiry.answers, card)
    try:
        found = _mend(session, inquiry.line, answers)
    except Refusal as refusal:
        return refusal
    if isinstance(found, Mend):
        return CardsMended(found)
    if found is None:
        return inquiry.refusal
    if found.objection:
        raise Refusal(Code.CARD_CONFLICT, found.objection)
    return inquiry._replace(question=found.text, answers=answers)


def _mend(
    session: Session, line: Reading[StrEnum], answers: Cards
) -> CardQuestion | Mend[StrEnum] | None:
    game = session.game
    if session.in_play or game.follows_up(session.state, line[0]):
        record = session.latest_hand().record
    else:
        record = Record(game.rule, session.state, {})
    return game.mend_cards(record, line, answers)


def answer_in(session: Session, typed: str, otherwise: Meaning) -> Card | Refusal | None:
    """Reads a line that is typed while "Which card" waits: as a card, or as a bad answer.

    Returns None if it is no answer, but a line with the meaning that it would `otherwise` have.
    """
    deck = session.notation.deck
    cards: Cards = ()
    bad_answer = unreadable(_ONE_CARD)
    try:
        cards = deck.read(in_short(deck, split_words(typed.rstrip(".")), ["the"]))
    except Refusal as refusal:
        if typed.isalnum() and deck.resembles_cards(typed):
            bad_answer = refusal
    if len(cards) == 1:
        return cards[0]
    # Half an answer must not pass for a key or a command, as `a` does for Ann and `q` for quit.
    if not typed or typed.isdecimal() or rank_called(deck.pack, fold(typed)):
        return unreadable(_ONE_CARD)
    if isinstance(otherwise, Refusal):
        is_a_line = commands.named_by(typed) or session.game.read_loosely(session.state, typed)
        return None if is_a_line else bad_answer
    is_no_entry = not isinstance(otherwise, Entries) or predict_refusal(session, otherwise)
    return bad_answer if cards and is_no_entry else None
