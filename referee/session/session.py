"""A match as far as its entries are sound."""

from bisect import bisect_right
from collections.abc import Iterator
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from referee.base import limits
from referee.base.refusal import Code, Refusal, bad_file
from referee.base.tomlfile import Document
from referee.cards.card import Suit
from referee.core.entry import Entry, MatchVerb
from referee.core.game import AnyGame
from referee.core.match import VOID, MatchScore, Result, added, leaders
from referee.core.notation.notation import Notation
from referee.core.players import Players, seats_meant
from referee.core.record import Record
from referee.core.seating import Seating
from referee.core.view import CardRows, View
from referee.session.brought_forward import BroughtForward, brought_by
from referee.session.dates import now
from referee.session.hands import Hand, HandStart, RunningScore
from referee.session.history import History
from referee.session.settings import Settings

NEW_LIKE = "`referee new --like` starts one."


class Session(NamedTuple):
    """A match: its settings, its entries, and where they lead. `replay` makes one from another.

    `entries` are those that count. What the file holds after them is either `unsound`, because a
    `fault` stopped the replay, or `uncounted`, because a correction ended the match before it.
    """

    settings: Settings
    game: AnyGame
    state: object
    score: MatchScore
    seating: Seating
    entries: tuple[Entry[StrEnum], ...] = ()
    hand_starts: tuple[HandStart, ...] = ()
    fault: Refusal | None = None
    unsound: tuple[str, ...] = ()
    history: History = History()
    saved: datetime | None = None
    meta: Document | None = None
    uncounted: tuple[str, ...] = ()

    @property
    def players(self) -> Players:
        return self.game.players

    @property
    def present(self) -> Players:
        return tuple(self.players[seat] for seat in self.seats)

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats of those who are `present`, as they sit."""
        return self.seating.present

    @property
    def absent(self) -> frozenset[int]:
        return self.seating.absent

    def seats_named(self, typed: str) -> list[int]:
        """The seats that a name, or the start of one, fits. Those who are present come first."""
        seats = seats_meant(self.players, typed)
        return [seat for seat in seats if seat not in self.absent] or seats

    @property
    def length(self) -> int:
        """How many entries are sound, whether they count or not."""
        return len(self.entries) + len(self.uncounted)

    @property
    def written(self) -> int:
        """How many entries the file holds, sound or not."""
        return self.length + len(self.unsound)

    @property
    def notation(self) -> Notation:
        return self.game.notation

    @property
    def suits(self) -> tuple[Suit, ...]:
        return self.notation.deck.pack.suits

    @property
    def in_play(self) -> bool:
        return bool(self.hand_starts) and self.hand_starts[-1].result is None

    @property
    def was_resigned(self) -> bool:
        return self.score.awarded_to is not None

    @property
    def results(self) -> list[Result]:
        return [start.result for start in self.hand_starts if isinstance(start.result, Result)]

    @property
    def brought_forward(self) -> BroughtForward | None:
        scores = (entry for entry in self.opening_remarks() if entry.verb is MatchVerb.SCORE)
        return next((brought_by(entry, self.settings.match_format) for entry in scores), None)

    @property
    def opening_score(self) -> MatchScore:
        """The score before the first hand that was typed, with a total for every seat."""
        totals, hands = self.brought_forward or ((), 0)
        return MatchScore((*totals, *[0] * (len(self.players) - len(totals))), hands or 0)

    def seats_brought_forward(self) -> set[int]:
        """Who was at the table for the hands that were brought forward."""
        seats = set(range(len(self.settings.players)))
        for entry in self.opening_remarks():
            if entry.verb is MatchVerb.SCORE:
                return seats
            if entry.verb in (MatchVerb.JOINS, MatchVerb.LEAVES):
                seats ^= {entry.named}
        return set()

    def participants(self) -> set[int]:
        """The seats of those who played a hand, or were playing when one of them resigned."""
        tables = {result.absent for result in self.results}
        if self.was_resigned:
            tables.add(self.absent)
        seats = set(range(len(self.players)))
        return self.seats_brought_forward().union(*(seats - absent for absent in tables))

    def first_place(self) -> list[int]:
        """Who won the match, or those who drew it. Nobody, unless it has a result."""
        if self.score.winner is not None:
            return [self.score.winner]
        level = leaders(self.score.totals) if self.score.has_result else []
        return sorted(self.participants().intersection(level)) or level

    @property
    def texts(self) -> list[str]:
        """Every entry, as the file holds it."""
        return [*map(self.notation.write, self.entries), *self.unsound, *self.uncounted]

    def place_of(self, entry: int) -> str:
        """Where the pad has this entry, as in "hand 2" or "round 3 of game 1"."""
        index = bisect_right(self.hand_starts, entry, key=lambda start: start.first_entry) - 1
        hand = self._hand(index, 0, ()) if index >= 0 else None
        if not hand or entry not in hand.record.entries or hand.result is VOID:
            return f"entry {entry}"
        earlier = sum(isinstance(start.result, Result) for start in self.hand_starts[:index])
        place = f"{self.game.hand_word} {self.opening_score.played + earlier + 1}"
        numbers = list(self.game.rounds(hand.record))
        return f"round {numbers.index(entry) + 1} of {place}" if entry in numbers else place

    def notation_ahead(self) -> Notation:
        """The notation, with a seat too for each who joins only after the entries that count."""
        later = map(self.notation.try_read, (*self.unsound, *self.uncounted))
        newcomers = dict.fromkeys(entry.newcomer for entry in later if entry and entry.newcomer)
        players = (*self.players, *newcomers)
        return self.settings.make_game(players).notation if newcomers else self.notation

    def with_names(self, players: Players) -> "Session":
        """The match under other names. That is for reports, and is never saved."""
        if players == self.players:
            return self
        return self._replace(game=self.settings.make_game(players))

    def rematch(self) -> Settings:
        """The same settings, for those who are playing now."""
        return self.settings._replace(players=self.present, started=now())

    def view(self) -> View:
        """The table as it stands. After a fault in mid-hand, any card may be face-down by now."""
        view = self.game.view(self.state)
        if not (self.fault and self.in_play and self.game.has_secrets):
            return view
        was_played_on = len(self.unsound) > 1 and not self.faulty_hand_has_ended()
        json = {**view.json, "table": None} if was_played_on else view.json
        return view._replace(cards=CardRows(), example="", json=json)

    def faulty_hand_has_ended(self) -> bool:
        later = filter(None, map(self.notation.try_read, self.unsound[1:]))
        return any(self.notation.forms[entry.verb].ends_secrets for entry in later)

    def opening_remarks(self) -> tuple[Entry[StrEnum], ...]:
        """The entries before the first hand."""
        first = self.hand_starts[0].first_entry - 1 if self.hand_starts else None
        return self.entries[:first]

    def running_scores(self) -> Iterator[RunningScore]:
        """Yields the score after each hand. Every pad and chart takes its totals from here."""
        totals, played, *_ = self.opening_score
        for _, _, result in self.hand_starts:
            if isinstance(result, Result):
                played, totals = played + 1, added(totals, result.points)
            yield RunningScore(played, totals, result)

    def hands(self) -> Iterator[Hand]:
        """Yields every hand, with void ones and the one in play."""
        for index, (played, totals, _) in enumerate(self.running_scores()):
            yield self._hand(index, played, totals)

    def ended_hands(self) -> Iterator[Hand]:
        return (hand for hand in self.hands() if hand.result)

    def counted_hands(self) -> Iterator[Hand]:
        """The hands that count: neither a void hand nor the one in play."""
        return (hand for hand in self.hands() if hand.number)

    def finished_hand(self, number: int) -> Hand:
        for hand in self.counted_hands():
            if hand.number == number:
                return hand
        if 1 <= number <= self.opening_score.played:
            raise self.part_of_the_score_brought_forward(number)
        word, finished = self.game.hand_word, self.score.played
        if self.in_play and number == finished + 1:
            raise Refusal(Code.BAD_CALL, f"{word.capitalize()} {number} is still in play.")
        raise Refusal(
            Code.BAD_CALL, f"There is no finished {word} {number}: {finished} finished so far."
        )

    def place_of_the_score_brought_forward(self) -> int:
        return 1 + [entry.verb for entry in self.entries].index(MatchVerb.SCORE)

    def part_of_the_score_brought_forward(self, hand: int) -> Refusal:
        return Refusal(
            Code.BAD_CALL,
            f"{self.game.hand_word.capitalize()} {hand} is part of the score brought forward. To "
            f"change that: `amend {self.place_of_the_score_brought_forward()} score TOTALS`.",
        )

    def latest_hand(self) -> Hand:
        return self._hand(len(self.hand_starts) - 1, self.score.played, self.score.totals)

    def _hand(self, index: int, played: int, totals: tuple[int, ...]) -> Hand:
        start, *following = self.hand_starts[index : index + 2]
        end = following[0].first_entry - 1 if following else None
        entries = dict(enumerate(self.entries[start.first_entry - 1 : end], start.first_entry))
        own = {n: entry for n, entry in entries.items() if not isinstance(entry.verb, MatchVerb)}
        record = Record(self.game.rule, start.opening, own)
        number = played if isinstance(start.result, Result) else None
        return Hand(number, start.result, totals, entries, record)


def begin(settings: Settings, game: AnyGame | None = None) -> Session:
    """A match with no entries. Giving the `game` spares making it again from the settings."""
    game = game or settings.make_game(settings.players)
    seats = tuple(range(len(settings.players)))
    return Session(
        settings, game, game.opening(seats), MatchScore((0,) * len(seats)), Seating(seats)
    )


def too_many_entries() -> Refusal:
    return bad_file(
        f"A file holds at most {limits.ENTRIES:,} entries. Go on in a new one.", NEW_LIKE
    )
