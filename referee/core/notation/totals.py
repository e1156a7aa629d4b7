"""Reading a score that is brought forward: `score 5 3`, or `Ann 52, Bob 31 after 7`."""

import re
from enum import StrEnum

from referee.base import limits
from referee.base.text import fold, listed, quoted
from referee.core.entry import Entry, MatchVerb
from referee.core.notation.written_form import read_score, unreadable
from referee.core.players import Players, seats_meant

AFTER_HANDS = r"after (\d{1,6})(?: (?:hand|game)s?)?"
_LINE = rf"(?s)(score\b:?)?(.*?)(?:\b{AFTER_HANDS})?\.?"


def number_words(text: str) -> list[str]:
    """The words of a text in which a dash may part two numbers, as in 5-3, or be a sign."""
    return re.sub(r"(?<=\d)(?:[-–:]| [-–] )(?=[-−]?\d)|,", " ", text).split()


def read_totals(players: Players, text: str) -> Entry[StrEnum] | None:
    """The entry, or None if the line is nothing like one."""
    found = re.fullmatch(_LINE, " ".join(fold(text).split()))
    assert found
    verb, rest, after = found.groups()
    words = number_words(rest)
    numbers = [number for number in map(read_score, words) if number is not None]
    is_by_seat = verb and len(numbers) == len(words) > 0
    # A player may be called Score, so the first word is tried as a name too.
    with_verb = number_words(f"{verb or ''} {rest}")
    totals = numbers if is_by_seat else _by_name(players, words) or _by_name(players, with_verb)
    if totals:
        return Entry(MatchVerb.SCORE, scores=tuple(totals), after=int(after) if after else None)
    if too_large := verb and re.search(r"\d{7,}", rest):
        raise unreadable(f"{quoted(too_large[0])} is too large. The limit is {limits.NUMBER:,}.")
    if verb and (re.search(r"\d", rest) or not (words or seats_meant(players, "score"))):
        raise unreadable(
            f"A score is one total for each of {listed(players)}, with a space or a hyphen between "
            "them: `score TOTALS`."
        )
    return None


def _by_name(players: Players, words: list[str]) -> list[int]:
    """The totals by seat, if each player's follows their name. Else none."""
    pairs = [(seats_meant(players, name), total) for name, total in named_figures(words)]
    is_each_once = sorted(seats for seats, _ in pairs) == [[s] for s in range(len(players))]
    return [total for _, total in sorted(pairs)] if is_each_once else []


def named_figures(words: list[str]) -> list[tuple[str, int]]:
    """Each number with the name before it, or none if the words end in a name."""
    pairs = []
    name: list[str] = []
    for word in words:
        if (figure := read_score(word)) is None:
            name += [word.rstrip(":")] if name or word != "and" else []
        else:
            pairs.append((" ".join(name), figure))
            name = []
    return [] if name else pairs
