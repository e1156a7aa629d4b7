"""How a fault in a stored entry is told, given that its cards may be face-down by now."""

from collections.abc import Sequence

from referee.base.refusal import Code, Refusal
from referee.core.game import AnyGame

_WITHOUT_CARDS = {
    Code.UNREADABLE: "It cannot be read. `log --spoil` shows it.",
    Code.UNKNOWN_CARD: "It names a card that the pack lacks. `log --spoil` shows it.",
    Code.UNKNOWN_PLAYER: "It does not name one of the players. `log --spoil` shows it.",
    Code.MATCH_OVER: "The match is over before it. `extend` the match to count it.",
    Code.CARD_NEEDED: "It has the wrong number of cards or scores.",
    Code.CARD_CONFLICT: "One of its cards cannot be where it is put.",
}
_UNLISTED = "It is impossible where it stands. `log --spoil` shows it."


def stored_fault(game: AnyGame, fault: Refusal, unsound: Sequence[str]) -> Refusal:
    """While the hand may be in play, only fixed words are used, so that no card can get out."""
    notation = game.notation
    later = map(notation.try_read, unsound[1:])
    hide = game.has_secrets and not any(e and notation.forms[e.verb].ends_secrets for e in later)
    message = fault.message
    if hide:
        reasons = {**_WITHOUT_CARDS, **game.reasons_without_cards}
        message = reasons.get(fault.code, _UNLISTED).format(entry=fault.entry)
    if entry := notation.try_read(unsound[0]):
        message = f'"{notation.write(entry, hide=hide)}": {message}'
    return Refusal(fault.code, message, entry=fault.entry)
