"""The course of a Crossfire game, round by round."""

from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import counted
from referee.cards.card import Card
from referee.core.game import Ruling
from referee.core.match import VOID, Result, point_for, sole_leader
from referee.core.notation import Entry
from referee.core.players import Players
from referee.games.crossfire import row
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

    def rule(self, state: State, entry: Entry) -> Ruling:
        if not state.in_play:
            if entry.verb in ("end", "void"):
                raise Refusal(
                    Code.OUT_OF_ORDER, "No game is in play. The first round's cards start one."
                )
            state = self._fresh
        match entry.verb:
            case "void":
                return entry, State(), VOID
            case "wins":
                return entry, State(), self._result(state, entry.seat)
            case "round":
                state = self._play_round(state, entry)
                if len(state.rounds) < len(self.neutral_sources):
                    return entry, state, None
        result = self._result(state, sole_leader(state.rounds_won))
        return entry, state._replace(in_play=False), result

    def _result(self, state: State, winner: int | None) -> Result:
        return Result(winner, point_for(winner, len(self.players)), state.rounds_won)

    def _play_round(self, state: State, entry: Entry) -> State:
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


def _played_before(state: State, entry: Entry) -> Refusal:
    card = next(card for card in entry.cards if card in state.used)
    number = next(n for n, round_ in enumerate(state.rounds, 1) if card in round_.laid)
    return Refusal(
        Code.CARD_CONFLICT,
        f"{card} was played in round {number}, and no card appears twice in a game. If it was "
        f"mistyped then, `fix {card} RIGHT`. If this is a new game, `end` the last one first.",
    )
