"""What the whole record of a hand proves about face-down cards: the wins that were missed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.cards.card import Card
from referee.core.game import Step
from referee.games.standoff.entries import DISCARD_SEEN, MOVES
from referee.games.standoff.rules import fits_record
from referee.games.standoff.scoring import Scorer
from referee.games.standoff.state import Declared, InPlay


class MissedWin(NamedTuple):
    """The player held five matching cards, all seen, just after entry `number`."""

    seat: int
    number: int
    played_on: bool


def find(scorer: Scorer, steps: Sequence[Step], winner: int | None) -> Iterator[MissedWin]:
    """Each player's first missed win. What came before a `sync` proves nothing."""
    syncs = [place for place, step in enumerate(steps) if step.entry.verb == "sync"]
    steps = steps[syncs[-1] :] if syncs else steps
    ending = steps[-1].after
    for seat in (0, 1):
        if _is_contradicted(ending, seat):
            continue
        misses = [
            miss for miss in _proven_hands(scorer, steps, seat) if miss.played_on or seat != winner
        ]
        yield from misses[-1:]


def _is_contradicted(ending: object, seat: int) -> bool:
    if not (isinstance(ending, Declared) and ending.table and ending.cards_of(seat)):
        return False
    return not fits_record(ending.table, seat, ending.cards_of(seat))


def _proven_hands(scorer: Scorer, steps: Sequence[Step], seat: int) -> Iterator[MissedWin]:
    """Walks backwards, since a card that comes up later has lain there since it went down."""
    ending = steps[-1].after
    to_come_up: set[Card] = set()
    if isinstance(ending, Declared) and ending.table:
        to_come_up = set(ending.cards_of(seat)).difference(ending.table.face_up[seat])
    played_on = False
    for step in reversed(steps):
        entry, table = step.entry, step.after
        if not isinstance(table, InPlay):
            continue
        to_come_up &= table.seen
        if _must_match(scorer, table, seat, to_come_up):
            yield MissedWin(seat, step.number, played_on)
        if entry.seat == seat and entry.verb in MOVES:
            played_on = True
            if entry.verb == "flip":
                to_come_up.discard(entry.cards[0])
            if entry.verb in ("flip", DISCARD_SEEN):
                to_come_up.add(entry.cards[-1])


def _must_match(scorer: Scorer, table: InPlay, seat: int, known: set[Card]) -> bool:
    face_up = table.face_up[seat]
    memory = table.holds(seat, tuple(known)) if scorer.shared_groups(face_up) else None
    return memory is not None and all(
        all(hidden) and scorer.shared_groups([*face_up, *filter(None, hidden)])
        for hidden in memory.possibilities()
    )
