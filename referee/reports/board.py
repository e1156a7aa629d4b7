"""The board: a match as it stands, from the game's public view."""

from referee.core.view import View
from referee.reports import summary
from referee.reports.blocks import Board, Score
from referee.reports.pads import pads_of
from referee.session.session import Session


def board_of(session: Session) -> Board:
    settings, view = session.settings, session.view()
    title = [settings.describe(), *settings.chosen_options()]
    if session.in_play:
        title.append(f"{session.game.hand_word} {session.standing.played + 1}")
    return Board(
        title=tuple(title),
        scores=tuple(
            Score(name, session.standing.totals[seat], seat in session.absent)
            for seat, name in enumerate(session.players)
        ),
        in_play=session.in_play,
        tableau=view.tableau,
        pads=pads_of(session, view.tally),
        story=view.story,
        footnotes=footnotes(session, view),
        what_next=what_next(session, view),
        hints=view.hints,
    )


def footnotes(session: Session, view: View) -> tuple[str, ...]:
    """The view's own, and the verdict on a hand just settled."""
    if view.story and not session.in_play and (hand := session.latest_hand()).number:
        return (*view.footnotes, session.game.judge(hand.record).sentence)
    return view.footnotes


def what_next(session: Session, view: View) -> tuple[str, ...]:
    waiting = summary.uncounted(session) if session.standing.over else view.waiting
    sentences = summary.outcome(session), waiting
    return tuple(filter(None, sentences))
