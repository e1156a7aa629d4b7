"""Reading a line as a person means it, and offering the likely reading where it is not certain."""

import re
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, in_figures
from referee.cli.live.setup import read_length
from referee.core.entry import Entry, MatchVerb, Unit
from referee.language.spoken_results import Spoken, hear
from referee.session.session import Session

_REGRETS = (
    r"oops|whoops|back|go back|mistake|wrong|cancel|delete|scratch that|take (?:it|that) back"
)
_UNDOING = rf"(?:{_REGRETS}|undo (?:that|it|(?:the )?last(?: \w+)?))"
_A_LENGTH = (
    r"(?:(?:let'?s )?(?:play|make it) )?((?:best|bo\d|first|to|target).*|\d+ (?:hand|game)s)"
)
_TAKING_A_CARD = r"\b(?:takes?|took|gets?|got) (?:another(?: one)?|.*['’]s(?: one)?)\W*$"
_GAME_OVER = r"game over|(?:end of|finish) (?:the )?game"
_WRONG_CARD = (
    r"(?:the )?(?P<wrong>\S+) (?:was|is|should be|should have been) (?:an? |the )?(?P<right>\S+)",
    r"(?:it was )?(?P<right>[^\s,]+),? not (?P<wrong>\S+)",
    r"change (?P<wrong>\S+) to (?P<right>\S+)",
)


class Offer(NamedTuple):
    """The `line` that was probably meant, and `why` it is not taken at once."""

    line: str
    why: str


def result_meant(
    session: Session, typed: str, unit: Unit | None = None
) -> Entry[StrEnum] | Offer | None:
    """The result that the line says, if any. `unit` is what it is about, where that is known."""
    said = hear(session, typed) or _as_notated(session, typed)
    units = session.game.grammar.units
    if not (said and units) or re.search(r"[:：]\s*wins\b", fold(typed)):
        return None
    if session.in_play and len(units) == 1 and re.search(_TAKING_A_CARD, fold(typed)):
        return None
    if said.is_bare_name and not (unit or said.mends or session.view().quick_result):
        return None
    if said.unit or not unit:
        unit, doubt = _unit_meant(session, said)
        said = said._replace(doubt=said.doubt or doubt)
        if (mending := _mending(session, said, unit)) is not None:
            return mending
    if said.scores and not session.notation.scored:
        said = said._replace(scores=(), doubt="This match counts only who won, not by how much.")
    said = scores_in_order(session, said, unit)
    entry = said.entry(unit)
    if entry is None:
        return _thrown_in(session, said)
    return Offer(_in_full(session, entry), said.doubt) if said.doubt else entry


def _as_notated(session: Session, typed: str) -> Spoken | None:
    """A win that only the notation can read, as it may be with a name such as "Jo's Dad"."""
    entry, units = session.notation.try_read(typed), session.game.grammar.units
    if not entry or entry.allow or all(entry.verb is not unit.wins for unit in units):
        return None
    named = [unit.word for unit in units if re.search(rf"\b{unit.word}\b", fold(typed))]
    return Spoken(entry.seat, "PW", "".join(named[:1]), scores=entry.scores)


def _unit_meant(session: Session, said: Spoken) -> tuple[Unit, str]:
    """What the result is of, and any doubt about that."""
    units = session.game.grammar.units
    smallest, whole = units[0], units[-1]
    if said.unit:
        own = [unit for unit in units if unit.word == said.unit]
        return (own[0], "") if own else (smallest, f"Do you mean one {smallest.word}?")
    if said.scores:
        return whole, ""
    is_plain = said.is_bare_name or (session.in_play and said.shape != "T")
    if smallest is whole or is_plain or said.mends:
        return smallest, ""
    name = None if said.winner is None else session.players[said.winner]
    for_whole = f"{name} won the {whole.word}" if name else f"tie {whole.word}"
    return smallest, f"One {smallest.word}? For the whole {whole.word}, type `{for_whole}`."


def _mending(session: Session, said: Spoken, unit: Unit) -> Offer | None:
    """Offers the `fix`, if the result is of a hand or round that has one already."""
    is_whole, tally = unit is session.game.grammar.units[-1], session.view().tally
    if not (is_whole or tally) and said.mends and not said.unit:
        return _mending(session, said, session.game.grammar.units[-1])
    done = session.score.played if is_whole else len(tally.winners) if tally else 0
    coming = done + 1 if is_whole or session.in_play else 1
    number = (done or None) if said.number is None and said.mends else said.number
    # Between games, round 1 is both the coming round and one that has a result.
    looks_back = said.mends or (said.is_past and coming <= done)
    if number is None or (number == coming and not looks_back):
        return None
    if not 1 <= number <= done:
        raise Refusal(
            Code.OUT_OF_ORDER,
            f"The next {unit.word} is number {coming}. Type any missed result first, or leave the "
            "number out.",
        )
    result = result_in_words(session, scores_in_order(session, said, unit))
    why = f"That changes {unit.word} {number}, which has a result already."
    return Offer(f"fix {unit.word} {number} {result}", why)


def scores_in_order(session: Session, said: Spoken, unit: Unit) -> Spoken:
    """Puts two scores that came without names in seat order, with any doubt about that order."""
    winner = said.winner
    if winner is None or len(said.scores) != 2 or len(session.players) != 2:
        return said
    if said.shape == "P#P#":
        return said._replace(doubt=said.doubt or f"Did {session.players[winner]} win the hand?")
    if said.by_name:
        return said
    own_first = said.scores[:: -1 if winner else 1]
    possible = [
        scores
        for scores in (own_first, own_first[::-1])
        if not session.game.doubt_about_scores(Entry(unit.wins, winner, scores=scores))
    ]
    meant = [*possible, own_first][0]
    doubt = "" if meant == said.scores else "Whose score is which?"
    return said._replace(scores=meant, by_name=True, doubt=said.doubt or doubt)


def result_in_words(session: Session, said: Spoken) -> str:
    """The result as `fix` takes it, with any scores by name."""
    if said.winner is None:
        return "void" if said.shape == "V" else "nobody"
    name = session.players[said.winner]
    return f"{name} won {_by_name(session, said.winner, said.scores)}".strip()


def _by_name(session: Session, winner: int, scores: tuple[int, ...]) -> str:
    if len(scores) != len(session.players):
        return ""
    return f"{scores[winner]}, {session.players[1 - winner]} {scores[1 - winner]}"


def _in_full(session: Session, entry: Entry[StrEnum]) -> str:
    """A line that can mean only this entry."""
    if entry.seat is None:
        return f"tie {next(u.word for u in session.game.grammar.units if u.tie is entry.verb)}"
    written = session.notation.write(entry._replace(scores=()))
    named = f"{written} {_by_name(session, entry.seat, entry.scores)}".strip()
    return named if session.notation.try_read(named) == entry else session.notation.write(entry)


def _thrown_in(session: Session, said: Spoken) -> Offer | None:
    """What to do about a hand that nobody won, in a game that has no draws."""
    if said.shape == "V":
        return None
    word = session.game.hand_word
    if session.in_play:
        return Offer("void", f"A {word} that nobody wins is thrown in.")
    raise Refusal(
        Code.OUT_OF_ORDER, f"A {word} that nobody wins is not counted. Just play the next one."
    )


def command_meant(session: Session, typed: str) -> Offer | None:
    """Offers the command for a line that asks for one in other words."""
    text, deck = " ".join(fold(typed).rstrip(".!").split()), session.notation.deck
    if re.fullmatch(_UNDOING, text):
        return Offer("u", "Do you want to go back one step?")
    if re.fullmatch(_GAME_OVER, text) and session.in_play and "end" in session.notation.forms:
        return Offer("end", session.game.ways_to_stop(session.state))
    if struck := re.fullmatch(
        rf"(?:delete|remove|undo) ({session.game.hand_word} \d{{1,9}})", text
    ):
        return Offer(f"fix {struck[1]} void", "That throws it in, and any later ones move up.")
    if length := re.fullmatch(_A_LENGTH, in_figures(text)):
        with suppress(Refusal):  # "Tom concedes" only starts like "to 5".
            read_length(length[1], session.game.hand_word)
            return Offer(f"extend {length[1]}", "That changes the length of the match.")
    for found in filter(None, (re.fullmatch(pattern, text) for pattern in _WRONG_CARD)):
        if deck.find(found["wrong"]) and deck.find(found["right"]):
            return Offer(f"fix {found['wrong']} {found['right']}", "Was a card mistyped?")
    return None


def match_entry_meant(session: Session, typed: str, entry: Entry[StrEnum]) -> Offer | None:
    """Doubts a line that reads as being about the match, but may be about one hand."""
    if re.search(rf"\b(?:{entry.verb}|match|after)\b", fold(typed)):
        return None
    if entry.verb is MatchVerb.SCORE:
        return _totals_meant(session, typed, entry)
    if not (entry.verb in (MatchVerb.RESIGNS, MatchVerb.FINISH) and session.in_play):
        return None
    word = session.game.hand_word
    why = f"That ends the whole match, and throws this {word} in. For the {word}, type who won it."
    return Offer(session.notation.write(entry), why)


def _totals_meant(session: Session, typed: str, score: Entry[StrEnum]) -> Offer | None:
    """Doubts totals by name, where they may be one hand's card values or its rounds won."""
    units, written = session.game.grammar.units, session.notation.write(score)
    has_begun = session.hand_starts or session.brought_forward
    if not session.notation.scored and len(units) < 2:
        return None
    if not (session.notation.scored or has_begun):
        word = session.game.hand_word
        return Offer(written, f"Are those {word}s won so far? For one {word}, type who won it.")
    hand = result_meant(session, typed)
    if not isinstance(hand, Offer):
        return None
    if has_begun:
        return hand
    if session.game.doubt_about_scores(session.notation.read(hand.line)):
        return None
    return hand._replace(why=f"{hand.why} For a score brought forward, type `{written}`.")
