"""Ways to change the record. Each replays the whole match, and is refused whole or not at all."""

from collections.abc import Sequence

from referee.base.refusal import Code, Refusal
from referee.base.text import counted, fold, quoted
from referee.cards.card import Card
from referee.core.match import choose_format
from referee.core.notation import Notation, split_words
from referee.core.players import find_seat
from referee.session.replay import Session
from referee.session.settings import Settings


def undo(session: Session) -> Session:
    texts = session.texts
    if not texts:
        raise Refusal(Code.NOTHING_TO_CHANGE, "There is no entry to undo.")
    return session.replayed(texts[:-1])._replace(undone=(*session.undone, texts[-1]))


def redo(session: Session) -> Session:
    if not session.undone:
        raise Refusal(Code.NOTHING_TO_CHANGE, "There is nothing to redo.")
    if session.fault:
        raise session.fault
    redone = _corrected(session, [*session.texts, session.undone[-1]])
    return redone._replace(undone=session.undone[:-1])


def replace(session: Session, number: int, text: str) -> Session:
    """`allow` alone marks the entry as it is, so nobody has to retype cards that are hidden."""
    if fold(text.strip()) == "allow":
        _check_number(number, len(session.texts))
        text = "allow " + session.texts[number - 1].removeprefix("allow ")
    return _amended(session, number, text, replacing=1)


def insert(session: Session, number: int, text: str) -> Session:
    return _amended(session, number, text, replacing=0)


def delete(session: Session, number: int) -> Session:
    texts = session.texts
    _check_number(number, len(texts))
    del texts[number - 1]
    return _corrected(session, texts)


def fix(session: Session, wrong: str, right: str) -> Session:
    """Changes a card wherever the latest hand mentions it: in an unsound file, the faulty hand."""
    notation, texts = session.settings.game.notation, session.texts
    card = _one_card(notation, right)
    mistyped = notation.deck.find(wrong) if session.fault else _one_card(notation, wrong)
    if mistyped is card:
        raise Refusal(Code.NOTHING_TO_CHANGE, "Both cards are the same. Give the wrong one first.")
    start = session.hands[-1].first_entry - 1 if session.hands else 0
    if session.fault and not session.in_play and not _follows_up(session):
        start = len(session.entries)
    fixed = texts[:start] + [_swap_card(notation, text, wrong, card) for text in texts[start:]]

    # Where the faulty hand ends can be told only once it is mended.
    firsts = [hand.first_entry for hand in session.replayed(fixed).hands] if session.fault else []
    end = next((first - 1 for first in firsts if first > len(session.entries) + 1), len(texts))
    fixed[end:] = texts[end:]
    if fixed == texts:
        raise Refusal(
            Code.NOTHING_TO_CHANGE,
            f"The latest {session.settings.game.hand_word} does not mention {quoted(wrong)}. "
            "For an earlier one, find the entry with `log` and `amend` it.",
        )
    return _corrected(session, fixed)


def rename(session: Session, old: str, new: str) -> Session:
    players = list(session.settings.players)
    players[find_seat(session.settings.players, old)] = new
    settings = session.settings.with_players(players)

    def renamed(text: str) -> str:
        entry = session.settings.game.notation.try_read(text)
        return settings.game.notation.write(entry) if entry else text

    corrected = _corrected(session, list(map(renamed, session.texts)), settings)
    return corrected._replace(undone=tuple(map(renamed, session.undone)))


def extend(session: Session, **lengths: int | None) -> Session:
    """A new `hands`, `best_of` or `target`. With none, the match becomes a running tally."""
    match_format = choose_format(session.settings.format.points, **lengths)
    return _corrected(session, session.texts, session.settings._replace(format=match_format))


def _corrected(session: Session, texts: Sequence[str], settings: Settings | None = None) -> Session:
    """A file that is unsound already may stay so, if no more of it is: faults are mended singly."""
    corrected = session.replayed(texts, settings)
    if corrected.fault and len(corrected.unsound) > len(session.unsound):
        raise _would_be_impossible(corrected.fault)
    return corrected


def _would_be_impossible(fault: Refusal) -> Refusal:
    message = f"That would make entry {fault.entry} impossible, so nothing was changed."
    return Refusal(fault.code, f"{message} {fault.message}", entry=fault.entry)


def _amended(session: Session, number: int, text: str, *, replacing: int) -> Session:
    texts = session.texts
    _check_number(number, len(texts) + 1 - replacing)
    if session.fault and number > len(session.entries) + 1:
        raise session.fault
    session.settings.game.notation.read(text)
    texts[number - 1 : number - 1 + replacing] = [text]
    corrected = _corrected(session, texts)
    if corrected.fault and corrected.fault.entry == number:
        raise _would_be_impossible(corrected.fault)
    return corrected


def _check_number(number: int, last: int) -> None:
    if not 1 <= number <= last:
        raise Refusal(Code.BAD_CALL, f"There is no entry {number}. `log` numbers the entries.")


def _follows_up(session: Session) -> bool:
    game = session.settings.game
    entry = game.notation.try_read(session.unsound[0])
    return entry is not None and game.follows_up(session.state, entry)


def _one_card(notation: Notation, word: str) -> Card:
    cards = notation.deck.read([word.strip()])
    if len(cards) != 1:
        raise Refusal(
            Code.UNREADABLE, f"{quoted(word)} is {counted(len(cards), 'card')}, and fix takes one."
        )
    return cards[0]


def _swap_card(notation: Notation, text: str, wrong: str, right: Card) -> str:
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
