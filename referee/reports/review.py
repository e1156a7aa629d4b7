"""What decided each finished hand. Only this module asks a game to reveal its hidden cards."""

from collections.abc import Iterable, Iterator, Sequence

from referee.base.text import Json, counted
from referee.core.review import Finding
from referee.core.view import CardRows, Revealed
from referee.reports import summary
from referee.reports.blocks import Block, Heading, Numbered
from referee.session.hands import Hand
from referee.session.session import Session


def hands_to_review(session: Session, number: int | None) -> Iterable[Hand]:
    """The finished hand of this number, or with None all of them."""
    return session.counted_hands() if number is None else [session.finished_hand(number)]


def review_page(session: Session, hands: Iterable[Hand], *, step_by_step: bool) -> Iterator[Block]:
    for hand in hands:
        yield from _hand_review(session, hand, step_by_step=step_by_step)
    yield _closing_line(session)


def _hand_review(session: Session, hand: Hand, *, step_by_step: bool) -> Iterator[Block]:
    game = session.game
    findings = game.review(hand.record, hand.settled).findings
    yield Heading(summary.hand_title(session, hand))
    if step_by_step:
        yield from _steps(session, hand, findings)
    elif game.reviews_final_cards:
        view = game.view(hand.record.ending)
        yield view.cards
        yield from view.whole_story
    yield game.judge(hand.record).sentence
    yield from (finding.text for finding in findings)
    if not step_by_step:
        yield from summary.events(session, hand.remarks)
    yield ""


def _steps(session: Session, hand: Hand, findings: Sequence[Finding]) -> Iterator[Block]:
    """Each entry with the table after it. What an entry leaves as it was is not shown again."""
    game, steps = session.game, iter(hand.record.steps)
    last, shown = max(hand.record.entries), Revealed(CardRows())
    labels: dict[int, list[str]] = {}
    for finding in findings:
        for number in finding.entries:
            labels.setdefault(number, []).append(f"<- {finding.label}")
    for number, entry in hand.entries.items():
        if number not in hand.record.entries:
            yield Numbered(number, session.notation.write(entry))
            continue
        step = next(steps)
        told = game.tell(step, spoil=True)
        marks = ["(allow)"] if entry.allow else []
        yield Numbered(number, " ".join([told, *marks, *labels.get(number, ())]))
        revealed = game.reveal(step.after, final=number == last)
        if revealed.cards == shown.cards:
            yield from (sentence for sentence in revealed.story if sentence not in shown.story)
        else:
            yield revealed.cards
            yield from revealed.story
        shown = revealed


def _closing_line(session: Session) -> str:
    finished = counted(session.score.played, session.game.hand_word)
    ending = summary.outcome(session), summary.uncounted(session)
    return " ".join([f"{finished} finished: {summary.score_line(session)}.", *ending])


def review_json(session: Session, hand: Hand) -> Json:
    declare = session.game.judge(hand.record).declare
    judged = declare and {
        "player": session.players[declare.seat],
        "verdict": declare.verdict,
        "chance": declare.chance,
    }
    return {"declare": judged, **session.game.review(hand.record, hand.settled).json}
