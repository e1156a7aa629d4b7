"""What a line typed at the prompt means: all its readers, in the order in which they are asked.

Reading a line back and entering it both start here. Nothing is changed.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.core.clues import Clues, Cue
from referee.core.entry import Entry
from referee.core.notation.written_form import unreadable
from referee.language import commands
from referee.language.clues.picking import pick_out
from referee.language.likely import events, mending, play, questions, the_match
from referee.language.likely.check import left_over
from referee.language.likely.figures import one_each
from referee.language.likely.results import result
from referee.language.likely.seating import seating
from referee.language.meanings import Command, Do, Entries, Foretold, LeftOpen, Line, Meaning, Offer
from referee.language.offers import entering, foretold, offered
from referee.language.refusing import not_understood, only_in_part
from referee.language.sure import lines as sure
from referee.language.typing_habits import unquoted, without_full_stop
from referee.session import replay
from referee.session.session import Session

# These account for every word, and what they read is done at once.
SURE: tuple[Callable[[Line], Meaning | None], ...] = (
    sure.answer,
    sure.command,
    sure.match_entry,
    sure.name_alone,
    sure.shorthand,
    sure.spoken_result,
    sure.notation,
)
# These go by a person's clues, and what they read is only offered.
LIKELY: tuple[Callable[[Session, Clues], Meaning | None], ...] = (
    mending.card,
    play.play,
    the_match.rematch,
    the_match.length,
    seating,
    the_match.coming_and_going,
    mending.name,
    mending.going_back,
    the_match.concession,
    play.thrown_in,
    result,
    one_each,
    the_match.stopping,
)
# Twice what a row of ten players takes, with every card in words.
_MOST_WORDS = 120
# So many cards are hardly ever typed in jest.
_CARDS_THAT_ARE_MEANT = 4
# With these, an entry may be refused only because the notation took it for the wrong kind.
_OF_THE_WRONG_KIND = (Code.MATCH_OVER, Code.OUT_OF_ORDER, Code.CARD_NEEDED, Code.TWO_FACE_UP)


def meaning_of(session: Session, typed: str, left_open: LeftOpen, *, person: bool) -> Meaning:
    """What the line means. A piped one is read only by the sure readers, and gets no offer."""
    if person and not (left_open.offer and typed == left_open.offer.line):
        typed = without_full_stop(typed, session.players)
    line = Line(session, typed, *_as_entry(session, typed), left_open, person)
    meaning = _first(SURE, line)
    if person and len(typed) <= limits.ENTRY_LENGTH and len(typed.split()) <= _MOST_WORDS:
        return _for_a_person(line, meaning)
    if meaning is None and not line.entry and (said := sure.as_spoken(line)):
        # It is a result, but not a sure one. What a person would be told says why.
        is_no_result = said.is_bare_name and not (session.in_play or session.view().quick_result)
        meaning = None if is_no_result else _first([result], session, _readings(line)[-1])
        meaning = None if isinstance(meaning, Foretold) else meaning
    if isinstance(meaning, Offer):
        message = f"If you mean `{meaning.line}`, type that. {meaning.remark}".strip()
        return Refusal(Code.UNREADABLE, message, entry=session.length + 1)
    return meaning.refusal if isinstance(meaning, Foretold) else meaning or _unread(line)


def _for_a_person(line: Line, sure_meaning: Meaning | None) -> Meaning:
    """The sure meaning. If there is none, or it would only be refused, the likely one."""
    session = line.session
    if sure_meaning is None:
        readings = _readings(line)
        return (
            _likely(session, readings)
            or _as_notated(line, readings[-1])
            or questions.question(session, readings[-1])
            or not_understood(session, readings[-1], _unread(line))
        )
    if isinstance(sure_meaning, Command) and sure_meaning.does is Do.WHY:
        return questions.about_a_place(session, _readings(line)[-1]) or sure_meaning
    is_exact = commands.named_by(line.typed) in (Do.AMEND, Do.RENAME)
    if isinstance(sure_meaning, Refusal) and not is_exact:
        likely = _likely(session, _readings(line))
        return likely if isinstance(likely, Offer | Foretold) else sure_meaning
    if isinstance(sure_meaning, Entries) and (refusal := foretold(session, sure_meaning)):
        likely, entry = _likely(session, _readings(line)), sure_meaning.entries[0]
        if isinstance(likely, Offer) and not entry.allow:
            meant = likely.meant
            is_same_kind = isinstance(meant, Entries) and meant.entries[0].verb is entry.verb
            return likely if is_same_kind or refusal.code in _OF_THE_WRONG_KIND else sure_meaning
    return sure_meaning


def _readings(line: Line) -> list[Clues]:
    """The line's clues. Cards with no name go on from a declare that waits for them."""
    readings, asking = list(pick_out(line.session, line.typed)), line.left_open.asking
    if asking and readings[-1].cards and not readings[-1].seats:
        return list(pick_out(line.session, f"{asking} {line.typed}"))
    return readings


def _likely(session: Session, readings: list[Clues]) -> Meaning | None:
    """The line as one event or as several, whichever leaves nothing over."""
    clues = readings[-1]
    as_one = _one_event(session, readings)
    is_whole = isinstance(as_one, Offer) and not events.says_there_are_several(session, clues)
    if is_whole or not _tells_what_happened(clues):
        return as_one
    as_several = events.several(session, clues, _part)
    if isinstance(as_several, Refusal) and isinstance(as_one, Offer):
        return as_one
    return as_several or as_one


def _part(session: Session, text: str) -> Meaning | None:
    """One of several events. It may be a move in the notation or the shorthand."""
    line = Line(session, text, *_as_entry(session, text), LeftOpen(), person=True)
    if isinstance(move := _first([sure.shorthand, sure.notation], line), Entries):
        return offered(session, entering(session, *move.entries))
    return _one_event(session, list(pick_out(session, text)))


def _one_event(session: Session, readings: list[Clues]) -> Meaning | None:
    """The first likely meaning that is the whole line, or else what the best leaves over."""
    in_part = None
    for clues in filter(_tells_what_happened, readings):
        for meaning in filter(None, (_first([reader], session, clues) for reader in LIKELY)):
            if not (isinstance(meaning, Offer) and (left := left_over(session, clues, meaning))):
                return meaning if isinstance(meaning, Offer) else in_part or meaning
            in_part = in_part or only_in_part(session, clues, meaning, left)
            if not isinstance(meaning.meant, Entries):
                return in_part
    return in_part


def _tells_what_happened(clues: Clues) -> bool:
    is_a_wish = clues.has(Cue.HEDGE) and len(clues.cards) < _CARDS_THAT_ARE_MEANT
    return not (is_a_wish or questions.is_asked(clues))


def _first(readers: Iterable[Callable[..., Meaning | None]], *given: object) -> Meaning | None:
    try:
        return next(filter(None, (reader(*given) for reader in readers)), None)
    except Refusal as refusal:
        return refusal


def _as_entry(session: Session, typed: str) -> tuple[str, Entry[StrEnum] | None]:
    """The line and its entry, if need be without quotes, or with a first digit read as a seat."""
    bare = typed if '"' in "".join(session.players) else unquoted(typed)
    entry = session.notation.try_read(typed, session.absent)
    if entry and not entry.newcomer:
        return typed, entry
    for text in (bare, f"p{bare}") if bare[:1].isdecimal() else (bare,):
        read = session.notation.try_read(text, session.absent)
        if read and (text == bare or read.seat is not None):
            return text, read
    return (typed if entry else bare), entry


def _as_notated(line: Line, clues: Clues) -> Meaning | None:
    """Offers what the notation makes of a doubtful line. Its win is a round's, if it can be."""
    session, entry = line.session, line.entry
    if entry is None or clues.has(Cue.ASKING) or (entry.newcomer and _is_no_name(clues, entry)):
        return None
    units = session.game.grammar.units
    if units and entry.verb is units[-1].wins:
        entry = entry._replace(verb=units[0].wins)
    return offered(session, entering(session, entry))


def _is_no_name(clues: Clues, joining: Entry[StrEnum]) -> bool:
    """Whether the words before `joins` are talk, as in "nobody joins" and "just joined"."""
    if " " in joining.newcomer:
        return not joining.newcomer.istitle()
    return not any(clue.start == 0 and not clue.tells(Cue.NOBODY) for clue in clues)


def _unread(line: Line) -> Refusal:
    """Why the notation cannot read the line."""
    try:
        replay.read_next(line.session, line.text)
    except Refusal as refusal:
        return refusal
    return unreadable("That is too long to be read. Say it in fewer words.")
