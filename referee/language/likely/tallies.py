"""Guesses at lines with a number for each player: the score so far, or a game's pile counts."""

import re

from referee.core.clues import Clue, Clues, Cue
from referee.core.entry import Entry, MatchVerb
from referee.core.match import added, point_for
from referee.language import units
from referee.language.meanings import Meaning, Offer
from referee.language.offers import entering, offered
from referee.session import replay
from referee.session.corrections.edits import Correction, HandResult, Missed
from referee.session.session import Session


def one_each(session: Session, clues: Clues) -> Meaning | None:
    """Reads one number per player: as the score after a win, as piles, or as an opening score."""
    numbers = clues.of(Cue.NUMBER)
    table = _table_meant(session, clues) if numbers else session
    seats = table.seats
    numbers *= len(seats) if clues.text.lower().endswith((" all", " each")) else 1
    hands = None
    if len(numbers) > len(seats) and (count := _count_of_hands(clues)):
        hands, numbers = count.number, [clue for clue in numbers if clue != count]
    if len(numbers) != len(seats) or not session.game.grammar.units or _count_else(clues, numbers):
        return None
    said = by_seat(table, clues, numbers)
    if seats != session.seats:
        return _piles(session, clues, said, seats)
    score = Entry(MatchVerb.SCORE, scores=said, after=hands)
    if session.hand_starts or session.brought_forward:
        return _one_more_win(session, clues, said) or _piles(session, clues, said, seats)
    is_of_the_match = hands or re.search(rf"(?i)so far|{session.game.hand_word}s", clues.text)
    piles = None if is_of_the_match else _piles(session, clues, said, seats)
    if isinstance(piles, Offer):
        line = session.notation.write_explicitly(score)
        return piles._replace(remark=f"For {session.game.hand_word}s won so far, type `{line}`.")
    return piles if clues.has(Cue.PILES) else entering(session, score)


def _table_meant(session: Session, clues: Clues) -> Session:
    """Returns the match as it stood before the earlier game that the line is about, if any."""
    if not session.game.grammar.players_come_and_go:
        return session
    whole = session.game.grammar.hand_unit
    number = units.missed(session, clues, whole) or units.looked_back_to(session, clues, whole)
    if not (number and session.opening_score.played < number <= session.score.played):
        return session
    return replay.before_entry(session, min(session.finished_hand(number).entries))


def _one_more_win(session: Session, clues: Clues, said: tuple[int, ...]) -> Meaning | None:
    smallest, whole = session.game.grammar.smallest_unit, session.game.grammar.hand_unit
    tally = session.view().tally if session.in_play else None
    unit, standing = (smallest, tally.counts) if tally else (whole, session.score.totals)
    for order in () if clues.has(Cue.PILES) else (said,) if clues.seats else (said, said[::-1]):
        for seat in session.seats:
            if added(standing, point_for(seat, len(standing))) == order:
                return entering(session, Entry(unit.wins, seat))
    return None


def _piles(
    session: Session, clues: Clues, said: tuple[int, ...], seats: tuple[int, ...]
) -> Meaning | None:
    if not (verb := session.game.grammar.counts):
        return None
    piles = Entry(verb, scores=tuple(said[seat] for seat in seats), seats=seats)
    whole = session.game.grammar.hand_unit
    if number := units.missed(session, clues, whole):
        return offered(session, Correction(Missed(number, piles)))
    if number := units.looked_back_to(session, clues, whole):
        return offered(session, Correction(HandResult(number, piles)))
    return entering(session, piles)


def _count_else(clues: Clues, numbers: list[Clue]) -> bool:
    """Returns whether the numbers may count something else, as in "Ann had 2 pints"."""
    if len(clues.of(Cue.NAME)) >= len(numbers) > len(clues.seats):
        return True
    if len(clues.seats) < 2:
        return clues.has(Cue.UNKNOWN) and not clues.has(Cue.PILES)
    is_strange = any(c.tells(Cue.UNKNOWN) for number in numbers for c in clues.after(number)[:1])
    return is_strange or len({bool(clues.in_clause(n.clause).seats) for n in numbers}) > 1


def _count_of_hands(clues: Clues) -> Clue | None:
    """Returns the clue for the 3 in "after 3 hands", or None."""
    numbers = clues.of(Cue.NUMBER)
    return next((n for n in numbers if re.search(r"(?i)\bafter $", clues.text[: n.start])), None)


def has_names_between(clues: Clues, numbers: list[Clue]) -> bool:
    """Returns True for "Ann 12, Bob 4", and False for "Ann beat Bob 12 to 4".

    In the first, each number has its own name.
    """
    starts = [name.start for name in clues.of(Cue.NAME)]
    first, last = numbers[0].start, numbers[-1].start
    return any(first < start < last for start in starts) or (
        any(start < first for start in starts) and any(start > last for start in starts)
    )


def by_seat(session: Session, clues: Clues, numbers: list[Clue]) -> tuple[int, ...]:
    """Returns the numbers in seat order, giving each to the name beside it.

    In "3-2 to Ann", the higher is Ann's.
    """
    seats, figures = session.seats, [clue.number for clue in numbers]
    if clues.seats and len(seats) == 2 and not has_names_between(clues, numbers):
        figures.sort(reverse=(clues.seats[0] == seats[0]))
    else:
        figures = [share[0].number for share in clues.shared_out(numbers, seats)]
    owned = dict(zip(seats, figures, strict=True))
    return tuple(owned.get(seat, 0) for seat in range(len(session.players)))
