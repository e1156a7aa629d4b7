"""Likely results: who won a hand or round and with what scores, whether it is new or mended."""

import re
from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.core.clues import Clue, Clues, Cue
from referee.core.entry import Entry, MatchVerb, Unit
from referee.core.match import Result, added, point_for, sole_leader
from referee.language import units
from referee.language.fixes import with_one_score
from referee.language.likely.winners import Winner, winner_in
from referee.language.meanings import Meaning
from referee.language.offers import entering, offered
from referee.language.sure.results import in_seat_order
from referee.language.sure.spoken import Spoken
from referee.session.edits import Correction, HandResult, Replacing, RoundResult
from referee.session.session import Session


def result(session: Session, clues: Clues) -> Meaning | None:
    if not session.game.grammar.units:
        return None
    winner, unit = winner_in(session, clues), _unit(session, clues)
    is_about_scores = session.notation.scored and clues.numbers
    if not (winner or is_about_scores or clues.has(Cue.REVERSED)):
        return None
    number = units.looked_back_to(session, clues, unit)
    if number and units.is_whole(session, unit) and number <= session.opening_score.played:
        return _in_the_score_brought_forward(session, number, winner)
    is_said = winner and not winner.implied
    if number and not is_said and (mended := _scores_mended(session, clues, number)):
        return offered(session, Correction(mended))
    if not (entry := _entry(session, clues, unit, winner)):
        return _nobody_won(session, number) if winner and winner.seat is None else None
    if number is None:
        return _new(session, clues, unit, entry)
    if units.is_whole(session, unit):
        return offered(session, Correction(HandResult(number, entry)))
    hand, _ = units.places_in(session, clues)
    return offered(session, Correction(RoundResult(number, entry, hand)))


def score_so_far(session: Session, clues: Clues) -> Meaning | None:
    """Totals: those after one more win or, before the first hand, a score to bring forward."""
    numbers, seats = clues.of(Cue.NUMBER), session.seats
    numbers *= len(seats) if clues.text.lower().endswith((" all", " each")) else 1
    hands = None
    if len(numbers) > len(seats) and (count := _count_of_hands(clues)):
        hands, numbers = count.number, [clue for clue in numbers if clue != count]
    if len(numbers) != len(seats) or not session.game.grammar.units or _count_else(clues, numbers):
        return None
    said = _by_seat(session, clues, numbers)
    if not (session.hand_starts or session.brought_forward):
        return offered(session, entering(session, Entry(MatchVerb.SCORE, scores=said, after=hands)))
    whole, totals = session.game.grammar.units[-1], session.score.totals
    for order in (said,) if clues.seats else (said, said[::-1]):
        for seat in seats:
            if added(totals, point_for(seat, len(totals))) == order:
                return offered(session, entering(session, Entry(whole.wins, seat)))
    return None


def _count_else(clues: Clues, numbers: list[Clue]) -> bool:
    """Whether the numbers may count something else, as in "Ann had 2 pints"."""
    if len(clues.seats) < 2:
        return clues.has(Cue.UNKNOWN)
    is_strange = any(c.tells(Cue.UNKNOWN) for number in numbers for c in clues.after(number)[:1])
    return is_strange or len({bool(clues.in_clause(n.clause).seats) for n in numbers}) > 1


def _count_of_hands(clues: Clues) -> Clue | None:
    """The 3 of "after 3 hands"."""
    numbers = clues.of(Cue.NUMBER)
    return next((n for n in numbers if re.search(r"(?i)\bafter $", clues.text[: n.start])), None)


def _unit(session: Session, clues: Clues) -> Unit:
    """What was won. With no round to look back to, it is a game."""
    unit, whole = units.unit_meant(session, clues), session.game.grammar.units[-1]
    if any(clue.unit for clue in clues) or session.in_play:
        return unit
    has_nothing_to_mend = units.is_mending(clues) and not units.finished(session, unit)
    return whole if (has_nothing_to_mend and session.score.played) or clues.has(Cue.MATCH) else unit


def _entry(
    session: Session, clues: Clues, unit: Unit, winner: Winner | None
) -> Entry[StrEnum] | None:
    if winner and winner.seat is None:
        return Entry(unit.tie) if unit.tie else None
    numbers = clues.of(Cue.NUMBER)[: len(session.players)]
    if not session.notation.scored or len(numbers) < len(session.players):
        return winner and Entry(unit.wins, winner.seat)
    has_names = _has_names_between(clues, numbers)
    if not (winner or has_names) and clues.has(Cue.UNKNOWN):
        return None
    scores = _by_seat(session, clues, numbers)
    if winner and not has_names and not clues.has(Cue.LOST):
        said = Spoken(winner.seat, "", scores=tuple(clue.number for clue in numbers))
        scores = in_seat_order(session, said, unit)
    elif winner and not has_names:
        scores = tuple(sorted(scores, reverse=winner.seat == 0))
    entry = Entry(unit.wins, winner.seat if winner else scores.index(max(scores)), scores=scores)
    if winner and winner.implied and session.game.doubt_about_scores(entry):
        return entry._replace(seat=scores.index(max(scores)))
    return entry


def _has_names_between(clues: Clues, numbers: list[Clue]) -> bool:
    """Whether each number has a name of its own, unlike those in "Ann beat Bob 12 to 4"."""
    starts = [name.start for name in clues.of(Cue.NAME)]
    first, last = numbers[0].start, numbers[-1].start
    return any(first < start < last for start in starts) or (
        any(start < first for start in starts) and any(start > last for start in starts)
    )


def _by_seat(session: Session, clues: Clues, numbers: list[Clue]) -> tuple[int, ...]:
    """Each number for the name beside it. In "3-2 to Ann", hers is the higher."""
    seats, figures = session.seats, [clue.number for clue in numbers]
    if clues.seats and len(seats) == 2 and not _has_names_between(clues, numbers):
        figures.sort(reverse=(clues.seats[0] == seats[0]))
    else:
        figures = [share[0].number for share in clues.shared_out(numbers, seats)]
    by_seat = dict(zip(seats, figures, strict=True))
    return tuple(by_seat.get(seat, 0) for seat in range(len(session.players)))


def _scores_mended(session: Session, clues: Clues, number: int) -> HandResult | None:
    """A hand's result turned round, or one of its scores changed, as in "Bob had 5, not 4"."""
    whole = session.game.grammar.units[-1]
    if len(session.players) != 2 or len(session.game.grammar.units) > 1:
        return None
    was = session.finished_hand(number).settled
    if clues.has(Cue.REVERSED) and was.winner is not None and len(clues.numbers) < 2:
        scores = was.points[::-1] if session.notation.scored else ()
        return HandResult(number, Entry(whole.wins, 1 - was.winner, scores=scores))
    wrong = [clue.number for clue in clues.denied if clue.tells(Cue.NUMBER)]
    numbers = clues.numbers
    if len(numbers) == 2 and len(clues.seats) < 2 and not wrong:
        wrong, numbers = numbers[:1], numbers[1:]
    if len(numbers) != 1 or not session.notation.scored:
        return None
    hands = [hand for hand in session.counted_hands() if hand.number][::-1]
    for hand in [session.finished_hand(number)] if clues.has(Cue.PLACE) else hands:
        for seat in clues.seats[:1] or (0, 1):
            if hand.number and (wrong == [hand.settled.points[seat]] if wrong else clues.seats):
                return with_one_score(session, hand.number, seat, numbers[0])
    return None


def _new(session: Session, clues: Clues, unit: Unit, entry: Entry[StrEnum]) -> Meaning | None:
    whole, score = session.game.grammar.units[-1], session.score
    if clues.has(Cue.MATCH) and not entry.scores:
        one_more = Result(entry.seat, point_for(entry.seat, len(session.players)))
        if not session.settings.match_format.after(score, one_more).over:
            if entry.seat is None or entry.seat != sole_leader(score.totals):
                return None
            return offered(session, entering(session, Entry(MatchVerb.FINISH)))
        entry = entry._replace(verb=whole.wins if entry.seat is not None else entry.verb)
    remark = ""
    if entry.verb not in whole:
        name = None if entry.seat is None else session.players[entry.seat]
        line = f"{name} won the {whole.word}" if name else f"tie {whole.word}"
        remark = f"For the whole {whole.word}, type `{line}`."
    elif entry.scores and not (session.hand_starts or session.brought_forward):
        written = session.notation.write(Entry(MatchVerb.SCORE, scores=entry.scores))
        # "The score is" tells the standing, but "Ann scores" does not.
        if any(not (c.tells(Cue.GOT) and clues.before(c)) for c in clues.of(Cue.STANDING)):
            return None
        remark = f"For a score brought forward, type `{written}`."
    return offered(session, entering(session, entry), remark)


def _nobody_won(session: Session, number: int | None) -> Meaning | None:
    """In a game that has no draws, such a hand is thrown in."""
    word, void = session.game.hand_word, session.game.grammar.void
    remark = f"A {word} that nobody wins is thrown in."
    if number:
        return offered(session, Correction(HandResult(number, None)), remark)
    if session.in_play and void:
        return offered(session, entering(session, Entry(void)), remark)
    return Refusal(
        Code.OUT_OF_ORDER, f"A {word} that nobody wins is not counted. Just play the next one."
    )


def _in_the_score_brought_forward(session: Session, number: int, winner: Winner | None) -> Meaning:
    """Moves one win of that score. Only between two who count wins is it clear from where."""
    totals, word = session.opening_score.totals, session.game.hand_word.capitalize()
    is_clear = len(totals) == 2 and sum(totals) == session.opening_score.played
    if not (winner and winner.seat is not None and is_clear and totals[1 - winner.seat]):
        return session.part_of_the_score_brought_forward(number)
    place = session.place_of_the_score_brought_forward()
    scores = tuple(won + (1 if seat == winner.seat else -1) for seat, won in enumerate(totals))
    text = session.notation.write(session.entries[place - 1]._replace(scores=scores))
    remark = f"{word} {number} is part of the score brought forward."
    return offered(session, Correction(Replacing(place, text)), remark)
