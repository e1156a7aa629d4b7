"""What `fix` makes of the entries: one card changed wherever one hand mentions it."""

from referee.base.refusal import Code, Refusal
from referee.base.text import counted, fold, quoted
from referee.cards.card import Card
from referee.core.notation import Notation
from referee.core.written_form import split_words
from referee.session import replay
from referee.session.hands import Hand
from referee.session.session import Session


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
    chosen = _finished_hand(session, hand) or (session.hand_starts and session.latest_hand())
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
            f"number: `{word} N` at the prompt, or --hand N."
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
