"""Exports one match as a web page: the result, the score pad, and details of each hand."""

import math
from collections.abc import Container, Iterable, Iterator
from enum import StrEnum
from itertools import chain, islice, takewhile
from typing import NamedTuple

from referee.core.entry import Entry, MatchVerb
from referee.core.match import Ending
from referee.core.view import CardRow
from referee.reports import summary
from referee.reports.exports import chart
from referee.reports.exports.web_page import render
from referee.reports.review import Reviewer
from referee.session.dates import day_of, in_words
from referee.session.hands import Hand
from referee.session.match_record import record_of
from referee.session.session import Session

_SEAT_CHANGES = (MatchVerb.JOINS, MatchVerb.LEAVES, MatchVerb.SEATS)
_FEWEST_HANDS_IN_A_CHART = 3
# Without a target, the leader's bar is left short of full, since the match is not won yet.
_ROOM_TO_GROW = 1.25
_PLAYERS_ACROSS_A_PAGE, _FEWEST_ROWS_IN_A_COLUMN = 6, 5


class _Placing(NamedTuple):
    """A player's line in the result. `bar` is the length of their bar, as a percentage."""

    rank: int
    seat: int
    name: str
    total: int
    bar: int
    has_won: bool
    has_left: bool


class _Cell(NamedTuple):
    """One player's cell for one hand: their points or rounds in it, if known, and their total."""

    figure: int | None
    total: int
    has_won: bool


class _PadRow(NamedTuple):
    """One hand's cells by seat, with None for somebody who was away, and who came or went next."""

    number: int
    cells: list[_Cell | None]
    events: list[str]


class _Round(NamedTuple):
    """One Crossfire round: its cards as `laid` and as `switched`, if they were typed.

    `twist` says who would have won without the switching, if that is somebody else.
    """

    winner: str | None
    laid: CardRow | None
    switched: CardRow | None
    twist: str


class _Detail(NamedTuple):
    """The section about one hand: its final cards or rounds, its story, and any notes.

    `places` are the headings over each round's cards.
    """

    title: str
    held: list[CardRow]
    places: list[str]
    rounds: list[_Round]
    story: list[str]
    notes: list[str]
    allowed: list[str]


def match_html(
    path: str, session: Session, hands: Iterable[Hand], title: str = ""
) -> Iterator[str]:
    settings, reviewer = session.settings, Reviewer(session)
    details = filter(None, (_detail(session, hand, reviewer) for hand in hands))
    first = next(details, None)
    is_a_race = len(session.players) == 2 and (session.notation.scored or not first)
    has_chart = is_a_race and len(session.results) >= _FEWEST_HANDS_IN_A_CHART
    return render(
        "match.html",
        title=title,
        players=session.players,
        game=session.game.title,
        hand_word=session.game.hand_word,
        about=[
            ", ".join([session.settings.describe(), *settings.chosen_options()]),
            *([in_words(day_of(settings.started))] if settings.started else []),
        ],
        headline=summary.outcome(session) if session.score.over else "The match so far",
        cautions=list(filter(None, _cautions(session))),
        placings=_placings(session),
        unit="point" if session.notation.scored else session.game.hand_word,
        pad=_columns_of_the_pad(session) if session.results else None,
        by_cards=session.notation.scored,
        by_rounds=any(result.rounds_known for result in session.results),
        is_poster=not (first and (first.held or first.places)),
        chart=has_chart and chart.plot(session),
        events=_opening_events(session),
        notes=_remarks(session, session.opening_remarks(), [MatchVerb.NOTE]),
        details=first and chain([first], details),
        closing_words=reviewer.closing_words,
    )


def _cautions(session: Session) -> Iterator[str]:
    if session.fault:
        yield f"The record is sound only before entry {session.fault.entry}, and is shown that far."
    if session.in_play:
        yield f"A {session.game.hand_word} is in play, and is left out."
    yield summary.uncounted(session)


def _placings(session: Session) -> list[_Placing]:
    totals, first = session.score.totals, session.first_place()
    merits = {seat: (seat in first, totals[seat]) for seat in record_of("", session).seats}
    return [
        _Placing(
            rank=1 + sum(other > merits[seat] for other in merits.values()),
            seat=seat,
            name=session.players[seat],
            total=totals[seat],
            bar=round(100 * max(totals[seat], 0) / _full_bar(session)),
            has_won=seat in first,
            has_left=seat in session.absent,
        )
        for seat in sorted(merits, key=merits.__getitem__, reverse=True)
    ]


def _full_bar(session: Session) -> int:
    """Returns the total that a full bar stands for: the winner's, or one not yet reached."""
    best, match_format = max(*session.score.totals, 0), session.settings.match_format
    ending, length = match_format.ending, match_format.length
    if session.first_place():
        return max(best, 1)
    goal = {Ending.TARGET: length, Ending.BEST_OF: length // 2 + 1}.get(ending or Ending.HANDS, 0)
    return goal if goal > best else math.ceil(best * _ROOM_TO_GROW) + 1


def _pad(session: Session) -> Iterator[_PadRow]:
    """Yields a row for each hand that counts."""
    match_format, row = session.settings.match_format, None
    for hand in session.hands():
        if hand.number:
            yield from [row] if row else []
            result, figures = hand.settled, match_format.figures(hand.settled)
            cells = [
                _Cell(figures[seat] if figures else None, total, seat == result.winner)
                if seat not in result.absent
                else None
                for seat, total in enumerate(hand.totals)
            ]
            row = _PadRow(hand.number, cells, events=[])
        # A void hand has no row, so what follows it joins the row before.
        if row:
            row.events.extend(_remarks(session, hand.remarks, _SEAT_CHANGES))
    yield from [row] if row else []


def _columns_of_the_pad(session: Session) -> Iterator[Iterator[_PadRow]]:
    """Splits the pad's rows into even columns. They are lazy, so consume them in order."""
    hands, rows = len(session.results), _pad(session)
    across = max(_PLAYERS_ACROSS_A_PAGE // len(session.players), 1)
    height = max(math.ceil(hands / across), _FEWEST_ROWS_IN_A_COLUMN)
    return (islice(rows, height) for _ in range(0, hands, height))


def _detail(session: Session, hand: Hand, reviewer: Reviewer) -> _Detail | None:
    game, ending = session.game, session.game.view(hand.record.ending)
    places, rounds = _rounds(session, hand)
    held = [] if rounds else [row for row in ending.cards.rows if any(row.cards) or row.parts]
    allowed = [step for step in hand.record.steps if step.entry.allow]
    story = list(ending.whole_story) if held else []
    if hand.number and (review := reviewer.review(hand)).is_news:
        story.append(review.decided.text)
    title = summary.hand_title(session, hand, in_full=False)
    detail = _Detail(
        title=title.partition(":")[0] if held and ending.story else title,
        held=held,
        places=places,
        rounds=rounds,
        story=story,
        notes=_remarks(session, hand.remarks, [MatchVerb.NOTE]),
        allowed=[game.tell(step, spoil=True) for step in allowed],
    )
    return detail if any(detail[1:]) else None


def _rounds(session: Session, hand: Hand) -> tuple[list[str], list[_Round]]:
    game, steps = session.game, {step.number: step for step in hand.record.steps}
    places: list[str] = []
    rounds = []
    for number, shown in game.rounds(hand.record).items():
        result = game.without_cards(steps[number])
        winner = summary.name_of(session, result.seat if result else None)
        laid, switched = shown.cards.rows or (None, None)
        rounds.append(_Round(winner, laid, switched, shown.twist))
        places = [column.name for column in shown.cards.columns] or places
    return places, rounds


def _remarks(
    session: Session, entries: Iterable[Entry[StrEnum]], verbs: Container[StrEnum]
) -> list[str]:
    """Returns a sentence for each of the entries that has one of these verbs."""
    return [summary.remark(session, entry) for entry in entries if entry.verb in verbs]


def _opening_events(session: Session) -> list[str]:
    """Returns the seat changes before the first hand that counts, and any score brought forward."""
    void_hands = takewhile(lambda hand: not hand.number, session.hands())
    entries = chain(session.opening_remarks(), *(hand.remarks for hand in void_hands))
    # Without a pad, the score brought forward is the result, which is shown already.
    verbs = (*_SEAT_CHANGES, MatchVerb.SCORE) if session.results else _SEAT_CHANGES
    return _remarks(session, entries, verbs)
