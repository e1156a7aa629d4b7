"""What is shown of a Crossfire table. Nothing on it is secret."""

from referee.base.text import counted
from referee.core.match import sole_leader
from referee.core.view import Column, Tally, View
from referee.games.crossfire import row
from referee.games.crossfire.rules import Rules, State

_MOST_NAMES_IN_A_HINT = 4


def view(rules: Rules, state: State) -> View:
    players, owners = rules.players, row.owners(rules.players)
    order = owners if len(players) <= _MOST_NAMES_IN_A_HINT else ("p1", "neutral", "p2", "p3...")
    hint = f"CARDS: the row as laid ({', '.join(order)})"
    if state.in_play:
        table = {"round": len(state.rounds) + 1, "rounds_won": list(state.rounds_won)}
        shown = View(_coming_round(rules, state), (hint, "end: stop early"), {"table": table})
    else:
        shown = View(_coming_round(rules, State()), (hint,), {"table": None})
    if not state.rounds:
        return shown
    story = [" ".join(row.explain(state.rounds[-1], players))]
    if not state.in_play:
        story.append(_outcome(rules, state))
    columns = tuple(
        Column(name, f"p{seat + 1}", str(state.rounds_won[seat]))
        for seat, name in enumerate(players)
    )
    return shown._replace(
        tableau=row.tableau(state.rounds[-1], columns, "Rounds"),
        story=tuple(story),
        tally=Tally("round", tuple(round_.winner for round_ in state.rounds), state.rounds_won),
    )


def _coming_round(rules: Rules, state: State) -> str:
    played, sources = len(state.rounds), rules.neutral_sources
    option = "" if rules.refill else " (option refill is off)"
    coming = f"Next: round {played + 1} of {len(sources)}{option}."
    if (giver := sources[played]) is None:
        return coming
    return f"{coming} The deck has run out: {rules.players[giver]} gives the neutral card."


def _outcome(rules: Rules, state: State) -> str:
    most = counted(max(state.rounds_won), "round")
    if (winner := sole_leader(state.rounds_won)) is None:
        return f"The game is drawn: the lead is shared on {most} (ruling)."
    return f"{rules.players[winner]} wins the game with {most} of {len(state.rounds)}."
