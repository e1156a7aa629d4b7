"""Ways to change the record. Each replays the whole match, and is refused whole or not at all."""

from collections.abc import Sequence
from typing import assert_never

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, quoted
from referee.core.match import choose_format
from referee.core.notation.written_form import name_on
from referee.core.players import find_seat, seat_players
from referee.session import replay
from referee.session.corrections import edits, fix
from referee.session.corrections.consequences import (
    early_end,
    refuse,
    refuse_if_it_would_tell,
    wrong_dealers,
)
from referee.session.scorekeeper import check_not_over
from referee.session.session import Session
from referee.session.settings import Settings


def corrected(session: Session, correction: edits.Correction) -> Session:
    edit, allow = correction
    match edit:
        case edits.HandResult():
            return rewritten(session, fix.with_hand_result(session, edit), allow=allow)
        case edits.RoundResult():
            return rewritten(session, fix.with_round_result(session, edit), allow=allow)
        case edits.Missed():
            place = fix.place_of_missed(session, edit)
            return insert(session, place, session.notation.write(edit.result), allow=allow)
        case edits.CardChanged():
            return rewritten(session, fix.with_card_changed(session, edit), allow=allow)
        case edits.CardForgotten():
            return rewritten(session, fix.with_card_forgotten(session, edit), allow=allow)
        case edits.Replacing(number, text):
            return replace(session, number, text, allow=allow)
        case edits.Inserting(number, text):
            return insert(session, number, text, allow=allow)
        case edits.Deleting(number):
            return delete(session, number, allow=allow)
        case edits.Renaming(old, new):
            return rename(session, old, new)
        case edits.Extending(lengths):
            return extend(session, **lengths)
        case _:
            assert_never(edit)


def is_the_same(before: Session, after: Session) -> bool:
    return (before.settings, before.texts) == (after.settings, after.texts)


def replace(session: Session, number: int, text: str, *, allow: bool = False) -> Session:
    """Puts the text in place of the entry of that number.

    The word "allow" alone marks the entry as it is, so nobody has to retype hidden cards.
    """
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
    return rewritten(session, texts, allow=allow)


def rename(session: Session, old: str, new: str) -> Session:
    seat = find_seat(session.players, old)
    players = seat_players([*session.players[:seat], new, *session.players[seat + 1 :]])
    settings = session.settings._replace(players=players[: len(session.settings.players)])
    after = checked(session, replay.renamed(session, players, session.texts), settings)
    if after.players[: len(players)] != players:
        raise Refusal(
            Code.BAD_CALL, f"{quoted(new)} would read as an entry where this player joins."
        )
    return after._replace(undone=tuple(replay.renamed(session, players, session.undone)))


def extend(session: Session, **lengths: int | None) -> Session:
    """Gives the match a new `hands`, `best_of` or `target`, or with none a running tally."""
    match_format = choose_format(session.settings.match_format.points, **lengths)
    if session.score.stopped:
        check_not_over(session.score)
    settings = session.settings._replace(match_format=match_format)
    extended = checked(session, session.texts, settings)
    refuse(early_end(session, extended), "Give a greater length.")
    return extended


def rewritten(session: Session, texts: Sequence[str], *, allow: bool = False) -> Session:
    """The session with these entries instead. Without `allow`, any consequence refuses it."""
    corrected = checked(session, texts, mend_all=allow)
    _check_owners(session, texts, corrected)
    if not set(session.players) <= set(corrected.players):
        corrected = corrected._replace(undone=())  # They may name the player who is gone.
    besides = [*wrong_dealers(texts, corrected), *early_end(session, corrected)]
    if not allow:
        refuse(besides, "To carry it through, `allow` it.", "allow")
    return corrected


def checked(
    session: Session,
    texts: Sequence[str],
    settings: Settings | None = None,
    *,
    mend_all: bool = False,
) -> Session:
    """Replays the corrected entries, and refuses them if that makes one impossible.

    A file that has a fault already may keep it, so that several can be mended one at a time. With
    `mend_all`, the entries after that fault may get `allow` too.
    """
    sound = len(texts) - len(session.unsound)
    lenient_for = len(texts) if mend_all else sound
    corrected = replay.carried_through(session, texts, settings, lenient_for=lenient_for)
    if corrected.fault and len(corrected.unsound) > len(session.unsound):
        refuse_if_it_would_tell(session, corrected.fault)
        raise replay.would_be_impossible(corrected.fault)
    return corrected


def _check_owners(session: Session, texts: Sequence[str], corrected: Session) -> None:
    """Refuses to let an entry pass to another player, as Max's would to Maxine without his seat."""
    kept = set(session.texts).difference(session.unsound)
    for number, (was, now) in enumerate(zip(texts, corrected.texts, strict=True), 1):
        if was != now and was in kept and fold(name_on(was)) != fold(name_on(now)):
            reason = f"It is {name_on(was)}'s, who would have no seat by then."
            raise replay.would_be_impossible(Refusal(Code.UNKNOWN_PLAYER, reason, entry=number))


def _amended(session: Session, texts: list[str], number: int, *, allow: bool) -> Session:
    if session.fault and number > len(session.entries) + 1:
        raise session.fault
    then = replay.before_entry(session, number)
    texts[number - 1] = then.notation.write(
        then.notation.read_typed(texts[number - 1], then.absent)
    )
    after = rewritten(session, texts, allow=allow)
    if after.fault and after.fault.entry == number:
        raise replay.would_be_impossible(after.fault)
    return after


def _check_number(number: int, last: int) -> None:
    if not 1 <= number <= last:
        raise Refusal(Code.BAD_CALL, f"There is no entry {number}. `log` numbers the entries.")
