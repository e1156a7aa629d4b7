"""Asks about the mistyped card that keeps a deal or a move from fitting.

The hand is in play, so the first question depends only on the line and the face-up cards, and no
question names any other card. Each function corrects one card, and returns the entry to try again.
"""

from referee.base.text import listed
from referee.cards.card import Card, Cards, repeated
from referee.core.entry import Entry
from referee.games.standoff.entries import Verb
from referee.games.standoff.state import FACE_UP_CARDS, InPlay
from referee.games.standoff.typos.draft import Draft, NoTypoError
from referee.games.standoff.typos.likeness import Likeness, likeness, most_alike

# What the player does with each card of a move, in the order in which they are typed.
_ACTIONS = {
    Verb.FLIP: ("turning down", "turning up"),
    Verb.DISCARD: ("discarding", "drawing"),
    Verb.DISCARD_SEEN: ("discarding",),
    Verb.SWAP: ("giving", "taking"),
}


def mend_deal(draft: Draft, deal: Entry[Verb]) -> Entry[Verb]:
    """Asks about a card that a deal or sync names twice."""
    cards, twice = deal.cards, repeated(deal.cards)
    if not twice or len(cards) != 2 * FACE_UP_CARDS:
        raise NoTypoError
    first, second, *_ = (place for place, card in enumerate(cards) if card is twice)

    def about(place: int) -> str:
        seat, is_right_hand_card = divmod(place, FACE_UP_CARDS)
        beside = cards[place - 1 if is_right_hand_card else place + 1]
        return f"Which card does {draft.rules.players[seat]} have beside {beside.label}"

    real = draft.ask(
        f"{about(second)}: {twice.label}, which was typed twice, or another?",
        elsewhere=set(cards) - {twice},
    )
    if real is not twice:
        return draft.with_card(deal, second, real)
    real = draft.ask(f"{about(first)}, since it is not {twice.label}?", elsewhere=cards)
    return draft.with_card(deal, first, real)


def mend_move(draft: Draft, table: InPlay, move: Entry[Verb]) -> Entry[Verb]:
    """Asks about a card that should be face-up and is not, or else about the card that came up."""
    if len(move.cards) != len(_ACTIONS[move.verb]):
        raise NoTypoError
    seat = table.to_move if move.seat is None else move.seat
    move = move._replace(seat=seat)
    holders = {Verb.SWAP: (seat, 1 - seat), Verb.DISCARD_SEEN: ()}.get(move.verb, (seat,))
    strays = [n for n, holder in enumerate(holders) if move.cards[n] not in table.face_up[holder]]
    is_blocked = move.verb is Verb.SWAP and move.cards[1] is table.blocked and not move.allow
    is_discard = move.verb in (Verb.DISCARD, Verb.DISCARD_SEEN)
    if len(strays) > 1 or is_blocked or (is_discard and not table.draw_pile):
        raise NoTypoError
    if strays:
        (place,) = strays
        return _mend_face_up_card(draft, table, move, place, table.face_up[holders[place]])
    return _mend_new_card(draft, table, move)


def _mend_face_up_card(
    draft: Draft, table: InPlay, move: Entry[Verb], place: int, face_up: Cards
) -> Entry[Verb]:
    """Asks about the move's card at this place, which should be one of the two in `face_up`."""
    typed, deck = move.cards[place], draft.deck
    if not (suspects := most_alike(deck, typed, face_up)):
        raise NoTypoError  # A missed move is likelier than a card whose rank and suit are wrong.
    options = listed((card.label for card in suspects), "or")
    if not (typed.is_a_rank_alone and typed.rank == suspects[0].rank):
        just_typed = f"the {typed.rank}" if typed.is_a_rank_alone else typed.label
        options = f"{just_typed}, or the {options} that was typed earlier"
    other = [move.cards[1 - place]] if move.verb is Verb.SWAP else []
    real = draft.ask(f"{_about(draft, move, place)}: {options}?", elsewhere=other)
    move = draft.with_card(move, place, real)
    if real in face_up:
        return move

    wrong = _mistyped_one(draft, table, real, face_up, most_alike(deck, real, face_up) or suspects)
    changes = {wrong: real}
    # A `sync` would let through a move with a face-down card, or a swap for the blocked one.
    may_be_illegal = likeness(deck, real, wrong) is not Likeness.NEAR or wrong is table.blocked
    if may_be_illegal and not draft.entries_with(changes):
        raise NoTypoError
    draft.correct(table, changes)
    return move


def _mistyped_one(
    draft: Draft, table: InPlay, real: Card, face_up: Cards, suspects: list[Card]
) -> Card:
    """Returns which of a player's two face-up cards was typed in the place of the real one."""
    if len(suspects) == 1:
        return suspects[0]
    owner, (left, right) = draft.rules.players[face_up == table.face_up[1]], face_up
    other = draft.ask(
        f"Which card did {owner} have face-up beside {real.label}: {left.label} or {right.label}?",
        elsewhere=[real],
    )
    if other not in face_up:
        raise NoTypoError  # Both are wrong, so moves were missed.
    return right if other is left else left


def _mend_new_card(draft: Draft, table: InPlay, move: Entry[Verb]) -> Entry[Verb]:
    """Asks about the card that a flip or a discard brought into view."""
    place, typed = len(move.cards) - 1, move.cards[-1]
    face_up = table.face_up[0] + table.face_up[1]
    doubt = "is face-up already" if typed in face_up else "does not fit this hand's entries"
    real = draft.ask(
        f"{_about(draft, move, place)}: {typed.label}, which {doubt}, or another?",
        elsewhere=set(face_up) - {typed},
    )
    move = draft.with_card(move, place, real)
    if draft.fits(move):
        return move
    changes = {}
    if real in face_up:
        changes[real] = draft.ask_about_face_up(table, real, elsewhere=[real])
        if move.cards == (real, real):
            move = draft.with_card(move, 0, changes[real])
    elif real not in table.seen:
        # The record has no unseen card left there, so an earlier flip brought up a card that had
        # been seen, under another name. That one must not stay face-up through the `sync`.
        staying = [card for card in face_up if card not in move.cards]
        for card in draft.flipped_up(move.named, staying):
            if (other := draft.ask_about_face_up(table, card, elsewhere=[real])) is not card:
                changes[card] = other
                break
    draft.correct(table, changes, move)
    return move


def _about(draft: Draft, move: Entry[Verb], place: int) -> str:
    """Returns the start of a question, such as "Which card is Ann giving"."""
    return f"Which card is {draft.rules.players[move.named]} {_ACTIONS[move.verb][place]}"
