"""The rules of a whole Crossfire game: how rounds add up, and when the game ends."""

from functools import cache
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import counted, listed
from referee.cards.card import Card
from referee.core.entry import Entry
from referee.core.match import VOID, Result, point_for, sole_leader
from referee.core.players import Players
from referee.core.record import Ruling
from referee.core.seating import check_each_once
from referee.games.crossfire import row
from referee.games.crossfire.entries import Verb

_DECK = 52
_HAND = 5


class State(NamedTuple):
    """The game in play or, between games, the last one. `seats` are the players at the table.

    `rounds` has None for a round whose cards were not typed, and `winners` each round's winning
    seat. A game is `awarded` if the players typed its winner directly. If they counted their
    `piles` of won rounds instead, those may cover more rounds than were typed.
    """

    seats: tuple[int, ...]
    in_play: bool = False
    rounds: tuple[row.Round | None, ...] = ()
    winners: tuple[int | None, ...] = ()
    used: frozenset[Card] = frozenset()
    awarded: bool = False
    piles: tuple[int, ...] = ()

    def seat_of(self, place: int | None) -> int | None:
        """Converts an index among the players at the table to a seat. None stays None."""
        return None if place is None else self.seats[place]


class Rules:
    def __init__(self, players: Players, *, refill: bool) -> None:
        self.players = players
        self.refill = refill

    def present(self, state: State) -> Players:
        return tuple(self.players[seat] for seat in state.seats)

    def neutral_sources(self, state: State) -> tuple[int | None, ...]:
        return neutral_sources(len(state.seats), refill=self.refill)

    def rounds_won(self, state: State) -> tuple[int, ...]:
        return state.piles or tuple(map(state.winners.count, range(len(self.players))))

    def rule(self, state: State, entry: Entry[Verb]) -> Ruling[State, Verb]:
        if not state.in_play:
            if entry.verb in (Verb.END, Verb.VOID):
                raise Refusal(
                    Code.OUT_OF_ORDER, "No game is in play. The first round's cards start one."
                )
            state = State(state.seats, in_play=True)
        match entry.verb:
            case Verb.ROUND:
                round_ = self._settle(state, entry)
                return self._add_round(state, entry, round_, state.seat_of(round_.winner))
            case Verb.WINS_ROUND | Verb.TIE_ROUND:
                return self._add_round(state, entry, None, entry.seat)
            case Verb.PILES:
                return self._count_piles(state, entry)
            case Verb.END:
                return self._count(state, entry)
            case Verb.WINS | Verb.TIE:
                return self._end(state._replace(awarded=True), entry, entry.seat)
            case Verb.VOID:
                return Ruling(entry, State(state.seats), VOID)

    def _add_round(
        self, state: State, entry: Entry[Verb], round_: row.Round | None, winner: int | None
    ) -> Ruling[State, Verb]:
        rounds, winners = (*state.rounds, round_), (*state.winners, winner)
        state = State(state.seats, True, rounds, winners, state.used.union(entry.cards))
        is_last = len(rounds) == len(self.neutral_sources(state))
        return self._count(state, entry) if is_last else Ruling(entry, state)

    def _count_piles(self, state: State, entry: Entry[Verb]) -> Ruling[State, Verb]:
        if not entry.seats and len(entry.scores) != len(state.seats):
            names = listed(self.present(state))
            raise Refusal(Code.CARD_NEEDED, f"Give one pile each for {names}, in that order.")
        check_each_once(entry.seats or state.seats, state.seats, self.players)
        piles = dict(zip(entry.seats or state.seats, entry.scores, strict=True))
        self._check_piles(state, piles)
        # It is saved by name, so that no later change of the seats can pass a pile to another.
        entry = entry._replace(seats=state.seats, scores=tuple(piles[s] for s in state.seats))
        by_seat = tuple(piles.get(seat, 0) for seat in range(len(self.players)))
        return self._count(state._replace(piles=by_seat), entry)

    def _check_piles(self, state: State, piles: dict[int, int]) -> None:
        for seat, pile in piles.items():
            if pile < (typed := state.winners.count(seat)):
                won = f"{counted(typed, 'round')} of this game went there already"
                reason = won if typed else "none is below zero"
                name = self.players[seat]
                raise Refusal(Code.OUT_OF_ORDER, f"{name}'s pile cannot be {pile}: {reason}.")
        rounds, tied = len(self.neutral_sources(state)), state.winners.count(None)
        if sum(piles.values()) > rounds - tied:
            nobodys = f", and nobody won {tied}" if tied else ""
            raise Refusal(
                Code.OUT_OF_ORDER,
                f"Those piles add up to {sum(piles.values())}, but a game for {len(piles)} has "
                f"{counted(rounds, 'round')}{nobodys}. A pile has one card for each round won.",
            )

    def _count(self, state: State, entry: Entry[Verb]) -> Ruling[State, Verb]:
        return self._end(state, entry, sole_leader(self.rounds_won(state)))

    def _end(self, state: State, entry: Entry[Verb], winner: int | None) -> Ruling[State, Verb]:
        points = point_for(winner, len(self.players))
        result = Result(
            winner,
            points,
            self.rounds_won(state),
            rounds_known=not state.awarded,
            by_piles=bool(state.piles),
        )
        return Ruling(entry, state._replace(in_play=False), result)

    def _settle(self, state: State, entry: Entry[Verb]) -> row.Round:
        if len(entry.cards) != len(state.seats) + 1:
            owners = row.owners(self.present(state))
            raise Refusal(
                Code.CARD_NEEDED,
                f"A round is {len(owners)} cards as laid ({', '.join(owners)}); this has "
                f"{counted(len(entry.cards), 'card')}. Without its cards: `NAME wins round`.",
            )
        if not state.used.isdisjoint(entry.cards):
            raise _played_before(state, entry)
        return row.settle(entry.cards)


def _played_before(state: State, entry: Entry[Verb]) -> Refusal:
    card = next(card for card in entry.cards if card in state.used)
    number = next(n for n, round_ in enumerate(state.rounds, 1) if round_ and card in round_.laid)
    return Refusal(
        Code.CARD_CONFLICT,
        f"{card} was played in round {number}, and no card appears twice in a game. If it was "
        f"mistyped then, `fix {card} RIGHT`, or `fix {card} ?` if the real card is forgotten. "
        "Or enter this round without cards: `NAME wins round`. If this is a new game, `end` the "
        "last one first, or give its `piles COUNTS`.",
    )


@cache
def neutral_sources(seats: int, *, refill: bool) -> tuple[int | None, ...]:
    """Returns, for each round of a game, who supplies the neutral card.

    That is None for the deck, or a player's index once the deck has run out. It depends only on the
    number of cards, so the length of the result is the number of rounds in a game.
    """
    hands = [_HAND] * seats
    deck = _DECK - sum(hands)
    sources: list[int | None] = []
    while min(hands) > 0 and deck + sum(hands) > seats:
        if deck:
            deck -= 1
            sources.append(None)
        else:
            giver = hands.index(max(hands))
            hands[giver] -= 1
            sources.append(giver)
        for seat in range(seats):
            hands[seat] -= 1
            if refill and deck:
                deck -= 1
                hands[seat] += 1
    return tuple(sources)
