"""Describes the better move of a turning point, and what it would have achieved."""

from collections.abc import Callable
from enum import Enum, auto

from referee.games.standoff.declares import a_chance, percent
from referee.games.standoff.face_down import Hidden
from referee.games.standoff.review.lookahead import Action
from referee.games.standoff.review.reasons import draws_a_card
from referee.games.standoff.review.situation import Play
from referee.games.standoff.review.turning_points import TurningPoint


class Purpose(Enum):
    """What a better move is for. All but OWN_FIVE deny the opponent a card that they need."""

    OWN_FIVE = auto()
    TAKE = auto()
    # Swapping one such card for another, which is then blocked.
    BLOCK = auto()
    HIDE = auto()
    THROW = auto()
    # Not showing or giving one, as the move played did.
    KEEP = auto()
    # Not turning up a new card, which may be one.
    RISK_NOTHING = auto()
    # Only making the other player's way longer.
    DELAY = auto()


def purpose_of(point: TurningPoint, is_needed: Callable[[Hidden], bool]) -> Purpose:
    played, better = point.played, point.better
    if point.reason.is_own_chance:
        return Purpose.OWN_FIVE
    if better.action is Action.SWAP and is_needed(better.new):
        return Purpose.BLOCK if is_needed(better.old) else Purpose.TAKE
    shows_one = played.action is Action.FLIP and is_needed(played.new)
    gives_one = played.action is Action.SWAP and is_needed(played.old)
    puts_one_away = (
        better.action is not Action.SWAP and is_needed(better.old) and not is_needed(better.new)
    )
    if puts_one_away and (gives_one or better.old is not played.old):
        return Purpose.HIDE if better.action is Action.FLIP else Purpose.THROW
    if shows_one or gives_one:
        return Purpose.KEEP
    is_safer = draws_a_card(played) and not draws_a_card(better)
    return Purpose.RISK_NOTHING if is_safer else Purpose.DELAY


def could_have(point: TurningPoint, purpose: Purpose, other: str, cards: str) -> str:
    """Returns the words that follow "Bob could have". `cards` is a plural, such as "hearts".

    `other` is the opponent's name.
    """
    (_, old, new), played, how = point.better, point.played, _doing(point.better, other)
    match purpose:
        case Purpose.OWN_FIVE:
            return _gone_for_five(point, other, cards)
        case Purpose.TAKE:
            taken = f"given {the(old)} for {the(new)}" if played.new is new else f"taken {the(new)}"
            return f"{taken} instead, to break up {other}'s {cards}"
        case Purpose.BLOCK:
            return (
                f"swapped {the(old)} for {whose(other, new)} instead, so that {other} gained "
                f"no {cards}"
            )
        case Purpose.HIDE:
            return f"turned {the(old)} down instead, to hide it from {other}"
        case Purpose.THROW:
            return f"thrown {the(old)} away instead, out of {other}'s reach"
        case Purpose.KEEP if played.action is Action.FLIP:
            return f"kept {the(played.new)} hidden from {other}, by {how}"
        case Purpose.KEEP:
            return f"kept {the(played.old)} from {other}, by {how}"
        case Purpose.RISK_NOTHING:
            return f"played safe by {how}, since a new card might be one that {other} needed"
        case Purpose.DELAY:
            return f"held {other} up by {how}"


def risk_left(point: TurningPoint, other: str) -> str:
    """Returns how far the better move would have cut the other player's chance of five.

    It is empty if the cut is plain without figures: from a sure five, or down to no chance.
    """
    was, left = point.reason.if_played, point.reason.if_better
    if point.reason.is_own_chance or not left or was == 1:
        return ""
    return f"That would have cut {other}'s chance of five from {percent(was)} to {percent(left)}."


def price(point: TurningPoint, mover: str, other: str) -> str:
    """Returns a sentence about the drawback of the better move, or "" if it has none."""
    if not point.price:
        return ""
    had, left = point.price
    if point.reason.is_own_chance:
        return f"The better move has a price: it leaves {other} {a_chance(left)} of five."
    falls = f"{mover}'s own chance of five falls from {percent(had)} to {percent(left)}"
    return f"The better move has a price: {falls}."


def the(card: Hidden) -> str:
    return f"the {card.label}" if card else "an unseen card"


def whose(name: str, card: Hidden) -> str:
    return the(card).replace("the", f"{name}'s", 1)


def _gone_for_five(point: TurningPoint, other: str, cards: str) -> str:
    had, could = point.reason.if_played, point.reason.if_better
    five, how = (
        f"five {cards}" + " in two moves" * (point.reason.plies > 1),
        _doing(point.better, other),
    )
    if could == 1:
        return f"made sure of {five}, by {how}"
    return f"gone for {five} by {how}: {a_chance(could)}" + f", not {percent(had)}" * bool(had)


def _doing(play: Play, other: str) -> str:
    old, new = the(play.old), the(play.new)
    match play.action:
        case Action.SWAP:
            return f"giving {old} for {whose(other, play.new)}"
        case Action.DISCARD:
            return f"throwing {old} away for a new card"
        case Action.FLIP:
            return f"turning {old} down and {new} up"
        case Action.DISCARD_DOWN:
            return f"throwing away {old}" + ", which lay face-down" * bool(play.old)
