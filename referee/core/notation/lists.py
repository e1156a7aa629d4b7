"""Reading the entries of format 4: `piles Ann 5, Bob 3`, `seats Bob, Ann` and `Bob: scores 6`."""

import re
from enum import StrEnum

from referee.base.text import fold
from referee.core.entry import Entry, Form, Takes
from referee.core.notation.totals import named_figures, number_words
from referee.core.notation.written_form import WrittenForm, read_score, unreadable
from referee.core.players import Players, find_seat, seats_meant


def read_format_4(notation: WrittenForm, text: str) -> Entry[StrEnum] | None:
    """The entry, or None if the line has none of these verbs."""
    for form in notation.forms.values():
        name = "(.*?)" if form.takes is Takes.POINTS else "()"
        line = rf"(?is){name}[\s:]*\b{form.verb}\b[\s:,]*(.*)"
        if form.file_format == 4 and (found := re.fullmatch(line, text)):
            return _read(notation.players, form, found[1], found[2])
    return None


def _read(players: Players, form: Form[StrEnum], name: str, rest: str) -> Entry[StrEnum]:
    if form.takes is not Takes.POINTS and (written := _as_written(players, form, rest)):
        return written
    words = number_words(re.sub(r"(?<=\d)/|[.!]$", " ", fold(rest)))
    numbers = tuple(number for number in map(read_score, words) if number is not None)
    if form.takes is Takes.NAMES and words:
        return Entry(form.verb, seats=_seats_named(players, words))
    if form.takes is Takes.POINTS and len(numbers) == 1 and words[1:] in ([], ["points"]):
        return Entry(form.verb, find_seat(players, name) if name else None, scores=numbers)
    if form.takes is Takes.COUNTS and len(numbers) == len(words) > 0:
        return Entry(form.verb, scores=numbers)
    if form.takes is Takes.COUNTS and (pairs := named_figures(words)) and all(n for n, _ in pairs):
        seats = tuple(find_seat(players, name) for name, _ in pairs)
        return Entry(form.verb, scores=numbers, seats=seats)
    raise unreadable(f"Type `{form.usage}`: {form.meaning}.")


def _as_written(players: Players, form: Form[StrEnum], rest: str) -> Entry[StrEnum] | None:
    """The entry as a file has it, where a name may hold a comma or end in a number."""
    names = "|".join(map(re.escape, sorted(players, key=len, reverse=True)))
    count = r" (\d{1,6})" if form.takes is Takes.COUNTS else "()"
    items = re.findall(rf"({names}){count}(?:, |$)", rest)
    if not items or ", ".join(" ".join(filter(None, item)) for item in items) != rest:
        return None
    seats = tuple(players.index(name) for name, _ in items)
    return Entry(form.verb, scores=tuple(int(n) for _, n in items if n), seats=seats)


def _seats_named(players: Players, words: list[str]) -> tuple[int, ...]:
    """The seat of each name. Commas may be left out, so the longest name that fits is taken."""
    seats = []
    while words:
        lengths = [n for n in range(len(words), 0, -1) if seats_meant(players, " ".join(words[:n]))]
        length = max(lengths, default=1)
        if words[:length] not in (["and"], ["then"]) or seats_meant(players, words[0], whole=True):
            seats.append(find_seat(players, " ".join(words[:length])))
        words = words[length:]
    return tuple(seats)
