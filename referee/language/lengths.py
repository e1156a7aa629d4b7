"""A match's length, as it is typed at set-up or after `extend`."""

import re

from referee.base.refusal import Code, Refusal
from referee.base.text import fold

_LENGTHS = {
    "hands": r"(?:hands?|games?)\s*(\d{1,9})|(\d{1,9})\s*(?:hands?|games?)?",
    "best_of": r"(?:best[\s_-]*of|bo)\s*(\d{1,9})",
    "target": r"(?:target|(?:first\s+)?to)\s*(\d{1,9})(?:\s*points?)?|(\d{1,9})\s*points?",
}


def length_forms(hand: str) -> str:
    return f'"9 {hand}s", "best of 3" or "to 50"'


def read_length(text: str, hand: str) -> dict[str, int]:
    """A match's length in words. No words mean a running tally."""
    words = fold(text).strip(" -")
    if words in ("", "none", "no-end", "tally"):
        return {}
    for ending, pattern in _LENGTHS.items():
        if found := re.fullmatch(pattern, words):
            return {ending: int(next(filter(None, found.groups())))}
    raise Refusal(Code.BAD_CALL, f"Give the length as {length_forms(hand)}.")
