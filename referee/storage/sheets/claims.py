"""What the cells of a row say became of its players, and whether they agree."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from referee.base.cells import unguarded
from referee.base.refusal import bad_file
from referee.base.text import listed, quoted
from referee.core.match import leaders
from referee.core.players import Players, name_key, seats_meant
from referee.storage.sheets import cells
from referee.storage.sheets.cells import Verdict
from referee.storage.sheets.headings import Heading, heading_of


class Claim(NamedTuple):
    """What became of one player, or with no `seat` of all."""

    verdict: Verdict
    seat: int | None = None


DRAW = Claim(Verdict.DREW)


class Sides(NamedTuple):
    """The players of one row, and the headings over their names."""

    names: Players
    headings: Sequence[Heading]

    def named_by(self, cell: str) -> set[int]:
        """Whom a cell names: by name, or by their column's heading, as in Home, H or 1."""
        name = re.sub(r"(?i)^(?:w/o|walkover)(?: to)? | (?:wins?|won|\(?w/o\)?)\W*$", "", cell)
        keys, side = list(map(name_key, self.names)), heading_of(name)
        if (key := name_key(unguarded(name))) in keys:
            return {keys.index(key)}
        spellings = ({*h.marks, *(mark[0] for mark in h.marks)} for h in self.headings)
        is_a_side = side.marks and side.says_only("player")
        return {seat for seat, own in enumerate(spellings) if is_a_side and side.marks <= own}

    def claim_by_name(self, cell: str, verdict: Verdict) -> Claim:
        """Reads a cell under Winner or Loser, in which the start of a name will do."""
        seats = {*self.named_by(cell), *seats_meant(self.names, cell)}
        claims = [Claim(verdict, seat) for seat in seats]
        claims += [DRAW] * (cells.verdict_in(cell) is Verdict.DREW and cell not in self.names)
        if len(claims) != 1:
            role, players = (
                "winner" if verdict is Verdict.WON else "loser",
                listed(self.names, "or"),
            )
            raise bad_file(f"{quoted(cell)} is given as the {role}, but is not {players}.")
        return claims[0]

    def claim_in(self, words: str, seat: int) -> Claim | None:
        """Reads words such as W, "lost to" or yes about this seat, or the winner's name."""
        verdict, yes = cells.verdict_in(words), cells.yes_or_no(words)
        if words not in self.names and (verdict or yes is not None):
            return Claim(verdict or (Verdict.WON if yes else Verdict.LOST), seat)
        seats = self.named_by(words)
        return Claim(Verdict.WON, seats.pop()) if len(seats) == 1 else None


def first_place(names: Players, merits: tuple[int, ...], claims: Sequence[Claim]) -> list[int]:
    """Who won, or those who drew, by any figures and all the claims. Empty if nothing tells."""
    won, lost, drew = ({c.seat for c in claims if c.verdict is verdict} for verdict in Verdict)
    if not merits:
        first = [seat for seat in range(len(names)) if (seat in won if won else seat not in lost)]
        if not claims:
            return []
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
