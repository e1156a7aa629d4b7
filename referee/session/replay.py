"""Builds sessions from text: by adding one entry, or by replaying a whole list of them.

If a correction makes a match end sooner, the entries after its new end are kept but *uncounted*.
Only this module decides which those are.
"""

import re
from collections.abc import Sequence
from enum import StrEnum

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.core.entry import Entry, MatchVerb
from referee.core.match import Ending, MatchFormat, Points
from referee.core.players import Players
from referee.session.dealer import with_way_to_change_the_dealer
from referee.session.history import HistoryStep
from referee.session.new_entries import check_drops_no_game, check_possible, read_new
from referee.session.returning import seats_after
from referee.session.scorekeeper import Scorekeeper, check_not_over
from referee.session.session import Session, begin, too_many_entries
from referee.session.settings import Settings

_WITHOUT_CARDS = {
    Code.UNREADABLE: "It cannot be read. `log --spoil` shows it.",
    Code.UNKNOWN_CARD: "It names a card that the pack lacks. `log --spoil` shows it.",
    Code.UNKNOWN_PLAYER: "It does not name one of the players. `log --spoil` shows it.",
    Code.MATCH_OVER: "The match is over before it. `extend` the match to count it.",
    Code.CARD_NEEDED: "It has the wrong number of cards or scores.",
    Code.CARD_CONFLICT: "One of its cards cannot be where it is put.",
}
_UNLISTED = "It is impossible where it stands. `log --spoil` shows it."


def enter(session: Session, *texts: str) -> Session:
    """Returns the session with these lines entered. Raises Refusal if one is not accepted."""
    for text in texts:
        session = with_entries(session, read_next(session, text))
    return session


def with_entries(session: Session, *entries: Entry[StrEnum]) -> Session:
    """Returns the session with these entries added, as one step for `undo`.

    Raises Refusal if any of them is not accepted.
    """
    if session.fault:
        raise session.fault
    length = session.length
    reseats = any(entry.verb is MatchVerb.SEATS for entry in entries)
    for entry in entries:
        if (number := session.length + 1) > limits.ENTRIES:
            raise too_many_entries()
        try:
            check_drops_no_game(session, entry)
            for each in entry, *([] if reseats else seats_after(session, entry)):
                session = _with_entry(session, each)
            check_possible(session, entry)
        except Refusal as refusal:
            refusal.entry = number
            if refusal.code is Code.OUT_OF_TURN and len(session.hand_starts) == 1:
                raise with_way_to_change_the_dealer(session, refusal) from None
            raise
    way_back = HistoryStep(session.length, remove=session.length - length)
    return session._replace(history=session.history.after(way_back))


def read_next(session: Session, text: str) -> Entry[StrEnum]:
    """Parses the text as the session's next entry, without applying it.

    If it cannot be read, raises a Refusal with an example of a valid entry.
    """
    if session.fault:
        raise session.fault
    try:
        return read_new(session, text)
    except Refusal as refusal:
        example, number = _example_instead_of(session, text), session.length + 1
        raise Refusal(refusal.code, refusal.message, entry=number, example=example) from None


def _example_instead_of(session: Session, text: str) -> str:
    """Returns an entry that would be accepted now, to show beside an unreadable line.

    Returns "" if the line was refused only for being ambiguous.
    """
    view, seats = session.view(), session.seats_named(text)
    if session.notation.try_read(text, session.absent):
        return ""
    if session.score.over:
        return "note Good game"
    # In the middle of a hand, a name alone is probably meant as its winner.
    if len(seats) == 1 and session.in_play and not (view.story or view.quick_result):
        other = session.players[1 - seats[0]]
        return f"{session.players[seats[0]]} wins" + f" 12, {other} 4" * session.notation.scored
    return view.example


def _with_entry(session: Session, entry: Entry[StrEnum]) -> Session:
    if session.uncounted:
        # The entry will be stored after the uncounted ones, where only a note keeps its meaning.
        if entry.verb is not MatchVerb.NOTE:
            check_not_over(session.score)
        return session._replace(uncounted=(*session.uncounted, session.notation.write(entry)))
    keeper = Scorekeeper(session)
    keeper.take(entry)
    return keeper.session()


def replayed(
    session: Session,
    texts: Sequence[str],
    settings: Settings | None = None,
    *,
    past_end: bool = False,
) -> Session:
    """Returns the session rebuilt from these entries, in place of its own.

    An invalid entry raises nothing: it stops the replay, and is recorded in `fault`. With
    `past_end`, entries after the end of the match are kept as uncounted, and are no fault.
    """
    found = _run(_emptied(session, settings), texts)
    return (
        _uncounting(found, found.unsound)
        if past_end and _overruns(found)
        else _with_fault_worded(found)
    )


def replay_corrected(
    session: Session, texts: Sequence[str], settings: Settings | None, *, lenient_for: int
) -> Session:
    """Replays corrected entries, tolerating two side effects that a correction can have.

    A hand that now has the wrong dealer is marked `allow`. Entries after the match's new end are
    kept as uncounted, and Refusal is raised if one of them is invalid. Only the first `lenient_for`
    entries are treated so, which leaves the rest of a faulty file as it is.
    """
    found = _run(_emptied(session, settings), texts, any_dealer_for=lenient_for)
    if not _overruns(found) or len(found.entries) >= lenient_for or found.score.stopped:
        return _with_fault_worded(found)
    no_end = _with_no_end(found.settings)
    going_on = found._replace(settings=no_end, score=found.score._replace(over=False))
    rest = _with_fault_worded(_run(going_on, found.unsound, any_dealer_for=len(found.unsound)))
    if rest.fault:
        raise would_be_impossible(rest.fault)
    return _uncounting(found, rest.texts[len(found.entries) :])


def before_entry(session: Session, number: int) -> Session:
    """Returns the session as it was just before the entry with this number.

    The match's length is ignored, so that this works for uncounted entries too.
    """
    return replayed(session, session.texts[: max(number - 1, 0)], _with_no_end(session.settings))


def _with_no_end(settings: Settings) -> Settings:
    return settings._replace(match_format=MatchFormat(settings.match_format.points))


def renamed(session: Session, players: Players, texts: Sequence[str]) -> list[str]:
    """Returns the entries rewritten with new names, which `players` gives in seat order."""
    old = session.notation_ahead()
    new = session.settings.make_game((*players, *old.players[len(players) :])).notation

    def rewritten(text: str) -> str:
        entry = old.try_read(text)
        return new.write(entry) if entry and old.write(entry) != new.write(entry) else text

    return list(map(rewritten, texts))


def would_be_impossible(fault: Refusal) -> Refusal:
    message = f"That would make entry {fault.entry} impossible, so nothing was changed."
    return Refusal(fault.code, f"{message} {fault.message}", entry=fault.entry)


def _emptied(session: Session, settings: Settings | None) -> Session:
    same_game = settings in (None, session.settings) and session.players == session.settings.players
    start = begin(settings or session.settings, session.game if same_game else None)
    return start._replace(history=session.history, saved=session.saved, meta=session.meta)


def _run(start: Session, texts: Sequence[str], *, any_dealer_for: int = 0) -> Session:
    """Applies the entries to the session, and stops at the first one that is invalid."""
    keeper = Scorekeeper(start)
    for place, text in enumerate(texts):
        try:
            keeper.take(keeper.read(text), any_dealer=place < any_dealer_for)
        except Refusal as refusal:
            fault = Refusal(refusal.code, refusal.message, entry=len(start.entries) + place + 1)
            return keeper.session()._replace(fault=fault, unsound=tuple(texts[place:]))
    return keeper.session()._replace(fault=None, unsound=())


def _overruns(session: Session) -> bool:
    return session.fault is not None and session.fault.code is Code.MATCH_OVER


def _uncounting(session: Session, texts: Sequence[str]) -> Session:
    return session._replace(fault=None, unsound=(), uncounted=tuple(texts))


def _with_fault_worded(session: Session) -> Session:
    """Rewrites the message of the session's fault, if any, so that it reveals no hidden card.

    While the faulty hand may still be in play, the message is a fixed text.
    """
    game, fault = session.game, session.fault
    if fault is None:
        return session
    faulty = game.notation.try_read(session.unsound[0])
    is_score = faulty and faulty.verb is MatchVerb.SCORE
    hide = game.has_secrets and not (is_score or session.faulty_hand_has_ended())
    message = fault.message
    if fault.code is Code.MATCH_OVER and session.score.stopped:
        message = "The match was ended before it. `undo` what follows that."
    elif hide:
        reasons = {**_WITHOUT_CARDS, **game.reasons_without_cards}
        message = reasons.get(fault.code, _UNLISTED).format(entry=fault.entry)
    if faulty:
        message = f'"{game.notation.write(faulty, hide=hide)}": {message}'
    return session._replace(fault=Refusal(fault.code, message, entry=fault.entry))


def with_result(session: Session, totals: str) -> Session:
    """Returns the match finished with these final totals, typed as "5-3" or "5/3".

    Raises Refusal if the match could not have ended so.
    """
    match_format = session.settings.match_format
    needs_hands = match_format.points is Points.CARDS and match_format.ending is Ending.HANDS
    totals = re.sub(r"(?<=\d)\s*(?:[/—‒]|\bto\b)\s*", " ", totals)
    after = f" after {match_format.length}" if needs_hands and "after" not in totals else ""
    session = enter(session, f"score {totals}{after}")
    return session if session.score.over else enter(session, "finish")
