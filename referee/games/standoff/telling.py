"""Describes Stand Off's entries in sentences."""

from typing import NamedTuple

from referee.core.entry import Entry
from referee.core.players import with_figures
from referee.games.standoff.entries import Verb, is_move
from referee.games.standoff.rules import Rules, dealer_if_unnamed, next_dealer
from referee.games.standoff.scoring import HAND_SIZE
from referee.games.standoff.state import FACE_DOWN_CARDS, Declared, InPlay, State


class _Telling(NamedTuple):
    """Templates for describing one verb: while it is `typed`, `at_once` on saving, and `later`.

    `at_once` names only cards that are still face-up. `later` is for a finished hand, and is empty
    if it would be the same.
    """

    typed: str
    at_once: str
    later: str = ""


def read_back(rules: Rules, state: State, entry: Entry[Verb]) -> str:
    """Describes an entry that is still being typed. Returns "" if it lacks cards so far."""
    seat, turn = _whose(state, entry), ""
    if isinstance(state, InPlay) and is_move(entry.verb) and seat != state.to_move:
        turn = f", but it is {rules.players[state.to_move]}'s turn"
    labels = [card.label for card in entry.cards]
    try:
        said = _telling(entry.verb).typed.format(
            *labels, name=rules.players[seat], cards=" ".join(labels), players=rules.players
        )
    except IndexError:
        return ""
    turns_over = rules.notation.forms[entry.verb].turns_over
    if turns_over and len(labels) < HAND_SIZE and not _is_enough(state, labels):
        return f"{said.rstrip()} …"
    if turns_over and len(labels) > HAND_SIZE:
        return f"{said}, which is too many cards"
    return said.rstrip() + (_points(rules, entry) or turn)


def _is_enough(state: State, cards: list[str]) -> bool:
    """Returns whether three cards were typed at a table where the other two are face-up."""
    table = state.table if isinstance(state, Declared) and not state.shown else state
    return isinstance(table, InPlay) and len(cards) == FACE_DOWN_CARDS


def _whose(state: State, entry: Entry[Verb]) -> int:
    if entry.seat is not None:
        return entry.seat
    if isinstance(state, InPlay):
        waiting = 1 - state.to_move
        return waiting if set(entry.cards[:1]) & set(state.face_up[waiting]) else state.to_move
    if isinstance(state, Declared) and entry.verb in (Verb.SHOW, Verb.SCORES):
        return 1 - state.declarer
    return dealer_if_unnamed(next_dealer(state))


def tell(rules: Rules, entry: Entry[Verb], *, spoil: bool) -> str:
    telling = _telling(entry.verb)
    sentence = (spoil and telling.later) or telling.at_once
    name = "" if entry.seat is None else rules.players[entry.seat]
    told = sentence.format(*(card.label for card in entry.cards), name=name)
    return told.removesuffix(".") + _points(rules, entry) if entry.scores else told


def _points(rules: Rules, entry: Entry[Verb]) -> str:
    """Returns the entry's scores as the end of a sentence, or "" if it has none."""
    if not entry.scores:
        return ""
    is_one = entry.verb is Verb.SCORES
    named = f" {entry.scores[0]}" if is_one else f": {with_figures(rules.players, entry.scores)}"
    return f"{named}."


def doubt_about_scores(rules: Rules, entry: Entry[Verb]) -> str:
    """Returns why no real hand could have the scores in this entry, or "" if one could."""
    reach = rules.scorer.reach
    if entry.verb is Verb.SCORES and entry.scores[0] not in reach.undeclared:
        lowest, highest = reach.undeclared[0], reach.undeclared[-1]
        return f"Without a declare, a hand scores from {lowest} to {highest}."
    if entry.verb is not Verb.WINS or len(entry.scores) != 2:
        return ""
    own, other = entry.scores[entry.named], entry.scores[1 - entry.named]
    if reach.allows(own, other):
        return ""
    cannot = f"{rules.players[entry.named]} cannot have won with {own} against {other}"
    lowest, highest = reach.bounds
    if not all(lowest <= score <= highest for score in entry.scores):
        return f"{cannot}: a hand scores from {lowest} to {highest}."
    return f"{cannot}. Are they the wrong way round?" if reach.allows(other, own) else f"{cannot}."


def _telling(verb: Verb) -> _Telling:
    match verb:
        case Verb.DEAL:
            return _Telling(
                "{name} deals {0} {1} to {players[0]} and {2} {3} to {players[1]}",
                "{name} dealt.",
                "{name} dealt {0} {1} and {2} {3}.",
            )
        case Verb.FLIP:
            return _Telling(
                "{name} turns {0} down and {1} up",
                "{name} turned a card down and {1} up.",
                "{name} turned {0} down and {1} up.",
            )
        case Verb.DISCARD:
            return _Telling(
                "{name} discards {0} and draws {1}",
                "{name} discarded a face-up card and drew {1}.",
                "{name} discarded {0} and drew {1}.",
            )
        case Verb.DISCARD_DOWN:
            return _Telling(
                "{name} discards a face-down card", "{name} discarded a face-down card."
            )
        case Verb.DISCARD_SEEN:
            return _Telling(
                "{name} discards a face-down card, seen to be {0}",
                "{name} discarded a face-down card, and it was seen.",
                "{name} discarded a face-down card, seen to be {0}.",
            )
        case Verb.SWAP:
            return _Telling(
                "{name} gives {0} and takes {1}",
                "{name} gave {0} and took {1}, which is blocked for one move.",
            )
        case Verb.SYNC:
            return _Telling(
                "Afresh: {players[0]} shows {0} {1}, {players[1]} {2} {3}, and {name} is to move",
                "The table is set afresh. All else seen in this hand is forgotten.",
                "Track was lost, and the table was set afresh.",
            )
        case Verb.SHOWDOWN:
            return _Telling("{name} declares, in a new hand, {cards}", "", "{name} declared.")
        case Verb.DECLARE:
            return _Telling("{name} declares {cards}", "", "{name} declared.")
        case Verb.SHOW:
            return _Telling("{name} shows {cards}", "", "{name} showed.")
        case Verb.SCORES:
            return _Telling("{name} scores", "{name} scores.")
        case Verb.WINS:
            return _Telling("{name} wins the hand", "{name} wins the hand.")
        case Verb.VOID:
            return _Telling("The hand is thrown in", "The hand is void, and counts for nothing.")
