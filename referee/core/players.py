"""Validates the players' names, and matches a typed name to a player."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.base.text import fold, is_printable, listed, quoted, tidy

Players = tuple[str, ...]

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ", "'"))


def seat_players(names: Iterable[str]) -> Players:
    """Returns the names, tidied. Raises Refusal if one is invalid, or two are the same."""
    players = tuple(map(tidy, names))
    taken: dict[str, str] = {}
    for name in players:
        if fault := _fault_in(name) or _clash(name, taken.get(fold(name))):
            raise Refusal(Code.BAD_CALL, fault)
        taken[fold(name)] = name
    return players


def _fault_in(name: str) -> str | None:
    typed = fold(name)
    if not typed.strip():
        return "A player's name cannot be empty."
    if len(name) > limits.NAME_LENGTH:
        return f"The name {quoted(name)} is longer than {limits.NAME_LENGTH} characters."
    if ":" in typed or not is_printable(name):
        return f"The name {quoted(name)} holds a colon or a control character, which no name may."
    if typed.startswith(("allow ", "note ")):
        return f"The name {quoted(name)} starts like an entry. Join its words with a hyphen."
    return None


def _clash(name: str, other: str | None) -> str | None:
    return other and (
        f"Two players are named {quoted(other)} and {quoted(name)}. "
        "Names must differ in more than letter case."
    )


def seats_meant(players: Players, typed: str, *, whole: bool = False) -> list[int]:
    """Returns the seats (indexes into `players`) that a typed name could mean.

    Tries the whole name, then "p1" or "p2", and then, unless `whole`, the start of a name. As a
    last resort, accents and apostrophes are ignored.
    """
    wanted = fold(tidy(typed))
    names = [fold(name) for name in players]
    for spellings in names, [f"p{seat}" for seat in range(1, len(players) + 1)]:
        if wanted in spellings:
            return [spellings.index(wanted)]
    if whole or not wanted:
        return []
    if starting := [seat for seat, name in enumerate(names) if name.startswith(wanted)]:
        return starting
    bare, names = normalized_name(wanted), list(map(normalized_name, names))
    same = [seat for seat, name in enumerate(names) if name == bare]
    return same or [seat for seat, name in enumerate(names) if bare and name.startswith(bare)]


def with_figures(names: Iterable[str], figures: Iterable[int]) -> str:
    """Pairs each name with its number, as in "Ann 2, Bob 1". Names without one are left out."""
    return ", ".join(map("{} {}".format, names, figures))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Returns a key for comparing names, ignoring case, spacing and the style of apostrophe."""
    return fold(tidy(name)).translate(_APOSTROPHES)


def normalized_name(name: str) -> str:
    """Returns the name in lower case, without accents, apostrophes or full stops."""
    letters = unicodedata.normalize("NFD", name_key(name))
    return "".join(
        each for each in letters if each not in "'." and not "\u0300" <= each <= "\u036f"
    )


def find_seat(players: Players, typed: str) -> int:
    """Returns the seat of the one player that a typed name means, or raises Refusal."""
    seats = seats_meant(players, typed)
    if len(seats) == 1:
        return seats[0]
    if seats:
        fits = listed((players[seat] for seat in seats), "or")
        message = f"{quoted(typed)} could be {fits}. Type more of the name, or a seat such as p1."
    else:
        message = f"Nobody here is called {quoted(typed)}. The players are {listed(players)}."
    raise Refusal(Code.UNKNOWN_PLAYER, message)
