"""A hand's entries while they are being corrected, and the players' answers so far."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from referee.base.refusal import Refusal
from referee.cards.card import Card, Cards
from referee.core.entry import Entry
from referee.core.mending import CardQuestion
from referee.games.standoff.entries import Verb
from referee.games.standoff.rules import Rules
from referee.games.standoff.state import InPlay, State

# Cards that the record has wrong, each with the real card.
Changes = Mapping[Card, Card]

_LAYING_OUT = (Verb.DEAL, Verb.SYNC)


class UnansweredError(Exception):
    """Stops the search for the typo until the players have answered this `question`."""

    def __init__(self, question: CardQuestion) -> None:
        self.question = question


class NoTypoError(Exception):
    """Stops the search because no mistyped card explains the refusal."""


class Draft:
    """A copy of one hand's `entries` to correct, with the `state` that they lead to.

    `changes` collects the cards that were corrected in earlier entries, and `changes_to_line` those
    in the refused line. `lost_track` is set if the record could not be corrected.
    """

    def __init__(
        self, rules: Rules, opening: State, entries: Iterable[Entry[Verb]], answers: Cards
    ) -> None:
        self.rules, self.deck = rules, rules.scorer.deck
        self.changes: dict[Card, Card] = {}
        self.changes_to_line: dict[Card, Card] = {}
        self.lost_track = False
        self._opening, self._answers = opening, iter(answers)
        self.entries = list(entries)
        self.state = self._state_after(self.entries)

    def ask(self, question: str, *, elsewhere: Collection[Card] = ()) -> Card:
        """Returns the players' answer. It may not be one of the cards that lie `elsewhere`.

        Raises UnansweredError if they have yet to give one. The search then starts again from the
        top with one more answer, and so comes to the same questions in the same order.
        """
        answer = next(self._answers, None)
        if answer is None:
            raise UnansweredError(CardQuestion(question))
        if answer in elsewhere:
            objection = f"{answer.label} lies elsewhere on the table, so it cannot be this card."
            raise UnansweredError(CardQuestion(question, objection))
        return answer

    def ask_about_face_up(
        self, table: InPlay, card: Card, *, elsewhere: Collection[Card], loose: Card | None = None
    ) -> Card:
        """Asks which card really lies where the record has this one face-up.

        The answer may not be another face-up card, but for a `loose` one that is known to be wrong.
        """
        owner = self.rules.players[card in table.face_up[1]]
        others = {*table.face_up[0], *table.face_up[1]} - {card, loose}
        return self.ask(
            f"Which card is {owner}'s face-up card that was typed earlier as {card.label}?",
            elsewhere={*others, *elsewhere},
        )

    def with_card(self, entry: Entry[Verb], place: int, real: Card) -> Entry[Verb]:
        """Returns an entry of the refused line, with the real card at this place in it."""
        typed = entry.cards[place]
        is_as_typed = typed is real or (typed.is_a_rank_alone and typed.rank == real.rank)
        if not is_as_typed:
            self.changes_to_line[typed] = real
        return entry._replace(cards=(*entry.cards[:place], real, *entry.cards[place + 1 :]))

    def add(self, entry: Entry[Verb]) -> None:
        """Adds an entry to the hand. Raises Refusal if it does not fit."""
        ruling = self.rules.rule(self.state, entry)
        self.entries.append(ruling.entry)
        self.state = ruling.state

    def take_back(self) -> Entry[Verb]:
        """Removes the latest entry, and returns it."""
        *earlier, latest = self.entries
        self._take(earlier)
        return latest

    def fits(self, *entries: Entry[Verb]) -> bool:
        """Returns whether these entries could come next."""
        return self._is_possible([*self.entries, *entries])

    def entries_with(self, changes: Changes, *then: Entry[Verb]) -> list[Entry[Verb]] | None:
        """Returns the hand's entries with these cards changed, or None if that cannot have been.

        The entries in `then` must be able to follow. A card is changed only from when it last came
        up, if that is enough, since its name may belong to a real card that was seen before.
        """
        for is_everywhere in False, True:
            entries = self.entries.copy()
            for wrong, right in changes.items():
                start = self._laid_out() if is_everywhere else self._came_up(wrong)
                for number in range(start, len(entries)):
                    pairs = zip(self.entries[number].cards, entries[number].cards, strict=True)
                    cards = tuple(right if was is wrong else now for was, now in pairs)
                    entries[number] = entries[number]._replace(cards=cards)
            if self._is_possible([*entries, *then]):
                return entries
        return None

    def correct(self, table: InPlay, changes: Changes, *then: Entry[Verb]) -> None:
        """Changes these cards in the record, so that the entries in `then` can follow.

        If that is not enough, some card is wrong that nobody can see any more. The hand then goes
        on from the real face-up cards, by a `sync`.
        """
        face_up = table.face_up[0] + table.face_up[1]
        changes = dict(changes)
        for wrong, real in list(changes.items()):
            if wrong in face_up and real in face_up and real not in changes:
                # A swap typed with the wrong card leaves two cards in each other's places.
                changes[real] = self.ask_about_face_up(table, real, elsewhere=[real], loose=wrong)
        if entries := self.entries_with(changes, *then):
            self._take(entries)
            self.changes |= changes
            return
        self.add(Entry(Verb.SYNC, table.to_move, tuple(changes.get(c, c) for c in face_up)))
        self.changes |= {card: changes[card] for card in face_up if card in changes}
        self.lost_track = True

    def flipped_up(self, seat: int, cards: Sequence[Card]) -> list[Card]:
        """Returns those of the face-up cards that came up in one of this player's flips.

        A typo there also puts the record wrong about the cards that the player has face-down.
        """
        entries = {card: self.entries[self._came_up(card)] for card in cards}
        return [c for c in cards if entries[c].verb is Verb.FLIP and entries[c].seat == seat]

    def _laid_out(self) -> int:
        """Returns the index of the latest deal or sync."""
        return max(n for n, entry in enumerate(self.entries) if entry.verb in _LAYING_OUT)

    def _came_up(self, card: Card) -> int:
        """Returns the index of the entry in which this card last came into view."""
        start = self._laid_out()
        for number in range(len(self.entries) - 1, start, -1):
            entry = self.entries[number]
            if entry.verb is not Verb.SWAP and entry.cards[-1:] == (card,):
                return number
        return start

    def _take(self, entries: list[Entry[Verb]]) -> None:
        self.entries, self.state = entries, self._state_after(entries)

    def _is_possible(self, entries: list[Entry[Verb]]) -> bool:
        try:
            self._state_after(entries)
        except Refusal:
            return False
        return True

    def _state_after(self, entries: list[Entry[Verb]]) -> State:
        state = self._opening
        for entry in entries:
            state = self.rules.rule(state, entry).state
        return state
