"""Applies a correction by replaying the whole match. It succeeds in full or changes nothing."""

from collections.abc import Sequence
from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, quoted
from referee.core.entry import Entry
from referee.core.match import choose_format
from referee.core.notation.words import name_on
from referee.core.players import find_seat, seat_players
from referee.session import replay
from referee.session.corrections import consequences, edits, fix
from referee.session.corrections.consequences import early_end, refuse, wrong_dealers
from referee.session.new_entries import check_drops_no_game, check_possible, read_new
from referee.session.returning import seats_after
from referee.session.scorekeeper import check_not_over
from referee.session.session import Session
from referee.session.settings import Settings


def corrected(session: Session, correction: edits.Correction) -> Session:
    edit, allow = correction
    match edit:
        case edits.HandResult(_, result):
            edit = edit._replace(result=result and _agreed(session, result, allow=allow))
            return rewritten(session, fix.with_hand_result(session, edit), allow=allow)
        case edits.HandByCards():
            return rewritten(session, fix.with_hand_by_cards(session, edit), allow=allow)
        case edits.RoundResult():
            return rewritten(session, fix.with_round_result(session, edit), allow=allow)
        case edits.Missed():
            return _amended(session, fix.as_insertion(session, edit), allow=allow)
        case edits.CardChanged():
            return rewritten(session, fix.with_card_changed(session, edit), allow=allow)
        case edits.CardsMended():
            return rewritten(session, fix.with_cards_mended(session, edit), allow=allow)
        case edits.CardForgotten():
            return rewritten(session, fix.with_card_forgotten(session, edit), allow=allow)
        case edits.Replacing() | edits.Inserting() | edits.Deleting():
            return _amended(session, edit, allow=allow)
        case edits.Renaming(old, new):
            return rename(session, old, new)
        case edits.Extending(lengths):
            return extend(session, **lengths)


def is_the_same(before: Session, after: Session) -> bool:
    return (before.settings, before.texts) == (after.settings, after.texts)


def rename(session: Session, old: str, new: str) -> Session:
    seat = find_seat(session.players, old)
    players = seat_players([*session.players[:seat], new, *session.players[seat + 1 :]])
    settings = session.settings._replace(players=players[: len(session.settings.players)])
    after = checked(session, replay.renamed(session, players, session.texts), settings)
    if after.players[: len(players)] != players:
        raise Refusal(
            Code.BAD_CALL, f"{quoted(new)} would read as an entry where this player joins."
        )
    return after


def extend(session: Session, **lengths: int | None) -> Session:
    """Returns the session with a new `hands`, `best_of` or `target`, or no end if none is given."""
    match_format = choose_format(session.settings.match_format.points, **lengths)
    if session.score.stopped:
        check_not_over(session.score)
    settings = session.settings._replace(match_format=match_format)
    extended = checked(session, session.texts, settings)
    refuse(early_end(session, extended), "Give a greater length.")
    return extended


def rewritten(session: Session, texts: Sequence[str], *, allow: bool = False) -> Session:
    """Returns the session with its entries replaced by `texts`.

    Raises Refusal if that makes an entry invalid or, without `allow`, if it gives a later hand the
    wrong dealer or ends the match sooner.
    """
    corrected = checked(session, texts, mend_all=allow)
    _check_owners(session, texts, corrected)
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
    """Replays the corrected entries. Raises Refusal if the correction makes one invalid.

    A fault that the file already had may remain, so that several can be fixed one at a time. With
    `mend_all`, wrong dealers after that fault are tolerated too.
    """
    sound = len(texts) - len(session.unsound)
    lenient_for = len(texts) if mend_all else sound
    corrected = replay.replay_corrected(session, texts, settings, lenient_for=lenient_for)
    if corrected.fault and len(corrected.unsound) > len(session.unsound):
        consequences.refuse_if_it_would_tell(session, corrected.fault)
        raise replay.would_be_impossible(corrected.fault)
    return corrected


def _check_owners(session: Session, texts: Sequence[str], corrected: Session) -> None:
    """Raises Refusal if the correction would hand an unchanged entry to another player.

    For example, deleting "Max joins" could make "Max" an abbreviation of "Maxine".
    """
    kept = set(session.texts).difference(session.unsound)
    for number, (was, now) in enumerate(zip(texts, corrected.texts, strict=True), 1):
        if was != now and was in kept and fold(name_on(was)) != fold(name_on(now)):
            reason = f"It is {name_on(was)}'s, who would have no seat by then."
            raise replay.would_be_impossible(Refusal(Code.UNKNOWN_PLAYER, reason, entry=number))


def _amended(session: Session, edit: edits.Amending, *, allow: bool) -> Session:
    """Replaces, inserts or deletes one entry.

    The text "allow" marks the existing entry as allowed, so that its hidden cards need no retyping.
    """
    texts, number, is_new = session.texts, edit.number, isinstance(edit, edits.Inserting)
    if not 1 <= number <= len(texts) + is_new:
        raise Refusal(Code.BAD_CALL, f"There is no entry {number}. `log` numbers the entries.")
    old = "" if is_new else texts.pop(number - 1)
    if isinstance(edit, edits.Deleting):
        return rewritten(session, texts, allow=allow)
    if session.fault and number > len(session.entries) + 1:
        raise session.fault
    is_a_mark = old and fold(edit.text.strip()) == "allow"
    text = f"allow {old.removeprefix('allow ')}" if is_a_mark else edit.text
    then = replay.before_entry(session, number)
    entry = then.notation.read(text, then.absent) if is_a_mark else read_new(then, text, session)
    if not is_a_mark:
        check_drops_no_game(then, entry)
    entries = [_agreed(then, entry, allow=allow), *seats_after(then, entry)]
    texts[number - 1 : number - 1] = map(then.notation.write, entries)
    after = rewritten(session, texts, allow=allow)
    if after.fault and after.fault.entry == number:
        raise replay.would_be_impossible(after.fault)
    return after


def _agreed(session: Session, entry: Entry[StrEnum], *, allow: bool) -> Entry[StrEnum]:
    """Returns the entry, marked `allow` if its scores are impossible but the players allow them.

    Raises Refusal if they are impossible and not allowed.
    """
    if allow and session.game.doubt_about_scores(entry):
        return entry._replace(allow=True)
    check_possible(session, entry, waiver="allow")
    return entry
