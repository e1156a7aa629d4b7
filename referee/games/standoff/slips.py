"""Finds the card in which a declared or shown hand differs from the record.

This names face-down cards. It is only for a hand that its player has just turned over.
"""

from referee.cards.card import Card, Cards
from referee.games.standoff.face_down import Hidden
from referee.games.standoff.state import InPlay

_UNSEEN = Card("?", None, ())


def describe_misfit(table: InPlay, seat: int, name: str, typed: Cards) -> str:
    """Says why these cards cannot be the player's, with the card that differs if only one does."""
    pairs = differences(table, seat, typed)
    extra, missing = ({pair[side] for pair in pairs} for side in (0, 1))
    odd = extra.pop() if len(extra) == 1 else None
    recorded = missing.pop() if len(missing) == 1 else None
    how = "If an earlier card was mistyped, `fix WRONG RIGHT`."
    if recorded:
        what = f"instead of {odd.label}" if odd else "in the place of one of these"
        how = f"If that was mistyped, `fix {recorded} {odd or 'RIGHT'}`."
        return f"The record gives {name} {recorded.label} {what}. {how}"
    if odd:
        return f"{odd.label} cannot be {name}'s by this hand's entries, though the rest can. {how}"
    cards = " ".join(map(str, typed))
    return f"{cards} cannot all be {name}'s: that does not fit this hand's entries. {how}"


def differences(table: InPlay, seat: int, typed: Cards) -> list[tuple[Card, Hidden]]:
    """Returns each (typed, recorded) pair for which that one change would make the hand fit.

    `recorded` is None for a card that nobody has seen.
    """
    hand = table.whole_hand(seat, typed)
    return [
        (card, instead)
        for card in typed
        for instead in (*table.seen.difference(hand), None)
        if table.may_hold(seat, tuple((instead or _UNSEEN) if c is card else c for c in hand))
    ]
