"""Reading an entry, in whatever way it is typed. That needs no knowledge of the table.

A line is read as each release read it, the oldest first. So no new word can change what an older
line means, even one that is a player's name.
"""

from collections.abc import Collection
from enum import StrEnum
from functools import cached_property

from referee.base.refusal import Refusal
from referee.core.entry import Entry, MatchVerb
from referee.core.notation.written_form import WrittenForm, check_storable, unreadable
from referee.core.players import name_key

# A long match makes the same moves again and again.
_MOST_REMEMBERED = 20_000


class Notation(WrittenForm):
    """Reads and writes the entries of one match."""

    def read(self, text: str, absent: Collection[int] = ()) -> Entry[StrEnum]:
        """The entry, or a Refusal. `absent` are the seats of those who may be meant by `joins`."""
        if entry := self._read_before.get(text):
            return entry
        check_storable(text)
        try:
            entry = self.read_as_format_1(text)
        except Refusal:
            return self._read_as_later_formats(text.strip(), absent)
        if len(self._read_before) < _MOST_REMEMBERED:
            self._read_before[text] = entry
        return entry

    def _read_as_later_formats(self, text: str, absent: Collection[int]) -> Entry[StrEnum]:
        from referee.core.notation.lists import read_format_4
        from referee.core.notation.plain_words import read_plain_words
        from referee.core.notation.totals import read_totals

        try:
            return read_plain_words(self, text, absent)
        except Refusal:
            if entry := read_totals(self.players, text) or read_format_4(self, text):
                return entry
            raise

    def try_read(self, text: str, absent: Collection[int] = ()) -> Entry[StrEnum] | None:
        try:
            return self.read(text, absent)
        except Refusal:
            return None

    def read_typed(self, text: str, absent: Collection[int] = ()) -> Entry[StrEnum]:
        """Reads a new entry, which is held to more than a stored one.

        A stored match may have an empty note, or two players who differ only in an apostrophe.
        """
        entry = self.read(text, absent)
        if entry.verb is MatchVerb.NOTE and not entry.text:
            raise unreadable("A note needs its text: `note TEXT`.")
        known = list(map(name_key, self.players)) if entry.newcomer else []
        if name_key(entry.newcomer) in known:
            return entry._replace(seat=known.index(name_key(entry.newcomer)), newcomer="")
        return entry

    @cached_property
    def _read_before(self) -> dict[str, Entry[StrEnum]]:
        return {}
