"""Tells what happened in a hand, in everyday words."""

from referee.base.text import NUMBERS
from referee.cards.card import Card
from referee.core.record import Record
from referee.games.standoff.declares import a_chance
from referee.games.standoff.entries import Verb
from referee.games.standoff.face_down import Hidden
from referee.games.standoff.review import advice
from referee.games.standoff.review.advice import Purpose, the, whose
from referee.games.standoff.review.course import Course
from referee.games.standoff.review.lookahead import Action
from referee.games.standoff.review.missed_wins import HeldFive
from referee.games.standoff.review.turning_points import TurningPoint
from referee.games.standoff.rules import Rules
from referee.games.standoff.scoring import HAND_SIZE
from referee.games.standoff.state import State


class Teller:
    """Writes the sentences about one hand.

    A *group* is a suit, or a colour if play is by colour.
    """

    def __init__(self, rules: Rules, record: Record[State, Verb]) -> None:
        self._players = rules.players
        self._scorer = rules.scorer
        self._entries = record.entries
        self._course = Course(rules.scorer, record)

    def turning_point(self, point: TurningPoint, *, decided_it: bool = False) -> str:
        """Tells a mistake: what was at stake, the move made, its outcome, and the better move."""
        mover, other = self._players[point.seat], self._players[1 - point.seat]
        (seat, group), purpose = self._at_stake(point), self.purpose(point)
        needed = None if point.reason.is_own_chance else group
        risk_left = advice.risk_left(point, other)
        # The chance of one draw beside that of a whole move would seem to disagree with it.
        won = self._how_it_was_won(point, with_chance=not risk_left) if decided_it else ""
        cards, did = self._scorer.plural(group), self._did(point.number, needed)
        if decided_it and (
            self._flipped_a_red_herring(point, group)
            or (purpose is Purpose.TAKE and self._was_showing_the_winning_card(point))
        ):
            # The move's own cards made no difference, and naming them would only mislead.
            did = self._did_in_brief(point.number)
        in_sight = self._in_sight(point, purpose, group)
        return (
            f"{self._had(seat, group, point.number)}{in_sight}. "
            f"{did}{won or self._risk(point)}. {mover} could have "
            f"{advice.could_have(point, purpose, other, cards)}. {risk_left}"
        ).rstrip()

    def purpose(self, point: TurningPoint) -> Purpose:
        _, group = self._at_stake(point)
        return advice.purpose_of(point, lambda card: self._is_of(card, group))

    def card_taken_to_win(self, point: TurningPoint) -> Card | None:
        five = self._course.winning_five(1 - point.seat)
        entry = self._entries.get(five.number) if five else None
        is_taken = entry and entry.verb is Verb.SWAP and entry.seat != point.seat
        return entry.cards[1] if entry and is_taken else None

    def price(self, point: TurningPoint) -> str:
        return advice.price(point, self._players[point.seat], self._players[1 - point.seat])

    def race(self, winner: int) -> str:
        """Tells how the winner completed five matching cards, or returns "" if that is unknown."""
        five = self._course.winning_five(winner)
        if not five or five.number not in self._course.before:
            return ""
        group, entry = self._group_of(five), self._entries[five.number]
        had, last = self._had(winner, group, five.number), self._course.move_before(five.number)
        if entry.verb is Verb.SWAP:  # It brought the fifth, whatever was thrown away unseen before.
            had = f"{self._players[winner]} had four {self._scorer.plural(group)}"
        if entry.seat != winner:
            return f"{had}. {self._did(five.number, group)}, which made five."
        earlier = self._entries[last] if last and entry.verb is Verb.SWAP else None
        if last and earlier and earlier.verb is not Verb.SWAP and entry.cards[1] in earlier.cards:
            did = self._did(last, group)
            if entry.cards[1] not in self._course.before[last].seen:
                how = "drew" if earlier.verb is Verb.DISCARD else "turned up"
                did = f"By bad luck {self._players[earlier.named]} {how} {the(entry.cards[1])}"
            return f"{had}. {did}, and {self._players[winner]} took it."
        is_new_card = (
            entry.verb in (Verb.FLIP, Verb.DISCARD)
            and entry.cards[1] not in self._course.before[five.number].seen
        )
        if is_new_card and (card := self._win_passed_up(five.number, winner, group)):
            fifth = f"a fifth {self._scorer.singular(group)}"
            return f"{had}. {self._passing_up(winner, card)}, but drew {fifth} anyway."
        return f"{had}, and {self._made_five(five, with_chance=True)}."

    def missed_win(self, five: HeldFive) -> str:
        cards = self._scorer.plural(self._group_of(five))
        then = "played on" if five.played_on else "did not declare"
        return f"{self._players[five.seat]} had five {cards}, all of them seen, but {then}."

    def came_second(self, five: HeldFive, *, at_once: bool) -> str:
        first = f"{self._players[1 - five.seat]} declared first"
        if not at_once:
            return f"Both players had five, and {first}."
        return f"{self._did(five.number, None)}. That gave both players five, and {first}."

    def _at_stake(self, point: TurningPoint) -> tuple[int, str]:
        """Returns the seat that was close to five at this move, and the suit or colour."""
        seat = point.seat if point.reason.is_own_chance else 1 - point.seat
        most_held, _ = self._course.held(seat, point.number).most_common(1)[0]
        return seat, point.reason.group or most_held

    def _is_of(self, card: Hidden, group: str | None) -> bool:
        return card is not None and group in self._scorer.groups(card)

    def _group_of(self, five: HeldFive) -> str:
        return min(self._scorer.shared_groups(five.cards))

    def _had(self, seat: int, group: str, move: int) -> str:
        name, cards = self._players[seat], self._scorer.plural(group)
        count = self._course.held(seat, move)[group]
        if count < 2 or not self._course.is_known(seat, move):
            return f"{name} was collecting {cards}"
        return f"{name} had {NUMBERS[count]} {cards}"

    def _in_sight(self, point: TurningPoint, purpose: Purpose, group: str) -> str:
        """Returns a clause that says where the card of the better move lay, or ""."""
        action, old, new = point.better
        if purpose is Purpose.TAKE:
            return f", with {the(new)} showing"
        if purpose is Purpose.OWN_FIVE and action is Action.SWAP and self._is_of(new, group):
            return f", and {self._players[1 - point.seat]} was showing {the(new)}"
        if purpose in (Purpose.BLOCK, Purpose.HIDE, Purpose.THROW):
            how = (
                f"had {the(old)} face-down"
                if action is Action.DISCARD_DOWN
                else f"was showing {the(old)}"
            )
            return f", and {self._players[point.seat]} {how}"
        return ""

    def _did(self, move: int, needed: str | None) -> str:
        """Describes a move. A card that was drawn is named only if it is of the `needed` group."""
        entry = self._entries[move]
        name, other = self._players[entry.named], self._players[1 - entry.named]
        if entry.verb not in (Verb.SWAP, Verb.FLIP, Verb.DISCARD):
            return f"{name} threw a face-down card away"
        old, new = entry.cards
        brought_one = self._is_of(new, needed)
        if entry.verb is Verb.SWAP:
            return f"{name} gave {other} {the(old)} for {the(new)}"
        if entry.verb is Verb.DISCARD:
            return f"{name} threw {the(old)} away" + f" and drew {the(new)}" * brought_one
        if self._is_of(old, needed):
            return f"{name} hid {the(old)}" + f" but turned up {the(new)}" * brought_one
        return f"{name} turned up {the(new)}"

    def _did_in_brief(self, move: int) -> str:
        """Describes a move without naming its cards."""
        entry = self._entries[move]
        how = {Verb.FLIP: "flipped a card", Verb.SWAP: "swapped other cards"}
        return f"{self._players[entry.named]} {how.get(entry.verb, 'threw a card away')}"

    def _was_showing_the_winning_card(self, point: TurningPoint) -> bool:
        return (
            self.card_taken_to_win(point) in self._course.before[point.number].face_up[point.seat]
        )

    def _how_it_was_won(self, point: TurningPoint, *, with_chance: bool) -> str:
        """Returns the end of the sentence about a mistake. It tells no mistake of the winner's."""
        winner = 1 - point.seat
        name, five = self._players[winner], self._course.winning_five(winner)
        if five is None or five.number < point.number:
            return f", and {name} went on to declare, and was right"
        cards = self._scorer.plural(self._group_of(five))
        if five.number == point.number:
            return f", which made five {cards} for {name}"
        since = [move for move in self._course.moves_after(point.number) if move <= five.number]
        if since == [five.number] and self._entries[five.number].seat == winner:
            return f", and {name} {self._made_five(five, with_chance=with_chance)}"
        return f". {name} went on to make five {cards}"

    def _made_five(self, five: HeldFive, *, with_chance: bool) -> str:
        """Tells the move that made five, as in "drew a fifth club (a 23% chance)"."""
        entry, group = self._entries[five.number], self._group_of(five)
        cards, seen = self._scorer.plural(group), self._course.before[five.number].seen
        if entry.verb is Verb.SWAP:
            return (
                f"took {whose(self._players[1 - five.seat], entry.cards[1])} to make five {cards}"
            )
        if len(entry.cards) < 2 or entry.cards[1] in seen:
            return f"made five {cards}"
        fifth = f"a fifth {self._scorer.singular(group)}"
        how = f"drew {fifth}" if entry.verb is Verb.DISCARD else f"found {fifth} lying face-down"
        # Where a sure win was there to take, the draw's chance is not the chance of winning.
        if not with_chance or self._win_passed_up(five.number, five.seat, group):
            return how
        unseen = [card for card in self._scorer.deck.cards if card not in seen]
        chance = sum(self._is_of(card, group) for card in unseen) / len(unseen)
        return f"{how} ({a_chance(chance)})"

    def _win_passed_up(self, move: int, seat: int, group: str) -> Card | None:
        """Returns a card that the player could have taken on that move to make five, or None."""
        table = self._course.before[move]
        has_one_to_give = not all(self._is_of(card, group) for card in table.face_up[seat])
        is_one_short = self._course.held(seat, move)[group] == HAND_SIZE - 1
        if not (table.to_move == seat and is_one_short and has_one_to_give):
            return None
        in_reach = (card for card in table.face_up[1 - seat] if card is not table.blocked)
        return next((card for card in in_reach if self._is_of(card, group)), None)

    def _passing_up(self, seat: int, card: Card) -> str:
        taken = whose(self._players[1 - seat], card)
        return f"{self._players[seat]} passed up a sure win by not taking {taken}"

    def _flipped_a_red_herring(self, point: TurningPoint, group: str) -> bool:
        """Returns whether the move turned up a card of the winning group that was of no use."""
        entry, five = self._entries[point.number], self._course.winning_five(1 - point.seat)
        if not (five and entry.verb is Verb.FLIP and self._is_of(entry.cards[1], group)):
            return False
        is_won_at_once = self._course.moves_after(point.number, 1) == [five.number]
        return is_won_at_once and self._entries[five.number].verb is Verb.FLIP

    def _risk(self, point: TurningPoint) -> str:
        """Returns the end of a sentence about the chance that a move gave the opponent, or ""."""
        reason, name = point.reason, self._players[1 - point.seat]
        if reason.is_own_chance:
            return ""
        if reason.gives_five:
            return f", which gave {name} five"
        risk = "a sure way to" if reason.if_played == 1 else f"{a_chance(reason.if_played)} of"
        within = "in two moves" if reason.plies > 2 else "on the next move"
        if reason.if_played == 1 and reason.reply and reason.reply.action is Action.SWAP:
            within += f", by taking {whose(self._players[point.seat], reason.reply.new)}"
        following = self._course.moves_after(point.number, reason.plies - 1)
        five = self._course.first_five(1 - point.seat, point.number)
        failed = len(following) == reason.plies - 1 and not (five and five.number <= following[-1])
        return f". That left {name} {risk} five {within}" + ", but it did not come off" * failed
