"""Finds each player's usual spelling, and names that may be misspellings of each other."""

from collections import Counter, defaultdict
from itertools import combinations

from referee.base.text import single_deletions
from referee.core.players import Players, name_key, normalized_name

# Tim and Tom are two people, but Ann and Anne may well be one.
_SHORTEST_WITH_A_LETTER_MISSING = 3
_SHORTEST_WITH_A_LETTER_WRONG = 5


class Spellings:
    """The names in many matches, and who has met whom."""

    def __init__(self) -> None:
        self._spelled: dict[str, Counter[str]] = defaultdict(Counter)
        self._met: dict[str, set[str]] = defaultdict(set)

    def add(self, players: Players) -> None:
        keys = list(map(name_key, players))
        for key, name in zip(keys, players, strict=True):
            self._spelled[key][name] += 1
            self._met[key].update(keys)

    def usual(self, name: str) -> str:
        """Returns the most frequent spelling of this name, among those that differ only in case."""
        spellings = self._spelled.get(name_key(name))
        return spellings.most_common(1)[0][0] if spellings else name

    def near_misses(self) -> list[tuple[str, str]]:
        """Returns pairs of similar names that never played each other, with the rarer name first.

        Similar means one typo apart, or like "Ed" and "Ed Walsh".
        """
        order = sorted(self._spelled, key=lambda key: (self._spelled[key].total(), key))
        alike: dict[str, list[str]] = defaultdict(list)
        for key in order:
            for shorter in single_deletions(normalized_name(key)):
                alike[shorter].append(key)
        close = (pair for keys in alike.values() for pair in combinations(keys, 2))
        pairs = {pair for pair in close if _may_be_a_slip(*map(normalized_name, pair))}
        places = {key: place for place, key in enumerate(order)}
        for key in order:
            first_name, _, surname = key.partition(" ")
            if first_name in places and len(normalized_name(surname)) > 1 and not surname.isdigit():
                pairs.add(
                    (key, first_name) if places[key] < places[first_name] else (first_name, key)
                )
        unmet = ((rare, usual) for rare, usual in pairs if usual not in self._met[rare])
        return sorted((self.usual(rare), self.usual(usual)) for rare, usual in unmet)


def _may_be_a_slip(one: str, other: str) -> bool:
    """Returns whether two similar names may be one person's.

    They are not if one ends in a number or an initial, which people add to tell names apart.
    """
    is_marked = any(name[-1:].isdigit() or name[-2:-1] == " " for name in (one, other))
    same_length = len(one) == len(other)
    shortest = _SHORTEST_WITH_A_LETTER_WRONG if same_length else _SHORTEST_WITH_A_LETTER_MISSING
    return one == other or (not is_marked and min(len(one), len(other)) >= shortest)
