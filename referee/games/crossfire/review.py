"""A Crossfire game in hindsight: who led, and what switching gave and took."""

from collections.abc import Iterator

from referee.base.text import counted, listed
from referee.core.match import sole_leader
from referee.core.record import Record
from referee.core.review import Finding, Judgement, Review
from referee.games.crossfire.entries import Verb
from referee.games.crossfire.row import winner_of
from referee.games.crossfire.rules import Rules, State


def judge(record: Record[State, Verb]) -> Judgement:
    ending = record.ending
    if not ending.rounds:
        return Judgement(
            "The game was awarded: only its result was entered, so its rounds are not known."
        )
    known, not_known = sum(map(bool, ending.rounds)), _without_cards(ending)
    sentences = []
    if ending.awarded:
        sentences.append(f"The game was awarded after {counted(len(ending.rounds), 'round')}.")
    if known:
        turned = len(_turned_by_switching(ending))
        sentences.append(f"Switching changed the result of {turned} of {counted(known, 'round')}.")
    if not_known:
        which = _numbered(not_known) if known else "its rounds"
        sentences.append(f"The cards of {which} are not known.")
    return Judgement(" ".join(sentences))


def review(rules: Rules, record: Record[State, Verb]) -> Review:
    ending = record.ending
    so_far = (ending._replace(winners=ending.winners[:n]) for n in range(1, len(ending.rounds) + 1))
    tallies, turned = list(map(rules.rounds_won, so_far)), _turned_by_switching(ending)
    switching = [
        {
            "won": [number for number, (_, winner) in turned.items() if winner == seat],
            "lost": [number for number, (loser, _) in turned.items() if loser == seat],
        }
        for seat in range(len(rules.players))
    ]
    findings = list(_leads(rules, ending, tallies))
    findings += [
        f"{rules.players[seat]} won {_numbered(switching[seat]['won'])} by switching, and lost "
        f"{_numbered(switching[seat]['lost'])}."
        for seat in (ending.seats if any(ending.rounds) else ())
    ]
    json = {
        "lead": [list(tally) for tally in tallies],
        "switching": switching,
        "cards_not_known": _without_cards(ending),
        "awarded": ending.awarded,
    }
    return Review(tuple(map(Finding, findings)), json)


def _without_cards(ending: State) -> list[int]:
    return [number for number, round_ in enumerate(ending.rounds, 1) if not round_]


def _turned_by_switching(ending: State) -> dict[int, tuple[int | None, int | None]]:
    """By round: who would have won it as laid, and who did."""
    return {
        number: (ending.seat_of(as_laid), ending.seat_of(round_.winner))
        for number, round_ in enumerate(ending.rounds, 1)
        if round_ and (as_laid := winner_of(round_.laid)) != round_.winner
    }


def _leads(rules: Rules, ending: State, tallies: list[tuple[int, ...]]) -> Iterator[str]:
    for number, (round_, tally) in enumerate(zip(ending.rounds, tallies, strict=True), 1):
        leader = sole_leader(tally)
        lead = "level" if leader is None else f"{rules.players[leader]} leads"
        score = "-".join(str(tally[seat]) for seat in ending.seats)
        yield f"Round {number}{'' if round_ else ' (cards not known)'}: {score}, {lead}."


def _numbered(rounds: list[int]) -> str:
    noun = "rounds" if len(rounds) > 1 else "round"
    return f"{noun} {listed(rounds)}" if rounds else "no round"
