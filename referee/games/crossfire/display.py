"""What is shown of a Crossfire table. Nothing on it is secret."""

from referee.base.text import counted, listed
from referee.core.match import leaders
from referee.core.view import Column, Tally, View
from referee.games.crossfire import row
from referee.games.crossfire.rules import Rules, State

_MOST_NAMES_IN_A_HINT = 4


def view(rules: Rules, state: State) -> View:
    present, won = rules.present(state), rules.rounds_won(state)
    few = len(present) <= _MOST_NAMES_IN_A_HINT
    order = row.owners(present) if few else ("first", "neutral", "second", "third...")
    hints = (f"CARDS: the row as laid ({', '.join(order)})", "NAME wins round", "tie round")
    shown = View(example=f"{present[0]}: wins round", json={"table": None})
    if state.in_play:
        shown = shown._replace(
            waiting=_coming_round(rules, state),
            hints=(*hints, "end: stop early"),
            json={"table": {"round": len(state.rounds) + 1, "rounds_won": list(won)}},
        )
    else:
        waiting = _coming_round(rules, State(state.seats))
        shown = shown._replace(waiting=waiting, hints=(*hints, "NAME wins: a whole game"))
    if not state.rounds or state.awarded:
        return shown

    story = [_last_round(rules, state)]
    if not state.in_play:
        story.append(_outcome(rules, state))
    if last := state.rounds[-1]:
        columns = (Column(rules.players[s], f"p{s + 1}", str(won[s])) for s in state.seats)
        shown = shown._replace(tableau=row.tableau(last, tuple(columns), "Rounds"))
    return shown._replace(story=tuple(story), tally=Tally("round", state.winners, won))


def _last_round(rules: Rules, state: State) -> str:
    if last := state.rounds[-1]:
        return " ".join(row.explain(last, rules.present(state)))
    winner, won = state.winners[-1], rules.rounds_won(state)
    name = "Nobody" if winner is None else rules.players[winner]
    so_far = ", ".join(f"{rules.players[seat]} {won[seat]}" for seat in state.seats)
    return f"{name} wins round {len(state.rounds)}. Rounds won: {so_far}."


def _coming_round(rules: Rules, state: State) -> str:
    played, sources = len(state.rounds), rules.neutral_sources(state)
    option = "" if rules.refill else " (option refill is off)"
    coming = f"Next: round {played + 1} of {len(sources)}{option}."
    if (giver := state.seat_of(sources[played])) is None:
        return coming
    return f"{coming} The deck has run out: {rules.players[giver]} gives the neutral card."


def _outcome(rules: Rules, state: State) -> str:
    won = rules.rounds_won(state)
    most = counted(max(won), "round")
    names = [rules.players[seat] for seat in leaders(won) if seat in state.seats]
    if len(names) > 1:
        return f"The game is drawn: {listed(names)} share the lead on {most} (ruling)."
    return f"{names[0]} wins the game with {most} of {len(state.rounds)}."
