"""Finds the columns that name the players, where the headings do not name just two."""

import re
from collections import Counter
from collections.abc import Sequence

from referee.core.players import name_key
from referee.sheets.cells import values
from referee.sheets.headings.words import Word
from referee.sheets.roles.questions import Findings, Question, about_names
from referee.sheets.roles.roles import Layout, Role
from referee.sheets.table.columns import Column, headed_alike, most, named

# So many scores that all have the greater number first suggest that the names go by who won.
_FEWEST_SCORES_IN_ONE_ORDER = 3


def find_players(layout: Layout) -> Findings:
    """Returns the layout with its columns of players' names, or a question about them.

    If it still has fewer than two, the players are the headings or the sheet cannot be read.
    """
    players = layout[Role.PLAYER]
    if not any(column.heading.is_marked(Word.GUEST) for column in players):
        layout = layout.without(c for c in players if c.heading.is_marked(Word.HOST))
        players = layout[Role.PLAYER]
    if len(layout.names) > 1:
        return Findings(layout)
    texts = name_candidates(layout)
    fixtures = [c for c in players + layout.unassigned + layout[Role.RESULT] if holds_fixtures(c)]
    if len(fixtures) == 1:
        return Findings(layout.without(players).with_role(Role.PLAYER, fixtures))
    if not players and (twins := _twins(texts)):
        return Findings(layout.with_role(Role.PLAYER, twins))
    if len(opponents := _opponents(players + texts)) == 2:
        if _winner_may_come_first(layout) and not players:
            reason = f"{named(opponents)} may be the winner and the loser, in either order."
            return Findings(layout, about_names(opponents, reason))
        return Findings(layout.without(players).with_role(Role.PLAYER, opponents))
    if len(texts) == 2 and not (players or any(column.heading.text for column in texts)):
        return Findings(layout.with_role(Role.PLAYER, texts))
    return _beside_one_side(layout, texts) or Findings(
        layout, _question(layout, opponents or texts)
    )


def name_candidates(layout: Layout) -> list[Column]:
    """Returns the columns without a role that may hold players' names."""
    return [c for c in layout.unassigned if c.heading.may_head_names and c.holds_names]


def holds_fixtures(column: Column) -> bool:
    """Returns whether each cell names all the players of a match, as "Ann v Bob" does."""
    is_headed = re.fullmatch(
        r"(?i)players|names|who.*|match.*|game|fixture|pairing", column.heading.text
    )
    if is_headed and column.mostly(lambda cell: len(values.fixture_in(cell)[0]) > 1):
        return column.mostly(values.is_words)
    return not column.heading.is_a_label and column.mostly(values.is_surely_a_fixture)


def _twins(texts: list[Column]) -> list[Column]:
    """Returns the one set of columns with near-identical headings, such as "Spieler 1" and "2".

    Returns none if there are several such sets.
    """
    families = headed_alike(column for column in texts if column.heading.marks)
    twins = [family for family in families if len(family) > 1]
    return twins[0] if len(twins) == 1 else []


def _opponents(columns: list[Column]) -> list[Column]:
    """Returns the columns that share names with another, though not within a row.

    That leaves out a column of venues, and one that repeats a player to say who won or dealt.
    """
    pool = Counter(name for column in columns for name in column.names)
    sharing = [c for c in columns if any(pool[name] > 1 for name in c.names)]
    in_row = Counter((n, name_key(cell)) for c in sharing for n, cell in c.cells.items())
    own = (c for c in sharing if not all(in_row[n, name_key(x)] > 1 for n, x in c.cells.items()))
    found = sorted(own, key=lambda column: column.place)
    return [] if len(found) == 2 and most(_same_in_row(*found)) else found


def _same_in_row(one: Column, other: Column) -> list[bool]:
    return [
        name_key(one.cells[n]) == name_key(other.cells[n]) for n in one.cells if n in other.cells
    ]


def _winner_may_come_first(layout: Layout) -> bool:
    """Returns whether the only result is a score such as 5-3 that always has the larger first."""
    columns = [c for c in layout.unassigned + layout[Role.RESULT] if c.holds_whole_scores]
    scores = [s for column in columns for s in map(values.totals_in, column.cells.values()) if s]
    never_rise = len(scores) >= _FEWEST_SCORES_IN_ONE_ORDER and all(s[0] >= s[-1] for s in scores)
    return never_rise and not layout[Role.WINNER]


def _beside_one_side(layout: Layout, texts: list[Column]) -> Findings | None:
    """Handles headings such as Winner and Opponent, in which the opponent must be the loser."""
    sides, players = layout[Role.WINNER] + layout[Role.LOSER], layout[Role.PLAYER]
    if len(sides) != 1 or (len(players + texts) != 1 and len(players) != 1):
        return None
    other = (players + texts)[0]
    if any(_same_in_row(sides[0], other)) or not other.cells:
        return None
    if players:
        return Findings(
            layout.with_role(Role.LOSER if layout[Role.WINNER] else Role.WINNER, players)
        )
    if any(name_key(n) in sides[0].names for c in other.values for n in values.fixture_in(c)[0]):
        return Findings(layout, about_names([other], f"{other.label} may be the other player."))
    return None


def _question(layout: Layout, texts: Sequence[Column]) -> Question | None:
    """Asks about columns of text that may be the players, if a result could go with them."""
    players, others = layout[Role.PLAYER], layout.unassigned + layout[Role.RESULT]
    if len(players) == 1:
        if players[0].heading.is_marked(Word.OPPONENT):
            texts = [column for column in texts if column.place < players[0].place]
        elif not any(column.holds_whole_scores for column in others):
            texts = [column for column in texts if column.names & players[0].names]
    texts = [column for column in texts if column not in players]
    unknown = [column for column in others if not column.heading.is_a_label]
    has_result = (
        layout[Role.WINNER]
        or (len(players) + len(texts) > 2 and _opponents([*players, *texts]))
        or sum(column.holds_numbers for column in unknown) > 1
        or any(c.holds_whole_scores or c.mostly(values.outcome_in) for c in unknown)
    )
    if len(players) + len(texts) < 2 or not has_result:
        return None
    asked = texts if len(texts) == 2 and not players else texts[:1]
    return about_names(asked, "No heading says which columns hold the players.")
