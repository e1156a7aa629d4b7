"""The Session type: an immutable snapshot of a match."""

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
    """A match: its settings, its entries, and the state that they lead to. It is immutable.

    `entries` are the valid ones that count. A file may hold more after them, as text: `unsound` if
    an invalid entry (the `fault`) stopped the replay, or `uncounted` if a correction made the match
    end before them.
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
        """The seats of the players who are at the table now, in the order of sitting."""
        return self.seating.present

    @property
    def absent(self) -> frozenset[int]:
        return self.seating.absent

    def seats_named(self, typed: str) -> list[int]:
        """Returns the seats that a name or abbreviation could mean, preferring players present."""
        seats = seats_meant(self.players, typed)
        return [seat for seat in seats if seat not in self.absent] or seats

    @property
    def length(self) -> int:
        """The number of valid entries, including uncounted ones."""
        return len(self.entries) + len(self.uncounted)

    @property
    def written(self) -> int:
        """The number of entries in the file, including invalid ones."""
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
        """The score before the first typed hand: zeros, or a score brought forward from paper."""
        totals, hands = self.brought_forward or ((), 0)
        return MatchScore((*totals, *[0] * (len(self.players) - len(totals))), hands or 0)

    def seats_brought_forward(self) -> set[int]:
        """Returns the seats that played the hands behind the opening score, if there is one."""
        seats = set(range(len(self.settings.players)))
        for entry in self.opening_remarks():
            if entry.verb is MatchVerb.SCORE:
                return seats
            if entry.verb in (MatchVerb.JOINS, MatchVerb.LEAVES):
                seats ^= {entry.named}
        return set()

    def participants(self) -> set[int]:
        """Returns the seats of everybody who played a hand, or was present at a resignation."""
        tables = {result.absent for result in self.results}
        if self.was_resigned:
            tables.add(self.absent)
        seats = set(range(len(self.players)))
        return self.seats_brought_forward().union(*(seats - absent for absent in tables))

    def first_place(self) -> list[int]:
        """Returns the winner's seat, or the seats that drew. It is empty if there is no result."""
        if self.score.winner is not None:
            return [self.score.winner]
        level = leaders(self.score.totals) if self.score.has_result else []
        return sorted(self.participants().intersection(level)) or level

    @property
    def texts(self) -> list[str]:
        """Every entry as the text that the file stores, including invalid and uncounted ones."""
        return [*map(self.notation.write, self.entries), *self.unsound, *self.uncounted]

    def place_of(self, entry: int) -> str:
        """Describes where an entry lies in the match, as in "hand 2" or "round 3 of game 1".

        An entry outside any counted hand is described by its number.
        """
        index = bisect_right(self.hand_starts, entry, key=lambda start: start.first_entry) - 1
        hand = self._hand(index, 0, ()) if index >= 0 else None
        if not hand or entry not in hand.record.entries or hand.result is VOID:
            return f"entry {entry}"
        earlier = sum(isinstance(start.result, Result) for start in self.hand_starts[:index])
        place = f"{self.game.hand_word} {self.opening_score.played + earlier + 1}"
        numbers = list(self.game.rounds(hand.record))
        return f"round {numbers.index(entry) + 1} of {place}" if entry in numbers else place

    def notation_ahead(self) -> Notation:
        """Returns a notation that also knows players who join in invalid or uncounted entries."""
        later = map(self.notation.try_read, (*self.unsound, *self.uncounted))
        newcomers = dict.fromkeys(entry.newcomer for entry in later if entry and entry.newcomer)
        players = (*self.players, *newcomers)
        return self.settings.make_game(players).notation if newcomers else self.notation

    def with_names(self, players: Players) -> "Session":
        """Returns the session with the players renamed, for a report. It must not be saved."""
        if players == self.players:
            return self
        return self._replace(game=self.settings.make_game(players))

    def rematch(self) -> Settings:
        """Returns the settings for a new match of the same kind, between the players present."""
        return self.settings._replace(players=self.present, started=now())

    def view(self) -> View:
        """Returns the public view of the table.

        If an invalid entry stopped the replay in mid-hand, no cards are shown, since any of them
        may have been turned face-down since.
        """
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
        """Returns the entries that come before the first hand, such as notes."""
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
        """Yields the finished hands, without cancelled ones or the one in play."""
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
    """Returns a new session with no entries. Pass `game` to reuse one that is already built."""
    game = game or settings.make_game(settings.players)
    seats = tuple(range(len(settings.players)))
    return Session(
        settings, game, game.opening(seats), MatchScore((0,) * len(seats)), Seating(seats)
    )


def too_many_entries() -> Refusal:
    return bad_file(
        f"A file holds at most {limits.ENTRIES:,} entries. Go on in a new one.", NEW_LIKE
    )
