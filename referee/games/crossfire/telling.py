"""Crossfire's entries as sentences."""

from typing import assert_never

from referee.core.players import Players
from referee.core.record import Step
from referee.games.crossfire.entries import Verb
from referee.games.crossfire.rules import State


def tell(players: Players, step: Step[State, Verb], *, spoil: bool) -> str:
    entry = step.entry
    name = "" if entry.seat is None else players[entry.seat]
    match entry.verb:
        case Verb.ROUND:
            return f"Round {len(step.after.rounds)}." if spoil else ""
        case Verb.END:
            return "The game is stopped early."
        case Verb.WINS:
            return f"{name} wins the game."
        case Verb.VOID:
            return "The game is void, and counts for nothing."
        case _:
            assert_never(entry.verb)
