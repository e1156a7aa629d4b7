"""Decides whether five cards match, and scores them."""

import math
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import Json, listed, quoted
from referee.cards import packs
from referee.cards.card import Card, Cards
from referee.cards.deck import deck_of
from referee.cards.pack import Pack
from referee.core.notation.words import read_different_cards
from referee.core.options import Choices, Option, choose
from referee.core.view import Part


class By(StrEnum):
    """What the five cards of a winning hand must share."""

    SUIT = "suit"
    COLOUR = "colour"


ACE_LOW = Option("ace_low", True, "A-2-3-4-5 is not a straight.", label="aces high only")
UNDECLARED_BONUS = Option(
    "undeclared_bonus", True, "Only a declared hand gets bonuses.", label="bonuses only if declared"
)
BY = Option("by", By.SUIT.value, "What five cards must share.", tuple(map(str, By)), "by {}")
JOKERS = Option("jokers", False, "Play with the jokers; needs --by colour.", label="jokers")

OPTIONS = (ACE_LOW, UNDECLARED_BONUS, BY, JOKERS)


HAND_SIZE = 5
FIVE_BONUS = 5
STRAIGHT_BONUS = 10
WRONG_DECLARE = -7


class HandValue(NamedTuple):
    """What five cards are worth, part by part. `remarks` are clauses that explain the parts."""

    parts: tuple[Part, ...]
    remarks: tuple[str, ...]

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)


class Reach(NamedTuple):
    """The range of possible scores for a right declare, a wrong one, and an undeclared hand."""

    right: range
    wrong: range
    undeclared: range

    @property
    def bounds(self) -> tuple[int, int]:
        return min(span[0] for span in self if span), max(span[-1] for span in self if span)

    def allows(self, winner: int, loser: int) -> bool:
        """Returns whether a real hand could end with these scores for its winner and loser."""
        by_right_declare = winner in self.right and loser in self.undeclared
        return by_right_declare or (loser in self.wrong and winner in self.undeclared)


def _span(scores: list[int]) -> range:
    return range(min(scores), max(scores) + 1) if scores else range(0)


class Scorer:
    """Matches and scores cards under one match's options.

    A *group* is what the five cards must share: a suit, or a colour when playing by colour. Only a
    joker is in two groups.
    """

    def __init__(self, pack: Pack, choices: Choices) -> None:
        self.by = By(BY.chosen_in(choices))
        self._ace_low = ACE_LOW.chosen_in(choices)
        self._undeclared_bonus = UNDECLARED_BONUS.chosen_in(choices)
        jokers = JOKERS.chosen_in(choices)
        if jokers:
            _check_jokers(pack, self.by)
        self.deck = deck_of(pack, jokers=jokers)
        ranks = pack.ranks
        self._low_straight = ("A", *ranks[:4]) if ranks[0] == "2" and "A" in ranks[4:] else ()

    def groups(self, card: Card) -> tuple[str, ...]:
        return (card.suit.name,) if card.suit and self.by is By.SUIT else card.colours

    def shared_groups(self, cards: Iterable[Card]) -> set[str]:
        first, *others = map(self.groups, cards)
        return set(first).intersection(*others)

    def sorts_outside(self, seen: frozenset[Card]) -> list[tuple[Card, int]]:
        """Counts the unseen cards of each suit or colour, as (sample card, count) pairs.

        Jokers are counted by their pair of colours.
        """
        return [(card, len(alike - seen)) for card, alike in self._sorts]

    @cached_property
    def _sorts(self) -> list[tuple[Card, frozenset[Card]]]:
        sorts: dict[tuple[str, ...], list[Card]] = {}
        for card in self.deck.cards:
            sorts.setdefault(self.groups(card), []).append(card)
        return [(alike[0], frozenset(alike)) for alike in sorts.values()]

    def singular(self, group: str) -> str:
        """Returns the word for one card of a suit or colour, such as "heart" or "red card"."""
        plural = self.plural(group)
        return plural[:-1] if plural.endswith("s") and not plural.endswith("ss") else plural

    def plural(self, group: str) -> str:
        return group if self.by is By.SUIT else f"{group} cards"

    def score(self, cards: Cards, *, declared: bool) -> HandValue:
        parts, remarks, members = self._dominant_group(cards)
        if len(members) < HAND_SIZE:
            if declared:
                parts.append(Part("wrong declare", WRONG_DECLARE))
        elif declared or self._undeclared_bonus:
            self._add_bonuses(cards, parts, remarks)
            if not declared:
                remarks.append("the bonus counts without a declare")
        else:
            remarks.append("the bonus does not count: in this match it needs a declare")
        return HandValue(tuple(parts), tuple(remarks))

    @cached_property
    def reach(self) -> Reach:
        members: dict[str, list[Card]] = {}
        for card in sorted(self.deck.cards, key=lambda card: card.value):
            for group in self.groups(card):
                members.setdefault(group, []).append(card)
        fewest = math.ceil(HAND_SIZE / len(members))
        short_of_five = [0] if fewest == 1 else []
        fives: list[int] = []
        for cards in members.values():
            for size in range(max(fewest, 2), min(len(cards), HAND_SIZE) + 1):
                values = fives if size == HAND_SIZE else short_of_five
                values += (sum(c.value for c in end) for end in (cards[:size], cards[-size:]))
        right = [value + FIVE_BONUS for value in fives]
        right += (points for cards in members.values() for points in self._straights(cards))
        return Reach(
            _span(right),
            _span([value + WRONG_DECLARE for value in short_of_five]),
            _span(short_of_five + (right if self._undeclared_bonus else fives)),
        )

    def _straights(self, cards: list[Card]) -> list[int]:
        """Returns the score of each five-card straight that these cards of one suit can make."""
        ranks, by_rank = self.deck.pack.ranks, {card.rank: card for card in cards}
        runs = [self._low_straight, *(ranks[low : low + HAND_SIZE] for low in range(len(ranks)))]
        hands = (tuple(by_rank[rank] for rank in run if rank in by_rank) for run in runs)
        return [self.score(hand, declared=True).points for hand in hands if len(hand) == HAND_SIZE]

    def _dominant_group(self, cards: Cards) -> tuple[list[Part], list[str], list[Card]]:
        by = self.by
        held: dict[str, list[Card]] = {}
        for card in cards:
            for group in self.groups(card):
                held.setdefault(group, []).append(card)
        worth = {group: sum(card.value for card in members) for group, members in held.items()}
        group = max(held, key=lambda group: (len(held[group]), worth[group]))
        members = held[group]
        if len(members) == 1:
            return [Part(f"no dominant {by}", 0)], [f"no two cards share a {by}"], []

        remarks = []
        as_long = [other for other in held if len(held[other]) == len(members)]
        if worth_less := [self.plural(other) for other in as_long if worth[other] < worth[group]]:
            remarks.append(
                f"the {self.plural(group)} count, as they are worth more than the "
                f"{listed(worth_less, 'or')}"
            )
        if jokers := [card for card in members if card.suit is None]:
            remarks.append(f"{listed(jokers)} counted for {group}, worth 0")
        values = "+".join(str(card.value) for card in members)
        return [Part(f"{group} {values}", worth[group])], remarks, members

    def _add_bonuses(self, cards: Cards, parts: list[Part], remarks: list[str]) -> None:
        parts.append(Part(f"five of a {self.by}", FIVE_BONUS))
        if any(card.suit is None for card in cards):
            return
        heights = sorted(card.height for card in cards)
        if heights == list(range(heights[0], heights[0] + HAND_SIZE)):
            parts.append(Part("straight", STRAIGHT_BONUS))
        elif {card.rank for card in cards} == set(self._low_straight):
            run = "-".join(self._low_straight)
            if self._ace_low:
                parts.append(Part("straight", STRAIGHT_BONUS))
                remarks.append(f"{run} is a straight: the ace may be low")
            else:
                remarks.append(f"{run} is no straight: in this match aces are high only")


def _check_jokers(pack: Pack, by: By) -> None:
    if by is not By.COLOUR:
        raise Refusal(
            Code.BAD_CALL,
            "Jokers have colours but no suit, so they need play by colour (--by colour).",
        )
    if not pack.jokers:
        raise Refusal(Code.BAD_CALL, f"The pack {quoted(pack.name)} has no jokers.")


def score_hand(
    typed: str, pack: Pack | None, given: Mapping[str, object], *, declared: bool
) -> tuple[Cards, HandValue]:
    scorer = Scorer(pack or packs.standard(), choose(OPTIONS, given, "Stand Off"))
    cards = read_different_cards(scorer.deck, typed, [HAND_SIZE], "A hand is five cards")
    return cards, scorer.score(cards, declared=declared)


def score_json(score: HandValue) -> Json:
    return {"points": score.points, "parts": [part._asdict() for part in score.parts]}
