"""Describes what Enter would do, while a line is still being typed.

It uses only face-up cards, so that typing cannot be used to probe for a hidden one.
"""

from contextlib import suppress
from enum import StrEnum
from itertools import groupby

from referee.base.refusal import Code, Refusal
from referee.base.text import counted
from referee.core.entry import Entry, Takes
from referee.language import commands
from referee.language.meanings import (
    HOW_THINGS_STAND,
    Command,
    CommandName,
    Entries,
    Meaning,
    Offer,
    PredictedRefusal,
)
from referee.language.offers import dry_run, predict_refusal
from referee.reports.replies import telling
from referee.reports.replies.corrections import as_proposed
from referee.reports.replies.receipts import latest_step
from referee.session.corrections.edits import Correction
from referee.session.session import Session


def read_back(session: Session, meaning: Meaning, typed: str) -> str:
    match meaning:
        case Entries():
            return _entries(session, meaning)
        case Correction(edit):
            return as_proposed(session, edit)
        case Offer(meant):
            return f"Enter will offer: {read_back(session, meant, typed)}"
        case PredictedRefusal(_, refusal):
            return _first_sentence(refusal)
        case Command() if meaning == HOW_THINGS_STAND:
            return "Say how things stand"
        case Command(CommandName.UNDO):
            return f"Take back {latest_step(session) or 'nothing: there is no entry yet'}"
        case Command(name):
            said = commands.COMMANDS[name].worded(session).meaning if name else ""
            return said[:1].upper() + said[1:]
        case Refusal():
            is_advice = meaning.code is Code.UNREADABLE or commands.named_by(typed)
            return meaning.message if is_advice and not meaning.entry else ""


def _entries(session: Session, meaning: Entries) -> str:
    """Describes the entries or, if they are complete and would be refused, gives the reason."""
    told, table = [], session
    for entry, run in groupby(meaning.entries):
        times = len(list(run))
        told += _repeated(table, entry, times)
        with suppress(Refusal):
            table = dry_run(table, Entries((entry,) * times)) if meaning.entries[1:] else table
    said = ", then ".join(told)
    refusal = predict_refusal(session, meaning)
    if not (said and refusal):
        return said
    # Whose turn it is, and too few or too many cards, are part of the words themselves.
    takes_cards = session.notation.forms[meaning.entries[-1].verb].takes is Takes.CARDS
    is_said = refusal.code is Code.OUT_OF_TURN or (refusal.code is Code.CARD_NEEDED and takes_cards)
    return said if is_said else _first_sentence(refusal)


def _repeated(session: Session, entry: Entry[StrEnum], times: int) -> list[str]:
    """Describes an entry that is repeated so many times, as in "Bob wins 2 hands".

    If it is not a result, each repeat is described separately.
    """
    for unit in session.game.grammar.units if times > 1 else ():
        if entry.verb in (unit.wins, unit.tie) and not entry.scores:
            return [
                f"{session.notation.name_in(entry) or 'Nobody'} wins {counted(times, unit.word)}"
            ]
    return [telling.read_back(session, entry)] * times


def _first_sentence(refusal: Refusal) -> str:
    return refusal.message.partition(". ")[0].removesuffix(".")
