"""Reads lines with one certain meaning, which are acted on without asking, typed or piped."""

import re
from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed
from referee.core.entry import MatchVerb, Reading
from referee.core.notation.words import split_words
from referee.core.players import seats_meant
from referee.language import commands
from referee.language.keys import seats_for_key, won_by_key
from referee.language.meanings import Command, CommandName, Entries, Meaning, PromptState, TypedLine
from referee.language.typing_habits import unquoted
from referee.session import replay
from referee.session.corrections.edits import Correction, Replacing
from referee.session.dealer import lone_deal
from referee.session.session import Session

_YES, _NO = ("", "y", "yes", "ok", "okay", "yep", "yeah"), ("n", "no", "nope")


def line_at(session: Session, typed: str, prompt_state: PromptState) -> TypedLine:
    """Parses a line with the notation, and returns it with its entry, if it has one.

    If that fails, it tries again without quotes, and then with a leading number as a seat.
    """
    bare = typed if '"' in "".join(session.players) else unquoted(typed)
    texts = [typed, bare]
    if (key := re.match(r"\d+(?=[ !:])", bare)) and (seats := seats_for_key(session, key[0])):
        texts.append(f"p{seats[0] + 1}{bare[key.end() :]}")
    for text in texts:
        entry = session.notation.try_read(text, session.absent)
        if entry and (text == bare or not entry.newcomer):
            return TypedLine(session, typed, text, entry, prompt_state)
    return TypedLine(session, typed, bare, None, prompt_state)


def exact_meaning(line: TypedLine) -> Meaning:
    try:
        return _answer(line) or _command(line) or _key(line) or _dealer(line) or move(line)
    except Refusal as refusal:
        return refusal


def _answer(line: TypedLine) -> Meaning | None:
    """Reads the line as an answer to what the prompt is waiting for, or returns None.

    That may be the cards of a declare, or a yes or no to an offer. An empty line means nothing.
    """
    session, typed, (asking, offer, *_) = line.session, line.typed, line.prompt_state
    if gives_the_cards(session, asking, typed):
        return entries_of(session, f"{asking} {typed}")
    if offer and (typed == line.prompt_state.offered_for or _is_one_of(_YES, session, typed)):
        return offer.meant
    if (offer or asking) and fold(typed) in ("u", CommandName.UNDO):
        return Command(CommandName.NOTHING)
    if not split_words(typed) or (offer and _is_one_of(_NO, session, typed)):
        return Command(CommandName.NOTHING)
    return None


def _command(line: TypedLine) -> Meaning | None:
    """Reads the line as a command, or returns None. An entry comes first: `u wins` may be Uma's."""
    session, typed, entry = line.session, line.typed, line.entry
    name = commands.named_by(typed)
    if not name or (len(typed.split()) > 1 and not commands.COMMANDS[name].takes_words):
        return None
    # Any words could be a newcomer's name, but "amend 3 Gran" is not meant as one.
    if entry and " " not in entry.newcomer:
        return None
    return commands.read_command(session, name, typed)


def _key(line: TypedLine) -> Entries | None:
    if line.entry and isinstance(line.entry.verb, MatchVerb):
        return None
    results = won_by_key(line.session, line.text)
    return _the_only(line.session, [(result,) for result in results]) if results else None


def _dealer(line: TypedLine) -> Correction | None:
    """Reads `Ann dealt`, typed straight after the deal, as a correction of who dealt."""
    entry = line.entry
    if not (entry and entry.seat is not None and not entry.cards):
        return None
    number, deal = lone_deal(line.session) or (0, None)
    if not (deal and deal.verb is entry.verb):
        return None
    text = line.session.notation.write(deal._replace(seat=entry.seat, allow=entry.allow))
    return Correction(Replacing(number, text))


def move(line: TypedLine) -> Entries:
    """Reads the line as an entry, or in the game's shorthand. Raises Refusal if it is neither."""
    session, entry = line.session, line.entry
    readings = session.game.readings(session.state, line.text, entry)
    if readings in ([], [(entry,)]):
        return entries_of(session, line.text)
    return _the_only(session, readings)


def entries_of(session: Session, text: str) -> Entries:
    """Parses the text with the notation alone. Raises Refusal if it cannot be read."""
    return Entries((replay.read_next(session, text),))


def gives_the_cards(session: Session, asking: str, typed: str) -> bool:
    notation, words = session.notation, split_words(typed)
    if not (asking and words) or notation.has_verb(words):
        return False
    return notation.deck.resembles_cards(words[0]) or bool(notation.try_read(f"{asking} {typed}"))


def _is_one_of(answers: tuple[str, ...], session: Session, typed: str) -> bool:
    """Returns whether the line is one of these answers, and not a player's name or key."""
    word = fold(typed).rstrip(".!")
    return word in answers and not seats_meant(session.players, word, whole=len(word) > 1)


def _the_only(session: Session, readings: list[Reading[StrEnum]]) -> Entries:
    if len(readings) > 1:
        either = listed((f"`{session.notation.write(reading[0])}`" for reading in readings), "or")
        raise Refusal(Code.UNREADABLE, f"That could be {either}. Type the one you mean.")
    return Entries(readings[0])
