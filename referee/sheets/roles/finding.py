"""Gives each column its role, as far as its heading and the cells under it make that certain.

Contents alone cannot tell an ID from a score. Where the evidence falls short, the result is a
question, and never a guess. The answer is passed back in, until no question is left.
"""

import re
from collections import Counter
from contextlib import suppress

from referee.base.refusal import Refusal
from referee.core.players import name_key
from referee.sheets.cells import values
from referee.sheets.cells.text import bare
from referee.sheets.headings import people
from referee.sheets.headings.words import Word
from referee.sheets.roles import questions, score_columns, shapes
from referee.sheets.roles.pad_columns import KnownHeadings, find_pad, pad_candidates
from referee.sheets.roles.player_columns import find_players, holds_fixtures, name_candidates
from referee.sheets.roles.questions import Findings, Question
from referee.sheets.roles.roles import DOUBLES, NO_ROLE, Layout, Role, Roles, kind_of_match
from referee.sheets.roles.shapes import Shape
from referee.sheets.table.columns import Column, named
from referee.sheets.table.table import Table, date_column

_NONE_KNOWN: KnownHeadings = {}


def find_roles(
    table: Table, answers: Roles, known: KnownHeadings = _NONE_KNOWN
) -> Findings | Shape:
    """Returns the certain roles and the next question, or the shape of a sheet that is unreadable.

    Findings without a question may still give no result: `why_no_result` says so.
    """
    if not table.top and shapes.has_games_across(next(iter(table.rows.values()), {})):
        return Shape.GAMES_ACROSS
    answered = Layout(table.columns[: table.width], answers)
    layout = _by_headings(answered)
    if shape := _shape_by_headings(layout):
        return shape
    if _has_players_as_headings(layout):
        layout = layout.with_role(NO_ROLE, layout[Role.PLAYER] + layout[Role.LOSER])
    else:
        layout, question = find_players(layout)
        if question:
            return Findings(layout, question)
    if not layout.names:
        ruled_out = (c for c in layout.unassigned if known.get(name_key(c.heading.text)) == NO_ROLE)
        layout = layout.with_role(NO_ROLE, list(ruled_out))
    if len(layout.names) == 1 and shapes.lists_names_with_scores(layout.names[0]):
        return Shape.SCORES_IN_ONE_CELL
    if _names_the_players(layout):
        layout, question = score_columns.find_scores(layout)
    elif len(pad_candidates(layout) + layout.scores_or_places) > 1 and not layout.names:
        layout, question = _find_pad(layout, known)
    else:
        return _shape_without_players(layout)
    if any(column.place not in answers for column in layout[Role.SCORE]):
        layout, doubt = score_columns.check_scores(layout, table)
        question = question or doubt
    if not question:
        layout, question = score_columns.find_results(layout)
    if not question and layout.names:
        question = (
            score_columns.question_about_one_side(layout, answered)
            or score_columns.question_about_missing_scores(layout, table)
            or _question_about_more_names(layout)
        )
    return Findings(layout, question or _question_about_the_game(layout))


def open_columns(findings: Findings) -> list[Column]:
    """Returns the columns of the question, and all others that a later one may be about."""
    layout, question = findings
    found = set(question.columns if question else ())
    if _names_the_players(layout):
        found.update(_more_names(layout))
    elif layout.scores_or_places or found <= set(pad_candidates(layout)):
        found.update(pad_candidates(layout))
    else:
        found.update(name_candidates(layout))
    has_scores = layout.scores_or_places or any(c.holds_whole_scores for c in layout[Role.RESULT])
    if not has_scores:
        candidates = score_columns.score_candidates(layout)
        found.update(column for column in candidates if not column.heading.is_a_label)
    return sorted(found, key=lambda column: column.place)


def why_no_result(layout: Layout) -> str:
    """Returns why the roles that were found cannot give each row's result, or ""."""
    names = layout.names
    families = Counter((c.heading.words, c.heading.marks - {Word.ONE, Word.TWO}) for c in names)
    if [*families.values()] == [2, 2] or any(c.heading.says(Word.PARTNER) for c in layout.columns):
        return DOUBLES
    if fault := layout.fault():
        return fault
    if not score_columns.tells_who_won(layout):
        return f"The players are in {named(names)}, but no column has the score or the winner."
    return ""


def _names_the_players(layout: Layout) -> bool:
    """Returns whether each row names all its players, as opposed to headings naming them."""
    return len(layout.names) > 1 or any(map(holds_fixtures, layout.names))


def _by_headings(layout: Layout) -> Layout:
    """Returns the layout with the roles that each column's own heading and cells make certain."""
    if dates := date_column(layout.unassigned):
        layout = layout.with_role(Role.DATE, [dates])
    if not layout[Role.GAME]:
        layout = layout.with_role(Role.GAME, list(filter(_tells_the_game, layout.unassigned))[:1])
    found = {c.place: role for c in layout.unassigned if (role := _role_by_heading(c, layout))}
    return Layout(layout.columns, {**layout.roles, **found})


def _is_a_game(cell: str) -> bool:
    with suppress(Refusal):
        return bool(kind_of_match(cell))
    return False


def _is_headed_game(column: Column) -> bool:
    def is_a_title(cell: str) -> bool:
        return not re.search(r"\d", cell) and len(values.fixture_in(cell)[0]) == 1

    return (
        column.heading.says_exactly(Word.GAME)
        and not column.heading.marks
        and column.mostly(is_a_title)
    )


def _tells_the_game(column: Column) -> bool:
    return column.mostly(_is_a_game) or (
        _is_headed_game(column) and any(map(_is_a_game, column.values))
    )


def _role_by_heading(column: Column, layout: Layout) -> Role | None:
    heading = column.heading
    if heading.says_exactly(Word.WON, Word.RESIGNATION):
        return Role.RESIGNATION
    # A number with a leading zero, such as 007, is a name when it stands under Winner.
    holds_numeric_names = heading.side and not heading.words and column.mostly(_has_a_leading_zero)
    if column.holds_numbers and not holds_numeric_names:
        # Under Winner, 1 or 2 names a player. Beside a Loser with numbers too, it is a score.
        is_alone = (
            heading.marks == {Word.WINNER}
            and not heading.words
            and max(column.numbers, default=0) <= 2
        )
        has_twin = is_alone and any(
            c.holds_numbers and c.heading.side is Word.LOSER for c in layout.columns
        )
        return Role.WINNER if is_alone and not has_twin else None
    is_yes_or_no = column.mostly(lambda cell: values.yes_or_no(cell) is not None)
    if heading.names_a_player and not (is_yes_or_no or column.holds_whole_scores):
        is_won_or_lost = column.mostly(
            lambda cell: values.outcome_in(cell) not in (None, values.Outcome.DREW)
        )
        if heading.side and not is_won_or_lost:
            return Role.WINNER if heading.side is Word.WINNER else Role.LOSER
        if not heading.speaks_of_scores and (column.holds_names or not column.cells):
            return Role.PLAYER
    if heading.says(Word.CARDS) and not column.holds_whole_scores:
        return None  # It may list the cards that won.
    is_about_both = (
        column.holds_whole_scores or heading.says(Word.RESULT, Word.WON) or not heading.marks
    )
    return Role.RESULT if heading.names_a_score and is_about_both and not column.is_blank else None


def _has_a_leading_zero(cell: str) -> bool:
    return bool(re.fullmatch(r"0\d+", bare(cell)))


def _shape_by_headings(layout: Layout) -> Shape | None:
    """Returns the shape of a sheet whose first column of names lists each player once."""
    texts = sorted(layout[Role.PLAYER] + name_candidates(layout), key=lambda column: column.place)
    if not texts or len(layout.names) > 1 or layout[Role.WINNER] or holds_fixtures(texts[0]):
        return None
    if any(texts[0].names & column.names for column in texts[1:]):
        return None
    return shapes.shape_by_headings(texts[0], list(layout.columns))


def _has_players_as_headings(layout: Layout) -> bool:
    """Returns whether columns of numbers are headed by people whom the rows name too."""
    pool = set().union(
        *(c.names for r in (Role.PLAYER, Role.WINNER, Role.LOSER) for c in layout[r])
    )
    headed = (
        name_key(c.heading.name) in pool for c in pad_candidates(layout) + layout.scores_or_places
    )
    return sum(headed) > 1


def _find_pad(layout: Layout, known: KnownHeadings) -> Findings:
    """Finds the players among the headings, unless a column of other names casts doubt on that."""
    pad = pad_candidates(layout)
    players = {name_key(column.heading.name) for column in pad}
    rows = max((len(column.cells) for column in pad), default=0)
    is_sure = layout.scores_or_places or any(
        name_key(c.heading.text) in known or people.is_a_person(c.heading.name) for c in pad
    )
    for column in name_candidates(layout) if not is_sure else ():
        is_full = len(column.cells) >= rows
        if is_full and not (column.names & players or column.heading.is_marked(Word.HOST)):
            reason = f"The players may be the headings {named(pad)}, or may be in {column.label}."
            return Findings(layout, questions.about_headings(pad, reason))
    return find_pad(layout, known)


def _shape_without_players(layout: Layout) -> Shape:
    texts = layout[Role.PLAYER] or ([] if layout[Role.WINNER] else name_candidates(layout))
    if any(map(shapes.lists_names_with_scores, layout.columns)):
        return Shape.SCORES_IN_ONE_CELL
    if layout[Role.WINNER] and not layout[Role.PLAYER]:
        return Shape.ONLY_WINNERS
    if texts:
        return shapes.shape_around(texts[0], list(layout.columns))
    return Shape.ONLY_LOSERS if layout[Role.LOSER] else Shape.NO_PLAYERS


def _more_names(layout: Layout) -> list[Column]:
    """Returns further columns that hold players' names, under headings that are not recognised."""
    unknown = [
        c
        for c in name_candidates(layout)
        if not (c.heading.is_a_label or c.heading.is_marked(Word.HOST))
    ]
    if not unknown:
        return []
    pool = {
        name_key(name)
        for column in layout.names
        for cell in column.values
        for name in (cell, *values.fixture_in(cell)[0])
    }
    return [column for column in unknown if column.mostly(lambda cell: name_key(cell) in pool)]


def _question_about_more_names(layout: Layout) -> Question | None:
    for column in _more_names(layout):
        reason = f"{column.label} holds players too, and may say who played or who won."
        return questions.about_names([column], reason)
    return None


def _question_about_the_game(layout: Layout) -> Question | None:
    unknown = () if layout[Role.GAME] else filter(_is_headed_game, layout.unassigned)
    return next(map(questions.about_game, unknown), None)
