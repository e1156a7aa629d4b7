"""A match as far as its entries are sound."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from referee.base import limits
from referee.base.refusal import Code, Refusal, bad_file
from referee.base.tomlfile import Document
from referee.cards.card import Suit
from referee.core.entry import Entry, MatchVerb
from referee.core.game import AnyGame
from referee.core.match import MatchScore, Result, added
from referee.core.notation import Notation
from referee.core.players import Players
from referee.core.record import Record
from referee.core.view import View
from referee.session.dates import now
from referee.session.faults import stored_fault
from referee.session.hands import Hand, HandStart
from referee.session.replay import Replay
from referee.session.settings import Settings


class Session(NamedTuple):
    """`entries` are the sound ones. If a `fault` ends them, the rest are kept as `unsound`.

    If a correction let the record run past the match's end, the rest are `uncounted` instead.
    """

    settings: Settings
    game: AnyGame
    state: object
    score: MatchScore
    entries: tuple[Entry[StrEnum], ...] = ()
    hand_starts: tuple[HandStart, ...] = ()
    fault: Refusal | None = None
    unsound: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()
    meta: Document | None = None
    absent: frozenset[int] = frozenset()
    runs_past_end: bool = False
    uncounted: tuple[str, ...] = ()

    @property
    def players(self) -> Players:
        return self.game.players

    @property
    def present(self) -> Players:
        return tuple(name for seat, name in enumerate(self.players) if seat not in self.absent)

    @property
    def length(self) -> int:
        """How many entries are sound, whether they count or not."""
        return len(self.entries) + len(self.uncounted)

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
    def results(self) -> list[Result]:
        return [start.result for start in self.hand_starts if isinstance(start.result, Result)]

    @property
    def texts(self) -> list[str]:
        """Every entry, as the file holds it."""
        return list(self.each_text())

    def each_text(self) -> Iterator[str]:
        return chain(map(self.notation.write, self.entries), self.unsound, self.uncounted)

    def timeline(self) -> Iterator[str]:
        """The entries and then those undone, which neither undo nor redo changes."""
        return chain(self.each_text(), reversed(self.undone))

    def rematch(self) -> Settings:
        """The same settings, for those who are playing now."""
        return self.settings._replace(players=self.present, started=now())

    def view(self) -> View:
        return self.game.view(self.state)

    def enter(self, text: str) -> "Session":
        """The session after one more entry, or a Refusal."""
        if self.fault:
            raise self.fault
        if self.length >= limits.ENTRIES:
            raise too_many_entries()
        session = Replay(self).run([text], typed=True)
        if session.fault:
            raise self._with_example(session.fault)
        if self.uncounted:
            written = self.notation.write(session.entries[-1])
            session = self.replayed([*self.texts, written])
        return session._replace(undone=(), runs_past_end=bool(self.uncounted))

    def _with_example(self, fault: Refusal) -> Refusal:
        example = "note Good game" if self.score.over else self.view().example
        if example and fault.code in (Code.UNREADABLE, Code.UNKNOWN_CARD, Code.UNKNOWN_PLAYER):
            message = f"{fault.message} For example: `{example}`."
            return Refusal(fault.code, message, entry=self.length + 1)
        fault.entry = self.length + 1
        return fault

    def replayed(
        self, texts: Sequence[str], settings: Settings | None = None, *, lenient: bool = False
    ) -> "Session":
        """A session of these entries instead. A fault in them is recorded, not raised."""
        reusable = settings is None and self.players == self.settings.players
        start = begin(settings or self.settings, self.game if reusable else None)
        start = start._replace(undone=self.undone, meta=self.meta, runs_past_end=self.runs_past_end)
        session = Replay(start, lenient=lenient).run(texts)
        if session.fault is None:
            return session
        if self.runs_past_end and session.fault.code is Code.MATCH_OVER:
            return session._replace(fault=None, unsound=(), uncounted=session.unsound)
        return session._replace(fault=stored_fault(session.game, session.fault, session.unsound))

    def opening_remarks(self) -> tuple[Entry[StrEnum], ...]:
        """The entries before the first hand."""
        first = self.hand_starts[0].first_entry - 1 if self.hand_starts else None
        return self.entries[:first]

    def hands(self) -> Iterator[Hand]:
        played, totals = 0, (0,) * len(self.players)
        for index, start in enumerate(self.hand_starts):
            if isinstance(start.result, Result):
                played, totals = played + 1, added(totals, start.result.points)
            yield self._hand(index, played, totals)

    def ended_hands(self) -> Iterator[Hand]:
        return (hand for hand in self.hands() if hand.result)

    def counted_hands(self) -> Iterator[Hand]:
        """Neither a void hand nor the one in play."""
        return (hand for hand in self.hands() if hand.number)

    def finished_hand(self, number: int) -> Hand:
        for hand in self.counted_hands():
            if hand.number == number:
                return hand
        word, finished = self.game.hand_word, self.score.played
        raise Refusal(
            Code.BAD_CALL, f"There is no finished {word} {number}: {finished} finished so far."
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
    """`game` spares making it again from the settings."""
    game = game or settings.make_game(settings.players)
    return Session(
        settings, game, game.opening(frozenset()), MatchScore((0,) * len(settings.players))
    )


def too_many_entries() -> Refusal:
    return bad_file(
        f"A file holds at most {limits.ENTRIES:,} entries. Go on in a new one (`new --like`)."
    )
