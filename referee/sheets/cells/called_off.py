"""All the ways in which a sheet says that a match does not count, such as "void" or a tick."""

import re
from functools import lru_cache

from referee.sheets.cells.text import TWO_TOTALS, bare

CALLED_OFF = "called off"

_WORDS = (
    r"(?:null and )?void(?:ed)?|abandon(?:ed)?|abort(?:ed)?|cancell?ed|postponed(?! from)|annull?ed"
    r"|called off|scratched|scrapped|deleted|duplicate|un(?:played|finished)|in[- _]progress"
    r"|not (?:yet )?(?:played|finished|completed?)|did ?n[o'’]t (?:play|finish)"
    r"|(?:do(?:es)? ?n[o'’]t|not) count(?:ed)?|no (?:result|contest)"
    r"|incomplete|ongoing|(?:still )?playing$|adjourned|suspended"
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


def ends_so(note: str) -> bool:
    """Returns whether the note's last clause is just such a word, as in "wrong deck - void"."""
    *earlier, last = re.split(r"[,;:.!] | [-–—] ", bare(note))
    return bool(earlier) and _after_the_word(last.removeprefix("so ")) == ""


def is_mentioned_in(note: str) -> bool:
    return bool(re.search(rf"\b(?:{_WORDS})", bare(note)))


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
