"""Collects what the cells of a row claim about who won, and checks that they agree."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from referee.base.cells import unguarded
from referee.base.refusal import bad_file
from referee.base.text import listed, quoted
from referee.core.match import leaders
from referee.core.players import Players, name_key, seats_meant
from referee.sheets.cells import values
from referee.sheets.cells.values import Outcome
from referee.sheets.headings.heading import ColumnHeading, heading_of
from referee.sheets.headings.words import Word


class Claim(NamedTuple):
    """A cell's statement that the player in this `seat` won or lost. A draw needs no seat."""

    outcome: Outcome
    seat: int | None = None


DRAW = Claim(Outcome.DREW)


class Sides(NamedTuple):
    """The players of one row, with the heading of the column that names each."""

    names: Players
    headings: Sequence[ColumnHeading]

    def named_by(self, cell: str) -> set[int]:
        """Returns the seats that a cell names, by name or by heading, as in Home, H or 1."""
        if cell in self.names:
            return {self.names.index(cell)}
        name = re.sub(r"(?i)^(?:w/o|walkover)(?: to)? | (?:wins?|won|\(?w/o\)?)\W*$", "", cell)
        keys, side = list(map(name_key, self.names)), heading_of(name)
        if (key := name_key(unguarded(name))) in keys:
            return {keys.index(key)}
        spellings = ({*h.marks, *(mark[0] for mark in h.marks)} for h in self.headings)
        is_a_side = side.marks and side.says_only(Word.PLAYER)
        return {seat for seat, own in enumerate(spellings) if is_a_side and side.marks <= own}

    def mentioned_in(self, text: str) -> set[int]:
        """Returns the seats of the players whose name, or a word of it, appears in the text."""
        words, own = _words(text), list(map(_words, self.names))
        in_full = {seat for seat, parts in enumerate(own) if parts and parts <= words}
        return in_full or {seat for seat, parts in enumerate(own) if parts & words}

    def claim_by_name(self, cell: str, outcome: Outcome) -> Claim:
        """Reads a cell of a Winner or Loser column, which may hold only the start of a name."""
        seats = {*self.named_by(cell), *seats_meant(self.names, cell)}
        claims = [Claim(outcome, seat) for seat in seats]
        claims += [DRAW] * (values.outcome_in(cell) is Outcome.DREW and cell not in self.names)
        if len(claims) != 1:
            role, players = (
                "winner" if outcome is Outcome.WON else "loser",
                listed(self.names, "or"),
            )
            raise bad_file(f"{quoted(cell)} is given as the {role}, but is not {players}.")
        return claims[0]

    def claim_in(self, words: str, seat: int) -> Claim | None:
        """Reads a result cell. W, "lost to" or yes is about this seat. A name is the winner's."""
        outcome, yes = values.outcome_in(words), values.yes_or_no(words)
        if words not in self.names and (outcome or yes is not None):
            return Claim(outcome or (Outcome.WON if yes else Outcome.LOST), seat)
        seats = self.named_by(words)
        return Claim(Outcome.WON, seats.pop()) if len(seats) == 1 else None


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w\w+", name_key(text)))


def first_place(names: Players, merits: tuple[int, ...], claims: Sequence[Claim]) -> list[int]:
    """Returns the winner's seat, or the seats of those who drew, or [] if nothing says.

    `merits` are the players' scores, highest best, or () without any. Raises Refusal if they and
    the claims disagree.
    """
    if not claims:
        return leaders(merits) if merits else []
    won, lost, drew = ({c.seat for c in claims if c.outcome is outcome} for outcome in Outcome)
    if not merits:
        first = [seat for seat in range(len(names)) if (seat in won if won else seat not in lost)]
    else:
        first = leaders(merits)
        if wrong := [seat for seat in range(len(names)) if seat in won and first != [seat]]:
            fault = "the scores are level" if wrong[0] in first else "has a lower score"
            raise bad_file(f"{names[wrong[0]]} is given as the winner, but {fault}.")
        if drew and len(first) < 2:
            raise bad_file("It is given as a draw, but the scores are not level.")
    is_drawn = len(first) > 1 and bool(drew or merits)
    if (
        lost.intersection(first)
        or (drew and won)
        or not (is_drawn or (len(first) == 1 and not drew))
    ):
        raise bad_file("Its columns do not agree on one winner.")
    return first
