"""Reads the free text beside a result, such as "void" or "Bob resigned"."""

import re
from collections.abc import Iterator

from referee.sheets.cells import values
from referee.sheets.cells.text import bare
from referee.sheets.cells.values import Outcome
from referee.sheets.rows.claims import Claim, Sides

_NAME = r"[^,;:.!()]{1,40}?"
# What may follow a verb that is about the whole match. "Bob won the toss" is not.
_OF_THE_MATCH = (
    r"(?=\s*(?:$|[-–,;:.!()])| (?:on|by|after|at|due|because|when|hurt|ill|injured|early|it"
    r"|(?:in )?(?:the |a )?(?:match|tie-? ?break(?:er)?|decider|play-?off|cut|sudden))\b)"
)
_WINNER_LAST = rf"(?P<won>{_NAME})(?:$|[,;:.!(])"
# Only this much of a note is searched, so that a very long one costs no time.
_LONGEST_NOTE = 300
_GIVING_UP = r"(?:resign|retir|conced|forfeit|disqualifi)(?:ed|e?s)"
_AWARDS = (
    rf"\b(?:awarded|walkover|w/o|(?:win|match) (?:given|goes|went)) to {_WINNER_LAST}",
    rf"(?P<won>{_NAME}) (?:was )?awarded the (?:match|win)",
    rf"(?P<lost>{_NAME}) (?:was )?{_GIVING_UP}{_OF_THE_MATCH}",
)
# These may be only talk, so they can contradict a result but never give one.
_HINTS = (
    rf"(?P<won>{_NAME}) (?:won|wins){_OF_THE_MATCH}(?! on \w+day)",
    rf"\b(?:won by|winner:?|(?:tie-? ?break(?:er)?|decider) to) {_WINNER_LAST}",
    rf"(?P<lost>{_NAME}) (?:was )?(?:quit|dq['’]?e?d?|withdrew|gave up|lost){_OF_THE_MATCH}",
)
_STOPPING = (
    r"\b(?:stop|halt|interrupt|paus|resum|continu|finish|quit|left|leave"
    r"|early|time\b|ran out|clos(?:ed|ing)|alarm|power cut|dnf|dq\b|tbc|so far|retir|resign)"
)
_DECIDING = r"\b(?:won|wins?|winner|lost|beat|took|tie-? ?break|decid|play-?off|count-?back|award)"
_FINISHED = (
    r"\b(?:complete|final|finish|full.time|ft|done|ended|played|ok|confirmed|verified|approved"
    r"|valid|official|normal|closed|resign|retire|concede|w(?:in|on)|draw|tie)"
)
_UNSETTLED = (
    r"\b(?:live|pending|scheduled|open|draft|test|disputed?|protest(?:ed)?|appeal|review|rejected"
    r"|invalid|provisional|un(?:confirmed|verified|official)|not (?!paid))"
)


def speaks_of_stopping(note: str) -> bool:
    return bool(re.search(_STOPPING, bare(note)))


def speaks_of_deciding(note: str) -> bool:
    return bool(re.search(_DECIDING, bare(note)))


def says_finished(status: str) -> bool:
    is_finished = re.search(_FINISHED, bare(status)) or values.says_walkover(status)
    return bool(is_finished) and not says_unsettled(status)


def says_unsettled(status: str) -> bool:
    return bool(re.search(_UNSETTLED, bare(status)))


def awards_in(note: str, sides: Sides) -> Iterator[Claim]:
    """Yields who won or lost according to a decisive note, such as "Bob resigned".

    It yields nothing for other notes.
    """
    return _claims(_AWARDS, note, sides)


def hints_in(note: str, sides: Sides) -> Iterator[Claim]:
    """Yields who may have won or lost according to a vague note, such as "Bob quit".

    That may or may not be about the match.
    """
    return _claims(_HINTS, note, sides)


def _claims(patterns: tuple[str, ...], note: str, sides: Sides) -> Iterator[Claim]:
    for outcome, name in _found(patterns, note) if sides.mentioned_in(note) else ():
        seats = sides.mentioned_in(name)
        # In "Bob nearly won" and "Ann's team won", the player is not the subject.
        if len(seats) == 1 and sides.mentioned_in(name.split()[-1]) == seats:
            yield Claim(outcome, seats.pop())


def _found(patterns: tuple[str, ...], note: str) -> list[tuple[Outcome, str]]:
    return [
        (Outcome[outcome.upper()], name)
        for pattern in patterns
        for found in re.finditer(pattern, bare(note[:_LONGEST_NOTE]))
        for outcome, name in found.groupdict().items()
    ]
