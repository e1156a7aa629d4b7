"""The rules of a whole Stand Off hand: deal, turns, declare and show."""

from referee.base.refusal import Code, Refusal
from referee.base.text import counted
from referee.cards.card import Card, Cards, repeated
from referee.core.entry import Entry
from referee.core.match import VOID, Result, point_for
from referee.core.notation.notation import Notation
from referee.core.record import Ruling
from referee.games.standoff import moves, slips
from referee.games.standoff.entries import MoveVerb, Verb
from referee.games.standoff.face_down import ALL_UNSEEN
from referee.games.standoff.scoring import HAND_SIZE, HandValue, Scorer
from referee.games.standoff.state import (
    FACE_DOWN_CARDS,
    FACE_UP_CARDS,
    Declared,
    InPlay,
    State,
    Waiting,
)

_FIRST_DEALER = 1


class Rules:
    def __init__(self, notation: Notation, scorer: Scorer, *, card_values: bool) -> None:
        self.players = notation.players
        self.scorer = scorer
        self.card_values = card_values
        self.notation = notation

    def rule(self, state: State, entry: Entry[Verb]) -> Ruling[State, Verb]:
        if isinstance(state, InPlay):
            return self._during_hand(state, entry)
        if isinstance(state, Declared) and answers_declare(state, entry):
            return self._show(state, entry)
        if isinstance(state, Declared) and self.is_show_owed(state):
            return self._while_show_is_owed(state, entry)
        return self._between_hands(state, entry)

    def is_show_owed(self, state: Declared) -> bool:
        return self.card_values and not state.is_answered

    def scores(self, state: Declared) -> list[HandValue]:
        return [
            self.scorer.score(state.cards_of(seat), declared=seat == state.declarer)
            for seat in (0, 1)
        ]

    def _during_hand(self, table: InPlay, entry: Entry[Verb]) -> Ruling[State, Verb]:
        match verb := entry.verb:
            case Verb.FLIP | Verb.SWAP | Verb.DISCARD | Verb.DISCARD_DOWN | Verb.DISCARD_SEEN:
                return self._move(table, verb, entry)
            case Verb.DECLARE:
                return self._declare(table.dealer, table, entry)
            case Verb.SYNC:
                return Ruling(entry, _lay_out(entry, table.dealer, entry.named, table.draw_pile))
            case Verb.WINS:
                return self._wins(entry, Verb.DECLARE)
            case Verb.VOID:
                return Ruling(entry, Waiting(table.dealer), VOID)
            case Verb.SHOW | Verb.SCORES:
                fault = "Nobody has declared. To declare, type `NAME ! CARDS`."
            case Verb.SHOWDOWN:
                fault = "A showdown is for a hand whose moves were not entered. Use `NAME ! CARDS`."
            case Verb.DEAL:
                fault = (
                    "A hand is still in play. End it with a declare, `NAME wins` or `void` before "
                    "the next deal. If these cards are face-up now, put `NAME sync` before them."
                )
        raise Refusal(Code.OUT_OF_ORDER, fault)

    def _while_show_is_owed(self, state: Declared, entry: Entry[Verb]) -> Ruling[State, Verb]:
        if entry.verb is Verb.VOID:
            return Ruling(entry, Waiting(state.dealer), VOID)
        seat, name = 1 - state.declarer, self.players[1 - state.declarer]
        if entry.verb is Verb.SCORES and entry.seat != state.declarer:
            declared = self.scorer.score(state.cards, declared=True).points
            points = (declared, *entry.scores) if seat else (*entry.scores, declared)
            state = state._replace(added_up=points[seat])
            return Ruling(entry._replace(seat=seat), state, Result(state.winner, points))
        fault = (
            f"Both hands score, so {name} must `show` first: type the cards turned over, or "
            f"`{name} scores N`. If neither is known, `void` the hand."
        )
        if entry.verb is Verb.DEAL and entry.seat is None:
            wanted = "the three face-down cards, or all five" if state.table else "five cards"
            fault = f"{name}'s show needs {wanted}; this has {len(entry.cards)}. {fault}"
        if entry.verb in (Verb.DECLARE, Verb.SHOWDOWN) and entry.seat == seat and entry.cards:
            show = self.notation.write(entry._replace(verb=Verb.SHOW))
            fault = (
                f"That could be `{show}`, which is owed, or the next hand's declare. Type the "
                f"show, or first end this hand with `{name} scores N`."
            )
        raise Refusal(Code.OUT_OF_ORDER, fault)

    def _between_hands(self, state: Waiting | Declared, entry: Entry[Verb]) -> Ruling[State, Verb]:
        dealer = next_dealer(state)
        match entry.verb:
            case Verb.DEAL:
                return self._deal(dealer, entry)
            case Verb.SHOWDOWN:
                return self._declare(dealer, None, entry)
            case Verb.WINS:
                return self._wins(entry, Verb.SHOWDOWN)
            case Verb.DECLARE | Verb.SHOW if isinstance(state, Declared) and not state.is_answered:
                fault = (
                    f"{self.players[state.declarer]}'s declare ended the hand. To record "
                    f"{self.players[1 - state.declarer]}'s cards too, type `show CARDS`."
                )
            case Verb.SHOW if len(entry.cards) == HAND_SIZE:
                fault = (
                    "That is five cards, and a deal is four. If they were declared, whose are "
                    "they? Type `NAME ! CARDS`."
                )
            case Verb.SHOW:
                fault = "There is no declare to answer with a show. A deal is four cards."
            case Verb.SCORES if not self.card_values:
                fault = "This match counts wins, not points. Type only who won."
            case Verb.SCORES:
                fault = (
                    "That answers a declare. For a whole hand, type `NAME wins` and both scores."
                )
            case Verb.DECLARE:
                fault = (
                    "No hand is in play. For one whose moves were not entered, type "
                    "`NAME showdown` and all five cards."
                )
            case (
                Verb.FLIP
                | Verb.SWAP
                | Verb.DISCARD
                | Verb.DISCARD_DOWN
                | Verb.DISCARD_SEEN
                | Verb.SYNC
                | Verb.VOID
            ):
                fault = "No hand is in play. Type the four face-up cards of the deal first."
        raise Refusal(Code.OUT_OF_ORDER, fault)

    def _deal(self, due: int | None, entry: Entry[Verb]) -> Ruling[State, Verb]:
        dealer = dealer_if_unnamed(due) if entry.seat is None else entry.seat
        if due is not None and dealer != due and not entry.allow:
            raise Refusal(
                Code.OUT_OF_TURN,
                f"It is {self.players[due]}'s deal: the winner deals next, and after a void hand "
                f"the same dealer. If {self.players[dealer]} did deal, `allow` it.",
                waiver=self._waiver(entry),
            )
        draw_pile = len(self.scorer.deck.cards) - 2 * HAND_SIZE
        return Ruling(entry._replace(seat=dealer), _lay_out(entry, dealer, 1 - dealer, draw_pile))

    def _move(self, table: InPlay, move: MoveVerb, entry: Entry[Verb]) -> Ruling[State, Verb]:
        seat = entry.seat
        if seat is None:
            seat = table.to_move
            if _starting_card(entry) in table.face_up[1 - seat]:
                raise self._out_of_turn(table, entry)
            entry = entry._replace(seat=seat)
        elif seat != table.to_move and not entry.allow:
            raise self._out_of_turn(table, entry)
        try:
            return Ruling(entry, moves.play(table, move, entry, seat, self.players))
        except Refusal as refusal:
            if refusal.code is Code.BLOCKED_CARD:
                refusal.waiver = self._waiver(entry)
            raise

    def _out_of_turn(self, table: InPlay, entry: Entry[Verb]) -> Refusal:
        due, other = self.players[table.to_move], self.players[1 - table.to_move]
        unnamed = entry.seat is None
        whose = f"{entry.cards[0]} is {other}'s card" if unnamed else f"this is {other}'s move"
        doubt = f"It is {due}'s turn, and {whose}. Was {due}'s move missed? Enter that first."
        if unnamed and entry.verb is Verb.SWAP and entry.cards[1] in table.face_up[table.to_move]:
            theirs, own = entry.cards
            doubt = (
                f"Either {due} gave {own} for {theirs}: type `x {own} {theirs}`. Or {other} gave "
                f"{theirs} for {own}, and {due}'s move was missed: enter that first."
            )
        return Refusal(
            Code.OUT_OF_TURN,
            f"{doubt} If {other} did move out of turn, put the cards back, or `allow` it as "
            f"{other}'s.",
            waiver=self._waiver(entry._replace(seat=1 - table.to_move)),
        )

    def _declare(
        self, dealer: int | None, table: InPlay | None, entry: Entry[Verb]
    ) -> Ruling[State, Verb]:
        seat = entry.named
        cards = self._whole_hand(table, entry, seat, taken=())
        state = Declared(dealer, table, seat, cards, right=bool(self.scorer.shared_groups(cards)))
        result = None if self.card_values else Result(state.winner, point_for(state.winner, 2))
        return Ruling(entry, state, result)

    def _show(self, state: Declared, entry: Entry[Verb]) -> Ruling[State, Verb]:
        seat = 1 - state.declarer
        entry = entry._replace(seat=seat)
        state = state._replace(shown=self._whole_hand(state.table, entry, seat, taken=state.cards))
        if not self.card_values:
            return Ruling(entry, state)
        points = tuple(score.points for score in self.scores(state))
        return Ruling(entry, state, Result(state.winner, points))

    def _whole_hand(
        self, table: InPlay | None, entry: Entry[Verb], seat: int, taken: Cards
    ) -> Cards:
        """Returns the player's five cards for a declare or show, of which three may be typed.

        Raises Refusal if they conflict with the earlier moves, or with the opponent's cards in
        `taken`.
        """
        name, typed = self.players[seat], entry.cards
        if len(typed) not in ((FACE_DOWN_CARDS, HAND_SIZE) if table else (HAND_SIZE,)):
            wanted = "the three face-down cards or the whole hand" if table else "all five cards"
            raise Refusal(
                Code.CARD_NEEDED,
                f"{name}'s {entry.verb} needs {wanted}; this has {counted(len(typed), 'card')}.",
            )
        cards = table.whole_hand(seat, typed) if table else typed
        if twice := repeated(taken + cards):
            raise Refusal(
                Code.CARD_CONFLICT,
                f"{twice} would be on the table twice. Check the cards; if an earlier one was "
                "mistyped, `fix WRONG RIGHT`.",
            )
        can_allow = len(typed) == HAND_SIZE
        if table and not table.may_hold(seat, cards) and not (can_allow and entry.allow):
            raise Refusal(
                Code.CARD_CONFLICT,
                f"{slips.describe_misfit(table, seat, name, typed)} If these are the real cards, "
                "`allow` it.",
                in_a_shell="" if can_allow else "Type all five with it.",
                waiver=self._waiver(entry._replace(cards=cards)),
            )
        return cards

    def _wins(self, entry: Entry[Verb], turning_over: Verb) -> Ruling[State, Verb]:
        if self.card_values and len(entry.scores) != 2:
            raise Refusal(
                Code.CARD_NEEDED,
                "This match counts card values, so give both scores, as in "
                f"`{self.players[entry.named]} wins 12, {self.players[1 - entry.named]} 4`. Or "
                f"have them worked out: `NAME {turning_over}` and five cards.",
            )
        points = entry.scores or point_for(entry.seat, 2)
        return Ruling(entry, Waiting(entry.seat), Result(entry.seat, points))

    def _waiver(self, entry: Entry[Verb]) -> str:
        return self.notation.write(entry._replace(allow=True))


def answers_declare(state: Declared, entry: Entry[Verb]) -> bool:
    return entry.verb is Verb.SHOW and not state.is_answered and entry.seat != state.declarer


def next_dealer(state: Waiting | Declared) -> int | None:
    return state.winner if isinstance(state, Declared) else state.dealer


def dealer_if_unnamed(due: int | None) -> int:
    return _FIRST_DEALER if due is None else due


def _starting_card(move: Entry[Verb]) -> Card | None:
    """Returns the mover's own face-up card in a move, or None if too few cards were typed."""
    enough = 1 if move.verb is Verb.DISCARD else 2
    return move.cards[0] if len(move.cards) >= enough else None


def _lay_out(entry: Entry[Verb], dealer: int, to_move: int, draw_pile: int) -> InPlay:
    cards = entry.cards
    if len(cards) != 2 * FACE_UP_CARDS:
        raise Refusal(
            Code.TWO_FACE_UP,
            f"Each player has two cards face-up, so a {entry.verb} names four, in seat order; "
            f"this has {counted(len(cards), 'card')}.",
        )
    if twice := repeated(cards):
        raise Refusal(Code.CARD_CONFLICT, f"{twice} is typed twice. Check the four face-up cards.")
    face_up, face_down = (cards[:2], cards[2:]), (ALL_UNSEEN, ALL_UNSEEN)
    return InPlay(dealer, to_move, face_up, face_down, frozenset(cards), draw_pile)
