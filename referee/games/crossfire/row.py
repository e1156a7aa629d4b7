"""Decides one round from its row of cards, in which the second card is the neutral one."""

from typing import NamedTuple, TypeVar

from referee.base.refusal import Code, Refusal
from referee.base.text import Json, listed
from referee.cards import packs
from referee.cards.card import Cards, Suit, repeated
from referee.cards.deck import Deck
from referee.core.notation.words import read_different_cards
from referee.core.players import Players
from referee.core.view import CardColumn, CardRow, CardRows

T = TypeVar("T")

SEATS = range(2, 11)
NEUTRAL = 1


class Round(NamedTuple):
    laid: Cards
    switched: Cards
    winner: int | None


def by_seat(row: tuple[T, ...]) -> tuple[T, ...]:
    """Returns the row without its neutral card, so that it has one item for each player."""
    return row[:NEUTRAL] + row[NEUTRAL + 1 :]


def owners(players: Players) -> tuple[str, ...]:
    return (*players[:NEUTRAL], "neutral", *players[NEUTRAL:])


def settle(laid: Cards) -> Round:
    """Moves each card to the next place that holds its suit, and finds the winner.

    Raises Refusal if a card is repeated.
    """
    if twice := repeated(laid):
        raise Refusal(Code.CARD_CONFLICT, f"{twice} is in the row twice. Check the cards.")
    switched = list(laid)
    for places in _places_by_suit(laid).values():
        for step, place in enumerate(places):
            switched[place] = laid[places[step - 1]]
    return Round(laid, tuple(switched), winner_of(tuple(switched)))


def winner_of(row: Cards) -> int | None:
    """Returns the index of the player with the highest card.

    Returns None if the highest rank is tied, or is the neutral card's.
    """
    heights = [card.height for card in row]
    best = max(heights)
    if heights.count(best) > 1 or heights[NEUTRAL] == best:
        return None
    return by_seat(tuple(heights)).index(best)


def _places_by_suit(row: Cards) -> dict[Suit | None, list[int]]:
    places: dict[Suit | None, list[int]] = {}
    for place, card in enumerate(row):
        places.setdefault(card.suit, []).append(place)
    return places


def card_rows(round_: Round, columns: tuple[CardColumn, ...], footer: str = "") -> CardRows:
    """Returns the round's cards for display, before and after switching.

    `columns` are the players' labels. The neutral card's is added.
    """
    best = None if round_.winner is None else by_seat(round_.switched)[round_.winner]
    columns = (*columns[:NEUTRAL], CardColumn("neutral"), *columns[NEUTRAL:])
    return CardRows(
        (CardRow("As laid", round_.laid), CardRow("Switched", round_.switched, marked=best)),
        columns,
        footer,
        f"Last round: {', '.join(column.name for column in columns)}",
    )


def explain(round_: Round, players: Players) -> tuple[str, str]:
    return _explain_switch(round_.laid), _explain_outcome(round_, players)


def journeys(round_: Round, players: Players) -> list[str]:
    """Returns a sentence for each player: which card they laid, and which they ended up with."""
    places = (*players[:NEUTRAL], "the neutral place", *players[NEUTRAL:])
    sentences = []
    for name, laid, held in zip(
        players, by_seat(round_.laid), by_seat(round_.switched), strict=True
    ):
        went_to = places[round_.switched.index(laid)]
        then = "kept it" if held is laid else f"got {held.label}: {laid.label} went to {went_to}"
        sentences.append(f"{name} laid {laid.label}, and {then}.")
    return sentences


def _explain_switch(laid: Cards) -> str:
    suits = {suit.name: len(places) for suit, places in _places_by_suit(laid).items() if suit}
    swapping = [name for name, cards in suits.items() if cards == 2]
    rotating = [name for name, cards in suits.items() if cards > 2]
    moves = [f"the {name} swap" for name in swapping]
    moves += [f"the {listed(rotating)} move one place right"] if rotating else []
    return f"{listed(moves).capitalize()}." if moves else "No suit comes twice, so nothing moves."


def _explain_outcome(round_: Round, players: Players) -> str:
    neutral, held = round_.switched[NEUTRAL], by_seat(round_.switched)
    best = max(held, key=lambda card: card.height)
    if round_.winner is not None:
        return (
            f"{players[round_.winner]} wins the round: {best.label} is highest and beats the "
            f"neutral {neutral.label}."
        )
    if best.height < neutral.height:
        return f"Nobody wins the round: no card beats the neutral {neutral.label}."
    if best.height == neutral.height:
        return f"Nobody wins the round: {best.label} only equals the neutral {neutral.label}."
    tied = listed(card.label for card in held if card.height == best.height)
    return f"Nobody wins the round: {tied} tie for highest."


def settle_row(typed: str) -> Round:
    sizes = [players + 1 for players in SEATS]
    rule = f"A row is {sizes[0]} to {sizes[-1]} cards: first player, neutral, the others"
    return settle(read_different_cards(Deck(packs.standard()), typed, sizes, rule))


def round_json(round_: Round) -> Json:
    return {
        "switched": [card.name for card in round_.switched],
        "winner": None if round_.winner is None else round_.winner + 1,
    }
