"""What `fix` makes of the entries: one card changed wherever one hand mentions it."""

from referee.base.refusal import Code, Refusal
from referee.base.text import counted, fold, quoted
from referee.cards.card import Card
from referee.core.notation import Notation, split_words
from referee.session.session import Session


def with_card_changed(session: Session, wrong: str, right: str) -> list[str]:
    """In the latest hand or, in an unsound file, in the hand with the fault."""
    notation, texts = session.notation, session.texts
    card = _one_card(notation, right)
    mistyped = notation.deck.find(wrong) if session.fault else _one_card(notation, wrong)
    if mistyped is card:
        raise Refusal(Code.NOTHING_TO_CHANGE, "Both cards are the same. Give the wrong one first.")

    def changed_within(hand: slice) -> list[str]:
        changed = texts.copy()
        changed[hand] = [_with_card(notation, text, wrong, card) for text in texts[hand]]
        return changed

    start = _entries_before_latest_hand(session)
    fixed = changed_within(slice(start, None))
    if session.fault:
        # Where the faulty hand ends can be told only once it is mended.
        fixed = changed_within(slice(start, _end_of_faulty_hand(session, session.replayed(fixed))))
    if fixed == texts:
        raise Refusal(
            Code.NOTHING_TO_CHANGE,
            f"The latest {session.game.hand_word} does not mention {quoted(wrong)}. "
            "For an earlier one, find the entry with `log` and `amend` it.",
        )
    return fixed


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
    """An entry that cannot be read, such as one with 11H in it, is mended word by word."""
    entry, mistyped = notation.try_read(text), notation.deck.find(wrong)
    if entry:
        if mistyped not in entry.cards:
            return text
        cards = tuple(right if card is mistyped else card for card in entry.cards)
        return notation.write(entry._replace(cards=cards))
    words = split_words(text)
    mended = [right.name if fold(word) == fold(wrong) else word for word in words]
    return text if mended == words else " ".join(mended)
