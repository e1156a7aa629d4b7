"""Ways to change the record. Each replays the whole match, and is refused whole or not at all."""

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, quoted
from referee.core.match import choose_format
from referee.core.players import find_seat, seat_players
from referee.session import fixing
from referee.session.consequences import carried_through, if_allowed, strictly, would_be_impossible
from referee.session.replay import check_not_over
from referee.session.session import Session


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
    redone = strictly(session, [*session.texts, session.undone[-1]])
    return redone._replace(undone=session.undone[:-1])


def replace(session: Session, number: int, text: str, *, allow: bool = False) -> Session:
    """`allow` alone marks the entry as it is, so nobody has to retype cards that are hidden."""
    texts = session.texts
    _check_number(number, len(texts))
    if fold(text.strip()) == "allow":
        text = "allow " + texts[number - 1].removeprefix("allow ")
    texts[number - 1] = text
    return _amended(session, texts, number, allow=allow)


def insert(session: Session, number: int, text: str, *, allow: bool = False) -> Session:
    texts = session.texts
    _check_number(number, len(texts) + 1)
    texts.insert(number - 1, text)
    return _amended(session, texts, number, allow=allow)


def delete(session: Session, number: int, *, allow: bool = False) -> Session:
    texts = session.texts
    _check_number(number, len(texts))
    del texts[number - 1]
    return if_allowed(session, texts, allow=allow)


def fix(
    session: Session, wrong: str, right: str, *, hand: int | None = None, allow: bool = False
) -> Session:
    """`right` is "?" for a card that is forgotten."""
    if right.strip() == "?":
        return if_allowed(session, fixing.with_card_forgotten(session, wrong, hand), allow=allow)
    return if_allowed(session, fixing.with_card_changed(session, wrong, right, hand), allow=allow)


def rename(session: Session, old: str, new: str) -> Session:
    seat = find_seat(session.players, old)
    players = seat_players([*session.players[:seat], new, *session.players[seat + 1 :]])
    settings = session.settings._replace(players=players[: len(session.settings.players)])
    write = settings.make_game(players).notation.write

    def renamed(text: str) -> str:
        entry = session.notation.try_read(text)
        return write(entry) if entry and entry.seat == seat else text

    corrected = strictly(session, list(map(renamed, session.each_text())), settings)
    if corrected.players[: len(players)] != players:
        raise Refusal(
            Code.BAD_CALL, f"{quoted(new)} would read as an entry where this player joins."
        )
    return corrected._replace(undone=tuple(map(renamed, session.undone)))


def extend(session: Session, **lengths: int | None) -> Session:
    """A new `hands`, `best_of` or `target`. With none, the match becomes a running tally."""
    match_format = choose_format(session.settings.match_format.points, **lengths)
    if session.score.stopped:
        check_not_over(session.score)
    recount = carried_through if session.uncounted else strictly
    return recount(session, session.texts, session.settings._replace(match_format=match_format))


def _amended(session: Session, texts: list[str], number: int, *, allow: bool) -> Session:
    if session.fault and number > len(session.entries) + 1:
        raise session.fault
    session.notation.read_typed(texts[number - 1])
    corrected = if_allowed(session, texts, allow=allow)
    if corrected.fault and corrected.fault.entry == number:
        raise would_be_impossible(corrected.fault)
    return corrected


def _check_number(number: int, last: int) -> None:
    if not 1 <= number <= last:
        raise Refusal(Code.BAD_CALL, f"There is no entry {number}. `log` numbers the entries.")
