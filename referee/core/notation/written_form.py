"""The written form that all games share, `[allow] [NAME:] VERB [CARDS]`, and its short forms."""

import re
from collections.abc import Container
from enum import StrEnum
from typing import Any

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.base.text import counted, fold, listed, quoted
from referee.cards.card import Cards, repeated
from referee.cards.deck import Deck
from referee.core.entry import NOTE, Entry, Form, Grammar, MatchVerb, Takes
from referee.core.players import Players, find_seat, with_figures

# Compiled on first use: a file in the written form needs none of the first three.
_ALLOW = r"(?i)allow\s+(?![\s:])"
_NAME = r"(?s)([^:：]*)[:：](.*)"
_NOTE = r"(?is)(.*?)(?<!\S)note(?:[\s:]|$)(.*)"
_SCORE = r"[-+]?[0-9]{1,6}"


def unreadable(message: str) -> Refusal:
    return Refusal(Code.UNREADABLE, message)


def split_words(text: str) -> list[str]:
    return text.replace(",", " ").replace("!", " ! ").split()


def name_on(text: str) -> str:
    """The name before the colon of an entry in the written form, or ""."""
    name, colon, _ = text.removeprefix("allow ").partition(":")
    return name if colon else ""


def read_score(word: str) -> int | None:
    number = fold(word).replace("−", "-").replace("–", "-")
    return int(number) if re.fullmatch(_SCORE, number) else None


class WrittenForm:
    """Writes the entries of one match, and reads them back. `verbs` are format 1's spellings."""

    def __init__(
        self, grammar: Grammar[Any], players: Players, deck: Deck, *, scored: bool
    ) -> None:
        self.deck = deck
        self.players = players
        self.scored = scored
        self.forms = {form.verb: form for form in grammar.all_forms()}
        self.verbs = {
            spelling: form
            for verb, form in self.forms.items()
            for spelling in (verb, *form.short)
            if form.file_format == 1
        }
        self._newer = {
            str(verb): form for verb, form in self.forms.items() if form.file_format == 2
        }
        self._read_cards = grammar.read_cards
        self._seats = {name: seat for seat, name in enumerate(players)}
        self._folded_names = {fold(name) for name in players}

    @property
    def verbs_in_full(self) -> list[str]:
        return [verb.value for verb in self.forms if " " not in verb]

    def words_after(self, word: str) -> list[str]:
        """The second words of the verbs of two words that start with this one."""
        first = self.verbs[fold(word)].verb if fold(word) in self.verbs else fold(word)
        return [words[1] for words in map(str.split, self.forms) if words[:-1] == [first]]

    def has_verb(self, words: list[str]) -> bool:
        return any(fold(word) in self.verbs or fold(word) in self._newer for word in words)

    def write(self, entry: Entry[StrEnum], *, hide: bool = False) -> str:
        """The one written form. `hide` blanks out whatever might name a card."""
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

    def name_in(self, entry: Entry[StrEnum]) -> str:
        return entry.newcomer if entry.seat is None else self.players[entry.seat]

    def read_as_format_1(self, text: str) -> Entry[StrEnum]:
        """The entry in the written form, or in any short form that format 1 knew."""
        return self._read_written(text) or self._read_loosely(text.strip())

    def _read_written(self, text: str) -> Entry[StrEnum] | None:
        """The entry, if it is in the written form, which needs no search for its name's end."""
        name, _, rest = text.rpartition(": ")
        if name and name not in self._seats:
            return None
        if form := self._newer.get(rest.lower()):
            return self.entry_of(name, form, [])
        verb, *words = split_words(rest) or [""]
        if verb in self.verbs and verb != "note" and (name or self.deck.are_written(words)):
            return self.entry_of(name, self.verbs[verb], words)
        return None

    def _read_loosely(self, text: str) -> Entry[StrEnum]:
        allow, name, text = self.split_opening(text)
        if (note := re.match(_NOTE, text)) and not (name and note[1].strip()):
            return self.note_of(name or note[1].strip(), note[2].strip())

        words = split_words(text)
        if not name:
            name, words = self._split_at_verb(words)
        form = self.verbs.get(fold(words[0])) if words else None
        if form is None and not (words and self.deck.resembles_cards(words[0])):
            raise unreadable("It has no verb.")
        return self.entry_of(name, form, words[1:] if form else words)._replace(allow=allow)

    def split_opening(self, text: str) -> tuple[bool, str, str]:
        """Whether it starts with `allow`, the name before any colon, and the rest."""
        if allow := re.match(_ALLOW, text):
            text = text[allow.end() :]
        named = re.match(_NAME, text)
        # A colon ends a name, unless it is part of a note.
        if named and (fold(named[1]) in self._folded_names or not re.match(_NOTE, named[1])):
            return bool(allow), named[1].strip(), named[2]
        return bool(allow), "", text

    def _split_at_verb(self, words: list[str]) -> tuple[str, list[str]]:
        """The name and the rest. The last verb is the verb: in `d ! 2h 9h kh`, d is a name."""
        places = [place for place, word in enumerate(words) if fold(word) in self.verbs]
        start = places[-1] if places else 0
        return " ".join(words[:start]), words[start:]

    def entry_of(self, name: str, form: Form[StrEnum] | None, words: list[str]) -> Entry[StrEnum]:
        """An entry from a name or "", a verb or None for cards alone, and the words after."""
        if form is None or form.takes is Takes.CARDS:
            verb, cards = self._read_cards(form and form.verb, words, self.deck)
            return Entry(verb, self._seat(name, self.forms[verb]), cards)
        if form.takes is Takes.TEXT:
            raise unreadable("A note is typed as `note TEXT`.")
        if words and (form.takes is Takes.NOTHING or not self.scored):
            is_score = form.takes is Takes.SCORES and read_score(words[0]) is not None
            reason = " This match counts wins, not points." if is_score else ""
            raise unreadable(not_understood(words[0]) + reason)
        scores = tuple(map(_checked_score, words))
        return Entry(form.verb, self._seat(name, form), scores=scores)

    def note_of(self, name: str, text: str) -> Entry[StrEnum]:
        note = Entry(MatchVerb.NOTE, self._seat(name, NOTE), text=text)
        check_storable(self.write(note))
        return note

    def _seat(self, name: str, form: Form[StrEnum]) -> int | None:
        if name and form.takes_no_name:
            raise unreadable(f"{not_understood(name)} `{form.verb}` is typed alone, with no name.")
        if name:
            return self._seats[name] if name in self._seats else find_seat(self.players, name)
        if form.needs_name:
            raise Refusal(
                Code.UNKNOWN_PLAYER,
                f"`{form.verb}` needs a name before it: {listed(self.players, 'or')}. "
                "The start of a name is enough.",
            )
        return None


def not_understood(word: str) -> str:
    return f"{quoted(word)} is not understood."


def _checked_score(word: str) -> int:
    if (score := read_score(word)) is None:
        raise unreadable(
            f"{not_understood(word)} Scores are whole numbers up to {limits.NUMBER:,}, by seat or "
            "each after its name."
        )
    return score


def check_storable(text: str) -> None:
    if len(text) > limits.ENTRY_LENGTH:
        raise unreadable(f"An entry may be at most {limits.ENTRY_LENGTH:,} characters long.")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise unreadable("The entry is not UTF-8 text. Type or save it as UTF-8.") from error


def read_different_cards(deck: Deck, typed: str, sizes: Container[int], rule: str) -> Cards:
    """Reads cards outside any match. `rule` says how many are wanted."""
    check_storable(typed)
    cards = deck.read(split_words(typed))
    if len(cards) not in sizes:
        raise Refusal(Code.CARD_NEEDED, f"{rule}; this has {counted(len(cards), 'card')}.")
    if twice := repeated(cards):
        raise Refusal(Code.CARD_CONFLICT, f"{twice} is typed twice. Check the cards.")
    return cards
