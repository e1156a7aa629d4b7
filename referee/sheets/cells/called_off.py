"""All the ways in which a sheet says that a match does not count, such as "void" or a tick."""

import re
from functools import lru_cache

from referee.sheets.cells.text import TWO_TOTALS, bare

CALLED_OFF = "called off"

_WORDS = (
    r"(?:null and )?void(?:ed)?|abandon(?:ed)?|abort(?:ed)?|cancell?ed|postponed(?! from)|annull?ed"
    r"|called off|scratched|scrapped|deleted|duplicate|un(?:played|finished)|in[- _]progress"
    r"|not (?:yet )?(?:played|finished|completed?)|did ?n[o'’]t (?:play(?! well)|finish)"
    r"|(?:do(?:es)? ?n[o'’]t|not) count(?:ed)?|no (?:result|contest)"
    r"|incomplete|ongoing|(?:still )?playing$|adjourned|suspended"
)
_REPLAYED = r"replayed|(?:to|will|must|needs?(?: an?)?) replay"
# These are too loose to call a row off. In a note they make it bad, so that a person decides.
_LOOSE_WORDS = (
    r"void\w*|null(?:ified)?|abandon\w*|abort\w*|cancel\w*|postpon(?!ed from)\w*|annul\w*"
    r"|call(?:ed)? (?:it |the \w+ )?off|(?:match|game|it) (?:was |is )?off\b(?! to)"
    r"|(?:struck|strike|rained|written|thrown) (?:off|out)|binned|stricken|expunged|overturned"
    r"|withdrawn|discounted|excluded?|delete|dupe|disregard(?:ed)?|ignored?|invalid(?:ated)?"
    r"|(?:not|never|cannot|\w+n['’]?t) (?:to |be |get |really |fully )*"
    r"(?:count(?:ed|ing)?|finish(?:ed)?|completed?|played|valid|included?|happen(?:ed)?)"
    rf"|no (?:game|match)(?! for)|entered (?:twice|in error|by mistake)|{_REPLAYED}"
)
_ANY_WORD = rf"\b(?:{_WORDS}|{_LOOSE_WORDS})\b"
_PART = r"(?:hands?|rounds?|deals?|tricks?)\b"
_WHICH = r"(?:the|an?|one|two|three|\d+(?:st|nd|rd|th)?|first|second|third|last|final)"
_LINK = r"(?:was|were|is|got|had|to|be|been|declared|ruled|\d+|one|two|three|four|five)"
# As in "hand 3 was declared void" and "voided the last hand", but not "abandoned after 3 hands"
# nor "after 3 hands it was abandoned".
_OF_A_PART = (
    rf"(?<!after )(?<!after \d )(?<!in )(?<!at )\b{_PART}(?: {_LINK})* {_ANY_WORD}"
    rf"|{_ANY_WORD}(?: {_WHICH})* {_PART}"
)
_AT_THE_START = rf"\W*(?:(?:match|game|result)(?: was| is|:)? )?(?:{_WORDS})\b(.*)"
_PUNCTUATION = r"\s*(?:$|[,;:.!()\[\]*/–—]|-+(?:\s|$))|\s+-"
# A tick under the first of these headings calls a match off, and so does a no under the second.
_OVER_A_TICK = rf"{_WORDS}|delete|removed?|ignored?|excluded?|unranked|friendly|practice"
_OVER_A_NO = r"played|completed?|finished|count(?:s|ed)?|ranked|rated|valid|official|included?"


@lru_cache(maxsize=4096)
def is_just_that(cell: str) -> bool:
    """Returns whether the cell surely calls its row off, as "void" and "Abandoned - rain" do."""
    rest = _after_the_word(cell)
    return rest is not None and bool(re.match(_PUNCTUATION, rest))


def starts_so(cell: str) -> bool:
    """Returns whether the cell begins with such a word, as "cancelled by the committee" does."""
    return _after_the_word(cell) is not None


@lru_cache(maxsize=4096)
def is_mentioned_in(note: str) -> bool:
    """Returns whether a note may call its match off, as "declared void" may.

    What plainly speaks of a hand or a round, as "one hand was void" does, is passed over.
    """
    text = bare(note)
    if not re.search(_ANY_WORD, text):
        return False
    rest, parts = re.subn(_OF_A_PART, ";", text)
    # In "hand 3 void, replayed", what was replayed is the hand.
    return bool(re.search(_ANY_WORD, re.sub(_REPLAYED, ";", rest) if parts else rest))


def by_a_tick_under(heading: str) -> bool:
    """Returns whether a tick under this heading calls a match off, as under "Void"."""
    return _is_headed(heading, _OVER_A_TICK)


def by_a_no_under(heading: str) -> bool:
    """Returns whether a no under this heading calls a match off, as under "Played?"."""
    return _is_headed(heading, _OVER_A_NO)


def _is_headed(heading: str, words: str) -> bool:
    pattern = rf"(?:is |match |game )?(?:{words})(?: match| game)?\W*(?:y/n)?"
    return bool(re.fullmatch(pattern, bare(heading).replace("_", " ")))


@lru_cache(maxsize=4096)
def _after_the_word(cell: str) -> str | None:
    """If the cell starts with a word such as "void", returns the rest. Otherwise returns None."""
    found = re.fullmatch(_AT_THE_START, re.sub(rf"^{TWO_TOTALS}", "", bare(cell)))
    return found[1] if found else None
