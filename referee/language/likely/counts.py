"""A result that happened several times: "Tom won twice", "Lily won 3 rounds"."""

import re

from referee.base.text import NUMBERS
from referee.core.clues import Clues, Cue
from referee.language import units
from referee.session.session import Session

WINNING = (Cue.WON, Cue.GOT, Cue.BEAT, Cue.LOST, Cue.POINT)

_TIMES = {word: number for number, word in enumerate(NUMBERS) if number} | {"twice": 2, "both": 2}
_COUNT = (
    r"(?i)(?<!\S)(?:(?:the )?(?:next|last|first|other|another) |all |x ?)?"
    rf"(?P<number>[1-9]\d?|{'|'.join(_TIMES)})\b(?: more| straight)?"
    r"(?: (?P<unit>UNITS|point|win|time)s?\b)?(?: in a row| of them)?"
)
# What follows these is a card or a total: "won with 9", "has won 3".
_NO_COUNT_FOLLOWS = r"(?i)\b(?:has|have|now)\b|\b(?:the|an?|with|at|to|on) $"


def times_won(session: Session, clues: Clues) -> tuple[int, str]:
    """How often the result was won, and the words for winning it once."""
    is_of_play = session.notation.scored or clues.has(Cue.CARD, Cue.SUIT, Cue.CLAIMED, Cue.PLACE)
    pattern = _COUNT.replace("UNITS", "|".join(units.all_words()))
    for found in () if is_of_play else re.finditer(pattern, clues.text):
        if _is_a_count(clues, found):
            number, unit = found["number"].lower(), (found["unit"] or "").lower()
            once = f"the {unit}" if unit in units.all_words() else "one"
            text = clues.text[: found.start()] + once + clues.text[found.end() :]
            return _TIMES.get(number) or int(number), text
    return 1, clues.text


def _is_a_count(clues: Clues, found: re.Match[str]) -> bool:
    leading = [clue for clue in clues if clue.start < found.start()]
    if re.search(_NO_COUNT_FOLLOWS, clues.text[: found.start()]):
        return False
    if found[0] == found["number"] and found[0].lower() != "twice":
        is_a_score = re.match(r"\s*(?:[-–:/]|to\b)?\s*\d", clues.text[found.end() :])
        return bool(leading and leading[-1].tells(*WINNING) and not is_a_score)
    is_of_the_record = clues.has(Cue.MEND, Cue.WAS, Cue.STANDING, Cue.TARGET, Cue.LONGER)
    return any(clue.tells(*WINNING) for clue in leading) or not is_of_the_record
