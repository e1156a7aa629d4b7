"""Analyses a finished Crossfire game: who led when, and which rounds the switching changed."""

from collections.abc import Iterator

from referee.base.text import Json, counted, listed
from referee.core.match import Result, leaders, sole_leader
from referee.core.record import Record
from referee.core.review import Finding, Judgement, Review
from referee.games.crossfire.entries import Verb
from referee.games.crossfire.row import winner_of
from referee.games.crossfire.rules import Rules, State

# Shared by every player whose rounds were unaffected, to save memory in a long export.
_NONE_TURNED: dict[str, list[int]] = {"won": [], "lost": []}


def judge(record: Record[State, Verb]) -> Judgement:
    ending = record.ending
    if not (known := sum(map(bool, ending.rounds))):
        return Judgement()
    turned = len(_turned_by_switching(ending))
    typed = "" if all(ending.rounds) and not ending.piles else " whose cards were typed"
    if known == 1:
        did = "changed" if turned else "did not change"
        return Judgement(f"Switching {did} the result of the one round{typed}.")
    rounds = f"the {known} rounds{typed}" if typed or not turned else f"{known} rounds"
    return Judgement(f"Switching changed the result of {turned or 'none'} of {rounds}.")


def review(rules: Rules, record: Record[State, Verb], result: Result) -> Review:
    ending = record.ending._replace(piles=())
    so_far = (ending._replace(winners=ending.winners[:n]) for n in range(1, len(ending.rounds) + 1))
    tallies, turned = list(map(rules.rounds_won, so_far)), _turned_by_switching(ending)
    switching = [_won_and_lost(turned, seat) for seat in range(len(rules.players))]
    json: Json = {
        "lead": [list(tally) for tally in tallies],
        "switching": switching,
        "cards_not_known": _without_cards(ending),
        "awarded": ending.awarded,
    }
    is_known = not (ending.awarded or record.ending.piles) and all(ending.rounds)
    if is_known:
        winner = _winner_as_laid(rules, ending)
        json["without_switching"] = None if winner is None else rules.players[winner]
        decided = _without_switching(rules, winner, result.winner)
    else:
        decided = _what_is_not_known(record.ending)

    gains = (_gains(name, **own) for name, own in zip(rules.players, switching, strict=True))
    leads = map(Finding, _leads(rules, ending, tallies), record.entries)
    findings = *leads, *map(Finding, filter(None, gains))
    story = f"{judge(record).sentence} {decided}".lstrip()
    return Review(Finding(story), is_known, findings, json=json)


def _winner_as_laid(rules: Rules, ending: State) -> int | None:
    winners = tuple(ending.seat_of(winner_of(each.laid)) for each in ending.rounds if each)
    return sole_leader(rules.rounds_won(ending._replace(winners=winners)))


def _without_switching(rules: Rules, as_laid: int | None, winner: int | None) -> str:
    still = "still " if as_laid == winner else ""
    if as_laid is None:
        return f"Without the switching, the game would {still}have been drawn."
    return f"Without the switching, {rules.players[as_laid]} would {still}have won the game."


def _what_is_not_known(ending: State) -> str:
    if ending.piles:
        return "The piles were counted at the end."
    if not ending.rounds:
        return "Only the result was typed."
    if ending.awarded:
        return f"The result was typed after {counted(len(ending.rounds), 'round')}."
    which = f" of {_numbered(_without_cards(ending))}" if any(ending.rounds) else ""
    return f"The cards{which} were not typed."


def _gains(name: str, won: list[int], lost: list[int]) -> str:
    effects = [f"gave {name} {_numbered(won)}"] if won else []
    effects += [f"cost {name} {_numbered(lost)}"] if lost else []
    return f"Switching {', and '.join(effects)}." if effects else ""


def _without_cards(ending: State) -> list[int]:
    return [number for number, round_ in enumerate(ending.rounds, 1) if not round_]


def _turned_by_switching(ending: State) -> dict[int, tuple[int | None, int | None]]:
    """Returns the rounds that switching changed, as {number: (winner before, winner after)}."""
    return {
        number: (ending.seat_of(as_laid), ending.seat_of(round_.winner))
        for number, round_ in enumerate(ending.rounds, 1)
        if round_ and (as_laid := winner_of(round_.laid)) != round_.winner
    }


def _won_and_lost(
    turned: dict[int, tuple[int | None, int | None]], seat: int
) -> dict[str, list[int]]:
    won = [number for number, (_, winner) in turned.items() if winner == seat]
    lost = [number for number, (loser, _) in turned.items() if loser == seat]
    return {"won": won, "lost": lost} if won or lost else _NONE_TURNED


def _leads(rules: Rules, ending: State, tallies: list[tuple[int, ...]]) -> Iterator[str]:
    for number, tally in enumerate(tallies, 1):
        ahead = [rules.players[seat] for seat in leaders(tally) if seat in ending.seats]
        lead = f"{listed(ahead)} {'leads' if len(ahead) == 1 else 'share the lead'} on {max(tally)}"
        yield f"After round {number}, {lead if any(tally) else 'nobody has won a round'}."


def _numbered(rounds: list[int]) -> str:
    return f"{'rounds' if len(rounds) > 1 else 'round'} {listed(rounds)}"
