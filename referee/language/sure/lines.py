"""The readers of lines that are acted on at once. What they take is closed: piped lines rely on it.

Each returns None if the line is not of its kind, or if a person may mean something else by it.
"""

import re
from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed
from referee.core.entry import Entry, MatchVerb, Reading
from referee.core.notation.written_form import split_words
from referee.core.players import seats_meant
from referee.language import commands
from referee.language.meanings import Command, Do, Entries, Line, Meaning
from referee.language.offers import entering, offered
from referee.language.sure.results import heard, sure_result
from referee.language.sure.spoken import Spoken, hear
from referee.session import replay
from referee.session.session import Session

NOBODY = "0"
_YES, _NO = ("", "y", "yes", "ok", "okay", "yep", "yeah"), ("n", "no", "nope")


def answer(line: Line) -> Meaning | None:
    """The cards that a declare lacked, a yes or no to an offer, or an empty line."""
    session, typed, (asking, offer, *_) = line.session, line.typed, line.left_open
    if gives_the_cards(session, asking, typed):
        return entries_of(session, f"{asking} {typed}")
    if offer and (typed == offer.line or _is_one_of(_YES, session, typed)):
        return offer.meant
    if not split_words(typed) or (offer and _is_one_of(_NO, session, typed)):
        return Command(Do.NOTHING)
    return None


def command(line: Line) -> Meaning | None:
    """A command, unless the line is an entry: `u wins` may be Uma's."""
    session, typed, entry = line.session, line.typed, line.entry
    name = commands.named_by(typed)
    if not name or (len(typed.split()) > 1 and not commands.COMMANDS[name].takes_words):
        return None
    # `why` is newer than names alone, so it gives way to them.
    if name is Do.WHY and _won_by_name(session, typed):
        return None
    # Any words could be a newcomer's name, but "amend 3 Gran" is not meant as one.
    if entry and " " not in entry.newcomer:
        return None
    return commands.read_command(session, name, typed, person=line.person)


def match_entry(line: Line) -> Meaning | None:
    """A note, a coming or going, the end of the match, or a score brought forward."""
    session, entry = line.session, line.entry
    if not (entry and isinstance(entry.verb, MatchVerb)):
        return None
    if line.person and _may_say_more(session, line.text, entry):
        return None
    if line.person and (doubt := _doubt_about(session, line.text, entry)):
        return offered(session, entering(session, entry), doubt)
    return entries_of(session, line.text)


def name_alone(line: Line) -> Meaning | None:
    if not (results := _won_by_name(line.session, line.text)):
        return None
    entries = _the_only(line.session, [(result,) for result in results])
    # One key is always a name, but "no" need not be Nora.
    said = hear(line.session, line.text) if line.person and len(line.text) > 1 else None
    return offered(line.session, entries) if said and said.is_doubtful else entries


def shorthand(line: Line) -> Meaning | None:
    """What the game can finish from its table, such as `fa9d`."""
    readings = line.session.game.readings(line.session.state, line.text, line.entry)
    return _the_only(line.session, readings) if readings not in ([], [(line.entry,)]) else None


def spoken_result(line: Line) -> Meaning | None:
    """A result in words. From a person it must be a plain one, or in the notation."""
    said = as_spoken(line)
    if not said or (line.person and not (said.is_plain or line.entry)):
        return None
    result = sure_result(line.session, said, line.text)
    return result and entering(line.session, result)


def notation(line: Line) -> Meaning | None:
    """Play as the files have it, unless a person may mean something else by it."""
    if not line.entry or isinstance(line.entry.verb, MatchVerb) or as_spoken(line):
        return None
    session, entries = line.session, entries_of(line.session, line.text)
    tally = session.view().tally if line.entry.verb is session.game.grammar.counts else None
    is_the_same = tally and sorted(tally.counts[s] for s in session.seats) == sorted(
        line.entry.scores
    )
    if line.person and is_the_same and not session.in_play:
        remark = f"The last {session.game.hand_word} has its result already. This is a new one."
        return offered(session, entries, remark)
    return entries


def as_spoken(line: Line) -> Spoken | None:
    """The result that the line says. A piped line that the notation can read is left to that."""
    session, entry = line.session, line.entry
    is_result = entry and any(entry.verb in unit for unit in session.game.grammar.units)
    is_open = line.person and is_result if entry else not session.fault
    return heard(session, line.text) if is_open else None


def entries_of(session: Session, text: str) -> Entries:
    """The line as the notation reads it, or a Refusal."""
    return Entries((replay.read_next(session, text),), (text,))


def gives_the_cards(session: Session, asking: str, typed: str) -> bool:
    notation, words = session.notation, split_words(typed)
    if not (asking and words) or notation.has_verb(words):
        return False
    return notation.deck.resembles_cards(words[0]) or bool(notation.try_read(f"{asking} {typed}"))


def name_keys(session: Session) -> list[str]:
    """For each player present, the one key that gives them a result: an initial, or the seat."""

    def key(seat: int) -> str:
        initial = fold(session.players[seat])[0]
        is_theirs = [entry.seat for entry in _won_by_name(session, initial)] == [seat]
        is_free = initial.isascii() and not commands.named_by(initial)
        return initial if is_theirs and is_free else str(seat + 1)

    return list(map(key, session.seats))


def _won_by_name(session: Session, typed: str) -> list[Entry[StrEnum]]:
    """The result that a name, a seat or 0 stands for, once for each player whom it fits."""
    quick = session.view().quick_result
    # Verbs come first. Cards do not: `da` is an ace too, but one card alone is no entry.
    if not quick or session.notation.has_verb([typed]):
        return []
    seats = seats_meant(session.players, typed)
    if typed.isdecimal() and not seats_meant(session.players, typed, whole=True):
        seats = seats_meant(session.players, f"p{fold(typed)}", whole=True)
    if typed == NOBODY and quick.unit.tie and not seats:
        return [Entry(quick.unit.tie)]
    present = [seat for seat in seats if seat not in session.absent]
    return [Entry(quick.unit.wins, seat) for seat in present or seats]


def _is_one_of(answers: tuple[str, ...], session: Session, typed: str) -> bool:
    """Whether the line is one of these answers, and neither a name nor a player's key."""
    word = fold(typed).rstrip(".!")
    return word in answers and not seats_meant(session.players, word, whole=len(word) > 1)


def _the_only(session: Session, readings: list[Reading[StrEnum]]) -> Entries:
    if len(readings) > 1:
        either = listed((f"`{session.notation.write(reading[0])}`" for reading in readings), "or")
        raise Refusal(Code.UNREADABLE, f"That could be {either}. Type the one you mean.")
    return entering(session, *readings[0])


def _may_say_more(session: Session, text: str, entry: Entry[StrEnum]) -> bool:
    """Whether a newcomer's name may be other words, or a score may be one hand's or its piles."""
    if entry.newcomer:
        return ":" not in text
    is_by_name = entry.verb is MatchVerb.SCORE and not _is_explicit(text, entry)
    if not (is_by_name and session.notation.scored):
        return is_by_name and bool(session.game.grammar.counts)
    winner = entry.scores.index(max(entry.scores))
    hand = Entry(session.game.grammar.units[-1].wins, winner, scores=entry.scores)
    return not session.game.doubt_about_scores(hand)


def _doubt_about(session: Session, text: str, entry: Entry[StrEnum]) -> str:
    """Why an entry of the match may not be what a person meant, or ""."""
    word = session.game.hand_word
    if _is_explicit(text, entry):
        return ""
    if entry.verb in (MatchVerb.RESIGNS, MatchVerb.FINISH) and session.in_play:
        return f"That ends the whole match, and throws this {word} in."
    return ""


def _is_explicit(text: str, entry: Entry[StrEnum]) -> bool:
    return bool(re.search(rf"\b(?:{entry.verb}|match|after)\b", fold(text)))
