"""Applies entries in order, and tracks the hands, the score and who is at the table."""

from enum import StrEnum

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.base.text import listed
from referee.core.entry import Entry, MatchVerb
from referee.core.match import VOID, MatchScore, Result, Void
from referee.core.seating import Seating, check_each_once, has_left
from referee.session.brought_forward import brought_by, check_reachable
from referee.session.hands import HandStart
from referee.session.session import Session


class Scorekeeper:
    """Applies entries on top of a session, which is not modified. `session()` gives the result."""

    def __init__(self, start: Session) -> None:
        self._start = start
        self._game = start.game
        self._state = start.state
        self._score = start.score
        self._seating = start.seating
        self._in_play = start.in_play
        self._entries = list(start.entries)
        self._hands = list(start.hand_starts)

    def read(self, text: str) -> Entry[StrEnum]:
        """Parses a stored entry, using the players who are at the table at this point."""
        return self._game.notation.read(text, self._seating.absent)

    def take(self, entry: Entry[StrEnum], *, any_dealer: bool = False) -> None:
        """Applies the entry, or raises Refusal.

        With `any_dealer`, a hand dealt by the wrong player is accepted, and marked `allow`.
        """
        if isinstance(entry.verb, MatchVerb):
            self._entries.append(self._rule(entry.verb, entry))
        else:
            self._entries.append(self._play(entry, any_dealer=any_dealer))

    def session(self) -> Session:
        """Returns the match after the entries taken so far."""
        return self._start._replace(
            game=self._game,
            state=self._state,
            score=self._score,
            seating=self._seating,
            entries=tuple(self._entries),
            hand_starts=tuple(self._hands),
        )

    def _rule(self, verb: MatchVerb, entry: Entry[StrEnum]) -> Entry[StrEnum]:
        if verb is MatchVerb.NOTE:
            return entry
        check_not_over(self._score)
        match verb:
            case MatchVerb.JOINS:
                return self._join(entry)
            case MatchVerb.LEAVES:
                self._leave(entry.named)
            case MatchVerb.SEATS:
                self._check_between_hands("change seats")
                check_each_once(entry.seats, self._seating.present, self._game.players)
                self._reseat(self._seating.rearranged(entry.seats))
            case MatchVerb.RESIGNS:
                self._stop(winner=self._opponent_of(entry.named))
            case MatchVerb.FINISH | MatchVerb.ABANDON:
                self._stop(winner=None)
                self._score = self._score._replace(abandoned=verb is MatchVerb.ABANDON)
            case MatchVerb.SCORE:
                self._bring_forward(entry)
        return entry

    def _play(self, entry: Entry[StrEnum], *, any_dealer: bool) -> Entry[StrEnum]:
        before = self._state
        opens_hand = not self._in_play and not self._game.follows_up(before, entry)
        if opens_hand:
            check_not_over(self._score)
        if entry.seat in self._seating.absent:
            raise self._not_here(entry.named)
        try:
            entry, self._state, result = self._game.rule(before, entry)
        except Refusal as refusal:
            if not (any_dealer and opens_hand and refusal.waiver):
                raise
            entry, self._state, result = self._game.rule(before, entry._replace(allow=True))
        if opens_hand:
            self._hands.append(HandStart(len(self._entries) + 1, self._game.cleared(before)))
            self._in_play = True
        if result:
            self._settle(result)
        return entry

    def _settle(self, result: Result | Void) -> None:
        if isinstance(result, Result):
            self._score = self._start.settings.match_format.after(self._score, result)
            result = result._replace(absent=self._seating.absent)
        self._hands[-1] = self._hands[-1]._replace(result=result)
        self._in_play = False

    def _bring_forward(self, entry: Entry[StrEnum]) -> None:
        if self._hands or any(earlier.verb is MatchVerb.SCORE for earlier in self._entries):
            word = self._game.hand_word
            raise _out_of_order(
                f"A score is brought forward once, before the first {word}. Type who won each "
                f"later {word}, or `fix` one that is wrong."
            )
        if len(entry.scores) != len(self._game.players):
            names = listed(self._game.players)
            raise Refusal(
                Code.CARD_NEEDED, f"A score is one total for each of {names}, in that order."
            )
        match_format = self._start.settings.match_format
        score = brought_by(entry, match_format)
        check_reachable(score, match_format, self._game)
        if away := [seat for seat in self._seating.absent if score.totals[seat]]:
            raise self._not_here(away[0])
        self._score = match_format.starting_from(score.totals, score.hands or 0)

    def _stop(self, *, winner: int | None) -> None:
        if self._in_play:
            self._settle(VOID)
            self._state = self._game.opening(self._seating.present)
        self._score = self._score._replace(over=True, stopped=True, awarded_to=winner)

    def _opponent_of(self, seat: int) -> int:
        if seat in self._seating.absent:
            raise self._not_here(seat)
        others = [other for other in self._seating.present if other != seat]
        if len(others) > 1:
            raise _out_of_order(
                "A player can resign only when two are playing. Type `NAME leaves`, or `finish` to "
                "end the match as it stands."
            )
        return others[0]

    def _join(self, entry: Entry[StrEnum]) -> Entry[StrEnum]:
        self._check_between_hands()
        if entry.seat is not None and entry.seat not in self._seating.absent:
            raise _out_of_order(f"{self._game.players[entry.seat]} is playing already.")
        if len(self._seating.present) + 1 not in self._game.seats:
            raise _out_of_order(f"The table is full: at most {self._game.seats[-1]} can play.")
        seat = self._add_seat(entry.newcomer) if entry.seat is None else entry.seat
        self._reseat(self._seating.joined_by(seat))
        return entry._replace(seat=seat, newcomer="")

    def _add_seat(self, name: str) -> int:
        seat = len(self._game.players)
        if seat >= limits.SEATS:
            raise _out_of_order(f"A match has at most {limits.SEATS} players in all.")
        self._game = self._start.settings.make_game((*self._game.players, name))
        self._score = self._score._replace(totals=(*self._score.totals, 0))
        self._hands = [start.with_one_more_seat() for start in self._hands]
        return seat

    def _leave(self, seat: int) -> None:
        name, hand = self._game.players[seat], self._game.hand_word
        self._check_between_hands(
            playing_on=f"The others can play on: type who won each round, and `{name} leaves` when "
            f"the {hand} is over. Or end it for all: "
        )
        if seat in self._seating.absent:
            raise self._not_here(seat)
        if len(self._seating.present) - 1 not in self._game.seats:
            raise _out_of_order(
                f"At least {self._game.seats[0]} must remain. Type `NAME resigns`, or `finish` to "
                "end the match as it stands."
            )
        self._reseat(self._seating.left_by(seat))

    def _reseat(self, seating: Seating) -> None:
        self._seating, self._state = seating, self._game.opening(seating.present)

    def _check_between_hands(self, what: str = "come and go", playing_on: str = "") -> None:
        if self._in_play:
            hand, ways = self._game.hand_word, self._game.ways_to_stop(self._state)
            raise _out_of_order(f"Players {what} between {hand}s. {playing_on}{ways}")

    def _not_here(self, seat: int) -> Refusal:
        return has_left(self._game.players[seat])


def check_not_over(score: MatchScore) -> None:
    if score.stopped:
        raise Refusal(
            Code.MATCH_OVER,
            "The match was finished, resigned or abandoned. To play on, `undo` that entry.",
        )
    if score.over:
        raise Refusal(
            Code.MATCH_OVER,
            "The match is over. `extend` it to play on, or `undo` if the last entry was wrong.",
        )


def _out_of_order(message: str) -> Refusal:
    return Refusal(Code.OUT_OF_ORDER, message)
