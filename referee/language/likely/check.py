"""Checks that an offer accounts for every name, card and number in the line that was typed."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from referee.cards.card import Card
from referee.core.clues import Clue, Clues, Cue
from referee.core.entry import Entry, MatchVerb
from referee.language import units
from referee.language.likely.the_match import new_names
from referee.language.likely.winners import winner_in
from referee.language.meanings import UNDO, Command, Entries, Offer
from referee.session.corrections import edits
from referee.session.corrections.edits import Correction
from referee.session.session import Session

_THINGS = (Cue.NAME, Cue.CARD, Cue.RANK, Cue.NUMBER, Cue.PLACE)
# A result may be told with the card that won it, and with the one that this beat.
_MOST_CARDS_WITH_A_RESULT = 2
_BEFORE_A_RANK = r"(?i)\b(?:the|an?|his|her) $"


class _Facts(NamedTuple):
    """The seats, cards and numbers that an offer uses, or that are true once it is accepted.

    `winners` are the seats that it gives a win to. `holders` are the seats that hold one of its
    cards, before or after. `places` are numbers of hands and rounds.
    """

    entries: list[Entry[StrEnum]]
    seats: set[int | None]
    winners: set[int | None]
    cards: set[Card]
    numbers: set[int]
    places: set[int]
    holders: set[int | None]


def left_over(session: Session, clues: Clues, offer: Offer) -> list[str]:
    """Returns the names, cards and numbers in the line that the offer would ignore."""
    facts = _facts(session, offer)
    if facts.winners and _tell_how_it_was_won(clues, facts.winners):
        facts.cards.update(clues.cards)

    def is_accounted_for(clue: Clue) -> bool:
        if clue.seat is not None:
            return _name_fits(session, clues, clue, facts)
        if clue.card:
            # In "five hearts, 2h 6h 9h jh kh", the five counts them.
            return clue.card in facts.cards or (clue.rank == "5" and len(clues.cards) > 5)
        if clue.tells(Cue.PLACE):
            return clue.number in facts.places
        if any(card.rank == clue.rank for card in facts.cards):
            return True
        is_a_number = clue.tells(Cue.NUMBER)
        is_a_rank = not is_a_number or re.search(_BEFORE_A_RANK, clues.text[: clue.start])
        is_how_it_was_won = bool(clue.rank and is_a_rank and facts.winners)
        return is_how_it_was_won or (is_a_number and clue.number in facts.numbers)

    left = [clue for clue in clues.of(*_THINGS) if not is_accounted_for(clue)]
    left = left or _false_standing(clues, offer, facts)
    return [str(clue.card or clues.words_of(clue)) for clue in left] or _unseated(
        session, clues, facts
    )


def _unseated(session: Session, clues: Clues, facts: _Facts) -> list[str]:
    """Returns the unknown names in a line about joining or leaving that the offer ignores."""
    if not any(entry.verb in (MatchVerb.JOINS, MatchVerb.LEAVES) for entry in facts.entries):
        return []
    seated = {entry.newcomer for entry in facts.entries}
    names = [name for name in new_names(session, clues) if name not in seated]
    # Unless the line speaks of a seat, only a word that was typed with a capital is a name.
    return names if clues.has(Cue.SEATS, Cue.JOINS) else [n for n in names if n in clues.text]


def _false_standing(clues: Clues, offer: Offer, facts: _Facts) -> list[Clue]:
    """Returns the numbers of a score such as "2-1" if the offered win would not lead to it."""
    after, pair = offer.leads_to, re.search(r"\b(\d+) ?- ?(\d+)\b", clues.text)
    if not (after and pair and facts.winners and len(after.players) == 2) or after.notation.scored:
        return []
    tally, said = after.view().tally, sorted(map(int, pair.groups()))
    is_true = said in (sorted(after.score.totals), sorted(tally.counts if tally else ()))
    return [] if is_true else clues.of(Cue.NUMBER)


def _tell_how_it_was_won(clues: Clues, winners: set[int | None]) -> bool:
    """Returns whether the line's cards only describe the win, and so need not be saved."""
    is_a_move = any(clue.is_a_move for clue in clues)
    holders = {seat for c in clues.of(Cue.CARD) for seat in clues.in_clause(c.clause).seats}
    is_one_suit = len({card.suit for card in clues.cards}) == 1
    is_the_winning_hand = is_one_suit and not (holders and holders.isdisjoint(winners))
    return not is_a_move and (is_the_winning_hand or len(clues.cards) <= _MOST_CARDS_WITH_A_RESULT)


def _name_fits(session: Session, clues: Clues, name: Clue, facts: _Facts) -> bool:
    """Returns whether the offer explains this name: as its player, a loser, or the opponent."""
    own = clues.in_clause(name.clause)
    told = winner_in(session, own) if facts.winners else None
    is_contradicted = told is not None and told.seat not in facts.winners
    is_said_to_win = any(clues.subject_of(verb) is name for verb in clues.of(Cue.WON)[1:])
    if is_said_to_win and facts.winners and name.seat not in facts.winners:
        return False
    if name.seat in facts.seats:
        return not (is_contradicted and own.has(Cue.WON))
    if any(entry.newcomer for entry in facts.entries) and name.is_slip:
        return True  # Grandma is no slip for Grandpa, if she joins.
    is_the_opponent = any(verb.start < name.start for verb in clues.of(Cue.BEAT, Cue.AGAINST))
    if not facts.winners:
        if own.has(Cue.CARD, Cue.RANK):
            return name.seat in facts.holders or (is_the_opponent and bool(facts.cards))
        # As in "..., Tom's go". Beside a move's verb, the name is of whoever made that move.
        return bool(facts.cards) and name.is_possessive and not any(c.is_a_move for c in own)
    if is_the_opponent or (facts.winners == {None} and len(clues.seats) > 1):
        return True
    if is_contradicted and not own.has(Cue.CLAIMED, Cue.CONCEDES):
        return False
    return len(session.seats) == 2 or own.has(Cue.LOST, Cue.CARD, Cue.RANK, Cue.NUMBER, Cue.MEND)


def _facts(session: Session, offer: Offer) -> _Facts:
    meant, after = offer.meant, offer.leads_to or session
    entries = list(_entries_in(session, meant))
    facts = _Facts(
        entries, {entry.seat for entry in entries}, set(), set(), {len(entries)}, set(), set()
    )
    for entry in entries:
        facts.cards.update(entry.cards)
        facts.seats.update(entry.seats)
        facts.numbers.update(entry.scores, [entry.after or 1])
        is_everybodys = entry.scores or (entry.cards and entry.seat is None)
        if is_everybodys or entry.verb is session.game.grammar.void:
            facts.seats.update(session.seats)
        if entry.verb in session.game.grammar.result_verbs:
            facts.winners.add(entry.seat)
    if isinstance(meant, Correction):
        _add_edit(session, meant.edit, facts)
    else:
        for unit in session.game.grammar.units:
            first = units.coming(session, unit)
            facts.places.update(range(first - 1, first + len(entries) + 1))
    if facts.cards:
        rows = (*session.view().cards.rows, *after.view().cards.rows)
        facts.holders.update(row.seat for row in rows if facts.cards.intersection(row.cards))
        facts.cards.update(card for row in rows for card in row.cards if card)
    if meant != UNDO:
        _add_standing(session, after, facts)
    return facts


def _entries_in(
    session: Session, meant: Command | Correction | Entries
) -> Iterator[Entry[StrEnum]]:
    """Yields the entries that the offer would add, substitute or undo."""
    match meant:
        case Entries(entries):
            yield from entries
        case Correction(edits.HandResult(_, result) | edits.RoundResult(_, result)) if result:
            yield result
        case Correction(edits.Missed(_, result)):
            yield result
        case Correction(edits.Replacing(_, text)):
            yield session.notation.read(text)
        case Command() if meant == UNDO:
            last = session.entries[-1:]
            # An entry that may name a hidden card agrees with any.
            is_secret = session.game.has_secrets and session.in_play
            yield from (
                e._replace(cards=session.notation.deck.cards) if is_secret else e for e in last
            )


def _add_edit(session: Session, edit: edits.Edit, facts: _Facts) -> None:
    """Adds a correction's own numbers and cards to the facts, and the values that it replaces."""
    match edit:
        case edits.HandResult(hand, result):
            was = session.finished_hand(hand).settled
            facts.places.add(hand)
            facts.numbers.update(was.points, was.known_rounds or ())
            facts.seats.update([] if result else [was.winner])
        case edits.RoundResult(round_, _, hand):
            facts.places.update([round_, hand or 0])
        case edits.Missed(hand, _, round_):
            number = round_ or hand or 0
            facts.places.update([number - 1, number, hand or 0])
            facts.numbers.add(number)
        case edits.CardChanged(wrong, right, hand, round_):
            facts.places.update([round_ or 0, hand or 0])
            facts.cards.update(session.notation.deck.read([wrong, right]))
            facts.seats.update(session.seats)
        case edits.Extending(lengths):
            new = sum(filter(None, lengths.values()))
            old = session.settings.match_format.length
            facts.numbers.update([new, new - session.score.played, new // 2 + 1, old])
        case edits.Renaming(old_name):
            facts.seats.add(session.players.index(old_name))
        case _:
            facts.places.update(range(len(session.entries) + session.score.played + 1))
            facts.seats.update(session.seats)


def _add_standing(before: Session, after: Session, facts: _Facts) -> None:
    """Adds the resulting score to the facts, to account for lines such as "Bob won, 2-2 now".

    The winner of the match is added too.
    """
    tally = after.view().tally
    facts.numbers.update(after.score.totals, tally.counts if tally else (), [after.score.played])
    facts.seats.update(after.first_place())
    if any(entry.verb in (MatchVerb.JOINS, MatchVerb.LEAVES) for entry in facts.entries):
        facts.numbers.add(len(after.seats))
    if len(after.results) > len(before.results):
        facts.numbers.update(after.results[-1].points)
        facts.seats.add(after.results[-1].winner)
