"""Computes the new list of entries for each kind of `fix`."""

from enum import StrEnum
from itertools import takewhile

from referee.base.refusal import Code, Refusal
from referee.base.text import counted, fold, quoted
from referee.cards.card import Card
from referee.core.entry import MatchVerb, Takes
from referee.core.notation.notation import Notation
from referee.core.notation.words import split_words
from referee.core.record import Step
from referee.session import replay
from referee.session.corrections import edits
from referee.session.hands import Hand
from referee.session.session import Session


def with_hand_result(session: Session, fix: edits.HandResult) -> list[str]:
    """Returns the entries with a finished hand's ending replaced. Its moves are kept."""
    hand, notation, entry = session.finished_hand(fix.hand), session.notation, fix.result
    own = hand.record.entries
    if (
        entry
        and entry.verb is own[max(own)].verb
        and notation.forms[entry.verb].takes is Takes.POINTS
    ):
        # One player's points are an entry of their own, so the other's cards can stay.
        return [
            notation.write(entry) if n == max(own) else t for n, t in enumerate(session.texts, 1)
        ]
    if entry and entry.seat == hand.settled.winner and entry.scores in ((), hand.settled.points):
        raise _has_it_already(session.game.hand_word, fix.hand)
    if entry and notation.scored and not entry.scores:
        winner, loser = (session.players[seat] for seat in (entry.named, 1 - entry.named))
        raise Refusal(
            Code.CARD_NEEDED,
            f"This match counts card values, so give both scores: {winner} won 12, {loser} 4.",
        )
    ending = [n for n in own if n == max(own) or notation.forms[own[n].verb].turns_over]
    # A hand without moves cannot be voided, so it is simply removed.
    void = session.game.grammar.void if len(own) > len(ending) else None
    instead = [notation.write(entry)] if entry else [void] if void else []
    texts = [text for n, text in enumerate(session.texts, 1) if n not in ending]
    texts[ending[0] - 1 : ending[0] - 1] = instead
    return texts


def with_hand_by_cards(session: Session, fix: edits.HandByCards) -> list[str]:
    """Returns the entries with one hand replaced by the fix's entries, or with them inserted."""
    if fix.is_new:
        own, place = [], as_insertion(session, edits.Missed(fix.hand, fix.entries[0])).number
    else:
        own = list(session.finished_hand(fix.hand).record.entries)
        place = own[0]
    texts = [text for number, text in enumerate(session.texts, 1) if number not in own]
    texts[place - 1 : place - 1] = map(session.notation.write, fix.entries)
    return texts


def with_round_result(session: Session, fix: edits.RoundResult) -> list[str]:
    step, texts = round_meant(session, fix.round, fix.hand), session.texts
    if fix.result == session.game.without_cards(step):
        raise _has_it_already(session.game.grammar.smallest_unit.word, fix.round)
    texts[step.number - 1] = session.notation.write(fix.result)
    return texts


def as_insertion(session: Session, missed: edits.Missed) -> edits.Inserting:
    """Converts a missed result to an insertion at the right entry number.

    It goes before any `leaves` entry of a player whom it names.
    """
    text = session.notation.write_explicitly(missed.result)
    played = {missed.result.seat, *missed.result.seats}
    if missed.round is not None:
        chosen = _hand_meant(session, missed.hand)
        rounds = list(session.game.rounds(chosen.record)) if chosen else []
        if rounds and missed.round == len(rounds) + 1:
            return edits.Inserting(rounds[-1] + 1, text)
        return edits.Inserting(round_meant(session, missed.round, missed.hand).number, text)
    chosen = _finished_hand(session, missed.hand, or_the_next=True)
    chosen = chosen or (session.latest_hand() if session.in_play else None)
    first = min(chosen.entries) if chosen else len(session.entries) + 1 - session.score.stopped
    between = takewhile(lambda e: isinstance(e.verb, MatchVerb), session.entries[: first - 1][::-1])
    gone = [n for n, e in enumerate(between, 1) if e.verb is MatchVerb.LEAVES and e.seat in played]
    return edits.Inserting(first - max(gone, default=0), text)


def round_meant(session: Session, number: int, hand: int | None) -> Step[object, StrEnum]:
    """Returns the step for a round of the given hand, or of the latest hand if that is None.

    Raises Refusal if there is no such round.
    """
    game = session.game
    if not game.grammar.has_rounds:
        raise Refusal(Code.BAD_CALL, f"{game.title} has no rounds. Name the hand instead.")
    chosen, word = _hand_meant(session, hand), game.grammar.smallest_unit.word
    places = list(game.rounds(chosen.record)) if chosen else []
    if not (chosen and 1 <= number <= len(places)):
        played = f"that {game.hand_word} has {counted(len(places), word)}"
        raise Refusal(Code.BAD_CALL, f"There is no {word} {number}: {played}.")
    return next(step for step in chosen.record.steps if step.number == places[number - 1])


def _has_it_already(word: str, number: int) -> Refusal:
    return Refusal(Code.NOTHING_TO_CHANGE, f"{word.capitalize()} {number} has that result already.")


def with_card_changed(session: Session, fix: edits.CardChanged) -> list[str]:
    """Returns the entries with one card replaced throughout a hand, or in one round.

    By default the hand is the latest or, in a faulty file, the one with the fault. Raises Refusal
    if the card is not there.
    """
    notation, texts = session.notation, session.texts
    wrong, card = fix.wrong, _one_card(notation, fix.right)
    mistyped = notation.deck.find(wrong) if session.fault else _one_card(notation, wrong)
    if mistyped is card:
        raise Refusal(Code.NOTHING_TO_CHANGE, "Both cards are the same. Give the wrong one first.")

    def changed_within(span: slice) -> list[str]:
        changed = texts.copy()
        changed[span] = [_with_card(notation, text, wrong, card) for text in texts[span]]
        return changed

    if fix.round is not None:
        place = round_meant(session, fix.round, fix.hand).number
        span = slice(place - 1, place)
    elif chosen := _finished_hand(session, fix.hand):
        span = slice(min(chosen.entries) - 1, max(chosen.entries))
    else:
        span = slice(_entries_before_latest_hand(session), len(session.entries))
        if session.fault:
            # Where the faulty hand ends can be told only once it is mended.
            mended = replay.replayed(session, changed_within(slice(span.start, None)))
            span = slice(span.start, _end_of_faulty_hand(session, mended))
    if (fixed := changed_within(span)) == texts:
        raise _not_mentioned(session, fix)
    return fixed


def with_cards_mended(session: Session, fix: edits.CardsMended) -> list[str]:
    """Returns the entries with the latest hand's replaced, and the line added. Notes stay put."""
    texts, write = session.texts, session.notation.write
    if earlier := fix.mend.earlier:
        *numbers, last = session.latest_hand().record.entries
        for number, entry in zip(numbers, earlier, strict=False):
            texts[number - 1] = write(entry)
        # The hand may have gained an entry, such as a `sync`.
        texts[last - 1 : last] = map(write, earlier[len(numbers) :])
    return [*texts, *map(write, fix.mend.line)]


def with_card_forgotten(session: Session, fix: edits.CardForgotten) -> list[str]:
    """Returns the entries with the round that has this card reduced to its result alone."""
    card, texts = _one_card(session.notation, fix.wrong), session.texts
    chosen = _hand_meant(session, fix.hand)
    steps = chosen.record.steps if chosen else []
    for step in steps if fix.round is None else [round_meant(session, fix.round, fix.hand)]:
        if card in step.entry.cards and (bare := session.game.without_cards(step)):
            texts[step.number - 1] = session.notation.write(bare)
            return texts
    # A game with secrets answers alike wherever the card is.
    if session.game.has_secrets:
        raise Refusal(
            Code.UNKNOWN_CARD,
            f"{session.game.title} cannot do without one card. Give the right one, or `undo`.",
        )
    raise _not_mentioned(session, fix)


def _hand_meant(session: Session, number: int | None) -> Hand | None:
    """Returns the hand with this number, or by default the latest. None if no hand has begun."""
    finished = _finished_hand(session, number)
    return finished or (session.latest_hand() if session.hand_starts else None)


def _finished_hand(
    session: Session, number: int | None, *, or_the_next: bool = False
) -> Hand | None:
    """Returns the finished hand with this number, or None for no number or the current hand.

    Raises Refusal if there is no such hand.
    """
    is_unfinished = number == session.score.played + 1 and (
        or_the_next or session.in_play or session.fault
    )
    if number is None or is_unfinished:
        return None
    return session.finished_hand(number)


def _not_mentioned(session: Session, fix: edits.CardChanged | edits.CardForgotten) -> Refusal:
    word, lacks = session.game.hand_word, f"does not mention {quoted(fix.wrong)}."
    if fix.round is not None:
        message = f"{session.game.grammar.smallest_unit.word.capitalize()} {fix.round} {lacks}"
    elif fix.hand is not None:
        message = f"{word.capitalize()} {fix.hand} {lacks}"
    else:
        message = f"The latest {word} {lacks} For an earlier one, add its number: `{word} N`."
    return Refusal(Code.NOTHING_TO_CHANGE, message)


def _entries_before_latest_hand(session: Session) -> int:
    if session.fault and not session.in_play:
        faulty = session.notation.try_read(session.unsound[0])
        if not (faulty and session.game.follows_up(session.state, faulty)):
            return len(session.entries)
    return session.hand_starts[-1].first_entry - 1 if session.hand_starts else 0


def _end_of_faulty_hand(faulty: Session, mended: Session) -> int | None:
    entries_before = (start.first_entry - 1 for start in mended.hand_starts)
    return next((count for count in entries_before if count > len(faulty.entries)), None)


def _one_card(notation: Notation, word: str) -> Card:
    cards = notation.deck.read([word.strip()])
    if len(cards) != 1:
        raise Refusal(
            Code.UNREADABLE, f"{quoted(word)} is {counted(len(cards), 'card')}, and fix takes one."
        )
    return cards[0]


def _with_card(notation: Notation, text: str, wrong: str, right: Card) -> str:
    """Returns the entry's text with the wrong card replaced, even if the entry is unreadable."""
    entry, mistyped = notation.try_read(text), notation.deck.find(wrong)
    if entry:
        if mistyped not in entry.cards:
            return text
        cards = tuple(right if card is mistyped else card for card in entry.cards)
        return notation.write(entry._replace(cards=cards))
    words = split_words(text)
    mended = [right.name if fold(word) == fold(wrong) else word for word in words]
    return text if mended == words else " ".join(mended)
