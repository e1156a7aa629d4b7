"""Guesses a Stand Off move, deal or final hand from free text.

It uses only face-up cards, so that no guess can give away a hidden one.
"""

import re
from collections.abc import Mapping
from enum import Enum, auto
from itertools import permutations

from referee.cards.card import Card, Cards
from referee.core.clues import Clue, Clues, Cue, Guess
from referee.core.entry import Entry
from referee.games.standoff.entries import TWO_CARD_FORMS, Verb
from referee.games.standoff.rules import Rules
from referee.games.standoff.scoring import HAND_SIZE
from referee.games.standoff.state import (
    FACE_DOWN_CARDS,
    FACE_UP_CARDS,
    Declared,
    InPlay,
    State,
    Waiting,
)


class Hint(Enum):
    """Kinds of word that hint at a move: TURNED at a flip, and DRAWN at a discard."""

    TURNED = auto()
    DRAWN = auto()
    FACE_DOWN = auto()


CUE_WORDS: Mapping[Enum, str] = {
    Verb.DEAL: "deal/s/t/er/ing",
    Verb.FLIP: """flip/s/ped/ping, turns, turned, turning, hide/s, hid, hiding, cover/s/ed, bury,
        buries""",
    Verb.DISCARD: """discard/s/ed/ing, throw/s/n/ing, threw, dump/s/ed/ing, toss/es/ed/ing,
        bin/s/ned, ditch/es/ed/ing, drop/s/ped, chuck/s/ed, burn/s/ed/t, get/s rid of, got rid of,
        scraps, trash/es/ed, junk/s/ed""",
    Verb.SWAP: """swap/s/ped/ping, swop/s/ped, trade/s/d, trading, exchange/s/d, switch/es/ed,
        give/s, gave, take/s, took, steal/s, stole""",
    Hint.TURNED: """up, down, over, reveal/s/ed, show/s/ed, uncover/s/ed, face down, facedown,
        hidden""",
    Hint.DRAWN: """draw/s/n/ing, drew, pick/s/ed up, pull/s/ed, pile, deck, stock, new card,
        new one, replace/s/d, replacing, out, away""",
    Hint.FACE_DOWN: """hasnt seen, not seen, never seen, without looking, underneath, face down/s,
        facedown/s, down, hidden, blind/ly, unseen, unknown, mystery""",
    Cue.CLAIMED: """guess/es/ed, gamble/s/d, goes for it, went for it, declare/s/d, declaring,
        declaration, call/s/ed/ing, stand off, standoff, showdown""",
    Cue.GOT: "flush, all five, all 5",
    Cue.TO: "was dealt, got dealt, get/s dealt, is dealt",
}
_DEAL_SIZE = 2 * FACE_UP_CARDS


def guess(rules: Rules, state: State, clues: Clues) -> Guess[Verb] | None:
    cards = _each_card_once(clues)
    if isinstance(state, InPlay):
        declare = _declare(rules, state, clues, cards)
        return declare or _move(rules, state, clues) or _deal(clues, cards)
    return (
        _show(rules, state, clues, cards) or _showdown(rules, clues, cards) or _deal(clues, cards)
    )


def how_to_type(rules: Rules, state: State, clues: Clues) -> str:
    if isinstance(state, Declared) and rules.is_show_owed(state):
        wanted = "three face-down" if state.table else "five"
        return f"Type {rules.players[1 - state.declarer]}'s {wanted} cards, or their points."
    is_too_many_for_a_move = len(clues.cards) >= FACE_DOWN_CARDS and not clues.has(*TWO_CARD_FORMS)
    is_a_hand = (
        is_too_many_for_a_move if isinstance(state, InPlay) else len(clues.cards) >= HAND_SIZE
    )
    if clues.has(Cue.CLAIMED) or is_a_hand:
        return "A declare names the player and the cards turned over: `NAME ! CARDS`."
    if not isinstance(state, InPlay):
        how = "A deal is the four face-up cards, two each: `NAME CARDS, NAME CARDS`."
        return how if clues.has(Verb.DEAL) or clues.cards else ""
    verbs = [verb for clue in clues for verb in TWO_CARD_FORMS if clue.tells(verb)]
    mine = " or ".join(card.name for card in state.face_up[state.to_move])
    starts = f"{rules.players[state.to_move]}'s move starts from {mine}."
    if verbs:
        return f"A {verbs[0]} names two cards. {starts} Type {TWO_CARD_FORMS[verbs[0]]}."
    return f"{starts} Add the card that took its place." if clues.cards else ""


def _each_card_once(clues: Clues) -> list[Clue]:
    """Returns the line's card clues without repeats.

    In "five hearts: 2h 3h 4h 6h 9h", the first two words are a count and not the card 5♥.
    """
    cards = list({clue.card: clue for clue in clues.of(Cue.CARD)[::-1]}.values())
    cards.sort(key=lambda clue: clue.start)
    has_count = len(cards) > HAND_SIZE and len(cards) % HAND_SIZE == 1 and cards[0].rank == "5"
    return cards[1:] if has_count else cards


def _cards_of(clues: list[Clue]) -> Cards:
    return tuple(clue.card for clue in clues if clue.card)


def _doer(clues: Clues, cue: Enum) -> Clue | None:
    """Returns the name of whoever deals or declares, or None.

    In "deal Ann KH 4H", Ann receives the cards, and so is not the dealer.
    """
    verbs = clues.of(cue)
    name = clues.subject_of(verbs[0]) if verbs else None
    if name and name.start > verbs[0].start and cue is Verb.DEAL:
        is_theirs = clues.words_of(verbs[0]).lower() == "dealer"
        return name if is_theirs or clues.has(Cue.BY) else None
    return name


def _deal(clues: Clues, cards: list[Clue]) -> Guess[Verb] | None:
    if len(cards) != _DEAL_SIZE:
        return None
    dealer = _doer(clues, Verb.DEAL) if len(clues.of(Verb.DEAL)) == 1 else None
    pairs = clues.shared_out(cards, (0, 1), but=[dealer] if dealer else ())
    face_up = _cards_of([clue for pair in pairs for clue in pair])
    return Guess((Entry(Verb.DEAL, dealer and dealer.seat, face_up),))


def _show(
    rules: Rules, state: Waiting | Declared, clues: Clues, cards: list[Clue]
) -> Guess[Verb] | None:
    if not isinstance(state, Declared) or state.is_answered:
        return None
    seat, held = 1 - state.declarer, _cards_of(cards)
    if len(held) > HAND_SIZE:
        held = tuple(card for card in held if card not in state.cards)
    if rules.is_show_owed(state) and not held and (points := _points(clues, seat)):
        return Guess((Entry(Verb.SCORES, seat, scores=points),))
    is_a_declare = clues.seats == [seat] and (
        clues.has(Cue.CLAIMED) or re.search("! ?.", clues.text)
    )
    is_an_answer = rules.is_show_owed(state) or not clues.has(Cue.CLAIMED, Cue.WON)
    is_theirs = is_an_answer and not is_a_declare and _owner(clues, cards) != state.declarer
    is_whole = len(held) == HAND_SIZE or (state.table and len(held) == FACE_DOWN_CARDS)
    return Guess((Entry(Verb.SHOW, seat, held),)) if is_theirs and is_whole else None


def _owner(clues: Clues, cards: list[Clue]) -> int | None:
    """Returns the seat of the player who is said to hold the last of the cards, or None."""
    if len(clues.seats) < 2 or not cards:
        return next(iter(clues.seats), None)
    name = clues.subject_of(cards[-1])
    return name.seat if name else None


def _is_declared(rules: Rules, clues: Clues, hand: Cards) -> bool:
    """Returns whether the line says that this hand was declared, or that it matched and won."""
    says_it_won = clues.has(Cue.WON, Cue.BEAT) and bool(rules.scorer.shared_groups(hand))
    return clues.has(Cue.CLAIMED) or bool(re.search("! ?[^!]", clues.text)) or says_it_won


def _points(clues: Clues, seat: int) -> tuple[int, ...]:
    """Returns the points that the line gives this player, as a tuple of one, or else ()."""
    numbers = clues.of(Cue.NUMBER)
    if not 0 < len(numbers) <= max(len(clues.seats), 1) or clues.seats == [1 - seat]:
        return ()
    (number,) = clues.shared_out(numbers, (0, 1))[seat] if numbers[1:] else numbers
    is_of_other_things = any(c.tells(Cue.UNKNOWN, Cue.SUIT) for c in clues.after(number)[:1])
    is_of_the_match = clues.has(Cue.BEST_OF, Cue.PLACE, Cue.UNITS, Cue.LAST)
    is_bare = clues.has_only(Cue.NAME, Cue.NUMBER, Cue.IT, Cue.WAS)
    is_talk = not (is_bare or clues.has(Cue.GOT, Cue.POINT, Cue.STANDING))
    return () if is_of_other_things or is_of_the_match or is_talk else (number.number,)


def _showdown(rules: Rules, clues: Clues, cards: list[Clue]) -> Guess[Verb] | None:
    declarer = _doer(clues, Cue.CLAIMED)
    if not clues.seats or (clues.has(Cue.WON) and not (declarer or rules.card_values)):
        return None
    seat = clues.seats[0] if declarer is None or declarer.seat is None else declarer.seat
    if len(cards) == HAND_SIZE:
        is_theirs = _owner(clues, cards) == seat and _is_declared(rules, clues, _cards_of(cards))
        return Guess((Entry(Verb.SHOWDOWN, seat, _cards_of(cards)),)) if is_theirs else None
    if len(cards) != 2 * HAND_SIZE:
        return None
    hands = [_cards_of(list(hand)) for hand in clues.shared_out(cards, (0, 1))]
    if not _is_declared(rules, clues, hands[seat]):
        return None
    show = Entry(Verb.SHOW, 1 - seat, hands[1 - seat])
    return Guess((Entry(Verb.SHOWDOWN, seat, hands[seat]), show))


def _declare(rules: Rules, table: InPlay, clues: Clues, cards: list[Clue]) -> Guess[Verb] | None:
    held, declarer = _cards_of(cards), _doer(clues, Cue.CLAIMED)
    owners = [seat for seat in (0, 1) if set(table.face_up[seat]).issubset(held)]
    named = [declarer.seat] if declarer and declarer.seat is not None else clues.seats
    seat = [*named, *owners, table.to_move][0]
    if not _is_declared(rules, clues, table.face_up[seat] + held):
        return None
    if not held:
        is_bare = clues.has_only(Cue.NAME, Cue.CLAIMED, Cue.IT, Cue.SUIT)
        return Guess((Entry(Verb.DECLARE, seat),)) if declarer and is_bare else None
    hidden = tuple(card for card in held if card not in table.face_up[0] + table.face_up[1])
    if len(held) == _DEAL_SIZE and not clues.has(Cue.CLAIMED):
        return None
    if len(hidden) == 2 * FACE_DOWN_CARDS:
        fresh = [clue for clue in cards if clue.card in hidden]
        hands = [_cards_of(list(hand)) for hand in clues.shared_out(fresh, (0, 1))]
        show = Entry(Verb.SHOW, 1 - seat, hands[1 - seat])
        return Guess((Entry(Verb.DECLARE, seat, hands[seat]), show))
    is_whole = len(held) == HAND_SIZE or len(hidden) == FACE_DOWN_CARDS
    if not is_whole or _owner(clues, cards) not in (None, seat):
        return None
    return Guess((Entry(Verb.DECLARE, seat, held if len(held) == HAND_SIZE else hidden),))


def _move(rules: Rules, table: InPlay, clues: Clues) -> Guess[Verb] | None:
    """Returns the move that the line's cards imply, or None.

    One of the mover's cards and a new card make a flip or a discard. One card of each player makes
    a swap.
    """
    mentions = clues.of(Cue.CARD, Cue.RANK, Cue.SUIT)
    first = next(iter(clues.of(Cue.NAME, Cue.CARD, Cue.RANK, Cue.BY, *TWO_CARD_FORMS)), None)
    named = first.seat if first and not first.is_possessive else None
    seat = table.to_move if named is None else named
    mine, theirs = table.face_up[seat], table.face_up[1 - seat]
    new = [card for card in clues.cards if card not in mine + theirs]
    # A card in full says more than a rank, and a rank more than a suit.
    mentions.sort(key=lambda clue: (not clue.card, not clue.rank))
    own = [card for clue in mentions if (card := clue.one_of(mine))]
    if len(new) > 1:
        return None
    if own and new:
        return _flip_or_discard(table, clues, seat, own[0], new[0])
    if not own and clues.has(Hint.FACE_DOWN) and _is_discard(clues):
        return _face_down_discard(clues, seat, new)
    for one, other in () if new else permutations(mentions, 2):
        if (given := one.one_of(mine)) and (taken := other.one_of(theirs)):
            missed = f"If that was {rules.players[1 - seat]}'s move, type the missed one first."
            is_in_doubt = not clues.seats and other.start < one.start
            return Guess((Entry(Verb.SWAP, seat, (given, taken)),), missed if is_in_doubt else "")
    others = [card for card in clues.cards if card in theirs]
    if others and new and clues.has(Verb.FLIP, Verb.DISCARD) and seat == table.to_move:
        return _flip_or_discard(table, clues, named, others[0], new[0])
    return None


def _is_discard(clues: Clues) -> bool | None:
    """Returns True if the words mean a discard, False if a flip, and None if they do not say."""
    if clues.has(Verb.DISCARD, Hint.DRAWN):
        return clues.has(Verb.DISCARD) or not clues.has(Verb.FLIP)
    return False if clues.has(Verb.FLIP, Hint.TURNED) else None


def _flip_or_discard(
    table: InPlay, clues: Clues, seat: int | None, old: Card, new: Card
) -> Guess[Verb]:
    is_discard = _is_discard(clues)
    if is_discard is None and table.draw_pile:
        remark = f"For a flip, type `f {old} {new}`."
        return Guess((Entry(Verb.DISCARD, seat, (old, new)),), remark)
    return Guess((Entry(Verb.DISCARD if is_discard else Verb.FLIP, seat, (old, new)),))


def _face_down_discard(clues: Clues, seat: int, seen: list[Card]) -> Guess[Verb]:
    if seen and not any(c.tells(Hint.DRAWN) for c in clues.before(clues.of(Cue.CARD)[0])[:1]):
        return Guess((Entry(Verb.DISCARD_SEEN, seat, (seen[0],)),))
    remark = "The card drawn for a face-down one stays unseen." if seen else ""
    return Guess((Entry(Verb.DISCARD_DOWN, seat),), remark)
