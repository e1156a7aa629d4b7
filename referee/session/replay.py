"""From a session and texts to another session: one more entry, or a whole record replayed.

Only this module decides which entries are uncounted: those that are kept after the match's end,
because a correction made it end sooner.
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
    """The session after these lines, or a Refusal."""
    for text in texts:
        session = with_entries(session, read_next(session, text))
    return session


def with_entries(session: Session, *entries: Entry[StrEnum]) -> Session:
    """The session after these new entries, which are one step, or a Refusal."""
    if session.fault:
        raise session.fault
    for entry in entries:
        if (number := session.length + 1) > limits.ENTRIES:
            raise too_many_entries()
        try:
            check_drops_no_game(session, entry)
            session = _with_entry(session, entry)
            check_possible(session, entry)
        except Refusal as refusal:
            refusal.entry = number
            if refusal.code is Code.OUT_OF_TURN and len(session.hand_starts) == 1:
                raise with_way_to_change_the_dealer(session, refusal) from None
            raise
    way_back = HistoryStep(session.length, remove=len(entries))
    return session._replace(history=session.history.after(way_back))


def read_next(session: Session, text: str) -> Entry[StrEnum]:
    """The text as the session's next entry. If it is none, the Refusal gives an example."""
    if session.fault:
        raise session.fault
    try:
        return read_new(session, text)
    except Refusal as refusal:
        example, number = _example_instead_of(session, text), session.length + 1
        raise Refusal(refusal.code, refusal.message, entry=number, example=example) from None


def _example_instead_of(session: Session, text: str) -> str:
    """Returns an entry that would fit now, or "" if the text is one but for its two meanings."""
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
        # It would be stored after those, and only a note means the same there as here.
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
    """The session with these entries instead, as a file gives it. A fault is recorded, not raised.

    With `past_end`, the entries after the match's end are no fault, but are kept uncounted.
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
    """Replays corrected entries, and puts up with two things that a correction can cause.

    A hand that the wrong player now starts gets `allow`. Entries after the match's new end are kept
    uncounted, unless one is impossible too. It is `lenient_for` that many entries only, because
    the rest of a faulty file is left as it is.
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
    """The table as it stood when the entry of this number came, even after the match's end."""
    return replayed(session, session.texts[: max(number - 1, 0)], _with_no_end(session.settings))


def _with_no_end(settings: Settings) -> Settings:
    return settings._replace(match_format=MatchFormat(settings.match_format.points))


def renamed(session: Session, players: Players, texts: Sequence[str]) -> list[str]:
    """The session's texts, with these names for its seats."""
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
    """Goes on from the session as far as the texts are sound."""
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
    """Words the session's fault, if it has one, so that it gives no face-down card away.

    While the faulty hand may be in play, only fixed words are used.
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
    """The match finished at these typed totals. A slash or any dash may part them."""
    match_format = session.settings.match_format
    needs_hands = match_format.points is Points.CARDS and match_format.ending is Ending.HANDS
    totals = re.sub(r"(?<=\d)\s*(?:[/—‒]|\bto\b)\s*", " ", totals)
    after = f" after {match_format.length}" if needs_hands and "after" not in totals else ""
    session = enter(session, f"score {totals}{after}")
    return session if session.score.over else enter(session, "finish")
