"""Checks a row's result against its notes and its status. A check can reject it, never alter it."""

from referee.base.refusal import Refusal, bad_file
from referee.base.text import quoted
from referee.sheets.cells import called_off
from referee.sheets.cells.values import Outcome
from referee.sheets.rows import notes
from referee.sheets.rows.claims import Sides
from referee.sheets.rows.outcomes import Bad, LeftOut, NoMatch, Result, WrittenRow


def judged(row: WrittenRow, *, winner_first: bool, is_short: bool) -> Result | LeftOut | Bad:
    """Returns the row's result if it counts, and otherwise why it does not.

    `is_short` says that its score falls short of where the sheet's matches usually end.
    """
    try:
        result = row.result(winner_first=winner_first)
        for note in filter(called_off.is_mentioned_in, row.notes):
            if is_short and called_off.starts_so(note):
                return LeftOut(NoMatch.CALLED_OFF)
            raise bad_file(
                f"It has a result, but the note {quoted(note)} may call it off. If it does not "
                'count, write just "void". If it does, reword the note.'
            )
        if row.status and (row.status.is_sure or is_short):
            status = quoted(row.status.text)
            raise bad_file(f'Its status is {status}. If it counts, make that "final".')
        for note in row.notes:
            _check_note(note, row, result, is_short=is_short)
    except Refusal as refusal:
        return Bad(refusal.message)
    return result


def _check_note(note: str, row: WrittenRow, result: Result, *, is_short: bool) -> None:
    """Raises Refusal if a note gives the match to somebody else, or may mean it is unfinished."""
    sides, is_drawn = Sides(row.names, ()), len(result.first_place) > 1
    for outcome, seat in notes.hints_in(note, sides):
        if is_drawn or (outcome is Outcome.WON) != (result.first_place == [seat]):
            raise bad_file(f"Its result and the note {quoted(note)} do not agree.")
    if any(notes.awards_in(note, sides)) or note in row.names:
        return
    names_a_player = sides.mentioned_in(note)
    if is_drawn and names_a_player and notes.speaks_of_deciding(note):
        raise bad_file(f"It is level, but the note {quoted(note)} may give it a winner.")
    if is_short and (names_a_player or notes.speaks_of_stopping(note)):
        raise bad_file(
            f"Its score is short of a whole match, and the note {quoted(note)} may say why. If "
            'it counts as it stands, remove the note. If it does not, write "void".'
        )
