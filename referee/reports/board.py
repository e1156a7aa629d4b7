"""Builds the Board, the summary of a match that `status` and the live table draw."""

from collections import deque

from referee.core.match import Points, Result
from referee.core.view import Tally, View
from referee.reports import summary
from referee.reports.blocks import Board, Pad, PadRow, PlayerTotal, Scoreline
from referee.session.session import Session

_MOST_ROWS = 60


def board_of(session: Session) -> Board:
    settings, view = session.settings, session.view()
    title = [settings.describe(), *settings.chosen_options()]
    if session.in_play:
        title.append(f"{session.game.hand_word} {session.score.played + 1}")
    return Board(
        title=tuple(title),
        scores=_scorelines(session, view.tally),
        in_play=session.in_play,
        cards=view.cards,
        pads=_pads(session, view.tally),
        story=view.story,
        footnotes=footnotes(session, view),
        what_next=what_next(session, view),
        hints=view.hints,
    )


def _scorelines(session: Session, tally: Tally | None) -> tuple[Scoreline, ...]:
    """Returns the match's score, preceded by the rounds won if a hand of rounds is in play."""
    totals = _as_they_sit(session, session.score.totals)
    has_rounds = session.game.grammar.has_rounds
    match = Scoreline(f"{session.game.hand_word.capitalize()}s" if has_rounds else "", totals)
    if not (tally and session.in_play):
        return (match,)
    return Scoreline(f"{tally.unit.capitalize()}s", _as_they_sit(session, tally.counts)), match


def _as_they_sit(session: Session, figures: tuple[int, ...]) -> tuple[PlayerTotal, ...]:
    return tuple(
        PlayerTotal(session.players[seat], figures[seat], seat in session.absent)
        for seat in session.seating.order
    )


def footnotes(session: Session, view: View) -> tuple[str, ...]:
    """Returns the view's footnotes, plus the verdict on the hand if it has just ended."""
    if view.story and not session.in_play and (hand := session.latest_hand()).number:
        return (*view.footnotes, *filter(None, [session.game.judge(hand.record).sentence]))
    return view.footnotes


def with_lesson(notes: tuple[str, ...], lesson: str) -> tuple[str, ...]:
    """Returns the story of what decided the hand, followed by the notes that it does not repeat."""
    return (lesson, *(note for note in notes if note not in lesson)) if lesson else notes


def what_next(session: Session, view: View) -> tuple[str, ...]:
    waiting = summary.uncounted(session) if session.score.over else view.waiting
    sentences = summary.outcome(session), waiting
    return tuple(filter(None, sentences))


def _pads(session: Session, tally: Tally | None) -> tuple[Pad, ...]:
    """Returns the score pads of the match and of the hand's rounds, the more relevant first."""
    pads = [_tally_pad(session, tally)] if tally else []
    if rows := _latest_rows(session):
        seats = session.seating.order
        names = tuple(session.players[seat] for seat in seats)
        match_pad = Pad(session.game.hand_word.capitalize(), seats, names, rows)
        pads.insert(len(pads) if session.in_play else 0, match_pad)
    return tuple(pads)


def _latest_rows(session: Session) -> list[PadRow]:
    """Returns the last rows of the match's pad, of which a score brought forward is the first."""
    seats, opening = session.seating.order, session.opening_score
    by_cards = session.settings.match_format.points is Points.CARDS

    def cell(result: Result, seat: int, total: int) -> str:
        if seat in result.absent:
            return ""
        if result.by_piles and result.rounds_won:
            return f"({result.rounds_won[seat]}) {total}"
        return f"({result.points[seat]:+}) {total:>2}" if by_cards else str(total)

    rows = []
    if brought := session.brought_forward:
        played = opening.played
        hands = "start" if brought.hands is None else f"1-{played}" if played > 1 else "1"
        rows.append(PadRow(hands, tuple(str(opening.totals[seat]) for seat in seats), None))
    settled = (
        (number, totals, result)
        for number, totals, result in session.running_scores()
        if isinstance(result, Result)
    )
    for number, totals, result in deque(settled, maxlen=_MOST_ROWS):
        cells = tuple(cell(result, seat, totals[seat]) for seat in seats)
        rows.append(PadRow(str(number), cells, result.winner))
    return rows[-_MOST_ROWS:]


def _tally_pad(session: Session, tally: Tally) -> Pad:
    seats = session.seats
    rows = [
        PadRow(
            str(number), tuple(str(tally.winners[:number].count(seat)) for seat in seats), winner
        )
        for number, winner in enumerate(tally.winners, 1)
    ]
    return Pad(tally.unit.capitalize(), seats, session.present, rows)
