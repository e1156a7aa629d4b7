"""The three moves of a turn: flip, discard and swap.

To keep hidden cards secret, a refusal names only the cards that were just typed, and its wording
never depends on where a hidden card is.
"""

from typing import TypeVar

from referee.base.refusal import Code, Refusal
from referee.cards.card import Card, Cards
from referee.core.entry import Entry
from referee.core.players import Players
from referee.games.standoff.entries import MoveVerb, Verb
from referee.games.standoff.face_down import FaceDown
from referee.games.standoff.state import InPlay

T = TypeVar("T")

WAYS_BACK = (
    "If an earlier card was mistyped, `fix WRONG RIGHT`. If track is lost, `NAME sync` with the "
    "four face-up cards."
)


def play(table: InPlay, move: MoveVerb, entry: Entry[Verb], seat: int, players: Players) -> InPlay:
    """Returns the table after a move by `seat`. Raises Refusal if the move is not possible.

    The caller has already checked whose turn it is.
    """
    match move:
        case Verb.FLIP:
            return _flip(table, entry.cards, seat, players)
        case Verb.SWAP:
            return _swap(table, entry, seat, players)
        case Verb.DISCARD:
            return _discard(table, entry.cards, seat, players)
        case Verb.DISCARD_DOWN | Verb.DISCARD_SEEN:
            return _discard_down(table, entry.cards, seat, players)


def _flip(table: InPlay, cards: Cards, seat: int, players: Players) -> InPlay:
    if len(cards) < 2 or (cards[0] in table.face_up[seat] and cards[1] in table.face_up[seat]):
        raise Refusal(
            Code.TWO_FACE_UP,
            "A hand always has two cards face-up, so a flip turns one down and another up. Type "
            "`f DOWN UP`, or put the cards back as they lay.",
        )
    down, up = cards
    face_up = _replace_face_up(table, seat, down, up, players, "the card turned down")
    face_down = _replace_face_down(table, seat, up, down, players)
    seen = table.seen if up in table.seen else table.seen | {up}
    return InPlay(table.dealer, 1 - seat, face_up, face_down, seen, table.draw_pile)


def _discard(table: InPlay, cards: Cards, seat: int, players: Players) -> InPlay:
    if len(cards) < 2:
        raise Refusal(
            Code.CARD_NEEDED,
            "A face-up discard is replaced face-up, so it names two cards: `d OLD NEW`. "
            "For a face-down one, type `dd`.",
        )
    old, new = cards
    face_up = _replace_face_up(table, seat, old, new, players, "the card thrown")
    draw_pile = _draw(table)
    if new in table.seen:
        raise _conflict(table, new, "the draw pile")
    return InPlay(table.dealer, 1 - seat, face_up, table.face_down, table.seen | {new}, draw_pile)


def _discard_down(table: InPlay, seen: Cards, seat: int, players: Players) -> InPlay:
    draw_pile = _draw(table)
    if seen:
        face_down = _replace_face_down(table, seat, seen[0], None, players)
    else:
        face_down = _with(table.face_down, seat, table.face_down[seat].after_unseen_discard())
    return InPlay(
        table.dealer, 1 - seat, table.face_up, face_down, table.seen.union(seen), draw_pile
    )


def _swap(table: InPlay, entry: Entry[Verb], seat: int, players: Players) -> InPlay:
    if len(entry.cards) < 2:
        raise Refusal(
            Code.NOT_FACE_UP,
            "Only face-up cards are exchanged. Put the cards back, and make another move.",
        )
    given, taken = entry.cards
    mine = _replace_face_up(table, seat, given, taken, players, "the card given")[seat]
    face_up = _with(_replace_face_up(table, 1 - seat, taken, given, players), seat, mine)
    if taken is table.blocked and not entry.allow:
        raise Refusal(
            Code.BLOCKED_CARD,
            f"{taken} is blocked: a card taken in a swap cannot be taken back on the next move. "
            f"Give {given} and {taken} back and make another move or, if you both agree, "
            "`allow` it.",
        )
    return InPlay(
        table.dealer, 1 - seat, face_up, table.face_down, table.seen, table.draw_pile, taken
    )


def _draw(table: InPlay) -> int:
    if not table.draw_pile:
        raise Refusal(
            Code.EMPTY_PILE,
            "The draw pile is empty, and discards are never reshuffled. Take the card back and "
            "flip or swap instead, or `void` the hand.",
        )
    return table.draw_pile - 1


def _replace_face_up(
    table: InPlay, seat: int, old: Card, new: Card, players: Players, comes_first: str = ""
) -> tuple[Cards, Cards]:
    left, right = table.face_up[seat]
    if old is left or old is right:
        return _with(table.face_up, seat, (new, right) if old is left else (left, new))
    backwards = comes_first and new in (left, right)
    raise Refusal(
        Code.NOT_FACE_UP,
        f"{old} is not face-up in {players[seat]}'s hand. "
        + (f"Type {comes_first} first." if backwards else f"Was a move missed? {WAYS_BACK}"),
    )


def _replace_face_down(
    table: InPlay, seat: int, taken: Card, laid: Card | None, players: Players
) -> tuple[FaceDown, FaceDown]:
    face_down = table.face_down[seat].replacing(taken if taken in table.seen else None, laid)
    if face_down is None:
        raise _conflict(table, taken, f"{players[seat]}'s face-down cards")
    return _with(table.face_down, seat, face_down)


def _conflict(table: InPlay, card: Card, source: str) -> Refusal:
    in_sight = any(card in cards for cards in table.face_up)
    reason = "it is face-up already" if in_sight else "that does not fit this hand's entries"
    return Refusal(Code.CARD_CONFLICT, f"{card} cannot come from {source}: {reason}. {WAYS_BACK}")


def _with(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])
