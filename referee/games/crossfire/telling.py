"""Describes Crossfire's entries in sentences."""

from referee.base.text import counted
from referee.core.entry import Entry
from referee.core.players import Players, with_figures
from referee.core.record import Step
from referee.games.crossfire import row
from referee.games.crossfire.entries import Verb
from referee.games.crossfire.rules import Rules, State


def tell(players: Players, step: Step[State, Verb], *, spoil: bool) -> str:
    entry, rounds = step.entry, len(step.after.rounds)
    name = "" if entry.seat is None else players[entry.seat]

    def whole_game(sentence: str) -> str:
        if not rounds:
            return f"{sentence.format('the game')}."
        return f"{sentence.format('the whole game')}, after {counted(rounds, 'round')}."

    match entry.verb:
        case Verb.ROUND:
            return f"Round {rounds}." if spoil else ""
        case Verb.WINS_ROUND | Verb.TIE_ROUND:
            return f"Round {rounds}: its cards are not known." if spoil else ""
        case Verb.PILES:
            return f"The piles were counted: {_piles(players, step.after, entry)}." if spoil else ""
        case Verb.END:
            return "The game is stopped early."
        case Verb.WINS:
            return f"{name} " + whole_game("wins {}")
        case Verb.TIE:
            return whole_game("Nobody wins {}: it is drawn")
        case Verb.VOID:
            return "The game is void, and counts for nothing."


def read_back(rules: Rules, state: State, entry: Entry[Verb]) -> str:
    name = "" if entry.seat is None else rules.players[entry.seat]
    number = len(state.rounds) + 1 if state.in_play else 1
    match entry.verb:
        case Verb.ROUND:
            owners, labels = row.owners(rules.present(state)), [card.label for card in entry.cards]
            laid = ", ".join(map(" ".join, zip(owners, labels, strict=False)))
            if len(labels) < len(owners):
                return f"{laid}, {owners[len(labels)]} …".removeprefix(", ")
            return laid if len(labels) == len(owners) else f"{laid}, and too many cards"
        case Verb.WINS_ROUND:
            return f"{name} wins round {number}"
        case Verb.TIE_ROUND:
            return f"Nobody wins round {number}"
        case Verb.PILES:
            piles, missing = _piles(rules.players, state, entry), state.seats[len(entry.scores) :]
            more = f", {rules.players[missing[0]]} …" if missing and not entry.seats else ""
            too_many = ", and too many" if len(entry.scores) > len(state.seats) else ""
            return f"The game ends, with piles of {piles}{more}{too_many}"
        case Verb.END:
            return "The game stops, and counts as it stands"
        case Verb.WINS:
            return f"{name} wins the whole game"
        case Verb.TIE:
            return "The whole game is drawn"
        case Verb.VOID:
            return "The game is thrown in"


def _piles(players: Players, state: State, entry: Entry[Verb]) -> str:
    return with_figures((players[seat] for seat in entry.seats or state.seats), entry.scores)
