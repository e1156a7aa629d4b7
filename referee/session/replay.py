"""A match as far as its entries are sound, and the ruling on each new one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.base import limits
from referee.base.refusal import Code, Refusal
from referee.base.tomlfile import Document, bad_file
from referee.core.game import Review, State, Step
from referee.core.match import VOID, Result, Standing
from referee.core.notation import Entry
from referee.core.view import View
from referee.session.settings import Settings

# A stored entry may name cards that are face-down by now. These say why it is refused without.
_WITHOUT_CARDS = {
    Code.OUT_OF_TURN: "It is out of turn. Insert a missed move, or let it stand: `amend {} allow`.",
    Code.NOT_FACE_UP: "It needs a card that is not face-up in that hand.",
    Code.BLOCKED_CARD: "It takes the blocked card. To let it stand: `amend {} allow`.",
    Code.CARD_CONFLICT: "One of its cards cannot be where it is put.",
}


class HandStart(NamedTuple):
    """Where a hand starts, and its result: None while it is in play, VOID if thrown in."""

    first_entry: int
    opening: State
    result: Result | None


class PlayedHand(NamedTuple):
    """A hand with its entries. Void hands and the hand in play have no `number`."""

    number: int | None
    result: Result | None
    steps: list[Step]

    @property
    def play(self) -> list[Step]:
        return [step for step in self.steps if step.entry.verb != "note"]


class Session(NamedTuple):
    """`entries` are the sound ones. If a `fault` ends them, the rest are kept as `unsound`."""

    settings: Settings
    state: State
    standing: Standing
    entries: tuple[Entry, ...] = ()
    hands: tuple[HandStart, ...] = ()
    fault: Refusal | None = None
    unsound: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()
    meta: Document | None = None

    @property
    def in_play(self) -> bool:
        return bool(self.hands) and self.hands[-1].result is None

    @property
    def results(self) -> list[Result]:
        return [hand.result for hand in self.hands if hand.result and hand.result is not VOID]

    @property
    def texts(self) -> list[str]:
        """Every entry, as the file holds it."""
        return [*map(self.settings.game.notation.write, self.entries), *self.unsound]

    def view(self) -> View:
        return self.settings.game.view(self.state)

    def enter(self, text: str) -> "Session":
        """The session after one more entry, or a Refusal."""
        if self.fault:
            raise self.fault
        if len(self.entries) >= limits.ENTRIES:
            raise too_many_entries()
        session = self._continued([text])
        if session.fault:
            raise session.fault
        return session._replace(undone=())

    def replayed(self, texts: Sequence[str], settings: Settings | None = None) -> "Session":
        """A session of these entries instead. A fault in them is recorded, not raised."""
        session = begin(settings or self.settings)._continued(texts)
        fault = session.fault and _stored_fault(session, session.fault)
        return session._replace(fault=fault, undone=self.undone, meta=self.meta)

    def _continued(self, texts: Sequence[str]) -> "Session":
        game, match_format = self.settings.game, self.settings.format
        state, standing, in_play = self.state, self.standing, self.in_play
        entries, hands, fault = list(self.entries), list(self.hands), None
        read, rule = game.notation.read, game.rule
        try:
            for text in texts:
                entry = read(text)
                if entry.verb != "note":
                    opens_hand = not in_play and not game.follows_up(state, entry)
                    if opens_hand and standing.over:
                        raise _match_over()
                    before = state
                    entry, state, result = rule(state, entry)
                    if opens_hand:
                        hands.append(HandStart(len(entries) + 1, before, None))
                        in_play = True
                    if result:
                        hands[-1] = hands[-1]._replace(result=result)
                        in_play = False
                        if result is not VOID:
                            standing = match_format.after(standing, result)
                entries.append(entry)
        except Refusal as refusal:
            refusal.entry = len(entries) + 1
            fault = refusal
        return self._replace(
            state=state,
            standing=standing,
            entries=tuple(entries),
            hands=tuple(hands),
            fault=fault,
            unsound=tuple(texts[len(entries) - len(self.entries) :]),
        )

    def opening_notes(self) -> tuple[Entry, ...]:
        return self.entries[: self.hands[0].first_entry - 1] if self.hands else self.entries

    def played_hands(self) -> Iterator[PlayedHand]:
        settled = 0
        for index, hand in enumerate(self.hands):
            counts = hand.result is not None and hand.result is not VOID
            settled += counts
            yield PlayedHand(settled if counts else None, hand.result, self._steps(index))

    def latest_hand(self) -> PlayedHand:
        result = self.hands[-1].result
        number = None if result in (None, VOID) else self.standing.played
        return PlayedHand(number, result, self._steps(len(self.hands) - 1))

    def _steps(self, index: int) -> list[Step]:
        """A hand's states are replayed when wanted: keeping them all would take far more memory."""
        first, state, _ = self.hands[index]
        last = self.hands[index + 1].first_entry - 1 if index + 1 < len(self.hands) else None
        steps = []
        for number, entry in enumerate(self.entries[first - 1 : last], first):
            after = state if entry.verb == "note" else self.settings.game.rule(state, entry)[1]
            steps.append(Step(number, entry, after))
            state = after
        return steps

    def reviews(self) -> Iterator[tuple[PlayedHand, Review]]:
        """Each settled hand. Nothing here touches the hand in play."""
        for played in self.played_hands():
            if played.number and played.result:
                yield played, self.settings.game.review(played.play, played.result)


def begin(settings: Settings) -> Session:
    return Session(settings, settings.game.opening, Standing((0,) * len(settings.players)))


def too_many_entries() -> Refusal:
    return bad_file(
        f"A file holds at most {limits.ENTRIES:,} entries. Go on in a new one (`new --like`)."
    )


def _match_over() -> Refusal:
    return Refusal(
        Code.MATCH_OVER,
        "The match is over. `extend` it to play on, or `undo` if the last entry was wrong.",
    )


def _stored_fault(session: Session, fault: Refusal) -> Refusal:
    """Quotes the entry at fault, unless its hand may still be in play."""
    game = session.settings.game
    later = map(game.notation.try_read, session.unsound[1:])
    hide = bool(game.revealing_verbs) and not any(
        entry and entry.verb in game.revealing_verbs for entry in later
    )
    message = fault.message
    if hide and fault.code in _WITHOUT_CARDS:
        message = _WITHOUT_CARDS[fault.code].format(fault.entry)
    if entry := game.notation.try_read(session.unsound[0]):
        message = f'"{game.notation.write(entry, hide=hide)}": {message}'
    return Refusal(fault.code, message, entry=fault.entry)
