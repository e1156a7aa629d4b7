"""Parses and writes entries of the form `[allow] [NAME[:]] VERB ARGUMENTS`.

Parsing does not depend on the state of the game. No word is ever ignored: a line with a word that
is not understood is refused, and the message names that word.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed, quoted, suggestion
from referee.cards.deck import Deck
from referee.cards.spelled_out import in_short
from referee.core.entry import NOTE, Entry, Form, Grammar, MatchVerb, Takes
from referee.core.notation import names_and_scores, newcomers
from referee.core.notation.words import (
    check_storable,
    not_understood,
    read_score,
    split_words,
    unreadable,
)
from referee.core.players import Players, find_seat, seats_meant, with_figures

_ALLOW = r"(?i)allow\s+(?![\s:])"
_NAME = r"(?s)([^:：]*)[:：](.*)"
_NOTE = r"(?is)(.*?)(?<![^\s,])note(?:[\s:,;.!]|$)(.*)"
# In a line of only cards, their number decides the meaning, so fewer filler words are skipped: "to"
# could be a typo for the card "td".
_BETWEEN_CARDS_ALONE = frozenset({"the", "and"})
_GETTING = frozenset({"draw", "draws", "drew", "take", "takes", "took"})
_BETWEEN_CARDS = _BETWEEN_CARDS_ALONE | _GETTING | {"of", "for", "with", "to"}
_LISTS = (Takes.TOTALS, Takes.NAMES, Takes.COUNTS)
_MOST_WORDS_IN_A_NAME = limits.NAME_LENGTH // 2
_MOST_WORDS_IN_A_VERB = 8
# A long match makes the same moves again and again.
_CACHE_SIZE = 20_000


class _Split(NamedTuple):
    """One way to split a line into name, verb and arguments. `form` is None if it is only cards."""

    name: str
    form: Form[StrEnum] | None
    arguments: str


class Notation:
    """Parses and writes the entries of one match. `verbs` maps each spelling to its verb's Form."""

    def __init__(
        self, grammar: Grammar[Any], players: Players, deck: Deck, *, scored: bool
    ) -> None:
        self.deck = deck
        self.players = players
        self.scored = scored
        self.forms = {form.verb: form for form in grammar.all_forms()}
        self.verbs = {
            word: form for form in self.forms.values() for word in (form.verb, *form.short)
        }
        self._grammar = grammar
        self._cache: dict[str, Entry[StrEnum]] = {}

    @property
    def verbs_in_full(self) -> list[str]:
        return [verb.value for verb in self.forms if " " not in verb]

    def words_after(self, word: str) -> list[str]:
        """Returns the words that can complete a two-word verb, such as "down" after "discard".

        The word may be a verb's short spelling.
        """
        first = self.verbs[fold(word)].verb if fold(word) in self.verbs else fold(word)
        return [words[1] for words in map(str.split, self.forms) if words[:-1] == [first]]

    def has_verb(self, words: list[str]) -> bool:
        return any(fold(word) in self.verbs for word in words)

    def name_in(self, entry: Entry[StrEnum]) -> str:
        return entry.newcomer if entry.seat is None else self.players[entry.seat]

    def write(self, entry: Entry[StrEnum], *, hide: bool = False) -> str:
        """Returns the entry as it is stored in a file.

        With `hide`, cards and notes are blanked out.
        """
        words = ["allow"] if entry.allow else []
        if name := self.name_in(entry):
            words.append(name + ":")
        words.append(entry.verb)
        words += ["??" if hide else card.name for card in entry.cards]
        if entry.seats:
            names = [self.players[seat] for seat in entry.seats]
            words.append(with_figures(names, entry.scores) or ", ".join(names))
        else:
            words += map(str, entry.scores)
        if entry.after is not None:
            words += ["after", str(entry.after)]
        if entry.text:
            words.append("(hidden until the hand ends)" if hide else entry.text)
        return " ".join(words)

    def write_explicitly(self, entry: Entry[StrEnum]) -> str:
        """Returns the entry in a form that is unambiguous, whatever the order of seats."""
        if entry.verb is MatchVerb.SCORE:
            return self.write(entry._replace(seats=tuple(range(len(entry.scores)))))
        if self._grammar.has_rounds and entry.verb is self._grammar.hand_unit.tie:
            return f"{self.write(entry)} {self._grammar.hand_unit.word}"
        return self.write(entry)

    def try_read(self, text: str, absent: Collection[int] = ()) -> Entry[StrEnum] | None:
        try:
            return self.read(text, absent)
        except Refusal:
            return None

    def read(self, text: str, absent: Collection[int] = ()) -> Entry[StrEnum]:
        """Parses a line into an entry, or raises Refusal.

        `absent` are the seats of players who have left, and whom `joins` may name by an
        abbreviation.
        """
        if not (entry := self._cache.get(text)):
            check_storable(text)
            entry = self._parse(text.strip(), absent)
            if len(self._cache) < _CACHE_SIZE and entry.verb is not MatchVerb.JOINS:
                self._cache[text] = entry
        return entry

    def split_opening(self, text: str) -> tuple[bool, str, str]:
        """Returns whether the line starts with `allow`, any name before a colon, and the rest."""
        if allow := re.match(_ALLOW, text):
            text = text[allow.end() :]
        if named := re.match(_NAME, text):
            # A colon ends a name, unless it is part of a note.
            is_a_player = named[1] in self.players or fold(named[1]) in map(fold, self.players)
            if is_a_player or not re.match(_NOTE, named[1]):
                return bool(allow), named[1].strip(), named[2].strip()
        return bool(allow), "", text

    def _parse(self, text: str, absent: Collection[int]) -> Entry[StrEnum]:
        allow, name, rest = self.split_opening(text)
        failures: dict[int, Refusal] = {}
        for split in self._splits(text, name, rest):
            try:
                entry = self._entry(split, absent, has_colon=bool(name))
            except Refusal as refusal:
                # If two splits fail, the later has the longer verb, and its refusal is the one to
                # keep.
                failures[len(split.arguments)] = refusal
            else:
                return entry._replace(allow=True) if allow and split.form is not NOTE else entry
        if not names_and_scores.are_unnamed(text):
            with suppress(Refusal):
                if len((totals := names_and_scores.read_totals(self.players, text)).scores) > 1:
                    return totals
        raise failures[min(failures)] if failures else self._no_verb(name, split_words(rest))

    def _splits(self, text: str, name: str, rest: str) -> Iterator[_Split]:
        """Yields each way to split a line: the stored form first, then the longest name."""
        verb, _, arguments = (
            (rest.lower(), "", "") if rest.lower() in self.verbs else rest.partition(" ")
        )
        if verb in self.forms and verb != NOTE.verb:
            yield _Split(name, self.verbs[verb], arguments)
        if (note := re.match(_NOTE, rest)) and not (name and note[1].strip()):
            yield _Split(name or note[1].strip(" ,"), NOTE, note[2].strip())
        splits = list(self._splits_at_verbs(name, rest))
        yield from splits
        if not splits and self._starts_with_a_card(split_words(rest.rstrip(".。"))):
            yield _Split(name, None, rest)
        if name:  # The colon may be a list's own: "score: 5 3", "piles Ann: 5, Bob: 3".
            unnamed = self._splits_at_verbs("", re.sub("[:：]", " ", text))
            yield from (s for s in unnamed if s.form and s.form.takes in _LISTS and not s.name)

    def _splits_at_verbs(self, name: str, text: str) -> Iterator[_Split]:
        found = list(re.finditer(r"!|[^\s,!]+", text.rstrip(".。")))
        words, ends = [word[0] for word in found], [0, *(word.end() for word in found)]
        for place in [0] if name else reversed(range(min(len(words), _MOST_WORDS_IN_A_NAME + 1))):
            if verb := self._verb_at(words[place:]):
                length, form = verb
                arguments = text[ends[min(place + length, len(words))] :].strip()
                yield _Split(name or " ".join(words[:place]), form, arguments)

    def _verb_at(self, words: list[str]) -> tuple[int, Form[StrEnum]] | None:
        """Returns the length in words, and the Form, of the longest verb that starts the words.

        Returns None if they do not start with a verb.
        """
        start = fold(" ".join(words[:_MOST_WORDS_IN_A_VERB]))
        matches = ((pattern.match(start), form) for pattern, form in self._spellings)
        verbs = [(len(found[0].split()), form) for found, form in matches if found]
        return max(verbs, key=lambda verb: verb[0], default=None)

    @cached_property
    def _spellings(self) -> list[tuple[re.Pattern[str], Form[StrEnum]]]:
        return [
            (re.compile(f"(?:{spelling})(?= |$)"), form)
            for form in self.forms.values()
            for spelling in filter(None, [form.plain, "|".join([form.verb, *form.short])])
            if form is not NOTE
        ]

    def _starts_with_a_card(self, words: list[str]) -> bool:
        try:
            cards = in_short(self.deck, words, _BETWEEN_CARDS_ALONE)
        except Refusal:
            return not self._words_in_name(words)  # In "a lost", a is Ann and not an ace.
        return bool(cards) and self.deck.resembles_cards(cards[0])

    def _entry(self, split: _Split, absent: Collection[int], *, has_colon: bool) -> Entry[StrEnum]:
        name, form, arguments = split
        words = split_words(arguments.rstrip(".。"))
        if form is None or form.takes is Takes.CARDS:
            if not self.deck.are_written(words):
                words = in_short(self.deck, words, _BETWEEN_CARDS if form else _BETWEEN_CARDS_ALONE)
            verb, cards = self._grammar.read_cards(form and form.verb, words, self.deck)
            return Entry(verb, self._seat(name, self.forms[verb]), cards)
        if form.takes is Takes.NOTHING or (form.takes is Takes.SCORES and not self.scored):
            _check_nothing_follows(form, [word for word in words if word != "!"])
        if form.verb is MatchVerb.JOINS and name:
            if has_colon:
                return newcomers.joining(self.players, name)
            return newcomers.joining_without_colon(self.players, name, absent, self._is_notation)
        seat = self._seat(name, form)
        match form.takes:
            case Takes.TEXT:
                check_storable(self.write(note := Entry(form.verb, seat, text=arguments)))
                return note
            case Takes.SCORES:
                return Entry(
                    form.verb,
                    seat,
                    scores=names_and_scores.read_scores(self.players, seat, arguments),
                )
            case Takes.TOTALS:
                return names_and_scores.read_totals(self.players, arguments)
            case Takes.NAMES | Takes.COUNTS | Takes.POINTS:
                return names_and_scores.read_list(self.players, form, arguments)._replace(seat=seat)
            case _:
                return Entry(form.verb, seat)

    def _is_notation(self, word: str) -> bool:
        return bool(self._verb_at([word]) or self.deck.find(word)) or fold(word) in _BETWEEN_CARDS

    def _seat(self, name: str, form: Form[StrEnum]) -> int | None:
        if name and (form.takes_no_name or form.takes in _LISTS):
            raise unreadable(f"{not_understood(name)} `{form.verb}` takes no name before it.")
        if name:
            return (
                self.players.index(name) if name in self.players else find_seat(self.players, name)
            )
        if form.needs_name:
            raise Refusal(
                Code.UNKNOWN_PLAYER,
                f"`{form.verb}` needs a name before it: {listed(self.players, 'or')}. "
                "The start of a name is enough.",
            )
        return None

    def _words_in_name(self, words: list[str]) -> int:
        lengths = range(1, min(len(words), _MOST_WORDS_IN_A_NAME) + 1)
        return max(
            (n for n in lengths if seats_meant(self.players, " ".join(words[:n]))), default=0
        )

    def _no_verb(self, name: str, words: list[str]) -> Refusal:
        if not (name or words):
            return unreadable("The entry is empty.")
        if [fold(word) for word in words] == ["allow"]:
            return unreadable("`allow` goes before the entry that is to stand.")
        after_name = words if name else words[self._words_in_name(words) :]
        if not after_name:
            return unreadable(
                f"{quoted(name or ' '.join(words))} is only a name: say what happened."
            )
        return unreadable(
            not_understood(after_name[0]) + suggestion(after_name[0], self.verbs_in_full)
        )


def _check_nothing_follows(form: Form[StrEnum], words: list[str]) -> None:
    if words:
        # In "wins the match", it is "match" that is not understood.
        word = words[len(words) > 1 and fold(words[0]) in ("the", "a")]
        is_score = form.takes is Takes.SCORES and read_score(word) is not None
        reason = " This match counts wins, not points." if is_score else ""
        raise unreadable(not_understood(word) + reason)
