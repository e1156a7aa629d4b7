"""Entries as people say them: "Bob won", "Ann flipped the ace of clubs for the 9 of diamonds".

Every word has to be accounted for. Where one is not, the line is refused and that word is named.
"""

import re
from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import NamedTuple

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.base.text import fold, nearest, quoted, suggestion
from referee.cards.spelled_out import in_short
from referee.core.entry import Entry, Form, MatchVerb, Takes
from referee.core.notation.written_form import (
    WrittenForm,
    not_understood,
    read_score,
    split_words,
    unreadable,
)
from referee.core.players import seat_players, seats_meant

_NOTE = r"(?is)(?:allow\s+)?(.*?)(?<![^\s:,])note[,;.!](.*)"
# Cards alone are told apart by their number, so fewer words may be skipped: `to` is nearly `td`.
_BETWEEN_CARDS_ALONE = frozenset({"the", "and"})
_GETTING = frozenset({"draw", "draws", "drew", "take", "takes", "took"})
_BETWEEN_CARDS = _BETWEEN_CARDS_ALONE | _GETTING | {"of", "for", "with", "to"}
_BETWEEN_SCORES = frozenset({"and", "with", "points"})
_A_SLIP_AWAY = 0.75
_MOST_WORDS_IN_A_NAME = limits.NAME_LENGTH // 2


class _Split(NamedTuple):
    """One way to cut a line. `form` is None for cards alone."""

    name: str
    form: Form[StrEnum] | None
    words: list[str]


def read_plain_words(notation: WrittenForm, text: str, absent: Collection[int]) -> Entry[StrEnum]:
    if note := re.match(_NOTE, text):
        return notation.note_of(note[1].strip(" :,"), note[2].strip())
    allow, name, rest = notation.split_opening(text)
    words = split_words(rest.rstrip(".。"))
    failures: dict[int, Refusal] = {}
    for split in _splits(notation, name, words):
        try:
            return _read(notation, split, absent, has_colon=bool(name))._replace(allow=allow)
        except Refusal as refusal:
            # Where two verbs end at one word, the longer is meant: "cy wins round" is about cy.
            failures[len(split.words)] = refusal
    raise failures[min(failures)] if failures else _no_verb(notation, name, words)


def _splits(notation: WrittenForm, name: str, words: list[str]) -> list[_Split]:
    """The ways to cut the line. The longest name comes first, even if it is also a verb."""
    places = [0] if name else reversed(range(min(len(words), _MOST_WORDS_IN_A_NAME + 1)))
    splits = [
        _Split(name or " ".join(words[:place]), form, words[place + length :])
        for place in places
        for length, form in sorted(_verbs_at(notation, words[place:]), key=lambda v: -v[0])[:1]
    ]
    if splits or not words:
        return splits
    try:
        cards = in_short(notation.deck, words, _BETWEEN_CARDS_ALONE)
    except Refusal:
        if _words_in_name(notation, words):
            return []  # In "a lost", a is Ann and not an ace.
        raise
    return [_Split(name, None, cards)] if notation.deck.resembles_cards(cards[0]) else []


def _verbs_at(notation: WrittenForm, words: list[str]) -> Iterator[tuple[int, Form[StrEnum]]]:
    """Each verb that the words may start with, after the number of words that it takes."""
    start = fold(" ".join(words[:8]))
    for form in notation.forms.values():
        if form.file_format > 2:
            continue
        spellings = [form.plain, *map(re.escape, (form.verb, *form.short))]
        for spelling in filter(None, spellings):
            if found := re.match(f"(?:{spelling})(?= |$)", start):
                yield min(len(found[0].split()), len(words)), form


def _read(
    notation: WrittenForm, split: _Split, absent: Collection[int], *, has_colon: bool
) -> Entry[StrEnum]:
    name, form, words = split
    if form is None:
        return notation.entry_of(name, form, words)
    if form.takes is Takes.CARDS:
        return notation.entry_of(name, form, in_short(notation.deck, words, _BETWEEN_CARDS))
    while words[-1:] == ["!"]:
        words = words[:-1]
    if form.verb is MatchVerb.JOINS and name and not words:
        return _joining(notation, name, absent, has_colon=has_colon)
    if len(words) > 1 and fold(words[0]) in ("the", "a") and not notation.scored:
        words = words[1:]  # In "wins the match", it is "match" that is not understood.
    if form.takes is Takes.SCORES and notation.scored and name:
        words = _scores_by_seat(notation, name, words)
    return notation.entry_of(name, form, words)


def _scores_by_seat(notation: WrittenForm, winner: str, words: list[str]) -> list[str]:
    """The scores in seat order, from "13, sam 4": a first score with no name is the winner's."""
    if all(read_score(word) is not None for word in words):
        return words
    scores: dict[int, str] = {}
    name: list[str] = []
    for word in words:
        if read_score(word) is None:
            name.append(word)
            continue
        whose = " ".join(w for w in name if fold(w) not in _BETWEEN_SCORES) or winner
        seats = seats_meant(notation.players, whose)
        if len(seats) != 1:
            return [whose]  # The notation then names it as no score.
        if seats[0] in scores:
            raise unreadable(f"Whose score is {word}? Put each player's name before their score.")
        scores[seats[0]], name = word, []
    left_over = [word for word in name if fold(word) != "points"]
    return left_over or [scores[seat] for seat in sorted(scores)]


def _joining(
    notation: WrittenForm, name: str, absent: Collection[int], *, has_colon: bool
) -> Entry[StrEnum]:
    """Reads `joins`. Any name might be new, so one without a colon must not look like a slip."""
    players = notation.players
    started = [] if has_colon else [seat for seat in seats_meant(players, name) if seat in absent]
    if len(seats := seats_meant(players, name, whole=True) or started) == 1:
        return Entry(MatchVerb.JOINS, seats[0])
    if not has_colon and (doubt := _doubt_about_newcomer(notation, name, absent)):
        raise Refusal(
            Code.UNKNOWN_PLAYER, f"{doubt} If that is somebody new, type `{name}: joins`."
        )
    try:
        (newcomer,) = seat_players([name])
    except Refusal as refusal:
        raise Refusal(Code.UNKNOWN_PLAYER, refusal.message) from refusal
    return Entry(MatchVerb.JOINS, newcomer=newcomer)


def _doubt_about_newcomer(notation: WrittenForm, name: str, absent: Collection[int]) -> str:
    players, words = notation.players, name.split()
    if not name[0].isalpha():
        return not_understood(name)
    started = seats_meant(players, name)
    if started and (name.islower() or len(name) == 1 or set(started) & set(absent)):
        return f"{quoted(name)} is the start of {players[started[0]]}."
    away = {fold(players[seat]): players[seat] for seat in absent}
    jumbled = next((other for other in away if sorted(other) == sorted(fold(name))), None)
    if name.isalpha() and (near := jumbled or nearest(name, away, _A_SLIP_AWAY)):
        return f"Did you mean {away[near]}?"
    for place, word in enumerate(words if len(words) > 1 else []):
        is_notation = any(_verbs_at(notation, words[place:])) or notation.deck.find(word)
        if is_notation or fold(word) in _BETWEEN_CARDS or seats_meant(players, word, whole=True):
            return f"{not_understood(word)} One entry is for one player."
    return ""


def _words_in_name(notation: WrittenForm, words: list[str]) -> int:
    lengths = range(1, min(len(words), _MOST_WORDS_IN_A_NAME) + 1)
    return max(
        (n for n in lengths if seats_meant(notation.players, " ".join(words[:n]))), default=0
    )


def _no_verb(notation: WrittenForm, name: str, words: list[str]) -> Refusal:
    if not (name or words):
        return unreadable("The entry is empty.")
    if [fold(word) for word in words] == ["allow"]:
        return unreadable("`allow` goes before the entry that is to stand.")
    after_name = words if name else words[_words_in_name(notation, words) :]
    if not after_name:
        return unreadable(f"{quoted(name or ' '.join(words))} is only a name: say what happened.")
    word = after_name[0]
    return unreadable(not_understood(word) + suggestion(word, notation.verbs_in_full))
