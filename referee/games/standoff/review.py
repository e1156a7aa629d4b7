"""A Stand Off hand in hindsight."""

from referee.core.match import Result
from referee.core.record import Record
from referee.core.review import Finding, Review
from referee.games.standoff import missed_wins
from referee.games.standoff.entries import Verb
from referee.games.standoff.rules import Rules
from referee.games.standoff.state import State


def review(rules: Rules, record: Record[State, Verb], result: Result) -> Review:
    players = rules.players
    missed = list(missed_wins.find(rules.scorer, record, result.winner))
    findings = tuple(
        Finding(
            f"{players[miss.seat]} missed a win: five matching cards, all seen, after entry "
            f"{miss.number}, and {'played on' if miss.played_on else 'lost'}.",
            miss.number,
        )
        for miss in missed
    )
    json = {"missed_wins": [{"player": players[m.seat], "entry": m.number} for m in missed]}
    return Review(findings, json)
