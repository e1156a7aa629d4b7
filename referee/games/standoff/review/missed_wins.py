"""Finds missed wins: moments when a player had seen five matching cards, but did not declare."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from referee.cards.card import Card, Cards
from referee.core.record import Record
from referee.games.standoff.entries import Verb, is_move
from referee.games.standoff.face_down import FaceDown
from referee.games.standoff.scoring import Scorer
from referee.games.standoff.state import Declared, InPlay, State


class HeldFive(NamedTuple):
    """A moment, just after entry `number`, when a player held five matching cards, all seen.

    `cards` are those of the five that are known for certain. `played_on` is whether the player made
    another move afterwards.
    """

    seat: int
    number: int
    played_on: bool
    cards: Cards


def find(scorer: Scorer, record: Record[State, Verb], winner: int | None) -> Iterator[HeldFive]:
    """Yields each player's first missed win. Being second to declare does not count as one."""
    for seat in (0, 1):
        fives = fives_held(scorer, record, seat)
        misses = (five for five in fives if five.played_on or seat != winner)
        first = min(misses, key=lambda miss: miss.number, default=None)
        if first and not came_second(scorer, record, first):
            yield first


def came_second(scorer: Scorer, record: Record[State, Verb], five: HeldFive) -> bool:
    """Returns whether the opponent also had five, and declared before anybody moved again."""
    ending, other = record.ending, 1 - five.seat
    later = (entry for number, entry in record.entries.items() if number > five.number)
    return (
        isinstance(ending, Declared)
        and ending.declarer == other
        and not any(is_move(entry.verb) for entry in later)
        and any(theirs.number >= five.number for theirs in fives_held(scorer, record, other))
    )


def fives_held(scorer: Scorer, record: Record[State, Verb], seat: int) -> Iterator[HeldFive]:
    """Yields each moment at which the player had seen five matching cards, the latest first.

    It works backwards, because a card that is turned up later must have been face-down all along.
    """
    ending = record.ending
    if isinstance(ending, Declared) and ending.contradicts_record(seat):
        return
    to_come_up: set[Card] = set()
    if isinstance(ending, Declared) and ending.table:
        to_come_up = set(ending.cards_of(seat)).difference(ending.table.face_up[seat])
    played_on = False
    for number, entry, table in reversed(record.steps):
        if not isinstance(table, InPlay):
            continue
        to_come_up &= table.seen
        if cards := _proven_five(
            scorer, table.face_up[seat], table.face_down[seat], frozenset(to_come_up)
        ):
            yield HeldFive(seat, number, played_on, cards)
        if entry.verb is Verb.SYNC:
            return  # What came before it proves nothing.
        if entry.seat == seat and is_move(entry.verb):
            played_on = True
            if entry.verb is Verb.FLIP:
                to_come_up.discard(entry.cards[0])
            if entry.verb in (Verb.FLIP, Verb.DISCARD_SEEN):
                to_come_up.add(entry.cards[-1])


@lru_cache(maxsize=64)
def _proven_five(
    scorer: Scorer, face_up: Cards, face_down: FaceDown, known: frozenset[Card]
) -> Cards:
    """Returns the hand's known cards if all five are sure to match, and otherwise ().

    `known` are cards that later entries prove to have been face-down.
    """
    narrowed = face_down.holding(known) if scorer.shared_groups(face_up) else None
    if narrowed is None or not _must_match(scorer, face_up, narrowed):
        return ()
    return (*face_up, *sorted({*known, *filter(None, narrowed.certain_cards())}, key=str))


def _must_match(scorer: Scorer, face_up: Cards, face_down: FaceDown) -> bool:
    if face_down.last is None or any(None in pool for pool in face_down.pools):
        return False
    open_groups = frozenset(scorer.shared_groups([*face_up, face_down.last]))
    # At most two groups are open, so a pool holds at most four sorts of card, however large it is.
    sorts = [
        frozenset(open_groups.intersection(scorer.groups(card)) for card in pool if card)
        for pool in face_down.pools
    ]
    distinct = [sort for sort in set(sorts) for _ in range(min(2, sorts.count(sort)))]
    return all(
        one & other
        for first, second in combinations(distinct, 2)
        for one in first
        for other in second
    )
