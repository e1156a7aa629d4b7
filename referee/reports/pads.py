"""The latest rows of the match's pad, and of the pad of the hand in play if it has one."""

import operator
from collections.abc import Iterator
from itertools import islice

from referee.core.match import Points
from referee.core.view import Tally
from referee.reports.blocks import Pad, PadRow
from referee.session.session import Session

_MOST_ROWS = 60


def pads_of(session: Session, tally: Tally | None) -> tuple[Pad, ...]:
    """What is more recent comes first, and so has the first claim on a small screen."""
    pads = [_tally_pad(session, tally)] if tally else []
    if rows := list(islice(_rows_backwards(session), _MOST_ROWS)):
        seats = tuple(range(len(session.players)))
        match_pad = Pad(session.game.hand_word.capitalize(), seats, session.players, rows[::-1])
        pads.insert(len(pads) if session.in_play else 0, match_pad)
    return tuple(pads)


def _rows_backwards(session: Session) -> Iterator[PadRow]:
    number, totals = session.standing.played, session.standing.totals
    by_cards = session.settings.format.points is Points.CARDS
    for start in reversed(session.hand_starts):
        if (result := start.result) and start.counts:
            cells = (
                ""
                if seat in result.absent
                else f"({points:+}) {total:>2}"
                if by_cards
                else str(total)
                for seat, (points, total) in enumerate(zip(result.points, totals, strict=True))
            )
            yield PadRow(number, tuple(cells), result.winner)
            number, totals = number - 1, tuple(map(operator.sub, totals, result.points))


def _tally_pad(session: Session, tally: Tally) -> Pad:
    seats = tuple(seat for seat in range(len(session.players)) if seat not in session.absent)
    rows = [
        PadRow(number, tuple(str(tally.winners[:number].count(seat)) for seat in seats), winner)
        for number, winner in enumerate(tally.winners, 1)
    ]
    return Pad(tally.unit.capitalize(), seats, session.present, rows)
