"""Classifies a declare as certain, a gamble on unseen cards, or a slip of memory."""

from collections.abc import Sequence
from itertools import combinations
from math import comb

from referee.base.text import listed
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
    name = rules.players[seat]

    def judged(verdict: Verdict, chance: float, how: str) -> Judgement:
        return Judgement(
            f"{name}'s declare was {how}.", Declare(seat, state.right, verdict, chance)
        )

    if table is None or lost_track(record) or state.contradicts_record(seat):
        return Judgement(declare=Declare(seat, state.right))

    seen = [card for card in state.cards if card in table.seen]
    if not scorer.shared_groups(seen):
        slip = _describe_slip(scorer, name, table.face_up[seat], seen)
        return judged(Verdict.SLIP, 0.0, f"a slip: {slip}")
    if len(seen) == HAND_SIZE:
        return judged(Verdict.CERTAIN, 1.0, "certain: all five cards had been seen")
    ways, total = odds(scorer, seen, table.seen)
    unseen = [card for card in state.cards if card not in seen]
    needed = _describe_gamble(scorer, seen, ways, total)
    came = f"the unseen {'card was' if len(unseen) == 1 else 'cards were'} {_the_cards(unseen)}"
    outcome = f"and it came off: {came}" if state.right else f"but {came}"
    return judged(Verdict.GAMBLE, ways / total, f"a gamble on {needed}, {outcome}")


def lost_track(record: Record[State, Verb]) -> bool:
    return any(entry.verb is Verb.SYNC for entry in record.entries.values())


def odds(scorer: Scorer, held: Sequence[Card], seen: frozenset[Card]) -> tuple[int, int]:
    """Returns (winning draws, possible draws) for completing `held` to five with unseen cards."""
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


def a_chance(chance: float) -> str:
    """Returns a phrase such as "a 21% chance" or "a chance of under 1%"."""
    said = percent(chance)
    if not said[0].isdigit():
        return f"a chance of {said}"
    return f"{'an' if said.startswith(('8', '11%', '18%')) else 'a'} {said} chance"


def _describe_gamble(scorer: Scorer, seen: list[Card], ways: int, total: int) -> str:
    """Returns what the declarer needed and its odds, such as "2 more clubs (a 4% chance)"."""
    groups, missing = sorted(scorer.shared_groups(seen)), HAND_SIZE - len(seen)
    if missing == 1:
        fifth = listed(map(scorer.singular, groups), "or")
        return f"a fifth {fifth} ({ways:,} in {total:,}, or {percent(ways / total)})"
    return f"{missing} more {listed(map(scorer.plural, groups), 'or')} ({a_chance(ways / total)})"


def _describe_slip(scorer: Scorer, name: str, face_up: Cards, seen: list[Card]) -> str:
    """Returns why the declare could not be right, from cards that the declarer had seen."""
    groups = sorted(scorer.shared_groups(face_up))
    if not groups:
        return f"the face-up {listed(card.label for card in face_up)} did not match"
    forgotten = min(
        ([card for card in seen if group not in scorer.groups(card)] for group in groups), key=len
    )
    them = "them" if forgotten[1:] else "it"
    return f"{name} had turned {_the_cards(forgotten)} face-down, and forgot about {them}"


def _the_cards(cards: list[Card]) -> str:
    return listed(f"the {card.label}" for card in cards)
