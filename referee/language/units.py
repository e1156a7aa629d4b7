"""Works out which hand or round a free-text line is about. Both are called *units*.

Players mix up "hand", "game" and "round", so every game's words are recognised in every game.
"""

import re
from itertools import pairwise

from referee.base.refusal import Code, Refusal
from referee.core.clues import Clue, Clues, Cue
from referee.core.entry import Unit
from referee.games import all_games
from referee.session.session import Session

_ANOTHER = r"(?i)\b(?:a|one|another|insert)\b"
_AFTER = r"(?i)\b(?:after|between) (?:the )?$"


def all_words() -> list[str]:
    return [unit.word for game in all_games() for unit in game.grammar.units]


def words_for_a_whole() -> list[str]:
    """Returns each game's word for the unit that a match counts, such as "hand" and "game".

    A round is part of one of those.
    """
    return [game.hand_word for game in all_games()]


def is_whole(session: Session, unit: Unit) -> bool:
    return unit is session.game.grammar.hand_unit


def finished(session: Session, unit: Unit) -> int:
    """Returns how many hands or rounds have a result.

    Between Crossfire games, the rounds are those of the game just played.
    """
    tally = session.view().tally
    return session.score.played if is_whole(session, unit) else len(tally.winners) if tally else 0


def coming(session: Session, unit: Unit) -> int:
    return finished(session, unit) + 1 if is_whole(session, unit) or session.in_play else 1


def unit_meant(session: Session, clues: Clues) -> Unit:
    """Returns the smallest unit that the line mentions, or by default the game's smallest."""
    grammar = session.game.grammar
    named = (unit for unit in grammar.units if any(clue.unit == unit.word for clue in clues))
    return next(named, grammar.smallest_unit)


def places_in(session: Session, clues: Clues) -> tuple[int | None, int | None]:
    """Returns the hand number and the round number that the line mentions. Either may be None."""
    has_rounds = session.game.grammar.has_rounds

    def is_a_round(place: Clue) -> bool:
        return has_rounds and place.unit != session.game.hand_word

    places = {is_a_round(place): place.number for place in clues.of(Cue.PLACE)}
    return places.get(False), places.get(True)


def is_mending(clues: Clues) -> bool:
    """Returns whether the line says that something entered earlier was wrong."""
    is_denying = any(c.tells(Cue.NAME, Cue.NUMBER, Cue.CARD, Cue.NOBODY) for c in clues.denied)
    # "Wrong, Bob won" mends, but "Bob was wrong" tells how a hand ended.
    is_taking_back = any(
        not clue.is_weak or (clue.tells(Cue.FAILED) and not (clue.start or clues.has(Cue.CLAIMED)))
        for clue in clues.of(Cue.UNDO)
    )
    is_one_for_another = any(
        one.tells(Cue.NUMBER) and was.tells(Cue.WAS) and other.tells(Cue.NUMBER)
        for (one, was), (_, other) in pairwise(pairwise(clues))
    )
    return is_denying or is_taking_back or is_one_for_another or clues.has(Cue.MEND, Cue.REVERSED)


def _says_one_was_left_out(clues: Clues) -> bool:
    is_of_one = clues.has(Cue.PLACE) or re.search(_ANOTHER, clues.text)
    # In "Ann missed it in hand 2", it was her declare that missed.
    subjects = ([c for c in clues.before(v) if c.tells(Cue.NAME)] for v in clues.of(Cue.MISSED))
    return bool(is_of_one) and not all(subjects)


def missed(session: Session, clues: Clues, unit: Unit) -> int | None:
    """Returns the number for a hand or round that the line says was left out.

    Returns None if it says no such thing, or if that is simply the next one.
    """
    if not _says_one_was_left_out(clues):
        return None
    is_of_the_unit = (
        p
        for p in clues.of(Cue.PLACE)
        if is_whole(session, unit) or p.unit != session.game.hand_word
    )
    following = number = coming(session, unit)
    if place := next(is_of_the_unit, None):
        number = place.number + bool(re.search(_AFTER, clues.text[: place.start]))
    is_in_the_way = session.in_play and is_whole(session, unit)
    is_in_an_earlier = not is_whole(session, unit) and places_in(session, clues)[0]
    return number if number != following or is_in_the_way or is_in_an_earlier else None


def looked_back_to(session: Session, clues: Clues, unit: Unit) -> int | None:
    """Returns the number of the finished hand or round that the line is about.

    Returns None if it is about the next one. Raises Refusal if it names one that is further ahead.
    """
    if _says_one_was_left_out(clues):
        return None
    done, following = finished(session, unit), coming(session, unit)
    hand, round_ = places_in(session, clues)
    number = hand if is_whole(session, unit) else round_
    if number is None:
        # "Bob won the last one" is mostly news, but not "the last one was Bob's".
        is_the_last = clues.has(Cue.LAST) and (clues.has(Cue.WAS) or len(clues.numbers) == 1)
        return done if done and (is_mending(clues) or is_the_last) else None
    if round_ is not None and hand not in (None, session.score.played + 1):
        return number
    # Between games, round 1 is both the coming round and one that has a result.
    is_past = is_mending(clues) or (clues.has(Cue.WAS) and not clues.cards)
    if number == following and (clues.has(Cue.REMATCH) or not (number <= done and is_past)):
        return None
    if not 1 <= number <= done:
        raise Refusal(
            Code.OUT_OF_ORDER,
            f"The next {unit.word} is number {following}. Type any missed result first, or leave "
            "the number out.",
        )
    return number
