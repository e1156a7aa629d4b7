"""Parses `NAME joins`, taking care not to mistake a typo for the name of a new player."""

from collections.abc import Callable, Collection
from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, nearest, quoted
from referee.core.entry import Entry, MatchVerb
from referee.core.notation.words import not_understood
from referee.core.players import Players, seat_players, seats_meant

_A_SLIP_AWAY = 0.75


def joining(players: Players, name: str) -> Entry[StrEnum]:
    """Returns the `joins` entry for exactly this name, whether it is a player's or a new one."""
    if seats := seats_meant(players, name, whole=True):
        return Entry(MatchVerb.JOINS, seats[0])
    try:
        (newcomer,) = seat_players([name])
    except Refusal as refusal:
        raise Refusal(Code.UNKNOWN_PLAYER, refusal.message) from refusal
    return Entry(MatchVerb.JOINS, newcomer=newcomer)


def joining_without_colon(
    players: Players, name: str, absent: Collection[int], is_notation: Callable[[str], bool]
) -> Entry[StrEnum]:
    """Returns the `joins` entry for a name typed without a colon, which may be abbreviated.

    The start of an absent player's name means that player. Raises Refusal if the name looks like a
    typo, and not like a new player.
    """
    started = seats_meant(players, name)
    if len(back := [seat for seat in started if seat in absent]) == 1:
        return Entry(MatchVerb.JOINS, back[0])
    away, words = {fold(players[seat]): players[seat] for seat in absent}, name.split()
    jumbled = next((other for other in away if sorted(other) == sorted(fold(name))), None)
    strays = (word for word in words if is_notation(word) or seats_meant(players, word, whole=True))
    if seats_meant(players, name, whole=True):
        return joining(players, name)
    if not name[0].isalpha():
        doubt = not_understood(name)
    elif started and (name.islower() or len(name) == 1 or back):
        doubt = f"{quoted(name)} is the start of {players[started[0]]}."
    elif name.isalpha() and (near := jumbled or nearest(name, away, _A_SLIP_AWAY)):
        doubt = f"Did you mean {away[near]}?"
    elif len(words) > 1 and (stray := next(strays, None)):
        doubt = f"{not_understood(stray)} One entry is for one player."
    else:
        return joining(players, name)
    raise Refusal(Code.UNKNOWN_PLAYER, f"{doubt} If that is somebody new, type `{name}: joins`.")
