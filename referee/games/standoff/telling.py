"""Stand Off's entries as sentences."""

from typing import NamedTuple, assert_never

from referee.core.entry import Entry
from referee.games.standoff.entries import Verb
from referee.games.standoff.rules import Rules


class _Telling(NamedTuple):
    """`at_once` names only cards that the entry leaves face-up. `later` may name all."""

    at_once: str
    later: str = ""


def tell(rules: Rules, entry: Entry[Verb], *, spoil: bool) -> str:
    telling = _telling(entry.verb)
    sentence = (spoil and telling.later) or telling.at_once
    name = "" if entry.seat is None else rules.players[entry.seat]
    told = sentence.format(*(card.label for card in entry.cards), name=name)
    return f"{told.removesuffix('.')}: {_points(rules, entry.scores)}" if entry.scores else told


def _points(rules: Rules, scores: tuple[int, ...]) -> str:
    named = ", ".join(f"{name} {score}" for name, score in zip(rules.players, scores, strict=False))
    lowest, highest = rules.scorer.bounds()
    if all(lowest <= score <= highest for score in scores):
        return f"{named}."
    return f"{named}. Warning: a hand of this pack scores from {lowest} to {highest}. Is it a typo?"


def _telling(verb: Verb) -> _Telling:
    match verb:
        case Verb.DEAL:
            return _Telling("{name} dealt.", "{name} dealt {0} {1} and {2} {3}.")
        case Verb.FLIP:
            return _Telling(
                "{name} turned a card down and {1} up.", "{name} turned {0} down and {1} up."
            )
        case Verb.DISCARD:
            return _Telling(
                "{name} discarded a face-up card and drew {1}.",
                "{name} discarded {0} and drew {1}.",
            )
        case Verb.DISCARD_DOWN:
            return _Telling("{name} discarded a face-down card.")
        case Verb.DISCARD_SEEN:
            return _Telling(
                "{name} discarded a face-down card, and it was seen.",
                "{name} discarded a face-down card, seen to be {0}.",
            )
        case Verb.SWAP:
            return _Telling("{name} gave {0} and took {1}, which is blocked for one move.")
        case Verb.SYNC:
            return _Telling(
                "The table is set afresh. All else seen in this hand is forgotten.",
                "Track was lost, and the table was set afresh.",
            )
        case Verb.DECLARE | Verb.SHOWDOWN:
            return _Telling("", "{name} declared.")
        case Verb.SHOW:
            return _Telling("", "{name} showed.")
        case Verb.WINS:
            return _Telling("{name} wins the hand.")
        case Verb.VOID:
            return _Telling("The hand is void, and counts for nothing.")
        case _:
            assert_never(verb)
