"""Asks about the mistyped card that keeps a declare or a show from fitting.

The player has turned the whole hand over, so a question may name a card that the record has
face-down in it. One card is corrected at a time, and the entry is then tried again.
"""

from referee.base.text import listed
from referee.cards.card import Card, Cards, repeated
from referee.core.entry import Entry, Reading
from referee.games.standoff.entries import Verb
from referee.games.standoff.slips import differences
from referee.games.standoff.state import Declared, InPlay
from referee.games.standoff.typos.draft import Changes, Draft, NoTypoError
from referee.games.standoff.typos.likeness import Likeness, likeness, most_alike

# More of the record's cards than this would make a question hard to take in.
_MOST_CARDS_NAMED = 2


def mend_hand(draft: Draft, entry: Entry[Verb]) -> Reading[Verb]:
    """Asks about a declare, showdown or show, and returns the entries to try in its place.

    For a show they begin with the declare, which is taken back, since the typo may be in that.
    """
    declare = None
    if entry.verb is Verb.SHOW:
        assert isinstance(draft.state, Declared)
        entry = entry._replace(seat=1 - draft.state.declarer)
        declare = draft.take_back()
    return _TurnedOver(draft, entry, declare).mend()


class _TurnedOver:
    """The `entry` in which a player turns their hand over, after the opponent's `declare` if any.

    `hand` is that player's five cards: the typed ones, after any face-up ones that were left out.
    """

    def __init__(self, draft: Draft, entry: Entry[Verb], declare: Entry[Verb] | None) -> None:
        self._draft, self._entry, self._declare = draft, entry, declare
        self._name = draft.rules.players[entry.named]
        # A showdown has no table, and so no record to differ from.
        self._table = draft.state if isinstance(draft.state, InPlay) else None
        self._hand = self._whole_hand(entry)
        self._declared = self._whole_hand(declare) if declare else ()
        self._changes: dict[Card, Card] = {}

    def mend(self) -> Reading[Verb]:
        if twice := repeated(self._declared + self._hand):
            self._ask_about_twins(twice)
            if self._table and self._changes:
                self._draft.correct(self._table, self._changes)
        elif self._table:
            self._ask_about_misfit(self._table)
        return self._entries

    @property
    def _entries(self) -> Reading[Verb]:
        return (self._declare, self._entry) if self._declare else (self._entry,)

    def _whole_hand(self, entry: Entry[Verb]) -> Cards:
        return self._table.whole_hand(entry.named, entry.cards) if self._table else entry.cards

    def _ask_about_twins(self, twice: Card) -> None:
        """Asks about a card that would be on the table twice: first where it was typed last."""
        draft, typed, on_the_table = self._draft, self._entry.cards, self._declared + self._hand
        if twice in typed:
            doubt = "was typed twice" if typed.count(twice) > 1 else "was typed earlier too"
            real = draft.ask(
                f"Which card did {self._name} turn over: {twice.label}, which {doubt}, or another?",
                elsewhere=set(on_the_table) - {twice},
            )
            if real is not twice:
                last = len(typed) - 1 - typed[::-1].index(twice)
                self._entry = draft.with_card(self._entry, last, real)
                return
        if self._hand.count(twice) > 1:
            question = f"Which card does {self._name} have in the place of the other {twice.label}?"
            real = draft.ask(question, elsewhere=on_the_table)
            if typed.count(twice) > 1:
                self._entry = draft.with_card(self._entry, typed.index(twice), real)
            else:
                self._changes[twice] = real
        elif self._declare and twice in typed and twice in self._declared:
            declarer = draft.rules.players[self._declare.named]
            question = f"Which card does {declarer} have, where {twice.label} was typed earlier?"
            self._mend_declare(self._declare, twice, draft.ask(question, elsewhere=on_the_table))
        elif self._table:
            real = draft.ask_about_face_up(self._table, twice, elsewhere=on_the_table)
            self._changes[twice] = real

    def _mend_declare(self, declare: Entry[Verb], wrong: Card, real: Card) -> None:
        """Changes one of the declarer's cards, wherever it was typed."""
        self._draft.changes[wrong] = real
        self._declare = declare._replace(
            cards=tuple(real if card is wrong else card for card in declare.cards)
        )
        if self._table and wrong in self._table.face_up[declare.named]:
            self._changes[wrong] = real

    def _ask_about_misfit(self, table: InPlay) -> None:
        """Asks about each card that may be why the hand differs from the record.

        It stops at the first that was mistyped. If the real hand differs too, the record is wrong.
        """
        draft, seat, typed = self._draft, self._entry.named, self._entry.cards
        suspects = self._suspects(table)
        if not suspects:
            raise NoTypoError
        for card, recorded in suspects.items():
            elsewhere = set(self._declared + self._hand) - {card}
            if card not in typed:
                real = draft.ask_about_face_up(table, card, elsewhere=elsewhere)
                self._changes |= {} if real is card else {card: real}
            else:
                real = draft.ask(self._question(card, recorded), elsewhere=elsewhere)
                self._entry = draft.with_card(self._entry, typed.index(card), real)
            if real is not card:
                break
        if draft.fits(*self._entries) and not self._changes:
            return
        changes = self._changes or self._typo_in_the_record(table, suspects)
        for card in self._entry.cards if not self._declare else ():
            if card in table.face_up[1 - seat] and card not in changes.values():
                real = draft.ask_about_face_up(table, card, elsewhere=self._whole_hand(self._entry))
                changes = {card: real}
        draft.correct(table, changes, *self._entries)

    def _suspects(self, table: InPlay) -> dict[Card, list[Card]]:
        """Returns the hand's cards that may be mistyped, each with the record's card in its place.

        The likeliest come first. It is empty if the hand and the record differ in several cards.
        """
        draft, seat = self._draft, self._entry.named
        instead: dict[Card, list[Card]] = {}
        for card, recorded in differences(table, seat, self._entry.cards):
            instead.setdefault(card, [])
            if recorded and recorded not in self._declared:
                instead[card].append(recorded)
        missing = {recorded for cards in instead.values() for recorded in cards}

        likely = {}
        for card, cards in instead.items():
            # Any typo is worth a question if it would cost the hand.
            winning = [recorded for recorded in cards if self._would_match(card, recorded)]
            if (near := self._near(card, cards) or winning) or card in table.seen:
                likely[card] = near
        for card in draft.flipped_up(seat, table.face_up[seat]):
            if card in self._hand and (near := self._near(card, missing)):
                likely.setdefault(card, near)
        # A card that was mistyped once, and typed rightly later, is in the record under both names.
        twice_over = {card: near for card in self._hand if (near := self._near(card, missing))}
        suspects = likely or twice_over or instead

        def has_another_suit(card: Card) -> bool:
            return any(recorded.rank == card.rank for recorded in suspects[card])

        return {c: suspects[c] for c in sorted(suspects, key=has_another_suit, reverse=True)}

    def _near(self, card: Card, others: set[Card] | list[Card]) -> list[Card]:
        deck = self._draft.deck
        near = (other for other in others if likeness(deck, card, other) is Likeness.NEAR)
        return sorted(near, key=deck.cards.index)

    def _would_match(self, card: Card, instead: Card) -> bool:
        """Returns whether the hand fails to match as it is, but would with this one change."""
        shared_groups = self._draft.rules.scorer.shared_groups
        changed = [instead if each is card else each for each in self._hand]
        return bool(shared_groups(changed)) and not shared_groups(self._hand)

    def _question(self, card: Card, recorded: list[Card]) -> str:
        start = f"Which card did {self._name} turn over: {card.label}"
        if not 0 < len(recorded) <= _MOST_CARDS_NAMED:
            return f"{start}, which does not fit this hand's entries, or another?"
        # Both cards may be there, if the typo is in a third.
        earlier = listed((each.label for each in recorded), "or")
        return f"{start} or, if that is not there, the {earlier} that was typed earlier?"

    def _typo_in_the_record(self, table: InPlay, suspects: dict[Card, list[Card]]) -> Changes:
        """Returns the likeliest change to the record that makes the real hand fit.

        If there is none, or several are as likely, it replaces only those of the player's face-up
        cards that are not in the real hand.
        """
        draft, seat, hand = self._draft, self._entry.named, self._whole_hand(self._entry)
        pairs = differences(table, seat, self._entry.cards)
        missing = sorted({wrong for _, wrong in pairs if wrong}, key=draft.deck.cards.index)
        fitting = [
            (likeness(draft.deck, right, wrong), wrong, right)
            for right in hand
            for wrong in most_alike(draft.deck, right, missing)
            if draft.entries_with({wrong: right}, *self._entries)
        ]
        best = max((alike for alike, _, _ in fitting), default=None)
        likeliest = [(wrong, right) for alike, wrong, right in fitting if alike is best]
        # An answer that was neither of the cards shown takes the place of both.
        for typed, right in draft.changes_to_line.items():
            if len(suspects.get(typed, ())) == 1:
                likeliest = [(suspects[typed][0], right)]
        if len(likeliest) == 1:
            return dict(likeliest)
        # A `sync` needs the real face-up cards, or at least cards that the player really has.
        gone = [card for card in table.face_up[seat] if card not in hand]
        spare = [card for card, wrong in pairs if wrong in gone]
        return dict(zip(gone, spare, strict=False))
