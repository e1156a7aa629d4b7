"""What decided each finished hand. Only this module asks a game to reveal its hidden cards."""

from collections.abc import Iterable, Iterator, Sequence

from referee.base.refusal import Code, Refusal
from referee.base.text import Json, counted
from referee.core.review import Finding
from referee.core.view import CardRows, Revealed
from referee.reports import summary
from referee.reports.blocks import Block, Heading, Numbered
from referee.reports.telling import last_ruling
from referee.session.hands import Hand
from referee.session.session import Session


def hands_to_review(session: Session, number: int | None) -> Iterable[Hand]:
    """The finished hand of this number, or with None all of them."""
    return session.counted_hands() if number is None else [session.finished_hand(number)]


def review_page(session: Session, hands: Iterable[Hand], *, step_by_step: bool) -> Iterator[Block]:
    for hand in hands:
        yield from _hand_review(session, hand, step_by_step=step_by_step)
    yield _closing_line(session)


def why(session: Session, number: int | None) -> Iterator[Block]:
    """Explains one round of the latest hand or, where hands have no rounds, one finished hand.

    With no number it is the latest ruling.
    """
    hand = session.latest_hand() if session.hand_starts else None
    rounds = list(session.game.rounds(hand.record).values()) if hand else []
    if number is None and hand and not rounds and not hand.number:
        yield from last_ruling(session) or session.view().story
    elif number is None and not hand:
        yield "Nothing has been ruled on yet."
    elif not rounds:
        chosen = session.finished_hand(session.score.played if number is None else number)
        yield from _hand_review(session, chosen, step_by_step=False)
    elif number is None or 1 <= number <= len(rounds):
        yield from _round(number or len(rounds), rounds[(number or len(rounds)) - 1])
    else:
        played = counted(len(rounds), "round")
        raise Refusal(Code.BAD_CALL, f"There is no round {number}: {played} so far.")


def rounds_so_far(session: Session) -> Iterator[Block]:
    """The rounds of the hand in play, in a game that has them."""
    rounds = session.game.rounds(session.latest_hand().record) if session.in_play else {}
    if rounds:
        yield Heading(summary.hand_title(session, session.latest_hand()))
    for number, round_ in enumerate(rounds.values(), 1):
        yield from _round(number, round_)


def _round(number: int, round_: Revealed) -> tuple[Block, ...]:
    return Heading(f"Round {number}"), round_.cards, *round_.story, ""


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
