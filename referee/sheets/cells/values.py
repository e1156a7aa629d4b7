"""Reads a single cell: as a number, a score, a name, a win or loss, or a placeholder."""

import re
from enum import Enum, auto
from functools import lru_cache

from referee.base import limits
from referee.core.notation.names_and_scores import AFTER_HANDS
from referee.sheets.cells import called_off
from referee.sheets.cells.dates import looks_like_a_date
from referee.sheets.cells.text import TWO_TOTALS, bare, says
from referee.sheets.headings.words import ALSO_NAMES, LABELS

CARD_VALUES = "card values"
# Only this much of a cell is searched for two names, so that a long note costs no time.
_LONGEST_FIXTURE = 200
# A greater total is of points, not hands.
MOST_HANDS_WON = 25
# A greater number is a rating, an ID or a telephone number.
MOST_POINTS = 999

_NUMBER = r"[-+−–]?\d{1,6}"
_HALF = r"(?:1[/⁄]2|0?[.,]50?)"
# What a spreadsheet makes of 5-3: 05-Mar, 5/3/2026, 2026-05-03, 05:03 or a day's number, 46145.
_MADE_INTO_A_DATE = r"\d+[-/. ]+[^\W\d]{3}|[^\W\d]{3}[-/]\d+|.*\b0\d.*|\d{5}|\d+/\d+/\d+"
_ERROR = r"#(?:n/a|div/0!|value!|ref!|name\?|num!|null!|spill!|calc!|error!)"
_NOT_PLAYED = (
    r"\?+|x|bye|tb[acd]|#?n/?a|p(?: ?- ?p|p)?|vs?|pending|scheduled|to be played|no (?:game|match)"
)
_ABSENT = r"|x|n/?a|dn[ps]|(?:sat )?out|abs(?:ent)?|away|ill|sick|hol(?:s|iday)|not (?:here|there)"
_PLACEHOLDER = r"\W+|#.*|bye|tb[acd]|n\.? ?n|n/a|unknown|none|null|nobody|(?:winner|loser) of .*"
_VERSUS = (
    r"(?i) (?:vs?\.?|versus|against|(beats?|d\.|def\.?|defeated|lost to|drew(?: with)?))(?: |$)"
)


class Outcome(Enum):
    """How a match ended for one player."""

    WON = auto()
    LOST = auto()
    DREW = auto()


_OUTCOMES = {
    Outcome.WON: r"w|wins?|won|victory|beats?|def|defeated",
    Outcome.LOST: r"l|loss|lose|loses|lost(?: to)?",
    Outcome.DREW: rf"d|t|=|drawn?|drew(?: with)?|tied?|{_HALF}(?: ?[-–—:] ?{_HALF})?",
}


@lru_cache(maxsize=4096)
def totals_in(cell: str) -> tuple[int, ...]:
    """Returns the whole numbers of a cell such as 5, 5.0, 5-3 or "5 to 3", or () for any other."""
    text = re.sub(rf" {AFTER_HANDS}$|(?<=\d)[.,]00?$", "", bare(cell))
    parts = re.split(r"(?<=\d)(?: ?[-–—‒−:/x×] ?| to |,? )", text)
    if outcome_in(cell) or not all(re.fullmatch(_NUMBER, part) for part in parts):
        return ()
    return tuple(int(part.replace("−", "-").replace("–", "-")) for part in parts)


def hands_played_in(cell: str) -> int:
    """Returns the number of hands in a score such as "31 after 83", or 0 if it gives none."""
    after = re.search(rf" {AFTER_HANDS}$", bare(cell))
    return int(after[1]) if after else 0


def is_number(cell: str) -> bool:
    """Returns whether the cell is one whole number, or the ½ of a draw."""
    return len(totals_in(cell)) == 1 or says(_HALF, cell)


@lru_cache(maxsize=4096)
def is_whole_score(cell: str) -> bool:
    """Returns whether the cell is a score such as 5-3 or ½-½, and is no date or time of day."""
    totals = totals_in(cell)
    are_totals = len(totals) > 1 and max(totals) <= MOST_POINTS
    is_two = are_totals or says(rf"{_HALF} ?[-–—:] ?{_HALF}", cell)
    return is_two and not (says(r"\d\d?:\d\d(?::\d\d)?", cell) or was_made_into_a_date(cell))


def was_made_into_a_date(score: str) -> bool:
    """Returns whether the cell looks like what a spreadsheet makes of a typed 5-3."""
    return says(_MADE_INTO_A_DATE, score) or looks_like_a_date(score)


@lru_cache(maxsize=4096)
def outcome_in(cell: str) -> Outcome | None:
    """Reads a cell such as W, "lost to" or ½. Returns None for any other."""
    return next((outcome for outcome, words in _OUTCOMES.items() if says(words, cell)), None)


@lru_cache(maxsize=4096)
def yes_or_no(cell: str) -> bool | None:
    """Reads a cell such as yes, TRUE, 0 or a tick. Returns None for any other."""
    if says("y|yes|true|1|[✓✔☑✅]", cell):
        return True
    return False if says("n|no|false|0|☐", cell) else None


def is_a_tick(cell: str) -> bool:
    """Returns whether the cell says yes, or holds the x that people put in a box."""
    return cell in ("x", "X") or bool(yes_or_no(cell))


def is_error(cell: str) -> bool:
    """Returns whether the cell is a formula's error, such as #N/A."""
    return cell.startswith("#") and says(_ERROR, cell)


@lru_cache(maxsize=4096)
def is_words(cell: str) -> bool:
    """Returns whether the cell is text, and not a number, a date or an error."""
    is_other = totals_in(cell) or looks_like_a_date(cell) or is_error(cell)
    return any(map(str.isalpha, cell)) and not is_other


def may_be_a_name(cell: str) -> bool:
    is_a_remark = outcome_in(cell) or yes_or_no(cell) is not None or gives_no_score(cell)
    is_text = is_words(cell) or cell.startswith("'")
    return len(cell) <= limits.NAME_LENGTH and is_text and not is_a_remark


@lru_cache(maxsize=4096)
def is_placeholder(cell: str) -> bool:
    """Returns whether the cell stands in for a name, as TBD, bye and ? do."""
    return cell.isascii() and says(_PLACEHOLDER, cell) and not cell.startswith("'")


@lru_cache(maxsize=4096)
def gives_no_score(cell: str) -> bool:
    """Returns whether the cell is empty, or says why there is no score, as "postponed" does."""
    return (
        not cell
        or called_off.starts_so(cell)
        or says(_NOT_PLAYED, cell)
        or is_error(cell)
        or says_walkover(cell)
    )


@lru_cache(maxsize=4096)
def says_absent(cell: str) -> bool:
    """Returns whether a cell of a player's own column says that they did not play."""
    return says(_ABSENT, cell)


@lru_cache(maxsize=4096)
def says_walkover(cell: str) -> bool:
    return bool(
        re.search(r"\b(?:w[/.-] ?o|walk[- ]?over|default|forfeit(?:ed)?)\b|^wo$", bare(cell))
    )


def fixture_in(cell: str) -> tuple[list[str], str]:
    """Splits a cell such as "Ann beat Bob 5-3" into its names and the rest, "beat 5-3"."""
    cell = cell[:_LONGEST_FIXTURE]
    if found := re.fullmatch(r"(\D+?) (\d+)(?:,| [-–])? (\D+?) (\d+)", cell):
        # "Sheet 1 - Table 1" is no draw.
        words = {bare(found[1]), bare(found[3])}
        if words & LABELS - ALSO_NAMES:
            return [cell], ""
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
    """Returns True for a cell such as "Ann v Bob", and False for one such as "Smith, Ann".

    The second may be one person's name.
    """
    names, said = fixture_in(cell)
    return len(names) == 2 and bool(said or re.search(_VERSUS, cell))
