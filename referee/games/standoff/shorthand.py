"""Reads shortcuts that make sense only given the cards on the table.

Examples are `fa9d` for "flip the face-up ace down and the 9♦ up", and a move with its cards in
reverse order. Only face-up cards are used, so that no reading can give away a hidden one.
"""

from collections.abc import Iterator
from itertools import product

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cards.card import Card, Cards
from referee.core.entry import Entry, Reading
from referee.core.notation.notation import Notation
from referee.core.notation.words import read_score, split_words
from referee.core.players import seats_meant
from referee.games.standoff.entries import Verb
from referee.games.standoff.rules import Rules, answers_declare
from referee.games.standoff.scoring import HAND_SIZE
from referee.games.standoff.state import Declared, InPlay, State, Waiting

_TWO_CARD_MOVES = (Verb.FLIP, Verb.DISCARD, Verb.SWAP)
_LONGEST_LINE = 120


def readings(
    rules: Rules, state: State, typed: str, entry: Entry[Verb] | None
) -> list[Reading[Verb]]:
    """Returns each possible meaning of the line. `entry` is the ordinary reading, if any."""
    if isinstance(state, Declared) and rules.is_show_owed(state) and not entry:
        return _points_alone(rules, state, typed)
    if not isinstance(state, InPlay):
        return _with_no_hand_in_play(rules, state, entry) if entry else []
    if entry:
        return [(_in_order(entry, *_sides(state, entry)),)]
    moves = (
        move
        for start, cards in _run_together(rules.notation, typed)
        for move in _with_cards(rules.notation, state, start, cards)
    )
    return [(move,) for move in dict.fromkeys(moves)]


def read_loosely(notation: Notation, table: InPlay, typed: str) -> Reading[Verb]:
    """Reads a move such as "f59c" when the player has no 5 face-up, or has two.

    A rank alone stands in for that card. Returns () for any other line.
    """
    one_suit = notation.deck.cards[: len(notation.deck.pack.ranks)]

    def meant(word: str, face_up: Cards) -> list[Card]:
        if len(cards := _meant(notation, word, face_up)) == 1:
            return cards
        ranks = _meant(notation, word, one_suit)
        return [Card(card.rank, None, (), height=card.height) for card in ranks]

    for move, cards in _run_together(notation, typed):
        mine, theirs = _sides(table, move)
        for cut in range(1, len(cards)) if move.verb in _TWO_CARD_MOVES else ():
            if move.verb is Verb.SWAP:
                seconds = meant(cards[cut:], theirs)
            else:
                seconds = _meant(notation, cards[cut:], ())
            for pair in product(meant(cards[:cut], mine), seconds):
                if any(card.is_a_rank_alone for card in pair):
                    return (move._replace(cards=pair),)
    return ()


def _points_alone(rules: Rules, state: Declared, typed: str) -> list[Reading[Verb]]:
    """Reads "7" or "Bob 7" after a declare, as the points of the other player's hand."""
    name, _, figure = typed.replace(":", " ").strip().rpartition(" ")
    seat, points = 1 - state.declarer, read_score(figure)
    if points is None or (name and seats_meant(rules.players, name) != [seat]):
        return []
    return [(Entry(Verb.SCORES, seat, scores=(points,)),)]


def _sides(table: InPlay, move: Entry[Verb]) -> tuple[Cards, Cards]:
    """Returns the mover's face-up cards, and then the opponent's."""
    seat = table.to_move if move.seat is None else move.seat
    return table.face_up[seat], table.face_up[1 - seat]


def _in_order(move: Entry[Verb], mine: Cards, theirs: Cards) -> Entry[Verb]:
    """Returns the flip or discard with its cards in the right order, if they were reversed.

    A swap is left alone: in reverse, it could be the opponent's move after a missed turn.
    """
    if move.verb in (Verb.FLIP, Verb.DISCARD) and len(move.cards) == 2:
        first, second = move.cards
        if second in mine and first not in mine + theirs:
            return move._replace(cards=(second, first))
    return move


def _run_together(notation: Notation, typed: str) -> Iterator[tuple[Entry[Verb], str]]:
    """Splits a line without spaces, such as "fa9d", into a move and the text of its cards.

    It yields each way in which that can be done.
    """
    if len(typed) > _LONGEST_LINE:
        return
    allow, name, text = notation.split_opening(typed)
    words = split_words(text)
    for place in range(1 if name else len(words)):
        who, rest = name or " ".join(words[:place]), fold("".join(words[place:]))
        seats = seats_meant(notation.players, who)
        if who and len(seats) != 1:
            continue
        for spelling, form in notation.verbs.items():
            if not rest.startswith(spelling):
                continue
            cards, seat = rest.removeprefix(spelling), seats[0] if who else None
            if form.verb in _TWO_CARD_MOVES:
                yield Entry(Verb(form.verb), seat, allow=allow), cards
            elif form.verb is Verb.DISCARD_DOWN and cards.startswith("was"):
                yield Entry(Verb.DISCARD_SEEN, seat, allow=allow), cards.removeprefix("was")


def _with_cards(
    notation: Notation, table: InPlay, move: Entry[Verb], typed: str
) -> list[Entry[Verb]]:
    """Returns a copy of the move for each card, or pair of cards, that the text could mean.

    Pairs that start with the mover's own card are preferred. Raises Refusal if the text is two
    ranks that fit no move.
    """
    if move.verb is Verb.DISCARD_SEEN:
        seen = notation.deck.find(typed)
        return [move._replace(cards=(seen,))] if seen else []
    mine, theirs = _sides(table, move)

    def pairs(first: Cards, second: Cards) -> list[Cards]:
        return [
            (one, other)
            for cut in range(1, len(typed))
            for one in _meant(notation, typed[:cut], first)
            for other in _meant(notation, typed[cut:], second)
        ]

    if move.verb is Verb.SWAP:
        found = pairs(mine, theirs) or pairs(theirs, mine)
    else:
        found = pairs(mine, ()) or pairs((), mine) or pairs(theirs, ())
    one_suit = notation.deck.cards[: len(notation.deck.pack.ranks)]
    if not found and (by_rank := pairs(one_suit, one_suit)):
        raise _fits_no_move(move.verb, by_rank[0], mine + theirs)
    return [_in_order(move._replace(cards=cards), mine, theirs) for cards in found]


def _fits_no_move(verb: Verb, cards: Cards, face_up: Cards) -> Refusal:
    """Returns the refusal for a move typed by ranks alone, when no face-up cards fit them."""
    missing = [card.rank for card in cards if all(card.rank != each.rank for each in face_up)]
    if missing and (verb is Verb.SWAP or len(missing) == len(cards)):
        reason = f"No {missing[0]} is face-up. Check the cards, or type a missed move first."
    else:
        reason = (
            f"That fits no {verb} here. Only a face-up card of the right hand may go by its rank "
            "alone: give any other its suit."
        )
    return Refusal(Code.UNKNOWN_CARD, reason)


def _meant(notation: Notation, word: str, face_up: Cards) -> list[Card]:
    """Returns the card that the word names or, for a rank alone, the face-up ones of that rank."""
    if card := notation.deck.find_rank_first(word):
        return [card]
    return [card for card in face_up if word in card.rank_spellings()]


def _with_no_hand_in_play(
    rules: Rules, state: Waiting | Declared, entry: Entry[Verb]
) -> list[Reading[Verb]]:
    is_show_owed = isinstance(state, Declared) and rules.is_show_owed(state)
    if entry.verb not in (Verb.DECLARE, Verb.SHOWDOWN) or is_show_owed:
        return []
    own, others = entry.cards[:HAND_SIZE], entry.cards[HAND_SIZE:]
    showdown = entry._replace(verb=Verb.SHOWDOWN, cards=own)
    if others:
        return [(showdown, Entry(Verb.SHOW, 1 - entry.named, others))]
    show = entry._replace(verb=Verb.SHOW)
    if entry.verb is Verb.DECLARE and isinstance(state, Declared) and _may_answer(state, show):
        return [(show,), (showdown,)] if len(own) in (0, HAND_SIZE) else []
    return [(showdown,)]


def _may_answer(state: Declared, show: Entry[Verb]) -> bool:
    in_sight = state.table.face_up[show.named] if state.table else ()
    fits = set(show.cards).issuperset(in_sight) and set(show.cards).isdisjoint(state.cards)
    return answers_declare(state, show) and (fits or not show.cards)
