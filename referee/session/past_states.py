"""Lists the states that `undo` and `redo` can take a match to, without replaying it.

Entries are written with seats for names, as in "p2: wins", so a renaming makes no difference to
them. Only the entries that a step inserts are parsed, which keeps a long history quick.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.base import limits
from referee.core.entry import MatchVerb
from referee.core.match import MatchFormat, choose_format
from referee.core.notation.notation import Notation
from referee.core.players import Players
from referee.session.history import HistoryStep
from referee.session.session import Session

_SEATS = tuple(f"p{seat}" for seat in range(1, limits.SEATS + 1))


class PastState(NamedTuple):
    """A match at one point of its history. `undo` can shorten it to `fewest_entries`, one by one.

    `was_corrected` says that a correction, other than a renaming, parts it from the state before.
    """

    players: Players
    match_format: MatchFormat
    entries: list[str]
    fewest_entries: int
    was_corrected: bool = False


def past_states(session: Session) -> Iterator[PastState]:
    """Yields the match as it is, then each state that `undo` leads to, then those of `redo`."""
    walker, history = _Walker(session), session.history
    present = state = walker.present()
    for step in reversed(history.undo):
        yield state._replace(fewest_entries=step.entries)
        state = walker.after(state, step)
    yield state._replace(fewest_entries=0)
    state = present
    for step in reversed(history.redo):
        state = walker.after(state, step)
        yield state


def entries_by_seat(session: Session) -> list[str]:
    """Returns the match's entries with seats for names."""
    return _Walker(session).present().entries


class _Walker:
    """Applies the steps of one match's history to its states."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._by_seat = self._notation(_SEATS)

    def present(self) -> PastState:
        session = self._session
        players, later = self._read(session.players, (*session.unsound, *session.uncounted))
        entries = [*map(self._by_seat.write, session.entries), *later]
        return PastState(players, session.settings.match_format, entries, len(entries))

    def after(self, state: PastState, step: HistoryStep) -> PastState:
        players = (*step.players, *state.players[len(step.players) :])
        end = step.entries - step.keep
        removed = state.entries[end - step.remove : end]
        if any(text.endswith(MatchVerb.JOINS) for text in (*removed, *step.insert)):
            # Seats are numbered in the order of joining, so later entries may get other numbers.
            texts = step.spliced(self._named(players, state.entries))
            players, entries = self._read(players[: len(self._session.settings.players)], texts)
        else:
            _, inserted = self._read(players, step.insert)
            entries = step._replace(insert=inserted).spliced(state.entries)
        match_format = state.match_format
        if step.length is not None:
            match_format = choose_format(match_format.points, **step.length)
        was_corrected = bool(step.correction) and step.changes_play
        return PastState(players, match_format, entries, len(entries), was_corrected)

    def _read(self, players: Players, texts: Sequence[str]) -> tuple[Players, list[str]]:
        """Returns the players with any who join in these entries, and the entries by seat."""
        notation, entries = self._notation(players), []
        for text in texts:
            entry = notation.try_read(text)
            if entry and entry.newcomer and len(players) < limits.SEATS:
                players = (*players, entry.newcomer)
                entry = entry._replace(seat=len(players) - 1, newcomer="")
                notation = self._notation(players)
            entries.append(self._by_seat.write(entry) if entry else text)
        return players, entries

    def _named(self, players: Players, texts: Sequence[str]) -> list[str]:
        notation = self._notation((*players, *_SEATS[len(players) :]))
        entries = map(self._by_seat.try_read, texts)
        return [notation.write(e) if e else text for e, text in zip(entries, texts, strict=True)]

    def _notation(self, players: Players) -> Notation:
        game, notation = self._session.game, self._session.notation
        return Notation(game.grammar, players, notation.deck, scored=notation.scored)
