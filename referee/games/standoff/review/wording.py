"""Mistakes in words that would do across the table."""

from collections.abc import Sequence
from typing import assert_never

from referee.base.text import listed, ordinal
from referee.core.record import Record
from referee.games.standoff.declares import move_numbers, percent
from referee.games.standoff.entries import Verb
from referee.games.standoff.review.lookahead import Action
from referee.games.standoff.review.missed_wins import HeldFive
from referee.games.standoff.review.reasons import draws_a_card
from referee.games.standoff.review.situation import Play
from referee.games.standoff.review.turning_points import TurningPoint
from referee.games.standoff.rules import Rules
from referee.games.standoff.scoring import HAND_SIZE
from referee.games.standoff.state import State

_MOST_REPEATS_LISTED = 5


class Teller:
    """Words what was found in one hand. A move goes by its cards and its place in the hand."""

    def __init__(self, rules: Rules, record: Record[State, Verb]) -> None:
        self._players = rules.players
        self._scorer = rules.scorer
        self._entries = record.entries
        self._moves = move_numbers(record.entries)

    def missed_win(self, five: HeldFive) -> str:
        cards = [card.label for card in five.cards]
        if unsure := HAND_SIZE - len(cards):
            cards.append(f"{unsure} more")
        name, then = self._players[five.seat], "played on" if five.played_on else "did not declare"
        when = f" after {self._move(five.number)}" if five.number in self._moves else ""
        return f"{name} missed a win: {name} had seen {listed(cards)}{when}, and {then}."

    def came_second(self, five: HeldFive, *, at_once: bool) -> str:
        first = f"{self._players[1 - five.seat]} declared first"
        if not at_once:
            return f"Both players had five, and {first}."
        given, taken = (card.label for card in self._entries[five.number].cards)
        name = self._players[self._entries[five.number].named]
        return f"{name}'s swap of {given} for {taken} gave both players five, and {first}."

    def turning_point(self, point: TurningPoint) -> str:
        entry, played = self._entries[point.number], point.played
        if entry.verb is Verb.FLIP:
            played = played._replace(new=entry.cards[1])
        elif entry.verb is Verb.DISCARD_DOWN:
            played = played._replace(old=None)
        is_own = point.reason.is_own_chance
        error, remedy = self._passed_up(point) if is_own else self._allowed(point)
        better = _doing(point.better)
        return (
            f"{self._move(point.number)}, {_doing(played, as_seen=True)}, {error}. "
            f"{better[0].upper()}{better[1:]} would have {remedy}{self._what_it_takes(point)}."
        )

    def repeats(self, seat: int, numbers: Sequence[int]) -> str:
        if not numbers:
            return ""
        moves = [ordinal(self._moves[number]) for number in numbers[:_MOST_REPEATS_LISTED]]
        which = f"{listed(moves)} {'moves' if len(moves) > 1 else 'move'}"
        if more := len(numbers) - len(moves):
            which += f", and {more} more"
        return f"The same kind of mistake came on {self._players[seat]}'s {which}."

    def _move(self, number: int) -> str:
        return f"{self._players[self._entries[number].named]}'s {ordinal(self._moves[number])} move"

    def _five(self, group: str | None) -> str:
        return f"five {self._scorer.plural(group)}" if group else f"five of a {self._scorer.by}"

    def _passed_up(self, point: TurningPoint) -> tuple[str, str]:
        reason = point.reason
        five = self._five(reason.group) + (" in two moves" if reason.plies > 1 else "")
        had, could = reason.if_played, reason.if_better
        if could == 1:
            error = f"had only {_a_chance(had)} of {five}" if had else f"passed up {five}"
            return error, "made sure of them"
        if had:
            return f"had {_a_chance(had)} of {five}", f"raised that to {percent(could)}"
        return f"passed up {_a_chance(could)} of {five}", "tried for it"

    def _allowed(self, point: TurningPoint) -> tuple[str, str]:
        reason, other = point.reason, self._players[1 - point.seat]
        five, risk, left = self._five(reason.group), reason.if_played, reason.if_better
        if reason.gives_five:
            error = f"gave {other} the last card needed for {five}"
            return error, f"left {other} only {_a_chance(left)}" if left else "avoided that"
        if reason.plies > 2:
            error = f"left {other} {'a sure way to' if risk == 1 else f'{_a_chance(risk)} of'} "
            error += f"{five} in two moves"
        elif risk == 1:
            how = f", by {_doing(reason.reply)}" if reason.reply else ""
            error = f"left {other} a sure way to {five}{how}"
        elif draws_a_card(point.played):
            error = f"left {other} {_a_chance(risk)} of {five} on the next move"
        else:
            error = f"left {other} one card from {five} ({percent(risk)})"
        return error, f"cut that to {percent(left)}" if left else "stopped that"

    def _what_it_takes(self, point: TurningPoint) -> str:
        """What the better move does or costs, where it looks odd."""
        (action, old, new), groups = point.better, self._scorer.groups
        mover, other = self._players[point.seat], self._players[1 - point.seat]
        same_group = old and new and set(groups(old)) & set(groups(new))
        does = f": {other} cannot take {new.label} straight back" if new and same_group else ""
        does = does if action is Action.SWAP else ""
        own = point.own_group
        if point.price and point.reason.is_own_chance:
            return f"{does}, though it leaves {other} {_a_chance(point.price.if_better)} of five"
        if point.price:
            had, left = point.price
            lowered = f"lowers {mover}'s own chance from {percent(had)} to {percent(left)}"
            return f"{does}, though it {lowered if left else f'gives up {_a_chance(had)} of five'}"
        gives_up_own = old and own in groups(old) and not (new and own in groups(new))
        if own and gives_up_own and action is not Action.FLIP:
            return f", though it costs one of {mover}'s {self._scorer.plural(own)}"
        return does


def _a_chance(chance: float) -> str:
    said = percent(chance)
    if not said[0].isdigit():
        return f"a chance of {said}"
    return f"{'an' if said.startswith(('8', '11%', '18%')) else 'a'} {said} chance"


def _doing(play: Play, *, as_seen: bool = False) -> str:
    """The move in words. `as_seen`, it is one that was made, and a face-down card was not seen."""
    old, new = (card.label if card else "an unseen card" for card in (play.old, play.new))
    match play.action:
        case Action.SWAP:
            return f"swapping {old} for {new}"
        case Action.DISCARD:
            return f"discarding {old}"
        case Action.FLIP:
            return f"turning {old} down and {new} up"
        case Action.DISCARD_DOWN if play.old:
            return f"discarding the face-down {old}"
        case Action.DISCARD_DOWN:
            return f"discarding {'a face-down card' if as_seen else old}"
        case _:
            assert_never(play.action)
