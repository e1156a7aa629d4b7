"""Guesses at moves and results: who won a hand or round, and with what scores."""

import re
from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.core.clues import Clues, Cue
from referee.core.entry import Entry, MatchVerb, Unit
from referee.core.match import Result, point_for, sole_leader
from referee.language import units
from referee.language.fixes import with_one_score
from referee.language.likely.tallies import by_seat, has_names_between
from referee.language.likely.winners import Winner, winner_in
from referee.language.meanings import Meaning
from referee.language.offers import entering, offered
from referee.session.corrections.edits import Correction, HandResult, Missed, Replacing, RoundResult
from referee.session.session import Session

_OF_A_MATCH_TOO = r"(?i)\b(?:abandon|scrap)"


def result(session: Session, clues: Clues) -> Meaning | None:
    if not session.game.grammar.units:
        return None
    winner, unit = winner_in(session, clues), _unit(session, clues)
    is_about_scores = session.notation.scored and clues.numbers
    if len(clues.numbers) == 1 and (pile := _pile_mended(session, clues)):
        return offered(session, Correction(pile))
    if not (winner or is_about_scores or clues.has(Cue.REVERSED)):
        return None
    gap = units.missed(session, clues, unit)
    if gap and (entry := _entry(session, clues, unit, winner)):
        of_a_round = Missed(units.places_in(session, clues)[0], entry, gap)
        missed = Missed(gap, entry) if units.is_whole(session, unit) else of_a_round
        return offered(session, Correction(missed))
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


def _unit(session: Session, clues: Clues) -> Unit:
    """Returns whether the line is about a round or a whole hand, as that Unit."""
    unit, whole = units.unit_meant(session, clues), session.game.grammar.hand_unit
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
    has_names = has_names_between(clues, numbers)
    if not (winner or has_names) and clues.has(Cue.UNKNOWN):
        return None
    scores = by_seat(session, clues, numbers)
    if winner and not has_names and not clues.has(Cue.LOST):
        # The winner has the first, if a hand can end so.
        said = tuple(clue.number for clue in numbers)[:: -1 if winner.seat else 1]
        wins = (Entry(unit.wins, winner.seat, scores=order) for order in (said, said[::-1]))
        scores = next((e.scores for e in wins if not session.game.doubt_about_scores(e)), said)
    elif winner and not has_names:
        scores = tuple(sorted(scores, reverse=winner.seat == 0))
    entry = Entry(unit.wins, winner.seat if winner else scores.index(max(scores)), scores=scores)
    if winner and winner.implied and session.game.doubt_about_scores(entry):
        return entry._replace(seat=scores.index(max(scores)))
    return entry


def _scores_mended(session: Session, clues: Clues, number: int) -> HandResult | None:
    """Reads a correction that reverses a result or changes a score, as in "Bob had 5, not 4".

    Returns None for any other line.
    """
    whole = session.game.grammar.hand_unit
    if len(session.players) != 2 or session.game.grammar.has_rounds:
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


def _pile_mended(session: Session, clues: Clues) -> HandResult | None:
    """Reads a correction of one player's pile count, as in "Bob had 4, not 3", or returns None."""
    is_wrong = units.is_mending(clues) or clues.has(Cue.WAS, Cue.PLACE)
    if not (session.game.grammar.counts and len(clues.seats) == 1 and is_wrong and session.results):
        return None
    number = units.places_in(session, clues)[0] or session.score.played
    if not 0 < number <= session.score.played or clues.has(Cue.WON) or session.in_play:
        return None
    if not session.finished_hand(number).settled.by_piles:
        return None
    return with_one_score(session, number, clues.seats[0], clues.numbers[0])


def _new(session: Session, clues: Clues, unit: Unit, entry: Entry[StrEnum]) -> Meaning | None:
    whole, score = session.game.grammar.hand_unit, session.score
    if clues.has(Cue.MATCH) and not entry.scores:
        one_more = Result(entry.seat, point_for(entry.seat, len(session.players)))
        if not session.settings.match_format.after(score, one_more).over:
            if entry.seat is None or entry.seat != sole_leader(score.totals):
                return None
            return entering(session, Entry(MatchVerb.FINISH))
        entry = entry._replace(verb=whole.wins if entry.seat is not None else entry.verb)
    remark = ""
    if entry.verb not in whole:
        name = None if entry.seat is None else session.players[entry.seat]
        line = f"{name} won the {whole.word}" if name else f"tie {whole.word}"
        remark = f"For the whole {whole.word}, type `{line}`."
    elif entry.scores and not (session.hand_starts or session.brought_forward):
        written = session.notation.write_explicitly(Entry(MatchVerb.SCORE, scores=entry.scores))
        # "The score is" tells the standing, but "Ann scores" does not.
        if any(not (c.tells(Cue.GOT) and clues.before(c)) for c in clues.of(Cue.STANDING)):
            return None
        remark = f"For a score brought forward, type `{written}`."
    return entering(session, entry, remark=remark)


def _nobody_won(session: Session, number: int | None) -> Meaning | None:
    """Handles "nobody won" in a game without draws, by offering to void the hand."""
    word, void = session.game.hand_word, session.game.grammar.void
    remark = f"A {word} that nobody wins is thrown in."
    if number:
        return offered(session, Correction(HandResult(number, None)), remark)
    if session.in_play and void:
        return entering(session, Entry(void), remark=remark)
    return Refusal(
        Code.OUT_OF_ORDER, f"A {word} that nobody wins is not counted. Just play the next one."
    )


def _in_the_score_brought_forward(session: Session, number: int, winner: Winner | None) -> Meaning:
    """Offers to change the winner of a hand that is only part of the opening score.

    That needs a two-player match that counts wins. Otherwise it returns a Refusal.
    """
    totals, word = session.opening_score.totals, session.game.hand_word.capitalize()
    is_clear = len(totals) == 2 and sum(totals) == session.opening_score.played
    if not (winner and winner.seat is not None and is_clear and totals[1 - winner.seat]):
        return session.part_of_the_score_brought_forward(number)
    place = session.place_of_the_score_brought_forward()
    scores = tuple(won + (1 if seat == winner.seat else -1) for seat, won in enumerate(totals))
    text = session.notation.write_explicitly(session.entries[place - 1]._replace(scores=scores))
    remark = f"{word} {number} is part of the score brought forward."
    return offered(session, Correction(Replacing(place, text)), remark)


def play(session: Session, clues: Clues) -> Meaning | None:
    """Reads a move, a deal, a final hand or a Crossfire round from the line's cards.

    Returns None if the game can make nothing of them.
    """
    if not (guess := session.game.guess(session.state, clues)):
        return None
    grammar, entry = session.game.grammar, guess.entries[0]
    is_a_round = grammar.has_rounds and entry.cards
    if is_a_round and (number := units.looked_back_to(session, clues, grammar.smallest_unit)):
        hand, _ = units.places_in(session, clues)
        return offered(session, Correction(RoundResult(number, entry, hand)))
    return entering(session, *guess.entries, remark=guess.remark)


def thrown_in(session: Session, clues: Clues) -> Meaning | None:
    """Reads a line such as "misdeal" as cancelling the hand, or as abandoning the match."""
    if not clues.has(Cue.VOID):
        return None
    is_between_hands = not (session.in_play or clues.has(Cue.UNIT))
    is_given_up = is_between_hands and re.search(_OF_A_MATCH_TOO, clues.text)
    if clues.has(Cue.MATCH) or is_given_up:
        return entering(session, Entry(MatchVerb.ABANDON))
    void = session.game.grammar.void
    return entering(session, Entry(void)) if void else None
