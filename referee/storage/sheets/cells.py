"""What one cell holds, whatever column it is in."""

import re
from enum import Enum, auto
from functools import lru_cache

from referee.base import limits
from referee.base.text import fold
from referee.core.notation.figures import AFTER_HANDS
from referee.storage.sheets.dates import looks_like_a_date

CARD_VALUES = "card values"
# A greater total is of points.
MOST_HANDS_WON = 25

TWO_TOTALS = r"(?<![\d/.:-])\d{1,3}(?: ?[-–—‒−:x×] ?| to )\d{1,3}(?![\d/:-])"
_NUMBER = r"[-+−–]?\d{1,6}"
_HALF = r"(?:1[/⁄]2|0?[.,]50?)"
# What a spreadsheet makes of 5-3: 05-Mar, 5/3/2026, 2026-05-03, 05:03 or a day's number, 46145.
_MADE_INTO_A_DATE = r"\d+[-/. ]+[^\W\d]{3}|[^\W\d]{3}[-/]\d+|.*\b0\d.*|\d{5}|\d+/\d+/\d+"
_CALLED_OFF = (
    r"(?<!not )(?<!nearly )(?<!almost )\b(?:void(?:ed)?|abandon(?:ed)?|cancell?ed|postponed"
    r"|annull?ed|called off|un(?:played|finished)|in[- _]progress|not (?:yet )?(?:played|finished)"
    r"|(?:does ?n[o'’]t|not) count(?:ed)?|no (?:result|contest)"
    r"|^(?:incomplete|ongoing|playing|adjourned|suspended))\b(?! from)"
)
_NOT_PLAYED = (
    r"\?+|x|bye|tb[acd]|#?n/?a|p(?: ?- ?p|p)?|vs?|pending|scheduled|to be played|no (?:game|match)"
)
_FINISHED = (
    r"\b(?:complete|final|finish|full.time|ft|done|ended|played|ok|confirmed|verified|approved"
    r"|valid|official|normal|closed|resign|retire|concede|w(?:in|on)|draw|tie)"
)
_GAVE_UP = r"(.{1,40}?) (?:was )?(?:resigned|retired|conceded|forfeited|withdrew|disqualified)"
_PLACEHOLDER = r"\W+|#.*|bye|tb[acd]|n\.? ?n|n/a|unknown|none|null|nobody|(?:winner|loser) of .*"
_VERSUS = (
    r"(?i) (?:vs?\.?|versus|against|(beats?|d\.|def\.?|defeated|lost to|drew(?: with)?))(?: |$)"
)


class Verdict(Enum):
    WON = auto()
    LOST = auto()
    DREW = auto()


_VERDICTS = {
    Verdict.WON: r"w|wins?|won|victory|beats?|def|defeated",
    Verdict.LOST: r"l|loss|lose|loses|lost(?: to)?",
    Verdict.DREW: rf"d|t|=|drawn?|drew(?: with)?|tied?|{_HALF}(?: ?[-–—:] ?{_HALF})?",
}


@lru_cache(maxsize=4096)
def bare(cell: str) -> str:
    """The cell folded, and without what keeps a spreadsheet from changing it: '5-3 or ="5-3"."""
    return fold(cell).removeprefix("'").removeprefix('="').strip('"()* ').removesuffix(".")


@lru_cache(maxsize=4096)
def totals_in(cell: str) -> tuple[int, ...]:
    """The whole numbers of a cell like 5, 5.0, 5-3 or "5 to 3". Of any other cell, none."""
    text = re.sub(rf" {AFTER_HANDS}$|(?<=\d)[.,]00?$", "", bare(cell))
    parts = re.split(r"(?<=\d)(?: ?[-–—‒−:/x×] ?| to |,? )", text)
    if verdict_in(cell) or not all(re.fullmatch(_NUMBER, part) for part in parts):
        return ()
    return tuple(int(part.replace("−", "-").replace("–", "-")) for part in parts)


def hands_played_in(cell: str) -> int:
    after = re.search(rf" {AFTER_HANDS}$", bare(cell))
    return int(after[1]) if after else 0


def is_number(cell: str) -> bool:
    """Whether it is a player's figure: a whole number, or the half of a draw."""
    return len(totals_in(cell)) == 1 or _says(_HALF, cell)


def is_whole_score(cell: str) -> bool:
    """Whether it is like 5-3 or ½-½, and unlike a date or a time of day."""
    is_two = _says(rf"{_HALF} ?[-–—:] ?{_HALF}", cell) or len(totals_in(cell)) > 1
    return is_two and not (_says(r"\d\d?:\d\d(?::\d\d)?", cell) or was_made_into_a_date(cell))


def was_made_into_a_date(score: str) -> bool:
    return _says(_MADE_INTO_A_DATE, score) or looks_like_a_date(score)


@lru_cache(maxsize=4096)
def verdict_in(cell: str) -> Verdict | None:
    return next((verdict for verdict, words in _VERDICTS.items() if _says(words, cell)), None)


def yes_or_no(cell: str) -> bool | None:
    if _says("y|yes|true|1|[✓✔]", cell):
        return True
    return False if _says("n|no|false|0", cell) else None


@lru_cache(maxsize=4096)
def is_words(cell: str) -> bool:
    """Whether it is text, and not a figure or a date."""
    return any(map(str.isalpha, cell)) and not (totals_in(cell) or looks_like_a_date(cell))


def may_be_a_name(cell: str) -> bool:
    is_a_remark = verdict_in(cell) or yes_or_no(cell) is not None or gives_no_score(cell)
    is_text = is_words(cell) or cell.startswith("'")
    return len(cell) <= limits.NAME_LENGTH and is_text and not is_a_remark


@lru_cache(maxsize=4096)
def is_placeholder(cell: str) -> bool:
    return cell.isascii() and _says(_PLACEHOLDER, cell) and not cell.startswith("'")


@lru_cache(maxsize=4096)
def gives_no_score(cell: str) -> bool:
    return not cell or _says(_NOT_PLAYED, cell) or says_walkover(cell) or says_called_off(cell)


@lru_cache(maxsize=4096)
def says_called_off(cell: str) -> bool:
    return bool(re.search(_CALLED_OFF, bare(cell)))


def says_finished(status: str) -> bool:
    return bool(re.search(_FINISHED, bare(status))) or says_walkover(status)


@lru_cache(maxsize=4096)
def says_walkover(cell: str) -> bool:
    return bool(
        re.search(r"\b(?:w[/.-] ?o|walk[- ]?over|default|forfeit(?:ed)?)\b|^wo$", bare(cell))
    )


@lru_cache(maxsize=4096)
def who_gave_up(cell: str) -> str:
    """The name in a note such as "Bob retired hurt", or ""."""
    found = re.match(_GAVE_UP, bare(cell))
    return found[1] if found else ""


@lru_cache(maxsize=4096)
def says_total(cell: str) -> bool:
    counted = "matches|games|hands|points|wins|scores?|played|won"
    words = (
        r"(?:grand |sub|season )?totals?|sum|averages?|avg|count|(?:no\.?|number) of|matches|games"
    )
    return _says(rf"(?:{words})(?: (?:{counted}))*:?", cell)


def fixture_in(cell: str) -> tuple[list[str], str]:
    """The names in a cell like "Ann v Bob" or "Ann beat Bob 5-3", and what it says of the first."""
    cell = cell[:200]
    if found := re.fullmatch(r"(\D+?) (\d+)(?:,| [-–])? (\D+?) (\d+)", cell):
        return [found[1], found[3]], f"{found[2]}-{found[4]}"
    score = re.search(rf"[,:]? \(?({TWO_TOTALS})\)?", cell)
    if score:
        rest = cell[score.end() :].strip()
        cell = f"{cell[: score.start()]} v {rest}" if rest else cell[: score.start()]
    parts = re.split(_VERSUS, cell)
    names, verbs = (
        list(filter(None, parts[::2])),
        [v.replace("d.", "def") for v in parts[1::2] if v],
    )
    if len(names) == 1:
        names = re.split(r"(?i),? (?:[-–&x]|and) | ?[,/;] ?", names[0])
    return names, " ".join([*verbs, score[1]] if score else verbs)


def is_surely_a_fixture(cell: str) -> bool:
    """Whether it is more than a list of names, as "Smith, Ann" may be."""
    names, said = fixture_in(cell)
    return len(names) == 2 and bool(said or re.search(_VERSUS, cell))


def _says(words: str, cell: str) -> bool:
    return bool(re.fullmatch(words, bare(cell)))
