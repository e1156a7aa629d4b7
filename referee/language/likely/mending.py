"""Guesses at corrections other than results: a mistyped card or name, or an undo."""

from contextlib import suppress

from referee.base.refusal import Code, Refusal
from referee.cards.card import Card
from referee.core.clues import Clue, Clues, Cue
from referee.core.view import CardRows
from referee.language import units
from referee.language.likely.the_match import new_names
from referee.language.meanings import UNDO, Command, CommandName, Meaning
from referee.language.offers import offered
from referee.session.corrections import edits, fix
from referee.session.session import Session

_OF_A_CARD = (Cue.CARD, Cue.RANK, Cue.SUIT)


def card(session: Session, clues: Clues) -> Meaning | None:
    """Reads a correction of a card, such as "7h was 7d" or "the jack of clubs, not hearts".

    Returns None for any other line.
    """
    denied = [clue for clue in clues.denied if clue.tells(*_OF_A_CARD)]
    said = clues.of(*_OF_A_CARD)
    is_a_move = any(not isinstance(cue, Cue) for clue in clues for cue in clue.cues)
    is_mending = denied or (clues.has(Cue.MEND, Cue.WAS) and not (is_a_move and len(said) > 1))
    if not (is_mending and 0 < len(said) <= 2 and any(c.card or c.suit for c in denied + said)):
        return None
    hand, round_ = units.places_in(session, clues)
    table = _table_of(session, hand, round_)
    shown = [card for row in table.rows for card in row.cards if card]
    if denied and (denied[0].card or clues.cards):
        pair = denied[0], min(said, key=lambda clue: abs(clue.start - denied[0].start))
    elif len(said) == 2:
        first, second = sorted(said, key=lambda clue: not clue.one_of(shown))
        pair = first, second
    elif said[0].card and ((laid := _laid_by(session, table, clues)) or clues.has(Cue.MEND)):
        pair = said[0]._replace(card=laid, rank=said[0].card.rank), said[0]
    else:
        return None
    wrong = _card_meant(session, pair[0], pair[1].card, shown)
    right = _card_meant(session, pair[1], wrong, [])
    if not (wrong and right) or wrong is right:
        return None
    if right in shown and session.in_play and hand is None:
        return Refusal(Code.CARD_CONFLICT, f"{right} is on the table already. Check the cards.")
    return offered(
        session, edits.Correction(edits.CardChanged(wrong.name, right.name, hand, round_))
    )


def _table_of(session: Session, hand: int | None, round_: int | None) -> CardRows:
    """Returns the cards of the given round if it has been played, and else those on the table."""
    with suppress(Refusal):
        if round_ is not None:
            return session.game.view(fix.round_meant(session, round_, hand).after).cards
    return session.view().cards


def _laid_by(session: Session, table: CardRows, clues: Clues) -> Card | None:
    """Returns the card that the line's one named player laid in a Crossfire round, or None."""
    names = [session.players[seat] for seat in clues.seats]
    places = [place for place, column in enumerate(table.columns) if [column.name] == names]
    return table.rows[0].cards[places[0]] if places else None


def _card_meant(session: Session, clue: Clue, other: Card | None, shown: list[Card]) -> Card | None:
    """Completes a clue that gives only a rank or a suit, from the `other` card or one shown."""
    if clue.card or not (other and other.suit):
        return clue.card or clue.one_of(shown)
    name = (clue.rank or other.rank) + (clue.suit or other.suit).letter
    if (alike := session.notation.deck.find(name)) is not other:
        return alike
    return clue.one_of(shown)


def name(session: Session, clues: Clues) -> Meaning | None:
    if not clues.has(Cue.RENAME):
        return None
    names, new = clues.of(Cue.NAME), new_names(session, clues)
    if not (names and new and names[0].seat is not None):
        return None
    return offered(
        session, edits.Correction(edits.Renaming(session.players[names[0].seat], new[-1]))
    )


def going_back(session: Session, clues: Clues) -> Meaning | None:
    """Reads a request to undo, redo or void, such as "scrap hand 2".

    Returns None for any other line.
    """
    if clues.has(Cue.REDO):
        return offered(session, Command(CommandName.REDO))
    hand, round_ = units.places_in(session, clues)
    asked = clues.of(Cue.UNDO, *[Cue.VOID] * clues.has(Cue.PLACE))
    is_leaving = clues.has(Cue.LEAVES) and not clues.has(Cue.IT, Cue.GOT, Cue.LAST, Cue.UNIT)
    if all(clue.is_weak for clue in asked) and is_leaving:
        return None  # As in "off to bed".
    if not asked or clues.has(Cue.REVERSED) or not _is_only_taken_back(clues, asked[0]):
        return None
    if round_ is not None:
        edit = edits.Deleting(fix.round_meant(session, round_, hand).number)
        return offered(session, edits.Correction(edit), "Any later ones move up.")
    if hand is not None and not (session.in_play and hand > session.score.played):
        return offered(
            session, edits.Correction(edits.HandResult(hand, None)), "Any later ones move up."
        )
    return offered(session, UNDO) if clues.has(Cue.UNDO) else None


def _is_only_taken_back(clues: Clues, undo: Clue) -> bool:
    """Returns whether the line only undoes, and gives no replacement as "oops, Bob won" does."""
    things = clues.of(Cue.NAME, Cue.NOBODY, Cue.CARD)
    if all(clue.tells(Cue.MEND, Cue.FAILED) for clue in clues.of(Cue.UNDO, Cue.VOID)):
        return not (things or clues.numbers)
    last = clues.of(Cue.UNDO, Cue.VOID)[-1]
    if any(thing.start > last.start and thing.clause != last.clause for thing in things):
        return False
    return not things or undo.start < things[0].start or undo.clause != things[0].clause
