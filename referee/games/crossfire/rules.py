"""The course of a Crossfire game, round by round."""

from typing import NamedTuple, assert_never

from referee.base.refusal import Code, Refusal
from referee.base.text import counted
from referee.cards.card import Card
from referee.core.entry import Entry
from referee.core.match import VOID, Result, point_for, sole_leader
from referee.core.players import Players
from referee.core.record import Ruling
from referee.games.crossfire import row
from referee.games.crossfire.entries import Verb
from referee.games.crossfire.schedule import neutral_sources


class State(NamedTuple):
    """The game in play, or else the one just played out, if any."""

    in_play: bool = False
    rounds: tuple[row.Round, ...] = ()
    rounds_won: tuple[int, ...] = ()
    used: frozenset[Card] = frozenset()


class Rules:
    def __init__(self, players: Players, *, refill: bool) -> None:
        self.players = players
        self.refill = refill
        self.neutral_sources = neutral_sources(len(players), refill=refill)
        self._fresh = State(in_play=True, rounds_won=(0,) * len(players))

    def rule(self, state: State, entry: Entry[Verb]) -> Ruling[State, Verb]:
        if not state.in_play:
            if entry.verb in (Verb.END, Verb.VOID):
                raise Refusal(
                    Code.OUT_OF_ORDER, "No game is in play. The first round's cards start one."
                )
            state = self._fresh
        match entry.verb:
            case Verb.ROUND:
                state = self._play_round(state, entry)
                is_last = len(state.rounds) == len(self.neutral_sources)
                return self._count(state, entry) if is_last else Ruling(entry, state)
            case Verb.END:
                return self._count(state, entry)
            case Verb.WINS:
                return Ruling(entry, State(), self._result(state, entry.seat))
            case Verb.VOID:
                return Ruling(entry, State(), VOID)
            case _:
                assert_never(entry.verb)

    def _count(self, state: State, entry: Entry[Verb]) -> Ruling[State, Verb]:
        result = self._result(state, sole_leader(state.rounds_won))
        return Ruling(entry, state._replace(in_play=False), result)

    def _result(self, state: State, winner: int | None) -> Result:
        return Result(winner, point_for(winner, len(self.players)), state.rounds_won)

    def _play_round(self, state: State, entry: Entry[Verb]) -> State:
        owners = row.owners(self.players)
        if len(entry.cards) != len(owners):
            raise Refusal(
                Code.CARD_NEEDED,
                f"A round is {len(owners)} cards as laid ({', '.join(owners)}); this has "
                f"{counted(len(entry.cards), 'card')}.",
            )
        if not state.used.isdisjoint(entry.cards):
            raise _played_before(state, entry)
        round_ = row.settle(entry.cards)
        won = list(state.rounds_won)
        if round_.winner is not None:
            won[round_.winner] += 1
        return State(True, (*state.rounds, round_), tuple(won), state.used.union(entry.cards))


def _played_before(state: State, entry: Entry[Verb]) -> Refusal:
    card = next(card for card in entry.cards if card in state.used)
    number = next(n for n, round_ in enumerate(state.rounds, 1) if card in round_.laid)
    return Refusal(
        Code.CARD_CONFLICT,
        f"{card} was played in round {number}, and no card appears twice in a game. If it was "
        f"mistyped then, `fix {card} RIGHT`. If this is a new game, `end` the last one first.",
    )
