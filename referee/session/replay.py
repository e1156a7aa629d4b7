"""Rules on entries one after another, and keeps count of the hands that they make."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, assert_never

from referee.base.refusal import Code, Refusal
from referee.core.entry import Entry, MatchVerb
from referee.core.match import VOID, Result
from referee.core.notation import Notation
from referee.session.hands import HandStart

if TYPE_CHECKING:
    from referee.session.session import Session


class Replay:
    """Goes on from a session, which it leaves as it is."""

    def __init__(self, start: "Session") -> None:
        self._start = start
        self._game = start.game
        self._state = start.state
        self._standing = start.standing
        self._in_play = start.in_play
        self._entries = list(start.entries)
        self._hands = list(start.hand_starts)

    def run(self, texts: Sequence[str], *, typed: bool = False) -> "Session":
        """The session as far as the texts are sound."""
        read = Notation.read_typed if typed else Notation.read
        fault = None
        try:
            for text in texts:
                self._entries.append(self._rule(read(self._game.notation, text)))
        except Refusal as refusal:
            refusal.entry = len(self._entries) + 1
            fault = refusal
        return self._start._replace(
            state=self._state,
            standing=self._standing,
            entries=tuple(self._entries),
            hand_starts=tuple(self._hands),
            fault=fault,
            unsound=tuple(texts[len(self._entries) - len(self._start.entries) :]),
        )

    def _rule(self, entry: Entry[StrEnum]) -> Entry[StrEnum]:
        if not isinstance(entry.verb, MatchVerb):
            return self._play(entry)
        match entry.verb:
            case MatchVerb.NOTE:
                return entry
            case _:
                assert_never(entry.verb)

    def _play(self, entry: Entry[StrEnum]) -> Entry[StrEnum]:
        before = self._state
        opens_hand = not self._in_play and not self._game.follows_up(before, entry)
        if opens_hand:
            self._check_not_over()
        entry, self._state, result = self._game.rule(before, entry)
        if opens_hand:
            self._hands.append(HandStart(len(self._entries) + 1, self._game.cleared(before)))
            self._in_play = True
        if result:
            self._settle(result)
        return entry

    def _settle(self, result: Result) -> None:
        self._hands[-1] = self._hands[-1]._replace(result=result)
        self._in_play = False
        if result is not VOID:
            self._standing = self._start.settings.format.after(self._standing, result)

    def _check_not_over(self) -> None:
        if self._standing.over:
            raise Refusal(
                Code.MATCH_OVER,
                "The match is over. `extend` it to play on, or `undo` if the last entry was wrong.",
            )
