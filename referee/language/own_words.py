"""Interprets free text, such as "Bob got that one". It is used only at a terminal.

It never saves anything: it makes an offer, answers a question, or refuses.
"""

import re
from collections.abc import Callable
from contextlib import suppress

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.core.clues import Clues, Cue
from referee.core.entry import MatchVerb
from referee.language import commands, exact
from referee.language.clues.picking import extract_clues
from referee.language.keys import is_everyday, seats_for_key
from referee.language.likely import events, mending, questions, the_match
from referee.language.likely.check import left_over
from referee.language.likely.results import play, result, thrown_in
from referee.language.likely.seating import seating
from referee.language.likely.tallies import one_each
from referee.language.meanings import (
    Command,
    CommandName,
    Entries,
    Meaning,
    Offer,
    PredictedRefusal,
    PromptState,
    TypedLine,
)
from referee.language.offers import entering, offered, predict_refusal
from referee.language.refusing import catching_up, not_understood, only_in_part
from referee.session.session import Session

# Many lines fit several readers, and the first whose guess accounts for the whole line wins. So a
# reader comes before any other that would misread its lines, as each comment shows.
_READERS: tuple[Callable[[Session, Clues], Meaning | None], ...] = (
    mending.card,  # "7h was 7d" has two cards, but is no move.
    play,  # "Ann won with 5c 6c 7c" is a declare, which keeps more than its result.
    the_match.rematch,  # "start over", once the match is over, voids nothing.
    the_match.length,  # "best 2 out of 3" has two numbers, but is no score.
    seating,  # "Gran joins between Lily and Tom" is more than a join.
    the_match.coming_and_going,  # "remove Max" is no undo.
    mending.name,  # It needs a word such as "spelled", so its place hardly matters.
    mending.going_back,  # "scrap hand 2" and "undo Ann's win" are about earlier hands.
    the_match.concession,  # "Bob concedes hand 1" names the loser.
    thrown_in,  # "void, nobody won" is no draw.
    result,  # "Ann won 12 to 4" is one hand, and not the totals.
    one_each,
    the_match.stopping,  # Words such as "done" turn up in lines about anything, so it is last.
)
_FIX_BY_NUMBER = r"(?i)^fix #?(\d{1,9}) (?=\D)"
# A line with this many cards is taken seriously, even if it has a word such as "maybe".
_CARDS_THAT_ARE_MEANT = 4
# These refusals may only mean that the notation took the line for the wrong kind of entry.
_OF_THE_WRONG_KIND = (Code.MATCH_OVER, Code.OUT_OF_ORDER, Code.CARD_NEEDED, Code.TWO_FACE_UP)


def for_a_person(line: TypedLine, meaning: Meaning) -> Meaning:
    """Returns the line's exact `meaning`, or a likelier one if that is doubtful or refused."""
    session, command = line.session, commands.named_by(line.typed)
    if of_a_round := _fix_of_a_round(line):
        return of_a_round
    if isinstance(meaning, Refusal) and command not in (CommandName.AMEND, CommandName.RENAME):
        return _instead_of_a_refusal(line, meaning)
    if isinstance(meaning, Command) and meaning.name is CommandName.WHY:
        return questions.about_a_place(session, _readings(line)[-1]) or meaning
    if not isinstance(meaning, Entries) or (
        line.prompt_state.offer and meaning is line.prompt_state.offer.meant
    ):
        return meaning
    entry = meaning.entries[0]
    if not (refusal := predict_refusal(session, meaning)):
        doubt = _doubt_about(line, meaning)
        return meaning if doubt is None else offered(session, meaning, doubt)
    likely = _likely(session, _readings(line))
    is_explicit = entry.allow or (entry.scores and ":" in line.text)
    if isinstance(likely, Offer) and not (is_explicit or _gives_cards_to_another(line, likely)):
        meant = likely.meant
        is_same_kind = isinstance(meant, Entries) and meant.entries[0].verb is entry.verb
        return likely if is_same_kind or refusal.code in _OF_THE_WRONG_KIND else meaning
    return meaning


def _instead_of_a_refusal(line: TypedLine, refusal: Refusal) -> Meaning:
    session, readings = line.session, _readings(line)
    if len(session.seats_named(re.split("[!:]", line.text)[0].strip())) > 1:
        return refusal  # It asks which of those is meant.
    likely = events.by_keys(session, line.typed) or _likely(session, readings)
    if isinstance(likely, Offer) and _gives_cards_to_another(line, likely):
        likely = None
    if not refusal.entry:  # A command, a key or the shorthand knew what the line was about.
        return likely if isinstance(likely, Offer | PredictedRefusal) else refusal
    if isinstance(likely, PredictedRefusal) and isinstance(other := _likelier_meaning(line), Offer):
        return other
    return (
        likely
        or _newcomer(line, readings[-1])
        or _likelier_meaning(line)
        or questions.question(session, readings[-1])
        or (refusal if line.entry else not_understood(session, readings[-1], refusal))
    )


def _gives_cards_to_another(line: TypedLine, offer: Offer) -> bool:
    """Returns whether the line starts with one player's key, and the offer is another's hand.

    The clues miss such a name, since "a" is a word and "1" is a number too.
    """
    if not isinstance(offer.meant, Entries):
        return False
    key, entry = re.split(r"[\s!:]", line.text)[0], offer.meant.entries[0]
    seats = seats_for_key(line.session, key) if len(key) == 1 else []
    turns_over = line.session.notation.forms[entry.verb].turns_over
    return turns_over and bool(seats) and entry.seat not in seats


def _doubt_about(line: TypedLine, meaning: Entries) -> str | None:
    """Returns a remark if a valid line may not have been meant, so that it is only offered.

    The remark may be "". Returns None if there is no doubt.
    """
    session, entry, word = line.session, meaning.entries[0], line.session.game.hand_word
    first_word, *others = fold(line.text).split()
    is_a_name = entry.seat is not None and session.seats_named(first_word) == [entry.seat]
    is_a_word = len(first_word) > 1 or (first_word == "i" and others[:1] in (["won"], ["win"]))
    if is_a_name and is_a_word and entry.verb in session.game.grammar.result_verbs:
        return "" if is_everyday(session, first_word) else None
    if entry.verb in (MatchVerb.RESIGNS, MatchVerb.FINISH) and session.in_play:
        is_explicit = re.search(rf"\b(?:{entry.verb}|match)\b", fold(line.text))
        return None if is_explicit else f"That ends the whole match, and throws this {word} in."
    tally = session.view().tally if entry.verb is session.game.grammar.counts else None
    counted = tally and not session.in_play and [tally.counts[seat] for seat in session.seats]
    if counted and sorted(counted) == sorted(entry.scores):
        return f"The last {word} has its result already. This is a new one."
    return None


def _fix_of_a_round(line: TypedLine) -> Meaning | None:
    """Offers to read `fix 2 tom` as round 2, and not game 2. Returns None without such a round."""
    session, found = line.session, re.match(_FIX_BY_NUMBER, line.typed)
    tally = session.view().tally if found else None
    if not (found and tally and int(found[1]) <= len(tally.winners)):
        return None
    word, rest = session.game.hand_word, line.typed[found.start(1) :]
    with suppress(Refusal):
        correction = commands.read_fix_command(session, f"{tally.unit} {rest}")
        return offered(session, correction, f"For the whole {word}, type `fix {word} {rest}`.")
    return None


def _readings(line: TypedLine) -> list[Clues]:
    """Returns the ways to split the line into clues. A pending declare is put before bare cards."""
    session, asking = line.session, line.prompt_state.asking
    typed = re.sub(_FIX_BY_NUMBER, rf"fix {session.game.hand_word} \1 ", line.typed)
    readings = list(extract_clues(session, typed))
    if asking and readings[-1].cards and not readings[-1].seats:
        return list(extract_clues(session, f"{asking} {typed}"))
    return readings


def _likely(session: Session, readings: list[Clues]) -> Meaning | None:
    """Returns the best guess at the line, as one event or several, or None."""
    likely = _one_or_several(session, readings)
    is_in_part = isinstance(likely, Offer) and events.leaves_some_out(session, readings[-1], likely)
    if is_in_part or (isinstance(likely, Refusal) and readings[-1].has(Cue.MISSED)):
        return catching_up(session, readings[-1]) or (None if is_in_part else likely)
    return likely


def _one_or_several(session: Session, readings: list[Clues]) -> Meaning | None:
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
    """Reads one event of a line that has several, in the exact notation or as free text."""
    with suppress(Refusal):
        move = exact.move(exact.line_at(session, text, PromptState()))
        if not isinstance(move.entries[0].verb, MatchVerb):
            return offered(session, move)
    return _one_event(session, list(extract_clues(session, text)))


def _one_event(session: Session, readings: list[Clues]) -> Meaning | None:
    """Returns the first reader's guess that accounts for the whole line.

    Failing that, returns a refusal that names the words left over, or None if no reader had a
    guess.
    """
    in_part = None
    try:
        for clues in filter(_tells_what_happened, readings):
            for meaning in filter(None, (reader(session, clues) for reader in _READERS)):
                if not (
                    isinstance(meaning, Offer) and (left := left_over(session, clues, meaning))
                ):
                    return meaning if isinstance(meaning, Offer) else in_part or meaning
                in_part = in_part or only_in_part(session, meaning, left)
                if not isinstance(meaning.meant, Entries):
                    return in_part
    except Refusal as refusal:
        return in_part or refusal
    return in_part


def _tells_what_happened(clues: Clues) -> bool:
    is_a_wish = clues.has(Cue.HEDGE) and len(clues.cards) < _CARDS_THAT_ARE_MEANT
    return not (is_a_wish or questions.is_asked(clues))


def _newcomer(line: TypedLine, clues: Clues) -> Meaning | None:
    """Offers a new player whose name is also a word, as in "will joins", or returns None."""
    entry, first = line.entry, next(iter(clues), None)
    if not (entry and entry.newcomer and first) or " " in entry.newcomer:
        return None
    if first.start or first.tells(Cue.NOBODY, Cue.ASKING):
        return None
    return entering(line.session, entry._replace(newcomer=entry.newcomer.title()))


def _likelier_meaning(line: TypedLine) -> Meaning | None:
    """Offers the usual meaning of an ambiguous entry, or returns None.

    In Crossfire, "Lily won" is offered as a round. Bare totals are offered as the score so far.
    """
    entry, grammar = line.entry, line.session.game.grammar
    if entry and grammar.has_rounds and entry.verb is grammar.hand_unit.wins:
        return entering(line.session, entry._replace(verb=grammar.smallest_unit.wins))
    return entering(line.session, entry) if entry and entry.verb is MatchVerb.SCORE else None
