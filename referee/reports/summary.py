"""One-sentence summaries of a match, a hand or an entry."""

from collections.abc import Container, Iterable
from enum import StrEnum

from referee.base.text import counted, listed
from referee.core.entry import Entry, MatchVerb
from referee.core.match import Ending, Result
from referee.core.players import with_figures
from referee.core.view import Tally
from referee.session.brought_forward import brought_by
from referee.session.hands import Hand
from referee.session.session import Session


def score_line(session: Session) -> str:
    """Returns the totals by name, as in "Ann 2, Bob 1"."""
    return by_name(session, session.score.totals)


def by_name(session: Session, figures: tuple[int, ...], absent: Container[int] = ()) -> str:
    named = enumerate(zip(session.players, figures, strict=True))
    return ", ".join(f"{name} {figure}" for seat, (name, figure) in named if seat not in absent)


def tally_line(session: Session, tally: Tally) -> str:
    return f"{tally.unit.capitalize()}s won: {by_name(session, tally.counts, session.absent)}."


def outcome(session: Session) -> str:
    """Returns a sentence on how the match ended or why it goes on, or "" if there is no news."""
    score, match_format = session.score, session.settings.match_format
    first = [session.players[seat] for seat in session.first_place()]
    if score.abandoned:
        return "The match is abandoned, and counts for nothing."
    if session.was_resigned:
        return f"{first[0]} wins the match by resignation."
    if len(first) == 1:
        early = match_format.ending is Ending.BEST_OF and score.played < match_format.length
        reason = "cannot be caught, and " if early and not score.stopped else ""
        return f"{first[0]} {reason}wins the match."
    if first:
        between = f" between {listed(first)}" if len(session.players) > 2 else ""
        return f"The match is drawn{between}."
    if match_format.is_level_on_target(score):
        return "The target is reached but the lead is shared, so play goes on."
    return ""


def uncounted(session: Session) -> str:
    if not session.uncounted:
        return ""
    entries = counted(len(session.uncounted), "entry", "entries")
    return f"Kept but not counted, unless you `extend` the match: {entries} after its end."


def doubtful_scores(session: Session) -> str:
    """Returns a warning if a stored entry has scores that no real hand could have, or else ""."""
    scored = ((n, e) for n, e in enumerate(session.entries, 1) if e.scores and not e.allow)
    doubts = [(n, why) for n, entry in scored if (why := session.game.doubt_about_scores(entry))]
    if not doubts:
        return ""
    (number, why), *others = doubts
    more = f" {counted(len(others), 'later entry has', 'later entries have')} such scores too."
    return f"Warning, entry {number}: {why}{more if others else ''}"


def name_of(session: Session, seat: int | None) -> str | None:
    return None if seat is None else session.players[seat]


def remark(session: Session, entry: Entry[StrEnum]) -> str:
    """Returns a scoresheet's sentence for an entry that is not play, such as a note or a join."""
    name = session.notation.name_in(entry)
    if entry.verb is MatchVerb.NOTE:
        return f"{name}: {entry.text}" if name else entry.text
    if entry.verb is MatchVerb.SEATS:
        return f"The seats are now: {', '.join(session.players[seat] for seat in entry.seats)}."
    if entry.verb is MatchVerb.SCORE:
        totals, hands = brought_by(entry, session.settings.match_format)
        after = f", after {counted(hands, session.game.hand_word)}" if hands else ""
        return f"Brought forward: {with_figures(session.players, totals)}{after}."
    if entry.verb is MatchVerb.ABANDON:
        return "The match is abandoned."
    return f"{name} {entry.verb}." if name else "The match is ended as it stands."


def events(session: Session, remarks: Iterable[Entry[StrEnum]]) -> list[str]:
    """Returns a sentence for each entry other than a note, such as a join or a resignation."""
    return [remark(session, entry) for entry in remarks if entry.verb is not MatchVerb.NOTE]


def hand_title(session: Session, hand: Hand, *, in_full: bool = True) -> str:
    word = session.game.hand_word
    if hand.result is None:
        return f"{word.capitalize()} {session.score.played + 1}: in play"
    if hand.number is None:
        return f"Void {word}"
    result = result_line(session, hand.settled) if in_full else _verdict(session, hand.settled)
    return f"{word.capitalize()} {hand.number}: {result}"


def result_line(session: Session, result: Result) -> str:
    """Returns a hand's result, as in "Ann won (Ann 25, Bob 3)"."""
    verdict, figures = _verdict(session, result), session.settings.match_format.figures(result)
    if not figures or not any(figures):
        return verdict
    return f"{verdict} ({by_name(session, figures, result.absent)})"


def _verdict(session: Session, result: Result) -> str:
    return "Drawn" if result.winner is None else f"{session.players[result.winner]} won"
