"""Finding duplicates: copies of a file, a result entered twice, and two spellings of a name."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping
from datetime import datetime
from itertools import combinations

from referee.base.text import with_a_letter_less
from referee.core.players import Players, bare_name, name_key
from referee.session.dates import day_of
from referee.session.session import Session

# Tim and Tom are two people, but Ann and Anne may well be one.
_SHORTEST_WITH_A_LETTER_MISSING = 3
_SHORTEST_WITH_A_LETTER_WRONG = 5


class Starts:
    """The logs of the matches that share a game, a start and their first players."""

    def __init__(self) -> None:
        self._logs: dict[tuple[object, object, Players], dict[str, str]] = defaultdict(dict)

    def add(self, path: str, session: Session) -> None:
        settings = session.settings
        if settings.started:
            key = settings.kind, settings.started, session.players[: len(settings.players)]
            self._logs[key][path] = "".join(f"{text}\0" for text in session.texts)

    def copies(self) -> tuple[dict[str, str], list[list[str]]]:
        """Each certain copy with the file that counts instead, and groups that may be one match."""
        certain: dict[str, str] = {}
        doubtful: dict[object, list[str]] = defaultdict(list)
        for (game, started, players), logs in self._logs.items():
            copies = dict(_copies(logs))
            if isinstance(started, datetime):
                certain |= copies
                # A start to the microsecond is one match, even if a name was corrected since.
                match = game, started, () if started.microsecond else players
                doubtful[match] += (path for path in logs if path not in copies)
            else:  # A date alone proves nothing.
                for copy, kept in copies.items():
                    doubtful.setdefault(kept, [kept]).append(copy)
        return certain, [sorted(paths) for paths in doubtful.values() if len(paths) > 1]


def _copies(logs: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each file whose log is the start of another's, with the file that is counted instead.

    Sorted backwards, a log comes straight after those that it starts. Of equal ones the file with
    the shortest name is kept, as copies tend to get longer names.
    """
    by_name = sorted(logs, key=lambda path: (len(path), path))
    kept, *others = sorted(by_name, key=logs.__getitem__, reverse=True)
    for path in others:
        if logs[kept].startswith(logs[path]):
            yield path, kept
        else:
            kept = path


class Results:
    """The finished matches by day and score. One from paper may have been entered twice."""

    def __init__(self) -> None:
        self._alike: dict[object, dict[str, bool]] = defaultdict(dict)

    def add(self, path: str, session: Session) -> None:
        if (started := session.settings.started) and session.score.over:
            score = frozenset(
                zip(map(name_key, session.players), session.score.totals, strict=True)
            )
            is_from_paper = not session.hand_starts
            self._alike[session.game.key, day_of(started), score][path] = is_from_paper

    def repeated(self, but: Container[str]) -> list[list[str]]:
        groups = ({p: alike[p] for p in alike if p not in but} for alike in self._alike.values())
        return [list(group) for group in groups if len(group) > 1 and any(group.values())]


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
        """The spelling of this name that was met most often."""
        spellings = self._spelled.get(name_key(name))
        return spellings.most_common(1)[0][0] if spellings else name

    def near_misses(self) -> list[tuple[str, str]]:
        """Pairs that never met, the rarer name first: a slip apart, or like Ed and Ed Walsh."""
        order = sorted(self._spelled, key=lambda key: (self._spelled[key].total(), key))
        alike: dict[str, list[str]] = defaultdict(list)
        for key in order:
            for shorter in with_a_letter_less(bare_name(key)):
                alike[shorter].append(key)
        close = (pair for keys in alike.values() for pair in combinations(keys, 2))
        pairs = {pair for pair in close if _may_be_a_slip(*map(bare_name, pair))}
        places = {key: place for place, key in enumerate(order)}
        for key in order:
            first_name, _, surname = key.partition(" ")
            if first_name in places and len(bare_name(surname)) > 1 and not surname.isdigit():
                pairs.add(
                    (key, first_name) if places[key] < places[first_name] else (first_name, key)
                )
        unmet = ((rare, usual) for rare, usual in pairs if usual not in self._met[rare])
        return sorted((self.usual(rare), self.usual(usual)) for rare, usual in unmet)


def _may_be_a_slip(one: str, other: str) -> bool:
    """Whether two close names may be one. A number or an initial is there to tell people apart."""
    is_marked = any(name[-1:].isdigit() or name[-2:-1] == " " for name in (one, other))
    same_length = len(one) == len(other)
    shortest = _SHORTEST_WITH_A_LETTER_WRONG if same_length else _SHORTEST_WITH_A_LETTER_MISSING
    return one == other or (not is_marked and min(len(one), len(other)) >= shortest)
