"""Judging a declare: certain, a gamble at exact odds, or a slip."""

from collections.abc import Sequence
from itertools import combinations
from math import comb

from referee.base.text import counted, listed
from referee.cards.card import Card, Cards
from referee.core.record import Record
from referee.core.review import Declare, Judgement, Verdict
from referee.games.standoff.entries import Verb
from referee.games.standoff.rules import Rules
from referee.games.standoff.scoring import HAND_SIZE, Scorer
from referee.games.standoff.state import Declared, State


def judge(rules: Rules, record: Record[State, Verb]) -> Judgement:
    state = record.ending
    if not isinstance(state, Declared):
        return Judgement()
    seat, table, scorer = state.declarer, state.table, rules.scorer
    opening = f"{rules.players[seat]}'s declare"

    def judged(verdict: Verdict, chance: float, how: str) -> Judgement:
        return Judgement(f"{opening} was {how}.", Declare(seat, state.right, verdict, chance))

    if table is None or lost_track(record) or state.contradicts_record(seat):
        return Judgement(declare=Declare(seat, state.right))

    seen = [card for card in state.cards if card in table.seen]
    if not scorer.shared_groups(seen):
        slip = _describe_slip(scorer, table.face_up[seat], seen)
        return judged(Verdict.SLIP, 0.0, f"a slip: {slip}")
    if len(seen) == HAND_SIZE:
        return judged(Verdict.CERTAIN, 1.0, "certain: all five cards had been seen")
    ways, total = odds(scorer, seen, table.seen)
    unseen, chance = HAND_SIZE - len(seen), percent(ways / total)
    chance = f"{ways:,} in {total:,} ({chance})" if unseen == 1 else f"with a chance of {chance}"
    return judged(
        Verdict.GAMBLE,
        ways / total,
        f"a gamble on {counted(unseen, 'unseen card')}, {chance}, and it "
        + ("came off" if state.right else "failed"),
    )


def lost_track(record: Record[State, Verb]) -> bool:
    return any(entry.verb is Verb.SYNC for entry in record.entries.values())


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


def percent(chance: float) -> str:
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _describe_slip(scorer: Scorer, face_up: Cards, seen: list[Card]) -> str:
    groups = sorted(scorer.shared_groups(face_up))
    if not groups:
        return f"the face-up {listed(card.label for card in face_up)} did not match"
    forgotten = min(
        ([card for card in seen if group not in scorer.groups(card)] for group in groups), key=len
    )
    cards = listed(f"the {card.label}" for card in forgotten)
    return f"it forgot {cards}, which had been seen and turned down"
