"""What one cell holds, whatever column it is in."""

import re
from functools import lru_cache

from referee.base import limits
from referee.base.text import fold
from referee.core.notation.figures import AFTER_HANDS
from referee.storage.sheets.dates import looks_like_a_date

_NUMBER = r"[-+−–]?\d{1,6}"
_BETWEEN = r"(?: ?[-–—‒−:/x×,] ?| to | )"
TWO_TOTALS = r"\d{1,3} ?[-–—:x] ?\d{1,3}"
# What a spreadsheet makes of 5-3: 05-Mar, 5/3/2026, 2026-05-03, 05:03 or a day's number, 46145.
_MADE_INTO_A_DATE = (
    r"\d+[-/. ]+[^\W\d]{3,}\.?(?:[-/. ]+\d+)?|[^\W\d]{3,}[-/. ]+\d+|.*\b0\d.*"
    r"|\d{5}|20\d\d[-/.]\d+[-/.]\d+.*|\d+[-/.]\d+[-/.](?:19|20)\d\d.*"
)
_WALKOVER = r"w[/.-]? ?o\.?|walk[- ]?over|(?:by )?(?:default|forfeit)"
_DRAW = r"drawn?|drew|tied?"
_NOT_PLAYED = (
    r"bye|tb[acd]|n/?a|p(?: ?- ?p|p)|vs?\.?|postponed|cancell?ed|abandoned|void|pending"
    r"|(?:not|to be) played"
)
_SUMMARY = r"(?:grand |sub)?totals?|sum|averages?|avg"

# Stands for the score of a match of which only the winner is known.
UNKNOWN_SCORE = "?"


@lru_cache(maxsize=4096)
def totals_in(cell: str) -> tuple[int, ...]:
    """The whole numbers of a cell like 5, 5.0, 5-3 or "5 to 3". Of any other cell, none."""
    text = re.sub(rf" {AFTER_HANDS}$", "", _bare(cell))
    if single := re.fullmatch(rf"({_NUMBER})(?:[.,]00?)?", text):
        parts = [single[1]]
    else:
        parts = re.split(rf"(?<=\d){_BETWEEN}", text)
    if not all(re.fullmatch(_NUMBER, part) for part in parts):
        return ()
    return tuple(int(part.replace("−", "-").replace("–", "-")) for part in parts)


def hands_played_in(cell: str) -> int | None:
    after = re.search(rf" {AFTER_HANDS}$", _bare(cell))
    return int(after[1]) if after else None


def _bare(cell: str) -> str:
    """The cell without what keeps a spreadsheet from changing it: '5-3, ="5-3" or (5-3)."""
    return fold(cell).lstrip("'=").strip('"()*').removesuffix(".")


def is_number(cell: str) -> bool:
    return len(totals_in(cell)) == 1


def is_whole_score(cell: str) -> bool:
    """Whether it is like 5-3, and unlike a date or a time of day."""
    is_a_time = re.fullmatch(r"\d\d?:\d\d(?::\d\d)?", cell)
    return len(totals_in(cell)) > 1 and not (is_a_time or was_made_into_a_date(cell))


def was_made_into_a_date(score: str) -> bool:
    return bool(re.fullmatch(_MADE_INTO_A_DATE, _bare(score)))


@lru_cache(maxsize=4096)
def is_words(cell: str) -> bool:
    """Whether it is text, and not a figure or a date."""
    has_a_letter = any(map(str.isalpha, cell))
    return has_a_letter and not (totals_in(cell) or looks_like_a_date(cell))


def may_be_a_name(cell: str) -> bool:
    is_a_remark = says_not_played(cell) or says_walkover(cell) or says_draw(cell)
    return len(cell) <= limits.NAME_LENGTH and is_words(cell) and not is_a_remark


def says_walkover(cell: str) -> bool:
    return _says(_WALKOVER, cell)


def says_draw(cell: str) -> bool:
    return _says(_DRAW, cell)


def says_not_played(cell: str) -> bool:
    return _says(_NOT_PLAYED, cell)


def says_nobody(cell: str) -> bool:
    """Whether it stands where an opponent would. Initials such as PP are somebody's name."""
    return _says("bye|tb[acd]", cell)


def says_total(cell: str) -> bool:
    return _says(rf"(?:{_SUMMARY})\b.*", cell)


def _says(words: str, cell: str) -> bool:
    return bool(re.fullmatch(words, _bare(cell)))
