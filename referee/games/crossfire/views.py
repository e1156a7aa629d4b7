"""Builds what is shown of a Crossfire table. This game has no hidden cards."""

from referee.base.text import counted, listed, ordinal
from referee.core.match import leaders, sole_leader
from referee.core.players import with_figures
from referee.core.view import CardColumn, CardRows, QuickResult, Revealed, Tally, View
from referee.games.crossfire import row
from referee.games.crossfire.entries import ROUND
from referee.games.crossfire.rules import Rules, State

_MOST_NAMES_IN_A_HINT = 4
_WITHOUT_CARDS = ("NAME wins round", "tie round")
_QUICK = QuickResult(ROUND, replaces=_WITHOUT_CARDS)


def primer(rules: Rules) -> tuple[str, ...]:
    drawing = "and draw back up to five" if rules.refill else "and nobody draws"
    return (
        f"Deal five each. Turn one up, all lay one, {drawing}.",
        "The aim: the highest card, once cards of a suit have changed places.",
        "Typing only who won is enough: {keys}. So is `piles COUNTS`, once a game.",
        "Or type the row as laid: first player, neutral card, the others as you sit.",
        "The card turned up is the neutral one, and the winner must beat it too. Keep a card for "
        "each round won: the largest pile takes the game. `rules` has more.",
    )


def view(rules: Rules, state: State) -> View:
    present, won = rules.present(state), rules.rounds_won(state)
    few = len(present) <= _MOST_NAMES_IN_A_HINT
    order = row.owners(present) if few else ("first", "neutral", "second", "third...")
    hints = (
        "piles COUNTS: rounds won by each",
        f"CARDS: the row as laid ({', '.join(order)})",
        *_WITHOUT_CARDS,
    )
    shown = View(example=f"{present[0]} wins round", json={"table": None}, quick_result=_QUICK)
    if state.in_play:
        shown = shown._replace(
            waiting=_coming_round(rules, state),
            hints=(*hints, "end: stop early"),
            json={"table": {"round": len(state.rounds) + 1, "rounds_won": list(won)}},
        )
    else:
        waiting = _coming_round(rules, State(state.seats))
        shown = shown._replace(waiting=waiting, hints=(*hints, "NAME wins the game", "seats NAMES"))
    if state.piles:
        piles = f"Piles: {_by_name(rules, state)}."
        return shown._replace(story=(f"{piles} {_outcome(rules, state)}",))
    if not state.rounds or state.awarded:
        return shown

    story = [_last_round(rules, state)]
    if not state.in_play:
        story.append(_outcome(rules, state))
    if last := state.rounds[-1]:
        columns = (CardColumn(rules.players[s], f"p{s + 1}", str(won[s])) for s in state.seats)
        shown = shown._replace(cards=row.card_rows(last, tuple(columns), "Rounds"))
    return shown._replace(story=tuple(story), tally=Tally("round", state.winners, won))


def explain_round(rules: Rules, state: State) -> Revealed:
    """Returns the latest round in detail: its winner, its cards, and how each card moved."""
    last = state.rounds[-1]
    if last is None:
        return Revealed(CardRows(), (_last_round(rules, state), "Its cards were not typed."))
    present = rules.present(state)
    switch, outcome = row.explain(last, present)
    cards = row.card_rows(
        last, tuple(CardColumn(rules.players[s], f"p{s + 1}") for s in state.seats)
    )
    as_laid = row.winner_of(last.laid)
    twist = f"As laid, {'nobody' if as_laid is None else present[as_laid]} would have won."
    story = outcome, switch, *row.journeys(last, present)
    return Revealed(cards, story, twist if as_laid != last.winner else "")


def ways_to_stop(rules: Rules, state: State) -> str:
    leader = sole_leader(rules.rounds_won(state))
    result = "a draw" if leader is None else f"a game to {rules.players[leader]}"
    return (
        f"`piles COUNTS` ends this one by your counts. `end` counts it as it stands: {result}. "
        "`void` throws it in: nobody scores."
    )


def place_in_row(rules: Rules, state: State, seat: int) -> str:
    place = state.seats.index(seat)
    number = place + 1 + (place >= row.NEUTRAL)
    order = ", ".join(row.owners(rules.present(state)))
    goes = f"{rules.players[seat]}'s card goes {ordinal(number)} in the row: {order}."
    return f"{goes} If that is not how you sit, type `seats NAMES`."


def _last_round(rules: Rules, state: State) -> str:
    if last := state.rounds[-1]:
        return " ".join(row.explain(last, rules.present(state)))
    winner = state.winners[-1]
    name = "Nobody" if winner is None else rules.players[winner]
    return f"{name} wins round {len(state.rounds)}. Rounds won: {_by_name(rules, state)}."


def _by_name(rules: Rules, state: State) -> str:
    won = rules.rounds_won(state)
    return with_figures(rules.present(state), (won[seat] for seat in state.seats))


def _coming_round(rules: Rules, state: State) -> str:
    played, sources = len(state.rounds), rules.neutral_sources(state)
    coming = f"Next: round {played + 1} of {len(sources)}."
    if (giver := state.seat_of(sources[played])) is None:
        return coming
    return f"{coming} The deck has run out: {rules.players[giver]} gives the neutral card."


def _outcome(rules: Rules, state: State) -> str:
    won = rules.rounds_won(state)
    most = counted(max(won), "round")
    names = [rules.players[seat] for seat in leaders(won) if seat in state.seats]
    if len(names) > 1:
        return f"The game is drawn: {listed(names)} share the lead on {most}."
    out_of = "" if state.piles else f" of {len(state.rounds)}"
    return f"{names[0]} wins the game with {most}{out_of}."
