"""Reading the words of a `fix`, whether they come from the prompt, a shell or the API."""

import re
from collections.abc import Sequence
from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.base.text import listed, quoted
from referee.core.entry import Entry, Unit
from referee.core.notation.written_form import read_score, unreadable
from referee.core.players import seats_meant
from referee.language.sure.spoken import hear
from referee.session import replay
from referee.session.corrections import edits, fix
from referee.session.session import Session

_SCORES = r"(?i):? scores$"
_INSERT = r"(?is)\s*-*insert\s+(.*[^\d\s-].*)"


def read_fix(
    session: Session, words: Sequence[str], hand: int | None = None, round_: int | None = None
) -> edits.Fix:
    """What the words change: the result of that hand or round, one score, or a card."""
    text, deck = " ".join(words), session.notation.deck
    if (inserted := re.fullmatch(_INSERT, text)) and not hear(session, text):
        return _missed(session, inserted[1], hand, round_)
    if round_ is not None:
        is_one_card = all(deck.find(word) or word.strip() == edits.FORGOTTEN for word in words)
        if not (is_one_card and names_two_cards(session, words)):
            return edits.RoundResult(round_, _round_result(session, text, round_, hand), hand)
    elif hand is not None and (result := _one_score(session, text, hand)):
        return result
    elif hand is not None and (_counts(session, text) or not names_two_cards(session, words)):
        first_entry, units = min(session.finished_hand(hand).entries), session.game.grammar.units
        return edits.HandResult(hand, _result(session, text, first_entry, units[-1:]))
    elif len(words) != 2 or hear(session, text):
        word = session.game.hand_word
        raise Refusal(
            Code.BAD_CALL,
            f"Give the {word}'s number with a result, or two cards.",
            in_a_shell=fix.HAND_OPTION,
        )
    wrong, right = words
    if right.strip() == edits.FORGOTTEN:
        return edits.CardForgotten(wrong, hand, round_)
    return edits.CardChanged(wrong, right, hand, round_)


def _missed(session: Session, text: str, hand: int | None, round_: int | None) -> edits.Missed:
    word, units = session.game.hand_word, session.game.grammar.units
    if hand is None and round_ is None:
        message = f"Give the number that the missed {word} is to have."
        raise Refusal(Code.BAD_CALL, message, in_a_shell=fix.HAND_OPTION)
    row = None if round_ is None else _row(session, text)
    unit = units[-1:] if round_ is None else units[:1]
    if not (result := row or _result(session, text, session.length + 1, unit)):
        raise unreadable(f"A {word} that nobody won is not counted, so it need not be put in.")
    return edits.Missed(hand, result, round_)


def _row(session: Session, text: str) -> Entry[StrEnum] | None:
    entry = None if hear(session, text) else session.notation.try_read(text)
    return entry if entry and entry.cards else None


def _counts(session: Session, text: str) -> Entry[StrEnum] | None:
    """The piles, with or without that word."""
    verb, notation = session.game.grammar.counts, session.notation
    entries = map(notation.try_read, [text, f"{verb} {text}"] if verb else [])
    return next((e for e in entries if e and e.verb is verb and len(e.scores) > 1), None)


def names_two_cards(session: Session, words: Sequence[str]) -> bool:
    """Whether the words are a wrong card and the right one, however mistyped, and not a result."""
    if len(words) != 2 or hear(session, " ".join(words)):
        return False
    wrong, right = (word.strip() for word in words)
    if wrong.isdecimal() and hear(session, right):
        return False  # "2 da" gives hand 2 to Dan.
    resembles = session.notation.deck.resembles_cards
    return (
        right == edits.FORGOTTEN or resembles(right) or (resembles(wrong) and not wrong.isdecimal())
    )


def with_one_score(session: Session, hand: int, seat: int, score: int) -> edits.HandResult:
    """The hand with another score for one player, and all else as it is."""
    finished = session.finished_hand(hand)
    was, (*_, last) = finished.settled, finished.record.entries.values()
    if seat in last.seats or (last.seat, len(last.scores)) == (seat, 1):
        figures = dict(zip(last.seats or [seat], last.scores, strict=True)) | {seat: score}
        return edits.HandResult(hand, last._replace(scores=tuple(figures.values())))
    if not session.notation.scored:
        raise unreadable("This match counts wins, not points. Give only the winner.")
    scores = (*was.points[:seat], score, *was.points[seat + 1 :])
    return edits.HandResult(
        hand, Entry(session.game.grammar.units[-1].wins, was.winner, scores=scores)
    )


def _one_score(session: Session, text: str, hand: int) -> edits.HandResult | None:
    name, _, figure = text.strip().rpartition(" ")
    players, score = session.players, read_score(figure)
    seats = seats_meant(players, name) or seats_meant(players, re.sub(_SCORES, "", name))
    has_figures = session.notation.scored or any(result.by_piles for result in session.results)
    if not has_figures or len(seats) != 1 or score is None:
        return None
    try:
        return with_one_score(session, hand, seats[0], score)
    except Refusal as refusal:
        # Scripts know these words as two cards, and go by that code.
        code = Code.UNKNOWN_CARD if names_two_cards(session, [name, figure]) else refusal.code
        raise Refusal(code, refusal.message) from None


def _round_result(session: Session, text: str, number: int, hand: int | None) -> Entry[StrEnum]:
    place, unit = fix.round_meant(session, number, hand).number, session.game.grammar.units[0]
    if entry := _row(session, text) or _result(session, text, place, [unit]):
        return entry
    raise unreadable(f"A {unit.word} cannot be void. If nobody won it, type `nobody`.")


def _result(
    session: Session, text: str, place: int, units: Sequence[Unit]
) -> Entry[StrEnum] | None:
    """The result that the text says, with names read as the table stood at that entry."""
    then = replay.before_entry(session, place)
    said, is_whole = hear(then, text), tuple(units) == session.game.grammar.units[-1:]
    if is_whole and not said and (counts := _counts(then, text)):
        return counts
    if not (units and said):
        raise unreadable(
            f"{quoted(text)} is not a result. Give the winner, {listed(then.present, 'or')}."
        )
    if said.scores and not session.notation.scored:
        raise unreadable("This match counts wins, not points. Give only the winner.")
    return said.entry(units[0])
