"""Finds a sheet whose undated rows repeat another's, in a run too long for chance.

How unlikely a run is, is counted in bits: each bit halves its chance. The count is kept low on
purpose, since a club may play the same fixtures in the same order every week.
"""

from collections.abc import Iterator, Sequence
from math import comb, log2
from typing import NamedTuple

from referee.core.players import name_key
from referee.session.match_record import MatchRecord

# A row that a run has had already says little: one player may simply win all the time.
_BITS_FOR_A_WINNER, _BITS_FOR_A_SCORE, _BITS_FOR_NEW_PLAYERS, _BITS_FOR_A_REPEAT = 1, 2, 1, 0.5
# The runs of two sheets agree by chance less than once in 256 searches.
_BITS_TO_BE_SURE = 8
_FEWEST_ROWS = 3


class _Row(NamedTuple):
    """Hashes of a row's players, and of its whole result without the date."""

    players: int
    result: int
    has_scores: bool
    is_dated: bool


def repeated_runs(sheets: Sequence[Sequence[MatchRecord]]) -> dict[int, int]:
    """Returns the index of each sheet that repeats an earlier one, with that one's index."""
    if len(sheets) < 2 or all(match.started for sheet in sheets for match in sheet):
        return {}
    # The more places are compared, the likelier it is that two agree by chance.
    at_an_end = _BITS_TO_BE_SURE + log2(comb(len(sheets), 2))
    anywhere = at_an_end + 2 * log2(max(map(len, sheets)))
    repeats: dict[int, int] = {}
    all_runs: dict[int, int] = {}
    undated_runs: dict[int, int] = {}
    for place, sheet in enumerate(sheets):
        rows = list(map(_row, sheet))
        runs = [*_runs(rows, len(rows), anywhere)]
        runs += _runs(rows, 1, at_an_end)
        # The run at the bottom is read upwards. Its hash is negated, to meet only its own kind.
        runs += ((-run, undated) for run, undated in _runs(rows[::-1], 1, at_an_end))
        holders = ((all_runs if undated else undated_runs).get(run) for run, undated in runs)
        if (holder := next((each for each in holders if each is not None), None)) is not None:
            repeats[place] = holder
            continue
        all_runs |= {run: place for run, _ in runs}
        undated_runs |= {run: place for run, undated in runs if undated}
    return repeats


def _row(match: MatchRecord) -> _Row:
    names = list(map(name_key, match.players))
    result = sorted((names[s], match.total(s), s in match.first_place) for s in match.seats)
    players = hash(frozenset(names))
    return _Row(players, hash((match.game, *result)), bool(match.totals), bool(match.started))


def _runs(rows: list[_Row], starts: int, bits_needed: float) -> Iterator[tuple[int, bool]]:
    """Finds the shortest run that is too unlikely for chance, from each of the first rows.

    Yields the run's hash, and whether all its rows are undated. `starts` is how many rows to try.
    """
    for start in range(starts):
        bits, players, results = 0.0, set[int](), list[int]()
        for end in range(start, len(rows)):
            row = rows[end]
            if row.result in results:
                bits += _BITS_FOR_A_REPEAT
            else:
                bits += _BITS_FOR_A_WINNER + _BITS_FOR_A_SCORE * row.has_scores
                bits += _BITS_FOR_NEW_PLAYERS * (row.players not in players)
            players.add(row.players)
            results.append(row.result)
            if bits >= bits_needed and len(results) >= _FEWEST_ROWS:
                yield hash(tuple(results)), not any(r.is_dated for r in rows[start : end + 1])
                break
