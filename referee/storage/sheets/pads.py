"""A sheet that is kept like a pad, with a column of scores for each player."""

from referee.storage.sheets.cells import is_number, may_be_a_name, says_total, totals_in
from referee.storage.sheets.columns import MOST_COMPARED, Column, has_a_fixed_length, most
from referee.storage.sheets.headings import PLAYER_WORDS, SCORE_WORDS

_MOST_ON_A_PAD = 200


def columns_of_a_pad(columns: list[Column]) -> list[Column]:
    """The columns of small numbers that are each headed by a player, or none."""
    pad = [c for c in columns if _is_headed_by_a_name(c) and _holds_small_numbers(c)]
    pad = [_without_crosses(c) for c in pad if not _is_a_running_total(c, pad)]
    rows = sorted({row for column in pad[:MOST_COMPARED] for row in column.sample})
    gaps = {(row, column.heading.text) for column in pad for row in rows if not column[row]}
    # In a cross-table, each row is named for the one player who has no score in it.
    if any(most(cell in gaps for cell in column.sample.items()) for column in columns):
        return []
    gappy = [column for column in pad if not all(column[row] for row in rows)]
    if most(sum(bool(column[row]) for column in gappy) > 1 for row in rows):
        return gappy  # A column with no gap then numbers the table, or the like.
    pad = [c for c in pad if not (c.counts_up(by_at_most=1) or _adds_up(c, pad, rows))]
    names = {column.heading.text for column in pad}
    is_about_others = any(
        len(column.cells) >= len(rows)
        and column.mostly(lambda c: may_be_a_name(c) and c not in names)
        for column in columns
    )
    are_running_totals = all(column.counts_up() for column in pad)
    is_a_pad = not are_running_totals and (not is_about_others or has_a_fixed_length(pad))
    return pad if len(pad) > 1 and is_a_pad else []


def _without_crosses(column: Column) -> Column:
    """The column without the x of somebody who sat out."""
    cells = {row: cell for row, cell in column.cells.items() if cell.lower() not in ("x", "n/a")}
    return Column(column.place, column.heading, cells, column.label)


def _is_a_running_total(column: Column, pad: list[Column]) -> bool:
    is_of_another = any(other.heading.words < column.heading.words for other in pad)
    return is_of_another and column.counts_up()


def _is_headed_by_a_name(column: Column) -> bool:
    text, words, _ = column.heading
    is_a_label = words & {*PLAYER_WORDS, *SCORE_WORDS, "date", "game"} or column.heading.side
    return bool(words) and may_be_a_name(text) and not (is_a_label or says_total(text))


def _holds_small_numbers(column: Column) -> bool:
    return column.mostly(
        lambda cell: (
            cell.lower() == "x" or (is_number(cell) and totals_in(cell)[0] <= _MOST_ON_A_PAD)
        )
    )


def _adds_up(column: Column, pad: list[Column], rows: list[int]) -> bool:
    def is_the_sum(row: int) -> bool:
        return 2 * sum(totals_in(column[row])) == sum(sum(totals_in(each[row])) for each in pad)

    return len(pad) > 2 and all(map(is_the_sum, rows))


def named_by_heading(score: Column) -> Column:
    """The column of names that a pad's column stands for."""
    name = score.heading.text
    return Column(score.place, score.heading, dict.fromkeys(score.cells, name), score.label)
