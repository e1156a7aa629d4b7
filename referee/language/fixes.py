"""Parses the arguments of `fix`, for the prompt, the shell and the API alike."""

import re
from collections.abc import Sequence
from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed, quoted
from referee.core.entry import Entry, Reading
from referee.core.notation.words import read_score, unreadable
from referee.core.players import seats_meant
from referee.session import replay
from referee.session.corrections import edits, fix
from referee.session.new_entries import check_whose_figures
from referee.session.session import Session

_SCORES = r"(?i):? scores$"
_INSERT = r"(?is)\s*-*insert\s+(.*[^\d\s-].*)"


def read_fix(
    session: Session, words: Sequence[str], hand: int | None = None, round_: int | None = None
) -> edits.Fix:
    """Returns the edit that the words ask for: a new result, a new score, or a changed card.

    Raises Refusal if they cannot be read.
    """
    text, deck = " ".join(words), session.notation.deck
    inserted = re.fullmatch(_INSERT, text)
    if hand is not None and (entries := _by_cards(session, inserted[1] if inserted else text)):
        return edits.HandByCards(hand, entries, is_new=bool(inserted))
    if inserted and not _as_result(session, text):
        return _missed(session, inserted[1], hand, round_)
    if round_ is not None:
        is_one_card = all(deck.find(word) or word.strip() == edits.FORGOTTEN for word in words)
        if not (is_one_card and _names_two_cards(session, words)):
            return edits.RoundResult(round_, _round_result(session, text, round_, hand), hand)
    elif hand is not None and (result := _one_score(session, text, hand)):
        return result
    elif hand is not None and not _names_two_cards(session, words):
        first_entry = min(session.finished_hand(hand).entries)
        return edits.HandResult(hand, _result(session, text, first_entry))
    wrong, right = words
    if right.strip() == edits.FORGOTTEN:
        return edits.CardForgotten(wrong, hand, round_)
    return edits.CardChanged(wrong, right, hand, round_)


def is_placed(session: Session, words: Sequence[str], hand: int | None, round_: int | None) -> bool:
    """Returns whether it is clear what the fix applies to: a numbered hand or round, or a card."""
    return hand is not None or round_ is not None or _names_two_cards(session, words)


def is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 10


def _by_cards(session: Session, text: str) -> Reading[StrEnum]:
    """Reads a whole hand typed by its final cards, as in `b!CARDS CARDS`, or returns ()."""
    game, entry = session.game, session.notation.try_read(text)
    if not (entry and entry.cards and game.notation.forms[entry.verb].turns_over):
        return ()
    entries = next(iter(game.readings(game.opening(session.seats), text, entry)), ())
    if game.notation.scored and len(entries) < 2:
        raise Refusal(Code.CARD_NEEDED, "Give all ten cards: the declarer's five, then the others.")
    return entries


def _missed(session: Session, text: str, hand: int | None, round_: int | None) -> edits.Missed:
    word = session.game.hand_word
    if hand is None and round_ is None:
        message = f"Give the number that the missed {word} is to have."
        raise Refusal(Code.BAD_CALL, message)
    row = None if round_ is None else _row(session, text)
    result = row or _result(session, text, session.length + 1, of_a_round=round_ is not None)
    if not result:
        raise unreadable(f"A {word} that nobody won is not counted, so it need not be put in.")
    return edits.Missed(hand, result, round_)


def _row(session: Session, text: str) -> Entry[StrEnum] | None:
    entry = None if _as_result(session, text) else session.notation.try_read(text)
    return entry if entry and entry.cards else None


def _names_two_cards(session: Session, words: Sequence[str]) -> bool:
    """Returns whether the words look like a wrong card and the right one, and not a result."""
    if len(words) != 2 or _as_result(session, " ".join(words)):
        return False
    wrong, right = (word.strip() for word in words)
    if wrong.isdecimal() and ("!" in right or _as_result(session, right)):
        return False  # "2 da" gives hand 2 to Dan.
    resembles = session.notation.deck.resembles_cards
    return (
        right == edits.FORGOTTEN or resembles(right) or (resembles(wrong) and not wrong.isdecimal())
    )


def with_one_score(session: Session, hand: int, seat: int, score: int) -> edits.HandResult:
    """Returns an edit that changes one player's score in a hand, and nothing else."""
    finished = session.finished_hand(hand)
    was, (*_, last) = finished.settled, finished.record.entries.values()
    if seat in last.seats or (last.seat, len(last.scores)) == (seat, 1):
        figures = dict(zip(last.seats or [seat], last.scores, strict=True)) | {seat: score}
        return edits.HandResult(hand, last._replace(scores=tuple(figures.values())))
    if not session.notation.scored:
        raise unreadable("This match counts wins, not points. Give only the winner.")
    scores = (*was.points[:seat], score, *was.points[seat + 1 :])
    return edits.HandResult(
        hand, Entry(session.game.grammar.hand_unit.wins, was.winner, scores=scores)
    )


def _one_score(session: Session, text: str, hand: int) -> edits.HandResult | None:
    name, _, figure = text.strip().rpartition(" ")
    players, score = session.players, read_score(figure)
    seats = seats_meant(players, name) or seats_meant(players, re.sub(_SCORES, "", name))
    has_figures = session.notation.scored or any(result.by_piles for result in session.results)
    if not has_figures or len(seats) != 1 or score is None:
        return None
    return with_one_score(session, hand, seats[0], score)


def _round_result(session: Session, text: str, number: int, hand: int | None) -> Entry[StrEnum]:
    place, unit = fix.round_meant(session, number, hand).number, session.game.grammar.smallest_unit
    if entry := _row(session, text) or _result(session, text, place, of_a_round=True):
        return entry
    raise unreadable(f"A {unit.word} cannot be void. If nobody won it, type `nobody`.")


def _result(
    session: Session, text: str, place: int, *, of_a_round: bool = False
) -> Entry[StrEnum] | None:
    """Parses the result of a hand or round, and returns None if it is to be void.

    Names are read as the table stood at entry number `place`. Raises Refusal for any other text.
    """
    then, grammar = replay.before_entry(session, place), session.game.grammar
    entry, words = _as_result(then, text), fold(text).split()
    unit = None
    if grammar.units:
        unit = grammar.smallest_unit if of_a_round else grammar.hand_unit
    is_of_another = any(other.word in words for other in grammar.units if other is not unit)
    if entry and entry.verb is grammar.counts:
        is_of_another = unit is not grammar.hand_unit
    if not (unit and entry) or is_of_another:
        if re.search(r"\d$", text) and not (session.notation.scored or grammar.counts):
            raise unreadable("This match counts wins, not points. Give only the winner.")
        raise unreadable(
            f"{quoted(text)} is not a result. Give the winner, {listed(then.present, 'or')}."
        )
    check_whose_figures(then, text, entry, session)
    if entry.verb not in grammar.result_verbs:
        return None if entry.verb is grammar.void else entry
    verb = unit.tie if entry.seat is None else unit.wins
    return entry._replace(verb=verb) if verb else None


def _as_result(session: Session, text: str) -> Entry[StrEnum] | None:
    """Reads the text as a winner, a tie, pile counts or a void, or returns None.

    The verb may be left out, as in `fix hand 2 Tom`.
    """
    grammar, text = session.game.grammar, text.strip()
    verbs = [*grammar.result_verbs, grammar.void, grammar.counts]
    spellings = [text, f"{grammar.counts} {text}"] if grammar.counts and " " in text else [text]
    entries = (e for e in map(session.notation.try_read, spellings) if e and e.verb in verbs)
    entry, seats = next(entries, None), session.seats_named(text)
    if (
        grammar.units
        and len(seats) == 1
        and (not entry or seats_meant(session.players, text, whole=True))
    ):
        return Entry(grammar.smallest_unit.wins, seats[0])
    if fold(text) == "nobody" and (
        verb := (grammar.units and grammar.smallest_unit.tie) or grammar.void
    ):
        return Entry(verb)
    return entry
