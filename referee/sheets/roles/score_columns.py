"""Finds the columns that give the result: scores, places, or cells such as 5-3 and W."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from referee.base.refusal import Refusal
from referee.sheets.cells import values
from referee.sheets.cells.text import TWO_TOTALS, bare
from referee.sheets.headings.heading import heading_of
from referee.sheets.headings.words import Word
from referee.sheets.roles import questions
from referee.sheets.roles.questions import Findings, Question
from referee.sheets.roles.roles import Layout, Role
from referee.sheets.rows.outcomes import WrittenRow
from referee.sheets.rows.reading import RowReader
from referee.sheets.table.columns import Column, headed_alike, most, named, numbers_by_row
from referee.sheets.table.table import Table

_SECOND_PLAYERS_MARKS = frozenset(
    {Word.TWO, Word.B, Word.AWAY, Word.BLACK, Word.OPPONENT, Word.LOSER}
)
# A league gives at most three points for a win.
_MOST_LEAGUE_POINTS = 3
# One mistyped row in this many must not hide a pattern that is worth a question.
_ROWS_FOR_EACH_SLIP = 10


def find_scores(layout: Layout) -> Findings:
    """Returns the layout with the scores and places that the headings name, or a question."""
    if layout.scores_or_places:
        return Findings(layout)
    names, seats = layout.names, _seats(layout)
    places = [
        c
        for c in layout.unassigned
        if c.holds_numbers and c.heading.words - {Word.PLAYER} == {Word.PLACE}
    ]
    if len(places) == seats and _may_be_places(places):
        layout = layout.with_role(Role.PLACE, _in_seat_order(places, names))
    families = [_in_seat_order(family, names) for family in _score_families(layout)]
    # League points and cards are the score only where nothing else is.
    likelier = [f for f in families if not (_are_league_points(f) or f[0].heading.says(Word.CARDS))]
    if likelier or _has_whole_scores(layout):
        families = likelier
    if len(families) > 1:
        reason = f"The scores may be in {named(families[0])}, or in {named(families[1])}."
        return Findings(layout, questions.about_rivals(layout, families, reason))
    return Findings(layout.with_role(Role.SCORE, families[0] if families else _unheaded(layout)))


def check_scores(layout: Layout, table: Table) -> Findings:
    """Returns the layout as it is, or a question if its scores may be something else."""
    scores, title = layout[Role.SCORE], table.title
    is_called_so = all(
        c.heading.words - {Word.RESULT} and c.heading.speaks_of_scores for c in scores
    )
    if not is_called_so and _may_be_places(scores) and not _winners_agree(layout, table):
        if heading_of(title).says(Word.PLACE):
            return Findings(layout.with_role(Role.PLACE, scores))
        reason = f"{named(scores)} may be places, where the lowest wins, or scores."
    elif re.search(r"(?i)\b(?:low(?:est|er)?|fewest|least)\b", title):
        reason = "Its title may mean that the lowest score wins."
    elif any(max(column.numbers, default=0) > values.MOST_POINTS for column in scores):
        reason = f"The numbers in {named(scores)} seem too large to be scores."
    elif _are_league_points(scores) and (layout[Role.WINNER] or layout[Role.RESULT]):
        reason = f"{named(scores)} may be league points, which are not the score."
    elif not (layout.names or layout[Role.SCORE_OR_ABSENT]) and _zero_may_mean_absent(scores):
        return Findings(layout.without(scores), questions.about_zeros(scores))
    else:
        return Findings(layout)
    return Findings(layout.without(scores), questions.about_scores(layout, scores, reason))


def find_results(layout: Layout) -> Findings:
    """Returns the layout with its columns of cells such as 5-3 and W, or a question."""
    unknown = [column for column in layout.unassigned if not column.heading.is_a_label]
    outcomes = [c for c in unknown if c.mostly(values.outcome_in) and len(c.names) > 1]
    layout = layout.with_role(Role.RESULT, outcomes)
    if not (layout[Role.SCORE] or _has_whole_scores(layout)):
        layout = layout.with_role(Role.RESULT, [c for c in unknown if c.holds_whole_scores])
    pairs = [column for column in layout[Role.RESULT] if column.holds_whole_scores]
    if len(pairs) > 1:
        reason = f"The score may be in any of {named(pairs)}."
        question = questions.about_rivals(layout, [[column] for column in pairs], reason)
        return Findings(layout.without(pairs), question)
    return Findings(layout)


def question_about_one_side(layout: Layout, answered: Layout) -> Question | None:
    """Asks about a lone column of W and L whose heading names the second player."""
    outcomes = [c for c in layout[Role.RESULT] if not (c.holds_whole_scores or c in layout.names)]
    if len(outcomes) != 1 or outcomes[0] in answered[Role.RESULT]:
        return None
    if outcomes[0].heading.marks & _SECOND_PLAYERS_MARKS - {Word.LOSER}:
        reason = f"{outcomes[0].label} may be about either player."
        return questions.about_outcomes(layout, outcomes[0], reason)
    return None


def question_about_missing_scores(layout: Layout, table: Table) -> Question | None:
    """Asks about the columns that may hold the scores, if no heading has said which do."""
    seats, candidates = _seats(layout), score_candidates(layout)
    if len(layout.scores_or_places) >= seats or _has_whole_scores(layout):
        return None
    numbers = [column for column in candidates if column.holds_numbers]
    reason = "No heading says which columns hold the scores."
    if layout.scores_or_places:  # An answer has given some of them.
        return questions.about_one_number(layout, numbers[0], seats, reason) if numbers else None
    if tells_who_won(layout):
        return _question_beside_a_winner(layout, table)
    if pairs := [[column] for column in candidates if column.holds_whole_scores]:
        return questions.about_rivals(layout, pairs, reason)
    if alike := _alike(numbers, seats):
        return questions.about_scores(layout, alike, reason)
    if len(numbers) > seats:
        return questions.about_one_number(layout, numbers[0], seats, reason)
    yes_or_no = (c for c in candidates if c.mostly(_is_an_outcome) and not c.heading.is_a_label)
    column = next(yes_or_no, None)
    return questions.about_outcomes(layout, column, "No heading says who won.") if column else None


def score_candidates(layout: Layout) -> list[Column]:
    """Returns the columns without a role that may give the result, the likeliest first."""
    found = [
        c
        for c in layout.unassigned
        if c.holds_numbers or c.holds_whole_scores or c.mostly(_is_an_outcome)
    ]
    # A number at the far left is likely to count the rows.
    return sorted(found, key=lambda column: (column.heading.is_a_label, column.place == 0))


def tells_who_won(layout: Layout) -> bool:
    names = layout.names
    if len(names) == 1 and names[0].mostly(lambda cell: values.fixture_in(cell)[1]):
        return True
    return any(
        layout[role] for role in (Role.SCORE, Role.PLACE, Role.RESULT, Role.WINNER, Role.LOSER)
    )


def _seats(layout: Layout) -> int:
    return max(len(layout.names), 2)


def _is_an_outcome(cell: str) -> bool:
    return bool(values.outcome_in(cell)) or values.yes_or_no(cell) is not None


def _has_whole_scores(layout: Layout) -> bool:
    names = layout.names
    in_fixtures = len(names) == 1 and names[0].mostly(lambda c: re.search(TWO_TOTALS, c))
    in_results = (
        c.mostly(lambda cell: re.search(TWO_TOTALS, cell)) or c.holds_whole_scores
        for c in layout[Role.RESULT]
    )
    return in_fixtures or any(in_results)


def _may_be_places(columns: Sequence[Column]) -> bool:
    rows = numbers_by_row(columns).values()
    return all(map(all, rows)) and most(min(row) == 1 and max(row) <= len(row) for row in rows)


def _winners_agree(layout: Layout, table: Table) -> bool:
    """Returns whether a Winner column shows that the highest of the scores wins."""
    if not layout[Role.WINNER]:
        return False
    told, agreeing = layout[Role.WINNER][0].cells, dict(_winners(layout, table))
    return most(number in agreeing for number in told)


def _zero_may_mean_absent(columns: Sequence[Column]) -> bool:
    """Returns whether rows of three or more scores have, but for slips, just two that are not 0."""
    rows = numbers_by_row(columns).values()
    played = [sum(map(bool, row)) for row in rows if len(row) > 2 and any(row)]
    are_slips = sum(count > 2 for count in played) * _ROWS_FOR_EACH_SLIP <= len(played)
    return are_slips and 2 in played


def _are_league_points(columns: Sequence[Column]) -> bool:
    highest = max(max(column.numbers, default=0) for column in columns)
    return columns[0].heading.says(Word.POINTS) and 0 < highest <= _MOST_LEAGUE_POINTS


def _score_families(layout: Layout) -> list[list[Column]]:
    """Returns each set of columns, headed alike, that has a score for every player.

    "Hands A" and "Hands B" are such a set. So are headings that repeat the players' own.
    """
    names, seats = layout.names, _seats(layout)
    whose = {Word.PLAYER, Word.WON, Word.LOST}.union(*(column.heading.words for column in names))
    families: dict[frozenset[str], list[Column]] = defaultdict(list)
    for column in layout.unassigned:
        heading = column.heading._replace(
            words=column.heading.words - (whose - {Word.WON, Word.LOST})
        )
        if heading.names_a_score and (column.is_blank or column.holds_numbers):
            families[heading.words - whose].append(column)
    # A family may have one more, such as "Hands" beside "Hands A" and "Hands B".
    found = [
        marked if len(marked := [c for c in family if c.heading.marks]) == seats else family
        for family in families.values()
        if not all(map(_counts_against, family))
    ]
    if whole := [family for family in found if len(family) == seats]:
        return whole
    repeating = [
        column
        for column in layout.unassigned
        if column.holds_numbers and column.heading.words <= whose and _owners(column, names)
    ]
    if len(repeating) == seats:
        return [repeating]
    # Two scores beside four names are for `Layout.fault` to report.
    return [family for family in found if (len(family), seats) == (2, 4)]


def _unheaded(layout: Layout) -> list[Column]:
    """Returns the scores of a sheet with just one number beside each name, and no heading."""
    # A heading that is merged over two columns leaves the second without one.
    found = [
        c
        for c in layout.unassigned
        if c.holds_numbers and (c.heading.names_a_score or not c.heading.text)
    ]
    if (
        len(found) != _seats(layout)
        or found[-1].heading.text
        or found[0].place < layout.names[0].place
    ):
        return []
    return found if found[0].heading.text or not tells_who_won(layout) else []


def _counts_against(column: Column) -> bool:
    return column.heading.says(Word.LOST) or column.heading.is_marked(Word.OPPONENT)


def _marks(column: Column) -> frozenset[str]:
    return column.heading.marks or frozenset(filter(None, [column.heading.side]))


def _owners(score: Column, names: list[Column]) -> list[Column]:
    """Returns the players' columns whose heading the score's repeats, in full or by its initial."""
    if in_full := [name for name in names if _marks(score) & _marks(name)]:
        return in_full
    initial = bare(score.heading.name)
    return [name for name in names if len(initial) == 1 and bare(name.heading.text)[:1] == initial]


def _in_seat_order(figures: list[Column], names: list[Column]) -> list[Column]:
    """Orders the score columns by player, matching "Home score" to "Home".

    Falls back to left to right, with "Hands lost" after "Hands won".
    """
    tied = [next((f for f in figures if name in _owners(f, names)), None) for name in names]
    if len(set(filter(None, tied))) == len(figures):
        return list(filter(None, tied))
    if len(figures) != 2:
        return figures
    return sorted(figures, key=lambda column: bool(_marks(column) & _SECOND_PLAYERS_MARKS))


def _alike(numbers: list[Column], seats: int) -> list[Column]:
    """Picks one numeric column for each player, if some are headed alike or are the only ones."""
    families = [[c for c in family if c.heading.marks] for family in headed_alike(numbers)]
    unknown = [column for column in numbers if not column.heading.is_a_label]
    sets = [unknown, [column for column in unknown if column.place], *families, numbers]
    return sorted(next((each for each in sets if len(each) == seats), []), key=lambda c: c.place)


def _question_beside_a_winner(layout: Layout, table: Table) -> Question | None:
    """Asks about numeric columns that agree with the Winner column, since they may be scores."""
    numbers = [c for c in layout.unassigned if c.holds_numbers and not _is_surely_no_score(c)]
    if len(numbers) < 2:
        return None
    winners = dict(_winners(layout, table))
    for columns in [numbers, *headed_alike(numbers), *map(list, pairwise(numbers))]:
        rows = numbers_by_row(columns) if len(columns) == _seats(layout) else {}
        leaders = [(row.index(max(row)), winners[n]) for n, row in rows.items() if n in winners]
        if most(a == b for a, b in leaders) or most(a == 1 - b for a, b in leaders):
            return questions.about_scores(layout, columns, f"{named(columns)} may be the scores.")
    return None


def _is_surely_no_score(column: Column) -> bool:
    """Returns True for "Table" and "Winner's wins so far", and False for "Game score"."""
    return (
        column.heading.is_a_label
        and not column.heading.says_only(
            Word.GAME,
            Word.HAND,
            Word.ROUND,
            Word.SCORE,
            Word.POINTS,
            Word.WON,
            Word.LOST,
            Word.PLAYER,
        )
    ) or (column.heading.says_only(Word.GAME, Word.HAND, Word.ROUND) and column.heading.is_a_label)


def _winners(layout: Layout, table: Table) -> Iterator[tuple[int, int]]:
    """Yields each row's number and its winner's seat, where it has one."""
    reader = RowReader(layout, table)
    for number in table.rows:
        with suppress(Refusal):
            if isinstance(row := reader.read(number), WrittenRow):
                first_place = row.result(winner_first=False).first_place
                yield from ((number, seat) for seat in first_place if len(first_place) == 1)
