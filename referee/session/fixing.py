"""What `fix` makes of the entries: a hand or round with another result, or one card changed."""

from collections.abc import Sequence

from referee.base.refusal import Code, Refusal
from referee.base.text import counted, fold, listed, quoted
from referee.cards.card import Card
from referee.core.entry import Unit
from referee.core.notation import Notation
from referee.core.spoken_results import Spoken, hear
from referee.core.written_form import split_words
from referee.session import replay
from referee.session.hands import Hand
from referee.session.session import Session


def names_two_cards(session: Session, words: Sequence[str]) -> bool:
    """Whether the words are a wrong card and the right one, however mistyped, and not a result."""
    if len(words) != 2 or hear(session.players, (), " ".join(words)):
        return False
    wrong, right = (word.strip() for word in words)
    if wrong.isdecimal() and hear(session.players, (), right):
        return False  # "2 da" gives hand 2 to Dan.
    resembles = session.notation.deck.resembles_cards
    return right == "?" or resembles(right) or (resembles(wrong) and not wrong.isdecimal())


def with_hand_result(session: Session, number: int, text: str) -> list[str]:
    """The entries with another result for a finished hand. Its moves stay, and its ending goes."""
    hand, notation = session.finished_hand(number), session.notation
    units, own = session.game.grammar.units, hand.record.entries
    said = _heard(session, hand, text, units[-1:])
    entry = said.entry(units[-1])
    if entry and entry.seat == hand.settled.winner and entry.scores in ((), hand.settled.points):
        raise _has_it_already(session.game.hand_word, number)
    if entry and notation.scored and not entry.scores:
        winner, loser = (session.players[seat] for seat in (entry.named, 1 - entry.named))
        raise Refusal(
            Code.CARD_NEEDED,
            f"This match counts card values, so give both scores: {winner} won 12, {loser} 4.",
        )
    ending = [n for n in own if n == max(own) or notation.forms[own[n].verb].turns_over]
    # A hand that has no moves cannot be thrown in. It just goes.
    instead = [notation.write(entry)] if entry else ["void"] if len(own) > len(ending) else []
    texts = [text for n, text in enumerate(session.texts, 1) if n not in ending]
    texts[ending[0] - 1 : ending[0] - 1] = instead
    return texts


def with_round_result(session: Session, number: int, text: str, hand: int | None) -> list[str]:
    """The entries with another result, or another row, for one round of a hand."""
    units, notation = session.game.grammar.units, session.notation
    if len(units) < 2:
        raise Refusal(Code.BAD_CALL, f"{session.game.title} has no rounds. Name the hand instead.")
    chosen = _hand_meant(session, hand)
    places = list(session.game.rounds(chosen.record)) if chosen else []
    if not (chosen and 1 <= number <= len(places)):
        played = f"that {session.game.hand_word} has {counted(len(places), 'round')}"
        raise Refusal(Code.BAD_CALL, f"There is no round {number}: {played}.")
    place, texts = places[number - 1], session.texts
    entry = None if hear(session.players, (), text) else notation.try_read(text)
    if not (entry and entry.cards):
        entry = _heard(session, chosen, text, units[:1]).entry(units[0])
        step = next(step for step in chosen.record.steps if step.number == place)
        if entry == session.game.without_cards(step):
            raise _has_it_already("round", number)
    if entry is None:
        raise Refusal(Code.UNREADABLE, "A round cannot be void. If nobody won it, type `nobody`.")
    texts[place - 1] = notation.write(entry)
    return texts


def _heard(session: Session, hand: Hand, text: str, units: Sequence[Unit]) -> Spoken:
    """The result that the text says, with names read among those who played that hand."""
    then = replay.before_entry(session, min(hand.entries))
    said = hear(then.players, then.absent, text)
    if not (said and units):
        raise Refusal(
            Code.UNREADABLE,
            f"{quoted(text)} is not a result. Give the winner, {listed(then.present, 'or')}.",
        )
    if said.scores and not session.notation.scored:
        raise Refusal(Code.UNREADABLE, "This match counts wins, not points. Give only the winner.")
    return said


def _has_it_already(word: str, number: int) -> Refusal:
    return Refusal(Code.NOTHING_TO_CHANGE, f"{word.capitalize()} {number} has that result already.")


def with_card_changed(session: Session, wrong: str, right: str, hand: int | None) -> list[str]:
    """The entries with one card changed for another throughout one hand.

    That is the hand of this number, else the latest or, in an unsound file, the one with the fault.
    """
    notation, texts = session.notation, session.texts
    card = _one_card(notation, right)
    mistyped = notation.deck.find(wrong) if session.fault else _one_card(notation, wrong)
    if mistyped is card:
        raise Refusal(Code.NOTHING_TO_CHANGE, "Both cards are the same. Give the wrong one first.")

    def changed_within(span: slice) -> list[str]:
        changed = texts.copy()
        changed[span] = [_with_card(notation, text, wrong, card) for text in texts[span]]
        return changed

    if chosen := _finished_hand(session, hand):
        span = slice(min(chosen.entries) - 1, max(chosen.entries))
    else:
        span = slice(_entries_before_latest_hand(session), len(session.entries))
        if session.fault:
            # Where the faulty hand ends can be told only once it is mended.
            mended = replay.replayed(session, changed_within(slice(span.start, None)))
            span = slice(span.start, _end_of_faulty_hand(session, mended))
    if (fixed := changed_within(span)) == texts:
        raise _not_mentioned(session, wrong, hand)
    return fixed


def with_card_forgotten(session: Session, wrong: str, hand: int | None) -> list[str]:
    """The entries, of which the one that names the card keeps its result and loses its cards."""
    card, texts = _one_card(session.notation, wrong), session.texts
    chosen = _hand_meant(session, hand)
    for step in chosen.record.steps if chosen else ():
        if card in step.entry.cards and (bare := session.game.without_cards(step)):
            texts[step.number - 1] = session.notation.write(bare)
            return texts
    # A game with secrets answers alike wherever the card is.
    if session.game.has_secrets:
        raise Refusal(
            Code.UNKNOWN_CARD,
            f"{session.game.title} cannot do without one card. Give the right one, or `undo`.",
        )
    raise _not_mentioned(session, wrong, hand)


def _hand_meant(session: Session, number: int | None) -> Hand | None:
    """The hand of this number, or else the latest, if there is one."""
    finished = _finished_hand(session, number)
    return finished or (session.latest_hand() if session.hand_starts else None)


def _finished_hand(session: Session, number: int | None) -> Hand | None:
    """The finished hand of this number, or None if the hand that is meant by default is."""
    is_unfinished = number == session.score.played + 1 and (session.in_play or session.fault)
    if number is None or is_unfinished:
        return None
    return session.finished_hand(number)


def _not_mentioned(session: Session, wrong: str, hand: int | None) -> Refusal:
    word = session.game.hand_word
    if hand is not None:
        message = f"{word.capitalize()} {hand} does not mention {quoted(wrong)}."
    else:
        message = (
            f"The latest {word} does not mention {quoted(wrong)}. For an earlier one, add its "
            f"number: `{word} N` (in a shell, --hand N)."
        )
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
    """The text with the card changed. One that cannot be read is mended word by word."""
    entry, mistyped = notation.try_read(text), notation.deck.find(wrong)
    if entry:
        if mistyped not in entry.cards:
            return text
        cards = tuple(right if card is mistyped else card for card in entry.cards)
        return notation.write(entry._replace(cards=cards))
    words = split_words(text)
    mended = [right.name if fold(word) == fold(wrong) else word for word in words]
    return text if mended == words else " ".join(mended)
