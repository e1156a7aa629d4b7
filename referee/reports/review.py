"""Builds the output of `review`. No other module asks a game to reveal its hidden cards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from referee.base.text import Json, counted, listed
from referee.core.review import Finding, Lesson, Review
from referee.core.view import CardRows, Revealed
from referee.reports import summary
from referee.reports.blocks import Block, Heading, Numbered
from referee.session.hands import Hand
from referee.session.session import Session

_MOST_HANDS_LISTED = 6


class Reviewer:
    """Reviews hands one by one, and collects how each was lost for a closing summary."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._hands_lost: dict[Lesson, list[int | None]] = defaultdict(list)
        self._caveat = ""

    def review(self, hand: Hand) -> Review:
        review = self._session.game.review(hand.record, hand.settled)
        if review.lesson:
            self._hands_lost[review.lesson].append(hand.number)
        self._caveat = self._caveat or review.caveat
        return review

    def closing_words(self) -> list[str]:
        """Returns a sentence for each player who lost several hands in the same way."""
        said: dict[int, str] = {}
        by_count = sorted(self._hands_lost.items(), key=lambda lost: -len(lost[1]))
        for (seat, how), hands in by_count:
            word, name = self._session.game.hand_word, self._session.players[seat]
            which = (
                f"{word}s {listed(hands)}"
                if len(hands) <= _MOST_HANDS_LISTED
                else counted(len(hands), word)
            )
            if len(hands) > 1:
                said.setdefault(seat, f"{name} lost {which} {how}.")
        return list(filter(None, [*said.values(), self._caveat]))


def hands_to_review(session: Session, number: int | None) -> Iterable[Hand]:
    """Returns the finished hand with this number, or every finished hand if it is None."""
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
            yield from filter(None, [reviewer.review(hand).decided.text])
            yield from _final_cards(session, hand)
            yield from summary.events(session, hand.remarks)
        yield ""
    yield _closing_line(session)
    yield from reviewer.closing_words()


def _final_cards(session: Session, hand: Hand) -> Iterator[CardRows]:
    if session.game.has_secrets:
        rows = session.game.view(hand.record.ending).cards.rows
        yield CardRows(tuple(row._replace(parts=()) for row in rows))


def _in_full(session: Session, hand: Hand, review: Review) -> Iterator[Block]:
    story, number, label = review.decided
    yield from filter(None, [f"{story} See number {number} below." if number else story])
    if session.game.has_secrets and len(hand.record.entries) > 2:
        yield "Below, a card in (round brackets) lay face-down."
    yield from _steps(session, hand, [Finding("", number, label), *review.findings])
    yield from (finding.text for finding in review.findings if finding.entry is None)


def _steps(session: Session, hand: Hand, findings: Sequence[Finding]) -> Iterator[Block]:
    """Yields each entry of a hand, the table after it if that changed, and any findings on it."""
    game, steps = session.game, iter(hand.record.steps)
    last, shown = max(hand.record.entries), Revealed(CardRows())
    about: dict[int | None, list[Finding]] = defaultdict(list)
    for finding in findings:
        about[finding.entry].append(finding)
    for number, entry in hand.entries.items():
        if number not in hand.record.entries:
            yield Numbered(number, session.notation.write(entry))
            continue
        step = next(steps)
        told = game.tell(step, spoil=True)
        marks = ["(allow)"] if entry.allow else []
        marks += (f"<- {finding.label}" for finding in about[number] if finding.label)
        yield Numbered(number, " ".join([told, *marks]))
        revealed = game.reveal(step.after, final=number == last)
        if revealed.cards == shown.cards:
            yield from (sentence for sentence in revealed.story if sentence not in shown.story)
        else:
            yield revealed.cards
            yield from revealed.story
        yield from (finding.text for finding in about[number] if finding.text)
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
