"""Finds a correction's side effects on later entries, which the players must `allow`."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import common_prefix_suffix, counted, listed
from referee.core.players import Players, with_figures
from referee.session.replay import before_entry
from referee.session.session import Session

_OF_CARDS = (Code.CARD_CONFLICT, Code.TWO_FACE_UP)


class Consequence(NamedTuple):
    """A side effect of a correction, starting at this `entry`. `what` follows "That would".

    It is worded as a verb phrase.
    """

    entry: int
    code: Code
    what: str


def wrong_dealers(texts: Sequence[str], corrected: Session) -> list[Consequence]:
    """Returns one Consequence if the correction gives any later hand the wrong dealer, else []."""
    pairs = enumerate(zip(texts, corrected.texts, strict=True), 1)
    marked = [number for number, (was, now) in pairs if _is_allowed(now) and not _is_allowed(was)]
    if not marked:
        return []
    others = f" and {len(marked) - 1} more" if len(marked) > 1 else ""
    place = before_entry(corrected, marked[0]).score.played + 1
    what = f"have the wrong player start {corrected.game.hand_word} {place}"
    return [Consequence(marked[0], Code.OUT_OF_TURN, what + others)]


def early_end(session: Session, corrected: Session) -> list[Consequence]:
    """Returns one Consequence if the correction ends the match before later hands, else []."""
    ended_there_already = session.uncounted and corrected.score.played >= session.score.played
    if not corrected.uncounted or ended_there_already:
        return []
    totals = with_figures(corrected.players, corrected.score.totals)
    later = counted(len(corrected.uncounted), "later entry", "later entries")
    what = (
        f"end the match after {corrected.game.hand_word} {corrected.score.played} ({totals}), "
        f"with {later} kept but not counted"
    )
    return [Consequence(len(corrected.entries) + 1, Code.MATCH_OVER, what)]


def refuse(consequences: Sequence[Consequence], way_on: str, waiver: str | None = None) -> None:
    """Raises a refusal that names the consequences, if there are any."""
    if consequences:
        entry, code, _ = min(consequences)
        would = listed(consequence.what for consequence in consequences)
        message = f"That would {would}, so nothing was changed. {way_on}"
        flag = "The option for that is --allow." if waiver else ""
        raise Refusal(code, message, entry=entry, waiver=waiver, in_a_shell=flag)


def refuse_if_it_would_tell(session: Session, fault: Refusal) -> None:
    """Raises a vague Refusal if the exact fault could reveal who holds a hidden card."""
    if (
        session.game.has_secrets
        and session.in_play
        and not session.fault
        and fault.code in _OF_CARDS
    ):
        own = session.latest_hand().record.entries
        if len(own) > 1 and min(own) <= (fault.entry or 0):
            message = "That does not fit this hand's other entries, so nothing was changed."
            raise Refusal(Code.CARD_CONFLICT, f"{message} Check the cards, or `NAME sync`.")


def newly_allowed(before: Session, after: Session) -> int:
    was, now = (sum(map(_is_allowed, session.texts)) for session in (before, after))
    return now - was


def _is_allowed(text: str) -> bool:
    return text.lower().startswith("allow ")


def renaming_between(before: Session, after: Session) -> Players:
    """Returns the new list of names if exactly one player was renamed, and otherwise ()."""
    new = [name for old, name in zip(before.players, after.players, strict=False) if old != name]
    if len(new) != 1 or new[0] in before.players:
        return ()
    return (*after.players, *before.players[len(after.players) :])[: len(before.players)]


def correction_between(before: Session, after: Session) -> str:
    """Describes the difference between two sessions, such as "the correction of hand 2".

    The description never names a card.
    """
    if before.settings.match_format != after.settings.match_format:
        return "the change of length"
    if players := renaming_between(before, after):
        names = next(pair for pair in zip(before.players, players, strict=True) if len({*pair}) > 1)
        return "the renaming of {} to {}".format(*names)
    number = common_prefix_suffix(before.texts, after.texts)[0] + 1
    longer = max(before, after, key=lambda session: session.written)
    return f"the correction of {longer.place_of(number)}"
