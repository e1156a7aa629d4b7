"""A Crossfire game in hindsight: who led, and what switching gave and took."""

from collections.abc import Sequence

from referee.base.text import counted, listed
from referee.core.game import Review, Step
from referee.core.match import sole_leader
from referee.core.players import Players
from referee.games.crossfire.row import Round, winner_of


def review(players: Players, steps: Sequence[Step]) -> Review:
    states = [step.after for step in steps if step.entry.verb == "round"]
    rounds: tuple[Round, ...] = states[-1].rounds if states else ()
    tallies = [state.rounds_won for state in states]
    turned = {
        number: (without_switching, round_.winner)
        for number, round_ in enumerate(rounds, 1)
        if (without_switching := winner_of(round_.laid)) != round_.winner
    }
    switching = [
        {
            "won": [number for number, (_, winner) in turned.items() if winner == seat],
            "lost": [number for number, (loser, _) in turned.items() if loser == seat],
        }
        for seat in range(len(players))
    ]
    json = {"lead": [list(tally) for tally in tallies], "switching": switching}
    if not rounds:
        return Review("Only the result was entered, so no round is known.", json=json)

    findings = [
        f"Round {number}: {'-'.join(map(str, tally))}, {_lead(players, tally)}."
        for number, tally in enumerate(tallies, 1)
    ]
    findings += [
        f"{name} won {_numbered(effect['won'])} by switching, and lost {_numbered(effect['lost'])}."
        for name, effect in zip(players, switching, strict=True)
    ]
    verdict = f"Switching changed the result of {len(turned)} of {counted(len(rounds), 'round')}."
    return Review(verdict, tuple(findings), json=json)


def _lead(players: Players, tally: tuple[int, ...]) -> str:
    leader = sole_leader(tally)
    return "level" if leader is None else f"{players[leader]} leads"


def _numbered(rounds: list[int]) -> str:
    return f"round{'s' * (len(rounds) > 1)} {listed(rounds)}" if rounds else "no round"
