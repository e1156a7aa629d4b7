"""Reading the numbers and names that follow a verb, such as "12, Ann 4" or "Max, Lily, Tom"."""

import re
from enum import StrEnum
from itertools import pairwise

from referee.base import limits
from referee.base.text import fold, listed, quoted
from referee.core.entry import Entry, Form, MatchVerb, Takes
from referee.core.notation.words import not_understood, read_score, unreadable
from referee.core.players import Players, find_seat, seats_meant

AFTER_HANDS = r"after (\d{1,6})(?: (?:hand|game)s?)?"
_TOTALS = rf"(?s)(.*?)(?:\b{AFTER_HANDS})?\W*"
_SMALL_WORDS = frozenset({"and", "with", "points"})


def number_words(text: str) -> list[str]:
    """Splits text into words, reading "5-3" as two numbers and "-3" as a negative one."""
    parted = re.sub(r"(?<=\d)(?:[-–:]| [-–] )(?=[-−]?\d)|[,:]", " ", text.rstrip(".。! "))
    return parted.split()


def are_unnamed(text: str) -> bool:
    """Returns whether the text has two numbers in a row, as in "5 3", with no name between them."""
    numbers = map(read_score, number_words(text))
    return any(None not in pair for pair in pairwise(numbers))


def read_scores(players: Players, winner: int | None, text: str) -> tuple[int, ...]:
    """Parses a hand's scores, and returns them in seat order. Raises Refusal if they are unclear.

    In "13, Sam 4", the number without a name is the winner's.
    """
    words = number_words(text)
    if (numbers := _numbers(words)) is not None:
        return numbers
    scores: dict[int | None, int] = {}
    for name, score in _named(players, words):
        seats = seats_meant(players, name) if name else [winner]
        if score is None or len(seats) != 1:
            raise unreadable(
                f"{not_understood(name)} Scores are whole numbers up to {limits.NUMBER:,}, each "
                "after its player's name."
            )
        if seats[0] in scores:
            raise unreadable(f"Whose score is {score}? Put each player's name before their score.")
        scores[seats[0]] = score
    return tuple(scores[seat] for seat in range(len(players)) if seat in scores)


def read_totals(players: Players, text: str) -> Entry[StrEnum]:
    """Parses the totals of a match so far, such as "5 3" or "Ann 52, Bob 31 after 7".

    Raises Refusal if the text is not of that form.
    """
    found = re.fullmatch(_TOTALS, " ".join(fold(text).split()))
    assert found
    words, after = number_words(found[1]), int(found[2]) if found[2] else None
    named = [(seats_meant(players, name), total) for name, total in _named(players, words)]
    by_seat = {seats[0]: total for seats, total in named if len(seats) == 1 and total is not None}
    is_each_once = len(named) == len(by_seat) == len(players)
    totals = tuple(by_seat[seat] for seat in sorted(by_seat)) if is_each_once else _numbers(words)
    if totals:
        return Entry(MatchVerb.SCORE, scores=totals, after=after)
    if too_large := re.search(r"\d{7,}", text):
        raise unreadable(f"{quoted(too_large[0])} is too large. The limit is {limits.NUMBER:,}.")
    raise unreadable(
        f"A score is one total for each of {listed(players)}, with a space or a hyphen between "
        "them: `score TOTALS`."
    )


def read_list(players: Players, form: Form[StrEnum], text: str) -> Entry[StrEnum]:
    """Parses arguments that are a list of names, a count for each player, or one player's points.

    Raises Refusal, with the verb's usage, if they are not what the verb takes.
    """
    if written := _written_list(players, form, text):
        return written
    words = number_words(re.sub(r"(?<=\d)/", " ", fold(text)))
    named = _named(players, words)
    counts = tuple(count for _, count in named if count is not None)
    if form.takes is Takes.NAMES:
        if words:
            return Entry(form.verb, seats=_seats_named(players, words))
    elif 0 < len(counts) == len(named):
        if not any(name for name, _ in named) and (form.takes is Takes.COUNTS or len(counts) == 1):
            return Entry(form.verb, scores=counts)
        if all(name for name, _ in named) and form.takes is Takes.COUNTS:
            seats = tuple(find_seat(players, name) for name, _ in named)
            return Entry(form.verb, scores=counts, seats=seats)
    raise unreadable(f"Type `{form.usage}`: {form.meaning}.")


def _written_list(players: Players, form: Form[StrEnum], text: str) -> Entry[StrEnum] | None:
    """Parses a list in the exact form that a file stores, or returns None for any other text.

    This form is safe for names that hold a comma or end in a number.
    """
    names = "|".join(map(re.escape, sorted(players, key=len, reverse=True)))
    count = "()" if form.takes is Takes.NAMES else r" (\d{1,6})"
    items = re.findall(rf"({names}){count}(?:, |$)", text) if form.takes is not Takes.POINTS else []
    if not items or ", ".join(" ".join(filter(None, item)) for item in items) != text:
        return None
    seats = tuple(players.index(name) for name, _ in items)
    return Entry(form.verb, scores=tuple(int(n) for _, n in items if n), seats=seats)


def _numbers(words: list[str]) -> tuple[int, ...] | None:
    numbers = tuple(number for number in map(read_score, words) if number is not None)
    return numbers if len(numbers) == len(words) else None


def _named(players: Players, words: list[str]) -> list[tuple[str, int | None]]:
    """Pairs each number with the name before it. A name at the end is paired with None."""
    pairs: list[tuple[str, int | None]] = []
    name: list[str] = []
    for word in words:
        if (figure := read_score(word)) is not None:
            pairs.append((" ".join(name), figure))
            name = []
        elif name or fold(word) not in _SMALL_WORDS or seats_meant(players, word, whole=True):
            name.append(word)
    return [*pairs, (" ".join(name), None)] if name else pairs


def _seats_named(players: Players, words: list[str]) -> tuple[int, ...]:
    """Returns the seat of each name in a list of words, preferring the longest name that fits."""
    seats: list[int] = []
    longest = max(len(name.split()) for name in players)
    while words and len(seats) <= len(players):
        lengths = (n for n in range(longest, 0, -1) if seats_meant(players, " ".join(words[:n])))
        name = " ".join(words[: (length := next(lengths, 1))])
        if name not in ("and", "then") or seats_meant(players, name, whole=True):
            seats.append(find_seat(players, name))
        words = words[length:]
    return tuple(seats)
