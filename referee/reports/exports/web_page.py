"""The scoresheet as one web page that needs no network and no script.

The template is handed only what it shows, so it cannot reach the hand in play.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee.base.text import printable
from referee.core.view import CardRows
from referee.reports import summary
from referee.reports.board import totals_of
from referee.reports.exports import chart
from referee.reports.review import Reviewer
from referee.session.dates import day_of
from referee.session.hands import Hand
from referee.session.session import Session
from referee.session.settings import spelled


class _HandRow(NamedTuple):
    """One row of the page's table. A void hand has only its title, cards, marks and notes."""

    title: str
    cards: CardRows
    allowed: dict[int, str]
    notes: list[str]
    result: str = ""
    absent: tuple[str, ...] = ()
    story: tuple[str, ...] = ()
    findings: tuple[str, ...] = ()
    totals: tuple[tuple[str, int], ...] = ()


def to_html(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    settings, deck = session.settings, session.notation.deck
    reviewer = Reviewer(session)
    return environment.get_template("scoresheet.html").generate(
        game=session.game.title,
        hand_word=session.game.hand_word,
        described=settings.describe(),
        day=settings.started and day_of(settings.started),
        headline=summary.outcome(session) if session.score.over else "The match so far",
        fault_at=session.fault and session.fault.entry,
        after_end=summary.uncounted(session),
        players=totals_of(session),
        chart=chart.plot(session.opening_score, session.results),
        notes=[summary.remark(session, entry) for entry in session.opening_remarks()],
        has_hands=len(session.hand_starts) > session.in_play,
        hands=(_row(session, hand, reviewer) for hand in hands),
        closing_words=reviewer.closing_words,
        in_play=session.in_play,
        pack=f"{deck.pack.name}, {len(deck.cards)} cards",
        options={name: spelled(value) for name, value in settings.choices.items()},
    )


def _row(session: Session, hand: Hand, reviewer: Reviewer) -> _HandRow:
    game = session.game
    ending = game.view(hand.record.ending)
    allowed = {number: session.notation.write(entry) for number, entry in hand.allowed.items()}
    row = _HandRow(
        "Void", ending.cards, allowed, [summary.remark(session, e) for e in hand.remarks]
    )
    if not hand.number:
        return row
    return row._replace(
        title=f"{game.hand_word.capitalize()} {hand.number}",
        result=summary.result_line(session, hand.settled),
        absent=tuple(session.players[seat] for seat in sorted(hand.settled.absent)),
        findings=tuple(reviewer.in_brief(hand)),
        story=ending.whole_story,
        totals=tuple(zip(session.players, hand.totals, strict=True)),
    )
