"""Works out who won, according to a line of free text."""

import re
from typing import NamedTuple

from referee.base.text import fold
from referee.core.clues import Clue, Clues, Cue
from referee.core.notation.words import unreadable
from referee.session.session import Session

_WHAT_IS_GOT = (Cue.IT, Cue.UNIT, Cue.PLACE, Cue.POINT, Cue.WON, Cue.LAST, Cue.GOT)
_BESIDE_A_NAME = (
    *(Cue.NAME, Cue.NOBODY, Cue.UNIT, Cue.PLACE, Cue.TO, Cue.BY, Cue.IT, Cue.WAS, Cue.NOT),
    *(Cue.MEND, Cue.UNDO, Cue.LAST, Cue.POINT, Cue.SUIT, Cue.BUT),
)
_UNFINISHED = r"(?i)\b(?:has|had|is|was|the|a|with|and|then|to|for|gets?|got|takes?|took|gives?)$"
_GOING_ON = r"(?i) (?:is|was|has|had|goes|went)\b"
# As in "Max's last game" and "Max is in for one more".
_OF_PLAYING_ON = r"(?i) (?:last|is in)\b(?! one\b)"
_SOMEBODY_UNNAMED = r"(?i)\b(?:i|we|you|they) $"
_TAKING_AWAY = (
    r"(?i)\w ?--$|(?:\bminus |\bless |\s-)(?:a|one|1)\b|\blos\w+ (?:a|one|1) point"
    r"|\b(?:point|one|win|1) (?:\w+ )?(?:from|off|away)\b"
)
_WITH_A_CARD = r"(?i)\bwith\b(?! an? [a-z]\b)|\b(?:five|5) (?!of)\w+s\b"


class Winner(NamedTuple):
    """The winning seat, or None for nobody.

    It is `implied` if no verb said so, and then any scores in the line can overrule it.
    """

    seat: int | None
    implied: bool = False


def winner_in(session: Session, clues: Clues) -> Winner | None:
    """Returns the winner that the line names, or None.

    It looks for a verb of winning or losing, then for a declare, and then for a name by itself.
    """
    if len(clues.seats) == 1 and len(clues.numbers) < 2 and re.search(_TAKING_AWAY, clues.text):
        word = session.game.hand_word
        raise unreadable(
            f"To take a win away, type `u`, or `fix {word} N NAME` for an earlier one."
        )
    if verbs := clues.of(Cue.WON, Cue.BEAT) or clues.of(Cue.LOST):
        told = {_by_verb(session, clues, verb) for verb in (verbs[0], *clues.of(Cue.LOST))} - {None}
        return told.pop() if len(told) == 1 else None
    if claims := clues.of(Cue.CLAIMED) or clues.of(Cue.FAILED):
        return _by_claim(session, clues, claims[0])
    return _by_name(session, clues)


def _by_verb(session: Session, clues: Clues, verb: Clue) -> Winner | None:
    name = clues.subject_of(verb)
    if name is None or _has_another_object(clues, verb):
        return None
    other = next((c for c in clues.after(verb) if c.tells(Cue.NAME) and c is not name), None)
    if name.start > verb.start:
        link = clues.before(name)[:1]
        is_opponent = not any(c.tells(Cue.BY) for c in link) and any(
            c.tells(Cue.AGAINST, Cue.BEAT) or (c.tells(Cue.TO) and verb.tells(Cue.LOST))
            for c in link
        )
    else:
        is_passive = any(c.tells(Cue.WAS, Cue.GOT) for c in clues.before(verb)[:1])
        is_opponent = verb.tells(Cue.BEAT) and (is_passive or _is_by(clues, other))
    if not is_opponent and re.search(_SOMEBODY_UNNAMED, clues.text[: verb.start]):
        return None
    if other and other.seat == name.seat and not clues.numbers:
        return None
    if verb.tells(Cue.LOST) == is_opponent:
        return Winner(name.seat)
    return Winner(other.seat) if other else _beaten(session, name)


def _is_by(clues: Clues, name: Clue | None) -> bool:
    return name is not None and clues.before(name)[0].tells(Cue.BY)


def _by_claim(session: Session, clues: Clues, claim: Clue) -> Winner | None:
    """Reads a line such as "Ann declared": she wins, unless the line says that she was wrong."""
    name, is_known = clues.subject_of(claim), not clues.has(Cue.UNKNOWN)
    if name is None:
        return None
    if not claim.tells(Cue.CLAIMED) and not (name in clues.before(claim) and is_known):
        return _by_name(session, clues)
    for later in clues.of(Cue.NAME):  # As in "Ann called it, so Bob gets it".
        own = clues.in_clause(later.clause)
        if later.clause > claim.clause and any(_is_got(own, verb) for verb in own.of(Cue.GOT)):
            return Winner(later.seat)
    if clues.has(Cue.FAILED, Cue.BUT, Cue.NOT):
        other = _beaten(session, name)
        return other and other._replace(implied=True)
    if clues.cards and not clues.has(Cue.GOT):
        return None  # The cards decide a declare, and a few of them prove nothing.
    return Winner(name.seat, implied=True) if is_known or clues.has(Cue.GOT, Cue.SUIT) else None


def _by_name(session: Session, clues: Clues) -> Winner | None:
    """Returns the line's only player, or "nobody", as the winner if little else is said."""
    for nobody in clues.of(Cue.NOBODY):
        if not clues.in_clause(nobody.clause).has(Cue.UNKNOWN, Cue.CARD, Cue.RANK, Cue.JOINS):
            return Winner(None, implied=True)
    denied = [clue for clue in clues.denied if clue.tells(Cue.NAME)]
    if denied and not (clues.seats or denied[0].is_misspelt) and clues.has(Cue.PLACE, Cue.MEND):
        return _beaten(session, denied[0])
    if len(clues.seats) != 1 or re.search(_UNFINISHED, clues.text):
        return None
    if clues.has(Cue.NOT) and not (denied or clues.numbers):
        return None
    name = clues.of(Cue.NAME)[-1]
    if name.is_misspelt or _is_about_spelling(clues, [*clues.of(Cue.NAME), *denied]):
        return None
    own = clues.in_clause(name.clause)
    is_beaten = any(clue.tells(Cue.AGAINST) for clue in own.before(name)[:1])
    if is_beaten or re.match(_OF_PLAYING_ON, clues.text[name.end :]):
        return None
    is_won = (
        any(_is_got(own, verb) for verb in own.of(Cue.GOT, Cue.POINT))
        or (
            clues.has(Cue.PLACE)
            and not (clues.cards or (own.has(Cue.UNKNOWN) and own.has(Cue.WAS)))
        )
        or (clues.has(Cue.MEND) and any(c.tells(Cue.WAS) for c in own.before(name)[:1]))
        or _is_bare(session, clues)
        or (own.has(Cue.IT, Cue.UNIT, Cue.TO, Cue.WAS) and _is_bare(session, own))
    )
    return Winner(clues.seats[0], implied=True) if is_won else None


def _is_about_spelling(clues: Clues, names: list[Clue]) -> bool:
    """Returns whether one player is named in two ways, as in "it's Ann, not Anne"."""
    spellings = {(name.seat, fold(clues.words_of(name))) for name in names}
    return len(spellings) > len({name.seat for name in names})


def _beaten(session: Session, loser: Clue) -> Winner | None:
    others = [seat for seat in session.seats if seat != loser.seat]
    return Winner(others[0]) if len(others) == 1 else None


def _has_another_object(clues: Clues, verb: Clue) -> bool:
    """Returns whether the verb is about something else, as in "lost his glasses".

    "Won last Thursday" is another example.
    """
    following = next((clue for clue in clues.after(verb) if not clue.tells(Cue.LAST)), None)
    if not (following and following.tells(Cue.UNKNOWN)):
        return False
    between = clues.text[verb.end : following.start].strip().lower()
    return between in ("the", "a", "his", "her", "my", "at", "last")


def _is_got(clues: Clues, verb: Clue) -> bool:
    """Returns whether a verb such as "got" is about the win, and not about a card or a drink."""
    following = next((clue for clue in clues.after(verb) if not clue.tells(Cue.NAME, Cue.TO)), None)
    if verb.tells(Cue.POINT) or following is None:
        return not clues.has(Cue.UNKNOWN, Cue.STANDING)
    is_five_of_a_suit = following.rank == "5" and following.tells(Cue.CARD)
    return following.tells(*_WHAT_IS_GOT) or is_five_of_a_suit


def _is_bare(session: Session, clues: Clues) -> bool:
    """Returns whether the line is little more than a name, and so can be read as a win.

    In the middle of a Stand Off hand it must also say "hand", since it may be about a move.
    """
    things = [clue for clue in clues if not clue.tells(*_BESIDE_A_NAME)]
    if session.in_play and not session.view().quick_result:
        return not things and clues.has(Cue.UNIT)
    name = clues.of(Cue.NAME)[-1]
    goes_on = re.match(_GOING_ON, clues.text[name.end :])
    if not things or (len(things) == 1 and clues.numbers == [1]):
        return clues.has(Cue.SUIT) or not goes_on
    are_cards = all(thing.tells(Cue.CARD, Cue.RANK) for thing in things)
    return are_cards and bool(re.search(_WITH_A_CARD, clues.text))
