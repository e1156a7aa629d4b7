"""Words the refusal of a free-text line, with advice that suits what it seemed to be about."""

import re

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed, quoted
from referee.core.clues import Clues, Cue
from referee.core.entry import Takes
from referee.language.commands import length_forms
from referee.language.keys import name_keys
from referee.language.meanings import CommandName, Offer
from referee.language.offers import line_for
from referee.session.session import Session

_LIKE_A_CARD = r"(?i)\d{1,2}[^\W\d]|[jqka][^\Waeiouy\d]"
_A_RESULT = (Cue.WON, Cue.LOST, Cue.BEAT, Cue.FAILED, Cue.POINT)


def not_understood(session: Session, clues: Clues, by_notation: Refusal) -> Refusal:
    """Returns the most helpful refusal for a line that no reader understood.

    The notation's own message is kept if the line began with a verb, or gave no other clue.
    """
    first_word = clues.text.lower().partition(" ")[0]
    knew_the_verb = first_word in (CommandName.ALLOW, *_leading_verbs(session))
    is_about_a_name = by_notation.code is Code.UNKNOWN_PLAYER and not clues.seats
    if len(session.seats_named(first_word)) > 1 and by_notation.code is Code.UNKNOWN_PLAYER:
        message = by_notation.reason
    elif refusal := catching_up(session, clues):
        return refusal
    elif session.fault or knew_the_verb or clues.has_only(Cue.UNKNOWN) or clues.has_only(Cue.NAME):
        message = _bad_card(session, clues) or by_notation.message
    elif clues.has(Cue.HEDGE) or any(clue.tells(*_A_RESULT) for clue in clues.denied):
        message = f"Only what has happened is entered. {_how_to_type(session, clues)}"
    elif is_about_a_name and clues.has(*_A_RESULT):
        message = f"{by_notation.reason} {_result(session)}"
    else:
        how = _how_to_type(session, clues)
        message = _bad_card(session, clues) or f"That is not understood. {how}"
    return Refusal(by_notation.code, message.strip(), entry=by_notation.entry)


def only_in_part(session: Session, offer: Offer, left: list[str]) -> Refusal:
    """Returns the refusal of a line that was only partly understood, naming the words left over."""
    return Refusal(
        Code.UNREADABLE,
        f"That leaves {listed(map(quoted, dict.fromkeys(left)))} over. If you mean only "
        f"`{line_for(session, offer)}`, type that. Put `then` between two things that happened.",
        entry=session.length + 1,
    )


def catching_up(session: Session, clues: Clues) -> Refusal | None:
    """Returns a refusal that shows how to type several results, or None for any other topic."""
    if session.fault or not (quick := session.view().quick_result):
        return None
    keys = dict(zip(session.seats, name_keys(session), strict=True))
    winners = [keys[name.seat] for name in clues.of(Cue.NAME) if name.seat in keys]
    first, second, *_ = keys.values()
    if len(clues.text) > 1 and set(fold(clues.text)) <= set(keys.values()):
        how = f", with spaces between: `{' '.join(fold(clues.text))}`"
    elif not (clues.has(Cue.UNITS) and (clues.has(Cue.MISSED) or len(winners) > 1)):
        return None
    elif len(winners) > 1 and clues.numbers in ([], [len(winners)]):
        how = f": `{' '.join(winners)}`"
    else:
        how = f". For example: `{first} {first} {second}`"
    message = f"To catch up, type who won each {quick.unit.word}, in order{how}."
    return Refusal(Code.UNREADABLE, f"That is not understood. {message}", entry=session.length + 1)


def _leading_verbs(session: Session) -> list[str]:
    """Returns the verbs that no ordinary sentence starts with, such as `dd` and `piles`."""
    forms, lists = session.notation.forms.values(), (Takes.TOTALS, Takes.NAMES, Takes.COUNTS)
    short = [spelling for form in forms for spelling in form.short if len(spelling) == 2]
    return short + [form.verb for form in forms if form.takes in lists]


def _bad_card(session: Session, clues: Clues) -> str:
    words = (clues.words_of(clue) for clue in clues.of(Cue.UNKNOWN))
    bad = next((word for word in words if re.fullmatch(_LIKE_A_CARD, word)), None)
    return session.notation.deck.why_unknown(bad) if bad else ""


def _how_to_type(session: Session, clues: Clues) -> str:
    word, example = session.game.hand_word, session.view().example
    if session.score.over:
        return "The match is over: `rematch` starts another."
    if clues.has(Cue.FINISH, Cue.GOODNIGHT) or (clues.has(Cue.LEAVES) and not clues.seats):
        return "To stop for now, type `quit`. To end the match as it stands, `finish`."
    if clues.has(Cue.MEND, Cue.UNDO, Cue.RENAME) and not clues.has(Cue.HEDGE):
        return _ways_to_mend(session)
    if clues.has(*_A_RESULT) or (clues.numbers and session.notation.scored and not clues.cards):
        return _result(session)
    if play := session.game.how_to_type(session.state, clues):
        return play
    if clues.has(Cue.TARGET, Cue.BEST_OF) and not clues.has(Cue.HEDGE):
        return f"To change the length, type {length_forms(word)}."
    if clues.has(Cue.JOINS, Cue.LEAVES) and session.game.grammar.players_come_and_go:
        return f"Between {word}s, type `NAME joins` or `NAME leaves`."
    return f"For example: `{example}`." if example else ""


def _ways_to_mend(session: Session) -> str:
    fix, counts = f"fix {session.game.hand_word} N", session.game.grammar.counts
    of_counts = f" `{fix} {counts} COUNTS`," if counts else ""
    return f"To mend it: `u`, `{fix} NAME`,{of_counts} `fix WRONG RIGHT` or `rename OLD NEW`."


def _result(session: Session) -> str:
    first, second, *_ = session.present
    if session.notation.scored:
        return f"A result has both scores. For example: `{first} won 12, {second} 4`."
    grammar = session.game.grammar
    won = f"wins the {grammar.smallest_unit.word}" if grammar.has_rounds else "wins"
    return f"A result names the winner. For example: `{first} {won}`." if grammar.units else ""
