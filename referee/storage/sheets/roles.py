"""Gives each column its role on evidence: a heading, confirmed by the cells under it.

Contents alone cannot tell an ID from a score. So where the evidence falls short, the sheet is
refused, and the best guess is only printed.
"""

import re
from collections import Counter, defaultdict
from contextlib import suppress

from referee.base.refusal import Refusal, bad_file
from referee.core.players import name_key
from referee.storage.sheets import cells, figures
from referee.storage.sheets.dates import looks_like_a_date
from referee.storage.sheets.layout import DOUBLES, NO_PLAYERS, Layout, Role, kind_of_match
from referee.storage.sheets.table import Column, Table, named


def find_layout(table: Table) -> Layout:
    layout, columns = Layout(), _without_side_table(table.columns)

    def unused() -> list[Column]:
        used = layout.places()
        return [column for column in columns if column.place not in used]

    try:
        layout[Role.DATE] = _dates(columns)
        layout[Role.GAME] = [column for column in unused() if _tells_the_game(column)][:1]
        for column in unused():
            if role := _role_by_heading(column):
                layout[role].append(column)
        _complete_players(layout, unused())
        figures.add_figures(layout, unused(), table.title)
        _add_unheaded_results(layout, unused())
        layout.check_is_whole()
        _check_nothing_is_left_over(layout, unused())
    except Refusal as refusal:
        raise not_certain(refusal.message, _best_guess(layout, unused())) from None
    return layout


def not_certain(cause: str, guess: Layout) -> Refusal:
    return bad_file(
        f"{cause} Nothing is counted. To say what each column holds, check and edit this: "
        f"--columns {guess.spelled()}"
    )


def _without_side_table(columns: list[Column]) -> list[Column]:
    """The columns up to an empty one, if another table of names stands beyond it."""
    gap = next((c.place for c in columns[2:] if not (c.sample or c.heading.text)), len(columns))
    left, right = columns[:gap], columns[gap + 1 :]
    aside = [c for c in right[:2] if _holds_names(c) and not (c.heading.marks or c.heading.side)]
    is_apart = aside and not right[0].heading.names_a_score
    return left if is_apart and sum(map(_holds_names, left)) > 1 else columns


def _holds_names(column: Column) -> bool:
    return column.mostly(lambda cell: cells.may_be_a_name(cell) or cells.is_placeholder(cell))


def _dates(columns: list[Column]) -> list[Column]:
    """The column of dates. A day that was chosen comes before a form's timestamp."""

    def merit(column: Column) -> tuple[bool, ...]:
        has_times = column.mostly(lambda cell: re.search(r"\d:\d\d", cell))
        return bool(column.sample), column.heading.says_only("date played on"), not has_times

    headed = [c for c in columns if c.heading.words == {"date"}]
    filled = [c for c in columns if c.mostly(looks_like_a_date) and not c.heading.names_a_score]
    return sorted(headed + filled, key=merit, reverse=True)[:1]


def _tells_the_game(column: Column) -> bool:
    def is_a_game(cell: str) -> bool:
        with suppress(Refusal):
            return bool(kind_of_match(cell))
        return False

    def is_a_title(cell: str) -> bool:
        return not re.search(r"\d", cell) and len(cells.fixture_in(cell)[0]) == 1

    is_headed = column.heading.words == {"game"} and not column.heading.marks
    return column.mostly(is_a_title) if is_headed else column.mostly(is_a_game)


def _role_by_heading(column: Column) -> Role | None:
    heading = column.heading
    if heading.words == {"won", "resignation"}:
        return Role.RESIGNATION
    if column.mostly(cells.is_number):
        return Role.WINNER if heading.marks == {"winner"} and not heading.words else None
    is_yes_or_no = column.mostly(lambda cell: cells.yes_or_no(cell) is not None)
    if heading.names_a_player and not (is_yes_or_no or column.mostly(cells.is_whole_score)):
        is_verdicts = column.mostly(
            lambda cell: cells.verdict_in(cell) not in (None, cells.Verdict.DREW)
        )
        if heading.side and not is_verdicts:
            return Role(heading.side)
        if not heading.speaks_of_scores and (_holds_names(column) or not column.sample):
            return Role.PLAYER
    is_a_pair = column.mostly(cells.is_whole_score)
    if heading.names_a_score and (
        is_a_pair or heading.words & {"result", "won"} or not heading.marks
    ):
        return None if column.is_blank else Role.RESULT
    return None


def _complete_players(layout: Layout, unused: list[Column]) -> None:
    """Settles the players, where the headings named none, or too many."""
    players = layout[Role.PLAYER]
    marks = {mark for column in players for mark in column.heading.marks}
    if "guest" not in marks:
        players[:] = [column for column in players if "host" not in column.heading.marks]
    if len(layout.names()) > 1:
        return
    texts = [c for c in unused if _holds_names(c) and c.heading.may_head_names]
    fixtures = [c for c in players + unused + layout[Role.RESULT] if _holds_fixtures(c)]
    families: dict[frozenset[str], list[Column]] = defaultdict(list)
    for column in texts:
        families[column.heading.words] += [column] if column.heading.marks else []
    twins = [family for family in families.values() if len(family) > 1]
    if len(fixtures) == 1:
        players[:] = fixtures
        layout[Role.RESULT] = [c for c in layout[Role.RESULT] if c not in fixtures]
    elif len(twins) == 1 and not players:
        players += twins[0]
    elif len(opponents := _sharing_names(sorted(players + texts))) == 2:
        players[:] = opponents
    elif len(texts) > 1 and not any(column.heading.text for column in texts):
        players += texts
    elif players:
        raise bad_file(f"{NO_PLAYERS} A sheet has a row for each match.")


def _holds_fixtures(column: Column) -> bool:
    is_headed = re.fullmatch(r"(?i)players|names|who.*|match|game|fixture", column.heading.text)
    if is_headed and column.mostly(lambda cell: len(cells.fixture_in(cell)[0]) > 1):
        return not column.mostly(cells.totals_in)
    return not column.heading.is_a_label and column.mostly(cells.is_surely_a_fixture)


def _names_in(column: Column) -> set[str]:
    return set(map(name_key, column.sample.values()))


def _sharing_names(columns: list[Column]) -> list[Column]:
    """The columns that have a name in common with another, unlike a column of venues."""
    pool = Counter(name for column in columns for name in _names_in(column))
    return [c for c in columns if any(pool[name] > 1 for name in _names_in(c))]


def _add_unheaded_results(layout: Layout, unused: list[Column]) -> None:
    """Adds the columns of W and L, or of cells like 5-3, whose headings say nothing else."""
    unknown = [column for column in unused if not column.heading.is_a_label]
    results = layout[Role.RESULT]
    results += [c for c in unknown if c.mostly(cells.verdict_in) and len(_names_in(c)) > 1]
    results.sort()
    if not (layout[Role.SCORE] or any(column.mostly(cells.is_whole_score) for column in results)):
        results += [
            c for c in unknown if c.mostly(cells.is_whole_score) and not c.heading.speaks_of_scores
        ]
    if len(pairs := [column for column in results if column.mostly(cells.is_whole_score)]) > 1:
        raise bad_file(f"The score may be in any of {named(pairs)}.")
    verdicts = [column for column in results if column not in pairs]
    if len(verdicts) == 1 and verdicts[0].heading.marks & figures.SECOND_PLAYERS_MARKS - {"loser"}:
        raise bad_file(f"{verdicts[0].label} may be about either player.")


def _check_nothing_is_left_over(layout: Layout, unused: list[Column]) -> None:
    """Refuses a sheet with no result, or with an unused column that may hold players or winners."""
    names = layout.names()
    families = Counter((c.heading.words, c.heading.marks - set("12")) for c in names)
    if [*families.values()] == [2, 2] or any("partner" in c.heading.words for c in unused):
        raise bad_file(DOUBLES)
    is_told = any(
        layout[role] for role in (Role.SCORE, Role.PLACE, Role.RESULT, Role.WINNER, Role.LOSER)
    )
    if not (is_told or (len(names) == 1 and names[0].mostly(lambda c: cells.fixture_in(c)[1]))):
        raise bad_file(f"{named(names)} hold the players, but no heading says score or winner.")
    pool = set().union(*map(_names_in, names))
    for column in unused:
        is_known = column.heading.is_a_label or "host" in column.heading.marks
        if not is_known and column.mostly(lambda cell: name_key(cell) in pool):
            raise bad_file(f"{column.label} holds players too, and may say who played or who won.")


def _best_guess(layout: Layout, unused: list[Column]) -> Layout:
    """The layout, with the likeliest of the other columns for what it lacks."""
    unknown = sorted(unused, key=lambda column: column.heading.is_a_label)
    texts = [column for column in unknown if _holds_names(column)]
    pairs = [column for column in unknown if column.mostly(cells.is_whole_score)]
    numbers = [column for column in unknown if column.mostly(cells.is_number)]
    # A number at the far left is likely to count the rows.
    numbers.sort(key=lambda column: column.place == 0)
    if not (layout[Role.SCORE] or layout[Role.PLACE] or layout[Role.PLAYER][1:]):
        lacking = max(2 - len(layout.names()), 0)
        layout[Role.PLAYER] += texts[:lacking]
        del texts[:lacking]
    if not any(layout[role] for role in (Role.SCORE, Role.PLACE, Role.RESULT, Role.WINNER)):
        if pairs:
            layout[Role.RESULT] = pairs[-1:]
        elif len(numbers) >= (seats := max(len(layout.names()), 2)):
            lowest_wins = numbers[0].heading.words & {"place", "rank", "lost", "penalty"}
            layout[Role.PLACE if lowest_wins else Role.SCORE] = numbers[:seats]
        else:
            layout[Role.WINNER if texts else Role.RESULT] = (texts or numbers)[:1]
    return layout
