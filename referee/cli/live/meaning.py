"""What a line typed at the prompt means. Reading it back and entering it both start from here.

Only the prompt reads a line by the state of the table. The notation itself needs none.
"""

from enum import StrEnum
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed
from referee.cli.live import commands, offers
from referee.cli.live.commands import Command
from referee.cli.live.offers import Offer
from referee.core.entry import Entry, MatchVerb, Reading
from referee.core.players import seats_meant
from referee.core.written_form import split_words
from referee.session import replay
from referee.session.edits import Correction
from referee.session.session import Session

NOBODY = "0"
_YES, _NO = ("", "y", "yes", "ok", "okay"), ("n", "no")


class Entries(NamedTuple):
    """What is to be entered, all or none, each as it was read and as a text for the notation."""

    entries: Reading[StrEnum]
    texts: tuple[str, ...]


Meaning = Command | Correction | Entries | Offer | Refusal


class LeftOpen(NamedTuple):
    """What the last line left open. Every line replaces it."""

    # A declare that was typed without its cards, and now waits for them.
    asking: str = ""
    # The line that Enter would take.
    offer: str = ""
    # What `allow` would do.
    waiver: Entries | Correction | None = None
    # The line of an entry that was refused. It returns if the next change makes it possible.
    refused: str = ""
    # The last change was a correction, which is all that a piped `u` goes by.
    corrected: bool = False


def meaning_of(session: Session, typed: str, left_open: LeftOpen, *, person: bool) -> Meaning:
    """What the line means. Nothing is ruled on, and nothing is changed.

    A line from a `person` is read as people mean it. A piped one keeps its released meaning, and
    is refused where a person would get an offer.
    """
    try:
        meaning = _first_that_fits(session, typed, left_open, person=person)
    except Refusal as refusal:
        return refusal
    if isinstance(meaning, Offer) and not person:
        message = f"{meaning.why} If so, type `{meaning.line}`."
        return Refusal(Code.UNREADABLE, message, entry=session.length + 1)
    return meaning


def _first_that_fits(session: Session, typed: str, left_open: LeftOpen, *, person: bool) -> Meaning:
    """Tries an answer to what was left open, then a command, an entry of the match, and play."""
    if gives_the_cards(session, left_open.asking, typed):
        return entries_of(session, f"{left_open.asking} {typed}")
    if left_open.offer and _is_one_of(_YES, session, typed):
        typed = left_open.offer
    if not split_words(typed) or (left_open.offer and _is_one_of(_NO, session, typed)):
        return Command("")

    line, entry = _as_entry(session, typed)
    if name := _command_in(session, typed, entry):
        return commands.read_command(session, name, typed, person=person)
    if entry and isinstance(entry.verb, MatchVerb):
        doubt = offers.match_entry_meant(session, line, entry) if person else None
        return doubt or entries_of(session, line)
    return _play(session, line, entry, person=person)


def _play(
    session: Session, line: str, entry: Entry[StrEnum] | None, *, person: bool
) -> Entries | Offer:
    """Tries a person's result, a name alone, the game's shorthand, the notation, and other words.

    `entry` is what the notation makes of the line, if anything.
    """
    by_name: list[Reading[StrEnum]] = [(each,) for each in _name_alone(session, line)]
    is_result = entry and any(entry.verb in unit for unit in session.game.grammar.units)
    # One key is always a name, but "no" need not be Nora.
    may_be_a_word = len(by_name) == 1 and len(line) > 1
    if person and (is_result or may_be_a_word) and (said := offers.result_meant(session, line)):
        return _result(session, said)

    readings = by_name or session.game.readings(session.state, line, entry)
    if readings and readings != [(entry,)]:
        return _the_only(session, readings)
    if entry or session.fault:
        return entries_of(session, line)
    said = offers.result_meant(session, line) or offers.command_meant(session, line)
    return _result(session, said) if said else entries_of(session, line)


def _is_one_of(answers: tuple[str, ...], session: Session, typed: str) -> bool:
    """Whether the line is one of these answers, and neither a name nor a player's key."""
    word = fold(typed).rstrip(".!")
    return word in answers and not seats_meant(session.players, word, whole=len(word) > 1)


def _as_entry(session: Session, typed: str) -> tuple[str, Entry[StrEnum] | None]:
    """The line and its entry, if need be without quotes, or with a first digit read as a seat."""
    bare = typed if '"' in "".join(session.players) else commands.unquoted(typed)
    entry = session.notation.try_read(typed, session.absent)
    if entry and not entry.newcomer:
        return typed, entry
    for line in (bare, f"p{bare}") if bare[:1].isdecimal() else (bare,):
        read = session.notation.try_read(line, session.absent)
        if read and (line == bare or read.seat is not None):
            return line, read
    return (typed if entry else bare), entry


def _result(session: Session, said: Entry[StrEnum] | Offer) -> Entries | Offer:
    return said if isinstance(said, Offer) else _the_only(session, [(said,)])


def entries_of(session: Session, text: str) -> Entries:
    """The line as the notation reads it, or a Refusal."""
    return Entries((replay.read_next(session, text),), (text,))


def gives_the_cards(session: Session, asking: str, typed: str) -> bool:
    notation, words = session.notation, split_words(typed)
    if not (asking and words) or notation.has_verb(words):
        return False
    return notation.deck.resembles_cards(words[0]) or bool(notation.try_read(f"{asking} {typed}"))


def _command_in(session: Session, typed: str, entry: Entry[StrEnum] | None) -> str | None:
    """The command that the line is, unless it is an entry: `u wins` may be Uma's."""
    name = commands.named_by(typed)
    if not name or (len(typed.split()) > 1 and not commands.COMMANDS[name].takes_words):
        return None
    # `why` is newer than names alone, so it gives way to them.
    if name == "why" and _name_alone(session, typed):
        return None
    # Any words could be a newcomer's name, but "amend 3 Gran" is not meant as one.
    return None if entry and " " not in entry.newcomer else name


def _the_only(session: Session, readings: list[Reading[StrEnum]]) -> Entries:
    write = session.notation.write
    if len(readings) > 1:
        either = listed((f"`{write(reading[0])}`" for reading in readings), "or")
        raise Refusal(Code.UNREADABLE, f"That could be {either}. Type the one you mean.")
    return Entries(readings[0], tuple(map(write, readings[0])))


def _name_alone(session: Session, typed: str) -> list[Entry[StrEnum]]:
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


def name_keys(session: Session) -> list[str]:
    """For each player present, the one key that gives them a result: an initial, or the seat."""

    def key(seat: int) -> str:
        initial = fold(session.players[seat])[0]
        is_theirs = [entry.seat for entry in _name_alone(session, initial)] == [seat]
        is_free = initial.isascii() and not commands.named_by(initial)
        return initial if is_theirs and is_free else str(seat + 1)

    return [key(seat) for seat in range(len(session.players)) if seat not in session.absent]
