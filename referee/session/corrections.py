"""Ways to change the record. Each replays the whole match, and is refused whole or not at all."""

from collections.abc import Sequence

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.core.match import choose_format
from referee.core.players import find_seat, seat_players
from referee.session.fixing import with_card_changed
from referee.session.session import Session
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
    return _corrected(session, with_card_changed(session, wrong, right))


def rename(session: Session, old: str, new: str) -> Session:
    players = list(session.players)
    players[find_seat(session.players, old)] = new
    settings = session.settings._replace(players=seat_players(players))
    write = settings.make_game(settings.players).notation.write

    def renamed(text: str) -> str:
        entry = session.notation.try_read(text)
        return write(entry) if entry else text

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
    session.notation.read_typed(text)
    texts[number - 1 : number - 1 + replacing] = [text]
    corrected = _corrected(session, texts)
    if corrected.fault and corrected.fault.entry == number:
        raise _would_be_impossible(corrected.fault)
    return corrected


def _check_number(number: int, last: int) -> None:
    if not 1 <= number <= last:
        raise Refusal(Code.BAD_CALL, f"There is no entry {number}. `log` numbers the entries.")
