"""What decided each finished hand. Only this module asks a game to reveal its hidden cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from referee.base.text import Json, counted
from referee.core.review import Finding, Habit, Review
from referee.core.view import CardRows, Revealed
from referee.reports import summary
from referee.reports.blocks import Block, Heading, Numbered
from referee.session.hands import Hand
from referee.session.session import Session

_MOST_FURTHER_FINDINGS = 2
# About a quarter of a minute, read aloud. No finding is added that would go past it.
_MOST_WORDS = 50


class Reviewer:
    """Reviews a match hand by hand, and keeps count of the mistakes for the closing words."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._mistakes: Counter[tuple[int, Habit]] | None = None
        self._caveat = ""

    def review(self, hand: Hand) -> Review:
        review = self._session.game.review(hand.record, hand.settled)
        if review.mistakes is not None:
            self._mistakes = (self._mistakes or Counter()) + Counter(review.mistakes)
        self._caveat = self._caveat or review.caveat
        return review

    def in_brief(self, hand: Hand) -> list[str]:
        """What decided the hand, and as many further findings as are quickly said."""
        review = self.review(hand)
        said = [review.decided.text]
        further = [finding.text for finding in review.findings if finding.text]
        for text in further[:_MOST_FURTHER_FINDINGS]:
            if len(" ".join([*said, text]).split()) <= _MOST_WORDS:
                said.append(text)
        return list(filter(None, said))

    def closing_words(self, *, with_advice: bool = True) -> list[str]:
        """Each player's most frequent mistake in the hands reviewed, and any caveat."""
        judged = self._mistakes is not None and with_advice
        advice = map(self._advice, range(len(self._session.players))) if judged else ()
        return list(filter(None, [*advice, self._caveat]))

    def _advice(self, seat: int) -> str:
        name = self._session.players[seat]
        for (whose, habit), count in (self._mistakes or Counter()).most_common():
            if whose == seat:
                times = "once" if count == 1 else f"{count} times"
                return (
                    f"{name}'s commonest mistake, {times}: {habit.what}. Instead, {habit.instead}."
                )
        return f"{name} made no mistake that the review could find."


def hands_to_review(session: Session, number: int | None) -> Iterable[Hand]:
    """The finished hand of this number, or with None all of them."""
    return session.counted_hands() if number is None else [session.finished_hand(number)]


def review_page(session: Session, hands: Iterable[Hand], *, step_by_step: bool) -> Iterator[Block]:
    reviewer = Reviewer(session)
    if session.brought_forward and not step_by_step:
        yield from (*summary.events(session, session.opening_remarks()), "")
    for hand in hands:
        yield Heading(summary.hand_title(session, hand))
        if step_by_step:
            yield from _in_full(session, hand, reviewer.review(hand))
        else:
            yield from reviewer.in_brief(hand)
            yield from _final_cards(session, hand)
            yield from summary.events(session, hand.remarks)
        yield ""
    yield _closing_line(session)
    yield from reviewer.closing_words(with_advice=not step_by_step)


def _final_cards(session: Session, hand: Hand) -> Iterator[CardRows]:
    if session.game.reviews_final_cards:
        rows = session.game.view(hand.record.ending).cards.rows
        yield CardRows(tuple(row._replace(parts=()) for row in rows))


def _in_full(session: Session, hand: Hand, review: Review) -> Iterator[Block]:
    findings = review.decided, *review.findings
    yield from filter(None, [review.decided.text])
    if session.game.has_secrets and len(hand.record.entries) > 2:
        yield "Below, a card in (round brackets) lay face-down."
    yield from _steps(session, hand, findings)
    said = (f"{finding.text} {finding.more}".strip() for finding in review.findings)
    yield from filter(None, said)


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
    is_number_known = not session.brought_forward or session.brought_forward.hands
    lead_in = f"{finished} finished" if is_number_known else "Score"
    ending = summary.outcome(session), summary.uncounted(session)
    return " ".join([f"{lead_in}: {summary.score_line(session)}.", *ending])


def review_json(session: Session, hand: Hand) -> Json:
    declare = session.game.judge(hand.record).declare
    judged = declare and {
        "player": session.players[declare.seat],
        "verdict": declare.verdict,
        "chance": declare.chance,
    }
    return {"declare": judged, **session.game.review(hand.record, hand.settled).json}
