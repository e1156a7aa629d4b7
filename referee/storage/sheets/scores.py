"""Which columns hold the scores: one for all the players, or one for each."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from referee.core.match import leaders, sole_leader
from referee.storage.sheets import cells
from referee.storage.sheets.columns import (
    MOST,
    MOST_COMPARED,
    ROWS_THAT_SHOW_A_PATTERN,
    Column,
    has_a_fixed_length,
    most,
    narrowed,
    totals_by_row,
    two_readings,
)
from referee.storage.sheets.headings import LOSER, PLAYER_WORDS, SCORE_WORDS, WINNER
from referee.storage.sheets.winners import Winners

Scores = tuple[Column, ...]

_MOST_LEAGUE_POINTS = 3


def columns_of_scores(columns: list[Column], players: list[Column], won: Winners | None) -> Scores:
    """The columns in seat order, or none. `won` is the column that surely tells the winner."""
    options = [_in_seat_order(option, players) for option in _options(columns, players)]
    options = [o for o in options if _is_headed_so(o) or _is_credible(o, players, won)]
    fullest = max((len(totals_by_row(option)) for option in options), default=0)
    fitting = narrowed(
        options,
        lambda option: len(totals_by_row(option)) > fullest / 2,
        lambda option: not any(_are_league_points(option, other, players) for other in options),
        lambda option: _are_twins(option, players),
        lambda option: won and (agrees(option, won) or puts_the_winner_first(option, won)),
        *(partial(_are_called, word) for word in SCORE_WORDS),
        _is_headed_so,
        has_a_fixed_length,
        lambda option: _lie_evenly(option, players),
    )
    for other in fitting[1:]:
        if totals_by_row(other) != totals_by_row(fitting[0]):
            raise two_readings("scores", fitting[0], other)
    return fitting[0] if fitting else ()


def _options(columns: list[Column], players: list[Column]) -> Iterator[Scores]:
    numbers = [
        column
        for column in columns
        if column.mostly(_may_be_a_total) or (column.heading.names_a_score and _is_bare(column))
    ][:MOST_COMPARED]
    for column in columns:
        is_headed = column.heading.names_a_score and not column.heading.marks
        is_alone = not column.mostly(cells.is_number) and column.heading.side == ""
        if column.mostly(cells.is_whole_score) or (is_headed and is_alone):
            yield (column,)
    if len(players) == 2:
        yield from combinations(numbers, 2)
        return
    for kind in dict.fromkeys(_kind(column, players) for column in numbers):
        if len(alike := [c for c in numbers if _kind(c, players) == kind]) == len(players):
            yield tuple(alike)


def _may_be_a_total(cell: str) -> bool:
    return cells.is_number(cell) or cells.says_walkover(cell)


def _is_bare(column: Column) -> bool:
    return not column.mostly(cells.is_whole_score)


def _kind(column: Column, players: list[Column]) -> frozenset[str]:
    """What the heading says is counted, without whose it is: "hand", for "Home hands won"."""
    whose = {WINNER, LOSER, *PLAYER_WORDS}.union(*(player.heading.terms for player in players))
    return column.heading.terms - column.heading.marks - whose


def _are_twins(scores: Scores, players: list[Column]) -> bool:
    return len({_kind(score, players) for score in scores}) == 1


def _in_seat_order(scores: Scores, players: list[Column]) -> Scores:
    """The columns as their headings tie them to the players. Else hands won come before lost."""

    def closest(player: Column) -> Column:
        own = player.heading.terms | {player.heading.text[:1].lower()}
        return max(scores, key=lambda score: len(score.heading.terms & own))

    if len(set(tied := tuple(map(closest, players)))) == len(scores):
        return tied[: len(scores)]
    return tuple(sorted(scores, key=lambda score: score.heading.side == LOSER))


def _is_headed_so(scores: Scores) -> bool:
    words = {score.heading.words - PLAYER_WORDS for score in scores}
    return len(words) == 1 and all(score.heading.names_a_score for score in scores)


def _are_called(word: str, scores: Scores) -> bool:
    return all(word in score.heading.words for score in scores)


def _is_credible(scores: Scores, players: list[Column], won: Winners | None) -> bool:
    """Whether the numbers behave like scores, and not like a week's number and a table's."""
    rows = totals_by_row(scores).values()
    if len(scores) == 1:
        return not won or agrees(scores, won) or most(first >= second for first, second, *_ in rows)
    is_twin = _are_twins(scores, players)
    is_a_chance = len(rows) < ROWS_THAT_SHOW_A_PATTERN and has_a_fixed_length(scores)
    if any(map(Column.counts_up, scores)) and not (is_twin or is_a_chance):
        return False
    # Minutes and a table's number never come near each other.
    do_overlap = bool(rows) and min(map(max, rows)) <= max(map(min, rows)) + 1
    if not (is_twin or do_overlap or has_a_fixed_length(scores)):
        return False
    if won:
        return agrees(scores, won) or (scores[0].heading.side, is_twin) == (WINNER, True)
    # So it goes with hands won and hands played.
    is_a_part = len(rows) >= ROWS_THAT_SHOW_A_PATTERN and all(a <= b for a, b, *_ in rows)
    return all(score.heading.marks for score in scores) or not is_a_part


def agrees(scores: Scores, won: Winners, share: float = MOST) -> bool:
    """Whether the winner mostly has the highest score, with the scores in seat order."""
    rows = totals_by_row(scores).items()
    leads = [(sole_leader(tuple(totals)), won.verdict(row)) for row, totals in rows]
    return most((a == b for a, b in leads if a is not None and b is not None), share)


def puts_the_winner_first(scores: Scores, won: Winners) -> bool:
    """Whether the second player's wins are mostly written as 5-3, and not as 3-5."""
    if len(scores) > 1 and scores[0].heading.side != WINNER:
        return False
    rows = [t for row, t in totals_by_row(scores).items() if won.verdict(row) == 1]
    return (won.column.heading.side == WINNER and not rows) or most(t[0] >= t[1] for t in rows)


def _are_league_points(points: Scores, scores: Scores, players: list[Column]) -> bool:
    """Whether they only give the same few points to whoever has won by these other scores."""
    earned, played = totals_by_row(points), totals_by_row(scores)
    decided = {(max(t), min(t)) for t in earned.values() if max(t) > min(t)}
    if len(decided) != 1 or max(decided)[0] > _MOST_LEAGUE_POINTS or set(points) & set(scores):
        return False
    follow = all(leaders(tuple(t)) == leaders(tuple(played.get(n, [0]))) for n, t in earned.items())
    is_long = len(played) >= ROWS_THAT_SHOW_A_PATTERN and has_a_fixed_length(scores)
    is_more = any(max(totals) > max(decided)[0] for totals in played.values())
    return follow and is_more and (is_long or _are_twins(scores, players))


def _lie_evenly(scores: Scores, players: list[Column]) -> bool:
    """Whether they are side by side, or each beside its player."""
    beside = zip(scores, players, strict=False)
    is_each_beside = all(abs(score.place - player.place) == 1 for score, player in beside)
    return is_each_beside or abs(scores[-1].place - scores[0].place) == len(scores) - 1
