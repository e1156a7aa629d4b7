"""The board: a match as it stands, from the game's public view."""

from referee.core.view import View
from referee.reports import summary
from referee.reports.blocks import Board, Score
from referee.session.session import Session


def board_of(session: Session) -> Board:
    settings, view = session.settings, session.view()
    title = [settings.describe(), *settings.chosen_options()]
    if session.in_play:
        title.append(f"{session.game.hand_word} {session.standing.played + 1}")
    return Board(
        title=tuple(title),
        scores=tuple(map(Score, session.players, session.standing.totals)),
        tableau=view.tableau,
        story=story(session, view),
        what_next=what_next(session, view),
        hints=view.hints,
    )


def story(session: Session, view: View) -> tuple[str, ...]:
    """Why the last hand or round went as it did, and the verdict on a hand just settled."""
    if view.story and not session.in_play and (hand := session.latest_hand()).number:
        return (*view.story, session.game.judge(hand.record).sentence)
    return view.story


def what_next(session: Session, view: View) -> tuple[str, ...]:
    waiting = summary.uncounted(session) if session.standing.over else view.waiting
    sentences = summary.outcome(session), waiting
    return tuple(filter(None, sentences))
