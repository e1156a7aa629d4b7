"""Answers questions during play, such as the score or why a round went as it did."""

from collections.abc import Iterator

from referee.base.refusal import Code, Refusal
from referee.base.text import counted
from referee.core.view import Revealed
from referee.reports import summary
from referee.reports.blocks import Block, Heading
from referee.reports.replies.telling import last_ruling
from referee.session.session import Session


def how_things_stand(session: Session) -> Iterator[str]:
    """Yields sentences that give the score and the latest ruling."""
    view = session.view()
    length = session.settings.match_format.describe(session.game.hand_word)
    yield f"Score: {summary.score_line(session)} ({length})."
    if view.tally and session.in_play and view.cards.rows:  # Without cards, the story says it.
        yield summary.tally_line(session, view.tally)
    yield from last_ruling(session)


def why(session: Session, number: int | None) -> Iterator[Block]:
    """Explains a round of the latest game or, in a game without rounds, a finished hand.

    Without a number, it explains the latest ruling. Raises Refusal if there is no such number.
    """
    hand = session.latest_hand() if session.hand_starts else None
    rounds = list(session.game.rounds(hand.record).values()) if hand else []
    if number is None and hand and hand.number and not session.game.view(hand.record.ending).tally:
        rounds = []  # It was not its rounds that settled it.
    if number is None and hand and not rounds and not hand.number:
        yield from last_ruling(session) or session.view().story
    elif number is None and not hand:
        yield "Nothing has been ruled on yet."
    elif not rounds:
        chosen = session.finished_hand(session.score.played if number is None else number)
        view = session.game.view(chosen.record.ending)
        yield Heading(summary.hand_title(session, chosen))
        yield from view.whole_story
        yield view.cards
        yield from filter(None, [session.game.review(chosen.record, chosen.settled).decided.text])
    elif number is None or 1 <= number <= len(rounds):
        yield from _round(number or len(rounds), rounds[(number or len(rounds)) - 1])
    else:
        played = counted(len(rounds), "round")
        raise Refusal(Code.BAD_CALL, f"There is no round {number}: {played} so far.")


def rounds_so_far(session: Session) -> Iterator[Block]:
    """Yields the explanation of each round of the hand in play, if the game has rounds."""
    rounds = session.game.rounds(session.latest_hand().record) if session.in_play else {}
    if rounds:
        yield Heading(summary.hand_title(session, session.latest_hand()))
    for number, round_ in enumerate(rounds.values(), 1):
        yield from _round(number, round_)


def _round(number: int, round_: Revealed) -> tuple[Block, ...]:
    """Returns one round's explanation, with its outcome first so that a small screen shows it."""
    outcome, *how = round_.story
    return Heading(f"Round {number}"), outcome, round_.cards, *how, ""
