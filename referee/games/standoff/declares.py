"""Judging a declare: certain, a gamble at exact odds, or a slip."""

from collections.abc import Sequence
from itertools import combinations
from math import comb

from referee.base.text import counted, listed
from referee.cards.card import Card
from referee.core.game import Declare, Step
from referee.games.standoff.rules import Rules, fits_record
from referee.games.standoff.scoring import HAND_SIZE, Scorer
from referee.games.standoff.state import Declared, InPlay


def judge(rules: Rules, state: Declared, steps: Sequence[Step]) -> tuple[Declare, str]:
    """The judgement on a hand's declare, and the sentence that gives it."""
    seat, table, scorer = state.declarer, state.table, rules.scorer
    declare = Declare(seat, state.right)
    opening = f"{rules.players[seat]}'s declare"

    def not_known(reason: str) -> tuple[Declare, str]:
        return declare, f"Whether {opening} was a gamble is not known: {reason}."

    if table is None:
        return not_known("the moves were not entered")
    if any(step.entry.verb == "sync" for step in steps):
        return not_known("track was lost")
    if not fits_record(table, seat, state.cards):
        return not_known("it contradicts the record")

    seen = [card for card in state.cards if card in table.seen]
    if not scorer.shared_groups(seen):
        slip = _describe_slip(scorer, table, seat, seen, steps)
        return declare._replace(verdict="slip", chance=0.0), f"{opening} was a slip: {slip}."
    if len(seen) == HAND_SIZE:
        certain = declare._replace(verdict="certain", chance=1.0)
        return certain, f"{opening} was certain: all five cards had been seen."
    ways, total = odds(scorer, seen, table.seen)
    return declare._replace(verdict="gamble", chance=ways / total), (
        f"{opening} was a gamble on {counted(HAND_SIZE - len(seen), 'unseen card')}, "
        f"{ways:,} in {total:,} ({_percent(ways / total)}), and it "
        f"{'came off' if state.right else 'failed'}."
    )


def odds(scorer: Scorer, held: Sequence[Card], seen: frozenset[Card]) -> tuple[int, int]:
    """How many of the ways to make `held` up to five with unseen cards match, and out of what."""
    unseen = [set(scorer.groups(card)) for card in scorer.deck.cards if card not in seen]
    needed = HAND_SIZE - len(held)
    open_groups = scorer.shared_groups(held)
    # Jokers can keep two colours open. Inclusion-exclusion counts a hand of both colours once.
    ways = sum(
        (1 if size % 2 else -1) * comb(sum(of.issuperset(groups) for of in unseen), needed)
        for size in range(1, len(open_groups) + 1)
        for groups in combinations(open_groups, size)
    )
    return ways, comb(len(unseen), needed)


def _percent(chance: float) -> str:
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _describe_slip(
    scorer: Scorer, table: InPlay, seat: int, seen: list[Card], steps: Sequence[Step]
) -> str:
    face_up = table.face_up[seat]
    groups = sorted(scorer.shared_groups(face_up))
    if not groups:
        return f"the face-up {listed(card.label for card in face_up)} did not match"
    forgotten = min(
        ([card for card in seen if group not in scorer.groups(card)] for group in groups), key=len
    )
    turned_down = {step.entry.cards[0]: step.number for step in steps if step.entry.verb == "flip"}
    places = [f"{card.label} (turned down at entry {turned_down[card]})" for card in forgotten]
    return f"it forgot {listed(places)}"
