"""A Crossfire game in hindsight: who led, and what switching gave and took."""

from referee.base.text import counted, listed
from referee.core.match import sole_leader
from referee.core.players import Players
from referee.core.record import Record
from referee.core.review import Finding, Judgement, Review
from referee.games.crossfire.entries import Verb
from referee.games.crossfire.row import winner_of
from referee.games.crossfire.rules import State


def judge(record: Record[State, Verb]) -> Judgement:
    states = _after_each_round(record)
    if not states:
        return Judgement("Only the result was entered, so no round is known.")
    turned, rounds = _turned_by_switching(states), counted(len(states), "round")
    return Judgement(f"Switching changed the result of {len(turned)} of {rounds}.")


def _after_each_round(record: Record[State, Verb]) -> list[State]:
    return [step.after for step in record if step.entry.verb is Verb.ROUND]


def _turned_by_switching(states: list[State]) -> dict[int, tuple[int | None, int | None]]:
    """By round: who would have won it as laid, and who did."""
    rounds = states[-1].rounds if states else ()
    return {
        number: (as_laid, round_.winner)
        for number, round_ in enumerate(rounds, 1)
        if (as_laid := winner_of(round_.laid)) != round_.winner
    }


def review(players: Players, record: Record[State, Verb]) -> Review:
    states = _after_each_round(record)
    tallies, turned = [state.rounds_won for state in states], _turned_by_switching(states)
    switching = [
        {
            "won": [number for number, (_, winner) in turned.items() if winner == seat],
            "lost": [number for number, (loser, _) in turned.items() if loser == seat],
        }
        for seat in range(len(players))
    ]
    json = {"lead": [list(tally) for tally in tallies], "switching": switching}
    if not states:
        return Review(json=json)

    findings = [
        f"Round {number}: {'-'.join(map(str, tally))}, {_lead(players, tally)}."
        for number, tally in enumerate(tallies, 1)
    ]
    findings += [
        f"{name} won {_numbered(effect['won'])} by switching, and lost {_numbered(effect['lost'])}."
        for name, effect in zip(players, switching, strict=True)
    ]
    return Review(tuple(map(Finding, findings)), json)


def _lead(players: Players, tally: tuple[int, ...]) -> str:
    leader = sole_leader(tally)
    return "level" if leader is None else f"{players[leader]} leads"


def _numbered(rounds: list[int]) -> str:
    noun = "rounds" if len(rounds) > 1 else "round"
    return f"{noun} {listed(rounds)}" if rounds else "no round"
