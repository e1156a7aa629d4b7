"""The notation that both games share: `[allow] [NAME:] VERB [CARDS]`.

It is read loosely and written in one form. Reading needs no knowledge of the table.
"""

import re
from collections.abc import Container
from enum import StrEnum
from typing import Any

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.base.text import counted, fold, listed, quoted, suggestion
from referee.cards.card import Cards, repeated
from referee.cards.deck import Deck
from referee.core.entry import NOTE, Entry, Form, Grammar, MatchVerb, Takes
from referee.core.players import Players, find_seat

# Compiled on first use: a file in the written form needs none of the first three.
_ALLOW = r"(?i)allow\s+(?![\s:])"
_NAME = r"(?s)([^:：]*)[:：](.*)"
_NOTE = r"(?is)(.*?)(?<!\S)note(?:[\s:]|$)(.*)"
_SCORE = r"[-+]?[0-9]{1,6}"


def unreadable(message: str) -> Refusal:
    return Refusal(Code.UNREADABLE, message)


def split_words(text: str) -> list[str]:
    return text.replace(",", " ").replace("!", " ! ").split()


class Notation:
    """Reads and writes the entries of one match."""

    def __init__(
        self, grammar: Grammar[Any], players: Players, deck: Deck, *, scored: bool
    ) -> None:
        self.deck = deck
        self.players = players
        self.forms: dict[StrEnum, Form[StrEnum]] = {f.verb: f for f in (*grammar.forms, NOTE)}
        self.verbs = {
            spelling: form for verb, form in self.forms.items() for spelling in (verb, *form.short)
        }
        self._read_cards = grammar.read_cards
        self._scored = scored
        self._seats = {name: seat for seat, name in enumerate(players)}
        self._folded_names = {fold(name) for name in players}

    @property
    def verbs_in_full(self) -> list[str]:
        return [verb.value for verb in self.forms if " " not in verb]

    def words_after(self, word: str) -> list[str]:
        """The second words of the longer verbs that start with this one."""
        form = self.verbs.get(fold(word))
        longer = (verb.split() for verb in self.forms if form and verb.startswith(f"{form.verb} "))
        return [words[1] for words in longer if len(words) == 2]

    def has_verb(self, words: list[str]) -> bool:
        return any(fold(word) in self.verbs for word in words)

    def write(self, entry: Entry[StrEnum], *, hide: bool = False) -> str:
        """The one written form. `hide` blanks out whatever might name a card."""
        words = ["allow"] if entry.allow else []
        if entry.seat is not None:
            words.append(self.players[entry.seat] + ":")
        words.append(entry.verb)
        words += ["??" if hide else card.name for card in entry.cards]
        words += map(str, entry.scores)
        if entry.text:
            words.append("(hidden until the hand ends)" if hide else entry.text)
        return " ".join(words)

    def try_read(self, text: str) -> Entry[StrEnum] | None:
        try:
            return self.read(text)
        except Refusal:
            return None

    def read_typed(self, text: str) -> Entry[StrEnum]:
        """Only a file may hold an empty note: version 1.0 could write one."""
        entry = self.read(text)
        if entry.verb is MatchVerb.NOTE and not entry.text:
            raise unreadable("A note needs its text: `note TEXT`.")
        return entry

    def read(self, text: str) -> Entry[StrEnum]:
        check_storable(text)
        # An entry in the written form needs no search for where its name ends.
        name, _, rest = text.rpartition(": ")
        verb, *words = split_words(rest) or [""]
        unambiguous = name in self._seats or (not name and self.deck.are_written(words))
        if unambiguous and verb in self.verbs and verb != "note":
            return self._read_rest(name, self.verbs[verb], words, allow=False)
        try:
            return self._read_loosely(text.strip())
        except Refusal:
            if note := re.match(r"(?is)(.*?)(?<![^\s:])note[,;.!](.*)", text.strip()):
                return self._read_note(note[1].strip(" :"), note[2].strip())
            raise

    def _read_loosely(self, text: str) -> Entry[StrEnum]:
        if allow := re.match(_ALLOW, text):
            text = text[allow.end() :]
        name, text = self._split_at_colon(text)
        if (note := re.match(_NOTE, text)) and not (name and note[1].strip()):
            return self._read_note(name or note[1].strip(), note[2].strip())

        words = split_words(text)
        if not name:
            name, words = self._split_at_verb(words)
        verb = self.verbs.get(fold(words[0])) if words else None
        if verb is None and not (words and self.deck.resembles_cards(words[0])):
            raise self._no_verb(words)
        return self._read_rest(name, verb, words[1:] if verb else words, allow=bool(allow))

    def _split_at_colon(self, text: str) -> tuple[str, str]:
        """A colon ends a name, unless it is part of a note."""
        named = re.match(_NAME, text)
        if named and (fold(named[1]) in self._folded_names or not re.match(_NOTE, named[1])):
            return named[1].strip(), named[2]
        return "", text

    def _split_at_verb(self, words: list[str]) -> tuple[str, list[str]]:
        """The last verb is the verb: in `d ! 2h 9h kh`, d is the start of a name."""
        places = [place for place, word in enumerate(words) if fold(word) in self.verbs]
        start = places[-1] if places else 0
        return " ".join(words[:start]), words[start:]

    def _read_rest(
        self, name: str, form: Form[StrEnum] | None, words: list[str], *, allow: bool
    ) -> Entry[StrEnum]:
        if form is None or form.takes is Takes.CARDS:
            verb, cards = self._read_cards(form and form.verb, words, self.deck)
            return Entry(verb, self._seat(name, self.forms[verb]), cards, allow)
        if form.takes is Takes.TEXT or (words and form.takes is Takes.NOTHING):
            raise unreadable(f"Type `{form.usage}` alone to {form.meaning}.")
        scores = self._read_scores(words)
        return Entry(form.verb, self._seat(name, form), (), allow, scores)

    def _read_note(self, name: str, text: str) -> Entry[StrEnum]:
        note = Entry(MatchVerb.NOTE, self._seat(name, NOTE), text=text)
        check_storable(self.write(note))
        return note

    def _read_scores(self, words: list[str]) -> tuple[int, ...]:
        if words and not self._scored:
            raise unreadable("This match counts wins, not card values. Type `NAME wins` alone.")
        numbers = [fold(word).replace("−", "-").replace("–", "-") for word in words]
        if not all(re.fullmatch(_SCORE, number) for number in numbers):
            raise unreadable(
                f"Scores are whole numbers up to {limits.NUMBER:,}, by seat: `NAME wins 12 -4`."
            )
        return tuple(map(int, numbers))

    def _seat(self, name: str, form: Form[StrEnum]) -> int | None:
        if name:
            return self._seats[name] if name in self._seats else find_seat(self.players, name)
        if form.needs_name:
            raise Refusal(
                Code.UNKNOWN_PLAYER,
                f"`{form.verb}` needs a name before it: {listed(self.players, 'or')}. "
                "The start of a name is enough.",
            )
        return None

    def _no_verb(self, words: list[str]) -> Refusal:
        verbs = self.verbs_in_full
        known = f"The verbs of this game are {listed(verbs)}."
        if not words:
            return unreadable(f"The entry is empty. {known}")
        if fold(words[0]) == "allow":
            return unreadable("`allow` goes before the entry that is to stand.")
        hint = suggestion(words[0], verbs) or "".join(suggestion(w, verbs) for w in words[1:2])
        return unreadable(f"{quoted(words[0])} starts no entry.{hint} {known}")


def check_storable(text: str) -> None:
    if len(text) > limits.ENTRY_LENGTH:
        raise unreadable(f"An entry may be at most {limits.ENTRY_LENGTH:,} characters long.")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise unreadable("The entry is not UTF-8 text. Type or save it as UTF-8.") from error


def read_different_cards(deck: Deck, typed: str, sizes: Container[int], rule: str) -> Cards:
    """Cards outside any match. `rule` says how many are wanted."""
    check_storable(typed)
    cards = deck.read(split_words(typed))
    if len(cards) not in sizes:
        raise Refusal(Code.CARD_NEEDED, f"{rule}; this has {counted(len(cards), 'card')}.")
    if twice := repeated(cards):
        raise Refusal(Code.CARD_CONFLICT, f"{twice} is typed twice. Check the cards.")
    return cards
