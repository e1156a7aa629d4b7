"""What a correction does to the entries after it, and how `allow` carries it through."""

from collections.abc import Sequence

from referee.base.refusal import Refusal
from referee.base.text import counted, listed
from referee.core.match import MatchFormat
from referee.session.session import Session
from referee.session.settings import Settings


def strictly(session: Session, texts: Sequence[str], settings: Settings | None = None) -> Session:
    """The session with these entries instead, unless that makes one of them impossible."""
    corrected = session.replayed(texts, settings)
    if corrected.fault and _is_less_sound(corrected, session):
        raise would_be_impossible(corrected.fault)
    return corrected


def if_allowed(session: Session, texts: Sequence[str], *, allow: bool) -> Session:
    """As `strictly`, but what `carried_through` can mend is refused only for want of `allow`."""
    # Without its leave to run past the end, a match that ends earlier shows up as a fault.
    corrected = session._replace(runs_past_end=False).replayed(texts)
    fault, unsound = corrected.fault, len(corrected.unsound)
    if fault is None or (unsound <= len(session.unsound) and not allow):
        return corrected._replace(runs_past_end=session.runs_past_end)
    carried = carried_through(session, texts, session.settings)
    effects = _effects(session, texts, carried)
    if allow or not effects:
        return carried
    message = (
        f"That would {listed(effects)}, so nothing was changed. "
        "To carry it through, `allow` it: --allow on the command line."
    )
    raise Refusal(fault.code, message, entry=fault.entry, waiver="allow")


def carried_through(session: Session, texts: Sequence[str], settings: Settings) -> Session:
    """Hands that the wrong player now starts get `allow`, and those after the end go uncounted."""
    session = session._replace(runs_past_end=True)
    endless = settings._replace(match_format=MatchFormat(settings.match_format.points))
    marked = session.replayed(texts, endless, lenient=True)
    if marked.fault and _is_less_sound(marked, session):
        raise would_be_impossible(marked.fault)
    texts = marked.texts
    carried = session.replayed(texts, settings)
    return carried._replace(runs_past_end=bool(carried.uncounted))


def _effects(before: Session, texts: Sequence[str], after: Session) -> list[str]:
    effects = []
    hand = after.game.hand_word
    pairs = enumerate(zip(texts, after.each_text(), strict=True), 1)
    if marked := [n for n, (was, now) in pairs if _is_allowed(now) and not _is_allowed(was)]:
        others = f" and {len(marked) - 1} more" if len(marked) > 1 else ""
        effects.append(f"have the wrong player start the {hand} at entry {marked[0]}{others}")
    ends_sooner = after.score.played < before.score.played or not before.uncounted
    if after.uncounted and ends_sooner:
        totals = zip(after.players, after.score.totals, strict=True)
        effects.append(
            f"end the match after {hand} {after.score.played} "
            f"({', '.join(f'{name} {total}' for name, total in totals)}), with "
            f"{counted(len(after.uncounted), 'later entry', 'later entries')} kept but not counted"
        )
    return effects


def newly_allowed(before: Session, after: Session) -> int:
    was, now = (sum(map(_is_allowed, session.each_text())) for session in (before, after))
    return now - was


def _is_allowed(text: str) -> bool:
    return text.lower().startswith("allow ")


def _is_less_sound(corrected: Session, session: Session) -> bool:
    """A file that is unsound already may stay so, if no more of it is: faults are mended singly."""
    return len(corrected.unsound) > len(session.unsound)


def would_be_impossible(fault: Refusal) -> Refusal:
    message = f"That would make entry {fault.entry} impossible, so nothing was changed."
    return Refusal(fault.code, f"{message} {fault.message}", entry=fault.entry)
